// Part of the runtime: a value in the log's notation, and as a number that changes when the value does.
#pragma once

#include <math.h>

#include "heap.h"
#include "types.h"

#define MOST_ITEMS 1000
#define MOST_NESTING 6
// An array is shown as far as it has been set. It is taken to end at this many unset items in a row.
#define LONGEST_GAP 4

typedef struct {
    // Null if the value is no array, and no pointer to the start of one.
    const char* start;
    size_t count;
    const tb_type* type;
} Items;

static inline Value item_at(Items items, size_t index) {
    return (Value){items.start + index * items.type->size, items.type};
}

static inline size_t at_most(size_t count, size_t most) { return count < most ? count : most; }

// What fills new memory: ours on the heap, and gcc's and clang's on the stack.
static inline bool is_filler(unsigned char byte) { return byte == UNSET_BYTE || byte == 0xfe || byte == 0xaa; }

static bool is_unset(Value value) {
    const tb_type* type = value.type;
    if (type->size == 0 || !is_filler((unsigned char)value.address[0])) return false;
    for (size_t index = 1; index < at_most(type->size, 64); index++) {
        if (value.address[index] != value.address[0]) return false;
    }
    return true;
}

// New memory may hold anything, so a pointer counts only if it leads to something that we can show.
static bool is_set_item(Value item) {
    if (item.type->kind != TB_POINTER) return !is_unset(item);
    const char* target = target_of(item);
    if (!target) return false;
    // A string counts from when something is written in it.
    if (item.type->item->kind == TB_CHAR) return can_read(target) && (unsigned char)*target != UNSET_BYTE;
    return block_at(target) != NULL;
}

static size_t count_set_items(Items items, size_t known) {
    size_t count = at_most(known, items.count);
    for (size_t index = count; index < at_most(count + LONGEST_GAP, items.count); index++) {
        if (is_set_item(item_at(items, index))) count = index + 1;
    }
    return count;
}

// An allocated block, and any array of pointers, grows as it is filled. That is how C keeps a list.
static Items items_in(Block* block, const tb_type* type) {
    Items items = {block->start, block->size / type->size, type};
    bool grows = type->kind == TB_POINTER || (block->origin == ALLOCATED && type->kind != TB_CHAR);
    if (grows && block->origin != ARGUMENT) items.count = block->set_items = count_set_items(items, block->set_items);
    return items;
}

// That of an array, or the one whose start a pointer points at.
static inline Block* block_of(Value value) {
    enum tb_kind kind = value.type->kind;
    if (kind != TB_POINTER && kind != TB_ARRAY) return NULL;
    if (value.type->item->kind == TB_HIDDEN || value.type->item->size == 0) return NULL;
    return block_at(kind == TB_POINTER ? target_of(value) : value.address);
}

static Items items_of(Value value) {
    const tb_type* item = value.type->item;
    if (value.type->kind == TB_ARRAY) return (Items){value.address, item->size ? value.type->size / item->size : 0, item};
    Block* block = block_of(value);
    return block && !block->is_freed ? items_in(block, item) : (Items){NULL, 0, item};
}

// Characters read as a string, unless they are plainly a row that is counted from 1.
static bool is_text(Items items) {
    if (items.type->kind != TB_CHAR) return false;
    return items.count < 2 || items.start[0] || !items.start[1] || is_filler((unsigned char)items.start[1]);
}

// It ends at a NUL, or where its memory was never set. Such a byte may also be part of a character in UTF-8.
static size_t text_length(const char* text, size_t most) {
    size_t length = 0;
    for (; length < most && text[length]; length++) {
        bool begins_character = length == 0 || (unsigned char)text[length - 1] < 0x80;
        if (begins_character && is_filler((unsigned char)text[length])) break;
    }
    return length;
}

// The length of a string in memory of which we know nothing, such as a literal. -1 if it cannot be read.
static long unknown_text_length(Value pointer) {
    const size_t smallest_page = 4096;
    const char* text = target_of(pointer);
    if (pointer.type->item->kind != TB_CHAR || !can_read(text)) return -1;
    size_t room = smallest_page - (uintptr_t)text % smallest_page;
    if (room < MOST_ITEMS && can_read(text + room)) room = MOST_ITEMS;
    return (long)text_length(text, at_most(room, MOST_ITEMS));
}

static inline uint64_t mixed(uint64_t word, uint64_t place) {
    word += (place + 1) * 0x9E3779B97F4A7C15u;
    word = (word ^ word >> 32) * 0xD6E8FEB86659FD93u;
    return word ^ word >> 29;
}

static inline uint64_t hash_of_bytes(const char* bytes, size_t size) {
    uint64_t hash = size;
    uint64_t word = 0;
    size_t done = 0;
    for (; done + sizeof word <= size; done += sizeof word) {
        memcpy(&word, bytes + done, sizeof word);
        hash += mixed(word, done);
    }
    for (word = 0; done < size; done++) word = word << 8 | (unsigned char)bytes[done];
    return hash + mixed(word, done);
}

static uint64_t hash_of(Value value, size_t most, int depth);

// `most` items of each array count.
static uint64_t hash_of_items(Items items, size_t most, int depth) {
    size_t shown = at_most(items.count, most);
    if (is_scalar(items.type)) return hash_of_bytes(items.start, shown * items.type->size) + items.count;
    uint64_t hash = items.count;
    for (size_t index = 0; index < shown; index++) hash += mixed(hash_of(item_at(items, index), most, depth + 1), index);
    return hash;
}

static uint64_t hash_of(Value value, size_t most, int depth) {
    if (value.type->kind == TB_HIDDEN || depth > MOST_NESTING) return 0;
    if (value.type->kind < TB_POINTER) return hash_of_bytes(value.address, value.type->size);
    uint64_t hash = 0;
    if (value.type->kind == TB_STRUCT) {
        for (const struct tb_field* field = value.type->fields; field->tb_name; field++) {
            hash = mixed(hash_of((Value){value.address + field->tb_offset, field->tb_of}, most, depth + 1), hash);
        }
        return hash;
    }
    Items items = items_of(value);
    if (items.start) return hash_of_items(items, most, depth);
    long length = target_of(value) ? unknown_text_length(value) : -1;
    return length < 0 ? (uintptr_t)target_of(value) : hash_of_bytes(target_of(value), (size_t)length);
}

static int64_t integer_in(Value value) {
    union { int8_t one; int16_t two; int32_t four; int64_t eight; } number;
    memcpy(&number, value.address, value.type->size);
    switch (value.type->size) {
        case 1: return number.one;
        case 2: return number.two;
        case 4: return number.four;
        default: return number.eight;
    }
}

static void put_real(Value value) {
    union { float single; double twice; } number;
    memcpy(&number, value.address, value.type->size);
    bool is_single = value.type->size == sizeof(float);
    double real = is_single ? number.single : number.twice;
    char digits[32];
    snprintf(digits, sizeof digits, isfinite(real) ? "%.*g" : "\"%.*g\"", is_single ? 7 : 15, real);
    put(digits);
    if (!strpbrk(digits, ".e\"")) put(".0");
}

// This is JSON too.
static void put_scalar(Value value) {
    switch (value.type->kind) {
        case TB_BOOL: put(*value.address ? "true" : "false"); break;
        case TB_CHAR: put_quoted(value.address, 1); break;
        case TB_SIGNED: put_integer(integer_in(value)); break;
        case TB_UNSIGNED: put_count((uint64_t)integer_in(value) & (UINT64_MAX >> (64 - 8 * value.type->size))); break;
        case TB_REAL: put_real(value); break;
        default: put("null");
    }
}

static void put_value(Value value, size_t most, int depth);

static void put_items(Items items, size_t most, int depth) {
    if (is_text(items)) {
        put_quoted(items.start, text_length(items.start, at_most(items.count, most)));
        return;
    }
    put("[");
    for (size_t index = 0; index < at_most(items.count, most); index++) {
        if (index > 0) put(",");
        put_value(item_at(items, index), most, depth + 1);
    }
    if (items.count > most) {
        put(",..");
        put_count(items.count - most);
    }
    put("]");
}

static void put_struct(Value value, size_t most, int depth) {
    put("{");
    for (const struct tb_field* field = value.type->fields; field->tb_name; field++) {
        if (field != value.type->fields) put(",");
        put_quoted(field->tb_name, strlen(field->tb_name));
        put(":");
        put_value((Value){value.address + field->tb_offset, field->tb_of}, most, depth + 1);
    }
    put("}");
}

// One that does not lead to the start of an array.
static void put_other_pointer(Value value) {
    const char* target = target_of(value);
    long length = target && value.type->kind == TB_POINTER ? unknown_text_length(value) : -1;
    if (!target) {
        put("null");
    } else if (length >= 0) {
        put_quoted(target, (size_t)length);
    } else if (value.type->kind != TB_POINTER && can_read(target)) {
        put("?\"node(");
        put_integer(((const Node*)target)->val);
        put(")\"");
    } else {
        put("?\"pointer\"");
    }
}

static void put_value(Value value, size_t most, int depth) {
    if (value.type->kind == TB_HIDDEN || depth > MOST_NESTING) {
        put("?\"...\"");
    } else if (value.type->kind < TB_ARRAY && is_unset(value)) {
        put(depth == 0 ? "?\"?\"" : "null");
    } else if (is_scalar(value.type)) {
        put_scalar(value);
    } else if (value.type->kind == TB_STRUCT) {
        put_struct(value, most, depth);
    } else {
        Items items = items_of(value);
        if (items.start) put_items(items, most, depth);
        else put_other_pointer(value);
    }
}
