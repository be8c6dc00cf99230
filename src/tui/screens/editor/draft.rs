//! Keeps the editor's changes on disk, and goes on trying if that fails.

use crate::sudoku::attempt::Attempt;
use crate::sudoku::drafts::Drafts;
use crate::sudoku::formats::Format;
use crate::sudoku::saving;
use crate::words::{Refusal, refusal};

pub struct DraftKeeper {
    drafts: Result<Drafts, Refusal>,
    /// The latest change, until it is on disk.
    unwritten: Option<Attempt>,
    trouble: Option<Refusal>,
}

impl DraftKeeper {
    pub fn new(drafts: Result<Drafts, Refusal>) -> Self {
        Self { trouble: drafts.as_ref().err().cloned(), drafts, unwritten: None }
    }

    pub fn note(&mut self, attempt: &Attempt) {
        self.unwritten = Some(attempt.clone());
    }

    /// The user has saved it all to a file, so it is safe without a draft.
    pub fn note_saved(&mut self, saved: &Attempt) {
        if self.trouble.is_some() && self.unwritten.as_ref() == Some(saved) {
            self.unwritten = None;
        }
    }

    pub fn write(&mut self) {
        if let (Some(attempt), Ok(drafts)) = (&self.unwritten, &mut self.drafts) {
            self.trouble = drafts.keep(attempt).err();
            if self.trouble.is_none() {
                self.unwritten = None;
            }
        }
    }

    pub fn trouble(&self) -> Option<&Refusal> {
        self.trouble.as_ref()
    }

    /// Newest first.
    pub fn earlier(&self) -> Vec<Attempt> {
        self.drafts.iter().flat_map(Drafts::list).collect()
    }

    /// The last try. The refusal holds what could not be kept, in a form that can be pasted back.
    pub fn close(&mut self) -> Result<(), Refusal> {
        self.write();
        let Some(lost) = self.unwritten.take() else { return Ok(()) };
        let Some(trouble) = &self.trouble else { return Ok(()) };
        if lost.position().givens() == 0 {
            return Ok(());
        }
        let grid = if lost.has_work() { saving::text_of(&lost, Format::Sdk) } else { lost.givens().to_string() };
        Err(Refusal(format!("{}\n{}", refusal!("editor-draft-lost", trouble = &trouble.0), grid.trim_end())))
    }
}

/// Covers a panic that comes right behind the last digit.
impl Drop for DraftKeeper {
    fn drop(&mut self) {
        self.write();
    }
}
