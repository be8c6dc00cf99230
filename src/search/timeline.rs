//! A run with a current step that moves both ways. Going back is replay from a checkpoint.
//!
//! Whatever may take long has a deadline. Asked again, it goes on from where it got to.

use std::time::Instant;

use super::checkpoints::Checkpoints;
use super::{Kind, Kinds, Machine, Pattern, Problem, Walk};

pub struct Timeline<P: ?Sized> {
    pub(super) now: Machine<P>,
    pub(super) checkpoints: Checkpoints<P>,
}

impl<P: Problem + ?Sized> Timeline<P> {
    pub fn new(start: Machine<P>) -> Self {
        Self { now: start.clone(), checkpoints: Checkpoints::new(start) }
    }

    pub fn now(&self) -> &Machine<P> {
        &self.now
    }

    /// The latest step that has been reached.
    pub fn furthest(&self) -> &Walk {
        &self.checkpoints.furthest
    }

    /// The number of the last step, once it has been reached.
    pub fn total(&self) -> Option<u64> {
        self.furthest().is_finished().then_some(self.furthest().counts.steps)
    }

    /// The run at even distances, up to the furthest step.
    pub fn samples(&self) -> impl Iterator<Item = &Walk> {
        self.checkpoints.even().iter().map(|machine| &machine.walk).chain([self.furthest()])
    }

    /// Runs forward, up to step `last` if there is one, for as long as there is time. True if it stopped at a step
    /// that matches one of `stops`.
    pub fn run(&mut self, last: Option<u64>, stops: &[Pattern], deadline: Instant) -> bool {
        self.checkpoints.carry(&mut self.now, last, Pattern::kinds_of(stops), |now| Pattern::any(stops, now), deadline)
    }

    /// Goes back to step `first`, or to the latest step on the way that matches one of `stops`, and then it is true.
    /// All the steps between are replayed, so they should be few. If time runs out before that, it does not move.
    pub fn run_back(&mut self, first: u64, stops: &[Pattern], deadline: Instant) -> bool {
        let Some(mut landing) = self.peek(first, deadline).filter(|_| first < self.now.step()) else { return false };
        let mut scout = landing.clone();
        while !stops.is_empty() && scout.advance(self.now.step() - 1, Pattern::kinds_of(stops)) {
            if Pattern::any(stops, &scout) {
                landing = scout.clone();
            }
        }
        self.now = landing;
        Pattern::any(stops, &self.now)
    }

    /// Moves to `step`, or to the end if that comes first. False if time ran out: then a move forward has gone part
    /// of the way, and a move back has not moved.
    pub fn seek(&mut self, step: u64, deadline: Instant) -> bool {
        if step < self.now.step() {
            return self.peek(step, deadline).map(|machine| self.now = machine).is_some();
        }
        self.catch_up(|machine| machine.step() <= step);
        // A step too far away to matter is no reason to thin out the checkpoints behind a moving run.
        self.checkpoints.carry(&mut self.now, (step != u64::MAX).then_some(step), Kinds::NONE, |_| false, deadline);
        self.now.step() == step || self.now.walk.is_finished()
    }

    /// Skips what has been run before, as far as `early` holds.
    pub(super) fn catch_up(&mut self, early: impl Fn(&Machine<P>) -> bool) {
        let checkpoint = self.checkpoints.latest(early);
        if checkpoint.step() > self.now.step() {
            self.now = checkpoint.clone();
        }
    }

    /// The run as it stands at `step`, or at its end if that comes first. `None` if time ran out.
    pub fn peek(&mut self, step: u64, deadline: Instant) -> Option<Machine<P>> {
        let mut machine = self.checkpoints.latest(|machine| machine.step() <= step).clone();
        self.checkpoints.carry(&mut machine, Some(step), Kinds::NONE, |_| false, deadline);
        (machine.step() == step || machine.walk.is_finished()).then_some(machine)
    }

    /// The run as it records the answer of this number, counted from 1. `None` if time ran out or there is none.
    pub fn peek_answer(&mut self, number: u64, deadline: Instant) -> Option<Machine<P>> {
        let mut machine = self.checkpoints.latest(|machine| machine.walk.counts.solutions < number).clone();
        let arrived = |machine: &Machine<P>| machine.walk.counts.solutions == number;
        self.checkpoints.carry(&mut machine, None, Kinds::of([Kind::Solution]), arrived, deadline).then_some(machine)
    }

    /// The same run, but going on to `limit` answers, as near to the current step as the two have in common.
    pub fn with_limit(&self, limit: Option<u64>) -> Self {
        let limit = limit.unwrap_or(u64::MAX);
        let (step, mut checkpoints) = (self.now.step(), self.checkpoints.with_limit(limit));
        let mut now = checkpoints.latest(|machine| machine.step() <= step).clone();
        let parted = |machine: &Machine<P>| machine.walk.counts.solutions >= limit.min(self.now.walk.limit);
        while now.step() < step && !parted(&now) {
            checkpoints.carry(&mut now, Some(step), Kinds::of([Kind::Solution]), parted, Instant::now());
        }
        Self { now, checkpoints }
    }
}
