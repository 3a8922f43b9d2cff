#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "host/system.h"

enum { NEW_FILE_MODE = 0666 };

const char system_separators[] = "/";

bool file_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

static FileIdentity identity_of(int result, const struct stat *status)
{
    if (result != 0)
        return (FileIdentity){FILE_ABSENT, 0, 0};
    FileKind kind = S_ISREG(status->st_mode) || S_ISDIR(status->st_mode) ? FILE_STORED
                    : S_ISCHR(status->st_mode)                           ? FILE_DEVICE
                                                                         : FILE_PIPE;
    return (FileIdentity){kind, status->st_dev, status->st_ino};
}

FileIdentity file_identity(const char *path)
{
    struct stat status;
    return identity_of(stat(path, &status), &status);
}

FileIdentity stream_identity(FILE *stream)
{
    struct stat status;
    return identity_of(fstat(fileno(stream), &status), &status);
}

int system_open(const char *path, OpenPurpose purpose)
{
    static const int flags[] = {
        [OPEN_TO_READ] = O_RDONLY,
        [OPEN_TO_WRITE] = O_WRONLY | O_CREAT,
        [OPEN_TO_LOCK] = O_RDWR | O_CREAT,
    };
    return open(path, flags[purpose] | O_CLOEXEC, NEW_FILE_MODE);
}

char *system_writable_target(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return NULL;
    }
    return access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
}

int system_create(const char *path, const char *like)
{
    struct stat old = {.st_mode = NEW_FILE_MODE};
    if (like && stat(like, &old) != 0)
        return -1;
    mode_t mode = old.st_mode & 0777;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    /* The umask may have taken bits off. A disk without permissions refuses harmlessly. */
    if (file >= 0 && like)
        fchmod(file, mode);
    return file;
}

int system_sync(int file)
{
    return fsync(file);
}

/* Makes a rename last. Not every system can, and the file is whole either way. */
static void sync_folder_of(const char *path)
{
    char *copy = strdup(path);
    int folder = copy ? system_open(dirname(copy), OPEN_TO_READ) : -1;
    free(copy);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

int system_rename(const char *from, const char *to)
{
    if (rename(from, to) != 0)
        return -1;
    sync_folder_of(to);
    return 0;
}

int system_remove(const char *path)
{
    return unlink(path);
}

int system_try_lock(int file)
{
    return flock(file, LOCK_EX | LOCK_NB);
}

void system_sleep(int ms)
{
    nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000L}, NULL);
}
