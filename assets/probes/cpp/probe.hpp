// The probes that src/languages/cpp puts into a user's code. runtime.cpp holds what they do.
//
//     int f(int n) {                  Frame frame(1, 4, "f", false); Variable v("n", n);
//         int m = a[n];               step(2); int m = checked(a)[n]; Variable w("m", m);
//         return m;                   step(3); return leaving(3), (m);
//     }
#pragma once

#include "types.hpp"

// Which of `check`'s edits is in force.
extern int tb_edit;

namespace tb_probe {

bool start();
// This comes before any global of the user's is made.
[[maybe_unused]] static const bool started = start();

// What ran before this, such as a constructor, is no part of the run.
void begin();
void step(int line);
// A step at the head of a range loop, whose first turn is then no step of its own.
void loop(int line);
void turn(int line);
// At a function's closing brace, where some compilers trap if it should have returned a value.
void at_end();

struct Frame {
    Frame(int line, int last_line, const char* name, bool is_nested);
    Frame(const Frame&) = delete;
    ~Frame();
};

enum class Scope { Local, Member, Global };

// The type of an array whose length is known only at run time.
const Type& array_of(const Type& item, std::size_t size);

// Watches a variable for as long as it lives itself.
class Variable {
public:
    Variable(const char* name, const void* address, const Type& type, Scope scope);
    template <class T>
    Variable(const char* name, const T& value, Scope scope = Scope::Local)
        : Variable(name, (const void*)&value, type_of<T>, scope) {}
    Variable(const Variable&) = delete;
    ~Variable();

private:
    void* member = nullptr;
    bool is_local = false;
};

// The comma operator passes a returned value on, and a void expression gets the built-in comma.
struct Leaving {};
Leaving leaving(int line);
void returned(const void* address, const Type& type);

template <class T, std::enable_if_t<std::is_scalar_v<T>, bool> = true> T operator,(Leaving, T value) {
    returned(&value, type_of<T>);
    return value;
}

template <class T, std::enable_if_t<!std::is_scalar_v<std::decay_t<T>>, bool> = true> T&& operator,(Leaving, T&& value) {
    returned((const void*)&value, type_of<std::remove_cv_t<std::remove_reference_t<T>>>);
    return static_cast<T&&>(value);
}

template <class T> using Same = T;

[[noreturn]] void out_of_range(long long index, std::size_t length);

// The built-in array of arrays that was indexed last.
inline const char* start_of_table = nullptr;
inline const char* end_of_table = nullptr;
// A whole program may run off one row of it into the next, which no judge notices.
bool stays_in_table(const void* row, long long offset);

// Right solutions read a little past a string's end, so that much reads as NUL.
inline constexpr std::size_t PAST_A_STRING = 4;

template <class T> struct Checked {
    T&& items;

    template <class Index> constexpr decltype(auto) operator[](const Index& index) const {
        using Plain = std::remove_cv_t<std::remove_reference_t<T>>;
        std::size_t place = static_cast<std::size_t>(index);
        std::size_t length = 0;
        if constexpr (std::is_array_v<Plain>) length = std::extent_v<Plain>;
        else length = items.size();
        if constexpr (is_text<Plain> && is_contiguous<Plain>) {
            if (place >= length + PAST_A_STRING) out_of_range(static_cast<long long>(place), length);
            return items.data()[place < length ? place : length];
        } else if constexpr (std::rank_v<Plain> > 1) {
            if (place >= length) out_of_range(static_cast<long long>(place), length);
            if (!__builtin_is_constant_evaluated()) {
                start_of_table = (const char*)&items;
                end_of_table = start_of_table + sizeof items;
            }
            return items[place];
        } else if constexpr (std::is_array_v<Plain>) {
            auto offset = static_cast<long long>(place * sizeof items[0]);
            if (place >= length && !stays_in_table((const void*)&items, offset)) out_of_range(static_cast<long long>(place), length);
            auto* first = &items[0];
            return first[static_cast<long long>(place)];
        } else {
            if (place >= length) out_of_range(static_cast<long long>(place), length);
            return items[place];
        }
    }
};

// Not every library checks an index, and none checks that of a `vector<bool>`.
template <class T> constexpr decltype(auto) checked(T&& items) {
    using Plain = std::remove_cv_t<std::remove_reference_t<T>>;
    if constexpr (std::extent_v<Plain> > 0 || (is_indexed<Plain> && !has_keys<Plain>)) return Checked<T>{static_cast<T&&>(items)};
    else return static_cast<T&&>(items);
}

}  // namespace tb_probe
