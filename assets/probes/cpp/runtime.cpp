// What the probes do. It is compiled once, optimized, and linked with each user's program.
//
// src/traced/protocol.rs describes the settings, the requests, the replies and the codes of the failures.
#include <exception>
#include <new>

#include "harness.hpp"
#include "requests.hpp"
#include "tracer.hpp"

int tb_edit = 0;

namespace tb_probe {
namespace {

// LeetCode runs code under AddressSanitizer, which fills the start of each new block with this byte.
constexpr int UNSET_BYTE = 0xbe;
constexpr size_t MOST_UNSET_BYTES = 4096;

string setting(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

struct Passed {
    Value value;
    // As JSON, before the call.
    string before;
};

struct Run : Tracer {
    Printed printed;
    size_t most_depth = std::stoull(setting("TB_MOST_DEPTH"));
    size_t most_printed = std::stoull(setting("TB_MOST_PRINTED"));
    bool is_quiet = setting("TB_MODE") != "trace";
    bool is_untraced_program = setting("TB_MODE") == "program";
    bool keeps_printed = !setting("TB_KEEP_PRINTED").empty();
    // The entry is running, and its steps are written.
    bool is_tracing = false;
    // No step has been taken since a function ran off its end.
    bool fell_off = false;
    bool is_ending = false;
    size_t most_steps = SIZE_MAX;
    size_t step_count = 0;
    size_t call_count = 0;
    size_t printed_count = 0;
    // A traced whole program has none.
    Requests* requests = nullptr;
    bool is_in_call = false;
    std::vector<Passed> arguments;
    string result;
};

// Never destroyed, since the user's globals may be used to the last.
Run* run;

void write_printed(const string& text) {
    string quoted;
    if (text.empty() || run->is_quiet) return;
    quote(text.data(), text.size(), quoted);
    run->log << "P " << quoted << "\n";
}

[[noreturn]] void leave() {
    run->log.flush();
    _exit(0);
}

// The outcome and the end of the line must follow.
Log& begin_reply() {
    return run->log << "{\"steps\":" << run->step_count << ",\"calls\":" << run->call_count << ",\"outcome\":";
}

[[noreturn]] void exceed(const char* limit) {
    if (run->is_quiet) begin_reply() << "{\"limit\":\"" << limit << "\"}}\n";
    else run->log << "\nX limit " << limit << "\n";
    leave();
}

void pass_on_printed() {
    string text = run->printed.fetch(run->most_printed);
    if (run->is_quiet) return;
    run->printed_count += text.size();
    if (run->printed_count > run->most_printed) exceed("printed");
    write_printed(text);
}

// Writes what the step that is ending did.
void finish_step() {
    if (run->printed.is_waiting()) pass_on_printed();
    if (run->is_tracing) run->look();
}

[[noreturn]] void fail(const char* code, std::initializer_list<string> details = {}) {
    pass_on_printed();
    string quoted;
    for (const string& detail : details) {
        if (!quoted.empty()) quoted += ',';
        quote(detail.data(), std::min(detail.size(), MOST_ITEMS), quoted);
    }
    size_t line = run->calls.empty() ? 0 : run->calls.back().line;
    if (run->is_quiet) begin_reply() << "{\"failed\":";
    else run->log << "\nX failed ";
    run->log << "{\"code\":\"" << code << "\",\"details\":[" << quoted << "],\"line\":" << line << "}";
    run->log << (run->is_quiet ? "}}\n" : "\n");
    leave();
}

// A failed assertion, or an allocator that finds its memory overwritten, prints one line and aborts.
[[noreturn]] void fail_after_abort() {
    string text = run->printed.fetch(run->most_printed);
    size_t last_line = text.size() < 2 ? 0 : text.rfind('\n', text.size() - 2) + 1;
    // Libraries differ on its capital.
    size_t assertion = text.find("ssertion ", last_line);
    if (assertion == string::npos) {
        write_printed(text);
        fail("aborted");
    }
    write_printed(text.substr(0, last_line));
    bool is_in_library = text.find("std::", last_line) != string::npos;
    if (is_in_library && text.find("empty()", assertion) != string::npos) fail("empty-container");
    fail("exception", {text.substr(assertion - 1, text.size() - assertion)});
}

void on_signal(int number) {
    if (number == SIGSEGV) run->recover();
    if (std::exchange(run->is_ending, true)) leave();
    switch (number) {
        case SIGTERM: exceed("time");
        case SIGABRT: fail_after_abort();
        case SIGFPE: fail("division");
#ifndef _WIN32
        case SIGTRAP:
#endif
        // libc++ traps on a bad index, and some compilers trap where a function ends without its value.
        case SIGILL: fail(run->fell_off ? "no-return" : "array-index");
        default: fail("memory-access");
    }
}

void on_uncaught() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::bad_alloc&) {
        exceed("memory");
    } catch (const std::exception& error) {
        finish_step();
        fail("uncaught", {error.what()});
    } catch (...) {
        fail("uncaught", {"?"});
    }
    fail("aborted");
}

void on_leaving() {
    if (run->is_in_call) fail("exited");
    pass_on_printed();
    if (!run->is_quiet) run->log << "X returned\n";
    if (run->is_untraced_program) begin_reply() << "{\"exited\":null}}\n";
    run->log.flush();
}

bool read_request() {
    if (!run->requests) run->requests = new Requests;
    if (!run->requests->next()) return false;
    tb_edit = run->requests->edit;
    if (run->requests->steps > 0) run->most_steps = run->requests->steps;
    return true;
}

// A whole program answers one request, and then ends.
void give_program_its_streams() {
    if (!read_request()) leave();
    dup2(open((setting("TB_SCRATCH") + "/input").c_str(), O_RDONLY), 0);
    dup2(open((setting("TB_SCRATCH") + "/output").c_str(), O_WRONLY), 1);
}

void take_over_streams() {
    run->log.channel = take_over(1);
    run->printed.capture(setting("TB_SCRATCH"));
    if (!run->printed.is_open()) fail("disk-full");
    if (run->is_quiet) {
        run->printed.drop_standard_output();
        if (run->keeps_printed) dup2(open((setting("TB_SCRATCH") + "/output").c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600), 1);
        run->log << "ready\n";
        run->log.flush();
    }
    if (run->is_untraced_program) give_program_its_streams();
}

void keep_real_streams() {
    run->log.channel = open((setting("TB_SCRATCH") + "/reply").c_str(), O_WRONLY | O_CREAT, 0600);
    run->most_depth = SIZE_MAX;
#ifdef _WIN32
    setmode(1, O_BINARY);
#endif
    if (std::getenv("TB_FLUSH_LINES")) std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

template <class T> T if_well_formed(T read) {
    if (!run->requests->is_well_formed) fail("unsuited-arguments");
    return read;
}

string json_of(Value value) {
    string text;
    Writer::json(text).write(value);
    return text;
}

// A void function's result is the list that it changed, or else its first list.
string result_among_arguments() {
    for (const Passed& argument : run->arguments) {
        bool can_change = !argument.value.is_scalar() || argument.value.is_node();
        if (can_change && json_of(argument.value) != argument.before) return json_of(argument.value);
    }
    for (const Passed& argument : run->arguments) {
        if (argument.before[0] == '[') return argument.before;
    }
    return "null";
}

}  // namespace

bool start() {
    if (run) return true;
    run = new Run;
    if (setting("TB_MODE") == "plain") keep_real_streams();
    else take_over_streams();
    catch_signals(on_signal);
    std::set_terminate(on_uncaught);
    return std::atexit(on_leaving) == 0;
}

void begin() { run->is_tracing = !run->is_quiet && (run->is_tracing || run->calls.empty()); }

void step(int line) {
    Call& call = run->calls.back();
    call.line = line;
    call.loop_line = 0;
    call.has_value = false;
    run->fell_off = false;
    if (++run->step_count > run->most_steps) exceed("steps");
    finish_step();
    if (run->is_tracing) run->write_line(line);
}

void loop(int line) {
    step(line);
    run->calls.back().loop_line = line;
}

void turn(int line) {
    if (std::exchange(run->calls.back().loop_line, 0) != line) step(line);
}

void at_end() { run->fell_off = true; }

Frame::Frame(int line, int last_line, const char* name, bool is_nested) {
    std::vector<Call>& calls = run->calls;
    if (++run->step_count > run->most_steps) exceed("steps");
    finish_step();
    if (calls.size() == run->most_depth) exceed("depth");
    if (run->is_tracing) run->write_call(line, name, is_nested);
    int outer = -1;
    if (is_nested && !calls.empty()) {
        bool calls_itself = calls.back().name == name;
        outer = calls_itself ? calls.back().outer : int(calls.size()) - 1;
    }
    calls.push_back({name, line, last_line, run->local_count(), outer});
    run->fell_off = false;
    ++run->call_count;
}

Frame::~Frame() {
    run->fell_off = !run->calls.back().has_value;
    if (run->fell_off) finish_step();
    if (run->is_tracing) run->write_return();
    run->calls.pop_back();
    if (run->calls.empty()) run->is_tracing = false;
}

Variable::Variable(const char* name, const void* address, const Type& type, Scope scope) {
    if (run->is_quiet || type.kind == Kind::Hidden) return;
    if (scope == Scope::Global) run->share(name, {address, &type});
    if (!run->is_tracing) return;
    if (scope == Scope::Member) member = run->share(name, {address, &type});
    is_local = scope == Scope::Local;
    if (is_local) run->bind(name, {address, &type});
}

Variable::~Variable() {
    if (is_local) run->unbind();
    if (member) run->unshare(*static_cast<Shared*>(member));
}

const Type& array_of(const Type& item, size_t size) {
    static auto& made = *new std::map<std::pair<const Type*, size_t>, Type>;
    return made.try_emplace({&item, size}, Type{Kind::List, size, &item}).first->second;
}

Leaving leaving(int line) {
    run->calls.back().last_line = line;
    return {};
}

void returned(const void* address, const Type& type) {
    finish_step();
    if (run->is_tracing) run->keep_returned({address, &type});
    run->calls.back().has_value = true;
}

bool stays_in_table(const void* row, long long offset) {
    const char* start = static_cast<const char*>(row);
    bool is_row_of_table = start >= start_of_table && start < end_of_table;
    return !run->is_in_call && is_row_of_table && offset >= start_of_table - start && offset < end_of_table - start;
}

void out_of_range(long long index, size_t length) {
    finish_step();
    fail("index", {std::to_string(index), std::to_string(length)});
}

bool next_call() {
    if (!read_request()) return false;
    run->step_count = 0;
    run->call_count = 0;
    run->arguments.clear();
    run->result.clear();
    run->is_in_call = true;
    return true;
}

long long read_integer() { return if_well_formed(run->requests->integer()); }
double read_real() { return if_well_formed(run->requests->real()); }
void open_list() { run->requests->open_list(); }
bool take_null() { return run->requests->take_null(); }
bool has_item() { return if_well_formed(run->requests->has_item()); }

Span read_text() {
    const string& text = run->requests->text();
    return if_well_formed(Span{text.c_str(), text.size()});
}

void passed(const void* address, const Type& type) {
    Value value{address, &type};
    run->arguments.push_back({value, json_of(value)});
    // So that the pointer which the function gets is shown as the array.
    if (value.is_array() && !run->is_quiet) run->keep_array(value);
}

void answered(const void* address, const Type& type) { run->result = json_of({address, &type}); }

void finish_call() {
    if (run->result.empty()) run->result = result_among_arguments();
    if (run->printed.is_waiting()) pass_on_printed();
    if (run->keeps_printed) std::fflush(stdout);
    if (run->is_quiet) {
        string arguments;
        for (const Passed& argument : run->arguments) {
            if (!arguments.empty()) arguments += ',';
            // The function may have deleted nodes.
            arguments += argument.value.holds_nodes() ? argument.before : json_of(argument.value);
        }
        begin_reply() << "{\"returned\":{\"value\":" << run->result << ",\"arguments\":[" << arguments << "]}}}\n";
    } else {
        run->log << "= " << run->result << "\n";
    }
    run->log.flush();
    run->is_in_call = false;
}

// So that memory which a function never set does not happen to be zero, as it does not on the judge. A whole program
// is left as it is when it is run by hand.
static void* marked_as_unset(void* block, size_t size) {
    if (block && run && run->is_in_call) std::memset(block, UNSET_BYTE, std::min(size, MOST_UNSET_BYTES));
    return block;
}

}  // namespace tb_probe

// The compiler's own checks call these. On Arm, a division by zero would otherwise give 0.
extern "C" void __ubsan_handle_divrem_overflow() { tb_probe::fail("division"); }
extern "C" void __ubsan_handle_out_of_bounds() { tb_probe::fail("array-index"); }

#ifdef __GLIBC__
extern "C" void* __libc_malloc(size_t size);

// `new` calls this too.
extern "C" void* malloc(size_t size) { return tb_probe::marked_as_unset(__libc_malloc(size), size); }
#else
void* operator new(size_t size) {
    if (void* block = std::malloc(size ? size : 1)) return tb_probe::marked_as_unset(block, size);
    throw std::bad_alloc();
}
#endif
