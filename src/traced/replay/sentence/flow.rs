//! Lines that decide where the program goes. Which way a test went is seen from the step after it.

use crate::run::Kind;
use crate::traced::cursor::Activation;
use crate::traced::replay::statements::{Branching, Jump};
use crate::traced::replay::step::Step;
use crate::words::t;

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
    if let Next::Call(function) = next {
        return t!("own-line-calls", function = function);
    }
    if let Some(branching) = statements.branchings.get(&frame.line) {
        // The second step of `if (done) return;` is that of the body.
        let is_in_body = frame.line_repeats && (branching.test.is_some() || jump.is_some());
        if !is_in_body {
            return of_branching(branching, enters(step, frame.line, branching, &next));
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

fn of_branching(branching: &Branching, enters: Option<bool>) -> String {
    match (&branching.test, enters) {
        (Some(test), Some(true)) => t!("own-test-holds", test = test),
        (Some(test), Some(false)) => t!("own-test-fails", test = test),
        (Some(test), None) => t!("own-test", test = test),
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
    if !branching.body_takes_no_step {
        return match next {
            Next::Line(next) => Some(branching.body.contains(next)),
            Next::Return => Some(false),
            Next::Call(_) | Next::Unknown => None,
        };
    }
    match (step.statements().jumps.get(&line)?, next) {
        (Jump::Return, Next::Return) => Some(true),
        (Jump::Return, Next::Line(_)) => Some(false),
        (Jump::Continue, Next::Line(next)) => Some(*next < line),
        _ => None,
    }
}

fn what_follows(step: Step) -> Next {
    let depth = step.cursor.frames().len();
    let mut next = Next::Unknown;
    step.cursor.clone().run_until(|ahead| {
        let Some(frame) = ahead.frames().last() else { return true };
        let is_own = ahead.frames().len() <= depth;
        next = match ahead.event() {
            Kind::Call if step.roles.non_helpers.contains(&frame.function) => Next::Call(frame.function.to_string()),
            Kind::Line if is_own && !ahead.effects().after_return => Next::Line(frame.line),
            Kind::Return if is_own => Next::Return,
            _ => return ahead.step() > step.cursor.step() + STEPS_AHEAD,
        };
        true
    });
    next
}
