//! The step of a built-in run that is being shown.

use crate::run::{DUPLICATE, Role};
use crate::search::{Choice, Frame, Kind, Reason, Walk};

/// The problem's state is as it stands after this step.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub kind: Kind,
    /// The choice that this step places, undoes, rejects or cuts at.
    pub choice: Option<Choice>,
    /// Why the choice was rejected, or the loop was cut.
    pub reason: Option<Reason>,
    /// The frame that took the step. There is none at step 0.
    pub frame: Option<&'a Frame>,
    pub walk: &'a Walk,
}

impl Moment<'_> {
    /// The step's choice, if the step is of this kind.
    pub fn choice_of(&self, kind: Kind) -> Option<Choice> {
        if self.kind == kind { self.choice } else { None }
    }

    /// The choice that this step rejects or cuts.
    pub fn rejected(&self) -> Option<Choice> {
        self.reason.and(self.choice)
    }

    pub fn rejected_for(&self, reason: Reason) -> Option<Choice> {
        if self.reason == Some(reason) { self.choice } else { None }
    }

    /// The board holds an answer: just recorded, or left there by `return True`.
    pub fn shows_answer(&self) -> bool {
        self.kind == Kind::Solution || self.walk.has_enough()
    }

    /// A call is open, and the board holds no answer.
    pub fn is_searching(&self) -> bool {
        self.frame.is_some() && !self.shows_answer()
    }

    /// The running call has found no answer so far.
    pub fn is_dead_end(&self) -> bool {
        self.frame.is_some_and(|frame| frame.solutions_before == self.walk.counts.solutions)
    }

    /// The choices that stand on the board, from the root down: the path, and those that `return True` left.
    pub fn standing(&self) -> Vec<Choice> {
        let mut choices = self.walk.path();
        choices.extend(self.walk.never_undone.iter().rev());
        choices
    }

    pub fn role_of_standing(&self) -> Role {
        if self.shows_answer() { Role::Answer } else { Role::Placed }
    }

    /// Means nothing unless this step has a choice.
    pub fn role_of_choice(&self) -> Role {
        match self.kind {
            Kind::Place => Role::Current,
            Kind::Undo => Role::Undone,
            Kind::Cut => Role::Cut,
            _ if self.reason == Some(DUPLICATE) => Role::Duplicate,
            _ => Role::Rejected,
        }
    }
}
