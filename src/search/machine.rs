//! A problem and its walk together: the whole state of a run. It only goes forward, and it is `Clone`.

use super::{Counter, Kind, Kinds, Problem, Reason, Test, Walk};

/// Every problem has this. They are methods so that the loops are compiled for each problem, and one virtual call buys
/// a whole slice of steps.
pub trait Advance: Problem {
    fn advance(&mut self, walk: &mut Walk, last: u64, stop: Kinds);

    fn count(&mut self, counter: &mut Counter, calls: u32) -> u64;
}

impl<P: Problem> Advance for P {
    fn advance(&mut self, walk: &mut Walk, last: u64, stop: Kinds) {
        walk.advance(self, last, stop);
    }

    fn count(&mut self, counter: &mut Counter, calls: u32) -> u64 {
        counter.run(self, calls)
    }
}

pub struct Machine<P: ?Sized> {
    pub walk: Walk,
    pub problem: Box<P>,
}

impl<P: Advance + ?Sized> Clone for Machine<P> {
    fn clone(&self) -> Self {
        Self { walk: self.walk.clone(), problem: dyn_clone::clone_box(&*self.problem) }
    }
}

impl<P: Advance + ?Sized> Machine<P> {
    /// `limit` is how many solutions to stop at.
    pub fn new(problem: Box<P>, limit: Option<u64>) -> Self {
        Self { walk: Walk::new(limit), problem }
    }

    pub fn step(&self) -> u64 {
        self.walk.counts.steps
    }

    /// Runs until step `last`, an event of a kind in `stop`, or the end. False if it could not move.
    pub fn advance(&mut self, last: u64, stop: Kinds) -> bool {
        let before = self.step();
        self.problem.advance(&mut self.walk, last, stop);
        self.step() > before
    }

    pub fn next_step(&mut self) -> bool {
        self.advance(self.step() + 1, Kinds::NONE)
    }

    pub fn next_solution(&mut self) -> bool {
        self.advance(u64::MAX, Kinds::of([Kind::Solution])) && self.walk.event.kind == Kind::Solution
    }

    /// Why this step rejected or cut its choice. A test changes nothing, so it can simply be asked again.
    pub fn reason(&self) -> Option<Reason> {
        if !matches!(self.walk.event.kind, Kind::Reject | Kind::Cut) {
            return None;
        }
        let frame = self.walk.frames.last()?;
        match self.problem.test(self.walk.event.choice, frame.first) {
            Test::Reject(reason) | Test::Cut(reason) => Some(reason),
            Test::Fits => None,
        }
    }
}
