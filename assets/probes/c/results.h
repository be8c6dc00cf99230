// Part of the runtime: a call's result, as LeetCode shows it.
#pragma once

#include "requests.h"

// A result may have a cycle, and writing it must end.
#define MOST_NODES 100000

// Where the function leaves its result's lengths, if it has parameters for them.
static struct {
    int* length;
    int** row_lengths;
} result;

// It has no type unless one is to be reported.
static Value result_variable;

void tb_report(const void* address, tb_type* type) { result_variable = (Value){address, type}; }

int* tb_result_length(void) { return result.length = argument_memory(sizeof(int), 0, OUTPUT); }

int** tb_result_row_lengths(void) { return result.row_lengths = argument_memory(sizeof(int*), 0, OUTPUT); }

// A failure cannot be reported in the middle of a reply. So the result is first gone through without writing.
static bool is_writing;

static void put_json(const char* text) {
    if (is_writing) put(text);
}

// The judge would read so many items here.
static void check_readable(const char* start, long long count, size_t item_size) {
    const Block* block = block_at(start);
    if (count < 0) fail_with_numbers("index", count, block ? block->size / item_size : 0);
    if (count == 0) return;
    if (!block && !(can_read(start) && can_read(start + count * item_size - 1))) fail("bad-result");
    if (!block) return;
    if (block->is_freed) fail("freed");
    check_margin(block);
    size_t length = (block->size + block->spare) / item_size;
    if ((size_t)count > length) fail_with_numbers("index", (long long)length, length);
}

static void put_json_text(const char* text, size_t room) {
    check_readable(text, 1, 1);
    const Block* block = block_at(text);
    size_t length = strnlen(text, block ? block->size + block->spare : room);
    if (block && block->origin == ALLOCATED && (length == block->size || text_length(text, length) < length)) {
        run.line = block->line;
        fail("no-string-end");
    }
    if (is_writing) put_quoted(text, length);
}

static void put_json_nodes(const Node* root, size_t links) {
    static const Node* level_order[MOST_NODES];
    size_t count = 0;
    level_order[count++] = root;
    for (size_t index = 0; index < count; index++) {
        if (!level_order[index]) continue;
        check_readable((const char*)level_order[index], 1, sizeof(int));
        for (size_t link = 0; link < links && count < MOST_NODES; link++) level_order[count++] = level_order[index]->links[link];
    }
    while (!level_order[count - 1]) count--;
    for (size_t index = 0; index < count && is_writing; index++) {
        put(index == 0 ? "[" : ",");
        if (level_order[index]) put_integer(level_order[index]->val);
        else put("null");
    }
    put_json("]");
}

static void put_json_value(Value value, int form, const int* length, const int* row_lengths);

static void put_json_list(Items items, int form, const int* row_lengths) {
    put_json("[");
    for (size_t index = 0; index < items.count; index++) {
        if (index > 0) put_json(",");
        put_json_value(item_at(items, index), form, row_lengths ? &row_lengths[index] : NULL, NULL);
    }
    put_json("]");
}

// Without a `length`, an array has as many items as we know of.
static void put_json_array(Value value, int form, const int* length, const int* row_lengths) {
    bool is_pointer = value.type->kind == TB_POINTER;
    Items items = items_of(value);
    items.start = is_pointer ? target_of(value) : value.address;
    if (items.type->kind == TB_CHAR && !(form & TB_LETTERS)) {
        if (is_pointer) put_json_text(items.start, SIZE_MAX / 2);
        else if (is_writing) put_quoted(items.start, strnlen(items.start, items.count));
        return;
    }
    if (length) {
        check_readable(items.start, *length, items.type->size);
        items.count = (size_t)*length;
    }
    put_json_list(items, form, row_lengths);
}

static void put_json_value(Value value, int form, const int* length, const int* row_lengths) {
    const tb_type* type = value.type;
    if (type->kind == TB_STRUCT || is_scalar(type)) {
        if (is_writing) put_scalar(value);
    } else if (type->kind != TB_ARRAY && !target_of(value) && !length) {
        put_json("null");
    } else if (type->kind == TB_TREE || type->kind == TB_LINKED) {
        put_json_nodes((const Node*)target_of(value), type->kind == TB_TREE ? 2 : 1);
    } else {
        put_json_array(value, form, length, row_lengths);
    }
}

// A function may have freed nodes or arrays that it was given.
static void put_json_argument(const Argument* argument) {
    enum tb_kind kind = argument->value.type->kind;
    bool is_as_given = hash_of(argument->value, SIZE_MAX, 0) == argument->hash_before;
    bool is_gone = kind == TB_POINTER && !items_of(argument->value).start;
    if (!is_as_given && !is_gone) {
        put_json_value(argument->value, argument->form, NULL, NULL);
        return;
    }
    const char* end = after_item(argument->text);
    if (end[-1] == ',') end--;
    for (const char* at = argument->text; at < end && is_writing; at++) put_byte(*at);
}

// A void function's result is the list that it changed, or else its first list.
static const Argument* result_among_arguments(void) {
    const Argument* first_list = NULL;
    for (size_t index = 0; index < request.argument_count; index++) {
        const Argument* argument = &request.arguments[index];
        if (hash_of(argument->value, SIZE_MAX, 0) != argument->hash_before) return argument;
        if (!first_list && *argument->text == '[') first_list = argument;
    }
    return first_list;
}

static void put_json_result(Value value, int form) {
    const Argument* argument = value.type ? NULL : result_among_arguments();
    const int* row_lengths = result.row_lengths ? *result.row_lengths : NULL;
    if (result.row_lengths && result.length) check_readable((const char*)row_lengths, *result.length, sizeof(int));
    if (value.type) put_json_value(value, form, result.length, row_lengths);
    else if (!argument) put_json("null");
    else if (argument->value.type->kind < TB_POINTER) put_json_value(argument->value, 0, NULL, NULL);
    else put_json_argument(argument);
}

static void put_json_arguments(void) {
    for (size_t index = 0; index < request.argument_count; index++) {
        if (index > 0) put_json(",");
        put_json_argument(&request.arguments[index]);
    }
    if (!result_variable.type) return;
    if (request.argument_count > 0) put_json(",");
    put_json_value(result_variable, 0, NULL, NULL);
}

// As a record of the log, or as a reply.
static void write_result(Value value, int form) {
    is_writing = false;
    put_json_result(value, form);
    put_json_arguments();
    is_writing = true;
    if (run.mode == TRACE) {
        put("= ");
        put_json_result(value, form);
        put("\n");
        return;
    }
    begin_reply();
    put("{\"returned\":{\"value\":");
    put_json_result(value, form);
    put(",\"arguments\":[");
    put_json_arguments();
    put("]}}}\n");
}
