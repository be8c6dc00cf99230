use super::first_empty::FirstEmpty;
use super::grid_search::Sudoku;
use crate::problem_kit::mistakes::{Mistake, planted};
use crate::problem_kit::{Moment, Watchable};
use crate::search::{Call, Choice, Kind, Problem};
use crate::words::t;

pub fn plant(search: Sudoku<FirstEmpty>, bug: Option<&str>) -> Box<dyn Watchable> {
    match bug {
        Some("no-undo") => planted(search, NoUndo),
        Some("ignore-result") => planted(search, IgnoreResult { has_placed: false }),
        Some("no-return-false") => planted(search, NoReturnFalse),
        _ => Box::new(search),
    }
}

/// Never rubs a digit out. It stays until its own loop writes another over it.
#[derive(Clone)]
struct NoUndo;

impl Mistake<Sudoku<FirstEmpty>> for NoUndo {
    #[inline]
    fn place(&mut self, search: &mut Sudoku<FirstEmpty>, choice: Choice) {
        let cell = search.spot(choice);
        if let left_behind @ 1.. = search.cells.digits()[cell] {
            search.cells.erase(cell, left_behind);
        }
        search.place(choice);
    }

    #[inline]
    fn undo(&mut self, _search: &mut Sudoku<FirstEmpty>, _choice: Choice) {}

    /// A digit that was left behind is on the path no more.
    fn culprit(&self, search: &Sudoku<FirstEmpty>, moment: Moment) -> Option<Choice> {
        let (cell, digit) = search.cell_and_digit(moment.choice?);
        let (other, _) = search.cells.clash(cell, digit, moment.reason?);
        if search.cells.was_filled_at_start(other) {
            return None;
        }
        search.digits_for(other).nth(usize::from(digit) - 1)
    }

    fn explain(&self, search: &Sudoku<FirstEmpty>, moment: Moment) -> Option<String> {
        if moment.kind != Kind::Undo {
            return None;
        }
        let (cell, digit) = search.cell_and_digit(moment.choice?);
        Some(t!("sudoku-undo-forgotten", digit = search.cells.symbol(digit), cell = search.cells.name(cell)))
    }
}

/// Calls itself, and drops the `True` that comes back. So the full grid is rubbed out again like any dead end.
#[derive(Clone)]
struct IgnoreResult {
    /// Until then the call is the first, whose result does reach its caller.
    has_placed: bool,
}

impl Mistake<Sudoku<FirstEmpty>> for IgnoreResult {
    #[inline]
    fn call(&self, search: &Sudoku<FirstEmpty>) -> Call {
        let call = search.call();
        Call { answer: call.answer && !self.has_placed, ..call }
    }

    #[inline]
    fn place(&mut self, search: &mut Sudoku<FirstEmpty>, choice: Choice) {
        self.has_placed = true;
        search.place(choice);
    }

    fn explain(&self, search: &Sudoku<FirstEmpty>, moment: Moment) -> Option<String> {
        match (moment.kind, search.cells.empty().count()) {
            (Kind::Call, 0) if self.has_placed => Some(t!("sudoku-solved-in-vain")),
            (Kind::Return, 0) => Some(t!("sudoku-result-ignored")),
            _ => None,
        }
    }
}

/// Goes on to the next empty cell when no digit fits, and returns `True` when it runs out of cells. No call ever fails.
#[derive(Clone)]
struct NoReturnFalse;

impl Mistake<Sudoku<FirstEmpty>> for NoReturnFalse {
    #[inline]
    fn call(&self, search: &Sudoku<FirstEmpty>) -> Call {
        match search.cells.empty().find(|&cell| search.cells.candidates(cell) != 0) {
            Some(cell) => Call::over(search.digits_for(cell)),
            None => Call::leaf(true),
        }
    }

    fn explain(&self, search: &Sudoku<FirstEmpty>, moment: Moment) -> Option<String> {
        let stuck = search.cells.empty().next().filter(|&cell| search.cells.candidates(cell) == 0)?;
        let stuck = search.cells.name(stuck);
        let frame = moment.frame?;
        match moment.kind {
            Kind::Call if frame.answer => Some(t!("sudoku-out-of-cells", stuck = stuck)),
            Kind::Call => {
                Some(t!("sudoku-goes-past", stuck = stuck, cell = search.cells.name(search.spot(frame.first))))
            }
            Kind::Solution => Some(t!("sudoku-true-with-holes", empty = search.cells.empty().count())),
            _ => None,
        }
    }
}
