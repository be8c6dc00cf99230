//! `--digits`: the alphabet in which a 12×12 or 16×16 grid is printed.

use std::sync::Once;

use clap::ValueEnum;

use crate::cli::outcome::report;
use crate::sudoku::{Alphabet, Grid};
use crate::words::t;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Digits {
    Usual,
    Same,
}

/// The alphabet for what is printed about `puzzle`. Unless the user has chosen, a change of alphabet is mentioned.
pub fn alphabet_for(puzzle: &Grid, chosen: Option<Digits>) -> Alphabet {
    if chosen.is_none() {
        mention_once(puzzle, "digits-changed-choose");
    }
    if chosen == Some(Digits::Same) { puzzle.alphabet() } else { Alphabet::Usual }
}

/// For a command that has no `--digits`.
pub fn note_change(puzzle: &Grid) {
    mention_once(puzzle, "digits-changed");
}

fn mention_once(puzzle: &Grid, message: &str) {
    static MENTIONED: Once = Once::new();
    if puzzle.alphabet() != Alphabet::Usual {
        let [theirs, ours] = [puzzle.alphabet(), Alphabet::Usual].map(|alphabet| alphabet.range(puzzle.size()));
        MENTIONED.call_once(|| report(t!(message, theirs = theirs, ours = ours)));
    }
}
