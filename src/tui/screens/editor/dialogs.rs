//! What the editor asks for: a puzzle out of several, a difficulty, a size, a file.

use super::puzzle_list::PuzzleList;
use super::{Editor, PuzzleOrigin};
use crate::sudoku::generate::Generator;
use crate::sudoku::grader::Difficulty;
use crate::sudoku::{Grid, Size, drafts, library};
use crate::tui::input::Input;
use crate::tui::keys::Action;
use crate::tui::screens::Said;
use crate::tui::screens::chooser::{Chooser, Offer};
use crate::tui::screens::prompt::{Asks, Prompt, path_of};
use crate::tui::widgets::Page;
use crate::words::{Refusal, t};

pub enum EditorDialog {
    Puzzles(PuzzleList),
    Sizes(Chooser<Size>),
    Difficulties(Chooser<Difficulty>),
    File(Asks, Prompt),
}

impl Editor {
    pub(super) fn open_dialog(&mut self, action: Action) {
        let size = self.size();
        let file =
            |asks, title, hint, name: &str| EditorDialog::File(asks, Prompt::new(asks, title, hint, name.into()));
        self.dialog = Some(match action {
            Action::NewPuzzle => {
                let offer = |&value: &Difficulty| Offer { name: value.name(), about: value.description(), value };
                let offers = Difficulty::of_size(size).iter().map(offer).collect();
                EditorDialog::Difficulties(Chooser::new(t!("editor-new-title"), offers, 0))
            }
            Action::OtherSize => {
                let offer = |value: Size| {
                    let about = t!("editor-boxes", rows = value.box_rows(), cols = value.box_cols());
                    Offer { name: format!("{0}×{0}", value.side()), about, value }
                };
                let chosen = Size::ALL.iter().position(|&known| known == size).unwrap_or(0);
                EditorDialog::Sizes(Chooser::new(t!("editor-size-title"), Size::ALL.map(offer).into(), chosen))
            }
            Action::Save => {
                let name = match &self.file[..] {
                    name if self.attempt.has_work() && !drafts::keeps_progress(name.as_ref()) => "puzzle.sdk",
                    "" => "puzzle.txt",
                    name => name,
                };
                file(Asks::FileToWrite, t!("editor-save-title"), t!("editor-save-hint"), name)
            }
            Action::Open => file(Asks::FileToRead, t!("editor-open-title"), t!("editor-open-hint"), ""),
            _ => return,
        });
    }

    pub(super) fn dialog_input(&mut self, input: &Input) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let answered = match &mut dialog {
            EditorDialog::Puzzles(list) => self.hear(list.input(input), |editor, chosen| {
                let replaced = chosen.map(|attempt| editor.replace(attempt, &list.origin));
                replaced.map_err(|refusal| editor.say(refusal.0)).is_ok()
            }),
            EditorDialog::Sizes(chooser) => self.hear(chooser.input(input), |editor, size| {
                editor.replace(Grid::empty(size).into(), &PuzzleOrigin::Unsaved);
                true
            }),
            EditorDialog::Difficulties(chooser) => self.hear(chooser.input(input), |editor, difficulty| {
                editor.generate(Generator::new(editor.size(), difficulty, None));
                true
            }),
            EditorDialog::File(asks, prompt) => self.hear(prompt.input(input), |editor, name| {
                let done = if *asks == Asks::FileToWrite { editor.save(name) } else { editor.open(&name) };
                prompt.error = done.err().map(|refusal| refusal.0);
                prompt.error.is_none()
            }),
        };
        if !answered {
            self.dialog = Some(dialog);
        }
    }

    /// Whether the dialog is done with: it was cancelled, or `take` has accepted its answer.
    fn hear<T>(&mut self, said: Said<T>, take: impl FnOnce(&mut Self, T) -> bool) -> bool {
        match said {
            Said::Nothing => false,
            Said::Cancel => true,
            Said::Chose(answer) => take(self, answer),
        }
    }

    fn save(&mut self, name: String) -> Result<(), Refusal> {
        let path = path_of(&name);
        drafts::save(&path, &self.attempt)?;
        if self.attempt.has_work() && !drafts::keeps_progress(&path) {
            self.say(t!("editor-saved-givens", path = &name));
        } else {
            self.draft.note_saved(&self.attempt);
            self.say(t!("editor-saved", path = &name));
        }
        self.file = name;
        Ok(())
    }

    /// A file, or a built-in puzzle. With no name, a list of earlier drafts and built-in puzzles.
    fn open(&mut self, name: &str) -> Result<(), Refusal> {
        let path = path_of(name);
        if name.is_empty() {
            let mut drafts = self.draft.earlier();
            drafts.retain(|draft| !drafts::are_alike(draft, &self.attempt));
            self.dialog = Some(EditorDialog::Puzzles(PuzzleList::of_drafts_and_library(drafts)));
        } else if let Some(grid) = library::find(name).filter(|_| !path.exists()) {
            self.replace(grid.into(), &PuzzleOrigin::Stored);
        } else {
            self.open_file(&path)?;
            // Saving one puzzle must not be offered the name of a whole collection.
            self.file = if self.dialog.is_none() && self.fetching.is_none() { name } else { "" }.into();
        }
        Ok(())
    }

    pub(super) fn draw_dialog(&mut self, page: &mut Page) {
        match &mut self.dialog {
            Some(EditorDialog::Puzzles(list)) => list.draw(page),
            Some(EditorDialog::Sizes(chooser)) => chooser.draw(page),
            Some(EditorDialog::Difficulties(chooser)) => chooser.draw(page),
            Some(EditorDialog::File(_, prompt)) => prompt.draw(page),
            None => {}
        }
    }
}
