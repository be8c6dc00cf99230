//! The rows under a chosen call of the stack.

use super::choice::style_of;
use crate::run::{Mark, Reason, Run, StackChoice, TurnState, within_reach};
use crate::tui::theme::Theme;
use crate::tui::widgets::list::Row;
use crate::words::t;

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
        let choice = StackChoice::of(run, turn);
        let row_with = |cost: String| {
            vec![
                ("    ".into(), theme.text()),
                (choice.text(), style_of(&choice, theme)),
                (format!(" {cost}"), theme.dim()),
            ]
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
