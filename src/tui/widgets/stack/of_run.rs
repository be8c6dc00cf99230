//! The rows of a run's stack.

use std::ops::Range;

use super::row::{StackChoice, StackRow};
use crate::run::{OpenCall, Reason, Run, Turn, TurnState};
use crate::tui::theme::Theme;
use crate::tui::widgets::list::Row;
use crate::tui::widgets::marks::Mark;
use crate::words::t;

/// Choices further than this from the one in hand cannot be on screen.
const REACH: usize = 64;

/// For those of these depths that have an open call.
pub fn rows_of(run: &dyn Run, depths: Range<usize>) -> Vec<StackRow> {
    let calls: Vec<_> = depths.filter_map(|depth| Some((depth, run.call(depth)?))).collect();
    let levels: Vec<_> = calls.iter().filter_map(|(_, call)| call.level).collect();
    let first_level = levels.first().copied().unwrap_or(0);
    let loops = levels.last().map(|last| run.loops(first_level..last + 1)).unwrap_or_default();
    let choices_at = |level: usize| match loops.get(level - first_level) {
        Some(turns) => within_reach(turns).iter().map(|turn| choice_of(run, turn)).collect(),
        None => Vec::new(),
    };
    let row = |(depth, call): (usize, OpenCall)| StackRow {
        depth,
        function: call.function,
        arguments: call.arguments,
        choices: call.level.map(choices_at),
        has_answer: call.level.and_then(|level| run.level(level)).is_some_and(|open| open.answer),
    };
    calls.into_iter().map(row).collect()
}

fn within_reach(turns: &[Turn]) -> &[Turn] {
    let latest = turns.iter().rposition(|turn| turn.state.step().is_some()).unwrap_or(0);
    &turns[latest.saturating_sub(REACH)..turns.len().min(latest + REACH)]
}

fn choice_of(run: &dyn Run, turn: &Turn) -> StackChoice {
    StackChoice::of_turn(&run.short_label(turn.choice), turn.state, run.step())
}

/// The choices of one loop that were ruled out for the same reason.
struct RuledOut {
    mark: Mark,
    reason: Reason,
    labels: Vec<String>,
}

/// What became of each choice of the call at this depth, and what it cost.
pub fn details_of(run: &dyn Run, depth: usize, theme: Theme) -> Vec<Row> {
    let Some(level) = run.call(depth).and_then(|call| call.level) else { return Vec::new() };
    let mut rows = Vec::new();
    let mut ruled_out: Vec<RuledOut> = Vec::new();
    for turn in within_reach(&run.turns(level)) {
        let choice = choice_of(run, turn);
        let row_with = |cost: String| {
            vec![("    ".into(), theme.text()), (choice.text(), choice.style(theme)), (format!(" {cost}"), theme.dim())]
        };
        match (turn.state, choice.mark) {
            (TurnState::Tried(branch), _) => {
                rows.push(row_with(t!("stack-tried", steps = branch.steps(), found = branch.solutions)));
            }
            (TurnState::InHand { step }, _) => rows.push(row_with(t!("stack-in-hand", steps = run.step() - step + 1))),
            (TurnState::Rejected { reason, .. } | TurnState::Cut { reason, .. }, Some(mark)) => {
                match ruled_out.iter_mut().find(|group| group.reason == reason) {
                    Some(group) => group.labels.push(choice.label),
                    None => ruled_out.push(RuledOut { mark, reason, labels: vec![choice.label] }),
                }
            }
            _ => {}
        }
    }
    for RuledOut { mark, reason, labels } in ruled_out {
        let reason = if reason.is_empty() { String::new() } else { t!(&format!("reason-{reason}")) };
        let choices = mark.on(&labels.join(" "));
        rows.push(vec![(format!("    {choices} "), theme.role(mark.role)), (format!(" {reason}"), theme.dim())]);
    }
    rows
}
