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
    match chosen {
        Some(Digits::Same) => puzzle.alphabet(),
        Some(Digits::Usual) => Alphabet::Usual,
        None => {
            mention_once(puzzle, "digits-changed-choose");
            Alphabet::Usual
        }
    }
}

/// Says once that a puzzle's digits are shown as others, in a command that has no `--digits`.
pub fn note_change(puzzle: &Grid) {
    mention_once(puzzle, "digits-changed");
}

fn mention_once(puzzle: &Grid, message: &str) {
    static MENTIONED: Once = Once::new();
    if puzzle.alphabet() != Alphabet::Usual {
        MENTIONED.call_once(|| {
            let theirs = puzzle.alphabet().range(puzzle.size());
            let ours = Alphabet::Usual.range(puzzle.size());
            report(t!(message, theirs = theirs, ours = ours));
        });
    }
}
