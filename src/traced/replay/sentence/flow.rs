//! Lines that decide where the program goes. Which way a test went is seen from the step after it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::run::Kind;
use crate::syntax::Syntax;
use crate::traced::cursor::Activation;
use crate::traced::replay::Replay;
use crate::traced::replay::statements::Leap;
use crate::words::t;

/// How far it looks, past the calls of helpers, to see which way a test went.
const STEPS_AHEAD: u64 = 10_000;

/// What follows a line, once its helpers have returned.
#[derive(PartialEq)]
enum Sequel {
    Line(usize),
    Return,
    Call(String),
    Unknown,
}

impl Replay {
    /// A line that changed nothing is a test, a call or a leap.
    pub(super) fn of_quiet_line(&self, frame: &Activation) -> String {
        let statements = self.recording.statements();
        let line = frame.line;
        let leap = statements.leaps.get(&line);
        let sequel = self.sequel();
        let head = statements.heads.get(&line).filter(|head| head.test.is_none() || !frame.line_repeats);
        match (sequel, head.filter(|_| leap.is_none() || !frame.line_repeats), leap) {
            (Sequel::Call(function), ..) => t!("own-line-calls", function = function),
            (_, Some(head), _) => match (&head.test, self.enters(&head.body)) {
                (Some(test), Some(true)) => t!("own-test-holds", test = test),
                (Some(test), Some(false)) => t!("own-test-fails", test = test),
                (Some(test), None) => t!("own-test", test = test),
                (None, Some(false)) => t!("own-loop-over"),
                (None, _) => t!("own-loop-goes-on"),
            },
            _ if let Some(helper) = self.called_next() => t!("own-line-calls", function = &*helper),
            (.., Some(Leap::Continue)) => t!("own-continue"),
            (.., Some(Leap::Break)) => t!("own-break"),
            (.., Some(Leap::Return)) => t!("own-line-returns", function = &*frame.function),
            _ => match statements.definitions.get(&line) {
                Some(name) => t!("own-defines", name = name),
                None => t!("own-no-change", line = line.to_string()),
            },
        }
    }

    /// Whether the running `if` or loop goes into its body.
    pub(super) fn enters(&self, body: &RangeInclusive<usize>) -> Option<bool> {
        let line = self.cursor.frames().last()?.line;
        // In Python a body on the line of its test is no step of its own.
        let is_hidden = self.recording.source().syntax == Syntax::Python && *body.start() == line;
        match (self.sequel(), self.recording.statements().leaps.get(&line).filter(|_| is_hidden)) {
            (Sequel::Call(_) | Sequel::Unknown, _) => None,
            (sequel, Some(Leap::Return)) => Some(sequel == Sequel::Return),
            (Sequel::Line(next), Some(Leap::Continue)) => Some(next < line),
            _ if is_hidden => None,
            (Sequel::Line(next), _) => Some(body.contains(&next)),
            (Sequel::Return, _) => Some(false),
        }
    }

    fn called_next(&self) -> Option<Arc<str>> {
        let mut next = self.cursor.clone();
        next.run_until(|_| true);
        Some(next.frames().last().filter(|_| next.event() == Kind::Call)?.function.clone())
    }

    fn sequel(&self) -> Sequel {
        let mut ahead = self.cursor.clone();
        let depth = self.cursor.frames().len();
        let mut sequel = Sequel::Unknown;
        let roles = self.roles();
        ahead.run_until(|ahead| {
            let Some(frame) = ahead.frames().last() else { return true };
            let is_own = ahead.frames().len() <= depth;
            sequel = match ahead.event() {
                Kind::Call if roles.leading.contains(&frame.function) => Sequel::Call(frame.function.to_string()),
                Kind::Line if is_own && !ahead.effects().after_return => Sequel::Line(frame.line),
                Kind::Return if is_own => Sequel::Return,
                _ => return ahead.step() > self.cursor.step() + STEPS_AHEAD,
            };
            true
        });
        sequel
    }
}
