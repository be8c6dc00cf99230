//! Solvers for when nobody is watching.
//!
//! Solutions come in no stated order, but in the same one on every machine.

mod general;

use std::ops::ControlFlow;

use super::Grid;

/// The search was told to stop, so there may be more solutions than were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Gives each solution to `found` once, until that breaks. A grid with a repeated given has none.
///
/// `stop` is asked about once a millisecond, or more often.
pub fn search(
    grid: &Grid,
    stop: &dyn Fn() -> bool,
    found: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    general::search(grid, stop, found)
}

/// How many solutions there are, up to `limit`.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    let mut count = 0;
    if limit > 0 {
        let _never_stopped = search(grid, &|| false, &mut |_| {
            count += 1;
            if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    count
}

pub fn first(grid: &Grid) -> Option<Grid> {
    let mut first = None;
    let _never_stopped = search(grid, &|| false, &mut |solution| {
        first = Some(solution.clone());
        ControlFlow::Break(())
    });
    first
}

#[cfg(test)]
mod tests;
