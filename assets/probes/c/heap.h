// Part of the runtime: `malloc` and its kin. While a function is called they are as strict as LeetCode's, which runs
// code under AddressSanitizer. A whole program finds its memory as it does when it is run by hand.
#pragma once

#include "blocks.h"

// AddressSanitizer fills the start of each new block with this byte.
#define UNSET_BYTE 0xbe
#define MOST_UNSET_BYTES 4096
// So many unset bytes follow each block. If one of them has changed, something wrote past its end.
#define MARGIN 32
// Freed blocks are kept for a while, so that their use is noticed.
#define MOST_QUARANTINED 1024
#define LARGEST_QUARANTINED 65536
// Solutions seldom free anything, and one process answers thousands of requests.
#define MOST_LEAKED_BYTES ((size_t)256 << 20)

static size_t allocated_bytes;

static void mark_unset(const Block* block, size_t from) {
    size_t end = block->size < MOST_UNSET_BYTES ? block->size : MOST_UNSET_BYTES;
    if (run.is_in_call && from < end) memset(block->start + from, UNSET_BYTE, end - from);
}

static void set_margin(const Block* block) { memset(block->start + block->size + block->spare, UNSET_BYTE, MARGIN); }

// As after a `strcpy` that had no room for its last byte. The line to look at is the one that made the block.
static void check_margin(const Block* block) {
    if (!run.is_in_call || block->origin != ALLOCATED) return;
    for (size_t index = block->size; index < block->size + MARGIN; index++) {
        if ((unsigned char)block->start[index] == UNSET_BYTE) continue;
        run.line = block->line;
        fail("overflow");
    }
}

// Null if there is no memory.
static Block* allocate(size_t size, size_t spare, Origin origin, bool is_zeroed) {
    if (size > PTRDIFF_MAX / 2) return NULL;
    size_t whole = size + spare + MARGIN;
    char* start = is_zeroed ? calloc(whole, 1) : malloc(whole);
    if (!start) return NULL;
    // Code without probes has freed that one.
    if (block_at(start)) remove_block(block_at(start));
    Block* block = add_block(start, size, origin);
    block->spare = spare;
    allocated_bytes += size + spare;
    set_margin(block);
    return block;
}

static void release(Block* block) {
    allocated_bytes -= block->size + block->spare;
    free(block->start);
    remove_block(block);
}

static void quarantine(Block* block) {
    static Block* kept[MOST_QUARANTINED];
    static size_t next;
    if (kept[next]) release(kept[next]);
    block->is_freed = true;
    kept[next] = block;
    next = (next + 1) % MOST_QUARANTINED;
}

// What the first call made may be a table that it keeps, and the next call may free what the last one left.
static void release_leaks(void) {
    if (allocated_bytes < MOST_LEAKED_BYTES) return;
    for (size_t slot = 0; slot < blocks.slot_count; slot++) {
        for (Block *block = blocks.slots[slot], *next; block; block = next) {
            next = block->next;
            bool is_old = block->request > 1 && block->request < run.requests;
            if (is_old && block->origin != DECLARED && !block->is_freed) release(block);
        }
    }
}

void* tb_malloc(size_t size) {
    Block* block = allocate(size, 0, ALLOCATED, false);
    if (!block) return NULL;
    mark_unset(block, 0);
    return block->start;
}

void* tb_calloc(size_t count, size_t size) {
    size_t whole;
    Block* block = __builtin_mul_overflow(count, size, &whole) ? NULL : allocate(whole, 0, ALLOCATED, true);
    return block ? block->start : NULL;
}

static void check_can_be_freed(const Block* block) {
    if (block->is_freed) fail("freed");
    if (block->origin == DECLARED) fail("aborted");
    check_margin(block);
}

// The block stays the same object in the log, wherever it moves.
void* tb_realloc(void* start, size_t size) {
    if (!start) return tb_malloc(size);
    Block* block = block_at(start);
    if (!block) return realloc(start, size);
    check_can_be_freed(block);
    char* moved = size > PTRDIFF_MAX / 2 ? NULL : realloc(start, size + MARGIN);
    if (!moved) return NULL;
    unlink_block(block);
    size_t old_size = block->size;
    allocated_bytes += size - old_size - block->spare;
    block->start = moved;
    block->size = size;
    block->spare = 0;
    block->line = run.line;
    link_block(block);
    mark_unset(block, old_size);
    set_margin(block);
    return moved;
}

char* tb_strndup(const char* text, size_t most) {
    size_t length = strnlen(text, most);
    char* copy = tb_calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

char* tb_strdup(const char* text) { return tb_strndup(text, strlen(text)); }

void tb_free(void* start) {
    Block* block = block_at(start);
    if (!block) {
        free(start);
        return;
    }
    check_can_be_freed(block);
    if (run.is_in_call && block->size <= LARGEST_QUARANTINED) quarantine(block);
    else release(block);
}

static void check_reach(const void* start, size_t size) {
    const Block* block = run.is_in_call ? block_at(start) : NULL;
    if (!block || size == 0) return;
    if (block->is_freed) fail("freed");
    if (size > block->size + block->spare) fail_with_numbers("too-many-bytes", (long long)size, block->size);
}

void* tb_memcpy(void* to, const void* from, size_t size) {
    check_reach(to, size);
    check_reach(from, size);
    return memcpy(to, from, size);
}

void* tb_memset(void* start, int byte, size_t size) {
    check_reach(start, size);
    return memset(start, byte, size);
}
