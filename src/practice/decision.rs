//! What a search can decide to do next. A call follows from placing, and an undo from going back, so neither is one.

use crate::problem_kit::listing::Listing;
use crate::run::{DUPLICATE, Kind, Reason, Role, Run};
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decision {
    Place,
    Reject(Reason),
    Cut(Reason),
    Record,
    GoBack,
    /// `return True`: no more answers are wanted.
    Stop,
}

impl Decision {
    /// The one that this step carried out.
    pub fn of_step(run: &dyn Run) -> Option<Self> {
        let at = run.position();
        Some(match run.reason() {
            Some(reason) if at.is(Kind::Cut) => Self::Cut(reason),
            Some(reason) => Self::Reject(reason),
            None if at.is(Kind::Place) => Self::Place,
            None if at.is(Kind::Solution) => Self::Record,
            None if at.is(Kind::Return) && at.has_enough => Self::Stop,
            None if at.is(Kind::Return) => Self::GoBack,
            None => return None,
        })
    }

    /// All that this code can decide, with its tests in the order in which it makes them.
    pub fn all_in(listing: &Listing, can_stop: bool) -> Vec<Self> {
        let mut all = vec![Self::Place];
        for pattern in (0..listing.lines.len()).flat_map(|line| listing.patterns(line)) {
            let test = pattern.reason.map(if pattern.kinds.has(Kind::Cut) { Self::Cut } else { Self::Reject });
            all.extend(test.filter(|test| !all.contains(test)));
        }
        all.into_iter().chain([Self::Record, Self::GoBack]).chain(can_stop.then_some(Self::Stop)).collect()
    }

    pub fn rules_out(self) -> bool {
        matches!(self, Self::Reject(_) | Self::Cut(_))
    }

    pub fn is_about_a_choice(self) -> bool {
        self == Self::Place || self.rules_out()
    }

    /// The colour that the panels give such a step.
    pub fn role(self) -> Role {
        match self {
            Self::Place => Role::Current,
            Self::Reject(DUPLICATE) => Role::Duplicate,
            Self::Reject(_) => Role::Rejected,
            Self::Cut(_) => Role::Cut,
            Self::Record | Self::Stop => Role::Answer,
            Self::GoBack => Role::Undone,
        }
    }

    /// As an answer to "what happens now?".
    pub fn name(self) -> String {
        let why = |reason| t!(&format!("reason-{reason}"));
        match self {
            Self::Place => t!("decision-place"),
            Self::Reject(reason) => t!("decision-reject", why = why(reason)),
            Self::Cut(reason) => t!("decision-cut", why = why(reason)),
            Self::Record => t!("decision-record"),
            Self::GoBack => t!("decision-go-back"),
            Self::Stop => t!("decision-stop"),
        }
    }

    /// The rule to remember, for someone who missed it.
    pub fn rule(self) -> String {
        match self {
            Self::Place => t!("decision-place-rule"),
            Self::Reject(_) => t!("decision-reject-rule"),
            Self::Cut(_) => t!("decision-cut-rule"),
            Self::Record => t!("decision-record-rule"),
            Self::GoBack => t!("decision-go-back-rule"),
            Self::Stop => t!("decision-stop-rule"),
        }
    }
}
