#include "tools/bake/read/folder.h"

#include <stdlib.h>
#include <string.h>

#include "tools/bake/memory.h"
#include "tools/bake/read/lookup.h"

struct OpenedFile {
    OpenedFile *next;
    Contents contents;
    char name[];
};

typedef struct {
    struct aiFile file; /* First, so that a pointer to it is one to the reader */
    const Contents *contents;
    size_t position;
} FolderReader;

static Contents *add_file(Folder *folder, const char *name)
{
    OpenedFile *file = allocate(1, sizeof *file + strlen(name) + 1);
    memcpy(file->name, name, strlen(name) + 1);
    file->next = folder->opened;
    folder->opened = file;
    return &file->contents;
}

static const Contents *contents_of(Folder *folder, const char *name)
{
    for (const OpenedFile *file = folder->opened; file; file = file->next)
        if (strcmp(file->name, name) == 0)
            return file->contents.bytes ? &file->contents : NULL;

    Contents *contents = add_file(folder, name);
    char path[MODEL_MAX_PATH];
    lookup_file(folder->reading->path, name, path);
    Problem problem;
    if (reading_bytes(folder->reading, path, contents, &problem))
        return contents;
    if (!folder->problem.text[0])
        folder->problem = problem;
    return NULL;
}

static size_t read_items(struct aiFile *file, char *bytes, size_t size, size_t count)
{
    FolderReader *reader = (FolderReader *)file;
    size_t left = size ? (reader->contents->size - reader->position) / size : 0;
    count = count < left ? count : left;
    if (count)
        memcpy(bytes, reader->contents->bytes + reader->position, count * size);
    reader->position += count * size;
    return count;
}

static size_t tell(struct aiFile *file)
{
    return ((FolderReader *)file)->position;
}

static size_t size_of(struct aiFile *file)
{
    return ((FolderReader *)file)->contents->size;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    offset += origin == aiOrigin_CUR ? tell(file) : origin == aiOrigin_END ? size_of(file) : 0;
    if (offset > size_of(file))
        return aiReturn_FAILURE;
    ((FolderReader *)file)->position = offset;
    return aiReturn_SUCCESS;
}

static struct aiFile *open_file(struct aiFileIO *io, const char *name, const char *mode)
{
    (void)mode;
    const Contents *contents = contents_of((Folder *)io, name);
    if (!contents)
        return NULL;
    FolderReader *reader = allocate(1, sizeof *reader);
    reader->file = (struct aiFile){
        .ReadProc = read_items, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek};
    reader->contents = contents;
    return &reader->file;
}

static void close_file(struct aiFileIO *io, struct aiFile *file)
{
    (void)io;
    free(file);
}

void folder_open(Folder *folder, const ModelReading *reading, const char *name, Contents model)
{
    *folder = (Folder){.io = {.OpenProc = open_file, .CloseProc = close_file}, .reading = reading};
    *add_file(folder, name) = model;
}

void folder_close(Folder *folder)
{
    for (OpenedFile *file = folder->opened, *next; file; file = next) {
        next = file->next;
        free(file->contents.bytes);
        free(file);
    }
    folder->opened = NULL;
}
