// Part of the runtime: hearing of a crash, on each system.
#pragma once

#include <csetjmp>
#include <csignal>
#include <initializer_list>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>
#endif

namespace tb_probe {

using SignalHandler = void (*)(int number);

// The handler needs room of its own for when the program's stack has overflowed.
constexpr unsigned HANDLER_STACK_BYTES = 1 << 17;

#ifdef _WIN32

// The library's `longjmp` would unwind the stack, which cannot be done from a handler.
using Recovery = void* [5];
#define TB_SET_RECOVERY(recovery) __builtin_setjmp(recovery)
#define TB_RECOVER(recovery) __builtin_longjmp(recovery, 1)

inline SignalHandler signal_handler;

// The library's `signal` hears of no stack overflow, and of nothing in another thread.
inline LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    if (code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_STACK_OVERFLOW) signal_handler(SIGSEGV);
    if (code == EXCEPTION_INT_DIVIDE_BY_ZERO || code == EXCEPTION_INT_OVERFLOW) signal_handler(SIGFPE);
    if (code == EXCEPTION_ILLEGAL_INSTRUCTION) signal_handler(SIGILL);
    return EXCEPTION_CONTINUE_SEARCH;
}

inline void catch_signals(SignalHandler handler) {
    ULONG room = HANDLER_STACK_BYTES;
    SetThreadStackGuarantee(&room);
    signal_handler = handler;
    AddVectoredExceptionHandler(TRUE, on_exception);
    std::signal(SIGABRT, handler);
}

#else

using Recovery = sigjmp_buf;
#define TB_SET_RECOVERY(recovery) sigsetjmp(recovery, 0)
#define TB_RECOVER(recovery) siglongjmp(recovery, 1)

inline void catch_signals(SignalHandler handler) {
    static char spare[HANDLER_STACK_BYTES];
    stack_t stack{};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (int number : {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT, SIGTERM}) sigaction(number, &action, nullptr);
}

#endif

}  // namespace tb_probe
