//! The verdict on the givens, worked out off the drawing thread.

use std::time::{Duration, Instant};

use crate::job::{self, Job};
use crate::sudoku::Grid;
use crate::sudoku::grader::{Grade, grade};
use crate::sudoku::verdict::{self, Finding, Verdict};

/// A verdict that takes longer than this says what it knows so far.
const TIME_LIMIT: Duration = Duration::from_secs(20);
/// A key that needs the verdict waits for it, but only this long after its work began. No test depends on the clock.
const LONGEST_WAIT: Duration = if cfg!(test) { TIME_LIMIT } else { Duration::from_millis(80) };

pub struct Judge {
    givens: Grid,
    /// `None` until the first tick, since more keys may be on their way.
    started: Option<Instant>,
    job: Option<Job<Verdict>>,
    verdict: Option<Verdict>,
    grade: Option<Grade>,
}

impl Judge {
    pub fn new(givens: &Grid) -> Self {
        Self { givens: givens.clone(), started: None, job: None, verdict: None, grade: None }
    }

    /// Whether it is still at work.
    pub fn tick(&mut self) -> bool {
        if self.started.is_none() {
            let givens = self.givens.clone();
            let started = Instant::now();
            self.started = Some(started);
            self.job = Some(Job::spawn(move |cancel, early| {
                let cancel = cancel.or_at(started + TIME_LIMIT);
                verdict::judge(&givens, &|| cancel.is_cancelled(), early)
            }));
        }
        if let Some(verdict) = job::poll(&mut self.job) {
            if matches!(verdict.finding, Finding::One(_)) {
                self.grade = Some(grade(&self.givens));
            }
            self.verdict = Some(verdict);
        }
        self.job.is_some()
    }

    /// For a key that comes right behind the givens.
    pub fn wait(&mut self) -> Option<&Verdict> {
        while self.tick() && self.started.is_some_and(|started| started.elapsed() < LONGEST_WAIT) {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.verdict()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// Of a puzzle with one solution.
    pub fn grade(&self) -> Option<&Grade> {
        self.grade.as_ref()
    }
}
