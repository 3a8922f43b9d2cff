/* camber.com, which a prompt prefers to camber.exe. Prompts wait only for console programs, so this
 * one runs camber.exe, waits for it, and passes on its exit status. */
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

enum { PATH_SIZE = 32768 };

/* Ctrl+C reaches camber.exe too, which decides when to stop. */
static BOOL WINAPI keep_waiting(DWORD event)
{
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

/* Whoever ends this program means to end those that it starts. */
static void take_children_along(void)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits))
        AssignProcessToJobObject(job, GetCurrentProcess());
}

int main(void)
{
    static wchar_t path[PATH_SIZE];
    GetModuleFileNameW(NULL, path, PATH_SIZE);
    wchar_t *extension = wcsrchr(path, L'.');
    if (extension && _wcsicmp(extension, L".com") == 0)
        wmemcpy(extension, L".exe", wcslen(extension));
    else
        path[0] = L'\0'; /* Renamed, it would start itself. */

    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION child;
    UINT code_page = GetConsoleOutputCP(); /* An interrupted camber.exe cannot put it back. */
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    take_children_along();
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup,
                        &child)) {
        fputs("camber: cannot start camber.exe, which must be beside camber.com\n", stderr);
        return EXIT_FAILURE;
    }
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    SetConsoleOutputCP(code_page);
    return (int)status;
}
