//! Following a guard's test to its outcome, and adding the choices that it turns down to the tree.

use super::choices::Rejection;
use super::labels::{Label, Labels};
use super::open_tree::OpenTree;
use super::roles::Roles;
use crate::run::{Choice, Kind, Reason, TurnState};
use crate::traced::cursor::Cursor;
use crate::traced::log::Upcoming;

/// A user's test has no name of ours.
pub const UNNAMED_REASON: Reason = "";

/// A guard that a call has begun, and whose outcome is not known yet.
#[derive(Clone, Copy)]
struct OpenTest {
    depth: usize,
    line: usize,
    step: u64,
}

#[derive(Clone, Default)]
pub struct Rejections {
    /// The rejection that this step makes, if any.
    pub latest: Option<Rejection>,
    pub latest_choice: Option<Choice>,
    /// With the cuts.
    pub count: u64,
    pub cuts: u64,
    open_test: Option<OpenTest>,
}

impl Rejections {
    /// The choice that was being tested has got as far as its call.
    pub fn pass(&mut self) {
        self.open_test = None;
    }

    /// A test is over at its own step, or at the return of the last helper that it calls.
    pub fn follow(&mut self, cursor: &Cursor, roles: &Roles, tree: &mut OpenTree, labels: Option<&Labels>) {
        self.latest = None;
        self.latest_choice = None;
        let Some((frame, below)) = cursor.frames().split_last() else { return };
        let effects = cursor.effects();
        let begins_line = cursor.event() == Kind::Line && !effects.after_return && !frame.line_repeats;
        if begins_line && effects.cache_hits.is_empty() && roles.choice_loops.guard(frame.line).is_some() {
            self.open_test = Some(OpenTest { depth: below.len(), line: frame.line, step: cursor.step() });
        }
        let Some(test) = self.open_test else { return };
        let depth_of_next_line = below.len().checked_sub(usize::from(cursor.event() == Kind::Return));
        if depth_of_next_line != Some(test.depth) {
            return;
        }
        let next = cursor.upcoming();
        if next == Upcoming::Other {
            return;
        }
        self.open_test = None;
        // An exception may have taken the call elsewhere.
        let is_still_there = cursor.frames()[test.depth].line == test.line;
        if is_still_there
            && let Some(guard) = roles.choice_loops.guard(test.line)
            && let Some(rejection) = guard.rejection(next)
        {
            self.add(rejection, test.step, tree);
            if let Some((labels, choice)) = labels.zip(self.latest_choice) {
                let label = || roles.choice_loops.label(*guard.loop_lines.start(), cursor, test.depth);
                labels.note(choice, || Label { choice: label().unwrap_or_default(), node: String::new() });
            }
        }
    }

    fn add(&mut self, rejection: Rejection, step: u64, tree: &mut OpenTree) {
        self.count += 1;
        self.cuts += u64::from(rejection == Rejection::RestOfLoop);
        self.latest = Some(rejection);
        self.latest_choice = tree.reject(match rejection {
            Rejection::ThisChoice => TurnState::Rejected { reason: UNNAMED_REASON, step },
            Rejection::RestOfLoop => TurnState::Cut { reason: UNNAMED_REASON, step },
        });
    }
}
