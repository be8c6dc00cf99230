// Part of the runtime: the app's requests, each a line of JSON without spaces, and the arguments at their end.
#pragma once

#include "values.h"

#define MOST_ARGUMENTS 64
// A function that is not told an array's length may take it for a larger one.
#define SPARE_BYTES 4096
#define SPARE_ITEMS 128

typedef struct {
    Value value;
    int form;
    // Its JSON in the request.
    const char* text;
    uint64_t hash_before;
} Argument;

static struct {
    FILE* channel;
    char* line;
    size_t room;
    // What is to be read next.
    const char* at;
    Argument arguments[MOST_ARGUMENTS];
    size_t argument_count;
} request;

static const char* after_label(const char* label) { return strstr(request.line, label) + strlen(label); }

// Reads the next request as far as its first argument.
static bool read_request(void) {
    size_t length = 0;
    for (int letter; (letter = getc(request.channel)) != EOF && letter != '\n';) {
        if (length + 1 >= request.room) request.line = resized(request.line, request.room = 2 * request.room + 4096);
        request.line[length++] = (char)letter;
    }
    if (length == 0) return false;
    request.line[length] = 0;
    tb_edit = atoi(after_label("\"edit\":"));
    uint64_t steps = strtoull(after_label("\"steps\":"), NULL, 10);
    run.most_steps = steps ? steps : UINT64_MAX;
    request.at = after_label("\"arguments\":[");
    request.argument_count = 0;
    return true;
}

static void expect(bool is_as_expected) {
    if (!is_as_expected) fail("unsuited-arguments");
}

// Where the next item starts, or else the list ends.
static const char* after_item(const char* at) {
    int depth = 0;
    for (bool is_in_text = false; *at; at++) {
        if (is_in_text && *at == '\\') at++;
        else if (*at == '"') is_in_text = !is_in_text;
        else if (is_in_text) continue;
        else if (*at == '[') depth++;
        else if (*at == ']' && depth-- == 0) break;
        else if (*at == ',' && depth == 0) return at + 1;
    }
    return at;
}

// Gives its length. With no `text`, that is all. The app writes `\u` only for control characters.
static size_t unescape(const char* json, char* text) {
    const char* escapes = "bfnrt";
    size_t length = 0;
    for (const char* at = json + 1; *at != '"'; at++, length++) {
        char letter = *at;
        if (letter == '\\') {
            const char* known = strchr(escapes, *++at);
            letter = known ? "\b\f\n\r\t"[known - escapes] : *at;
            if (*at == 'u') {
                letter = (char)strtol((char[]){at[3], at[4], 0}, NULL, 16);
                at += 4;
            }
        }
        if (text) text[length] = letter;
    }
    return length;
}

// Of a list or a string.
static size_t length_of(const char* json) {
    if (*json == '"') return unescape(json, NULL);
    expect(*json == '[');
    size_t count = 0;
    for (const char* at = json + 1; *at != ']'; at = after_item(at)) count++;
    return count;
}

static void* argument_memory(size_t size, size_t spare, Origin origin) {
    Block* block = allocate(size, spare, origin, true);
    if (!block) exceed("memory");
    return block->start;
}

static void read_scalar(const char* json, char* place, const tb_type* type) {
    union { int64_t integer; float single; double twice; } number;
    if (type->kind == TB_CHAR) {
        expect(*json == '"' && length_of(json) == 1);
        unescape(json, place);
        return;
    }
    expect(type->kind != TB_HIDDEN && strchr("-0123456789tf", *json));
    if (type->kind != TB_REAL) number.integer = *json == 't' ? 1 : strtoll(json, NULL, 10);
    else if (type->size == sizeof(float)) number.single = strtof(json, NULL);
    else number.twice = strtod(json, NULL);
    // Every platform of ours keeps an integer's low bytes first.
    memcpy(place, &number, type->size);
}

// A tree is listed level by level. So is a linked list, as a tree in which each node has one child.
static Node* read_nodes(const char* json, size_t links) {
    Node* root = NULL;
    Node** made = zeroed((length_of(json) + 1) * sizeof *made);
    size_t count = 0;
    size_t place = 0;
    for (const char* at = json + 1; *at != ']'; at = after_item(at), place++) {
        if (*at == 'n') continue;
        Node* node = argument_memory(sizeof(Node), 0, ARGUMENT);
        node->val = atoi(at);
        expect(place == 0 || (place - 1) / links < count);
        if (place == 0) root = node;
        else made[(place - 1) / links]->links[(place - 1) % links] = node;
        made[count++] = node;
    }
    free(made);
    return root;
}

static void read_value(const char* json, char* place, const tb_type* type, int form);

static void read_items(const char* json, char* start, const tb_type* item, int form) {
    if (*json == '"') {
        expect(item->kind == TB_CHAR);
        unescape(json, start);
        return;
    }
    for (const char* at = json + 1; *at != ']'; at = after_item(at), start += item->size) read_value(at, start, item, form);
}

static char* read_new_array(const char* json, const tb_type* item, int form) {
    size_t spare = form & TB_HAS_LENGTH ? 0 : SPARE_BYTES + SPARE_ITEMS * item->size;
    size_t size = length_of(json) * item->size;
    // A row of letters can be read as a string too.
    if (item->kind == TB_CHAR) *(form & TB_LETTERS ? &spare : &size) += 1;
    char* start = argument_memory(size, spare, ARGUMENT);
    read_items(json, start, item, form);
    return start;
}

static void read_value(const char* json, char* place, const tb_type* type, int form) {
    if (is_scalar(type)) {
        read_scalar(json, place, type);
    } else if (type->kind == TB_ARRAY) {
        expect(length_of(json) * type->item->size <= type->size);
        read_items(json, place, type->item, form);
    } else if (type->kind == TB_POINTER) {
        char* start = read_new_array(json, type->item, form);
        memcpy(place, &start, sizeof start);
    } else {
        expect(type->kind != TB_STRUCT);
        Node* root = read_nodes(json, type->kind == TB_TREE ? 2 : 1);
        memcpy(place, &root, sizeof root);
    }
}

void tb_argument(void* place, tb_type* type, int form) {
    expect(request.argument_count < MOST_ARGUMENTS);
    memset(place, 0, type->size);
    read_value(request.at, place, type, form);
    Value value = {place, type};
    request.arguments[request.argument_count++] = (Argument){value, form, request.at, hash_of(value, SIZE_MAX, 0)};
    request.at = after_item(request.at);
}

static const char* last_argument(void) { return request.arguments[request.argument_count - 1].text; }

int tb_length(void) { return (int)length_of(last_argument()); }

int tb_width(void) { return tb_length() == 0 ? 0 : (int)length_of(last_argument() + 1); }

int* tb_row_lengths(void) {
    // Solutions read the first even if there is no row.
    int* lengths = argument_memory((size_t)tb_length() * sizeof(int), sizeof(int), ARGUMENT);
    int* next = lengths;
    for (const char* at = last_argument() + 1; *at != ']'; at = after_item(at)) *next++ = (int)length_of(at);
    return lengths;
}
