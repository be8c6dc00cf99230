//! What is worked out in the background while a run is watched.

use super::Comparison;
use crate::job::Job;
use crate::problem_kit::Setup;
use crate::sudoku::solver;

#[derive(Default)]
pub struct Findings {
    /// How a bug changes the answers.
    pub comparison: Option<Comparison>,
    /// The sudoku has a second solution.
    pub has_more: bool,
    pub judgement: Option<Judgement>,
}

/// What `check` says of a user's code.
#[derive(Clone)]
pub struct Judgement {
    pub is_right: bool,
    pub sentence: String,
    /// The line that the evidence points to, from 1, and what happens there.
    pub line: Option<usize>,
    pub why: Option<String>,
    /// One that fails, where the one being watched does not.
    pub failing_input: Option<String>,
}

impl Findings {
    /// `None` if there is nothing to find out.
    pub fn look_for(setup: &Setup) -> Option<Job<Self>> {
        if setup.variant.bug.is_some() {
            let setup = setup.clone();
            let found = |comparison| Self { comparison, ..Self::default() };
            return Some(Job::start(move |stop, report| {
                found(Comparison::of(&setup, stop, &mut |so_far| report(found(Some(so_far)))))
            }));
        }
        let grid = setup.puzzle()?.clone();
        Some(Job::start(move |stop, _| Self {
            has_more: matches!(solver::count_unless(stop, &grid, 2), Ok(2)),
            ..Self::default()
        }))
    }
}
