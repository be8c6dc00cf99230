// Part of the runtime: the variables that are watched, and the records of their changes.
#pragma once

#include <map>
#include <vector>

#include "streams.hpp"

namespace tb_probe {

// A container or a string. References to it share it, and so a change is written once.
class Object {
public:
    Value value;
    size_t id;
    int names = 0;

    Object(Value value, size_t id) : value(value), id(id) {}

    void look(Log& log) {
        // Reused, and never destroyed, since the user's globals may be watched to the last.
        static string& now = *new string;
        size_t count = value.span().count;
        if (is_announced && count > length) ++growths;
        now.clear();
        size_t most = width(count);
        size_t before_last = take_fingerprint(count, most, now);
        if (is_announced && now == seen) return;
        if (!is_announced || value.type->kind != Kind::List || value.is_c_string()) {
            write_whole(log, most);
        } else if (is_long(count)) {
            write_tail(log, count, now.compare(0, before_last, seen, 0, before_last) == 0);
        } else {
            write_items(log, count, most);
        }
        seen = now;
        length = count;
        is_announced = true;
    }

private:
    static constexpr size_t FEW = 32;
    static constexpr size_t MOST_CELLS = 16384;
    bool is_announced = false;
    string seen;
    size_t length = 0;
    size_t growths = 0;
    // As the log last had them. A list is compared with these only once its fingerprint has changed.
    std::vector<string> items;
    bool has_items = false;

    // A long list of answers, of which only the ends are compared. A grid is never one, as it does not keep growing.
    bool is_long(size_t count) const {
        const Type* item = value.type->item;
        return item && growths > FEW / 2 && count > (item->kind < Kind::Text ? MOST_ITEMS : FEW);
    }

    static size_t cells(Value value) {
        if (value.type->kind != Kind::List || !value.type->item) return 1;
        Span items = value.span();
        return items.count ? std::min(items.count, MOST_ITEMS) * cells(value.at(items, 0)) : 1;
    }

    // Of a huge table, such as `int g[1000][1000]`, only a corner is watched.
    size_t width(size_t count) const { return !is_long(count) && cells(value) > MOST_CELLS ? FEW : MOST_ITEMS; }

    // For a long list, gives the length of what comes before its last item.
    size_t take_fingerprint(size_t count, size_t most, string& out) const {
        bool is_large_set = value.type->kind == Kind::Set && count > FEW;
        if (!is_large_set && !is_long(count)) {
            fingerprint(value, most, out);
            return 0;
        }
        out.append(reinterpret_cast<const char*>(&count), sizeof count);
        if (is_large_set) return 0;
        Span all = value.span();
        for (size_t place : {size_t(0), count - 2}) fingerprint(value.at(all, place), most, out);
        size_t before_last = out.size();
        fingerprint(value.at(all, count - 1), most, out);
        return before_last;
    }

    static string text(Value value, size_t most = MOST_ITEMS) {
        string out;
        Writer{out, most}.write(value);
        return out;
    }

    std::vector<string> item_texts(size_t most) const {
        std::vector<string> texts;
        value.each(most, [&](Value item) { texts.push_back(text(item, most)); });
        return texts;
    }

    void write_whole(Log& log, size_t most) {
        string whole = text(value, most);
        has_items = value.type->kind == Kind::List && !value.is_c_string();
        if (has_items) items = item_texts(most);
        log << "O " << id << " " << whole << "\n";
    }

    void write_tail(Log& log, size_t count, bool only_last_changed) {
        Span all = value.span();
        if (count > length + 100 * MOST_ITEMS || (count == length && !only_last_changed)) return write_whole(log, MOST_ITEMS);
        has_items = false;
        if (count < length) log << "- " << id << " " << count << "\n";
        for (size_t place = count == length ? count - 1 : length; place < count; ++place) {
            string item = text(value.at(all, place));
            if (count == length) log << "S " << id << " " << place << " " << item << "\n";
            else log << "+ " << id << " " << item << "\n";
        }
    }

    void write_items(Log& log, size_t count, size_t most) {
        if (!has_items || (count != length && (count > most || length != items.size()))) return write_whole(log, most);
        std::vector<string> now = item_texts(most);
        size_t shared = std::min(now.size(), items.size());
        size_t changed = 0;
        for (size_t place = 0; place < shared; ++place) changed += now[place] != items[place];
        if (changed > 2 || (count == length && now.size() != items.size())) return write_whole(log, most);
        if (count < length) log << "- " << id << " " << count << "\n";
        for (size_t place = 0; place < now.size(); ++place) {
            if (place >= shared) log << "+ " << id << " " << now[place] << "\n";
            else if (now[place] != items[place]) log << "S " << id << " " << place << " " << now[place] << "\n";
        }
        items.swap(now);
    }
};

// The objects that have a name, by their address. An array and its first row have the same one.
class Objects {
public:
    Object* name(Value value) {
        auto [first, last] = by_address.equal_range(value.address);
        while (first != last && first->second.value.type != value.type) ++first;
        if (first == last) first = by_address.emplace(value.address, Object(value, ++ids));
        ++first->second.names;
        return &first->second;
    }

    // An array that was passed has become a pointer to its first item.
    Object* name_target(Value pointer) {
        for (auto [at, last] = by_address.equal_range(pointer.as<const void*>()); at != last; ++at) {
            Value array = at->second.value;
            if (array.is_array() && array.type->item == pointer.type->item) return name(array);
        }
        return nullptr;
    }

    void release(Object* object) {
        if (!object || --object->names > 0) return;
        auto at = by_address.lower_bound(object->value.address);
        while (&at->second != object) ++at;
        by_address.erase(at);
    }

private:
    std::multimap<const void*, Object> by_address;
    size_t ids = 0;
};

struct Binding {
    const char* name;
    Value value;
    Object* object = nullptr;
    bool is_announced = false;
    // It was a reference to something that has since been freed.
    bool is_lost = false;
    char seen[16] = {};
    string seen_fields = "";

    bool has_changed() const {
        return !is_lost && (!is_announced || (value.is_scalar() && std::memcmp(seen, value.address, value.type->size) != 0));
    }

    // With no `letter` its name would be taken for another variable's, so a new value must wait.
    void look(Log& log, Objects& objects, const char* letter) {
        if (is_lost) return;
        if (letter && has_changed()) announce(log, objects, letter);
        else if (object) object->look(log);
        if (letter) look_at_fields(log, letter);
    }

private:
    static constexpr size_t MOST_ITEMS_OF_A_FIELD = 32;

    // The object of the user's own class that it holds or points at. Its address is null if there is none.
    Value own_object() const {
        if (value.type->names) return value;
#ifndef _WIN32
        // Only where a fault in reading can be recovered from, since a pointer may lead nowhere.
        const Type* target = value.type->item;
        if (value.type->kind == Kind::Pointer && target && target->names && !object) return {value.as<const void*>(), target};
#endif
        return {nullptr, nullptr};
    }

    void look_at_fields(Log& log, const char* letter) {
        Value own = own_object();
        if (!own.address) return;
        // Reused, since a fault in reading skips every destructor.
        static string& now = *new string;
        now.clear();
        Writer{now, MOST_ITEMS_OF_A_FIELD}.fields(own);
        if (now == seen_fields) return;
        seen_fields = now;
        log << (*letter == 'G' ? "F G " : "F V ") << name << " " << now << "\n";
    }

    void announce(Log& log, Objects& objects, const char* letter) {
        Object* old = object;
        if (!value.is_scalar()) object = objects.name(value);
        else if (value.type->kind == Kind::Pointer) object = objects.name_target(value);
        else object = nullptr;
        objects.release(old);
        if (value.is_scalar()) std::memcpy(seen, value.address, value.type->size);
        is_announced = true;
        seen_fields.clear();
        if (object) {
            object->look(log);
            log << letter << name << " @" << object->id << "\n";
        } else {
            string text;
            Writer{text}.write(value);
            log << letter << name << " " << text << "\n";
        }
    }
};

}  // namespace tb_probe
