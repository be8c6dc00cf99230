//! The marks that the panels share. Each has one meaning, which the legends and the help give.

use unicode_width::UnicodeWidthStr;

use super::board::Role;
use super::interface::DUPLICATE;
use crate::search::TurnState;
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub sample: &'static str,
    pub role: Role,
    /// The message that explains it. In a legend it is `ID-short`.
    pub id: &'static str,
}

impl Mark {
    pub const RUNNING: Self = Self::new("▸", Role::Current, "mark-running");
    pub const IN_HAND: Self = Self::new("[ ]", Role::Placed, "mark-in-hand");
    pub const REJECTED: Self = Self::new("✗", Role::Rejected, "mark-rejected");
    pub const DUPLICATE: Self = Self::new("=", Role::Duplicate, "mark-duplicate");
    pub const CUT: Self = Self::new("✂", Role::Cut, "mark-cut");
    pub const CUT_OFF: Self = Self::new("-", Role::Out, "mark-cut-off");
    pub const UNDONE: Self = Self::new("↩", Role::Undone, "mark-undone");
    pub const FRUITFUL: Self = Self::new("✓", Role::Answer, "mark-fruitful");
    pub const ANSWER: Self = Self::new("★", Role::Answer, "mark-answer");
    pub const FOLDED: Self = Self::new("…", Role::Out, "mark-folded");
    pub const LEFT: Self = Self::new("{ }", Role::Out, "mark-left");
    pub const ROOT: Self = Self::new("•", Role::Placed, "mark-root");
    pub const CULPRIT: Self = Self::new("( )", Role::Culprit, "mark-culprit");
    pub const NO_CANDIDATE: Self = Self::new("∅", Role::Rejected, "mark-no-candidate");
    pub const ATTACKED: Self = Self::new("■", Role::Rejected, "mark-attacked");
    pub const BREAKPOINT: Self = Self::new("●", Role::Rejected, "mark-breakpoint");
    pub const FAULTY: Self = Self::new("!", Role::Rejected, "mark-faulty");

    /// The order of a legend. The rarer marks come first, since they need it more.
    pub const LEGEND: [Self; 10] = [
        Self::CUT,
        Self::CUT_OFF,
        Self::DUPLICATE,
        Self::REJECTED,
        Self::UNDONE,
        Self::FOLDED,
        Self::ANSWER,
        Self::FRUITFUL,
        Self::IN_HAND,
        Self::LEFT,
    ];

    pub const fn new(sample: &'static str, role: Role, id: &'static str) -> Self {
        Self { sample, role, id }
    }

    /// What has become of a choice. One that is still to come has no mark.
    pub fn of(state: TurnState) -> Option<Self> {
        Some(match state {
            TurnState::Ahead => return None,
            TurnState::Rejected { reason: DUPLICATE, .. } => Self::DUPLICATE,
            TurnState::Rejected { .. } => Self::REJECTED,
            TurnState::Cut { .. } => Self::CUT,
            TurnState::CutOff => Self::CUT_OFF,
            TurnState::InHand { .. } => Self::IN_HAND,
            TurnState::Tried(branch) if branch.solutions > 0 => Self::FRUITFUL,
            TurnState::Tried(branch) if branch.is_plain_call() => return None,
            TurnState::Tried(_) => Self::UNDONE,
        })
    }

    /// What a legend says of it.
    pub fn short_name(self) -> String {
        t!(&format!("{}-short", self.id))
    }

    /// For the help.
    pub fn example(self) -> String {
        match self {
            Self::IN_HAND | Self::UNDONE | Self::FRUITFUL | Self::CULPRIT => self.on("2"),
            Self::REJECTED | Self::DUPLICATE | Self::CUT => self.on("2"),
            Self::LEFT => self.on("2,3"),
            Self::FOLDED => self.on("40"),
            _ => self.sample.into(),
        }
    }

    pub fn on(self, label: &str) -> String {
        match self {
            Self::CUT_OFF => self.sample.repeat(label.width().max(1)),
            _ if self.sample.contains(' ') => self.sample.replace(' ', label),
            _ => format!("{}{label}", self.sample),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Mark;
    use crate::words::has_message;

    #[test]
    fn each_mark_of_the_legend_has_a_short_name() {
        for mark in Mark::LEGEND {
            assert!(has_message(&format!("{}-short", mark.id)), "{}", mark.id);
        }
    }
}
