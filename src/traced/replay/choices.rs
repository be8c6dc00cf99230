//! The loops in which the search tries its choices: what a choice is called, and the tests that reject one.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::statements::{Branching, Expression, Jump, Statements};
use crate::traced::cursor::Cursor;
use crate::traced::log::{Datum, Upcoming};

#[derive(Debug, Default)]
pub struct ChoiceLoops {
    /// By their first lines.
    pub loops: BTreeMap<usize, ChoiceLoop>,
    /// The loop of each line that calls the search from one.
    loop_of_call: BTreeMap<usize, usize>,
    guards: BTreeMap<usize, Guard>,
}

#[derive(Debug)]
pub struct ChoiceLoop {
    pub choice: Expression,
    /// Written before the value, such as `i=`, where that is not what the path gains.
    pub prefix: String,
}

/// An `if` that stands between a choice and its call.
#[derive(Debug)]
pub struct Guard {
    pub loop_lines: RangeInclusive<usize>,
    line: usize,
    body: RangeInclusive<usize>,
    /// How its body leaves the turn. With none, the body holds the call, and a false test rejects.
    jump: Option<Jump>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rejection {
    ThisChoice,
    RestOfLoop,
}

impl ChoiceLoops {
    /// Each choice is called by its loop's variables. `calling_lines` are where the search calls itself.
    pub fn of(statements: &Statements, calling_lines: &BTreeSet<usize>) -> Self {
        let mut found = Self::default();
        for &line in calling_lines {
            let Some(first) = statements.loop_around(line) else { continue };
            let mut variables: Vec<_> =
                statements.loops[&first].variables.iter().cloned().map(Expression::Variable).collect();
            let choice = if variables.len() == 1 { variables.remove(0) } else { Expression::Tuple(variables) };
            found.loops.insert(first, ChoiceLoop { choice, prefix: String::new() });
            found.loop_of_call.insert(line, first);
        }
        for (&line, branching) in &statements.branchings {
            // A loop's own line, and an `if` that shares it, are no guard.
            let Some(first) = statements.loop_around(line).filter(|&first| first != line) else { continue };
            let calls: Vec<_> =
                calling_lines.iter().copied().filter(|call| found.loop_of_call(*call) == Some(first)).collect();
            if let Some(guard) = Guard::of(line, branching, statements.loops[&first].lines.clone(), &calls) {
                found.guards.insert(line, guard);
            }
        }
        found
    }

    pub fn loop_of_call(&self, line: usize) -> Option<usize> {
        self.loop_of_call.get(&line).copied()
    }

    pub fn guard(&self, line: usize) -> Option<&Guard> {
        self.guards.get(&line)
    }

    /// The label of the choice that the loop which begins at this line is now trying, in the call at `depth`.
    pub fn label(&self, first_line: usize, cursor: &Cursor, depth: usize) -> Option<String> {
        let ChoiceLoop { choice, prefix } = self.loops.get(&first_line)?;
        let value = choice.value(&|name| cursor.value_at(depth, name))?;
        let text = Datum::plain(&value);
        Some(if prefix.is_empty() { text } else { format!("{prefix}{text}") })
    }
}

impl Guard {
    /// `calls` are the lines of its loop that call the search.
    fn of(line: usize, branching: &Branching, loop_lines: RangeInclusive<usize>, calls: &[usize]) -> Option<Self> {
        let whole = line..=*branching.body.end();
        let jump = if calls.is_empty() {
            return None;
        } else if calls.iter().all(|call| whole.contains(call)) {
            None
        } else if calls.iter().all(|call| call > whole.end()) {
            Some(branching.ends_with?)
        } else {
            return None;
        };
        Some(Self { loop_lines, line, body: branching.body.clone(), jump })
    }

    /// What the test comes out as when it rejects.
    pub fn rejects_when(&self) -> bool {
        self.jump.is_some()
    }

    /// What its test did, if this step follows it with no call of the search between.
    pub fn rejection(&self, next: Upcoming) -> Option<Rejection> {
        let next_line = match next {
            Upcoming::Line(line) => Some(line),
            Upcoming::Return => None,
            Upcoming::Other => return None,
        };
        // A jump on the line of its test may take no step. Without it, the turn would have gone on towards its call.
        let may_jump_unseen = self.jump.is_some() && *self.body.start() == self.line;
        let has_left_the_turn = next_line.is_none_or(|next| next < self.line || next > *self.loop_lines.end());
        let entered_body =
            next_line.is_some_and(|next| self.body.contains(&next)) || (may_jump_unseen && has_left_the_turn);
        match self.jump {
            _ if entered_body != self.rejects_when() => None,
            None | Some(Jump::Continue) => Some(Rejection::ThisChoice),
            Some(Jump::Break | Jump::Return) => Some(Rejection::RestOfLoop),
        }
    }
}
