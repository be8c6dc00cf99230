// Part of the runtime: the way out for the log and the replies. It never allocates, so it works after a crash.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    FILE* channel;
    char buffer[1 << 16];
    size_t used;
} out;

static void flush_out(void) {
    if (fwrite(out.buffer, 1, out.used, out.channel) < out.used) _Exit(1);
    out.used = 0;
}

static inline void put_byte(char byte) {
    if (out.used == sizeof out.buffer) flush_out();
    out.buffer[out.used++] = byte;
}

static inline void put(const char* text) {
    while (*text) put_byte(*text++);
}

static void put_count(uint64_t number) {
    if (number >= 10) put_count(number / 10);
    put_byte((char)('0' + number % 10));
}

static void put_integer(int64_t number) {
    if (number < 0) put_byte('-');
    put_count(number < 0 ? -(uint64_t)number : (uint64_t)number);
}

static void put_quoted(const char* text, size_t length) {
    put_byte('"');
    for (size_t index = 0; index < length; index++) {
        unsigned char letter = (unsigned char)text[index];
        if (letter < ' ') {
            put(letter < 0x10 ? "\\u000" : "\\u001");
            put_byte("0123456789abcdef"[letter % 16]);
            continue;
        }
        if (letter == '"' || letter == '\\') put_byte('\\');
        put_byte(text[index]);
    }
    put_byte('"');
}
