// Part of the runtime: the app's requests, each a line of JSON without spaces, which ends with the arguments.
#pragma once

#include <deque>

#include "streams.hpp"

namespace tb_probe {

class Requests {
public:
    int edit = 0;
    size_t steps = 0;
    // Until something is read that is not what comes next.
    bool is_well_formed = true;

    Requests() { dup2(open(NOWHERE, O_RDONLY), 0); }

    // Reads the next request as far as its first argument.
    bool next() {
        line.clear();
        texts.clear();
        for (int letter = std::getc(channel); letter != EOF && letter != '\n'; letter = std::getc(channel)) line += char(letter);
        if (line.empty()) return false;
        go_to_field("\"edit\":");
        edit = int(integer());
        go_to_field("\"steps\":");
        steps = size_t(integer());
        go_to_field("\"arguments\":");
        open_list();
        return true;
    }

    void open_list() { is_well_formed &= take("["); }

    bool has_item() { return is_well_formed && *at && !take("]"); }

    bool take_null() { return take("null"); }

    long long integer() {
        if (take("false")) return 0;
        if (take("true")) return 1;
        char* end;
        long long number = std::strtoll(at, &end, 10);
        move_to(end);
        return number;
    }

    double real() {
        char* end;
        double number = std::strtod(at, &end);
        move_to(end);
        return number;
    }

    // It lasts until the next request.
    const string& text() {
        string& text = texts.emplace_back();
        is_well_formed &= *at == '"';
        if (!is_well_formed) return text;
        for (++at; *at != '"'; ++at) text += *at == '\\' ? escaped() : *at;
        move_to(at + 1);
        return text;
    }

private:
    std::FILE* channel = fdopen(take_over(0), "r");
    string line;
    char* at = nullptr;
    std::deque<string> texts;

    void go_to_field(const char* name) { at = line.data() + line.find(name) + std::strlen(name); }

    bool take(const char* word) {
        if (std::strncmp(at, word, std::strlen(word)) != 0) return false;
        move_to(at + std::strlen(word));
        return true;
    }

    // Goes past what has been read, and past a comma after it.
    void move_to(char* end) {
        is_well_formed &= end != at;
        at = *end == ',' ? end + 1 : end;
    }

    // The app writes `\u` only for control characters.
    char escaped() {
        const char* letters = "bfnrt";
        ++at;
        if (const char* known = std::strchr(letters, *at)) return "\b\f\n\r\t"[known - letters];
        if (*at != 'u') return *at;
        at += 4;
        return char(std::stoi(string(at - 3, 4), nullptr, 16));
    }
};

}  // namespace tb_probe
