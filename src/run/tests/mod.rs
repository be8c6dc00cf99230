//! The search's own test problems, as runs.

mod jumps;
mod steps;
mod trees;

use std::time::{Duration, Instant};

use super::{Board, Choice, Kind, Kinds, Position, Run, Timeline, Variable};
use crate::problem_kit::{Answer, BuiltIn, Moment, Watchable, Watched};
use crate::search::Frame;
use crate::search::tests::{Chance, Comb, Sample, TracedStep, Wild};

/// A lesson whose one variable is the problem's whole state.
macro_rules! wordless {
    ($($problem:ty),*) => {$(
        impl Watchable for $problem {
            fn label(&self, choice: Choice) -> String {
                choice.to_string()
            }
            fn arguments(&self, _: usize, _: &Frame) -> String {
                String::new()
            }
            fn answer(&self) -> Answer<'_> {
                Answer::Text(String::new())
            }
            fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
                vec![("state", format!("{self:?} {:?}", moment.walk))]
            }
            fn board(&self, _: Moment) -> Board {
                Board::new()
            }
            fn explain(&self, _: Moment) -> Option<String> {
                None
            }
            fn culprit(&self, _: Moment) -> Option<Choice> {
                None
            }
        }
    )*};
}
wordless!(Wild, Comb);

fn comb(length: usize, gaps: Choice, teeth: Choice) -> Box<dyn Run> {
    Watched::of(BuiltIn::new(Box::new(Comb::new(length, gaps, teeth)), None))
}

fn state(run: &dyn Run) -> (Position, Vec<Variable>) {
    (run.position(), run.variables())
}

fn later() -> Instant {
    Instant::now() + Duration::from_secs(3600)
}

/// Asks again until the work is done, and fails if it never is.
fn finish<T>(work: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(work).take(20_000).flatten().next().expect("the work makes no progress")
}

impl Chance {
    /// Either plenty of time, or none, so that the work has to resume bit by bit.
    fn deadline(&mut self) -> Instant {
        if self.below(2) == 0 { Instant::now() } else { later() }
    }
}

impl Sample {
    fn timeline(&self) -> Timeline {
        Timeline::new(Watched::of(BuiltIn::new(Box::new(self.problem.clone()), self.limit)))
    }

    /// Checks a run against one that went straight to `step`.
    #[track_caller]
    fn check(&self, run: &dyn Run, step: usize) {
        let mut straight = self.timeline().start();
        straight.advance(step as u64, Kinds::NONE);
        assert!(run.step() == step as u64 && run.position().is(self.trace[step].event.kind));
        assert_eq!(state(run), state(&*straight));
    }
}
