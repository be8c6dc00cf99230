// Part of the runtime: the arrays that variables show. All that point at one share it, so a change is written once.
#pragma once

#include "values.h"

// Of a huge table, such as `int g[1000][1000]`, only a corner is watched.
#define MOST_CELLS 16384
#define CORNER 32
// A list of more rows than this is taken for the answers, and only its last rows are compared.
#define LONG_LIST 64
#define LAST_ROWS 2

typedef struct Object {
    Block* block;
    const tb_type* item;
    size_t id;
    int names;
    // As the log last had it.
    size_t count;
    bool is_text;
    uint64_t hash;
    uint64_t* item_hashes;
} Object;

static size_t cells_in(Items items) {
    if (items.count == 0 || items.type->kind < TB_POINTER || items.type->kind == TB_STRUCT) return items.count;
    return at_most(items.count, MOST_ITEMS) * at_most(cells_in(items_of(item_at(items, 0))), MOST_ITEMS);
}

static bool is_long_list(Items items) { return items.type->kind == TB_POINTER && items.count > LONG_LIST; }

// How many items of each of its arrays are shown.
static size_t width_of(Items items) {
    if (is_scalar(items.type) || items.type->kind == TB_POINTER) return MOST_ITEMS;
    return cells_in(items) > MOST_CELLS ? CORNER : MOST_ITEMS;
}

static size_t first_compared(Items items) { return is_long_list(items) ? items.count - LAST_ROWS : 0; }

static uint64_t hash_of_object(Items items, size_t width) {
    size_t first = first_compared(items);
    return hash_of_items((Items){item_at(items, first).address, items.count - first, items.type}, width, 0) + first;
}

static void begin_record(const char* letter, const Object* object) {
    put(letter);
    put_count(object->id);
    put(" ");
}

static void write_whole(Object* object, Items items, size_t width) {
    size_t shown = is_text(items) ? 0 : at_most(items.count, width);
    for (size_t index = 0; index < shown; index++) object->item_hashes[index] = hash_of(item_at(items, index), width, 1);
    begin_record("O ", object);
    put_items(items, width, 0);
    put("\n");
}

static void write_changed_items(Object* object, Items items, size_t width) {
    size_t first = at_most(first_compared(items), object->count > LAST_ROWS ? object->count - LAST_ROWS : 0);
    size_t end = items.count > object->count ? items.count : at_most(items.count, width);
    for (size_t index = first; index < end; index++) {
        bool is_new = index >= object->count;
        uint64_t hash = hash_of(item_at(items, index), width, 1);
        if (!is_new && (index >= width || hash == object->item_hashes[index])) continue;
        if (index < width) object->item_hashes[index] = hash;
        begin_record(is_new ? "+ " : "S ", object);
        if (!is_new) put_count(index);
        if (!is_new) put(" ");
        put_value(item_at(items, index), width, 1);
        put("\n");
    }
}

static void compare_object(Object* object, bool is_new) {
    if (object->block->is_freed) return;
    Items items = items_in(object->block, object->item);
    size_t width = width_of(items);
    uint64_t hash = hash_of_object(items, width);
    if (hash == object->hash && !is_new) return;
    if (is_new || items.count > object->count) {
        object->item_hashes = resized(object->item_hashes, (at_most(items.count, MOST_ITEMS) + 1) * sizeof(uint64_t));
    }
    bool has_jumped = items.count < object->count || items.count > object->count + MOST_ITEMS;
    if (is_new || has_jumped || is_text(items) || object->is_text) write_whole(object, items, width);
    else write_changed_items(object, items, width);
    object->hash = hash;
    object->count = items.count;
    object->is_text = is_text(items);
}

// One more variable shows the block.
static Object* hold_object(Block* block, const tb_type* item) {
    static size_t ids;
    bool is_new = !block->object;
    if (is_new) {
        block->object = zeroed(sizeof(Object));
        *block->object = (Object){.block = block, .item = item, .id = ++ids};
    }
    block->object->names++;
    compare_object(block->object, is_new);
    return block->object;
}

static void release_object(Object* object) {
    if (!object || --object->names > 0) return;
    object->block->object = NULL;
    if (!object->block->is_in_table) free(object->block);
    free(object->item_hashes);
    free(object);
}
