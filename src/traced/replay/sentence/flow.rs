//! Lines that decide where the program goes. Which way a test went is seen from the step after it.

use crate::run::Kind;
use crate::traced::cursor::Activation;
use crate::traced::log::Upcoming;
use crate::traced::replay::choices::Rejection;
use crate::traced::replay::statements::{Branching, Condition, Jump};
use crate::traced::replay::step::{LONGEST_VALUE, Step};
use crate::words::{shortened, t};

/// How far it looks, past the calls of helpers, to see which way a test went.
const STEPS_AHEAD: u64 = 10_000;

/// What follows a line, once its helpers have returned.
#[derive(PartialEq)]
enum Next {
    Line(usize),
    Return,
    Call(String),
    Unknown,
}

/// A line that changed nothing is a test, a call or a jump.
pub fn of_line(step: Step, frame: &Activation) -> String {
    let statements = step.statements();
    let jump = statements.jumps.get(&frame.line);
    let next = what_follows(step);
    if let Some(hit) = step.cursor.effects().cache_hits.first() {
        let arguments: Vec<_> = hit.arguments.items().iter().map(|value| step.short(value)).collect();
        let call = format!("{}({})", hit.function, arguments.join(", "));
        return t!("own-cache-hit", call = call, value = step.short(&hit.result));
    }
    if let Next::Call(function) = next {
        return t!("own-line-calls", function = function);
    }
    if let Some(branching) = statements.branchings.get(&frame.line) {
        // The second step of `if (done) return;` is that of the body.
        let is_in_body = frame.line_repeats && (branching.test.is_some() || jump.is_some());
        if !is_in_body {
            return of_rejection(step, frame.line, branching, &next)
                .unwrap_or_else(|| of_branching(step, branching, enters(step, frame.line, branching, &next)));
        }
    }
    let after = step.cursor.after_next_step();
    if after.event() == Kind::Call
        && let Some(helper) = after.frames().last()
    {
        return t!("own-line-calls", function = &*helper.function);
    }
    match (jump, statements.definitions.get(&frame.line)) {
        (Some(Jump::Continue), _) => t!("own-continue"),
        (Some(Jump::Break), _) => t!("own-break"),
        (Some(Jump::Return), _) => t!("own-line-returns", function = &*frame.function),
        (None, Some(name)) => t!("own-defines", name = name),
        (None, None) => t!("own-no-change", line = frame.line.to_string()),
    }
}

/// Says which part of a test decided it, and whether that part is the whole.
fn cause(step: Step, test: &Condition, outcome: bool) -> (String, bool) {
    let depth = step.cursor.frames().len() - 1;
    let (part, truth) = test.cause(outcome, &|name| step.cursor.value_at(depth, name));
    let said = if truth { t!("own-is-true", test = &part.text) } else { t!("own-is-false", test = &part.text) };
    (said, std::ptr::eq(part, test))
}

/// `None` unless this is a guard that turns its choice down.
fn of_rejection(step: Step, line: usize, branching: &Branching, next: &Next) -> Option<String> {
    let loops = &step.roles.choice_loops;
    let guard = loops.guard(line)?;
    let rejection = match *next {
        // The rest of a line that has made its call rejects nothing.
        _ if step.cursor.effects().after_return => None,
        Next::Line(line) => guard.rejection(Upcoming::Line(line)),
        Next::Return => guard.rejection(Upcoming::Return),
        Next::Call(_) | Next::Unknown => None,
    }?;
    let choice = loops.label(*guard.loop_lines.start(), step.cursor, step.cursor.frames().len() - 1)?;
    let choice = shortened(&choice, LONGEST_VALUE);
    let (cause, _) = cause(step, branching.test.as_ref()?, guard.rejects_when());
    Some(match rejection {
        Rejection::ThisChoice => t!("own-rejected", choice = choice, cause = cause),
        Rejection::RestOfLoop => t!("own-cut", choice = choice, cause = cause),
    })
}

fn of_branching(step: Step, branching: &Branching, enters: Option<bool>) -> String {
    match (&branching.test, enters) {
        (Some(test), Some(outcome)) => match cause(step, test, outcome) {
            (cause, true) => t!("own-plain", what = cause),
            (cause, false) if outcome => t!("own-test-holds-because", cause = cause),
            (cause, false) => t!("own-test-fails-because", cause = cause),
        },
        (Some(test), None) => t!("own-test", test = &test.text),
        (None, Some(false)) => t!("own-loop-over"),
        (None, _) => t!("own-loop-goes-on"),
    }
}

pub fn ends_a_for_loop(step: Step, frame: &Activation) -> bool {
    let Some(branching) = step.statements().branchings.get(&frame.line) else { return false };
    branching.test.is_none() && enters(step, frame.line, branching, &what_follows(step)) == Some(false)
}

/// Whether the `if` or loop on this line goes into its body. `None` if the log does not show it.
fn enters(step: Step, line: usize, branching: &Branching, next: &Next) -> Option<bool> {
    let jump = if *branching.body.start() == line { step.statements().jumps.get(&line) } else { None };
    let returns_nothing = branching.ends_with == Some(Jump::Return);
    match (jump, next) {
        (_, Next::Call(_) | Next::Unknown) => None,
        (_, Next::Line(next)) if branching.body.contains(next) => Some(true),
        // On the line of its test, such a jump may take no step.
        (Some(Jump::Continue), Next::Line(next)) => Some(*next < line),
        (Some(Jump::Continue | Jump::Break), _) => None,
        (Some(Jump::Return), _) if branching.body_takes_no_step || returns_nothing => Some(*next == Next::Return),
        _ if branching.body_takes_no_step => None,
        _ => Some(false),
    }
}

fn what_follows(step: Step) -> Next {
    let depth = step.cursor.frames().len();
    let mut next = Next::Unknown;
    step.cursor.clone().run_until(|ahead| {
        let Some(frame) = ahead.frames().last() else { return true };
        let is_own = ahead.frames().len() <= depth;
        next = match ahead.event() {
            Kind::Call if step.roles.leading_functions.contains(&frame.function) => {
                Next::Call(frame.function.to_string())
            }
            Kind::Line if is_own && !ahead.effects().after_return => Next::Line(frame.line),
            Kind::Return if is_own => Next::Return,
            _ => return ahead.step() > step.cursor.step() + STEPS_AHEAD,
        };
        true
    });
    next
}
