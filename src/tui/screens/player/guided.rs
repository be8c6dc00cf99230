//! For the screens that hold a player and drive it: the lesson, the quiz and the bug hunt.

use super::Player;
use crate::debugger::{Playback, Speed};
use crate::problem_kit::Setup;
use crate::run::{Board, Goal, Run};
use crate::tui::keys::Action;
use crate::words::Refusal;

impl Player {
    pub fn paused(setup: Setup, step: u64) -> Result<Self, Refusal> {
        Self::new(setup, Playback { paused: true, step: Some(step), speed: Speed::Auto })
    }

    pub fn run(&self) -> &dyn Run {
        self.debugger.now()
    }

    /// As if its key had been pressed. It must be one that opens no dialog and no other screen.
    pub fn press(&mut self, action: Action) {
        self.notice = None;
        self.act(action);
    }

    pub fn show_step(&mut self, step: u64) {
        self.notice = None;
        self.jump(Goal::Step(step));
    }

    /// For a screen whose keys go to a panel of its own.
    pub fn hide_focus(&mut self) {
        self.panels.view.focus.is_marked = false;
    }

    /// Shows this in place of the run's own board.
    pub fn show_board(&mut self, board: Board) {
        self.panels.board_on_show = Some(board);
    }
}
