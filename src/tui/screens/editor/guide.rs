//! The panel that says what to do next: the hint or the check that was asked for, and the keys that matter now.

use super::{Aid, Editor, EditorMode};
use crate::run::Role;
use crate::sudoku::attempt::Hint;
use crate::sudoku::verdict::{Finding, Verdict};
use crate::tui::screens::side_panel::SidePanel;
use crate::words::t;

impl Editor {
    pub(super) fn guide_typing(&self, panel: &mut SidePanel) {
        let enter = ("watch", if self.next_row().is_some() { "next-row" } else { "watch" });
        let blank = ("skip", "skip");
        match self.judge.verdict() {
            _ if self.attempt.givens().givens() == 0 => {
                panel.keys(&[blank, ("watch", "end-row"), ("new-puzzle", "new"), ("open", "open"), ("resize", "size")]);
            }
            Some(Verdict { finding: Finding::One(_), .. }) => {
                panel.keys(&[("solve", "solve"), ("hint", "hint"), enter, ("reveal", "answer")]);
            }
            Some(verdict) if !verdict.suspects.is_empty() => {
                panel.keys(&[("next-typo", "suspects"), ("repair", "repair"), ("shift", "shift"), enter]);
            }
            Some(Verdict { finding: Finding::Conflict(_), .. }) => {
                panel.keys(&[("next-typo", "repeats"), ("shift", "shift"), ("history", "undo")]);
            }
            _ => panel.keys(&[blank, enter, ("shift", "shift"), ("history", "undo")]),
        }
    }

    /// The panel's title, then a heading with its role, and a text.
    pub(super) fn aid_in_words(&self) -> Option<(String, (String, Role), String)> {
        let attempt = &self.attempt;
        let (title, heading, text) = match &self.aid {
            _ if attempt.is_solved() && attempt.has_work() => {
                (t!("editor-finished"), (t!("editor-solved"), Role::Answer), t!("editor-solved-more"))
            }
            Some(Aid::Hint { hint, is_explained }) => {
                let heading = match hint {
                    Hint::Mistake(_) => (t!("clue-mistake-name"), Role::Rejected),
                    Hint::Guess(_) => (t!("clue-guess-name"), Role::Culprit),
                    Hint::Deduction(deduction) if *is_explained => (deduction.technique.name(), Role::Culprit),
                    Hint::Deduction(_) => (t!("clue-where-name"), Role::Current),
                };
                let text = if *is_explained { attempt.reason(hint) } else { attempt.where_to_look(hint) };
                (t!("editor-hint", stage = 1 + usize::from(*is_explained)), heading, text)
            }
            Some(Aid::Made(sentence)) => {
                (t!("editor-hint", stage = 3usize), (t!("clue-made-name"), Role::Placed), sentence.clone())
            }
            Some(Aid::Check(wrong)) if wrong.is_empty() => (
                t!("editor-check"),
                (t!("so-far-right-name"), Role::Answer),
                t!("so-far-right", count = attempt.filled().count()),
            ),
            Some(Aid::Check(wrong)) => {
                let cells: Vec<_> = wrong.iter().map(|&cell| self.size().cell_name(cell)).collect();
                (t!("editor-check"), (t!("so-far-wrong-name", count = wrong.len()), Role::Rejected), cells.join(" "))
            }
            Some(Aid::Typo(_)) | None => return None,
        };
        Some((title, heading, text))
    }

    pub(super) fn guide_solving(&self, panel: &mut SidePanel) {
        if let Some((title, (heading, role), text)) = self.aid_in_words() {
            panel.title = title;
            panel.heading(&heading, role);
            panel.text(&text, panel.theme.text());
        }
        let pencil = ("pencil", if self.mode == EditorMode::Marking { "pen" } else { "pencil" });
        let (watch, watch_own) = (("watch", "watch-givens"), ("watch-own", "watch-own"));
        match &self.aid {
            _ if self.attempt.is_solved() => panel.keys(&[("watch", "compare"), ("new-puzzle", "new")]),
            Some(Aid::Hint { is_explained: false, .. }) => panel.keys(&[("hint", "why")]),
            Some(Aid::Hint { hint: Hint::Mistake(_), .. }) => {
                panel.keys(&[("hint", "rub-out"), ("watch-own", "watch-fail")])
            }
            Some(Aid::Hint { hint: Hint::Guess(_), .. }) => panel.keys(&[("hint", "watch-guess")]),
            Some(Aid::Hint { .. }) => panel.keys(&[("hint", "make")]),
            Some(Aid::Made(_)) => panel.keys(&[("hint", "next-hint"), ("history", "undo")]),
            Some(Aid::Check(wrong)) if !wrong.is_empty() => {
                panel.keys(&[("next-typo", "next-wrong"), ("watch-own", "watch-fail")])
            }
            _ if self.judge.verdict().is_some() && self.judge.grade().is_none() => {
                panel.keys(&[("solve", "mend"), pencil, ("candidates", "candidates"), watch]);
            }
            _ => {
                let check = ("next-typo", "check");
                let candidates = ("candidates", "candidates");
                panel.keys(&[("hint", "hint"), check, pencil, candidates, watch, watch_own, ("solve", "givens")]);
            }
        }
    }
}
