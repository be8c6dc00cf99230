//! A row of the stack as plain data.

use ratatui::style::Style;

use crate::run::{Role, TurnState};
use crate::tui::theme::Theme;
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{fit, width};

const LONGEST_LABEL: i32 = 12;

#[derive(Clone, Debug, Default)]
pub struct StackRow {
    pub depth: usize,
    /// If it is empty, the arguments stand alone.
    pub function: String,
    pub arguments: String,
    /// `None` for a call that is no part of the search. It then has the whole row.
    pub choices: Option<Vec<StackChoice>>,
    pub has_answer: bool,
}

#[derive(Clone, Debug)]
pub struct StackChoice {
    pub label: String,
    /// What has become of it. One that is still to come has no mark.
    pub mark: Option<Mark>,
    /// Its colour as a background, at the step that deals with it.
    pub highlight: Option<Role>,
}

/// A choice is filled at the step that deals with it, and at the one that undoes it.
fn highlight_of_turn(state: TurnState, step: u64) -> Option<Role> {
    match state {
        TurnState::InHand { step: placed } if placed == step => Some(Role::Current),
        TurnState::Tried(branch) if branch.undone && branch.returned_at + 1 == step => Some(Role::Undone),
        _ if state.step() == Some(step) => Mark::of(state).map(|mark| mark.role),
        _ => None,
    }
}

pub fn style_of_turn(state: TurnState, step: u64, theme: Theme) -> Style {
    StackChoice::of_turn("", state, step).style(theme)
}

impl StackChoice {
    /// As it stands at `step`.
    pub fn of_turn(label: &str, state: TurnState, step: u64) -> Self {
        Self { label: fit(label, LONGEST_LABEL), mark: Mark::of(state), highlight: highlight_of_turn(state, step) }
    }

    /// A mark, the label, a mark. The width does not depend on the state, so the row holds still.
    pub fn text(&self) -> String {
        match self.mark {
            Some(Mark::IN_HAND) => Mark::IN_HAND.on(&self.label),
            Some(Mark::CUT_OFF) => format!(" {} ", Mark::CUT_OFF.on(&self.label)),
            Some(mark) => mark.on(&self.label) + " ",
            None => format!(" {} ", self.label),
        }
    }

    pub fn columns(&self) -> i32 {
        width(&self.label) + 2
    }

    pub fn style(&self, theme: Theme) -> Style {
        match (self.highlight, self.mark) {
            (Some(role), _) => theme.filled(role),
            (None, Some(mark)) => theme.role(mark.role).not_underlined(),
            (None, None) => theme.dim(),
        }
    }

    pub fn is_dealt_with(&self) -> bool {
        self.mark.is_some_and(|mark| mark != Mark::CUT_OFF)
    }
}
