// What the probes do. It is compiled once, optimized, and linked with each user's program.
#define _GNU_SOURCE

#include "results.h"
#include "variables.h"

// The log is sent at every step at first, and then ever more seldom. So a run that hangs has lost next to nothing.
#define STEPS_PER_UNSENT_STEP 16

int tb_edit;
int tb_is_tracing;

typedef struct {
    // The line that made the call.
    int caller_line;
    int last_line;
    size_t first_local;
    // The variable that holds what it returns, once `has_value`.
    Value result;
    bool has_value;
} Call;

static Call* calls;
static size_t depth;
// A result that cannot be read is the fault of the line that returned it.
static int line_of_last_return;

static Call* top_call(void) { return &calls[depth - 1]; }

static void redirect(int stream, FILE* file) {
    if (!file) fail("disk-full");
    dup2(fileno(file), stream);
    fclose(file);
}

static void take_over_input(void) {
    request.channel = fdopen(private_copy(0), "rb");
    redirect(0, fopen(NOWHERE, "rb"));
}

static void take_over_output(void) {
    printed.file = open_in_scratch("printed", "a+b");
    if (!printed.file) fail("disk-full");
    setvbuf(printed.file, NULL, _IONBF, 0);
    // Standard error is kept in every mode, since that is where a failed assertion is reported.
    dup2(fileno(printed.file), 2);
    setvbuf(stderr, printed.errors, _IOFBF, sizeof printed.errors);
    if (run.mode == TRACE) {
        dup2(fileno(printed.file), 1);
        setvbuf(stdout, printed.output, _IOFBF, sizeof printed.output);
    } else {
        redirect(1, getenv("TB_KEEP_PRINTED") ? open_in_scratch("output", "ab") : fopen(NOWHERE, "wb"));
    }
}

// A whole program answers one request, and then ends.
static void give_program_its_streams(void) {
    take_over_input();
    if (!read_request()) leave();
    redirect(0, open_in_scratch("input", "rb"));
    redirect(1, open_in_scratch("output", "ab"));
}

static void on_exit_of_program(void) {
    if (run.is_in_call) fail("exited");
    if (tb_is_tracing && depth > 0) compare_variables(top_call()->first_local);
    pass_on_printed();
    if (run.mode == TRACE) put("X returned\n");
    if (run.mode == PROGRAM) {
        begin_reply();
        put("{\"exited\":null}}\n");
    }
    flush_out();
}

static Mode mode_named(const char* name) {
    if (strcmp(name, "trace") == 0) return TRACE;
    if (strcmp(name, "function") == 0) return FUNCTION;
    return strcmp(name, "program") == 0 ? PROGRAM : PLAIN;
}

// Systems differ in the order in which they run constructors, so whatever needs this first calls it.
__attribute__((constructor)) static void start(void) {
    if (calls) return;
    run.mode = mode_named(setting("TB_MODE"));
    run.most_depth = strtoull(setting("TB_MOST_DEPTH"), NULL, 10);
    run.most_printed = strtoull(setting("TB_MOST_PRINTED"), NULL, 10);
    out.channel = run.mode == PLAIN ? open_in_scratch("reply", "wb") : fdopen(private_copy(1), "wb");
    if (!out.channel) _Exit(1);
    setvbuf(out.channel, NULL, _IONBF, 0);
    calls = resized(NULL, (run.most_depth + 1) * sizeof *calls);
    tb_is_tracing = run.mode == TRACE;
    if (run.mode == PLAIN) {
        pass_bytes_unchanged(1);
        if (getenv("TB_FLUSH_LINES")) setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    } else {
        take_over_output();
    }
    if (run.mode == FUNCTION || run.mode == PROGRAM) {
        put("ready\n");
        flush_out();
    }
    if (run.mode == PROGRAM) give_program_its_streams();
    catch_signals();
    atexit(on_exit_of_program);
}

// Writes what the step that is ending did.
static inline void finish_step(void) {
    if (has_printed()) pass_on_printed();
    if (tb_is_tracing && depth > 0) compare_variables(top_call()->first_local);
}

static void begin_step_record(const char* letter, int line) {
    static uint64_t steps_sent;
    if (run.steps - steps_sent > run.steps / STEPS_PER_UNSENT_STEP) {
        steps_sent = run.steps;
        flush_out();
    }
    put(letter);
    put_integer(line);
}

void tb_step(int line) {
    if (++run.steps > run.most_steps) exceed("steps");
    finish_step();
    run.line = line;
    if (!tb_is_tracing) return;
    begin_step_record("L ", line);
    put("\n");
    // Written any earlier, a variable that is made on a block's last line would never be seen.
    write_gone(top_call()->first_local);
}

int tb_enter(int line, int last_line, const char* name) {
    start();
    if (++run.steps > run.most_steps) exceed("steps");
    if (depth == run.most_depth) exceed("depth");
    finish_step();
    if (tb_is_tracing) {
        if (depth > 0) write_gone(top_call()->first_local);
        begin_step_record("C ", line);
        put(" ");
        put(name);
        put("\n");
    }
    calls[depth] = (Call){.caller_line = run.line, .last_line = last_line, .first_local = locals.count};
    run.line = line;
    run.calls++;
    return (int)depth++;
}

static void write_return(const Call* call) {
    while (locals.count > call->first_local) drop_last_local();
    gone.count = 0;
    begin_step_record("R ", call->last_line);
    if (call->has_value) {
        put(" ");
        put_value(call->result.type->kind == TB_POINTER ? shown_for(call->result) : call->result, MOST_ITEMS, 0);
    }
    put("\n");
}

// After a `longjmp` there are calls above it that never returned.
void tb_leave(int* own_depth) {
    if (!top_call()->has_value) finish_step();
    line_of_last_return = top_call()->last_line;
    for (; depth > (size_t)*own_depth; depth--) {
        if (tb_is_tracing) write_return(top_call());
        run.line = top_call()->caller_line;
    }
}

void tb_leaving(int line) { top_call()->last_line = line; }

void tb_returns(const void* address, tb_type* type) { top_call()->result = (Value){address, type}; }

void tb_returning(int line) {
    finish_step();
    top_call()->last_line = line;
    top_call()->has_value = top_call()->result.type != NULL;
}

int tb_watch(const char* name, const void* address, tb_type* type) {
    if (type->kind == TB_HIDDEN) return -1;
    compare_variable(add_variable(&locals, name, (Value){address, type}), "V ");
    return (int)locals.count - 1;
}

void tb_unwatch(int* index) {
    if (*index < 0 || (size_t)*index >= locals.count) return;
    if (!top_call()->has_value) compare_variable(&locals.all[*index], "V ");
    while (locals.count > (size_t)*index) drop_last_local();
}

void tb_watch_global(const char* name, const void* address, tb_type* type) {
    if (type->kind != TB_HIDDEN && !find_variable(&globals, 0, name)) add_variable(&globals, name, (Value){address, type});
}

// `array_size` is 0 for a pointer, which is checked only if it points at the start of a block.
void tb_check_index(const void* start, long long index, size_t item_size, size_t array_size) {
    size_t size = array_size;
    size_t spare = 0;
    if (array_size == 0) {
        const Block* block = block_at(start);
        // The end of one array may be the start of the next, and is indexed backwards.
        if (!block || (index < 0 && block->origin == DECLARED)) return;
        if (block->is_freed) fail("freed");
        size = block->size;
        spare = block->spare;
    }
    if (index >= 0 && (size_t)index * item_size < size + spare) return;
    finish_step();
    fail_with_numbers("index", index, size / item_size);
}

int tb_next_call(void) {
    if (!request.channel) take_over_input();
    if (!read_request()) return false;
    release_leaks();
    run.requests++;
    run.steps = 0;
    run.calls = 0;
    run.line = 0;
    run.is_in_call = true;
    return true;
}

void tb_finish_call(const void* address, tb_type* type, int form) {
    if (has_printed()) pass_on_printed();
    fflush(stdout);
    run.line = line_of_last_return;
    write_result((Value){address, type}, form);
    flush_out();
    run.is_in_call = false;
}
