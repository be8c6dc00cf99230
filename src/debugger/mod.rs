//! Control of any run: playing it at a pace, jumps, breakpoints, and what is found out beside it. It knows no terminal.

mod breakpoints;
mod comparison;
mod findings;
mod goals;
mod motion;
mod outlook;
mod own_run;
mod pace;
mod rests;
mod subject;

use std::time::Instant;

pub use breakpoints::{Breakpoint, Breakpoints};
pub use comparison::{Comparison, Flaw};
pub use findings::{Findings, Judgement};
pub use goals::Move;
use motion::Motion;
pub use outlook::Outlook;
pub use own_run::OwnRun;
pub use pace::{FRAME, Pace, Speed};
use rests::Rests;
pub use subject::Subject;

use crate::run::{Direction, Goal, Run, Timeline};

/// How a run starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    pub paused: bool,
    pub step: Option<u64>,
    pub speed: Speed,
}

pub struct Debugger {
    pub timeline: Timeline,
    pub breakpoints: Breakpoints,
    pub pace: Pace,
    pub outlook: Outlook,
    pub direction: Direction,
    /// Single steps and playing also stop inside functions such as `isValid`.
    pub enters_helpers: bool,
    /// Playing pauses for good at this step.
    pub last_step: u64,
    motion: Motion,
    rests: Rests,
    limit: Limit,
    /// Why the last move did not do what was asked.
    remark: Option<String>,
    /// Jumps that are asked for between two ticks may work until then.
    head_start: Option<Instant>,
}

/// What becomes of the number of answers that the run stops at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Limit {
    Fixed,
    /// The problem usually stops at an answer, and asking for the next answer lifts it.
    Soft,
    Lifted,
}

impl Debugger {
    /// With `soft_limit`, the next answer can be asked for after the one that the run stops at.
    pub fn new(start: Box<dyn Run>, playback: Playback, soft_limit: bool) -> Self {
        let mut debugger = Self {
            outlook: Outlook::of(start.clone()),
            timeline: Timeline::new(start),
            breakpoints: Breakpoints::default(),
            pace: Pace::new(playback.speed),
            direction: Direction::Forward,
            enters_helpers: false,
            last_step: u64::MAX,
            motion: if playback.paused { Motion::Paused } else { Motion::Playing },
            limit: if soft_limit { Limit::Soft } else { Limit::Fixed },
            rests: Rests::default(),
            remark: None,
            head_start: None,
        };
        if let Some(step) = playback.step {
            debugger.jump(Goal::Step(step));
        }
        debugger
    }

    pub fn now(&self) -> &dyn Run {
        self.timeline.now()
    }

    pub fn has_lifted_limit(&self) -> bool {
        self.limit == Limit::Lifted
    }

    pub fn take_remark(&mut self) -> Option<String> {
        self.remark.take()
    }

    /// The share of the run that is behind, from 0 to 1, if there is any telling.
    pub fn share_done(&self) -> Option<f64> {
        self.outlook.share_done(&self.timeline)
    }
}
