//! What the picture is drawn from.

use crate::run::Role;
use crate::sudoku::verdict::{Finding, Verdict};
use crate::tui::screens::editor::sheet::Sheet;
use crate::tui::screens::editor::solver::Solver;
use crate::tui::screens::editor::typist::Typist;
use crate::words::t;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub sheet: &'a Sheet,
    pub typist: &'a Typist,
    pub solver: &'a Solver,
}

impl View<'_> {
    /// The verdict, if its doubts about the givens are to be shown.
    pub fn verdict_with_doubts(&self) -> Option<&Verdict> {
        let is_held_back = self.typist.is_unfinished(self.sheet) && self.typist.shown_typo().is_none();
        if is_held_back { None } else { self.sheet.judge.verdict() }
    }

    /// The verdict in a few words, and the role whose colour it takes.
    pub fn headline(&self) -> (String, Role) {
        let Some(verdict) = self.sheet.judge.verdict() else { return (t!("editor-judging"), Role::Out) };
        let is_typing_on = self.sheet.is_typing() && self.typist.has_last_row_to_type(self.sheet);
        let role = match verdict.finding {
            Finding::One(_) if is_typing_on => return (t!("editor-so-far", verdict = verdict.headline()), Role::Out),
            Finding::One(_) => Role::Answer,
            Finding::Several { .. } if self.typist.is_unfinished(self.sheet) => Role::Out,
            Finding::Several { .. } => Role::Undecided,
            Finding::Unknown => Role::Out,
            Finding::Conflict(_) | Finding::Unsolvable(_) => Role::Rejected,
        };
        (verdict.headline(), role)
    }
}
