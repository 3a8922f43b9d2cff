#include "host/file.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    PATH_SIZE = 4096,
    FIRST_READ_SIZE = 4096,
    NEW_FILE_MODE = 0666,
    LOCK_PATIENCE_MS = 5000,
    LOCK_RETRY_MS = 2,
};

/* The helpers here return an errno, or 0. */
static int error_of(long result)
{
    return result < 0 ? errno : 0;
}

/* Returns the earlier error if there is one, else that of closing. */
static int close_file(int file, int error)
{
    int closing = error_of(close(file));
    return error ? error : closing;
}

static bool cannot(const char *verb, const char *path, int error, Problem *problem)
{
    const char *cause = error == EISDIR ? "it is a folder" : strerror(error);
    return problem_set(problem, "cannot %s %s: %c%s", verb, path, tolower(*cause), cause + 1);
}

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

bool file_is_same(FileIdentity a, FileIdentity b)
{
    return a.kind != FILE_ABSENT && a.kind == b.kind && a.volume == b.volume && a.index == b.index;
}

static int read_all(int file, size_t limit, Contents *contents)
{
    struct stat status;
    size_t expected = fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
    size_t room = 0;
    while (expected <= limit && contents->size <= limit) {
        if (contents->size == room) {
            room = room ? room * 2 : expected + FIRST_READ_SIZE;
            room = room > limit ? limit + 1 : room;
            char *grown = realloc(contents->bytes, room + 1);
            if (!grown)
                return ENOMEM;
            contents->bytes = grown;
        }
        ssize_t count = read(file, contents->bytes + contents->size, room - contents->size);
        if (count <= 0) {
            contents->bytes[contents->size] = '\0';
            return error_of(count);
        }
        contents->size += count;
    }
    return EFBIG;
}

bool file_read(const char *path, size_t limit, Contents *contents, Problem *problem)
{
    *contents = (Contents){0};
    int file = open(path, O_RDONLY | O_CLOEXEC);
    int error = file < 0 ? errno : close_file(file, read_all(file, limit, contents));
    if (!error)
        return true;
    free(contents->bytes);
    *contents = (Contents){0};
    if (error != EFBIG)
        return cannot("read", path, error, problem);
    bool mebibytes = limit >= 1 << 20;
    return problem_set(problem, "cannot read %s: it is larger than the limit of %.4g %s", path,
                       (double)limit / (mebibytes ? 1 << 20 : 1 << 10), mebibytes ? "MiB" : "KiB");
}

static int write_all(int file, const char *bytes, size_t size)
{
    while (size) {
        ssize_t count = write(file, bytes, size);
        if (count < 0)
            return errno;
        bytes += count;
        size -= count;
    }
    return 0;
}

static int write_in_place(const char *path, const void *bytes, size_t size)
{
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, NEW_FILE_MODE);
    return file < 0 ? errno : close_file(file, write_all(file, bytes, size));
}

/* With its last separator; 0 for a bare name. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

/* Makes a rename last. Not every system can, and the file is whole either way. */
static void sync_folder_of(const char *path)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(path), path);
    int file = open(folder, O_RDONLY | O_CLOEXEC);
    if (file >= 0)
        close_file(file, error_of(fsync(file)));
}

/* `old` describes the file that is there, or is NULL. */
static int write_and_rename(const char *path, const struct stat *old, const void *bytes,
                            size_t size)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    char unfinished[PATH_SIZE];
    if (snprintf(unfinished, sizeof unfinished, "%.*s.%d-%lx" FILE_UNFINISHED_SUFFIX,
                 folder_length(path), path, (int)getpid(), now.tv_nsec) >= PATH_SIZE)
        return ENAMETOOLONG;
    mode_t mode = old ? old->st_mode & 0777 : NEW_FILE_MODE;
    int file = open(unfinished, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0)
        return errno;

    if (old) /* The umask may have taken bits off. A disk without permissions refuses harmlessly. */
        fchmod(file, mode);
    int error = write_all(file, bytes, size);
    error = close_file(file, error ? error : error_of(fsync(file)));
    if (!error)
        error = error_of(rename(unfinished, path));
    if (error)
        unlink(unfinished);
    else
        sync_folder_of(path);
    return error;
}

static int replace(const char *path, const void *bytes, size_t size)
{
    struct stat old;
    int error = error_of(stat(path, &old));
    if (error == ENOENT) /* A link to nothing yet is written through. */
        return file_exists(path) ? write_in_place(path, bytes, size)
                                 : write_and_rename(path, NULL, bytes, size);
    if (error)
        return error;

    FILE *const streams[] = {stdout, stderr};
    for (int i = 0; i < 2; i++) {
        if (file_is_same(identity_of(0, &old), stream_identity(streams[i]))) {
            fflush(streams[i]);
            return write_all(fileno(streams[i]), bytes, size);
        }
    }
    if (!S_ISREG(old.st_mode))
        return write_in_place(path, bytes, size);

    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    error = target ? write_and_rename(target, &old, bytes, size) : errno;
    free(target);
    return error;
}

bool file_replace(const char *path, const void *bytes, size_t size, Problem *problem)
{
    int error = replace(path, bytes, size);
    return !error || cannot("write", path, error, problem);
}

bool file_flush(FILE *stream, const char *name, Problem *problem)
{
    return (fflush(stream) == 0 && !ferror(stream)) ||
           problem_set(problem, "cannot write %s: %s", name, strerror(errno));
}

int file_lock(const char *path, Problem *problem)
{
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, NEW_FILE_MODE);
    if (file < 0) {
        cannot("write", path, errno, problem);
        return -1;
    }
    int error = EWOULDBLOCK;
    for (int waited_ms = 0; error == EWOULDBLOCK && waited_ms < LOCK_PATIENCE_MS;
         waited_ms += LOCK_RETRY_MS) {
        error = error_of(flock(file, LOCK_EX | LOCK_NB));
        if (!error)
            return file;
        nanosleep(&(struct timespec){.tv_nsec = LOCK_RETRY_MS * 1000000L}, NULL);
    }
    close(file);
    if (error == EWOULDBLOCK)
        problem_set(problem, "cannot lock %s: another program holds it", path);
    else
        cannot("lock", path, error, problem);
    return -1;
}

void file_unlock(int lock)
{
    close(lock);
}
