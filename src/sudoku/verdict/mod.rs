//! What there is to say about a grid: how many solutions it has and, unless it is one, which given is to blame.

mod sentences;
mod typos;

use std::ops::ControlFlow;

use typos::GridSymptom;
pub use typos::{Fix, FixOutcome, Suspect};

use crate::sudoku::solver::{self, Stopped};
use crate::sudoku::{Grid, Unit, digits_in};
use crate::words::Refusal;

/// Solutions are counted up to here.
const MOST_COUNTED: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The grid that was judged.
    pub grid: Grid,
    pub finding: Finding,
    /// Likeliest first. With no solution, they include every given whose removal makes the puzzle solvable.
    pub suspects: Vec<Suspect>,
    pub inquiry: Inquiry,
}

/// Until it is complete, a verdict is true as far as it goes, but its count and its lists may be short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inquiry {
    UnderWay,
    Stopped,
    Complete,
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
    Unsolvable(Option<Cause>),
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

    /// Too few givens for any puzzle: it is still being typed.
    pub fn is_barely_begun(&self) -> bool {
        self.grid.givens() * 5 < self.grid.size().cells()
    }

    /// The suspects whose fixes are of the best kind found.
    pub fn prime_suspects(&self) -> &[Suspect] {
        self.suspects.chunk_by(|one, next| one.outcome == next.outcome).next().unwrap_or_default()
    }

    /// Whether a suspect stands out enough to be called probable.
    pub fn is_probable(&self, suspect: &Suspect) -> bool {
        let rivals: u64 = self.prime_suspects().iter().map(|rival| rival.weight).sum();
        let is_convincing = match self.finding {
            // A given that was left out would explain these as well.
            Finding::Several { .. } => suspect.outcome == FixOutcome::Symmetric,
            _ => suspect.outcome >= FixOutcome::OneSolution,
        };
        is_convincing && self.suspects.first() == Some(suspect) && suspect.weight * 2 >= rivals
    }
}

/// Judges a grid, or as much of it as `stop` leaves time for.
///
/// The details can take far longer than the headline, so `early` gets an incomplete verdict as soon as the headline
/// is certain, and again for each suspect.
pub fn judge(grid: &Grid, stop: &dyn Fn() -> bool, early: &mut dyn FnMut(Verdict)) -> Verdict {
    let mut verdict =
        Verdict { grid: grid.clone(), finding: Finding::Unknown, suspects: Vec::new(), inquiry: Inquiry::UnderWay };
    let examined = examine(grid, stop, &mut verdict, &mut |verdict| early(verdict.clone()));
    Verdict { inquiry: if examined.is_ok() { Inquiry::Complete } else { Inquiry::Stopped }, ..verdict }
}

/// Keeps `verdict` true at every moment, since it may be stopped at any.
fn examine(
    grid: &Grid,
    stop: &dyn Fn() -> bool,
    verdict: &mut Verdict,
    tell: &mut dyn FnMut(&Verdict),
) -> Result<(), Stopped> {
    match (grid.check(), plain_cause(grid)) {
        (Err(conflict), _) => verdict.finding = Finding::Conflict(conflict),
        (_, Some(cause)) => verdict.finding = Finding::Unsolvable(Some(cause)),
        _ => count(grid, stop, verdict, tell)?,
    }
    let symptom = match verdict.finding {
        Finding::Conflict(_) => GridSymptom::Repeats,
        Finding::Unsolvable(_) => GridSymptom::NoSolution,
        Finding::Several { .. } if !verdict.is_barely_begun() => GridSymptom::SeveralSolutions,
        _ => return Ok(()),
    };
    tell(verdict);
    typos::find(grid, symptom, stop, &mut |suspects| {
        verdict.suspects = suspects.to_vec();
        tell(verdict);
    })
}

fn count(
    grid: &Grid,
    stop: &dyn Fn() -> bool,
    verdict: &mut Verdict,
    tell: &mut dyn FnMut(&Verdict),
) -> Result<(), Stopped> {
    let mut first = None;
    solver::search(grid, stop, &mut |solution| {
        let example = first.get_or_insert_with(|| solution.clone());
        if let Finding::Several { count, differing, .. } = &mut verdict.finding {
            *count += 1;
            note_differences(differing, example, solution);
            return if *count > MOST_COUNTED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        }
        if example != solution {
            let mut differing = Vec::new();
            note_differences(&mut differing, example, solution);
            verdict.finding = Finding::Several { example: example.clone(), count: 2, differing };
            tell(verdict);
        }
        ControlFlow::Continue(())
    })?;
    match &mut verdict.finding {
        Finding::Several { count: ..=MOST_COUNTED, .. } => {}
        Finding::Several { example, differing, .. } => find_all_differences(grid, example, differing, stop)?,
        finding => *finding = first.map_or(Finding::Unsolvable(None), Finding::One),
    }
    Ok(())
}

fn plain_cause(grid: &Grid) -> Option<Cause> {
    let size = grid.size();
    let possible = |(cell, &digit): (usize, &u8)| if digit == 0 { grid.candidates(cell) } else { 1 << (digit - 1) };
    let possible: Vec<u16> = grid.cells().iter().enumerate().map(possible).collect();
    let no_place = |unit| {
        let homeless = size.cells_of(unit).fold(size.all_digits(), |homeless, cell| homeless & !possible[cell]);
        digits_in(homeless).next().map(|digit| Cause::NoPlace { digit, unit })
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
            solver::search(&settled.with(cell, digit), stop, &mut |solution| {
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

/// The digits besides `known` that would repeat nothing in a cell.
fn other_candidates(grid: &Grid, cell: usize, known: u8) -> impl Iterator<Item = u8> + use<> {
    digits_in(grid.with(cell, 0).candidates(cell)).filter(move |&digit| digit != known)
}

#[cfg(test)]
mod tests;
