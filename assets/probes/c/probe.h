// The probes that src/languages/c puts into a user's code. runtime.c holds what they do.
//
//     int f(int* a) {        TB_FRAME(1, 4, "f"); TB_WATCH(1, a, tb_pointer_to(TB_SCALAR(a[0]))); int tb_result;
//         int m = a[0];      tb_step(2); int m = TB_AT(a, 0); TB_WATCH(2, m, TB_SCALAR(m));
//         return m;          tb_step(3); return tb_result = (m), tb_returning(3), tb_result;
//     }
//
// It includes nothing, and all its names begin with `tb_`, so that it clashes with no file. Its macros say
// `signed`, since contest code defines `int` as `long long`.
#pragma once

typedef __SIZE_TYPE__ tb_size;

// Which of `check`'s edits is in force.
extern int tb_edit;
extern int tb_is_tracing;

// Types, as plain data. Two equal types have one address.

enum tb_kind {
    TB_HIDDEN, TB_BOOL, TB_CHAR, TB_SIGNED, TB_UNSIGNED, TB_REAL,
    // Pointers to LeetCode's nodes.
    TB_TREE, TB_LINKED,
    TB_POINTER, TB_ARRAY, TB_STRUCT,
};

typedef struct tb_type tb_type;

struct tb_field {
    const char* tb_name;
    tb_size tb_offset;
    tb_type* tb_of;
};

tb_type* tb_scalar(enum tb_kind, tb_size);
tb_type* tb_pointer_to(tb_type*);
tb_type* tb_array_of(tb_type*, tb_size);
// The last field has no name.
tb_type* tb_struct_of(tb_size, const struct tb_field*);

#define TB_SCALAR(value)                                                                                        \
    tb_scalar(_Generic((value), _Bool: TB_BOOL, char: TB_CHAR, signed char: TB_SIGNED, short: TB_SIGNED,        \
                       signed: TB_SIGNED, long: TB_SIGNED, long long: TB_SIGNED, unsigned char: TB_UNSIGNED,    \
                       unsigned short: TB_UNSIGNED, unsigned: TB_UNSIGNED, unsigned long: TB_UNSIGNED,          \
                       unsigned long long: TB_UNSIGNED, float: TB_REAL, double: TB_REAL, default: TB_HIDDEN),   \
              sizeof(value))
#define TB_FIELD(whole, name, ...) {#name, __builtin_offsetof(__typeof__(whole), name), __VA_ARGS__}

// Calls and lines. A variable with a `cleanup` has that function called when it goes out of scope.

int tb_enter(int, int, const char*);
void tb_leave(int*);
void tb_step(int);
// Before a `return` without a value.
void tb_leaving(int);
// Names the variable that holds the function's value when `tb_returning` is called.
void tb_returns(const void*, tb_type*);
void tb_returning(int);

#define TB_FRAME(line, last_line, name) \
    signed tb_frame __attribute__((__cleanup__(tb_leave))) = tb_enter(line, last_line, name)

// Variables.

int tb_watch(const char*, const void*, tb_type*);
void tb_unwatch(int*);
void tb_watch_global(const char*, const void*, tb_type*);

#define TB_WATCH(number, name, ...)                                     \
    signed tb_watch_##number __attribute__((__cleanup__(tb_unwatch))) = \
        tb_is_tracing ? tb_watch(#name, (const void*)&name, __VA_ARGS__) : -1
#define TB_BEFORE_MAIN(number) __attribute__((__constructor__)) static void tb_before_main_##number(void)

// Memory. The runtime knows each array and each allocated block, so it can tell how far a pointer reaches.

const void* tb_note_array(const void*, tb_size);
void tb_forget_array(const void**);
void* tb_malloc(tb_size);
void* tb_calloc(tb_size, tb_size);
void* tb_realloc(void*, tb_size);
char* tb_strdup(const char*);
char* tb_strndup(const char*, tb_size);
void tb_free(void*);
void* tb_memcpy(void*, const void*, tb_size);
void* tb_memset(void*, int, tb_size);
void tb_check_index(const void*, long long, tb_size, tb_size);

#define TB_ARRAY(number, name) \
    const void* tb_array_##number __attribute__((__cleanup__(tb_forget_array))) = tb_note_array(name, sizeof name)
// 0 for a pointer.
#define TB_ARRAY_SIZE(items) (__builtin_types_compatible_p(__typeof__(items), __typeof__(&*(items))) ? 0 : sizeof(items))
#define TB_AT(items, index)                                                                              \
    (*({                                                                                                 \
        __auto_type tb_items = &(items);                                                                 \
        long long tb_index = (index);                                                                    \
        tb_check_index((const void*)*tb_items, tb_index, sizeof **tb_items, TB_ARRAY_SIZE(*tb_items));   \
        *tb_items + tb_index;                                                                            \
    }))

// What the generated `main` calls a function with.
//
//     while (tb_next_call()) {
//         int* nums; tb_argument(&nums, TYPE, TB_HAS_LENGTH);
//         int numsSize = tb_length();
//         int* returnSize = tb_result_length();
//         int* tb_result = f(nums, numsSize, returnSize);
//         tb_finish_call(&tb_result, TYPE, 0);
//     }

enum tb_form {
    // Its `char`s are a list of letters, and no string.
    TB_LETTERS = 1,
    // The function is told its length, so it gets no more room than that.
    TB_HAS_LENGTH = 2,
};

int tb_next_call(void);
void tb_argument(void*, tb_type*, int);
// These three are about the last argument.
int tb_length(void);
int tb_width(void);
int* tb_row_lengths(void);
int* tb_result_length(void);
int** tb_result_row_lengths(void);
// A variable in which the function leaves its result.
void tb_report(const void*, tb_type*);
// A void function has no address and no type.
void tb_finish_call(const void*, tb_type*, int);
