//! A choice that is not undone, is undone wrongly, or is undone without having been made.

use crate::check::code::{Code, Variable, is_collection, type_of, typed};
use crate::check::edits::edit::{Splice, spliced};
use crate::check::edits::placing::{after, before, deleted, instead};
use crate::check::edits::reversals::{Reversal, reversals, reverse_call};
use crate::check::edits::rule::{Edits, Rule};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

pub const RULES: &[Rule] = &[
    UNDO_THE_CHOICE,
    UNDO_INSIDE_THE_LOOP,
    UNDO_THE_RIGHT_VARIABLE,
    UNDO_BY_POSITION,
    UNDO_THE_OTHER_WAY,
    MEND_THE_UNDO,
    UNDO_ON_THE_WAY_OUT,
    UNDO_EVERYTHING,
    UNDO_THE_ARGUMENT,
    HAND_ON_THE_SUM,
    MAKE_THE_CHOICE,
    MAKE_THE_FIRST_CHOICE_TOO,
    ADD_TO_THE_SET,
    MARK_AND_UNMARK,
];

/// A change is made before the search goes deeper, and nothing after that touches the same variable.
const UNDO_THE_CHOICE: Rule = Rule {
    name: "undo-the-choice",
    tier: Tier::Law,
    mistake: "missing-undo",
    example: "for x in nums:\n    path.append(x)\n    «search(start, x) → search(start, x)\n    path.pop()»",
    propose: undo_the_choice,
};

fn undo_the_choice(code: &Code, node: Node, edits: &mut Edits) {
    let searches = searches_after(code, node);
    let Some(&first) = searches.first() else { return };
    let Some(&last) = searches.last() else { return };
    // A row of tests tries the ways on from one choice. A row of plain calls takes an item, and then does without it.
    let search = if first.is(Construct::If) { last } else { first };
    for Reversal { variable, ways } in reversals(code, node) {
        let is_misplaced = undo_after_the_loop(node, &ways).is_some();
        let is_misnamed = undo_of_another_variable(code, first, variable, &ways).is_some();
        let is_forgotten = !is_touched_later(code, first, variable) && !is_misplaced && !is_misnamed;
        let is_law = is_forgotten && needs_undoing(code, node, variable, &searches);
        for (rank, undo) in ways.iter().enumerate() {
            let edit = edits.add([undone_after(code, search, undo)], place_of_undo(search));
            edit.about(variable).needing(undo).because_of(node).less_likely_if(!is_law || rank > 1);
        }
    }
}

/// The later statements of its block in which the search goes deeper.
fn searches_after<'a>(code: &Code<'a>, change: Node<'a>) -> Vec<Node<'a>> {
    if !change.is_statement() {
        return Vec::new();
    }
    change.later().into_iter().filter(|&later| code.recurses_in(later)).collect()
}

/// Whether another choice will meet the variable as this one leaves it, and that is not what the variable is for.
fn needs_undoing(code: &Code, change: Node, variable: &Variable, searches: &[Node]) -> bool {
    let Some(function) = change.function() else { return false };
    let looping = change.loop_around();
    let is_new_each_turn = looping.is_some_and(|looping| variable.is_local_to(looping));
    let is_counter = looping.and_then(Node::test).is_some_and(|test| test.text().starts_with(&variable.name));
    let is_memory_of_loop = variable.is_local_to(function) && is_collection(variable.ty);
    let item = change.action().and_then(|action| action.arguments().pop());
    let adds_a_list = item.is_some_and(|item| type_of(code, item).is_list() || variable.ty.depth > 1);
    let saves_an_answer = adds_a_list && variable.ty != Type::SET;
    let is_copied = !is_collection(variable.ty) || (code.idioms.semantics.copies_lists && !variable.is_reference());
    let has_later_branch = change.statements_around().flat_map(Node::later).any(|later| code.recurses_in(later));
    let is_last_search = looping.is_none() && searches.len() == 1 && !(has_later_branch && runs_on(change));
    let ends_with_call = variable.owner() == Some(function) && is_copied && is_last_search;
    // Each call is an answer, and counts itself before it tries its choices.
    let is_a_step = change.action().is_some_and(|it| it.is(Construct::Increment) || it.text().ends_with("+= 1"));
    let counts_the_calls = is_a_step && looping.is_none() && searches[0].is_loop();
    let is_made_here = variable.is_local_to(function) && change.holds(variable.declaration);
    let is_harmless = counts_the_calls
        || is_made_here
        || is_new_each_turn
        || ends_with_call
        || is_overwritten_by_the_next(code, change);
    !(is_harmless || is_counter || is_memory_of_loop || saves_an_answer || is_an_undo(code, change))
}

/// Whether the code after its block runs too.
fn runs_on(statement: Node) -> bool {
    !statement.later().iter().any(|later| later.is_jump())
}

/// In a search that takes an item and then does without it, the undo stands before the second call.
fn is_an_undo(code: &Code, statement: Node) -> bool {
    let earlier = statement.earlier();
    let removes = statement.action().is_some_and(|call| call.calls_one_of(code.idioms.library.removers));
    let reverses = |&change: &Node| reversals(code, change).iter().any(|it| is_one_of(statement, &it.ways));
    earlier.iter().any(|&line| code.recurses_in(line)) && (removes || earlier.iter().any(reverses))
}

fn is_one_of(statement: Node, ways: &[String]) -> bool {
    ways.iter().any(|way| is_same_code(way, statement.text()))
}

fn is_same_code(one: &str, other: &str) -> bool {
    one.replace(' ', "") == other.replace(' ', "")
}

/// As `path[depth] = choice` is. A flag, or a slot that each choice has to itself, is not.
fn is_overwritten_by_the_next(code: &Code, change: Node) -> bool {
    let Some((slot, "=", choice)) = change.action().and_then(Node::assignment) else { return false };
    if slot.cell().is_some() || slot.within().any(|it| it.is(Construct::Increment)) {
        return false;
    }
    let is_flag = choice.is(Construct::Bool) || choice.is(Construct::Number);
    let is_slot_of_a_level = slot
        .indexed()
        .and_then(|(_, index)| index.descendants().find_map(|it| code.variable(it)))
        .is_some_and(|it| it.is_parameter() || it.owner().is_none());
    match change.loop_around().and_then(|looping| code.counter_of(looping)) {
        Some((counter, _)) if slot.mentions(&counter.name) => false,
        Some((counter, _)) if choice.mentions(&counter.name) => true,
        _ => is_slot_of_a_level && !is_flag,
    }
}

fn is_touched_later(code: &Code, search: Node, variable: &Variable) -> bool {
    let later = std::iter::once(search).chain(search.later()).flat_map(Node::within);
    let mut plain = later.filter(|&it| (it.is(Construct::Simple) || it.is(Construct::Statement)) && it != search);
    plain.any(|statement| !code.recurses_in(statement) && statement.mentions(&variable.name))
}

/// Where an undo is missed: among the others, at the call that it should follow, or at the end of a longer search.
fn place_of_undo(search: Node) -> Node {
    let is_long = search.last_line() > search.line();
    match search.later().first() {
        Some(&next) if is_long || next.is(Construct::Simple) => next,
        _ if is_long => search.within().filter(|it| it.is_statement()).last().unwrap_or(search),
        _ => search,
    }
}

/// Where the search's result is returned at once, it is kept while the choice is undone.
fn undone_after(code: &Code, search: Node, undo: &str) -> Splice {
    let Some(result) = search.returned() else { return after(search, undo) };
    let keep = code.write.statement(code.idioms.spell.declare("outcome", result.text()));
    instead(search, &format!("{keep}\n{undo}\n{}", code.write.returning("outcome")))
}

/// The undo stands after the loop, so it runs once and not for each choice.
const UNDO_INSIDE_THE_LOOP: Rule = Rule {
    name: "undo-inside-the-loop",
    tier: Tier::Law,
    mistake: "misplaced-statement",
    example: "for x in nums:\n    path.append(x)\n    search(1, x)\n«path.pop() →     path.pop()»",
    propose: undo_inside_the_loop,
};

fn undo_inside_the_loop(code: &Code, node: Node, edits: &mut Edits) {
    let Some(search) = searches_after(code, node).pop() else { return };
    let Some(block) = node.statements_around().next() else { return };
    for Reversal { variable, ways } in reversals(code, node) {
        if let Some(stray) = undo_after_the_loop(node, &ways)
            && !is_touched_later(code, search, variable)
        {
            let splices = [undone_after(code, search, stray.text()), deleted(stray)];
            edits.add(splices, stray).about(variable).needing("inside").because_of(block);
        }
    }
}

fn undo_after_the_loop<'a>(change: Node<'a>, ways: &[String]) -> Option<Node<'a>> {
    change.loop_around()?.later().into_iter().find(|&line| is_one_of(line, ways))
}

/// The undo is there, but names another variable.
const UNDO_THE_RIGHT_VARIABLE: Rule = Rule {
    name: "undo-the-right-variable",
    tier: Tier::Law,
    mistake: "wrong-undo",
    example: "used[start] = True\nsearch(1, 1)\n«path → used»[start] = False",
    propose: undo_the_right_variable,
};

fn undo_the_right_variable(code: &Code, node: Node, edits: &mut Edits) {
    let Some(&search) = searches_after(code, node).first() else { return };
    for Reversal { variable, ways } in reversals(code, node) {
        if let Some((stray, undo)) = undo_of_another_variable(code, search, variable, &ways)
            && !is_touched_later(code, search, variable)
        {
            edits.add([instead(stray, &undo)], stray).about(variable).needing(&undo).because_of(node);
        }
    }
}

/// A statement after the search that undoes nothing, but would be one of these ways if it named this variable. It comes
/// with its text as it should be.
fn undo_of_another_variable<'a>(
    code: &Code<'a>,
    search: Node<'a>,
    variable: &Variable,
    ways: &[String],
) -> Option<(Node<'a>, String)> {
    let changes = search.earlier().into_iter().flat_map(Node::within).filter(|it| it.is_statement());
    let proper_undos: Vec<String> = changes.flat_map(|change| reversals(code, change)).flat_map(|it| it.ways).collect();
    for statement in search.later().into_iter().filter(|&it| !is_one_of(it, &proper_undos)) {
        let Some(other) = reversals(code, statement).pop() else { continue };
        let renamed = statement.text().replacen(&other.variable.name, &variable.name, 1);
        if ways.iter().any(|way| is_same_code(way, &renamed)) {
            return Some((statement, renamed));
        }
    }
    None
}

/// An item is added at the end of a list, and removed by its value, which may stand earlier too.
const UNDO_BY_POSITION: Rule = Rule {
    name: "undo-by-position",
    tier: Tier::Law,
    mistake: "removes-by-value",
    example: "path.append(total)\nsearch(1, 1)\n«path.remove(total) → path.pop()»",
    propose: undo_by_position,
};

fn undo_by_position(code: &Code, node: Node, edits: &mut Edits) {
    let library = &code.idioms.library;
    let Some(adding) = node.action().filter(|call| call.calls_one_of(library.adders)) else { return };
    let Some(search) = searches_after(code, node).pop() else { return };
    let Some(Reversal { variable, ways }) = reversals(code, node).pop() else { return };
    let item_of = |call: Node| call.arguments().pop().map(|item| item.to_string());
    for statement in search.later() {
        let Some(removing) = statement.action().filter(|call| call.calls_one_of(library.removers)) else { continue };
        if variable.ty.is_list() && removing.mentions(&variable.name) && item_of(removing) == item_of(adding) {
            edits.add([instead(statement, &ways[0])], statement).about(removing).needing(&ways[0]);
        }
    }
}

/// Where the undo belongs, the choice is made once more, or the path loses its first item.
const UNDO_THE_OTHER_WAY: Rule = Rule {
    name: "undo-the-other-way",
    tier: Tier::Law,
    mistake: "wrong-undo",
    example: "used[start] = True\nsearch(1, 1)\nused[start] = «True → False»",
    propose: undo_the_other_way,
};

fn undo_the_other_way(code: &Code, node: Node, edits: &mut Edits) {
    let Some(search) = searches_after(code, node).pop() else { return };
    let Some(Reversal { variable, ways }) = reversals(code, node).pop() else { return };
    let Some(undo) = search.later().into_iter().find(|line| line.mentions(&variable.name)) else { return };
    let Some(action) = undo.action() else { return };
    let appends =
        node.action().is_some_and(|it| it.calls_one_of(code.idioms.library.adders) && it.arguments().len() == 1);
    let takes_the_first = appends && matches!(action.arguments()[..], [index] if index.text() == "0");
    if (takes_the_first || undo.text() == node.text()) && !is_one_of(undo, &ways) {
        for way in &ways {
            edits.add([instead(undo, way)], undo).about(variable).needing(way).because_of(node);
        }
    }
}

/// The statement that should undo a choice does something else to that variable.
const MEND_THE_UNDO: Rule = Rule {
    name: "mend-the-undo",
    tier: Tier::Classic,
    mistake: "wrong-undo",
    example: "path.append(total)\nsearch(1, 1)\n«path.clear() → path.pop()»",
    propose: mend_the_undo,
};

fn mend_the_undo(code: &Code, node: Node, edits: &mut Edits) {
    let Some(&search) = searches_after(code, node).first() else { return };
    for Reversal { variable, ways } in reversals(code, node) {
        let later = std::iter::once(search).chain(search.later()).flat_map(Node::within);
        for statement in later.filter(|&it| it.is(Construct::Simple) && !code.recurses_in(it)) {
            for undo in &ways {
                let edit = edits.add([instead(statement, undo)], statement).about(variable).needing(undo);
                edit.because_of(node).less_likely_if(!statement.mentions(&variable.name));
            }
        }
    }
}

/// The undo is missing further down, or on the way out by a `return`, `break` or `continue`.
const UNDO_ON_THE_WAY_OUT: Rule = Rule {
    name: "undo-on-the-way-out",
    tier: Tier::Common,
    mistake: "missing-undo",
    example: "for x in nums:
    path.append(x)
    if x > target:
        «continue → path.pop()
        continue»
    search(1, x)
    path.pop()",
    propose: undo_on_the_way_out,
};

fn undo_on_the_way_out(code: &Code, node: Node, edits: &mut Edits) {
    if searches_after(code, node).is_empty() {
        return;
    }
    for Reversal { variable, ways } in reversals(code, node) {
        for statement in node.later().into_iter().flat_map(Node::within).filter(|it| it.is_statement()) {
            for undo in &ways {
                let splice = match statement.is_jump() {
                    true => before(statement, undo),
                    false if statement.parent() == node.parent() => after(statement, undo),
                    false => continue,
                };
                edits.add([splice], statement).about(variable).needing(undo).because_of(node);
            }
        }
    }
}

/// None of several changes is undone.
const UNDO_EVERYTHING: Rule = Rule {
    name: "undo-everything",
    tier: Tier::Classic,
    mistake: "missing-undo",
    example: "path.append(total)\nseen.add(total)\n«search(1, 1) → search(1, 1)\nseen.remove(total)\npath.pop()»",
    propose: undo_everything,
};

fn undo_everything(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is_statement() || !code.recurses_in(node) {
        return;
    }
    let mut all = Vec::new();
    for change in node.earlier().into_iter().rev() {
        let forgotten = reversals(code, change).into_iter().filter(|it| !is_touched_later(code, node, it.variable));
        all.extend(forgotten.map(|reversal| (change, reversal)));
    }
    if let [_, .., (first_change, first)] = &all[..] {
        let undos: Vec<&str> = all.iter().map(|(_, reversal)| reversal.ways[0].as_str()).collect();
        let edit = edits.add([undone_after(code, node, &undos.join("\n"))], place_of_undo(node));
        edit.about(first.variable).needing(undos.join(" ")).because_of(*first_change);
    }
}

/// The choice is made within the call's arguments, and never undone.
const UNDO_THE_ARGUMENT: Rule = Rule {
    name: "undo-the-argument",
    tier: Tier::Classic,
    mistake: "missing-undo",
    example: "class S { void solve(StringBuilder text) { «solve(text.append('(')); → solve(text.append('(')); text.setLength(text.length() - 1);» } }",
    propose: undo_the_argument,
};

fn undo_the_argument(code: &Code, node: Node, edits: &mut Edits) {
    let Some(call) = node.action().filter(|&call| code.recurses_in(call)) else { return };
    for change in call.arguments() {
        let Some(list) = change.receiver() else { continue };
        let Some(variable) = code.subject(change) else { continue };
        for undo in reverse_call(code, change, list) {
            let undo = code.write.statement(undo);
            edits.add([after(node, &undo)], node).about(variable).needing(undo).because_of(change);
        }
    }
}

/// `total += x` before a call need not be undone if the call gets `total + x` instead.
const HAND_ON_THE_SUM: Rule = Rule {
    name: "hand-on-the-sum",
    tier: Tier::Common,
    mistake: "missing-undo",
    example: "for x in nums:\n    «total += x\n    search(start, total) → search(start, total + x)»",
    propose: hand_on_the_sum,
};

fn hand_on_the_sum(code: &Code, node: Node, edits: &mut Edits) {
    let Some((name, sign, value)) = node.action().and_then(Node::assignment) else { return };
    let Some(&search) = searches_after(code, node).first() else { return };
    let sum = match sign.trim_end_matches('=') {
        "" => value.to_string(),
        operator => format!("{name} {operator} {value}"),
    };
    let arguments = search.within().flat_map(Node::arguments).filter(|it| it.text() == name.text());
    let mut splices: Vec<Splice> = arguments.map(|argument| Splice::of(argument, &sum)).collect();
    if !splices.is_empty() && !code.declares(node) {
        splices.push(deleted(node));
        edits.add(splices, node).about(name).needing(sum).because_of(node);
    }
}

/// A choice is undone after the call, but was never made before it.
const MAKE_THE_CHOICE: Rule = Rule {
    name: "make-the-choice",
    tier: Tier::Classic,
    mistake: "choice-not-made",
    example: "«search(1, 1) → used[start] = True\nsearch(1, 1)»\nused[start] = False",
    propose: make_the_choice,
};

fn make_the_choice(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is_statement() || !searches_after(code, node).is_empty() {
        return;
    }
    let Some(search) = node.earlier().into_iter().rfind(|&earlier| code.recurses_in(earlier)) else { return };
    for Reversal { variable, ways } in reversals(code, node) {
        for choice in ways {
            edits.add([before(search, &choice)], search).about(variable).needing(choice);
        }
    }
}

/// Of two branches only the second makes its choice, so the first gets whatever was left there.
const MAKE_THE_FIRST_CHOICE_TOO: Rule = Rule {
    name: "make-the-first-choice-too",
    tier: Tier::Common,
    mistake: "choice-not-made",
    example: "«search(1, 1) → path[0] = min(nums)\nsearch(1, 1)»\npath[0] = max(nums)\nsearch(1, 1)",
    propose: make_the_first_choice_too,
};

fn make_the_first_choice_too(code: &Code, node: Node, edits: &mut Edits) {
    let Some((slot, "=", choice)) = node.action().and_then(Node::assignment) else { return };
    let Some(first) = node.earlier().into_iter().rfind(|&earlier| code.recurses_in(earlier)) else { return };
    if searches_after(code, node).is_empty() {
        return;
    }
    let mut opposites = Vec::new();
    if let Some(name) = choice.part(Part::Name) {
        let groups = code.idioms.library.confused_functions.iter().filter(|group| group.contains(&name.text()));
        opposites.extend(groups.flat_map(|group| group.iter()).map(|other| Splice::of(name, other)));
    }
    if choice.is(Construct::Bool) {
        opposites.push(Splice::of(choice, code.write.truth(choice.text() == code.write.truth(false))));
    }
    if matches!(choice.text(), "0" | "1") {
        opposites.push(Splice::of(choice, u8::from(choice.text() == "0")));
    }
    for opposite in opposites {
        let other_choice = spliced(&[opposite], node.file_text(), node.range());
        edits.add([before(first, &other_choice)], first).about(slot).needing(other_choice);
    }
}

/// A set is asked whether it holds a value that nothing puts into it.
const ADD_TO_THE_SET: Rule = Rule {
    name: "add-to-the-set",
    tier: Tier::Common,
    mistake: "choice-not-made",
    example: "if total in seen: return\n«search(1, 1) → seen.add(total)\nsearch(1, 1)»",
    propose: add_to_the_set,
};

fn add_to_the_set(code: &Code, node: Node, edits: &mut Edits) {
    let Some(test) = node.test() else { return };
    for question in test.within() {
        let (set, item) = match (question.operation(), question.receiver(), question.arguments().pop()) {
            (Some((item, _, set)), ..) | (None, Some(set), Some(item)) if type_of(code, set) == Type::SET => {
                (set, item)
            }
            _ => continue,
        };
        let set = typed(code, set);
        let add = code.write.statement(code.idioms.spell.add(&set, item.text()));
        let remove = code.write.statement(&code.idioms.spell.take_back(&set, "add", item.text())[0]);
        for search in node.later().into_iter().chain(node.body()).filter(|&it| code.recurses_in(it)) {
            edits.add([before(search, &add)], node).about(&set.name).needing(&add);
            let both = [before(search, &add), undone_after(code, search, &remove)];
            edits.add(both, search).about(&set.name).needing(&add);
        }
    }
}

/// A choice is never marked as taken, nor unmarked.
const MARK_AND_UNMARK: Rule = Rule {
    name: "mark-and-unmark",
    tier: Tier::Common,
    mistake: "choice-not-made",
    example: "if used[start]: return\n«search(1, 1) → used[start] = True\nsearch(1, 1)\nused[start] = False»",
    propose: mark_and_unmark,
};

fn mark_and_unmark(code: &Code, node: Node, edits: &mut Edits) {
    if !node.is_statement() || !code.recurses_in(node) || node.earlier().iter().any(|&it| code.recurses_in(it)) {
        return;
    }
    let last = searches_after(code, node).pop().unwrap_or(node);
    let write = &code.write;
    let Some(function) = node.function() else { return };
    for mark in function.within().filter(|it| it.is(Construct::Index) && it.start() < node.start()) {
        let (set, clear) = match type_of(code, mark) {
            Type::BOOL => (format!("{mark} = {}", write.truth(true)), format!("{mark} = {}", write.truth(false))),
            Type::CHAR if mark.cell().is_some() => {
                let keep = write.statement(code.idioms.spell.declare("kept", mark.text()));
                (format!("{keep}\n{mark} = {}", write.character('#')), format!("{mark} = kept"))
            }
            _ => continue,
        };
        let splices = [before(node, &write.statement(&set)), undone_after(code, last, &write.statement(clear))];
        edits.add(splices, node).about(mark).needing(set.lines().last().unwrap_or_default()).affecting(node.parent());
    }
}
