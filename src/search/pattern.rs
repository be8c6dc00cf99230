//! Describing steps, for jumps and breakpoints to stop at.

use super::{Choice, Kind, Kinds, Machine, Problem, Reason, Walk};

/// Why a call returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It recorded an answer, and had no loop to run.
    Answer,
    /// It recorded the last answer wanted.
    LastAnswer,
    /// A call below it did, and `return True` is going up.
    Enough,
    /// It had neither an answer nor a choice to try.
    Hopeless,
    /// Its loop ran out, or was cut.
    LoopEnded,
}

impl Exit {
    /// `None` unless this step is a return.
    fn of(walk: &Walk) -> Option<Self> {
        let frame = walk.frames.last().filter(|_| walk.event.kind == Kind::Return)?;
        Some(if !walk.stranded.is_empty() {
            Self::Enough
        } else if walk.has_enough() {
            Self::LastAnswer
        } else if frame.first < frame.end {
            Self::LoopEnded
        } else if frame.answer {
            Self::Answer
        } else {
            Self::Hopeless
        })
    }
}

/// Describes steps. Each part that is given must match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub kinds: Kinds,
    pub depth: Option<usize>,
    pub spot: Option<usize>,
    pub choice: Option<Choice>,
    pub reason: Option<Reason>,
    pub exit: Option<Exit>,
}

impl Pattern {
    pub fn of(kinds: impl IntoIterator<Item = Kind>) -> Self {
        Self { kinds: Kinds::of(kinds), ..Self::default() }
    }

    pub fn at_depth(self, depth: usize) -> Self {
        Self { depth: Some(depth), ..self }
    }

    pub fn kinds_of(patterns: &[Self]) -> Kinds {
        patterns.iter().fold(Kinds::NONE, |kinds, pattern| kinds.or(pattern.kinds))
    }

    pub fn any<P: Problem + ?Sized>(patterns: &[Self], machine: &Machine<P>) -> bool {
        patterns.iter().any(|pattern| pattern.matches(machine))
    }

    pub fn matches<P: Problem + ?Sized>(&self, machine: &Machine<P>) -> bool {
        let event = machine.walk.event;
        self.kinds.has(event.kind)
            && self.depth.is_none_or(|depth| depth == machine.walk.depth())
            && self.choice.is_none_or(|choice| event.kind.has_choice() && choice == event.choice)
            && self.spot.is_none_or(|spot| event.kind.has_choice() && spot == machine.problem.spot(event.choice))
            && self.reason.is_none_or(|reason| Some(reason) == machine.reason())
            && self.exit.is_none_or(|exit| Some(exit) == Exit::of(&machine.walk))
    }
}
