//! What there is to say of any search whose answer is its path.

use super::{Moment, Watchable};
use crate::search::Kind;
use crate::words::t;

/// The sentence for a solution, a place or an undo. `path` is the path after the step, written out.
pub fn of_path(problem: &dyn Watchable, moment: Moment, path: String) -> Option<String> {
    let number = moment.walk.counts.solutions;
    Some(match (moment.kind, moment.choice.map(|choice| problem.short_label(choice))) {
        (Kind::Solution, _) => t!("path-recorded", number = number, path = path),
        (Kind::Place, Some(choice)) => t!("path-place", choice = choice, path = path),
        (Kind::Undo, Some(choice)) => t!("path-undo", choice = choice, path = path),
        _ => return None,
    })
}

/// The sentence for a call that was handed `start + 1`, when that differs from the `i + 1` that it should have had.
pub fn of_wrong_start(moment: Moment) -> Option<String> {
    let frame = moment.frame?;
    if moment.kind != Kind::Call || frame.first == frame.end {
        return None;
    }
    let right = moment.walk.path().pop()? + 1;
    (frame.first != right).then(|| t!("path-wrong-start", start = frame.first, right = right))
}
