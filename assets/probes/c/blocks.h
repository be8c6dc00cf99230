// Part of the runtime: the arrays and the allocated blocks that there are, by where they start.
#pragma once

#include "run.h"

typedef enum {
    DECLARED,
    ALLOCATED,
    // We made it, to pass to the function.
    ARGUMENT,
    // We made it, for the function to leave one value in.
    OUTPUT,
} Origin;

typedef struct Block {
    char* start;
    size_t size;
    // How many more bytes may be used, though they are not shown.
    size_t spare;
    Origin origin;
    // The request during which it was made, and the line.
    size_t request;
    int line;
    // A static array is declared again by each call.
    int declarations;
    bool is_freed;
    // How many of its first items are known to have been set.
    size_t set_items;
    // What the log knows it as, while a variable shows it.
    struct Object* object;
    bool is_in_table;
    struct Block* next;
} Block;

// A hash table, in which the blocks of one slot are linked by `next`.
static struct {
    Block** slots;
    size_t slot_count;
    size_t count;
} blocks;

static inline Block** slot_of(const void* start) {
    return &blocks.slots[((uintptr_t)start * 0x9E3779B97F4A7C15u >> 32) & (blocks.slot_count - 1)];
}

static inline Block* block_at(const void* start) {
    if (blocks.count == 0) return NULL;
    Block* block = *slot_of(start);
    while (block && block->start != start) block = block->next;
    return block;
}

static void link_block(Block* block) {
    Block** slot = slot_of(block->start);
    block->next = *slot;
    *slot = block;
}

static void grow_table(void) {
    Block** old_slots = blocks.slots;
    size_t old_count = blocks.slot_count;
    blocks.slot_count = old_count ? 4 * old_count : 256;
    blocks.slots = zeroed(blocks.slot_count * sizeof *blocks.slots);
    for (size_t slot = 0; slot < old_count; slot++) {
        for (Block *block = old_slots[slot], *next; block; block = next) {
            next = block->next;
            link_block(block);
        }
    }
    free(old_slots);
}

static void unlink_block(Block* block) {
    Block** link = slot_of(block->start);
    while (*link != block) link = &(*link)->next;
    *link = block->next;
}

static Block* add_block(const void* start, size_t size, Origin origin) {
    if (blocks.count++ >= blocks.slot_count) grow_table();
    Block* block = resized(NULL, sizeof *block);
    *block = (Block){.start = (char*)start, .size = size, .origin = origin, .is_in_table = true};
    block->request = run.requests;
    block->line = run.line;
    link_block(block);
    return block;
}

// Its record stays for as long as a variable shows it.
static void remove_block(Block* block) {
    unlink_block(block);
    blocks.count--;
    block->is_freed = true;
    block->is_in_table = false;
    if (!block->object) free(block);
}

const void* tb_note_array(const void* start, size_t size) {
    if (size == 0) return NULL;
    Block* block = block_at(start);
    if (!block) block = add_block(start, size, DECLARED);
    block->size = size;
    block->declarations++;
    return start;
}

void tb_forget_array(const void** start) {
    Block* block = block_at(*start);
    if (block && --block->declarations == 0) remove_block(block);
}
