//! What a draft's file holds: one line of givens if there is no more to keep, and otherwise the `.sdk` format. Its digits
//! are always `1` to `G`. Every command reads either as the givens.

use crate::sudoku::attempt::{Attempt, sdk};
use crate::sudoku::{Alphabet, Grid};

pub fn write(attempt: &Attempt) -> String {
    if attempt.has_work() || attempt.givens().alphabet() != Alphabet::Usual {
        sdk::write(attempt, Alphabet::Usual)
    } else {
        format!("{}\n", attempt.givens())
    }
}

/// `None` if the text is damaged. This is strict, since a guess at what it means could open the wrong puzzle.
pub fn read(text: &str) -> Option<Attempt> {
    let before_progress = text.lines().map(str::trim).take_while(|&line| line != "[State]");
    let givens: String = before_progress.filter(|line| !line.starts_with(['#', '['])).collect();
    sdk::read(text, Grid::from_line(&givens)?).ok()
}

/// Whether two attempts would make the same draft.
pub fn are_alike(one: &Attempt, other: &Attempt) -> bool {
    write(one) == write(other)
}

/// Whether `new` changes one cell of `old`, or only adds to it.
pub fn is_small_change(old: &Grid, new: &Grid) -> bool {
    let changes = || old.cells().iter().zip(new.cells()).filter(|(old, new)| old != new);
    old.size() == new.size() && (changes().count() <= 1 || changes().all(|(&old, _)| old == 0))
}
