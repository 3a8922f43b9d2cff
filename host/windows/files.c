#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <aclapi.h>

#include "host/system.h"

enum {
    WIDE_PATH_SIZE = 4096,
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    /* A virus scanner, an indexer or another copy of the game may have a file open for a moment. */
    BUSY_PATIENCE_MS = 1000,
    BUSY_RETRY_MS = 5,
};

const char system_separators[] = "/\\:";

typedef struct {
    wchar_t text[WIDE_PATH_SIZE];
} WidePath;

/* Empty, which names no file, if it is too long. */
static WidePath widen(const char *path)
{
    WidePath wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, WIDE_PATH_SIZE))
        wide.text[0] = L'\0';
    return wide;
}

static int errno_of(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_PIPE_BUSY:
        return EBUSY;
    case ERROR_LOCK_VIOLATION:
        return EWOULDBLOCK;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

static int fail_with(DWORD error)
{
    errno = errno_of(error);
    return -1;
}

static HANDLE handle_of(int file)
{
    return (HANDLE)_get_osfhandle(file); /* NOLINT(performance-no-int-to-ptr): it is a pointer */
}

static bool has_attribute(const WidePath *path, DWORD attribute)
{
    DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute);
}

/* Pauses, and returns whether there is time for another try. */
static bool may_retry(ULONGLONG started_ms)
{
    Sleep(BUSY_RETRY_MS);
    return GetTickCount64() - started_ms < BUSY_PATIENCE_MS;
}

/* Merely looking at a named pipe would use up its one connection. */
static bool is_pipe_name(const char *path)
{
    static const char start[] = "\\\\.\\pipe\\";
    return _strnicmp(path, start, strlen(start)) == 0;
}

bool file_exists(const char *path)
{
    WidePath wide = widen(path);
    return is_pipe_name(path) || GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES ||
           errno_of(GetLastError()) != ENOENT;
}

/* Windows numbers neither pipes nor devices, so `index` tells those apart. */
static FileIdentity identity_of(HANDLE file, uint64_t index)
{
    DWORD type = GetFileType(file);
    if (type == FILE_TYPE_CHAR || type == FILE_TYPE_PIPE)
        return (FileIdentity){type == FILE_TYPE_CHAR ? FILE_DEVICE : FILE_PIPE, 0, index};
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileInformationByHandle(file, &about))
        return (FileIdentity){FILE_STORED, about.dwVolumeSerialNumber,
                              (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
    fail_with(GetLastError());
    return (FileIdentity){FILE_ABSENT, 0, 0};
}

static HANDLE open_to_ask(const WidePath *path)
{
    return CreateFileW(path->text, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                       NULL);
}

FileIdentity file_identity(const char *path)
{
    if (is_pipe_name(path))
        return (FileIdentity){FILE_PIPE, 0, (uintptr_t)path};
    WidePath wide = widen(path);
    HANDLE file = open_to_ask(&wide);
    if (file == INVALID_HANDLE_VALUE) {
        fail_with(GetLastError());
        return (FileIdentity){FILE_ABSENT, 0, 0};
    }
    FileIdentity identity = identity_of(file, (uintptr_t)path);
    CloseHandle(file);
    return identity;
}

FileIdentity stream_identity(FILE *stream)
{
    return identity_of(handle_of(_fileno(stream)), (uintptr_t)stream);
}

static int open_descriptor(const char *path, DWORD access, DWORD creation, void *permissions)
{
    WidePath wide = widen(path);
    SECURITY_ATTRIBUTES security = {sizeof security, permissions, FALSE};
    ULONGLONG started_ms = GetTickCount64();
    DWORD error;
    do {
        HANDLE file = CreateFileW(wide.text, access, SHARE_ALL, &security, creation,
                                  FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE)
            return _open_osfhandle((intptr_t)file, O_BINARY | O_NOINHERIT);
        error = GetLastError();
    } while (error == ERROR_SHARING_VIOLATION && may_retry(started_ms));
    errno = has_attribute(&wide, FILE_ATTRIBUTE_DIRECTORY) ? EISDIR : errno_of(error);
    return -1;
}

int system_open(const char *path, OpenPurpose purpose)
{
    return purpose == OPEN_TO_READ ? open_descriptor(path, GENERIC_READ, OPEN_EXISTING, NULL)
                                   : open_descriptor(path, GENERIC_WRITE, OPEN_ALWAYS, NULL);
}

static char *follow_link(const WidePath *link)
{
    WidePath target;
    HANDLE file = open_to_ask(link);
    DWORD length = GetFinalPathNameByHandleW(file, target.text, WIDE_PATH_SIZE, 0);
    errno = length ? ENAMETOOLONG : errno_of(GetLastError());
    CloseHandle(file);
    int room = WIDE_PATH_SIZE * 3;
    char *path = length && length < WIDE_PATH_SIZE ? calloc(room, 1) : NULL;
    if (path)
        WideCharToMultiByte(CP_UTF8, 0, target.text, -1, path, room, NULL, NULL);
    return path;
}

char *system_writable_target(const char *path)
{
    int file = open_descriptor(path, GENERIC_WRITE, OPEN_EXISTING, NULL);
    if (file < 0)
        return NULL;
    _close(file);
    WidePath wide = widen(path);
    if (has_attribute(&wide, FILE_ATTRIBUTE_READONLY)) { /* Wine lets root open such a file. */
        errno = EACCES;
        return NULL;
    }
    return has_attribute(&wide, FILE_ATTRIBUTE_REPARSE_POINT) ? follow_link(&wide) : _strdup(path);
}

int system_create(const char *path, const char *like)
{
    PSECURITY_DESCRIPTOR permissions = NULL; /* It stays so on a disk that has none. */
    if (like) {
        WidePath wide = widen(like);
        GetNamedSecurityInfoW(wide.text, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL,
                              NULL, NULL, &permissions);
    }
    int file = open_descriptor(path, GENERIC_WRITE, CREATE_NEW, permissions);
    LocalFree(permissions);
    return file;
}

int system_sync(int file)
{
    return FlushFileBuffers(handle_of(file)) ? 0 : fail_with(GetLastError());
}

int system_rename(const char *from, const char *to)
{
    WidePath old_name = widen(from), new_name = widen(to);
    ULONGLONG started_ms = GetTickCount64();
    do {
        if (MoveFileExW(old_name.text, new_name.text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return 0;
        DWORD error = GetLastError();
        /* Access is denied while any program has the old file open, even to read it. */
        if (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)
            return fail_with(error);
    } while (may_retry(started_ms));
    return fail_with(ERROR_SHARING_VIOLATION);
}

int system_remove(const char *path)
{
    WidePath wide = widen(path);
    return _wunlink(wide.text);
}

int system_try_lock(int file)
{
    DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    return LockFileEx(handle_of(file), flags, 0, 1, 0, &(OVERLAPPED){0})
               ? 0
               : fail_with(GetLastError());
}

void system_sleep(int ms)
{
    Sleep(ms);
}
