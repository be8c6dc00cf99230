//! Reading the changes to the path and the board as placements and undos.

use super::matrix::MOST_SQUARES;
use super::open_tree::OpenTree;
use super::roles::{Growth, Roles};
use crate::traced::cursor::{Cursor, Delta};
use crate::traced::log::Datum;

/// A placement or an undo.
#[derive(Clone)]
pub struct SearchMove {
    pub is_undo: bool,
    /// What was placed, or taken back.
    pub item: Datum,
    /// Its square or slot. Empty at the end of a path.
    pub at: Vec<usize>,
    pub spot: Option<usize>,
    /// Which of the step's changes it is. A longer copy that a call gets or gives up is none of them.
    pub change: Option<usize>,
}

impl SearchMove {
    /// At the end of the path.
    pub fn placement(item: Datum) -> Self {
        Self { is_undo: false, item, at: Vec::new(), spot: None, change: None }
    }

    pub fn undo(item: Datum) -> Self {
        Self { is_undo: true, ..Self::placement(item) }
    }
}

/// A square or slot that the search has written, and not yet put back.
#[derive(Clone)]
pub struct Written {
    at: Vec<usize>,
    writer: Writer,
    pub old: Datum,
}

/// A node of the tree.
#[derive(Clone, Copy)]
struct Writer {
    level: usize,
    placed_at: u64,
}

impl Written {
    pub fn is_by_an_open_call(&self, tree: &OpenTree) -> bool {
        tree.nodes().get(self.writer.level).is_some_and(|node| node.placed_at == self.writer.placed_at)
    }
}

#[derive(Clone, Default)]
pub struct Moves {
    /// Those of this step.
    pub latest: Vec<SearchMove>,
    /// The placements so far on each spot.
    pub heat: Vec<u64>,
    written: Vec<Written>,
}

impl Moves {
    /// Reads this step's changes, and tells the running node what it has chosen.
    pub fn read(&mut self, cursor: &Cursor, roles: &Roles, tree: &mut OpenTree) {
        // A probe may log an item that is pushed at the front as every item moving along, and one more at the end.
        let shift = cursor.changes().iter().find_map(|change| match &change.delta {
            Delta::Set { at, old, new } if at.len() == 1 && roles.path.as_ref() == Some(&change.origin) => {
                Some((old, new))
            }
            _ => None,
        });
        for (index, change) in cursor.changes().iter().enumerate() {
            let on_path = roles.path.as_ref() == Some(&change.origin);
            let on_board = roles.board.as_ref() == Some(&change.origin);
            if !on_path && !on_board {
                continue;
            }
            for delta in change.delta.as_growth() {
                let placed_at = tree.nodes().last().map_or(0, |node| node.placed_at);
                let writer = Writer { level: tree.nodes().len().saturating_sub(1), placed_at };
                let made =
                    if on_path { self.on_path(delta, roles, writer) } else { self.on_board(delta, roles, writer) };
                let Some(mut made) = made else { continue };
                made.change = Some(index);
                if let Some((old, new)) = shift
                    && on_path
                    && made.at.is_empty()
                {
                    made.item = if made.is_undo { old.clone() } else { new.clone() };
                }
                if on_board {
                    made.spot = spot(&made.at, roles);
                    self.add_heat(&made);
                }
                if (on_path || roles.path.is_none())
                    && let Some(node) = tree.running_mut()
                {
                    node.chosen = chosen_after(&made, node.chosen.as_ref(), roles);
                }
                self.latest.push(made);
            }
        }
    }

    fn on_path(&mut self, delta: Delta, roles: &Roles, writer: Writer) -> Option<SearchMove> {
        match (delta, roles.growth) {
            (Delta::Gained(item), _) => Some(SearchMove::placement(item)),
            (Delta::Lost(item), _) => Some(SearchMove::undo(item)),
            (Delta::Set { at, old, new }, Growth::Slots { restored, .. }) => {
                Some(self.write(Written { at, writer, old }, new, restored))
            }
            _ => None,
        }
    }

    fn on_board(&mut self, delta: Delta, roles: &Roles, writer: Writer) -> Option<SearchMove> {
        let Delta::Set { at, old, new } = delta else { return None };
        let made = self.write(Written { at, writer, old }, new, true);
        // A flag that goes with a choice on the path is no placement of its own.
        let repeats_the_path = !made.is_undo && made.at.len() == 1 && roles.path.is_some();
        (!repeats_the_path).then_some(made)
    }

    /// It is an undo if it puts back what the search had overwritten there.
    fn write(&mut self, write: Written, new: Datum, may_restore: bool) -> SearchMove {
        let latest = self.written.iter().rposition(|earlier| earlier.at == write.at);
        if let Some(index) = latest
            && may_restore
            && self.written[index].old == new
        {
            self.written.remove(index);
            return SearchMove { at: write.at, ..SearchMove::undo(write.old) };
        }
        let made = SearchMove { at: write.at.clone(), ..SearchMove::placement(new) };
        // A loop that tries one value after another in a square is to put back what was there before the first.
        let is_retry = latest.is_some_and(|index| self.written[index].writer.level >= write.writer.level);
        if !is_retry && self.written.len() < MOST_SQUARES {
            self.written.push(write);
        }
        made
    }

    fn add_heat(&mut self, made: &SearchMove) {
        if let Some(spot) = made.spot
            && !made.is_undo
        {
            self.heat.resize(self.heat.len().max(spot + 1), 0);
            self.heat[spot] += 1;
        }
    }

    /// The first write there that still stands.
    pub fn written_at(&self, at: &[usize]) -> Option<&Written> {
        self.written.iter().find(|written| written.at == at)
    }

    pub fn bytes(&self) -> usize {
        2 * size_of_val(&self.written[..]) + size_of_val(&self.heat[..])
    }
}

fn spot(at: &[usize], roles: &Roles) -> Option<usize> {
    let &[row, col] = at else { return None };
    let spot = row * roles.grid.cols + col;
    (spot < MOST_SQUARES).then_some(spot)
}

/// What a node has placed for its next call, once it has made this move too.
fn chosen_after(made: &SearchMove, before: Option<&Datum>, roles: &Roles) -> Option<Datum> {
    if made.is_undo {
        return None;
    }
    Some(match (&made.at[..], before, &made.item) {
        (&[_, col], ..) if roles.has_queens() => Datum::Int(col as i64),
        ([], Some(Datum::Text(start)), Datum::Text(more)) => Datum::Text(format!("{start}{more}").into()),
        _ => made.item.clone(),
    })
}
