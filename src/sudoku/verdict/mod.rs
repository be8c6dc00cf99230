//! What there is to say about a grid: how many solutions it has and, with none, which given is to blame.

mod sentences;
mod typos;

use std::ops::ControlFlow;

pub use typos::{Fix, Suspect};

use crate::sudoku::solver::{self, Stopped};
use crate::sudoku::{Grid, Unit, members};
use crate::words::Refusal;

/// Solutions are counted up to here.
const MOST_COUNTED: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The grid that was judged.
    pub grid: Grid,
    pub finding: Finding,
    /// Until this is set, a finding is true as far as it goes, but its count and its lists may grow.
    pub complete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The search was stopped before it knew.
    Unknown,
    Conflict(Refusal),
    One(Grid),
    /// `count` stops at one past 1,000. `differing` holds the cells on which the solutions do not all agree.
    Several {
        example: Grid,
        count: u64,
        differing: Vec<usize>,
    },
    /// `suspects` holds the givens whose removal makes the puzzle solvable, likeliest first.
    Unsolvable {
        cause: Option<Cause>,
        suspects: Vec<Suspect>,
    },
}

/// Why there is no solution, where that can be seen without searching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoCandidate { cell: usize },
    NoPlace { digit: u8, unit: Unit },
}

impl Verdict {
    /// The solution, or one of several.
    pub fn solution(&self) -> Option<&Grid> {
        match &self.finding {
            Finding::One(solution) | Finding::Several { example: solution, .. } => Some(solution),
            _ => None,
        }
    }
}

/// Judges a grid, or as much of it as `stop` leaves time for.
///
/// The details can take far longer than the headline, so `early` gets an incomplete verdict as soon as the headline
/// is certain, and again for each suspect.
pub fn judge(grid: &Grid, stop: &dyn Fn() -> bool, early: &mut dyn FnMut(Verdict)) -> Verdict {
    let mut finding = Finding::Unknown;
    let mut tell = |finding: &Finding| early(Verdict { grid: grid.clone(), finding: finding.clone(), complete: false });
    let complete = examine(grid, stop, &mut finding, &mut tell).is_ok();
    Verdict { grid: grid.clone(), finding, complete }
}

/// Keeps `finding` true at every moment, since it may be stopped at any.
fn examine(
    grid: &Grid,
    stop: &dyn Fn() -> bool,
    finding: &mut Finding,
    tell: &mut dyn FnMut(&Finding),
) -> Result<(), Stopped> {
    if let Err(conflict) = grid.check() {
        *finding = Finding::Conflict(conflict);
        return Ok(());
    }
    let cause = plain_cause(grid);
    let mut first = None;
    if cause.is_none() {
        solver::search(grid, stop, &mut |solution| {
            let example = first.get_or_insert_with(|| solution.clone());
            if let Finding::Several { count, differing, .. } = finding {
                *count += 1;
                note_differences(differing, example, solution);
                return if *count > MOST_COUNTED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            }
            if example != solution {
                let mut differing = Vec::new();
                note_differences(&mut differing, example, solution);
                *finding = Finding::Several { example: example.clone(), count: 2, differing };
                tell(finding);
            }
            ControlFlow::Continue(())
        })?;
    }
    match (&mut *finding, first) {
        (Finding::Several { count: ..=MOST_COUNTED, .. }, _) => Ok(()),
        (Finding::Several { example, differing, .. }, _) => find_all_differences(grid, example, differing, stop),
        (_, Some(solution)) => {
            *finding = Finding::One(solution);
            Ok(())
        }
        (_, None) => {
            let mut found = |suspects: &[Suspect]| {
                *finding = Finding::Unsolvable { cause, suspects: suspects.to_vec() };
                tell(finding);
            };
            found(&[]);
            typos::find(grid, stop, &mut found)
        }
    }
}

fn plain_cause(grid: &Grid) -> Option<Cause> {
    let size = grid.size();
    let possible = |(cell, &digit): (usize, &u8)| if digit == 0 { grid.candidates(cell) } else { 1 << (digit - 1) };
    let possible: Vec<u16> = grid.cells().iter().enumerate().map(possible).collect();
    let no_place = |unit| {
        let homeless = size.cells_of(unit).fold(size.all_digits(), |homeless, cell| homeless & !possible[cell]);
        members(homeless).next().map(|bit| Cause::NoPlace { digit: bit as u8 + 1, unit })
    };
    let no_candidate = possible.iter().position(|&digits| digits == 0).map(|cell| Cause::NoCandidate { cell });
    no_candidate.or_else(|| size.units().find_map(no_place))
}

fn note_differences(differing: &mut Vec<usize>, example: &Grid, other: &Grid) {
    for (cell, _) in example.cells().iter().zip(other.cells()).enumerate().filter(|(_, (ours, theirs))| ours != theirs)
    {
        if let Err(at) = differing.binary_search(&cell) {
            differing.insert(at, cell);
        }
    }
}

/// A search's first thousand solutions are near neighbours, so each cell on which they agree is put to the test.
fn find_all_differences(
    grid: &Grid,
    example: &Grid,
    differing: &mut Vec<usize>,
    stop: &dyn Fn() -> bool,
) -> Result<(), Stopped> {
    let mut settled = grid.clone();
    for cell in (0..grid.size().cells()).filter(|&cell| grid.cells()[cell] == 0) {
        for digit in other_candidates(&settled, cell, example.cells()[cell]) {
            if differing.contains(&cell) {
                break;
            }
            search(&with(&settled, cell, digit), stop, &mut |solution| {
                note_differences(differing, example, solution);
                ControlFlow::Break(())
            })?;
        }
        if !differing.contains(&cell) {
            settled.set(cell, example.cells()[cell]);
        }
    }
    Ok(())
}

fn with(grid: &Grid, cell: usize, digit: u8) -> Grid {
    let mut changed = grid.clone();
    changed.set(cell, digit);
    changed
}

/// The digits besides `known` that would repeat nothing in a cell.
fn other_candidates(grid: &Grid, cell: usize, known: u8) -> impl Iterator<Item = u8> + use<> {
    members(with(grid, cell, 0).candidates(cell)).map(|bit| bit as u8 + 1).filter(move |&digit| digit != known)
}

/// The solver need not ask `stop` during a short search, and here hundreds follow each other.
fn search(
    grid: &Grid,
    stop: &dyn Fn() -> bool,
    found: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    if stop() { Err(Stopped) } else { solver::search(grid, stop, found) }
}

pub fn count_solutions(grid: &Grid, limit: u64, stop: &dyn Fn() -> bool) -> Result<u64, Stopped> {
    let mut count = 0;
    search(grid, stop, &mut |_| {
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(count)
}

#[cfg(test)]
mod tests;
