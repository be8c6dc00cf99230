//! One test case: an input, its right result, and how much work it may take.

use serde_json::Value as Json;

use crate::traced::Prepared;

/// A solution is slow only past both of these: so many steps, and so many times the calls of a right search.
const SLOW_STEPS: u64 = 10_000_000;
const SLOW_TIMES: u64 = 1000;
/// A corner is there to test the result, so it leaves an honest but unpruned search more room.
const TIMES_AT_A_CORNER: u64 = 3;
const STEPS_OF_A_TINY_CASE: u64 = 2000;
const LENGTH_OF_A_TINY_INPUT: usize = 20;

/// What a user's code is given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    Arguments(Vec<Json>),
    Stdin(String),
}

impl Input {
    /// The one that a file was prepared with.
    pub fn of(prepared: &Prepared) -> Self {
        match prepared.entry.function {
            Some(_) => Self::Arguments(prepared.arguments.clone()),
            None => Self::Stdin(prepared.input()),
        }
    }

    /// A whole program has none.
    pub fn arguments(&self) -> &[Json] {
        match self {
            Self::Arguments(arguments) => arguments,
            Self::Stdin(_) => &[],
        }
    }

    /// In bytes, written out.
    pub fn length(&self) -> usize {
        match self {
            Self::Arguments(arguments) => arguments.iter().map(|value| value.to_string().len()).sum(),
            Self::Stdin(text) => text.len(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub input: Input,
    /// What a right solution gives.
    pub expected: Json,
    /// How many steps and calls a right search takes.
    pub steps: u64,
    pub calls: u64,
    pub purpose: Purpose,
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

impl Case {
    /// A call that takes more steps than this is slow, or endless.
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
