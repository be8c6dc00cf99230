//! One run of a user's program. The program runs once, however many read its log.

use std::sync::Arc;

use crate::problem_kit::listing::Listing;
use crate::problem_kit::{Arguments, Value};
use crate::problems::SUDOKU;
use crate::traced::{Prepared, Recording, Replay};
use crate::values::BoardKind;
use crate::words::{Refusal, t};

#[derive(Clone)]
pub struct OwnRun {
    pub prepared: Arc<Prepared>,
    pub listing: Arc<Listing>,
    recording: Recording,
}

impl OwnRun {
    /// Colouring a large file takes a while, so this is not for the drawing thread.
    pub fn launch(prepared: Prepared) -> Result<Self, Refusal> {
        let recording = Recording::new(&prepared)?;
        let listing = Listing::of_source(&prepared.source.text, prepared.source.language).into();
        Ok(Self { prepared: prepared.into(), listing, recording })
    }

    pub fn with_input(&self, line: &str) -> Result<Self, Refusal> {
        self.again_as(self.prepared.with_input(line)?)
    }

    pub fn with_our_input(&self, line: &str) -> Result<Self, Refusal> {
        let mut prepared = self.prepared.with_input(line)?;
        prepared.submission.is_our_input = true;
        self.again_as(prepared)
    }

    fn again_as(&self, prepared: Prepared) -> Result<Self, Refusal> {
        Ok(Self { recording: Recording::new(&prepared)?, prepared: prepared.into(), listing: self.listing.clone() })
    }

    /// At step 0.
    pub fn replay(&self) -> Replay {
        self.recording.replay()
    }

    /// The input in brief, for the first line of the player, where a sudoku has no room.
    pub fn input_in_brief(&self) -> String {
        let input = self.prepared.input();
        let sudoku = (self.prepared.entry.hints().board == Some(BoardKind::Sudoku)).then_some(&SUDOKU);
        let read = sudoku.and_then(|spec| Arguments::from_line(spec, &input).ok());
        match read.as_ref().map(|arguments| &arguments.0[..]) {
            Some([Value::Puzzle(grid)]) => t!("naming-puzzle", side = grid.size().side(), givens = grid.givens()),
            _ => input,
        }
    }
}
