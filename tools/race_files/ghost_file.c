#include "tools/race_files/ghost_file.h"

#include "host/file.h"
#include "platforms/desktop/files/stored_file.h"
#include "race/ghost_codec.h"

static StoreResult decode(void *ghost, const uint8_t *bytes, size_t size)
{
    return ghost_decode(ghost, bytes, size);
}

bool ghost_file_read(const char *path, Ghost *ghost, Problem *problem)
{
    return stored_file_read(path, "ghost", decode, ghost, problem);
}

bool ghost_file_write(const char *path, const Ghost *ghost, Problem *problem)
{
    uint8_t bytes[GHOST_ENCODED_MAX_SIZE];
    return file_replace(path, bytes, ghost_encode(ghost, bytes), problem);
}
