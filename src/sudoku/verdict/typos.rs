//! The typo finder: which one slip, put right, would give the puzzle a solution, or just one.
//!
//! A printed puzzle has exactly one solution, so a fix that leaves exactly one outranks any that leaves more. Its
//! givens mostly lie symmetrically too, so a fix that restores that outranks all.

use std::cmp::Reverse;

use crate::sudoku::solver::{Stopped, count_unless};
use crate::sudoku::{Grid, Shift, digits_in};

/// Digits that are mistaken for each other in print or in handwriting.
const LOOK_ALIKE: [&str; 12] = ["17", "27", "35", "38", "49", "56", "68", "69", "89", "8B", "6G", "EF"];
/// Each key lies next to those beside it in its string: the top row, the number pad's columns, and the letters.
const KEYS: [&str; 8] = ["123456789", "147", "258", "369", "CDE", "DFG", "CF", "GB"];
/// How much likelier an easy slip is taken to be than any other wrong digit.
const EASY_SLIP: u64 = 3;
/// The same, for digits typed a cell early or late.
const MISPLACED: u64 = 2;
/// With fewer repeats than this, a wrong digit is far likelier than a shift, and the repeated cells say it all.
const REPEATS_OF_A_SHIFT: usize = 3;
/// Solutions are counted up to here for each fix.
const MOST_SOLUTIONS: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// The given that is wrong, or the first of those that are out of place.
    pub cell: usize,
    /// A way to put it right. A given may be listed with several.
    pub fix: Fix,
    pub outcome: FixOutcome,
    /// How likely it is, beside other fixes with the same outcome.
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
pub enum Symptom {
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
    symptom: Symptom,
    stop: &dyn Fn() -> bool,
    found: &mut dyn FnMut(&[Suspect]),
) -> Result<(), Stopped> {
    let least_outcome = match symptom {
        Symptom::Repeats if grid.conflicts().len() < REPEATS_OF_A_SHIFT => FixOutcome::Symmetric,
        _ => FixOutcome::OneSolution,
    };
    let mut suspected_givens = Vec::new();
    for cell in (0..grid.size().cells()).filter(|&cell| grid.cells()[cell] != 0) {
        let mut fixes = misplacements(grid, cell);
        if symptom != Symptom::Repeats {
            fixes.extend(other_candidates(grid, cell, grid.cells()[cell]).map(Fix::Digit));
        }
        let mut suspects = Vec::new();
        for fix in fixes {
            // Where there was no solution, another digit that gives any is worth naming.
            let is_any_outcome_enough = symptom == Symptom::NoSolution && matches!(fix, Fix::Digit(_));
            if let Some(suspect) = try_fix(grid, cell, fix, stop)?
                && (is_any_outcome_enough || suspect.outcome >= least_outcome)
            {
                suspects.push(suspect);
            }
        }
        if let Some(given) = SuspectedGiven::of(suspects) {
            suspected_givens.push(given);
            suspected_givens.sort_by_key(|given| Reverse((given.outcome, given.weight)));
            found(&suspected_givens.iter().flat_map(|given| given.fixes.clone()).collect::<Vec<_>>());
        }
    }
    Ok(())
}

/// One given's fixes of the best outcome. It weighs as much as they do together.
struct SuspectedGiven {
    outcome: FixOutcome,
    weight: u64,
    fixes: Vec<Suspect>,
}

impl SuspectedGiven {
    fn of(mut fixes: Vec<Suspect>) -> Option<Self> {
        fixes.sort_by_key(|fix| Reverse((fix.outcome, fix.weight)));
        let outcome = fixes.first()?.outcome;
        fixes.retain(|fix| fix.outcome == outcome);
        let weight = fixes.iter().map(|fix| fix.weight).sum();
        // Of those that settle nothing, one is enough to show.
        if outcome == FixOutcome::Solvable {
            fixes.truncate(1);
        }
        Some(Self { outcome, weight, fixes })
    }
}

/// The digits besides `known` that would repeat nothing in a cell.
pub fn other_candidates(grid: &Grid, cell: usize, known: u8) -> impl Iterator<Item = u8> + use<> {
    digits_in(grid.with(cell, 0).candidates(cell)).filter(move |&digit| digit != known)
}

/// A fix weighs its slip's likelihood times its solutions: in a half-typed puzzle, each is a way to have been right.
fn try_fix(grid: &Grid, cell: usize, fix: Fix, stop: &dyn Fn() -> bool) -> Result<Option<Suspect>, Stopped> {
    let fixed = fix.applied(grid, cell);
    let solutions = if fixed.has_repeat() { 0 } else { count_unless(stop, &fixed, MOST_SOLUTIONS)? };
    if solutions == 0 {
        return Ok(None);
    }
    // One given may still lack its partner: the one that was skipped.
    let left_unpaired = unpaired(&fixed);
    if left_unpaired <= 1 && unpaired(grid) >= left_unpaired + 2 {
        let weight = if left_unpaired == 0 { EASY_SLIP } else { 1 };
        return Ok(Some(Suspect { cell, fix, outcome: FixOutcome::Symmetric, weight }));
    }
    let outcome = if solutions == 1 { FixOutcome::OneSolution } else { FixOutcome::Solvable };
    let weight = match fix {
        Fix::Digit(digit) if easily_confused(grid, grid.cells()[cell], digit) => EASY_SLIP * solutions,
        Fix::Digit(_) => solutions,
        Fix::Move(_) | Fix::Shift { .. } => MISPLACED,
    };
    Ok(Some(Suspect { cell, fix, outcome, weight }))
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
