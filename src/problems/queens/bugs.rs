use super::{Queens, RowByRow, columns_of};
use crate::problem_kit::mistakes::{Mistake, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::search::{Choice, Kind, Problem};
use crate::words::t;

pub fn plant(search: Queens<RowByRow>, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-undo") => planted(search, NoUndo { left_by: [0; 64] }),
        _ => Box::new(search),
    }
}

/// Lifts the queen, and leaves her column marked as taken.
#[derive(Clone)]
struct NoUndo {
    /// The row of the queen that left each column marked.
    left_by: [u8; 64],
}

/// The column that this step rejects though no queen stands in it.
fn stale_column(search: &Queens<RowByRow>, moment: Moment) -> Option<usize> {
    let (row, col) = search.square(moment.choice?);
    (moment.reason? == "column" && search.board.attacker(row, col, "column").is_none()).then_some(col)
}

impl Mistake<Queens<RowByRow>> for NoUndo {
    #[inline]
    fn undo(&mut self, search: &mut Queens<RowByRow>, choice: Choice) {
        let (row, col) = search.square(choice);
        search.undo(choice);
        search.board.take_column(col);
        self.left_by[col] = row as u8;
    }

    fn culprit(&self, search: &Queens<RowByRow>, moment: Moment) -> Option<Choice> {
        match stale_column(search, moment) {
            Some(col) => columns_of(self.left_by[col].into(), search.board.n).nth(col),
            None => search.culprit(moment),
        }
    }

    fn explain(&self, search: &Queens<RowByRow>, moment: Moment) -> Option<String> {
        let (row, col) = search.square(moment.choice?);
        Some(match moment.kind {
            Kind::Undo => t!("queens-undo-forgotten", row = row, col = col),
            _ => t!("queens-column-stale", col = stale_column(search, moment)?),
        })
    }
}
