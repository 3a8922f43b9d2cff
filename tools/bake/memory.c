#include "tools/bake/memory.h"

#include <stdio.h>
#include <stdlib.h>

void *must_have(void *memory)
{
    if (!memory) {
        fputs("camber: there is not enough memory for this model\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return must_have(calloc(count + 1, size));
}

void *make_room(void *array, size_t count, size_t *room, size_t size)
{
    if (count < *room)
        return array;
    *room = 2 * count + 64;
    return must_have(realloc(array, *room * size));
}
