//! The typo finder: which one given, changed, would give an unsolvable puzzle a solution.
//!
//! A printed puzzle has exactly one solution, so a fix that leaves exactly one outranks any that leaves more.
//! Removing the given is a weaker test: most puzzles have no given to spare, and then even the right removal leaves
//! many solutions.

use std::cmp::Reverse;

use super::{count_solutions, other_candidates, with};
use crate::sudoku::solver::Stopped;
use crate::sudoku::{Grid, digit_char};

/// Digits that are mistaken for each other in print or in handwriting.
const LOOK_ALIKE: [&str; 12] = ["17", "27", "35", "38", "49", "56", "68", "69", "89", "8B", "6G", "EF"];
/// Each key lies next to those beside it in its string: the top row, the number pad's columns, and the letters.
const KEYS: [&str; 8] = ["123456789", "147", "258", "369", "CDE", "DFG", "CF", "GB"];
/// How much likelier an easy slip is taken to be than any other.
const EASY_SLIP: u64 = 3;
/// Solutions are counted up to here for each fix.
const ENOUGH: u64 = 8;

/// A given whose removal makes the puzzle solvable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub cell: usize,
    /// The likeliest way to put it right.
    pub fix: Fix,
    /// The fix leaves exactly one solution.
    pub exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    /// The cell should hold this digit.
    Digit(u8),
    /// The digit was typed a cell early or late, and belongs in this one.
    Move(usize),
}

/// Gives `found` the whole list, likeliest first, each time that it grows.
pub fn find(grid: &Grid, stop: &dyn Fn() -> bool, found: &mut dyn FnMut(&[Suspect])) -> Result<(), Stopped> {
    let mut weighed = Vec::new();
    for cell in (0..grid.size().cells()).filter(|&cell| grid.cells()[cell] != 0) {
        if let Some(suspect) = weigh(grid, cell, stop)? {
            weighed.push(suspect);
            weighed.sort_by_key(|&(suspect, weight)| Reverse((suspect.exact, weight)));
            found(&weighed.iter().map(|&(suspect, _)| suspect).collect::<Vec<_>>());
        }
    }
    Ok(())
}

/// A fix weighs its slip's likelihood times its solutions: in a half-typed puzzle, each is a way to have been right.
/// A suspect weighs as much as all its fixes of the best kind.
fn weigh(grid: &Grid, cell: usize, stop: &dyn Fn() -> bool) -> Result<Option<(Suspect, u64)>, Stopped> {
    let typed = grid.cells()[cell];
    let mut fixes = Vec::new();
    for digit in other_candidates(grid, cell, typed) {
        let solutions = count_solutions(&with(grid, cell, digit), ENOUGH, stop)?;
        if solutions > 0 {
            let slip = if easily_confused(typed, digit) { EASY_SLIP } else { 1 };
            fixes.push((Suspect { cell, fix: Fix::Digit(digit), exact: solutions == 1 }, slip * solutions));
        }
    }
    if fixes.is_empty() {
        return Ok(None);
    }
    let removed = with(grid, cell, 0);
    for beside in places_meant(grid, cell) {
        if count_solutions(&with(&removed, beside, typed), 2, stop)? == 1 {
            fixes.push((Suspect { cell, fix: Fix::Move(beside), exact: true }, EASY_SLIP - 1));
        }
    }
    fixes.sort_by_key(|&(suspect, weight)| Reverse((suspect.exact, weight)));
    let (best, _) = fixes[0];
    Ok(Some((best, fixes.iter().filter(|(other, _)| other.exact == best.exact).map(|(_, weight)| weight).sum())))
}

/// The empty cells just before and after a given. None if the givens lie symmetrically, as they are printed.
fn places_meant(grid: &Grid, cell: usize) -> impl Iterator<Item = usize> {
    let given = || grid.cells().iter().map(|&digit| digit != 0);
    let symmetric = given().eq(given().rev());
    [cell.wrapping_sub(1), cell + 1].into_iter().filter(move |&at| !symmetric && grid.cells().get(at) == Some(&0))
}

pub fn easily_confused(typed: u8, meant: u8) -> bool {
    let pair = [typed, meant].map(|digit| digit_char(digit) as u8);
    let mut neighbours = LOOK_ALIKE.iter().chain(&KEYS).flat_map(|run| run.as_bytes().windows(2));
    neighbours.any(|two| two == pair || two == [pair[1], pair[0]])
}
