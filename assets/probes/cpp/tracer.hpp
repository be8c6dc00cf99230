// Part of the runtime: the calls in progress, their variables, and the steps of the log.
#pragma once

#include <chrono>
#include <list>

#include "signals.hpp"
#include "watch.hpp"

namespace tb_probe {

struct Call {
    const char* name;
    int line;
    int last_line;
    // Where its variables start among the locals.
    size_t first_local;
    // For a lambda, the call whose variables it can see.
    int outer;
    int loop_line = 0;
    bool has_value = false;
};

// A member is watched while a method of its object runs. A global always has a user.
struct Shared {
    Binding binding;
    int users;
};

class Tracer {
public:
    Log log;
    std::vector<Call> calls;

    // After a fault in reading a variable, gives that variable up and goes on. After any other, returns.
    void recover() {
        if (reading) TB_RECOVER(recovery);
    }

    // Writes what has changed, of all that the top call can reach by name.
    void look() {
        guarded([&] {
            if (calls.empty()) return;
            for (Shared& one : shared)
                if (one.users > 0) read(one.binding, "G ");
            size_t top = calls.size() - 1;
            for (int call = int(top); call >= 0; call = calls[call].outer) {
                size_t end = size_t(call) == top ? locals.size() : calls[call + 1].first_local;
                for (size_t place = calls[call].first_local; place < end; ++place) {
                    Binding& local = locals[place];
                    reading = &local;
                    if (size_t(call) == top) read(local, "V ");
                    else if (local.has_changed() && !is_hidden(local.name, end)) read(local, "W ");
                    else read(local, nullptr);
                }
            }
        });
    }

    void write_line(int line) {
        log << "L " << size_t(line) << "\n";
        // Written any earlier, a variable that is made on a block's last line would never be seen.
        write_gone();
        flush_now_and_then();
    }

    void write_call(int line, const char* name, bool is_nested) {
        write_gone();
        log << (is_nested ? "N " : "C ") << size_t(line) << " " << name << "\n";
        flush_now_and_then();
    }

    void keep_returned(Value value) {
        returned.clear();
        if (value.type->kind != Kind::Hidden) Writer{returned += ' '}.write(value);
    }

    void write_return() {
        gone.clear();
        log << "R " << size_t(calls.back().last_line) << (calls.back().has_value ? returned.c_str() : "") << "\n";
    }

    void keep_array(Value array) { objects.name(array); }

    size_t local_count() const { return locals.size(); }

    void bind(const char* name, Value value) {
        gone.erase(std::remove_if(gone.begin(), gone.end(), [&](auto old) { return same(old, name); }), gone.end());
        locals.push_back({name, value});
        guarded([&] { read(locals.back(), "V "); });
    }

    void unbind() {
        // What was returned may have been moved from.
        if (!calls.back().has_value) guarded([&] { read(locals.back(), "V "); });
        objects.release(locals.back().object);
        gone.push_back(locals.back().name);
        locals.pop_back();
    }

    // Null if the name is taken by another object's member.
    Shared* share(const char* name, Value value) {
        auto known = std::find_if(shared.begin(), shared.end(), [&](auto& one) { return same(one.binding.name, name); });
        if (known == shared.end()) return &shared.emplace_back(Shared{{name, value}, 1});
        if (known->users == 0) known->binding = {name, value};
        if (known->binding.value.address != value.address) return nullptr;
        ++known->users;
        return &*known;
    }

    void unshare(Shared& one) {
        if (--one.users > 0) return;
        if (!calls.back().has_value) guarded([&] { read(one.binding, "G "); });
        objects.release(one.binding.object);
    }

private:
    Objects objects;
    std::vector<Binding> locals;
    std::list<Shared> shared;
    std::vector<const char*> gone;
    string returned;
    std::chrono::steady_clock::time_point flushed;
    Binding* volatile reading = nullptr;
    Recovery recovery;

    static bool same(const char* one, const char* other) { return std::strcmp(one, other) == 0; }

    // Whether a local at or after `first` has the name.
    bool is_hidden(const char* name, size_t first) const {
        return std::any_of(locals.begin() + first, locals.end(), [&](auto& local) { return same(local.name, name); });
    }

    void read(Binding& binding, const char* letter) {
        reading = &binding;
        binding.look(log, objects, letter);
        reading = nullptr;
    }

    // A reference may outlive what it refers to. That harms no program that leaves it alone, and must not harm ours.
    template <class Reads> void guarded(const Reads& reads) {
        if (TB_SET_RECOVERY(recovery)) {
            reading->is_lost = true;
            reading = nullptr;
        }
        reads();
    }

    void write_gone() {
        for (const char* name : gone) {
            auto first = locals.begin() + calls.back().first_local;
            auto hidden = std::find_if(first, locals.end(), [&](auto& local) { return same(local.name, name); });
            if (hidden == locals.end()) log << "U " << name << "\n";
            for (; hidden != locals.end(); ++hidden)
                if (same(hidden->name, name)) hidden->is_announced = false;
        }
        gone.clear();
    }

    // A slow program's steps must not wait for the buffer to fill.
    void flush_now_and_then() {
        auto now = std::chrono::steady_clock::now();
        if (now - flushed < std::chrono::milliseconds(50)) return;
        flushed = now;
        log.flush();
    }
};

}  // namespace tb_probe
