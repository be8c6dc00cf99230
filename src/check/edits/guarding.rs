//! The ways to add a test to a search: as a new `if`, or as one more part of a test that is there.

use super::edit::Splice;
use super::placing::{before, instead};
use super::rule::Edits;
use super::usage::saves;
use crate::check::code::{Code, result_type, type_of};
use crate::languages::tree::{Construct, Node};
use crate::values::Type;

/// A test that turns a choice away.
pub struct Guard {
    pub is_out: String,
    pub is_allowed: String,
}

impl Guard {
    pub fn when(code: &Code, is_out: String) -> Self {
        Self { is_allowed: code.write.not(&is_out), is_out }
    }

    pub fn unless(code: &Code, is_allowed: String) -> Self {
        Self { is_out: code.write.not(&is_allowed), is_allowed }
    }

    pub fn comparing(left: impl ToString, sign: &str, right: impl ToString) -> Self {
        let opposite = match sign {
            "<" => ">=",
            "<=" => ">",
            ">" => "<=",
            ">=" => "<",
            "==" => "!=",
            _ => "==",
        };
        let compared = |sign| format!("{} {sign} {}", left.to_string(), right.to_string());
        Self { is_out: compared(sign), is_allowed: compared(opposite) }
    }
}

/// The guards of one rule that make sense at a place.
pub type Guards<'f> = &'f dyn Fn(Node) -> Vec<Guard>;

/// Proposes each guard in each way that this node offers.
pub fn add_guards(code: &Code, node: Node, edits: &mut Edits, guards_at: Guards) {
    if node.is_loop() {
        open_with_guard(code, node, &[code.write.statement("continue")], edits, guards_at);
    } else if node.is(Construct::Function) {
        // A search that already turns something away has the place for one more test, and so has a helper's verdict.
        let is_search = code.recurses_in(node);
        let has_room =
            |line: &Node| if line.is_jump() { node != code.entry } else { is_search && turns_away(code, *line) };
        for line in node.body().into_iter().filter(has_room) {
            lengthen_test(code, line, edits, guards_at);
        }
        open_with_guard(code, node, &early_returns(code, node), edits, guards_at);
    }
    lengthen_test(code, node, edits, guards_at);
    let is_branch = node.is(Construct::Simple) && code.recurses_in(node) && node.loop_around().is_none();
    if is_branch || saves(code, node) {
        put_under_guard(code, node, edits, guards_at);
    }
    if node.is(Construct::Else) && !code.entry.language().has_braces() {
        make_else_if(code, node, edits, guards_at);
    }
}

/// The ways in which a function could return at once, failure first.
pub fn early_returns(code: &Code, function: Node) -> Vec<String> {
    let mut results = function.within().filter_map(Node::returned).map(|result| type_of(code, result));
    let ty = match result_type(function) {
        Type::ANY => results.find(|&ty| ty != Type::ANY).unwrap_or(Type::ANY),
        declared => declared,
    };
    let values = match ty {
        Type::NOTHING => vec![""],
        Type::BOOL => vec![code.write.truth(false), code.write.truth(true)],
        Type::INT => vec!["0", "1"],
        _ => vec![code.idioms.words.empty_list],
    };
    values.into_iter().map(|value| code.write.returning(value)).collect()
}

/// Whether it is an `if` that only gives up.
fn turns_away(code: &Code, branch: Node) -> bool {
    let [only] = branch.body()[..] else { return false };
    only.is_jump() && only.returned().is_none_or(|result| result.text() != code.write.truth(true))
}

/// A new `if` at the start of a body, or after the declarations and tests that it starts with.
fn open_with_guard(code: &Code, owner: Node, jumps: &[String], edits: &mut Edits, guards_at: Guards) {
    let body = code.working_body(owner);
    let Some(&first) = body.first() else { return };
    let Some(&last) = body.last() else { return };
    let prepares = |line: Node| code.declares(line) || (line.is(Construct::If) && !code.recurses_in(line));
    let start_of_work = body.iter().copied().find(|&line| !prepares(line)).unwrap_or(last);
    // The entry's guards are about its input, and stand first.
    let mut places = if owner == code.entry { vec![first, start_of_work] } else { vec![start_of_work, first] };
    places.dedup();
    for place in places {
        for guard in guards_at(place) {
            for (rank, jump) in jumps.iter().enumerate() {
                let splice = before(place, &code.write.if_then(&guard.is_out, jump));
                edits.add([splice], place).needing(&guard.is_out).less_likely_if(rank > 0);
            }
        }
    }
}

/// For an `if`, a loop, or a `return` of yes or no.
fn lengthen_test(code: &Code, owner: Node, edits: &mut Edits, guards_at: Guards) {
    let verdict = owner.returned().filter(|&result| type_of(code, result) == Type::BOOL);
    let Some(test) = owner.test().or(verdict).filter(|test| !test.is(Construct::Bool)) else { return };
    let write = &code.write;
    let turns_away = turns_away(code, owner);
    for guard in guards_at(test) {
        // An item can be read only once its index has been tested.
        let reads_an_item = guard.is_out.contains('[');
        let mut stricter = Vec::new();
        if turns_away {
            stricter.extend(reads_an_item.then(|| write.or(test.text(), &guard.is_out)));
            stricter.push(write.or(&guard.is_out, test.text()));
        } else {
            stricter.extend(reads_an_item.then(|| write.and(test.text(), &guard.is_allowed)));
            stricter.push(write.and(&guard.is_allowed, test.text()));
        }
        for text in stricter {
            edits.add([Splice::of(test, text)], test).needing(&guard.is_out).less_likely_if(owner.is_loop());
        }
        if code.calls_own(test) {
            continue;
        }
        // These make another test of it, and not a stricter one.
        let others = match turns_away {
            true => [write.and(&guard.is_allowed, test.text()), guard.is_out.clone()],
            false => [write.or(&guard.is_out, test.text()), guard.is_allowed.clone()],
        };
        for text in others {
            edits.replace(test, text).less_likely_if(true).mistake = "wrong-test";
        }
    }
}

/// An answer is saved without asking whether it is one, or a branch is taken without asking whether it may be.
fn put_under_guard(code: &Code, statement: Node, edits: &mut Edits, guards_at: Guards) {
    for guard in guards_at(statement) {
        let guarded = code.write.if_then(&guard.is_allowed, statement.text());
        edits.add([instead(statement, &guarded)], statement).needing(&guard.is_out);
    }
}

fn make_else_if(code: &Code, otherwise: Node, edits: &mut Edits, guards_at: Guards) {
    let Some(&keyword) = otherwise.pieces().first() else { return };
    for guard in guards_at(otherwise) {
        let head = format!("{} {}", code.idioms.words.else_if, guard.is_allowed);
        edits.add([Splice::of(keyword, head)], otherwise).needing(&guard.is_out);
    }
}
