//! How the player moves through its run: playing at a pace, and jumping.

use std::time::{Duration, Instant};

use super::{Player, Speed};
use crate::lesson::{Lesson, Setup};
use crate::search::{Goal, Jump, Kind, Landing, Pattern, Timeline};
use crate::tui::keys::Direction;
use crate::words::t;

/// A jump gets this long at once, so that keys which arrive together each start from where the last one landed.
const HEAD_START: Duration = Duration::from_millis(8);
/// A jump that takes this long may be met with an `Esc`.
const LONG_JUMP: Duration = Duration::from_millis(500);
/// The automatic pace rests on this many solutions, for this many seconds each.
const LINGERS: (u64, f64) = (3, 1.2);
/// Steps back in one frame at `max`.
const LONGEST_STRIDE: u64 = 1 << 20;

pub enum Motion {
    Paused,
    Playing,
    Jumping {
        jump: Box<Jump<dyn Lesson>>,
        started: Instant,
        /// The run to go back to if the search for a further answer finds none.
        fallback: Option<Box<(Setup, Timeline<dyn Lesson>)>>,
    },
}

impl Player {
    pub(super) fn pause(&mut self) {
        self.motion = Motion::Paused;
    }

    pub(super) fn stay_put(&mut self, why: String) {
        self.pause();
        self.notice = Some(why);
    }

    fn set_off(&mut self, motion: Motion) {
        (self.motion, self.chosen) = (motion, None);
        self.tree.forget_folds();
    }

    pub(super) fn run_or_pause(&mut self) {
        match self.motion {
            Motion::Paused if self.direction == Direction::Forward && self.timeline.now().walk.is_finished() => {
                self.notice = Some(t!("player-over"));
            }
            Motion::Paused => {
                self.set_off(Motion::Playing);
                self.pace.hurry();
            }
            _ => self.pause(),
        }
    }

    pub(super) fn reverse(&mut self) {
        if self.direction == Direction::Forward && self.timeline.now().step() == 0 {
            return self.stay_put(t!("jump-at-start"));
        }
        self.direction = if self.direction == Direction::Forward { Direction::Back } else { Direction::Forward };
        self.set_off(Motion::Playing);
        self.pace.hurry();
    }

    pub(super) fn jump(&mut self, goal: Goal) {
        self.start_jump(goal, None);
    }

    fn start_jump(&mut self, goal: Goal, fallback: Option<Box<(Setup, Timeline<dyn Lesson>)>>) {
        self.set_off(Motion::Jumping {
            jump: Box::new(Jump::new(goal, &self.timeline)),
            started: Instant::now(),
            fallback,
        });
        self.advance(Duration::ZERO, Instant::now() + HEAD_START);
    }

    /// After the answer that a first-answer problem stops at, this goes on as `--all` would.
    pub(super) fn next_solution(&mut self) {
        let walk = &self.timeline.now().walk;
        let goal = Goal::Answer(walk.counts.solutions + 1);
        if !(walk.has_enough() && self.setup.spec.stops_at_first) {
            return self.jump(goal);
        }
        let unlimited = (Setup { limit: None, ..self.setup.clone() }, self.timeline.with_limit(None));
        let limited = self.swap_run(unlimited);
        self.start_jump(goal, Some(Box::new(limited)));
    }

    fn swap_run(&mut self, (setup, timeline): (Setup, Timeline<dyn Lesson>)) -> (Setup, Timeline<dyn Lesson>) {
        let old = (std::mem::replace(&mut self.setup, setup), std::mem::replace(&mut self.timeline, timeline));
        self.set_syntax(self.syntax);
        self.look_ahead();
        old
    }

    /// Returns how soon to come back.
    pub(super) fn advance(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        match &mut self.motion {
            Motion::Paused => {}
            Motion::Playing if self.direction == Direction::Forward => self.play_forward(elapsed, deadline),
            Motion::Playing => self.play_back(elapsed, deadline),
            Motion::Jumping { jump, started, fallback } => {
                let Some(landing) = jump.work(&mut self.timeline, deadline) else { return Some(Duration::ZERO) };
                self.long_jump_ended = (started.elapsed() > LONG_JUMP).then(Instant::now);
                let (goal, fallback) = (jump.goal().clone(), fallback.take());
                self.pause();
                self.notice = self.remark_on(&goal, landing);
                if let Some(limited) = fallback.filter(|_| landing == Landing::Nowhere) {
                    self.swap_run(*limited);
                }
            }
        }
        matches!(self.motion, Motion::Playing).then(|| self.pace.wait(self.timeline.now().step()))
    }

    fn play_forward(&mut self, elapsed: Duration, deadline: Instant) {
        let (step, solutions) = (self.timeline.now().step(), self.timeline.now().walk.counts.solutions);
        let last = self.pace.due(elapsed, step).map_or(u64::MAX, |due| step.saturating_add(due)).min(self.last_step);
        let breakpoints = self.breakpoint_patterns();
        let lingers = self.pace.speed == Speed::Auto && solutions < LINGERS.0;
        let stops: Vec<_> = breakpoints.iter().copied().chain(lingers.then(|| Pattern::of([Kind::Solution]))).collect();
        let stopped = self.timeline.run((last != u64::MAX).then_some(last), &stops, deadline);
        let now = self.timeline.now();
        let at_breakpoint = stopped && Pattern::any(&breakpoints, now);
        if at_breakpoint || now.walk.is_finished() || now.step() == self.last_step {
            self.pause();
        } else if stopped {
            self.pace.linger(now.step(), LINGERS.1);
        }
    }

    fn play_back(&mut self, elapsed: Duration, deadline: Instant) {
        let step = self.timeline.now().step();
        let target = step.saturating_sub(self.pace.due(elapsed, step).unwrap_or(u64::MAX).min(LONGEST_STRIDE));
        let stopped = self.timeline.run_back(target, &self.breakpoint_patterns(), deadline);
        if self.timeline.now().step() == 0 {
            self.direction = Direction::Forward;
        }
        if stopped || self.direction == Direction::Forward {
            self.pause();
        }
    }
}
