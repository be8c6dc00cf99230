//! A run with a current step that moves both ways. Going back is replay from a checkpoint.
//!
//! Whatever may take long has a deadline. Asked again, it goes on from where it got to.

use std::time::Instant;

use super::checkpoints::Checkpoints;
use super::{Kind, Kinds, Pattern, Position, Progress, Run};

pub struct Timeline {
    pub(super) now: Box<dyn Run>,
    pub(super) checkpoints: Checkpoints,
}

impl Timeline {
    pub fn new(start: Box<dyn Run>) -> Self {
        Self { now: start.clone(), checkpoints: Checkpoints::new(start) }
    }

    pub fn now(&self) -> &dyn Run {
        &*self.now
    }

    pub fn clone_of_now(&self) -> Box<dyn Run> {
        self.now.clone()
    }

    /// The run at step 0.
    pub fn start(&self) -> Box<dyn Run> {
        self.checkpoints.even()[0].clone()
    }

    /// The latest step that has been reached.
    pub fn furthest(&self) -> Position {
        self.checkpoints.furthest
    }

    /// The number of the last step, once it has been reached.
    pub fn total(&self) -> Option<u64> {
        let furthest = self.furthest();
        furthest.ending.is_some().then_some(furthest.counts.steps)
    }

    /// The run at even distances, up to the furthest step.
    pub fn samples(&self) -> impl Iterator<Item = Position> {
        self.checkpoints.even().iter().map(|kept| kept.position()).chain([self.furthest()])
    }

    /// Runs forward, up to step `last` if there is one, for as long as there is time. True if it stopped at a step
    /// that matches one of `stops`.
    pub fn run(&mut self, last: Option<u64>, stops: &[Pattern], deadline: Instant) -> bool {
        self.checkpoints.carry(&mut *self.now, last, Pattern::kinds_of(stops), |now| Pattern::any(stops, now), deadline)
    }

    /// Goes back to step `first`, or to the latest step on the way that matches one of `stops`, and then it is true.
    /// All the steps between are replayed, so they should be few. If time runs out before that, it does not move.
    pub fn run_back(&mut self, first: u64, stops: &[Pattern], deadline: Instant) -> bool {
        if first >= self.now.step() {
            return false;
        }
        let Some(mut landing) = self.peek(first, deadline) else { return false };
        let mut scout = landing.clone();
        while !stops.is_empty() && scout.advance(self.now.step() - 1, Pattern::kinds_of(stops)) == Progress::Moved {
            if Pattern::any(stops, &*scout) {
                landing = scout.clone();
            }
        }
        self.now = landing;
        Pattern::any(stops, self.now())
    }

    /// Moves to `step`, or to the end if that comes first. False if time ran out: then a move forward has gone part
    /// of the way, and a move back has not moved.
    pub fn seek(&mut self, step: u64, deadline: Instant) -> bool {
        if step < self.now.step() {
            let Some(earlier) = self.peek(step, deadline) else { return false };
            self.now = earlier;
            return true;
        }
        self.catch_up(|at| at.counts.steps <= step);
        // A step too far away to matter is no reason to thin out the checkpoints behind a moving run.
        self.checkpoints.carry(&mut *self.now, (step != u64::MAX).then_some(step), Kinds::NONE, |_| false, deadline);
        self.now.step() == step || self.now.is_finished()
    }

    /// Skips what has been run before, as far as `early` holds.
    pub(super) fn catch_up(&mut self, early: impl Fn(Position) -> bool) {
        let checkpoint = self.checkpoints.latest(early);
        if checkpoint.step() > self.now.step() {
            self.now = dyn_clone::clone_box(checkpoint);
        }
    }

    /// The run as it stands at `step`, or at its end if that comes first. `None` if time ran out.
    pub fn peek(&mut self, step: u64, deadline: Instant) -> Option<Box<dyn Run>> {
        let mut run = dyn_clone::clone_box(self.checkpoints.latest(|at| at.counts.steps <= step));
        self.checkpoints.carry(&mut *run, Some(step), Kinds::NONE, |_| false, deadline);
        (run.step() == step || run.is_finished()).then_some(run)
    }

    /// The run as it records the answer of this number, counted from 1. `None` if time ran out or there is none.
    pub fn peek_answer(&mut self, number: u64, deadline: Instant) -> Option<Box<dyn Run>> {
        let mut run = dyn_clone::clone_box(self.checkpoints.latest(|at| at.counts.solutions < number));
        let arrived = |run: &dyn Run| run.found() >= number;
        self.checkpoints.carry(&mut *run, None, Kinds::of([Kind::Solution]), arrived, deadline).then_some(run)
    }

    /// The same run, but going on after any number of answers, as near to the current step as the two have in common.
    pub fn without_limit(&self) -> Self {
        let at = self.now.position();
        let mut checkpoints = self.checkpoints.without_limit();
        let mut now = dyn_clone::clone_box(checkpoints.latest(|kept| kept.counts.steps <= at.counts.steps));
        let parted = |run: &dyn Run| at.has_enough && run.found() >= at.counts.solutions;
        while now.step() < at.counts.steps && !parted(&*now) {
            checkpoints.carry(&mut *now, Some(at.counts.steps), Kinds::of([Kind::Solution]), parted, Instant::now());
        }
        Self { now, checkpoints }
    }
}
