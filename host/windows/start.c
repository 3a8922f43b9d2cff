/* Runs around main() in a program that Windows gives no console. It prints to the terminal that
 * started it, if one did. If not, what it said before failing appears in a message box. */
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { MESSAGE_SIZE = 2048 };

/* These are the names that the linker's --wrap=main uses. */
int program_main(int argc, char **argv) __asm__("__real_main");
int start(int argc, char **argv) __asm__("__wrap_main");

static bool is_redirected(HANDLE stream)
{
    DWORD mode;
    return GetFileType(stream) != FILE_TYPE_UNKNOWN && !GetConsoleMode(stream, &mode);
}

/* Into a file that Windows deletes when the program ends. */
static bool keep_errors(void)
{
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH];
    return GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"cam", 0, path) &&
           _wfreopen(path, L"w+bD", stderr);
}

static void show_last_errors(void)
{
    char text[MESSAGE_SIZE] = "";
    wchar_t wide[MESSAGE_SIZE];
    long size = ftell(stderr);
    fseek(stderr, size < MESSAGE_SIZE ? 0 : size - (MESSAGE_SIZE - 1), SEEK_SET);
    if (fread(text, 1, MESSAGE_SIZE - 1, stderr) > 0 &&
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, MESSAGE_SIZE))
        MessageBoxW(NULL, wide, L"Camber", MB_ICONERROR);
}

int start(int argc, char **argv)
{
    /* First, since attaching may replace them. */
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE), errors = GetStdHandle(STD_ERROR_HANDLE);
    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleOutputCP();
    if (!is_redirected(output))
        (void)freopen(has_console ? "CONOUT$" : "NUL", "wb", stdout);
    else
        _setmode(_fileno(stdout), O_BINARY); /* The same bytes as on Linux */

    bool kept = false;
    if (is_redirected(errors))
        _setmode(_fileno(stderr), O_BINARY);
    else if (!has_console)
        kept = keep_errors();
    else if (freopen("CONOUT$", "wb", stderr))
        setvbuf(stderr, NULL, _IONBF, 0);

    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    int status = program_main(argc, argv);
    fflush(stdout);
    SetConsoleOutputCP(code_page);
    if (status != EXIT_SUCCESS && kept)
        show_last_errors();
    return status;
}
