//! One test case: an input, its right result, and how much work it may take.

use std::time::Duration;

use serde_json::Value as Json;

use super::input::Input;

/// In the catalog, a solution is slow only past both of these: so many steps, and so many times the calls of our search.
const SLOW_STEPS: u64 = 10_000_000;
const SLOW_TIMES: u64 = 1000;
/// Outside it, only past 5 s of processor time. Counting the steps takes some time too.
const SLOW_TIME: Duration = Duration::from_secs(8);
/// A corner is there to test the result, so it leaves an honest but unpruned search more room.
const TIMES_AT_A_CORNER: u64 = 3;
const STEPS_OF_A_TINY_CASE: u64 = 2000;
const LENGTH_OF_A_TINY_INPUT: usize = 20;

#[derive(Clone, Debug)]
pub struct Case {
    pub input: Input,
    /// What a right solution gives. For a whole program, that is the text that it prints.
    pub expected: Json,
    /// How many steps and calls a right search takes.
    pub steps: u64,
    pub calls: u64,
    pub purpose: Purpose,
    pub limit: Limit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Quick for any search, and easy to follow in the player.
    Small,
    /// At the limits of the constraints, or made to defeat a wrong idea.
    Corner,
    /// Only a pruned search finishes it. The advice names the pruning.
    Pruning { advice: String },
    /// The user gave it. `by_luck` if our search finished only by meeting an answer early, which another may not.
    Given { by_luck: bool },
    /// The user gave it, and the problem's constraints rule it out.
    OutOfBounds,
}

/// Past what a call is slow, or endless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The case's [`Case::budget`].
    Steps,
    /// An amount of processor time, for a problem whose proper number of steps we do not know.
    Time(Duration),
}

impl Limit {
    /// At least ten times what a right solution with so many steps takes, at a tenth of a microsecond a step.
    pub fn after_right_solution(steps: u64) -> Self {
        Self::Time(SLOW_TIME.max(Duration::from_micros(steps)))
    }
}

impl Case {
    /// Far more steps than the input needs.
    pub fn budget(&self) -> u64 {
        let steps = SLOW_STEPS.max(SLOW_TIMES * self.calls);
        if self.purpose == Purpose::Corner { steps.max(TIMES_AT_A_CORNER * SLOW_STEPS) } else { steps }
    }

    /// So small that not even a brute force could take long.
    pub fn is_tiny(&self) -> bool {
        self.steps <= STEPS_OF_A_TINY_CASE && self.input.length() <= LENGTH_OF_A_TINY_INPUT
    }

    pub fn is_small(&self) -> bool {
        self.purpose == Purpose::Small
    }
}
