#include "platforms/desktop/files/data_folder.h"

#include <SDL3/SDL_filesystem.h>
#include <string.h>

#include "host/file.h"
#include "platforms/common/stand_ins.h"
#include "platforms/desktop/files/stored_file.h"

DataPath data_folder_path(const DataFolder *folder, const char *file)
{
    DataPath path;
    snprintf(path.text, sizeof path.text, "%s%s", folder->path, file);
    return path;
}

static bool merge_file(void *context, const char *file, const BlobName *name, Blob *blob)
{
    const DataFolder *folder = context;
    const char *dot = strrchr(file, '.'), *kind = dot ? dot + 1 : file;
    DataPath path = data_folder_path(folder, file);
    Problem problem;
    if (!file_exists(path.text) ||
        stored_file_read(path.text, kind, blob_merge_into, &(BlobTarget){name, blob}, &problem))
        return true;
    folder->report_unreadable(folder->context, &problem);
    return false;
}

void data_folder_read(const DataFolder *folder, const BlobName *name, Blob *blob)
{
    if (*folder->path)
        stand_ins_read(name, merge_file, (void *)folder, blob);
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
    Blob merged;
    StandInName file;
    bool usable = stand_ins_add(name, blob, merge_file, (void *)folder, &merged, &file);
    DataPath path = data_folder_path(folder, file.text);
    if (!usable)
        return problem_set(problem, "neither %s nor any stand-in can be read", path.text);
    make_folder_of(path);
    return file_replace(path.text, merged.bytes, merged.size, problem);
}
