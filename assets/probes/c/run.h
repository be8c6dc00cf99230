// Part of the runtime: the state of the run, what it prints, and the ways in which it can end.
//
// src/traced/protocol.rs describes the settings, the replies and the codes of the failures.
#pragma once

#include "log.h"
#include "platform.h"
#include "probe.h"

typedef enum { TRACE, FUNCTION, PROGRAM, PLAIN } Mode;

static struct {
    Mode mode;
    size_t most_depth;
    size_t most_printed;
    uint64_t most_steps;
    uint64_t steps;
    uint64_t calls;
    // The line that is running, or 0.
    int line;
    // The function of a request is running.
    bool is_in_call;
    // How many requests there have been.
    size_t requests;
} run = {.most_steps = UINT64_MAX};

// The standard streams lead to a private file, through buffers of ours. Anything printed lands on a buffer's first
// byte, so a step can tell that there is something to fetch without a system call.
static struct {
    FILE* file;
    char output[4096];
    char errors[4096];
    size_t count;
} printed;

static const char* setting(const char* name) {
    const char* value = getenv(name);
    return value ? value : "";
}

static FILE* open_in_scratch(const char* name, const char* mode) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", setting("TB_SCRATCH"), name);
    return fopen(path, mode);
}

_Noreturn static void leave(void) {
    if (run.mode == PLAIN) fflush(stdout);
    flush_out();
    _Exit(0);
}

// The outcome and the end of the line must follow.
static void begin_reply(void) {
    put("{\"steps\":");
    put_count(run.steps);
    put(",\"calls\":");
    put_count(run.calls);
    put(",\"outcome\":");
}

_Noreturn static void exceed(const char* limit) {
    if (run.mode != TRACE) begin_reply();
    put(run.mode == TRACE ? "\nX limit " : "{\"limit\":\"");
    put(limit);
    put(run.mode == TRACE ? "\n" : "\"}}\n");
    leave();
}

static inline bool has_printed(void) { return printed.output[0] || printed.errors[0]; }

// Puts it in the log, if there is one. Gives the last piece, which lasts until the next time.
static const char* pass_on_printed(void) {
    static char piece[1 << 16];
    piece[0] = 0;
    if (!printed.file) return piece;
    if (run.mode == TRACE) fflush(stdout);
    fflush(stderr);
    printed.output[0] = printed.errors[0] = 0;
    rewind(printed.file);
    for (size_t length; (length = fread(piece, 1, sizeof piece - 1, printed.file)) > 0;) {
        piece[length] = 0;
        if (run.mode != TRACE) continue;
        if ((printed.count += length) > run.most_printed) exceed("printed");
        put("P ");
        put_quoted(piece, length);
        put("\n");
    }
    if (ftruncate(fileno(printed.file), 0) != 0) _Exit(1);
    return piece;
}

// Either detail may be null.
_Noreturn static void fail_with(const char* code, const char* first, const char* second) {
    if (run.mode != TRACE) begin_reply();
    put(run.mode == TRACE ? "\nX failed " : "{\"failed\":");
    put("{\"code\":\"");
    put(code);
    put("\",\"details\":[");
    if (first) put_quoted(first, strcspn(first, "\n"));
    if (second) put(",");
    if (second) put_quoted(second, strlen(second));
    put("],\"line\":");
    put_integer(run.line);
    put(run.mode == TRACE ? "}\n" : "}}}\n");
    leave();
}

_Noreturn static void fail(const char* code) {
    pass_on_printed();
    fail_with(code, NULL, NULL);
}

_Noreturn static void fail_with_numbers(const char* code, long long asked, size_t length) {
    char numbers[2][24];
    snprintf(numbers[0], sizeof numbers[0], "%lld", asked);
    snprintf(numbers[1], sizeof numbers[1], "%llu", (unsigned long long)length);
    pass_on_printed();
    fail_with(code, numbers[0], numbers[1]);
}

// A failed assertion prints one line and aborts. Libraries differ on its capital.
_Noreturn static void fail_after_abort(void) {
    const char* text = pass_on_printed();
    const char* assertion = strstr(text, "ssertion ");
    if (assertion && assertion > text) fail_with("exception", assertion - 1, NULL);
    fail("aborted");
}

static void on_signal(int number) {
    static bool is_ending;
    if (is_ending) leave();
    is_ending = true;
    switch (number) {
        case SIGTERM: exceed("time");
        case SIGABRT: fail_after_abort();
        case SIGFPE: fail("division");
        default: fail("memory-access");
    }
}

// The compiler's own checks call these. On Arm, a division by zero would otherwise give 0.
void __ubsan_handle_divrem_overflow(void) { fail("division"); }
void __ubsan_handle_out_of_bounds(void) { fail("array-index"); }

// For the runtime's own use.
static void* resized(void* memory, size_t size) {
    void* larger = realloc(memory, size);
    if (!larger) exceed("memory");
    return larger;
}

static void* zeroed(size_t size) { return memset(resized(NULL, size), 0, size); }
