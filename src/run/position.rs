//! What a run says of its current step, as plain data.

use crate::search::{Choice, Counts, Kind, Kinds};

/// What came of asking a run to advance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It took at least one step.
    Moved,
    /// The program has not written its next step. The run has slept a millisecond or two for it, so that asking again
    /// at once does not spin.
    Waiting,
    /// It took no step, and has none to take: it is at its end, or at the step that was asked for.
    Still,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Returned,
    Crash,
    /// A user's program went too deep, or took too many steps, too long or too much.
    Limit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// What this step did. A built-in step is of one kind. A user's line may also place, undo or record an answer, and
    /// every step that raises the count of solutions is a [`Kind::Solution`].
    pub kinds: Kinds,
    /// The choice that it placed, undid, rejected or cut.
    pub choice: Option<Choice>,
    pub counts: Counts,
    /// How many calls are on the stack. One that returns at this step still is.
    pub calls_open: usize,
    /// How many nodes of the tree are open.
    pub levels_open: usize,
    /// The step is inside a function that is not part of the search, such as `isValid`.
    pub in_helper: bool,
    /// The last answer wanted has been found, and `return True` is going up.
    pub has_enough: bool,
    /// This is the last step. A log may learn that only when it is asked for another.
    pub ending: Option<Ending>,
}

impl Position {
    pub fn is(&self, kind: Kind) -> bool {
        self.kinds.has(kind)
    }

    /// The depth of the call that took this step, from 0.
    pub fn depth(&self) -> usize {
        self.calls_open.saturating_sub(1)
    }

    /// The number of the last answer, once the run has finished and undone it.
    pub fn last_answer_undone(&self) -> Option<u64> {
        let is_undone = self.ending == Some(Ending::Returned) && !self.has_enough;
        let last = self.counts.solutions;
        (is_undone && last > 0).then_some(last)
    }
}

/// The placement that a rejection is blamed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// It is on the path, or was tried earlier in this same loop.
    PlacedAt(u64),
    /// A bug left it on the board, in a call that has since returned.
    LeftBehind(Choice),
}

/// A row of the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenCall {
    pub function: String,
    /// What stands between the brackets, such as `start=2`.
    pub arguments: String,
    pub called_at: u64,
    /// Its node of the tree, if it has one.
    pub level: Option<usize>,
}

/// An open node of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenNode {
    pub solutions_before: u64,
    /// It has recorded an answer of its own by now.
    pub answer: bool,
    /// The choice that it is now trying, and the step that placed it. No other choice has that step, and it is not 0.
    pub in_hand: Option<(Choice, u64)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    pub value: String,
    /// This step changed it.
    pub changed: bool,
    /// What [`super::ProgramRun::changes`] knows it by, at any step. `None` if its changes are not recorded.
    pub key: Option<u64>,
}
