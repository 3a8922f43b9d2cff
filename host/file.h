/* Whole files, in and out. Paths are UTF-8, and every problem names its path. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "host/problem.h"

/* A zero byte follows the last, so text can be used as a string. The caller frees `bytes`. */
typedef struct {
    char *bytes;
    size_t size;
} Contents;

/* False only if nothing has that name; what is there may still be unreadable. */
bool file_exists(const char *path);

typedef enum { FILE_ABSENT, FILE_STORED, FILE_DEVICE, FILE_PIPE } FileKind;

/* A file or folder as the system knows it, whatever links and spellings lead to it. */
typedef struct {
    FileKind kind;
    uint64_t volume, index;
} FileIdentity;

FileIdentity file_identity(const char *path);
FileIdentity stream_identity(FILE *stream);
bool file_is_same(FileIdentity a, FileIdentity b);

/* Reads a file or a pipe, and refuses one of more than `limit` bytes. On failure there is nothing
 * to free. */
bool file_read(const char *path, size_t limit, Contents *contents, Problem *problem);

/* Leaves the old file or the new one, whole, whenever the program or the machine stops, and the
 * old one on failure. Links and permissions stay. A device, a pipe or the program's own standard
 * output is written to, not replaced. */
bool file_replace(const char *path, const void *bytes, size_t size, Problem *problem);

/* Ends the name of the new file until it is whole. A program that is killed may leave one. */
#define FILE_UNFINISHED_SUFFIX ".unfinished"

/* Whether all that was written to the stream has reached its file. A problem calls that `name`. */
bool file_flush(FILE *stream, const char *name, Problem *problem);

/* Makes the file if need be, and waits a few seconds for any other holder. The system releases
 * the lock of a program that dies. Returns what file_unlock() takes, or -1. */
int file_lock(const char *path, Problem *problem);
void file_unlock(int lock);
