// Part of the runtime: a variable as text, and as bytes that are quick to compare.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>
#include <vector>

#include "types.hpp"

namespace tb_probe {

using std::size_t;
using std::string;

constexpr size_t MOST_ITEMS = 1000;
constexpr int MOST_NESTING = 8;
// A result may have a cycle, and writing it must end.
constexpr size_t MOST_NODES = 100000;

struct Value {
    const void* address;
    const Type* type;

    template <class T> T as() const {
        T value;
        std::memcpy(&value, address, sizeof value);
        return value;
    }

    bool is_scalar() const { return type->kind < Kind::Text; }
    bool is_node() const { return type->kind == Kind::Pointer && type->each; }
    bool holds_nodes() const { return is_node() || (type->item && Value{nullptr, type->item}.holds_nodes()); }
    bool is_array() const { return type->kind == Kind::List && !type->span; }

    // A `char[N]` reads as a string, unless it is plainly a row that is counted from 1.
    bool is_c_string() const {
        const char* letters = static_cast<const char*>(address);
        return is_array() && type->item->kind == Kind::Char && (type->size < 2 || letters[0] || !letters[1]);
    }

    Span span() const {
        if (type->span) return type->span(address);
        return is_array() ? Span{address, type->item->size ? type->size / type->item->size : 0} : Span{nullptr, 0};
    }

    Value at(Span items, size_t place) const {
        return {static_cast<const char*>(items.data) + place * type->item->size, type->item};
    }

    template <class Take> void each(size_t most, Take take) const {
        struct Counting final : Visitor {
            Take& taker;
            size_t left;
            Counting(Take& taker, size_t left) : taker(taker), left(left) {}
            bool take(const void* address, const Type& type) override {
                if (left == 0) return false;
                taker(Value{address, &type});
                return --left > 0;
            }
        } visitor(take, type->kind == Kind::Map ? 2 * most : most);
        if (type->each) return type->each(address, visitor);
        Span items = span();
        for (size_t place = 0; place < std::min(items.count, most); ++place) take(at(items, place));
    }
};

// Bytes that change when the value does.
inline void fingerprint(Value value, size_t most, string& out, int depth = 0) {
    const Type& type = *value.type;
    if (type.kind == Kind::Hidden || depth > MOST_NESTING) return;
    if (value.is_scalar()) {
        out.append(static_cast<const char*>(value.address), type.size);
        return;
    }
    Span items = value.span();
    out.append(reinterpret_cast<const char*>(&items.count), sizeof items.count);
    if (type.kind == Kind::Text) {
        out.append(static_cast<const char*>(items.data), std::min(items.count, MOST_ITEMS));
    } else if (type.item && type.item->kind < Kind::Text && type.item->kind != Kind::Hidden) {
        out.append(static_cast<const char*>(items.data), std::min(items.count, most) * type.item->size);
    } else {
        value.each(most, [&](Value item) { fingerprint(item, most, out, depth + 1); });
    }
}

inline void quote(const char* text, size_t length, string& out) {
    out += '"';
    for (size_t place = 0; place < length; ++place) {
        unsigned char letter = text[place];
        if (letter < 0x20) {
            char escape[8];
            out.append(escape, std::snprintf(escape, sizeof escape, "\\u%04x", letter));
            continue;
        }
        if (letter == '"' || letter == '\\') out += '\\';
        out += text[place];
    }
    out += '"';
}

// Writes values in the log's notation, or whole and as plain JSON.
struct Writer {
    string& out;
    size_t most = MOST_ITEMS;
    bool is_json = false;

    static Writer json(string& out) { return {out, SIZE_MAX / 2, true}; }

    void write(Value value, int depth = 0) {
        const char* bytes = static_cast<const char*>(value.address);
        if (depth > MOST_NESTING) return opaque("...");
        switch (value.type->kind) {
            case Kind::Hidden: return opaque("...");
            case Kind::Bool: out += *bytes ? "true" : "false"; return;
            case Kind::Char: return quote(bytes, 1, out);
            case Kind::Signed: out += std::to_string(integer(value)); return;
            case Kind::Unsigned: out += std::to_string(uint64_t(integer(value)) & (~0ull >> (64 - 8 * value.type->size))); return;
            case Kind::Real: return real(value);
            case Kind::Pointer: return pointer(value);
            case Kind::Text: return text(static_cast<const char*>(value.span().data), value.span().count);
            case Kind::List: return value.is_c_string() ? text(bytes, strnlen(bytes, value.type->size)) : items(value, "[]", depth);
            case Kind::Set: return items(value, is_json ? "[]" : "{}", depth);
            case Kind::Map: return items(value, "{}", depth);
            case Kind::Tuple: return items(value, is_json ? "[]" : "()", depth);
        }
    }

    // An object of the user's own class, as a map from the names of its fields.
    void fields(Value object) {
        const char* name = object.type->names;
        out += '{';
        object.each(MOST_ITEMS, [&](Value field) {
            name += std::strcspn(name, " ") + 1;
            if (out.back() != '{') out += ',';
            quote(name, std::strcspn(name, " "), out);
            out += ':';
            write(field, 1);
        });
        out += '}';
    }

private:
    static int64_t integer(Value value) {
        switch (value.type->size) {
            case 1: return value.as<int8_t>();
            case 2: return value.as<int16_t>();
            case 4: return value.as<int32_t>();
            default: return value.as<int64_t>();
        }
    }

    void opaque(const string& shown) {
        if (!is_json) out += '?';
        quote(shown.data(), shown.size(), out);
    }

    void text(const char* letters, size_t length) { quote(letters, is_json ? length : std::min(length, MOST_ITEMS), out); }

    void real(Value value) {
        size_t size = value.type->size;
        double number = size == 4 ? value.as<float>() : size == 8 ? value.as<double>() : double(value.as<long double>());
        char digits[32];
        std::snprintf(digits, sizeof digits, "%.*g", size == 4 ? 7 : 15, number);
        if (!std::isfinite(number)) return opaque(digits);
        out += digits;
        if (!std::strpbrk(digits, ".e")) out += ".0";
    }

    void pointer(Value value) {
        const char* target = value.as<const char*>();
        if (!target) {
            out += "null";
        } else if (is_json && value.is_node()) {
            nodes(value);
        } else if (value.type->item == &type_of<char>) {
            text(target, strnlen(target, most));
        } else if (value.type->item && value.type->item->names) {
            const char* names = value.type->item->names;
            opaque(string(names, std::strcspn(names, " ")) + "()");
        } else {
            string shown;
            if (value.type->each) value.each(1, [&](Value held) { Writer{shown}.write(held); });
            opaque(shown.empty() ? "pointer" : "node(" + shown + ")");
        }
    }

    // A tree level by level, or a linked list from its head.
    void nodes(Value first) {
        std::vector<Value> waiting{first};
        out += '[';
        size_t end_of_last_node = out.size();
        for (size_t place = 0; place < std::min(waiting.size(), MOST_NODES); ++place) {
            Value node = waiting[place];
            if (place > 0) out += ',';
            if (!node.as<const void*>()) {
                out += "null";
                continue;
            }
            node.each(MOST_ITEMS, [&](Value field) { field.is_node() ? waiting.push_back(field) : write(field); });
            end_of_last_node = out.size();
        }
        out.resize(end_of_last_node);
        out += ']';
    }

    void items(Value value, const char* brackets, int depth) {
        bool is_map = value.type->kind == Kind::Map;
        size_t written = 0;
        size_t count = value.span().count;
        out += brackets[0];
        value.each(most, [&](Value item) {
            bool is_key = is_map && written % 2 == 0;
            if (written++ > 0) out += is_map && !is_key ? ':' : ',';
            size_t start = out.size();
            write(item, depth + 1);
            if (is_json && is_key && out[start] != '"') {
                string key = out.substr(start);
                out.resize(start);
                quote(key.data(), key.size(), out);
            }
        });
        if (count > most) out += ",.." + std::to_string(count - most);
        if (count == 0 && value.type->kind == Kind::Set && !is_json) out += ',';
        out += brackets[1];
    }
};

}  // namespace tb_probe
