//! A result that is not looked at, is returned too soon, or is not returned at all.

use crate::check::code::{Code, is_changed_in, is_collection, is_sequence, result_type, type_of};
use crate::check::edits::placing::{after, before, instead};
use crate::check::edits::rule::{Edits, Rule};
use crate::check::edits::usage::{function_nodes, is_never_read};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node};
use crate::values::Type;

pub const RULES: &[Rule] = &[
    STOP_AT_SUCCESS,
    TRY_THE_NEXT_CHOICE,
    USE_THE_RESULT,
    KEEP_WHAT_WAS_FOUND,
    KEEP_THE_BEST,
    ADD_UP_THE_COUNTS,
    KEEP_THE_NEW_VALUE,
    RETURN_THE_RESULT,
    YIELD_THE_EMPTY_ANSWER,
];

/// The search says whether it succeeded, and its caller goes on as if it had not.
const STOP_AT_SUCCESS: Rule = Rule {
    name: "stop-at-success",
    tier: Tier::Law,
    mistake: "result-ignored",
    example: "if total == target: return True\n«search(1, 1) → if search(1, 1):\n    return True»",
    propose: stop_at_success,
};

fn stop_at_success(code: &Code, node: Node, edits: &mut Edits) {
    let Some(call) = node.action() else { return };
    let Some(called) = code.called(call) else { return };
    let Some(caller) = node.function() else { return };
    if result_type(called) == Type::BOOL {
        let tested = code.write.if_then(call.text(), &code.write.returning(code.write.truth(true)));
        let is_doubtful = result_type(caller) != Type::BOOL;
        edits.add([instead(node, &tested)], node).about(call).needing(tested).less_likely_if(is_doubtful);
    }
}

/// Whatever the first choice gives is returned, so no other choice gets its turn.
const TRY_THE_NEXT_CHOICE: Rule = Rule {
    name: "try-the-next-choice",
    tier: Tier::Law,
    mistake: "returns-first-choice",
    example: "for x in nums:\n    «return search(1, x) → if search(1, x):\n        return True»\nreturn False",
    propose: try_the_next_choice,
};

fn try_the_next_choice(code: &Code, node: Node, edits: &mut Edits) {
    let Some(result) = node.returned().filter(|result| !result.is(Construct::Bool)) else { return };
    let is_last = node.function().and_then(|function| function.body().pop()) == Some(node);
    let is_in_loop = node.loop_around().is_some();
    if is_last || !(is_in_loop || code.calls_own(node)) {
        return;
    }
    let is_law = is_in_loop && code.recurses_in(node);
    let is_test = matches!(type_of(code, result), Type::BOOL | Type::ANY);
    let tested = code.write.if_then(result.text(), &code.write.returning(code.write.truth(true)));
    let plain = code.write.statement(result.text());
    if is_test {
        edits.add([instead(node, &tested)], node).about(result).needing(tested).less_likely_if(!is_law);
    }
    if code.called(result).is_some() {
        edits.add([instead(node, &plain)], node).about(result).needing(plain).less_likely_if(!is_law || is_test);
    }
}

/// What a call returns is dropped, where it should be returned, added up or kept.
const USE_THE_RESULT: Rule = Rule {
    name: "use-the-result",
    tier: Tier::Classic,
    mistake: "result-ignored",
    example: "if total == target: return 1\n«search(1, 1) → return search(1, 1)»",
    propose: use_the_result,
};

fn use_the_result(code: &Code, node: Node, edits: &mut Edits) {
    let Some(call) = node.action() else { return };
    if code.called(call).is_none_or(|called| result_type(called) == Type::NOTHING) {
        return;
    }
    let mut uses = vec![format!("return {call}")];
    let totals = code.visible_of(Type::INT, node).into_iter().filter(|it| !it.is_parameter());
    uses.extend(totals.map(|total| format!("{total} += {call}")));
    // A number that is handed down comes back only as the result.
    let handed = call.arguments().into_iter().filter_map(|it| code.variable(it)).filter(|it| it.ty == Type::INT);
    uses.extend(handed.map(|number| format!("{number} = {call}")));
    for used in uses {
        let used = code.write.statement(used);
        edits.add([instead(node, &used)], node).about(call).needing(used);
    }
}

/// Each turn of a loop forgets what the turns before it found.
const KEEP_WHAT_WAS_FOUND: Rule = Rule {
    name: "keep-what-was-found",
    tier: Tier::Classic,
    mistake: "result-overwritten",
    example: "ok = False\nfor x in nums:\n    ok = «search(1, x) → ok or search(1, x)»",
    propose: keep_what_was_found,
};

fn keep_what_was_found(code: &Code, node: Node, edits: &mut Edits) {
    let Some((flag, "=", test)) = node.assignment() else { return };
    if test.is(Construct::Bool) || code.declares(node) {
        return;
    }
    if code.recurses_in(test) || type_of(code, flag) == Type::BOOL {
        edits.replace(test, code.write.or(flag.text(), test.text())).about(flag);
        edits.replace(test, code.write.and(flag.text(), test.text())).about(flag);
    }
}

/// The last result takes the place of the best so far.
const KEEP_THE_BEST: Rule = Rule {
    name: "keep-the-best",
    tier: Tier::Classic,
    mistake: "best-overwritten",
    example: "best = 0\nfor x in nums:\n    best = «total + x → max(best, total + x)»",
    propose: keep_the_best,
};

fn keep_the_best(code: &Code, node: Node, edits: &mut Edits) {
    let Some((best, "=", result)) = node.assignment() else { return };
    let is_number = |it: Node| matches!(type_of(code, it), Type::INT | Type::LONG | Type::FLOAT | Type::ANY);
    let is_repeated = node.loop_around().is_some() || node.function().is_some_and(|it| code.recurses_in(it));
    let is_new_result = !result.is(Construct::Number) && !result.text().contains(best.text());
    if is_number(best) && is_number(result) && is_repeated && is_new_result && !code.declares(node) {
        let spell = code.idioms.spell;
        for kept in [spell.larger(best.text(), result.text()), spell.smaller(best.text(), result.text())] {
            // Most assignments to a cell make a choice, or undo one.
            edits.replace(result, kept).about(best).less_likely_if(best.is(Construct::Index));
        }
    }
}

/// Each turn of a loop puts its own count in the place of the total, which nothing reads in between.
const ADD_UP_THE_COUNTS: Rule = Rule {
    name: "add-up-the-counts",
    tier: Tier::Law,
    mistake: "result-overwritten",
    example: "ways = 0\nfor x in nums:\n    ways = «search(1, x) → ways + search(1, x)»\nreturn ways",
    propose: add_up_the_counts,
};

fn add_up_the_counts(code: &Code, node: Node, edits: &mut Edits) {
    let Some((name, "=", count)) = node.assignment() else { return };
    let Some(total) = code.variable(name) else { return };
    let Some(looping) = node.loop_around() else { return };
    let starts_at_zero = total.value.is_some_and(|first| first.text() == "0") && !total.is_local_to(looping);
    let mentions = looping.within().filter(|it| it.is(Construct::Name) && it.text() == total.name).count();
    if starts_at_zero && mentions == 1 && count.is(Construct::Call) && code.recurses_in(count) {
        edits.replace(count, format!("{name} + {count}")).about(name);
    }
}

/// A function makes a new list or text, and leaves the old one as it was.
const KEEP_THE_NEW_VALUE: Rule = Rule {
    name: "keep-the-new-value",
    tier: Tier::Law,
    mistake: "new-value-dropped",
    example: "«sorted(nums) → nums = sorted(nums)»",
    propose: keep_the_new_value,
};

fn keep_the_new_value(code: &Code, node: Node, edits: &mut Edits) {
    let Some(call) = node.action().filter(|&call| call.is(Construct::Call) && is_sequence(type_of(code, call))) else {
        return;
    };
    if let Some(changed) = call.receiver().or(call.arguments().first().copied()) {
        let library = &code.idioms.library;
        let sorts_in_place = call.calls_one_of(library.sorters) && call.receiver().is_some();
        let changes_nothing =
            !sorts_in_place && (call.calls_one_of(library.copiers) || call.calls_one_of(library.substrings));
        edits.replace(call, format!("{changed} = {call}")).less_likely_if(!changes_nothing);
    }
}

/// A function gathers its result, and then returns nothing or what the search did.
const RETURN_THE_RESULT: Rule = Rule {
    name: "return-the-result",
    tier: Tier::Law,
    mistake: "result-not-returned",
    example: "def solve():\n    found = []\n    «found.append(1) → found.append(1)\n    return found»",
    propose: return_the_result,
};

fn return_the_result(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is(Construct::Function) || code.idioms.semantics.checks_types {
        return;
    }
    let Some(last) = node.body().pop() else { return };
    let search = last.returned().filter(|&result| code.called(result).is_some());
    for variable in code.visible(last).into_iter().filter(|it| !it.is_parameter()) {
        let result = code.write.returning(&variable.name);
        let splice = match search {
            Some(search) => instead(last, &format!("{}\n{result}", code.write.statement(search.text()))),
            None if last.is_jump() => return,
            None => after(last, &result),
        };
        let is_doubtful = node != code.entry || !is_collection(variable.ty);
        let returns_nothing = result_type(search.and_then(|call| code.called(call)).unwrap_or(node)) == Type::NOTHING;
        let is_gathered = is_changed_in(code, variable, node) && is_never_read(code, variable);
        let is_law = returns_nothing && is_gathered && !is_doubtful;
        edits.add([splice], last).at_end_of(last).about(variable).less_likely_if(!is_law).less_likely_if(is_doubtful);
    }
}

/// A generator's base case ends without the one answer that all the others are built on.
const YIELD_THE_EMPTY_ANSWER: Rule = Rule {
    name: "yield-the-empty-answer",
    tier: Tier::Classic,
    mistake: "missing-statement",
    example: "if start:\n    «return → yield []\n    return»\nyield path",
    propose: yield_the_empty_answer,
};

fn yield_the_empty_answer(code: &Code, node: Node, edits: &mut Edits) {
    let yields = |statement: Node| statement.is(Construct::Simple) && statement.text().starts_with("yield");
    if !node.is(Construct::Return) || !function_nodes(node).any(yields) {
        return;
    }
    for empty in [code.idioms.words.empty_list, "\"\"", "()"] {
        let answer = code.write.statement(format!("yield {empty}"));
        edits.add([before(node, &answer)], node).needing(answer);
    }
}
