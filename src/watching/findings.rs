//! What is worked out in the background while a run is watched.

use super::comparison::Comparison;

#[derive(Default)]
pub enum Findings {
    #[default]
    Nothing,
    /// How a planted bug changes the answers.
    Bug(Comparison),
    /// The sudoku has more than one.
    SecondSolution,
    Verdict(Judgement),
    /// Why a user's code has no verdict.
    Unjudged(String),
}

/// What `check` says of a user's code.
#[derive(Clone)]
pub struct Judgement {
    pub is_right: bool,
    pub sentence: String,
    /// The line that the evidence points to, from 1, and what happens there.
    pub line: Option<usize>,
    pub why: Option<String>,
    /// `None` if no single run can show a failure.
    pub fails_on: Option<FailingInput>,
}

#[derive(Clone)]
pub enum FailingInput {
    /// The one that is being watched.
    Watched(Comparison),
    /// Another, as it would be typed.
    Other(String),
}

impl Findings {
    pub fn judgement(&self) -> Option<&Judgement> {
        if let Self::Verdict(judgement) = self { Some(judgement) } else { None }
    }

    /// The watched run beside a right one.
    pub fn comparison(&self) -> Option<&Comparison> {
        match self {
            Self::Bug(comparison) => Some(comparison),
            Self::Verdict(Judgement { fails_on: Some(FailingInput::Watched(comparison)), .. }) => Some(comparison),
            _ => None,
        }
    }

    /// An input that fails, where the one being watched does not.
    pub fn other_failing_input(&self) -> Option<&str> {
        if let Some(FailingInput::Other(input)) = &self.judgement()?.fails_on { Some(input) } else { None }
    }

    pub fn has_second_solution(&self) -> bool {
        matches!(self, Self::SecondSolution)
    }
}
