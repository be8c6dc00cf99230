// Part of the runtime: the calls that the app asks for, each a line of JSON that it wrote without spaces.
#pragma once

#include <deque>

#include "streams.hpp"

namespace tb_probe {

class Requests {
public:
    Requests() { dup2(open(NOWHERE, O_RDONLY), 0); }

    bool next() {
        line.clear();
        texts.clear();
        for (int letter; (letter = std::getc(channel)) != EOF && letter != '\n';) line += char(letter);
        at = line.data();
        return !line.empty();
    }

    // Until something is read that is not what comes next.
    bool is_sound = true;

    void open_list() { is_sound &= take('['); }

    bool has_item() { return is_sound && *at && !take(']'); }

    long long integer() {
        for (const char* word : {"false", "true"}) {
            if (std::strncmp(at, word, std::strlen(word)) == 0) return passed(at + std::strlen(word)), *word == 't';
        }
        char* end;
        long long number = std::strtoll(at, &end, 10);
        return passed(end), number;
    }

    double real() {
        char* end;
        double number = std::strtod(at, &end);
        return passed(end), number;
    }

    // It lasts until the next call.
    const string& text() {
        string& text = texts.emplace_back();
        is_sound &= *at == '"';
        if (!is_sound) return text;
        for (++at; *at != '"'; ++at) text += *at == '\\' ? escaped() : *at;
        return passed(at + 1), text;
    }

private:
    std::FILE* channel = fdopen(take_over(0), "r");
    string line;
    char* at = nullptr;
    std::deque<string> texts;

    bool take(char mark) { return *at == mark && (passed(at + 1), true); }

    void passed(char* end) {
        is_sound &= end != at;
        at = end + (*end == ',');
    }

    // The app writes `\u` only for control characters.
    char escaped() {
        const char *letters = "bfnrt", *known = std::strchr(letters, *++at);
        if (known) return "\b\f\n\r\t"[known - letters];
        if (*at != 'u') return *at;
        at += 4;
        return char(std::stoi(string(at - 3, 4), nullptr, 16));
    }
};

}  // namespace tb_probe
