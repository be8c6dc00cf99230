// Part of the runtime: the log, and what the program prints.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <cstdlib>

#include "values.hpp"

namespace tb_probe {

#ifdef _WIN32
constexpr int AS_BYTES = O_BINARY | O_TEMPORARY;
constexpr const char* NOWHERE = "NUL";
#else
constexpr int AS_BYTES = 0;
constexpr const char* NOWHERE = "/dev/null";
#endif

// A private copy of a standard stream, which the program's own children do not inherit.
inline int take_over(int stream) {
#ifdef _WIN32
    setmode(stream, O_BINARY);
    return dup(stream);
#else
    return fcntl(stream, F_DUPFD_CLOEXEC, 3);
#endif
}

// The real standard output, or in a plain run the file for the reply. It never allocates, so it works after a crash.
class Log {
public:
    int channel = -1;

    Log& operator<<(std::string_view text) {
        while (text.size() > sizeof buffer - used) {
            size_t room = sizeof buffer - used;
            *this << text.substr(0, room);
            text.remove_prefix(room);
            flush();
        }
        std::memcpy(buffer + used, text.data(), text.size());
        used += text.size();
        return *this;
    }

    Log& operator<<(size_t number) {
        char digits[24];
        return *this << std::string_view(digits, std::to_chars(digits, digits + sizeof digits, number).ptr - digits);
    }

    void flush() {
        for (size_t sent = 0; sent < used;) {
            auto count = write(channel, buffer + sent, used - sent);
            if (count < 0 && errno != EINTR) _exit(1);
            if (count > 0) sent += count;
        }
        used = 0;
    }

private:
    char buffer[1 << 16];
    size_t used = 0;
};

// Both standard streams lead to a private file, through buffers of ours. Anything printed lands on a buffer's first
// byte, so a step can tell that there is something to fetch without a system call.
class Printed {
public:
    // A plain run does without this, and nothing is ever fetched.
    void capture(const string& folder) {
        string path = folder + "/printed-" + std::to_string(getpid());
        file = open(path.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_APPEND | AS_BYTES, 0600);
        unlink(path.c_str());
        dup2(file, 1);
        dup2(file, 2);
        std::setvbuf(stdout, buffers[0], _IOFBF, sizeof buffers[0]);
        std::setvbuf(stderr, buffers[1], _IOFBF, sizeof buffers[1]);
    }

    // Standard error is kept, since that is where a failed assertion is reported.
    void drop_standard_output() {
        dup2(open(NOWHERE, O_WRONLY), 1);
        std::setvbuf(stdout, unwatched, _IOFBF, sizeof unwatched);
    }

    bool is_open() const { return file >= 0; }

    bool is_waiting() const { return buffers[0][0] || buffers[1][0]; }

    // All that was printed since the last time, or as much of it as shows that it is over `most` bytes.
    string fetch(size_t most) {
        std::fflush(stdout);
        std::fflush(stderr);
        buffers[0][0] = buffers[1][0] = 0;
        string text;
        char piece[4096];
        if (!is_open()) return text;
        lseek(file, 0, SEEK_SET);
        for (long count; text.size() <= most && (count = ::read(file, piece, sizeof piece)) > 0;) text.append(piece, count);
        if (!text.empty() && ftruncate(file, 0) != 0) _exit(1);
        return text;
    }

private:
    int file = -1;
    char buffers[2][4096] = {};
    char unwatched[4096];
};

}  // namespace tb_probe
