// Part of the runtime: the variables that are watched, and the records of their changes.
#pragma once

#include "objects.h"

typedef struct {
    const char* name;
    Value value;
    // The value itself, or for a pointer to one variable or one struct, that.
    Value shown;
    const char* last_target;
    // An array has one. For any other value the log has the one with this hash.
    Object* object;
    uint64_t hash;
    bool is_written;
} Variable;

typedef struct {
    Variable* all;
    size_t count;
    size_t room;
} Variables;

static Variables globals;
// Those of all open calls.
static Variables locals;
// Those that have left their scope since the last step.
static Variables gone;

static Variable* add_variable(Variables* variables, const char* name, Value value) {
    if (variables->count == variables->room) {
        variables->room = 2 * variables->room + 16;
        variables->all = resized(variables->all, variables->room * sizeof(Variable));
    }
    variables->all[variables->count] = (Variable){.name = name, .value = value, .shown = value};
    return &variables->all[variables->count++];
}

// The last one with this name, from `first` on.
static Variable* find_variable(Variables* variables, size_t first, const char* name) {
    for (size_t index = variables->count; index > first; index--) {
        if (strcmp(variables->all[index - 1].name, name) == 0) return &variables->all[index - 1];
    }
    return NULL;
}

static bool is_shown_in(const Variables* variables, Value value) {
    for (size_t index = variables->count; index > 0; index--) {
        const Variable* variable = &variables->all[index - 1];
        if (variable->value.type != value.type && variable->shown.type != value.type) continue;
        if (variable->value.address == value.address || variable->shown.address == value.address) return true;
    }
    return false;
}

// A pointer such as `&count` shows the count.
static Value shown_for(Value pointer) {
    Value target = {target_of(pointer), pointer.type->item};
    if (!target.address || target.type->kind == TB_HIDDEN) return pointer;
    const Block* block = block_at(target.address);
    if (!block) return is_shown_in(&locals, target) || is_shown_in(&globals, target) ? target : pointer;
    bool is_one_struct = target.type->kind == TB_STRUCT && block->size == target.type->size;
    return block->origin == OUTPUT || is_one_struct ? target : pointer;
}

static void begin_binding(const char* letter, const Variable* variable) {
    put(letter);
    put(variable->name);
    put(" ");
}

static void compare_as_array(Variable* variable, Block* block, const char* letter) {
    if (variable->is_written && variable->object && variable->object->block == block) {
        compare_object(variable->object, false);
        return;
    }
    Object* old = variable->object;
    variable->object = hold_object(block, variable->shown.type->item);
    release_object(old);
    begin_binding(letter, variable);
    put("@");
    put_count(variable->object->id);
    put("\n");
}

static void compare_as_value(Variable* variable, const char* letter) {
    uint64_t hash = hash_of(variable->shown, MOST_ITEMS, 0);
    if (variable->is_written && !variable->object && hash == variable->hash) return;
    release_object(variable->object);
    variable->object = NULL;
    variable->hash = hash;
    begin_binding(letter, variable);
    put_value(variable->shown, MOST_ITEMS, 0);
    put("\n");
}

static void compare_variable(Variable* variable, const char* letter) {
    if (variable->value.type->kind == TB_POINTER) {
        const char* target = target_of(variable->value);
        bool has_moved = target != variable->last_target;
        // What it points at may be gone. The log keeps its last value.
        bool is_dangling = variable->object ? variable->object->block->is_freed : target && !can_read(target);
        if (is_dangling && !has_moved && variable->is_written && !block_at(target)) return;
        if (has_moved) variable->shown = shown_for(variable->value);
        variable->last_target = target;
    }
    Block* block = block_of(variable->shown);
    if (block && block->is_freed && variable->is_written) return;
    if (block && !block->is_freed) compare_as_array(variable, block, letter);
    else compare_as_value(variable, letter);
    variable->is_written = true;
}

// Writes what has changed, of the globals and of the locals from `first` on.
static void compare_variables(size_t first) {
    for (size_t index = 0; index < globals.count; index++) compare_variable(&globals.all[index], "G ");
    for (size_t index = first; index < locals.count; index++) compare_variable(&locals.all[index], "V ");
}

static void drop_last_local(void) {
    Variable* last = &locals.all[--locals.count];
    release_object(last->object);
    add_variable(&gone, last->name, last->value);
}

// `first` is the first local of the running call. One that was hidden by a variable that has gone is written anew.
static void write_gone(size_t first) {
    for (size_t index = 0; index < gone.count; index++) {
        const char* name = gone.all[index].name;
        Variable* namesake = find_variable(&locals, first, name);
        if (namesake) {
            namesake->is_written = false;
            continue;
        }
        put("U ");
        put(name);
        put("\n");
    }
    gone.count = 0;
}
