// Part of the runtime: types as plain data, so that one runtime, compiled once, can read every variable.
#pragma once

#include "run.h"

struct tb_type {
    enum tb_kind kind;
    size_t size;
    // What an array holds, or a pointer points at.
    tb_type* item;
    struct tb_field* fields;
    // Each type is made once. It lists those that were made from it, which are linked by `next`.
    tb_type* derived;
    tb_type* next;
};

static tb_type* scalars[TB_POINTER];
static tb_type* structs;

static tb_type* add_type(tb_type** list, tb_type wanted) {
    tb_type* type = zeroed(sizeof *type);
    *type = wanted;
    type->next = *list;
    return *list = type;
}

static tb_type* find_or_add_type(tb_type** list, enum tb_kind kind, size_t size, tb_type* item) {
    for (tb_type* type = *list; type; type = type->next) {
        if (type->kind == kind && type->size == size) return type;
    }
    return add_type(list, (tb_type){.kind = kind, .size = size, .item = item});
}

tb_type* tb_scalar(enum tb_kind kind, size_t size) { return find_or_add_type(&scalars[kind], kind, size, NULL); }

tb_type* tb_pointer_to(tb_type* item) { return find_or_add_type(&item->derived, TB_POINTER, sizeof(void*), item); }

tb_type* tb_array_of(tb_type* item, size_t size) { return find_or_add_type(&item->derived, TB_ARRAY, size, item); }

static bool are_same_fields(const struct tb_field* one, const struct tb_field* other) {
    for (; one->tb_name && other->tb_name; one++, other++) {
        bool is_same = one->tb_of == other->tb_of && one->tb_offset == other->tb_offset;
        if (!is_same || strcmp(one->tb_name, other->tb_name) != 0) return false;
    }
    return !one->tb_name && !other->tb_name;
}

tb_type* tb_struct_of(size_t size, const struct tb_field* fields) {
    for (tb_type* type = structs; type; type = type->next) {
        if (type->size == size && are_same_fields(type->fields, fields)) return type;
    }
    size_t count = 1;
    while (fields[count - 1].tb_name) count++;
    struct tb_field* kept = memcpy(zeroed(count * sizeof *fields), fields, count * sizeof *fields);
    return add_type(&structs, (tb_type){.kind = TB_STRUCT, .size = size, .fields = kept});
}

static inline bool is_scalar(const tb_type* type) { return type->kind < TB_TREE; }

typedef struct {
    const char* address;
    const tb_type* type;
} Value;

static inline const char* target_of(Value pointer) {
    const char* target;
    memcpy(&target, pointer.address, sizeof target);
    return target;
}

// LeetCode's `TreeNode` and `ListNode`. The second has only the first link.
typedef struct Node {
    int val;
    struct Node* links[2];
} Node;
