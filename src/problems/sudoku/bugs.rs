use super::{FirstEmpty, Sudoku};
use crate::lesson::mistakes::{Mistake, planted};
use crate::lesson::{Lesson, Moment};
use crate::search::{Choice, Kind, Problem};
use crate::words::t;

pub fn plant(search: Sudoku<FirstEmpty>, bug: Option<&str>) -> Box<dyn Lesson> {
    match bug {
        Some("no-undo") => planted(search, NoUndo),
        _ => Box::new(search),
    }
}

/// Never rubs a digit out. It stays until its own loop writes another over it.
#[derive(Clone)]
struct NoUndo;

impl Mistake<Sudoku<FirstEmpty>> for NoUndo {
    fn place(&mut self, search: &mut Sudoku<FirstEmpty>, choice: Choice) {
        let cell = search.spot(choice);
        if let left_behind @ 1.. = search.cells.digits()[cell] {
            search.cells.erase(cell, left_behind);
        }
        search.place(choice);
    }

    fn undo(&mut self, _search: &mut Sudoku<FirstEmpty>, _choice: Choice) {}

    /// A digit that was left behind is on the path no more.
    fn culprit(&self, search: &Sudoku<FirstEmpty>, moment: Moment) -> Option<Choice> {
        let (cell, digit) = search.cell_and_digit(moment.choice?);
        let (other, _) = search.cells.clash(cell, digit, moment.reason?);
        search.digits_for(other).nth(usize::from(digit) - 1).filter(|_| !search.cells.is_given(other))
    }

    fn explain(&self, search: &Sudoku<FirstEmpty>, moment: Moment) -> Option<String> {
        let (cell, digit) = search.cell_and_digit(moment.choice.filter(|_| moment.kind == Kind::Undo)?);
        Some(t!("sudoku-undo-forgotten", digit = search.cells.symbol(digit), cell = search.cells.name(cell)))
    }
}
