/* Runs around main() in a program that Windows gives no console. It prints to the terminal that
 * started it, if one did. If not, the last thing it said before failing appears in a message box.
 */
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "host/problem.h"

enum { MESSAGE_SIZE = 8192 };

/* These are the names that the linker's --wrap=main uses. */
int program_main(int argc, char **argv) __asm__("__real_main");
int start(int argc, char **argv) __asm__("__wrap_main");

static bool is_redirected(HANDLE stream)
{
    DWORD mode;
    return GetFileType(stream) != FILE_TYPE_UNKNOWN && !GetConsoleMode(stream, &mode);
}

static DWORD main_thread;
static wchar_t last_error[MESSAGE_SIZE];

static void keep_error(const char *line, int length)
{
    if (GetCurrentThreadId() == main_thread)
        last_error[MultiByteToWideChar(CP_UTF8, 0, line, length, last_error, MESSAGE_SIZE - 1)] = 0;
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

    main_thread = GetCurrentThreadId();
    if (is_redirected(errors))
        _setmode(_fileno(stderr), O_BINARY);
    else if (!has_console)
        error_line_listener = keep_error;
    else if (freopen("CONOUT$", "wb", stderr))
        setvbuf(stderr, NULL, _IONBF, 0);

    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    int status = program_main(argc, argv);
    fflush(stdout);
    SetConsoleOutputCP(code_page);
    if (status != EXIT_SUCCESS && last_error[0])
        MessageBoxW(NULL, last_error, L"Camber", MB_ICONERROR);
    return status;
}
