//! How many steps are due, and when.

use std::str::FromStr;
use std::time::Duration;

use crate::run::Direction;
use crate::words::{Refusal, brief, excerpt, refusal, t, ungrouped};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    /// Slow enough at first to follow each step, then ever quicker.
    #[default]
    Auto,
    PerSecond(u64),
    Max,
}

impl FromStr for Speed {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match ungrouped(text) {
            Some(steps @ 1..) => Ok(Self::PerSecond(steps)),
            _ if text == "max" => Ok(Self::Max),
            _ => Err(refusal!("bad-speed", text = excerpt(text))),
        }
    }
}

/// The time between two pictures of something that moves.
pub const FRAME: Duration = Duration::from_millis(16);
/// Past this, the automatic pace is `max`.
const FASTEST: u64 = 5_000_000;
/// Each second, the automatic pace plays this share of the steps that it has played so far.
const AUTO_GROWTH: f64 = 0.55;
const AUTO_SLOWEST: f64 = 2.0;
/// At more steps a second, nobody can tell one from the next.
const FASTEST_TO_FOLLOW: f64 = 25.0;
/// A run of at most this many steps lasts about this long.
const SHORT_RUN_STEPS: u64 = 500;
const SHORT_RUN_SECONDS: f64 = 25.0;
/// After a stall, such as a suspend, play catches up on no more time than this.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

pub struct Pace {
    pub speed: Speed,
    /// Steps that time has paid for and that have not been taken. Below zero during a rest.
    owed: f64,
    is_resting: bool,
    /// The automatic rate stays under this.
    ceiling: f64,
    /// The step at which the automatic pace last started slowly.
    origin: u64,
}

impl Pace {
    pub fn new(speed: Speed) -> Self {
        Self { speed, owed: 0.0, is_resting: false, ceiling: f64::INFINITY, origin: 0 }
    }

    /// A run that is short enough to follow to its end is not hurried there.
    pub fn suit_run_of(&mut self, steps: Option<u64>) {
        self.ceiling = match steps {
            Some(steps) if steps <= SHORT_RUN_STEPS => steps as f64 / SHORT_RUN_SECONDS,
            _ => f64::INFINITY,
        };
    }

    /// Steps a second at this step; `None` is as fast as can be. The automatic rate grows with the steps played, so it
    /// gets through a run of any length in about 30 seconds and its rests, or else reaches `max` by then.
    fn rate(&self, step: u64) -> Option<f64> {
        match self.speed {
            Speed::Auto => {
                let played = step.abs_diff(self.origin) as f64;
                let rate = (played * AUTO_GROWTH).min(self.ceiling).max(AUTO_SLOWEST);
                (rate <= FASTEST as f64).then_some(rate)
            }
            Speed::PerSecond(steps) => Some(steps as f64),
            Speed::Max => None,
        }
    }

    /// The steps to take now; `None` is as many as there is time for.
    pub fn due(&mut self, elapsed: Duration, step: u64) -> Option<u64> {
        let elapsed = elapsed.min(self.wait(step) + LONGEST_CATCH_UP);
        self.owed += self.rate(step)? * elapsed.as_secs_f64();
        let steps = self.owed.max(0.0).floor();
        self.owed -= steps;
        self.is_resting &= steps == 0.0;
        Some(steps as u64)
    }

    /// How long until there is something new to show.
    pub fn wait(&self, step: u64) -> Duration {
        self.rate(step).map_or(Duration::ZERO, |rate| Duration::from_secs_f64((1.0 - self.owed) / rate).max(FRAME))
    }

    pub fn start_slowly(&mut self, step: u64) {
        self.origin = step;
    }

    pub fn is_too_fast_to_follow(&self, step: u64) -> bool {
        self.rate(step).is_none_or(|rate| rate > FASTEST_TO_FOLLOW)
    }

    pub fn is_resting(&self) -> bool {
        self.is_resting
    }

    /// Makes the next step due at once.
    pub fn hurry(&mut self) {
        self.owed = 1.0 - 1e-9;
        self.is_resting = false;
    }

    pub fn rest(&mut self, step: u64, seconds: f64) {
        self.is_resting = true;
        self.owed = -seconds * self.rate(step).unwrap_or(0.0);
    }

    /// To the next speed of 1, 2, 5, 10, 20 and so on, up to `max`.
    pub fn change(&mut self, direction: Direction, step: u64) {
        let mut ladder = (0..=FASTEST.ilog10()).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let rate = self.rate(step).unwrap_or(f64::INFINITY);
        self.speed = match direction {
            Direction::Forward => ladder.find(|&rung| rung as f64 > rate).map_or(Speed::Max, Speed::PerSecond),
            Direction::Back => Speed::PerSecond(ladder.rfind(|&rung| (rung as f64) < rate).unwrap_or(1)),
        };
        self.owed = self.owed.max(0.0);
        self.is_resting = false;
    }

    pub fn describe(&self, step: u64) -> String {
        match (self.speed, self.rate(step)) {
            (_, None) => t!("speed-max"),
            (Speed::Auto, Some(rate)) => t!("speed-auto", rate = brief(rate as u64)),
            (Speed::PerSecond(1), _) => t!("speed-slowest"),
            (_, Some(rate)) => t!("speed-fixed", rate = brief(rate as u64)),
        }
    }
}
