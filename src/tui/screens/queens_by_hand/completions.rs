//! In how many ways the board can be completed, counted off the drawing thread.

use std::time::{Duration, Instant};

use crate::job::Job;
use crate::problem_kit::{Setup, Variant};
use crate::run::{Kinds, Role};
use crate::sudoku::verdict::Inquiry;
use crate::words::t;

const COUNTING_TIME: Duration = Duration::from_secs(5);
const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;
/// With no more empty rows than this, plain search counts fastest. With more, it may not even find one solution.
const FEW_ROWS: usize = 14;

#[derive(Clone, Copy)]
pub struct Completions {
    found: u64,
    inquiry: Inquiry,
}

pub fn count(setup: Setup, empty_rows: usize) -> Job<Completions> {
    let setup = if empty_rows <= FEW_ROWS { setup.with(Variant::default()) } else { setup.quickest() };
    Job::spawn(move |cancel, report| {
        let Ok(mut run) = (Setup { limit: None, ..setup }).start() else {
            return Completions { found: 0, inquiry: Inquiry::Stopped };
        };
        let started = Instant::now();
        loop {
            run.advance(run.step() + STEPS_BETWEEN_REPORTS, Kinds::NONE);
            let so_far = |inquiry| Completions { found: run.walk.counts.solutions, inquiry };
            if run.walk.is_finished() {
                return so_far(Inquiry::Complete);
            } else if cancel.is_cancelled() || started.elapsed() > COUNTING_TIME {
                return so_far(Inquiry::Stopped);
            }
            report(so_far(Inquiry::UnderWay));
        }
    })
}

impl Completions {
    /// A few words, and the role whose colour they take.
    pub fn headline(self) -> (String, Role) {
        match (self.found, self.inquiry) {
            (0, Inquiry::Complete) => (t!("verdict-none"), Role::Rejected),
            (1, Inquiry::Complete) => (t!("verdict-one"), Role::Answer),
            (count, Inquiry::Complete) => (t!("verdict-several", count = count), Role::Answer),
            (0, Inquiry::Stopped) => (t!("verdict-unknown"), Role::Out),
            (0, _) => (t!("editor-judging"), Role::Out),
            (1, _) => (t!("by-hand-at-least-one"), Role::Answer),
            (count, _) => (t!("verdict-at-least", count = count), Role::Answer),
        }
    }

    pub fn detail(self) -> Option<String> {
        match (self.found, self.inquiry) {
            (_, Inquiry::UnderWay) => Some(t!("by-hand-counting")),
            (_, Inquiry::Stopped) => Some(t!("by-hand-stopped", seconds = COUNTING_TIME.as_secs())),
            (0, _) => Some(t!("by-hand-dead-end")),
            _ => None,
        }
    }
}
