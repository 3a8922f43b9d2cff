/* host/ on Windows. It runs in an empty folder, and without cmocka, which Debian lacks for it. */
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "host/text.h"

#define CHECK(condition) check(condition, #condition, __LINE__)
#define FOLDER "Zo\xC3\xAB \xE8\xB5\x9B\xE8\xBD\xA6"
#define FILE_NAME FOLDER "\\r\xC3\xA9sum\xC3\xA9 \xF0\x9F\x8F\x81"
#define WIDE_FOLDER L"Zo\u00EB \u8D5B\u8F66"
#define WIDE_FILE_NAME WIDE_FOLDER L"\\r\u00E9sum\u00E9 \U0001F3C1"

enum { LARGE = 200000, WRITERS = 3, ADDITIONS = 15, KILLS = 4 };

static Problem problem;

static void check(bool holds, const char *condition, int line)
{
    if (holds)
        return;
    print_line(stderr, "FAILED on line %d: %s (%s)", line, condition, problem.text);
    exit(EXIT_FAILURE);
}

static bool put(const char *path, const char *text)
{
    return file_replace(path, text, strlen(text), &problem);
}

/* Until the next call. */
static Contents get(const char *path)
{
    static Contents contents;
    free(contents.bytes);
    CHECK(file_read(path, LARGE, &contents, &problem));
    return contents;
}

static bool holds(const char *path, const char *text)
{
    return strcmp(get(path).bytes, text) == 0;
}

static bool leaves_nothing_unfinished(void)
{
    WIN32_FIND_DATAW found;
    return FindFirstFileW(WIDE_FOLDER L"\\*" FILE_UNFINISHED_SUFFIX, &found) ==
           INVALID_HANDLE_VALUE;
}

static void any_name_holds_any_bytes(void)
{
    CHECK(CreateDirectoryW(WIDE_FOLDER, NULL));
    CHECK(!file_exists(FILE_NAME) && put(FILE_NAME, "a longer one") && file_exists(FILE_NAME));
    CHECK(put(FILE_NAME, "a\nb\r\n\x1A c") && holds(FILE_NAME, "a\nb\r\n\x1A c"));
    WIN32_FILE_ATTRIBUTE_DATA about;
    CHECK(GetFileAttributesExW(WIDE_FILE_NAME, GetFileExInfoStandard, &about));
    CHECK(about.nFileSizeLow == 8 && leaves_nothing_unfinished());
}

static void a_file_is_known_under_any_spelling(void)
{
    CHECK(put("One", "1") && put("two", "2"));
    CHECK(file_is_same(file_identity("One"), file_identity(FOLDER "/..\\ONE")));
    CHECK(!file_is_same(file_identity("One"), file_identity("two")));
    CHECK(file_identity("three").kind == FILE_ABSENT);
    CHECK(file_identity("NUL").kind == FILE_DEVICE && put("NUL", "nothing"));
}

static void a_failure_names_its_cause(void)
{
    Contents contents;
    CHECK(!file_read("absent", 10, &contents, &problem) && strstr(problem.text, "no such file"));
    CHECK(!file_read(FOLDER, 10, &contents, &problem) && strstr(problem.text, "is a folder"));
    CHECK(!file_read(FILE_NAME, 3, &contents, &problem) && strstr(problem.text, "limit"));
    CHECK(!put(FOLDER, "x") && strstr(problem.text, "is a folder"));
    CHECK(!put("absent\\file", "x") && strstr(problem.text, "no such file"));
}

static void a_protected_file_stays(void)
{
    CHECK(put(FILE_NAME, "old") && SetFileAttributesW(WIDE_FILE_NAME, FILE_ATTRIBUTE_READONLY));
    CHECK(!put(FILE_NAME, "new") && strstr(problem.text, "permission denied"));
    CHECK(holds(FILE_NAME, "old") && leaves_nothing_unfinished());
    CHECK(SetFileAttributesW(WIDE_FILE_NAME, FILE_ATTRIBUTE_NORMAL));
}

static DWORD WINAPI close_soon(void *file)
{
    Sleep(50);
    return CloseHandle(file);
}

static void a_reader_delays_a_save_and_cannot_damage_it(void)
{
    HANDLE reader = CreateFileW(WIDE_FILE_NAME, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                NULL, OPEN_EXISTING, 0, NULL);
    CHECK(!put(FILE_NAME, "new") && strstr(problem.text, "in use"));
    CHECK(holds(FILE_NAME, "old") && leaves_nothing_unfinished());
    CHECK(CreateThread(NULL, 0, close_soon, reader, 0, NULL) != NULL);
    CHECK(put(FILE_NAME, "new") && holds(FILE_NAME, "new"));
}

static bool reads_as(const char *bytes, size_t size, const char *expected)
{
    Contents text;
    CHECK(file_replace("text", bytes, size, &problem));
    bool same = text_read("text", 100, &text, &problem) && strcmp(text.bytes, expected) == 0;
    free(text.bytes);
    return same;
}

static void utf16_is_text(void)
{
    CHECK(reads_as("\xFF\xFE\xE9\0\r\0\n\0\x3C\xD8\xC1\xDF", 12, "\xC3\xA9\n\xF0\x9F\x8F\x81"));
    CHECK(reads_as("\xFE\xFF\0\xE9\0\n", 6, "\xC3\xA9\n"));
    CHECK(reads_as("\xFF\xFE", 2, ""));
    CHECK(!reads_as("\xFF\xFEx", 3, "") && strstr(problem.text, "not text"));
    CHECK(!reads_as("\xFF\xFE\x3C\xD8", 4, "") && strstr(problem.text, "not text"));
}

static HANDLE start_child(const char *role)
{
    char path[MAX_PATH], command[32];
    GetModuleFileNameA(NULL, path, sizeof path);
    snprintf(command, sizeof command, "test_files %s", role);
    PROCESS_INFORMATION child;
    CHECK(CreateProcessA(path, command, NULL, NULL, TRUE, 0, NULL, NULL,
                         &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)}, &child));
    return child.hProcess;
}

static void add_under_lock(void)
{
    for (int i = 0; i < ADDITIONS; i++) {
        int lock = file_lock("lock", &problem);
        CHECK(lock >= 0);
        char longer[WRITERS * ADDITIONS + 1];
        snprintf(longer, sizeof longer, "%sx", get("tally").bytes);
        Sleep(1);
        CHECK(put("tally", longer));
        file_unlock(lock);
    }
}

static void writers_under_the_lock_lose_nothing(void)
{
    CHECK(put("tally", ""));
    HANDLE writers[WRITERS];
    for (int i = 0; i < WRITERS; i++)
        writers[i] = start_child("add");
    WaitForMultipleObjects(WRITERS, writers, TRUE, INFINITE);
    CHECK(get("tally").size == WRITERS * ADDITIONS);
}

static void write_until_killed(void)
{
    static char bytes[LARGE];
    CHECK(file_lock("lock", &problem) >= 0);
    for (int round = 0; round < 10000; round++) {
        memset(bytes, round, sizeof bytes);
        CHECK(file_replace("save", bytes, sizeof bytes, &problem));
    }
}

static void a_killed_writer_leaves_a_whole_file_and_no_lock(void)
{
    for (int i = 0; i < KILLS; i++) {
        DeleteFileA("save");
        HANDLE writer = start_child("write");
        while (!file_exists("save"))
            CHECK(WaitForSingleObject(writer, 5) == WAIT_TIMEOUT);
        Sleep(7 * i);
        CHECK(TerminateProcess(writer, 1) && WaitForSingleObject(writer, INFINITE) == 0);
        Contents save = get("save");
        CHECK(save.size == LARGE && memcmp(save.bytes, save.bytes + 1, LARGE - 1) == 0);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        (strcmp(argv[1], "add") == 0 ? add_under_lock : write_until_killed)();
        return EXIT_SUCCESS;
    }
    any_name_holds_any_bytes();
    a_file_is_known_under_any_spelling();
    a_failure_names_its_cause();
    a_protected_file_stays();
    a_reader_delays_a_save_and_cannot_damage_it();
    utf16_is_text();
    writers_under_the_lock_lose_nothing();
    a_killed_writer_leaves_a_whole_file_and_no_lock();
    return EXIT_SUCCESS;
}
