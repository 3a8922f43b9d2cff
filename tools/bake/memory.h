/* The importer's memory. These end the program if it is not there. */
#pragma once

#include <stddef.h>

/* Returns what a library allocated. */
void *must_have(void *memory);

/* Zeroed. */
void *allocate(size_t count, size_t size);

/* Returns the array, moved if need be so that it has room for an element at index `count`. */
void *make_room(void *array, size_t count, size_t *room, size_t size);
