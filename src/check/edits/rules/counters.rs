//! Numbers that count or add up: one that stands still, is shared or not shared, or outgrows its type.

use crate::check::code::{Code, Variable, changed_by, is_changed_in, result_type};
use crate::check::edits::edit::Splice;
use crate::check::edits::placing::{after, before, instead};
use crate::check::edits::rule::{Edits, Rule};
use crate::check::edits::usage::{is_input, is_never_read};
use crate::languages::idioms::Tier;
use crate::languages::tree::{Construct, Node, Part};
use crate::values::Type;

pub const RULES: &[Rule] = &[MOVE_THE_LOOP_ON, DECLARE_THE_COUNTER, RETURN_THE_COUNT, START_THE_COUNT, WIDEN_THE_SUMS];

/// Nothing in a `while` loop changes what it tests.
const MOVE_THE_LOOP_ON: Rule = Rule {
    name: "move-the-loop-on",
    tier: Tier::Law,
    mistake: "loop-stands-still",
    example: "while start < total:\n    «print(s[start], s[total]) → print(s[start], s[total])\n    start += 1\n    total -= 1»",
    propose: move_the_loop_on,
};

fn move_the_loop_on(code: &Code, node: Node, edits: &mut Edits) {
    let Some(test) = node.test() else { return };
    let Some(last) = node.body().pop() else { return };
    let tested: Vec<&Variable> = test.within().filter_map(|name| code.variable(name)).collect();
    let may_change = |it: &&Variable| is_changed_in(code, it, node);
    if !node.is(Construct::While) || last.is_jump() || code.calls_own(test) || tested.iter().any(may_change) {
        return;
    }
    let is_local = |counter: Node| code.variable(counter).is_some_and(|it| it.owner() == node.function());
    let mut steps = Vec::new();
    for (left, sign, right) in test.within().filter_map(Node::operation) {
        let (toward, back) = match sign {
            "<" | "<=" => ('+', '-'),
            ">" | ">=" => ('-', '+'),
            _ => continue,
        };
        if is_local(left) {
            steps.push((left, toward));
        }
        // Two ends that are both used in the loop move towards each other.
        if is_local(right) && node.body().iter().any(|line| line.mentions(right.text())) {
            steps.push((right, back));
        }
    }
    let statement =
        |&(counter, sign): &(Node, char)| code.write.statement(code.idioms.spell.step(counter.text(), sign));
    let statements: Vec<String> = steps.iter().map(statement).collect();
    for count in (1..=statements.len()).rev() {
        let edit = edits.add([after(last, &statements[..count].join("\n"))], last).at_end_of(last);
        edit.about(steps[0].0).needing(statements[..count].join(code.idioms.words.between_statements));
    }
}

/// A loop counts with a variable from outside its function, so the calls that it makes move it on too.
const DECLARE_THE_COUNTER: Rule = Rule {
    name: "declare-the-counter",
    tier: Tier::Law,
    mistake: "shared-state",
    example: "for («target = 0 → int target = 0»; target < 3; target++) search(1, 1);",
    propose: declare_the_counter,
};

fn declare_the_counter(code: &Code, node: Node, edits: &mut Edits) {
    let Some((counter, first_value)) = node.assigned_counter() else { return };
    let is_own = code.variable(counter).is_some_and(|variable| variable.owner() == node.function());
    if !counter.is(Construct::Name) || is_own || !code.calls_own(node) {
        return;
    }
    let declared = format!("{} = {first_value}", code.idioms.spell.number_variable(counter.text()));
    let splice = Splice { range: counter.start()..first_value.end(), text: declared.clone() };
    edits.add([splice], node).about(counter).needing(declared).less_likely_if(!code.recurses_in(node));
}

/// A count is handed down, and each call adds to its own copy. Without references it must come back as the result.
const RETURN_THE_COUNT: Rule = Rule {
    name: "return-the-count",
    tier: Tier::Law,
    mistake: "number-not-shared",
    example: "def go(count):
    «count += 1 → count += 1
    return count»
def solve():
    count = 0
    «go(count) → count = go(count)»",
    propose: return_the_count,
};

fn return_the_count(code: &Code, node: Node, edits: &mut Edits) {
    let Some(&count) = code.declared_by(node).first().filter(|it| it.is_parameter()) else { return };
    let Some(function) = count.owner() else { return };
    let Some(last) = function.body().pop() else { return };
    let is_changed_here = |action: &Node| changed_by(*action).iter().any(|target| target.text() == count.name);
    let Some(change) = function.within().find(is_changed_here) else { return };
    let is_lost = matches!(count.ty, Type::INT | Type::BOOL) && is_never_read(code, count);
    if !is_lost || result_type(function) != Type::NOTHING || code.idioms.semantics.copies_lists {
        return;
    }

    let position = code.parameters(function).iter().take_while(|it| it.name != count.name).count();
    let mut splices = Vec::new();
    for call in code.calls_of(function) {
        match call.arguments().get(position) {
            Some(&kept) if call.is_in(Construct::Simple) && code.variable(kept).is_some() => {
                splices.push(Splice::at(call.start(), format!("{kept} = ")));
            }
            _ => return,
        }
    }
    let returning = code.write.returning(&count.name);
    splices.extend(function.within().filter(|it| it.is(Construct::Return)).map(|jump| instead(jump, &returning)));
    if !last.is_jump() {
        splices.push(after(last, &returning));
    }
    splices.extend(function.part(Part::Type).map(|nothing| Splice::of(nothing, &count.type_name)));
    edits.add(splices, node).about(count).because_of(change);
}

/// The caller hands in a pointer to a count, which holds anything until the solution sets it.
const START_THE_COUNT: Rule = Rule {
    name: "start-the-count",
    tier: Tier::Law,
    mistake: "never-initialised",
    example: "void solve(int* count) { «(*count)++; → *count = 0; (*count)++;» }",
    propose: start_the_count,
};

fn start_the_count(code: &Code, node: Node, edits: &mut Edits) {
    let Some(&count) = code.declared_by(node).first().filter(|it| is_input(code, it)) else { return };
    let Some(&first) = code.working_body(code.entry).first() else { return };
    let pointed_at = format!("*{count}");
    let mut targets = code.nodes.iter().filter_map(|node| node.assignment());
    let is_set =
        targets.any(|(target, sign, _)| sign == "=" && target.mentions(&pointed_at) && !target.is(Construct::Index));
    let is_stepped = code.all(Construct::Increment).any(|step| step.mentions(&pointed_at));
    if is_stepped && !is_set {
        let start = code.write.statement(format!("{pointed_at} = 0"));
        edits.add([before(first, &start)], first).about(pointed_at).needing(start);
    }
}

/// The sums of one function are kept in a type that is too small for them.
const WIDEN_THE_SUMS: Rule = Rule {
    name: "widen-the-sums",
    tier: Tier::Classic,
    mistake: "number-overflows",
    example: "void solve(int i, «int → long long» total) { solve(i + 1, total + i); }",
    propose: widen_the_sums,
};

/// The usual type of a number, and the wider ones that a language may have, the widest first.
const NARROW_TYPE: &str = "int";
const WIDE_TYPES: [&str; 2] = ["long long", "long"];

fn widen_the_sums(code: &Code, node: Node, edits: &mut Edits) {
    let is_known = |wide: &&str| code.idioms.library.types.iter().any(|(name, _)| name == wide);
    let Some(wide) = WIDE_TYPES.into_iter().find(is_known) else { return };
    if !node.is(Construct::Function) {
        return;
    }
    let sums = sums_in(code, node);
    let mut types: Vec<Node> = sums.iter().filter_map(|sum| sum.declaration.part(Part::Type)).collect();
    if node.within().filter_map(Node::returned).any(|result| sums.iter().any(|sum| result.mentions(&sum.name))) {
        types.extend(node.part(Part::Type));
    }
    types.retain(|of_type| of_type.text() == NARROW_TYPE);
    types.sort_by_key(|of_type| of_type.start());
    types.dedup();
    if let Some(&first) = types.first() {
        let splices: Vec<Splice> = types.iter().map(|&of_type| Splice::of(of_type, wide)).collect();
        edits.add(splices, first).about(sums[0]).needing(wide);
    }
}

/// The variables to which a function adds more than a constant, in place or for its next call.
fn sums_in<'c, 'a>(code: &'c Code<'a>, function: Node<'a>) -> Vec<&'c Variable<'a>> {
    let mut sums = Vec::new();
    for node in function.within() {
        let is_handed_down = node.passed_to().is_some_and(|call| code.called(call) == Some(function));
        let (sum, more) = match (node.assignment(), node.operation()) {
            (Some((sum, "+=" | "*=", more)), _) => (sum, more),
            (_, Some((sum, "+" | "*", more))) if is_handed_down => (sum, more),
            _ => continue,
        };
        if !more.is(Construct::Number) {
            sums.extend(code.variable(sum).filter(|it| it.ty == Type::INT));
        }
    }
    sums
}
