// gcc.exe and g++.exe: each runs Debian's cross compiler, named by COMPILER, on the same files. Like MinGW's own, they
// read their arguments and the name of the temporary folder in the old code page, and fail on Chinese.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef char* (*UnixName)(const wchar_t* path);
typedef LONG (*Spawn)(char** words, int waits);

static void* function_of(const char* library, const char* name) {
    return (void*)GetProcAddress(GetModuleHandleA(library), name);
}

static char* for_unix(char* word) {
    if (!strstr(word, ":\\")) return word;
    wchar_t path[4096];
    MultiByteToWideChar(CP_ACP, 0, word, -1, path, ARRAYSIZE(path));
    char* name = ((UnixName)function_of("kernel32", "wine_get_unix_file_name"))(path);
    return name ? name : word;
}

int main(int count, char** words) {
    char folder[MAX_PATH];
    char log[MAX_PATH];
    GetTempPathA(sizeof folder, folder);
    if (!GetTempFileNameA(folder, "gcc", 0, log)) {
        fprintf(stderr, "error: cannot create a temporary file in %s\n", folder);
        return 1;
    }

    // A Unix program cannot write to Wine's pipes.
    char* start[] = {"/bin/sh", "-c", "exec " COMPILER " \"$@\" </dev/null >\"$0\" 2>&1", for_unix(log)};
    char** command = calloc(ARRAYSIZE(start) + count, sizeof *command);
    memcpy(command, start, sizeof start);
    for (int index = 1; index < count; index++) command[ARRAYSIZE(start) + index - 1] = for_unix(words[index]);
    int status = ((Spawn)function_of("ntdll", "__wine_unix_spawnvp"))(command, TRUE);

    FILE* said = fopen(log, "rb");
    for (int letter = getc(said); letter != EOF; letter = getc(said)) putc(letter, status == 0 ? stdout : stderr);
    fclose(said);
    remove(log);
    return status;
}
