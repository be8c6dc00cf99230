// What the probes do. It is compiled once, optimized, and linked with each user's program.
//
// The environment says how to run. TB_MODE is `trace`, to write the log, or `quiet`, to count steps and answer calls.
// TB_SCRATCH is a private folder. Each TB_SAY_... is a sentence for a crash, in the user's language.
#include <sys/time.h>

#include <exception>
#include <new>

#include "harness.hpp"
#include "requests.hpp"
#include "tracer.hpp"

int tb_edit = 0;

namespace tb_probe {
namespace {

constexpr size_t MOST_DEPTH = 1000, MOST_PRINTED = 16 << 20;

string setting(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

struct Run : Tracer {
    Printed printed{setting("TB_SCRATCH")};
    bool is_quiet = setting("TB_MODE") == "quiet";
    // The entry is running, and its steps are written.
    bool is_tracing = false;
    // No step has been taken since a function ran off its end.
    bool fell_off = false;
    bool is_ending = false;
    long long steps_left = INT64_MAX;
    size_t call_count = 0, printed_count = 0;
    // Only a function has these.
    Requests* requests = nullptr;
    bool is_in_call = false;
    std::vector<std::pair<Value, string>> lists_passed;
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

[[noreturn]] void exceed(const char* limit) {
    if (run->is_quiet) run->log << "{\"limit\":\"" << limit << "\"}\n";
    else run->log << "\nX limit " << limit << "\n";
    leave();
}

void pass_on_printed() {
    string text = run->printed.fetch(MOST_PRINTED);
    if ((run->printed_count += text.size()) > MOST_PRINTED) exceed("printed");
    write_printed(text);
}

// Writes what the step that is ending did.
void catch_up() {
    if (run->printed.is_waiting()) pass_on_printed();
    if (run->is_tracing) run->look();
}

[[noreturn]] void crash(const string& message) {
    pass_on_printed();
    string quoted;
    quote(message.data(), std::min(message.size(), MOST_ITEMS), quoted);
    size_t line = run->calls.empty() ? 0 : run->calls.back().line;
    if (run->is_quiet) run->log << "{\"crash\":" << quoted << ",\"line\":" << line << "}\n";
    else run->log << "\nX crash " << line << " " << quoted << "\n";
    leave();
}

// A failed assertion, or an allocator that finds its memory overwritten, prints one line and aborts.
[[noreturn]] void crash_with_last_words() {
    string text = run->printed.fetch(MOST_PRINTED);
    size_t start = text.size() < 2 ? 0 : text.rfind('\n', text.size() - 2) + 1, assertion = text.find("ssertion ", start);
    write_printed(assertion == string::npos ? text : text.substr(0, start));
    if (assertion == string::npos) crash(setting("TB_SAY_ABORTED"));
    if (text.find("empty()", assertion) != string::npos && text.find("std::", start) != string::npos) crash(setting("TB_SAY_EMPTY"));
    crash(text.substr(assertion - 1, text.size() - assertion));
}

void on_signal(int number) {
    if (number == SIGSEGV) run->recover();
    if (std::exchange(run->is_ending, true)) leave();
    switch (number) {
        case SIGTERM: exceed("time");
        case SIGABRT: crash_with_last_words();
        case SIGFPE: crash(setting("TB_SAY_DIVISION"));
#ifndef _WIN32
        case SIGPROF: exceed("time");
        case SIGTRAP:
#endif
        // The compiler traps on an array's index, and some trap where a function ends without its value.
        case SIGILL: crash(setting(run->fell_off ? "TB_SAY_NO_RETURN" : "TB_SAY_ARRAY"));
        default: crash(setting("TB_SAY_MEMORY"));
    }
}

void catch_signals() {
#ifdef _WIN32
    for (int number : {SIGSEGV, SIGILL, SIGFPE, SIGABRT}) std::signal(number, on_signal);
#else
    // The handler needs a stack of its own for when the program's has overflowed.
    static char spare[1 << 17];
    stack_t stack{};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (int number : {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT, SIGTERM, SIGPROF}) sigaction(number, &action, nullptr);
#endif
}

// Of the processor, so that a busy machine fails nobody. On Windows the app keeps the time.
void allow_time([[maybe_unused]] long long milliseconds) {
#ifndef _WIN32
    itimerval timer{};
    timer.it_value.tv_sec = milliseconds / 1000;
    timer.it_value.tv_usec = milliseconds % 1000 * 1000;
    setitimer(ITIMER_PROF, &timer, nullptr);
#endif
}

void on_uncaught() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::bad_alloc&) {
        exceed("memory");
    } catch (const std::exception& error) {
        catch_up();
        crash(setting("TB_SAY_EXCEPTION") + " " + error.what());
    } catch (...) {
        crash(setting("TB_SAY_EXCEPTION") + " ?");
    }
    crash(setting("TB_SAY_ABORTED"));
}

void on_leaving() {
    if (run->is_in_call) crash(setting("TB_SAY_EXITED"));
    pass_on_printed();
    if (!run->is_quiet) run->log << "X returned\n";
    run->log.flush();
}

template <class T> T sound(T read) {
    if (!run->requests->is_sound) crash(setting("TB_SAY_ARGUMENTS"));
    return read;
}

string json_of(Value value) {
    string text;
    Writer::json(text).write(value);
    return text;
}

}  // namespace

bool start() {
    if (run) return true;
    run = new Run;
    catch_signals();
    std::set_terminate(on_uncaught);
    return std::atexit(on_leaving) == 0;
}

void begin() { run->is_tracing = !run->is_quiet && (run->is_tracing || run->calls.empty()); }

void step(int line) {
    Call& call = run->calls.back();
    call.line = line;
    call.loop_line = 0;
    call.has_value = run->fell_off = false;
    if (--run->steps_left < 0) exceed("steps");
    catch_up();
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
    if (--run->steps_left < 0) exceed("steps");
    catch_up();
    if (calls.size() == MOST_DEPTH) exceed("depth");
    if (run->is_tracing) run->write_call(line, name, is_nested);
    int outer = !is_nested || calls.empty() ? -1 : calls.back().name == name ? calls.back().outer : int(calls.size()) - 1;
    calls.push_back({name, line, last_line, run->local_count(), outer});
    run->fell_off = false;
    ++run->call_count;
}

Frame::~Frame() {
    run->fell_off = !run->calls.back().has_value;
    if (run->fell_off) catch_up();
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
    catch_up();
    if (run->is_tracing) run->keep_returned({address, &type});
    run->calls.back().has_value = true;
}

void out_of_range(long long index, size_t length) {
    string message = setting("TB_SAY_INDEX");
    for (auto [blank, number] : {std::pair{"INDEX", index}, std::pair{"LENGTH", static_cast<long long>(length)}}) {
        if (size_t at = message.find(blank); at != string::npos) message.replace(at, std::strlen(blank), std::to_string(number));
    }
    catch_up();
    crash(message);
}

bool next_call() {
    if (!run->requests) run->requests = new Requests;
    Requests& request = *run->requests;
    if (!request.next()) return false;
    request.open_list();
    tb_edit = int(request.integer());
    long long steps = request.integer(), milliseconds = request.integer();
    request.open_list();
    if (run->is_quiet) run->steps_left = steps, allow_time(milliseconds);
    run->call_count = run->printed_count = 0;
    run->lists_passed.clear();
    run->result.clear();
    return run->is_in_call = true;
}

long long read_integer() { return sound(run->requests->integer()); }
double read_real() { return sound(run->requests->real()); }
void open_list() { run->requests->open_list(); }
bool has_item() { return sound(run->requests->has_item()); }

Span read_text() {
    const string& text = run->requests->text();
    return sound(Span{text.c_str(), text.size()});
}

void passed(const void* address, const Type& type) {
    Value value{address, &type};
    if (!value.is_scalar()) run->lists_passed.emplace_back(value, json_of(value));
    // So that the pointer which the function gets is shown as the array.
    if (value.is_array() && !run->is_quiet) run->keep_array(value);
}

void answered(const void* address, const Type& type) { run->result = json_of({address, &type}); }

void finish_call() {
    allow_time(0);
    auto& lists = run->lists_passed;
    if (run->result.empty()) {
        auto changed = std::find_if(lists.begin(), lists.end(), [](auto& list) { return json_of(list.first) != list.second; });
        if (changed == lists.end()) changed = std::find_if(lists.begin(), lists.end(), [](auto& list) { return list.second[0] == '['; });
        run->result = changed == lists.end() ? "null" : json_of(changed->first);
    }
    if (run->printed.is_waiting()) pass_on_printed();
    if (run->is_quiet) run->log << "{\"result\":" << run->result << ",\"calls\":" << run->call_count << "}\n";
    else run->log << "= " << run->result << "\n";
    run->log.flush();
    run->is_in_call = false;
}

}  // namespace tb_probe
