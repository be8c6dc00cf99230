// `terminal.exe PROGRAM ARG...` runs a program whose output goes straight to the Unix terminal that TERMINAL names,
// since Wine's console garbles escape sequences. Keys still come through the console.
#include <stdio.h>
#include <windows.h>

static int failure(const char* what) {
    fprintf(stderr, "cannot %s: error %lu\n", what, GetLastError());
    return 1;
}

int wmain(void) {
    HANDLE terminal = CreateFileW(_wgetenv(L"TERMINAL"), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                  OPEN_EXISTING, 0, NULL);
    if (terminal == INVALID_HANDLE_VALUE) return failure("open the terminal");

    // Rust takes a pipe with such a name for a terminal, as Git Bash's is one.
    wchar_t name[MAX_PATH];
    _snwprintf(name, MAX_PATH, L"\\\\.\\pipe\\msys-%lx-pty0-to-master", GetCurrentProcessId());
    static char bytes[1 << 16];
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    HANDLE our_end = CreateNamedPipeW(name, PIPE_ACCESS_INBOUND, 0, 1, sizeof bytes, sizeof bytes, 0, NULL);
    HANDLE its_end = CreateFileW(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &inherited, OPEN_EXISTING, 0, NULL);

    STARTUPINFOW streams = {
        .cb = sizeof streams,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = its_end,
        .hStdError = its_end,
    };
    wchar_t* command = wcsstr(GetCommandLineW(), L"terminal.exe");
    command += wcscspn(command, L" ");
    command += wcsspn(command, L" ");
    PROCESS_INFORMATION child;
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &streams, &child)) return failure("start it");
    CloseHandle(its_end);

    DWORD count;
    DWORD written;
    while (ReadFile(our_end, bytes, sizeof bytes, &count, NULL)) WriteFile(terminal, bytes, count, &written, NULL);
    DWORD status;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
