//! The variables of a user's program: choosing one, following its changes, and showing one as the board.

use super::{Chosen, Panel, Player};
use crate::debugger::Move;
use crate::run::Direction;
use crate::tui::screens::moved;
use crate::words::t;

impl Player {
    /// The first to be chosen is the one that this step changed.
    pub(super) fn next_variable(&self, by: isize) -> Option<Chosen> {
        let mut variables = self.debugger.now().variables();
        variables.retain(|variable| variable.key.is_some());
        let chosen = variables.iter().position(|variable| variable.key.map(Chosen::Variable) == self.panels.chosen);
        let changed = variables.iter().position(|variable| variable.changed).unwrap_or(0);
        variables[moved(chosen, by, changed, variables.len())?].key.map(Chosen::Variable)
    }

    /// Without a variable to follow, this asks why a choice was rejected.
    pub(super) fn follow_variable(&mut self, direction: Direction) {
        match self.panels.chosen {
            Some(Chosen::Variable(key)) => self.go(Move::Change(key, direction)),
            _ if self.setup().is_some() => self.go(Move::Why),
            _ => {
                self.debugger.pause();
                self.panels.focus_on(Panel::Code);
                self.panels.chosen = self.next_variable(0);
                self.say(t!(if self.panels.chosen.is_some() { "variable-choose" } else { "variable-none" }));
            }
        }
    }

    /// Goes round the variables that could be the board, and back to the one that was found by its shape.
    pub(super) fn show_next_variable(&mut self) {
        let names = self.debugger.now().program().map(|program| program.boards()).unwrap_or_default();
        let shown = &mut self.panels.view.board_variable;
        let next = names.iter().position(|name| Some(name) == shown.as_ref()).map_or(0, |index| index + 1);
        *shown = names.get(next).cloned();
        let remark = match shown {
            Some(name) => t!("board-variable", name = name.as_str()),
            None if names.is_empty() => t!("board-variable-none"),
            None => t!("board-variable-found"),
        };
        self.say(remark);
    }

    pub(super) fn toggle_helpers(&mut self) {
        self.debugger.enters_helpers ^= true;
        self.say(t!(if self.debugger.enters_helpers { "helpers-entered" } else { "helpers-passed" }));
    }
}
