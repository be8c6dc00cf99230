//! Working a verdict out.

use std::ops::ControlFlow;

use super::finding::{Finding, Inquiry, MOST_COUNTED, Verdict};
use super::typos::{self, Symptom, other_candidates};
use crate::sudoku::solver::{self, Stopped};
use crate::sudoku::{Cause, Grid};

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
    match Cause::find(grid, |cell| grid.candidates(cell)) {
        Some(Cause::Repeat(conflict)) => verdict.finding = Finding::Conflict(grid.refuse(conflict)),
        Some(cause) => verdict.finding = Finding::Unsolvable(Some(cause)),
        None => count(grid, stop, verdict, tell)?,
    }
    let symptom = match verdict.finding {
        Finding::Conflict(_) => Symptom::Repeats,
        Finding::Unsolvable(_) => Symptom::NoSolution,
        Finding::Several { .. } if !verdict.is_barely_begun() => Symptom::SeveralSolutions,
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

/// Keeps `differing` sorted.
fn note_differences(differing: &mut Vec<usize>, example: &Grid, other: &Grid) {
    for (cell, (ours, theirs)) in example.cells().iter().zip(other.cells()).enumerate() {
        if ours != theirs
            && let Err(at) = differing.binary_search(&cell)
        {
            differing.insert(at, cell);
        }
    }
}

/// A search's first thousand solutions are much alike, so each cell on which they agree is tried with its other digits.
fn find_all_differences(
    grid: &Grid,
    example: &Grid,
    differing: &mut Vec<usize>,
    stop: &dyn Fn() -> bool,
) -> Result<(), Stopped> {
    let mut settled = grid.clone();
    for cell in grid.empty_cells() {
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
