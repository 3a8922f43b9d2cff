#include "platforms/desktop/files/stored_file.h"

#include <stdlib.h>

#include "host/file.h"

enum { STORED_FILE_LIMIT = 1 << 20 };

bool stored_file_read(const char *path, const char *kind, Decode *decode, void *thing,
                      Problem *problem)
{
    Contents contents;
    if (!file_read(path, STORED_FILE_LIMIT, &contents, problem))
        return false;
    StoreResult result = decode(thing, (const uint8_t *)contents.bytes, contents.size);
    free(contents.bytes);
    if (result == STORE_OTHER_KIND)
        return problem_set(problem, "%s is not a %s file, or its start is damaged", path, kind);
    if (result == STORE_NEWER)
        return problem_set(problem, "%s is from a newer release of Camber", path);
    return result == STORE_OK || problem_set(problem, "%s is damaged or incomplete", path);
}
