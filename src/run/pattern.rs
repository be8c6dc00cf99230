//! Describing steps, for jumps and breakpoints to stop at.

use super::{BuiltInRun, Choice, Exit, Kind, Kinds, ProgramRun, Reason, Run};

/// Describes steps. Each part that is given must match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub kinds: Kinds,
    pub depth: Option<usize>,
    /// This depth, or any nearer to the root.
    pub deepest: Option<usize>,
    pub spot: Option<usize>,
    pub choice: Option<Choice>,
    /// Where choices come in pairs, as take and skip do: whether it is the second.
    pub second_of_pair: Option<bool>,
    pub reason: Option<Reason>,
    pub exit: Option<Exit>,
    /// A line of the user's file, from 1.
    pub line: Option<usize>,
    /// The key of a variable that the step changes.
    pub changes: Option<u64>,
    pub outside_helpers: bool,
}

impl Pattern {
    pub fn of(kinds: impl IntoIterator<Item = Kind>) -> Self {
        Self { kinds: Kinds::of(kinds), ..Self::default() }
    }

    pub fn any_step() -> Self {
        Self { kinds: Kinds::ALL, ..Self::default() }
    }

    pub fn at_depth(self, depth: usize) -> Self {
        Self { depth: Some(depth), ..self }
    }

    pub fn kinds_of(patterns: &[Self]) -> Kinds {
        patterns.iter().fold(Kinds::NONE, |kinds, pattern| kinds.or(pattern.kinds))
    }

    pub fn any(patterns: &[Self], run: &dyn Run) -> bool {
        patterns.iter().any(|pattern| pattern.matches(run))
    }

    pub fn matches(&self, run: &dyn Run) -> bool {
        let at = run.position();
        self.kinds.meets(at.kinds)
            && self.depth.is_none_or(|depth| depth == at.depth())
            && self.deepest.is_none_or(|deepest| at.depth() <= deepest)
            && !(self.outside_helpers && at.in_helper)
            && (self.choice.is_none() || self.choice == at.choice)
            && (self.second_of_pair.is_none() || self.second_of_pair == at.choice.map(|choice| choice % 2 == 1))
            && (self.spot.is_none() || self.spot == run.spot())
            && (self.reason.is_none() || self.reason == run.reason())
            && (self.exit.is_none() || self.exit == run.built_in().and_then(BuiltInRun::exit))
            && (self.line.is_none() || self.line == run.program().and_then(ProgramRun::line))
            && self.changes.is_none_or(|key| run.program().is_some_and(|program| program.changes(key)))
    }
}
