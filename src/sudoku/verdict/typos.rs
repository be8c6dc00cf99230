//! The typo finder: which one slip, put right, would give the puzzle a solution, or just one.
//!
//! A printed puzzle has exactly one solution, so a fix that leaves exactly one outranks any that leaves more. Its
//! givens mostly lie symmetrically too, so a fix that restores that outranks all.

use std::cmp::Reverse;

use super::other_candidates;
use crate::sudoku::solver::{Stopped, count_unless};
use crate::sudoku::{Grid, Shift};

/// Digits that are mistaken for each other in print or in handwriting.
const LOOK_ALIKE: [&str; 12] = ["17", "27", "35", "38", "49", "56", "68", "69", "89", "8B", "6G", "EF"];
/// Each key lies next to those beside it in its string: the top row, the number pad's columns, and the letters.
const KEYS: [&str; 8] = ["123456789", "147", "258", "369", "CDE", "DFG", "CF", "GB"];
/// How much likelier an easy slip is taken to be than any other wrong digit.
const EASY_SLIP: u64 = 3;
/// The same, for digits typed a cell early or late.
const MISPLACED: u64 = 2;
/// Solutions are counted up to here for each fix.
const ENOUGH: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// The given that is wrong, or the first of those that are out of place.
    pub cell: usize,
    /// A way to put it right. A given may be listed with several.
    pub fix: Fix,
    pub outcome: FixOutcome,
    pub weight: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    /// The cell should hold this digit.
    Digit(u8),
    /// The digit was typed a cell early or late, and belongs in this one.
    Move(usize),
    /// A cell was skipped or doubled, so all from the suspect up to `end` are one out.
    Shift { shift: Shift, end: usize },
}

/// What a fix leaves, the least convincing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FixOutcome {
    Solvable,
    OneSolution,
    /// Solvable, with givens that lie symmetrically again.
    Symmetric,
}

/// What is wrong with the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridSymptom {
    Repeats,
    NoSolution,
    SeveralSolutions,
}

impl Fix {
    pub fn applied(self, grid: &Grid, cell: usize) -> Grid {
        match self {
            Self::Digit(digit) => grid.with(cell, digit),
            Self::Move(to) => grid.with(cell, 0).with(to, grid.cells()[cell]),
            Self::Shift { shift: Shift::Push, end } => grid.shifted(Shift::Push, cell..end),
            Self::Shift { shift: Shift::Pull, end } => grid.shifted(Shift::Pull, cell - 1..end),
        }
    }
}

/// Gives `found` the whole list, likeliest first, each time that it grows.
pub fn find(
    grid: &Grid,
    symptom: GridSymptom,
    stop: &dyn Fn() -> bool,
    found: &mut dyn FnMut(&[Suspect]),
) -> Result<(), Stopped> {
    let mut by_given = Vec::new();
    let givens = (0..grid.size().cells()).filter(|&cell| grid.cells()[cell] != 0);
    // One repeat is far likelier a wrong digit, and the two cells say all there is to say.
    let least_outcome = match symptom {
        GridSymptom::Repeats if grid.conflicts().len() < 3 => FixOutcome::Symmetric,
        _ => FixOutcome::OneSolution,
    };
    for cell in givens {
        let mut fixes = Vec::new();
        for fix in misplacements(grid, cell) {
            fixes.extend(try_fix(grid, cell, fix, stop)?.filter(|fix| fix.outcome >= least_outcome));
        }
        for digit in other_candidates(grid, cell, grid.cells()[cell]).filter(|_| symptom != GridSymptom::Repeats) {
            let fix = try_fix(grid, cell, Fix::Digit(digit), stop)?;
            fixes.extend(fix.filter(|fix| fix.outcome >= least_outcome || symptom == GridSymptom::NoSolution));
        }
        fixes.sort_by_key(|fix| Reverse((fix.outcome, fix.weight)));
        let Some(&Suspect { outcome, .. }) = fixes.first() else { continue };
        // A given weighs as much as all its fixes of the best kind. Of those that settle nothing, one is enough to show.
        fixes.retain(|fix| fix.outcome == outcome);
        let weight: u64 = fixes.iter().map(|fix| fix.weight).sum();
        fixes.truncate(if outcome == FixOutcome::Solvable { 1 } else { usize::MAX });
        by_given.push((Reverse((outcome, weight)), fixes));
        by_given.sort_by_key(|&(rank, _)| rank);
        found(&by_given.iter().flat_map(|(_, fixes)| fixes).copied().collect::<Vec<_>>());
    }
    Ok(())
}

/// A fix weighs its slip's likelihood times its solutions: in a half-typed puzzle, each is a way to have been right.
fn try_fix(grid: &Grid, cell: usize, fix: Fix, stop: &dyn Fn() -> bool) -> Result<Option<Suspect>, Stopped> {
    let fixed = fix.applied(grid, cell);
    let solutions = if fixed.has_repeat() { 0 } else { count_unless(stop, &fixed, ENOUGH)? };
    // One given may still lack its partner: the one that was skipped.
    let before = unpaired(grid);
    let after = unpaired(&fixed);
    let (outcome, weight) = match fix {
        _ if solutions == 0 => return Ok(None),
        _ if after <= 1 && before >= after + 2 => (FixOutcome::Symmetric, if after == 0 { EASY_SLIP } else { 1 }),
        Fix::Digit(digit) if easily_confused(grid, grid.cells()[cell], digit) => {
            (outcome_of(solutions), EASY_SLIP * solutions)
        }
        Fix::Digit(_) => (outcome_of(solutions), solutions),
        Fix::Move(_) | Fix::Shift { .. } => (outcome_of(solutions), MISPLACED),
    };
    Ok(Some(Suspect { cell, fix, outcome, weight }))
}

fn outcome_of(solutions: u64) -> FixOutcome {
    if solutions == 1 { FixOutcome::OneSolution } else { FixOutcome::Solvable }
}

/// How many givens have none opposite them, when the grid is turned upside down.
fn unpaired(grid: &Grid) -> usize {
    grid.cells()
        .iter()
        .zip(grid.cells().iter().rev())
        .filter(|&(&digit, &opposite)| digit != 0 && opposite == 0)
        .count()
}

/// The ways in which a given, alone or with all after it in its row or in the grid, can have been typed one cell out.
/// None if the givens lie symmetrically, as they are printed.
fn misplacements(grid: &Grid, cell: usize) -> Vec<Fix> {
    if unpaired(grid) == 0 {
        return Vec::new();
    }
    let cells = grid.cells();
    let side = grid.size().side();
    let beside = [cell.wrapping_sub(1), cell + 1].into_iter().filter(|&at| cells.get(at) == Some(&0));
    let mut fixes: Vec<Fix> = beside.map(Fix::Move).collect();
    // No given is lost: a push drops the last cell, and a pull the one before the first.
    let is_spare = cell > 0 && (cells[cell - 1] == 0 || cells[cell - 1] == cells[cell]);
    for end in [(cell / side + 1) * side, cells.len()] {
        let can_pull = is_spare && (end == cells.len() || !cell.is_multiple_of(side));
        let shifts = [(Shift::Push, cells[end - 1] == 0), (Shift::Pull, can_pull)];
        for (shift, _) in shifts.into_iter().filter(|&(_, is_possible)| is_possible) {
            let fix = Fix::Shift { shift, end };
            if fixes.iter().all(|known| known.applied(grid, cell) != fix.applied(grid, cell)) {
                fixes.push(fix);
            }
        }
    }
    fixes
}

pub fn easily_confused(grid: &Grid, typed: u8, meant: u8) -> bool {
    let pair = [typed, meant].map(|digit| grid.alphabet().key(digit) as u8);
    let mut neighbours = LOOK_ALIKE.iter().chain(&KEYS).flat_map(|run| run.as_bytes().windows(2));
    neighbours.any(|two| two == pair || two == [pair[1], pair[0]])
}
