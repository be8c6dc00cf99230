//! The rows of a run's stack, as plain data.

use std::ops::Range;

use super::board::Role;
use super::interface::Run;
use super::mark::Mark;
use super::position::OpenCall;
use crate::search::{Turn, TurnState};
use crate::words::{printable, shortened};

const LONGEST_LABEL: usize = 12;
/// Choices further than this from the one in hand cannot be in view.
const REACH: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct StackRow {
    pub depth: usize,
    /// If it is empty, the arguments stand alone.
    pub function: String,
    pub arguments: String,
    /// `None` for a call that is no part of the search. It then has the whole row.
    pub choices: Option<Vec<StackChoice>>,
    pub has_answer: bool,
}

#[derive(Clone, Debug)]
pub struct StackChoice {
    pub label: String,
    /// What has become of it. One that is still to come has no mark.
    pub mark: Option<Mark>,
    /// Its colour as a background, at the step that deals with it.
    pub highlight: Option<Role>,
}

impl StackRow {
    /// For those of these depths that have an open call.
    pub fn at_depths(run: &dyn Run, depths: Range<usize>) -> Vec<Self> {
        let calls: Vec<_> = depths.filter_map(|depth| Some((depth, run.call(depth)?))).collect();
        let levels: Vec<_> = calls.iter().filter_map(|(_, call)| call.level).collect();
        let first_level = levels.first().copied().unwrap_or(0);
        let loops = levels.last().map(|last| run.loops(first_level..last + 1)).unwrap_or_default();
        let choices_at = |level: usize| match loops.get(level - first_level) {
            Some(turns) => within_reach(turns).iter().map(|turn| StackChoice::of(run, turn)).collect(),
            None => Vec::new(),
        };
        let row = |(depth, call): (usize, OpenCall)| Self {
            depth,
            function: call.function,
            arguments: call.arguments,
            choices: call.level.map(choices_at),
            has_answer: call.level.and_then(|level| run.level(level)).is_some_and(|open| open.answer),
        };
        calls.into_iter().map(row).collect()
    }
}

/// The part of a long loop that lies around its latest turn.
pub fn within_reach(turns: &[Turn]) -> &[Turn] {
    let latest = turns.iter().rposition(|turn| turn.state.step().is_some()).unwrap_or(0);
    &turns[latest.saturating_sub(REACH)..turns.len().min(latest + REACH)]
}

impl StackChoice {
    pub fn of(run: &dyn Run, turn: &Turn) -> Self {
        let label = shortened(&printable(&run.short_label(turn.choice)), LONGEST_LABEL);
        Self { label, ..Self::unlabelled(turn.state, run.step()) }
    }

    /// As it stands at `step`.
    pub fn unlabelled(state: TurnState, step: u64) -> Self {
        Self { label: String::new(), mark: Mark::of(state), highlight: highlight_of(state, step) }
    }

    /// A mark, the label, a mark. The width does not depend on the state, so the row holds still.
    pub fn text(&self) -> String {
        match self.mark {
            Some(Mark::IN_HAND) => Mark::IN_HAND.on(&self.label),
            Some(Mark::CUT_OFF) => format!(" {} ", Mark::CUT_OFF.on(&self.label)),
            Some(mark) => mark.on(&self.label) + " ",
            None => format!(" {} ", self.label),
        }
    }

    pub fn is_dealt_with(&self) -> bool {
        self.mark.is_some_and(|mark| mark != Mark::CUT_OFF)
    }
}

/// A choice is filled at the step that deals with it, and at the one that undoes it.
fn highlight_of(state: TurnState, step: u64) -> Option<Role> {
    match state {
        TurnState::InHand { step: placed } if placed == step => Some(Role::Current),
        TurnState::Tried(branch) if branch.undone && branch.returned_at + 1 == step => Some(Role::Undone),
        _ if state.step() == Some(step) => Mark::of(state).map(|mark| mark.role),
        _ => None,
    }
}
