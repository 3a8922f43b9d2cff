#include "platforms/desktop/files/data_folder.h"

#include <SDL3/SDL_filesystem.h>
#include <string.h>

#include "host/file.h"
#include "platforms/desktop/files/stored_file.h"

enum { STAND_INS = 9 };

DataPath data_folder_path(const DataFolder *folder, const char *file)
{
    DataPath path;
    snprintf(path.text, sizeof path.text, "%s%s", folder->path, file);
    return path;
}

static DataPath path_of_copy(const DataFolder *folder, const char *file, int number)
{
    const char *dot = strrchr(file, '.'), *extension = dot ? dot : strchr(file, '\0');
    DataPath path = data_folder_path(folder, file);
    if (number > 1)
        snprintf(path.text, sizeof path.text, "%s%.*s-%d%s", folder->path, (int)(extension - file),
                 file, number, extension);
    return path;
}

typedef struct {
    const BlobName *name;
    Blob *blob;
} Merging;

static StoreResult merge(void *context, const uint8_t *bytes, size_t size)
{
    const Merging *merging = context;
    return blob_merge(merging->name, merging->blob, bytes, size);
}

/* Returns the number of the first copy that is readable or absent, or 0. */
static int read_copies(const DataFolder *folder, const BlobName *name, Blob *blob)
{
    const char *dot = strrchr(name->file, '.'), *kind = dot ? dot + 1 : name->file;
    int usable = 0;
    /* Downwards: with no merge, the first readable copy is the one that was written last. */
    for (int number = STAND_INS; number >= 1; number--) {
        DataPath path = path_of_copy(folder, name->file, number);
        Problem problem;
        if (file_exists(path.text) &&
            !stored_file_read(path.text, kind, merge, &(Merging){name, blob}, &problem))
            folder->report_unreadable(folder->context, &problem);
        else
            usable = number;
    }
    return usable;
}

void data_folder_read(const DataFolder *folder, const BlobName *name, Blob *blob)
{
    if (*folder->path)
        read_copies(folder, name, blob);
}

/* Under the lock, an unfinished file is one that a killed game left. */
static void remove_unfinished(const DataFolder *folder, const char *pattern)
{
    char **names = SDL_GlobDirectory(folder->path, pattern, 0, NULL);
    for (char **name = names; name && *name; name++) {
        DataPath path = data_folder_path(folder, *name);
        SDL_RemovePath(path.text);
    }
    SDL_free(names);
}

int data_folder_lock(const DataFolder *folder, Problem *problem)
{
    if (!*folder->path) {
        problem_set(problem, "there is no folder for settings and records");
        return -1;
    }
    SDL_CreateDirectory(folder->path); /* If this fails, so does the lock, which says why. */
    DataPath path = data_folder_path(folder, ".lock");
    int lock = file_lock(path.text, problem);
    if (lock >= 0) {
        remove_unfinished(folder, ".*" FILE_UNFINISHED_SUFFIX);
        remove_unfinished(folder, "*/.*" FILE_UNFINISHED_SUFFIX);
    }
    return lock;
}

static void make_folder_of(DataPath path)
{
    char *slash = strrchr(path.text, '/');
    if (slash) {
        *slash = '\0';
        SDL_CreateDirectory(path.text);
    }
}

bool data_folder_write(const DataFolder *folder, const BlobName *name, const Blob *blob,
                       Problem *problem)
{
    Blob merged = *blob; /* First, so that a file of another track is left alone */
    int usable = read_copies(folder, name, &merged);
    DataPath path = path_of_copy(folder, name->file, usable);
    if (!usable)
        return problem_set(problem, "neither %s nor any stand-in can be read", path.text);
    blob_merge(name, &merged, blob->bytes, blob->size); /* And last, for a blob that replaces */
    make_folder_of(path);
    return file_replace(path.text, merged.bytes, merged.size, problem);
}
