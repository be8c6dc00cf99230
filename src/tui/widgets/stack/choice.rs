//! How a choice of a loop looks, in the stack and in the tree.

use ratatui::style::Style;

use crate::run::{StackChoice, TurnState};
use crate::tui::theme::Theme;

pub fn style_of(choice: &StackChoice, theme: Theme) -> Style {
    match (choice.highlight, choice.mark) {
        (Some(role), _) => theme.filled(role),
        (None, Some(mark)) => theme.role(mark.role).not_underlined(),
        (None, None) => theme.dim(),
    }
}

pub fn style_of_turn(state: TurnState, step: u64, theme: Theme) -> Style {
    style_of(&StackChoice::unlabelled(state, step), theme)
}
