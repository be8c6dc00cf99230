//! The debugger itself: it plays a run at a pace, and jumps about in it.

use std::mem;
use std::time::{Duration, Instant};

use super::breakpoints::Breakpoints;
use super::goals::{self, Move};
use super::outlook::Outlook;
use super::pace::{FRAME, Pace, Speed};
use super::rests::Rests;
use crate::run::{Direction, Goal, Jump, Landing, Pattern, Run, Timeline};
use crate::words::t;

/// Jumps get this long at once, so that keys which arrive together each start from where the last one landed.
const IMMEDIATE_WORK: Duration = Duration::from_millis(25);
/// Steps back in one frame at `max`.
const LONGEST_STRIDE: u64 = 1 << 20;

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
    jump_deadline: Option<Instant>,
}

/// What becomes of the number of answers that the run stops at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Limit {
    Fixed,
    /// The problem usually stops at an answer, and asking for the next answer lifts it.
    Soft,
    Lifted,
}

enum Motion {
    Paused,
    Playing,
    Jumping(Box<Jumping>),
}

struct Jumping {
    jump: Jump,
    wanted: Option<Move>,
    /// The run with its limit, to go back to if the search for a further answer finds none.
    fallback: Option<(Timeline, Outlook)>,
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
            jump_deadline: None,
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

    pub fn is_moving(&self) -> bool {
        !matches!(self.motion, Motion::Paused)
    }

    /// During a jump, how many steps it has searched.
    pub fn searched(&self) -> Option<u64> {
        if let Motion::Jumping(jumping) = &self.motion { Some(jumping.jump.searched(&self.timeline)) } else { None }
    }

    /// A jump that is under way leaves the run where it had got to.
    pub fn pause(&mut self) {
        self.motion = Motion::Paused;
        self.pace.start_slowly(self.timeline.now().step());
    }

    fn stay_put(&mut self, why: String) {
        self.motion = Motion::Paused;
        self.remark = Some(why);
    }

    fn play(&mut self) {
        self.motion = Motion::Playing;
        self.pace.start_slowly(self.timeline.now().step());
        self.pace.hurry();
        if self.now().step() == 0 {
            self.rests = Rests::default();
        }
    }

    pub fn run_or_pause(&mut self) {
        match self.motion {
            Motion::Paused if self.direction == Direction::Forward && self.now().is_finished() => {
                self.stay_put(t!("player-over"));
            }
            Motion::Paused => self.play(),
            _ => self.pause(),
        }
    }

    pub fn reverse(&mut self) {
        if self.direction == Direction::Forward && self.now().step() == 0 {
            return self.stay_put(t!("jump-at-start"));
        }
        self.direction = if self.direction == Direction::Forward { Direction::Back } else { Direction::Forward };
        self.play();
    }

    pub fn jump(&mut self, goal: Goal) {
        self.start_jump(goal, None, None);
    }

    pub fn go(&mut self, wanted: Move) {
        let goal = match goals::goal_of(wanted, self.now(), self.shown_steps(), &self.breakpoints) {
            Ok(goal) => goal,
            Err(why_not) => return self.stay_put(why_not),
        };
        let passes_limit = wanted == Move::Solution(Direction::Forward) && self.now().position().has_enough;
        let fallback = (passes_limit && self.limit == Limit::Soft).then(|| self.lift_limit());
        self.start_jump(goal, Some(wanted), fallback);
    }

    /// Returns what it replaces.
    fn lift_limit(&mut self) -> (Timeline, Outlook) {
        let unlimited = self.timeline.without_limit();
        let outlook = Outlook::of(unlimited.start());
        self.limit = Limit::Lifted;
        (mem::replace(&mut self.timeline, unlimited), mem::replace(&mut self.outlook, outlook))
    }

    fn start_jump(&mut self, goal: Goal, wanted: Option<Move>, fallback: Option<(Timeline, Outlook)>) {
        let was_jumping = self.searched().is_some();
        self.motion = Motion::Jumping(Box::new(Jumping { jump: Jump::new(goal, &self.timeline), wanted, fallback }));
        // A flood of keys that each ask for a long jump must not hold up those behind it.
        let deadline = *self.jump_deadline.get_or_insert_with(|| Instant::now() + IMMEDIATE_WORK);
        if !was_jumping || Instant::now() < deadline {
            self.work_on_jump(deadline);
        }
    }

    fn work_on_jump(&mut self, deadline: Instant) {
        let Motion::Jumping(jumping) = &mut self.motion else { return };
        let Some(landing) = jumping.jump.work(&mut self.timeline, deadline) else { return };
        let goal = jumping.jump.goal().clone();
        let wanted = jumping.wanted;
        let fallback = jumping.fallback.take();
        self.pause();
        match (wanted, landing) {
            // The program ended inside the helper or the call that was to be passed over.
            (Some(Move::Step(Direction::Forward) | Move::Over(Direction::Forward)), Landing::Nowhere) => {
                return self.jump(Goal::Step(u64::MAX));
            }
            _ => self.remark = goals::remark_on(wanted, &goal, landing, self.now(), self.limit == Limit::Fixed),
        }
        if landing == Landing::Nowhere
            && let Some((timeline, outlook)) = fallback
        {
            self.timeline = timeline;
            self.outlook = outlook;
            self.limit = Limit::Soft;
        }
    }

    /// Lets `elapsed` pass, working until `deadline` at most. Returns how soon to come back, if at all.
    pub fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        let is_scouting = self.outlook.look_ahead();
        self.pace.suit_run_of(self.outlook.steps());
        match self.motion {
            Motion::Paused => {}
            Motion::Playing if self.direction == Direction::Forward => self.play_forward(elapsed, deadline),
            Motion::Playing => self.play_back(elapsed, deadline),
            Motion::Jumping(_) => self.work_on_jump(deadline),
        }
        self.jump_deadline = None;
        match self.motion {
            Motion::Paused => is_scouting.then_some(FRAME),
            Motion::Playing => Some(self.pace.wait(self.now().step())),
            Motion::Jumping(_) => Some(Duration::ZERO),
        }
    }

    /// The steps that the user is shown.
    fn shown_steps(&self) -> Pattern {
        Pattern { outside_helpers: !self.enters_helpers, ..Pattern::any_step() }
    }

    fn is_in_hidden_helper(&self) -> bool {
        !self.shown_steps().matches(self.now())
    }

    fn play_forward(&mut self, elapsed: Duration, deadline: Instant) {
        let step = self.now().step();
        let breakpoints = self.breakpoints.patterns();
        let last = self.pace.due(elapsed, step).map_or(u64::MAX, |due| step.saturating_add(due)).min(self.last_step);
        let mut stops = breakpoints.clone();
        stops.extend((self.pace.speed == Speed::Auto).then(|| Pattern::of(self.rests.kinds(self.now()))));
        let bound = |step| (step != u64::MAX).then_some(step);
        let mut at_breakpoint = false;
        let mut rest = None;
        while !at_breakpoint && rest.is_none() {
            let mut stopped = self.timeline.run(bound(last), &stops, deadline);
            if !stopped && self.now().step() > step && self.is_in_hidden_helper() {
                let stops = [&breakpoints[..], &[self.shown_steps()]].concat();
                stopped = self.timeline.run(bound(self.last_step), &stops, deadline);
            }
            if !stopped {
                break;
            }
            at_breakpoint = Pattern::any(&breakpoints, self.now());
            let earned = self.rests.take(self.timeline.now());
            rest = if self.pace.speed == Speed::Auto { earned } else { None };
            if self.now().step() >= last || Instant::now() >= deadline {
                break;
            }
        }
        if at_breakpoint || self.now().is_finished() || self.now().step() == self.last_step {
            self.pause();
        } else if let Some(seconds) = rest {
            self.pace.rest(self.timeline.now().step(), seconds);
        }
    }

    fn play_back(&mut self, elapsed: Duration, deadline: Instant) {
        let step = self.now().step();
        let breakpoints = self.breakpoints.patterns();
        let target = step.saturating_sub(self.pace.due(elapsed, step).unwrap_or(u64::MAX).min(LONGEST_STRIDE));
        let mut stopped = self.timeline.run_back(target, &breakpoints, deadline);
        while !stopped && self.now().step() < step && self.is_in_hidden_helper() && Instant::now() < deadline {
            stopped = self.timeline.run_back(self.now().step() - 1, &breakpoints, deadline);
        }
        if self.now().step() == 0 {
            self.direction = Direction::Forward;
        }
        if stopped || self.direction == Direction::Forward {
            self.pause();
        }
    }
}
