// Part of the runtime: all that differs between systems.
//
// The runtime calls no `read`, `write` or `open`, because learners give those names to things of their own.
#pragma once

#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void on_signal(int number);

// The handler needs room of its own for when the program's stack has overflowed.
enum { HANDLER_STACK_BYTES = 1 << 17 };

#ifdef _WIN32

#include <io.h>

#define NOWHERE "NUL"

// From <windows.h>, whose thousands of names would clash with ours.
__declspec(dllimport) int __stdcall IsBadReadPtr(const void* start, size_t size);
__declspec(dllimport) int __stdcall SetThreadStackGuarantee(unsigned long* bytes);
__declspec(dllimport) void* __stdcall AddVectoredExceptionHandler(unsigned long is_first, long(__stdcall* handler)(void*));
static const unsigned long STACK_OVERFLOW = 0xC00000FD;

static void pass_bytes_unchanged(int stream) { setmode(stream, O_BINARY); }

static int private_copy(int stream) {
    pass_bytes_unchanged(stream);
    return dup(stream);
}

static bool can_read(const void* address) { return !IsBadReadPtr(address, 1); }

// `signal` does not hear of this one. The exception's record, and the code in that, each come first in their structure.
static long __stdcall report_stack_overflow(void* exception) {
    if (**(unsigned long**)exception == STACK_OVERFLOW) on_signal(SIGSEGV);
    return 0;
}

static void catch_signals(void) {
    SetThreadStackGuarantee(&(unsigned long){HANDLER_STACK_BYTES});
    AddVectoredExceptionHandler(true, report_stack_overflow);
    const int numbers[] = {SIGSEGV, SIGILL, SIGFPE, SIGABRT};
    for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) signal(numbers[index], on_signal);
}

#else

#define NOWHERE "/dev/null"

static sigjmp_buf after_bad_read;
static volatile bool is_trying_to_read;

static void pass_bytes_unchanged(int stream) { (void)stream; }

// The program's own children do not inherit it.
static int private_copy(int stream) { return fcntl(stream, F_DUPFD_CLOEXEC, 3); }

static bool can_read(const void* address) {
    is_trying_to_read = true;
    if (sigsetjmp(after_bad_read, 0) != 0) return is_trying_to_read = false;
    (void)*(const volatile char*)address;
    is_trying_to_read = false;
    return true;
}

static void recover_or_report(int number) {
    if (is_trying_to_read && number != SIGTERM) siglongjmp(after_bad_read, 1);
    on_signal(number);
}

static void catch_signals(void) {
    static char spare[HANDLER_STACK_BYTES];
    sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
    struct sigaction action = {.sa_handler = recover_or_report, .sa_flags = SA_ONSTACK | SA_NODEFER};
    const int numbers[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT, SIGTERM};
    for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) sigaction(numbers[index], &action, NULL);
}

#endif
