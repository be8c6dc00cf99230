//! Passing on what a user's program prints, as its run goes on.

use std::io::{self, IsTerminal, Write};

use super::progress::Stopwatch;
use crate::run::{Kinds, Run};
use crate::traced::{Cursor, Replay};
use crate::words::printable;

/// What the program prints is passed on at least this often.
const STEPS_PER_FLUSH: u64 = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PrintTo {
    Stdout,
    Stderr,
    Nowhere,
}

impl PrintTo {
    /// Its lines and tabs stay. Any other control character is written out.
    pub fn write(self, text: &str) -> io::Result<()> {
        let mut safe = String::new();
        for piece in text.split_inclusive(['\n', '\t']) {
            let words = piece.trim_end_matches(['\n', '\t']);
            safe += &printable(words);
            safe += &piece[words.len()..];
        }
        match self {
            Self::Stdout => io::stdout().write_all(safe.as_bytes()),
            Self::Stderr => io::stderr().write_all(safe.as_bytes()),
            Self::Nowhere => Ok(()),
        }
    }

    pub fn is_on_screen(self) -> bool {
        match self {
            Self::Stdout => io::stdout().is_terminal(),
            Self::Stderr => io::stderr().is_terminal(),
            Self::Nowhere => false,
        }
    }
}

/// How much of the program's output has been taken.
#[derive(Default)]
pub struct ProgramOutput {
    taken: usize,
}

impl ProgramOutput {
    /// What it has printed since the last time.
    pub fn take(&mut self, cursor: &Cursor) -> String {
        let new = self.taken..cursor.effects().printed.end;
        self.taken = new.end;
        if new.is_empty() { String::new() } else { cursor.log().printed(new, str::to_owned) }
    }
}

/// Runs to step `last` or to the end, with a stopwatch on the screen if that takes long.
pub fn run_until(run: &mut Replay, last: u64, print_to: PrintTo) -> io::Result<()> {
    let mut output = ProgramOutput::default();
    let mut stopwatch = Stopwatch::start();
    while run.cursor().end().is_none() && run.cursor().step() < last {
        run.advance(last.min(run.cursor().step() + STEPS_PER_FLUSH), Kinds::NONE);
        print_beside(&mut stopwatch, &output.take(run.cursor()), print_to)?;
        stopwatch.show_steps(run.cursor().step());
    }
    Ok(())
}

/// Prints what the program has, and keeps the stopwatch out of its way.
pub fn print_beside(stopwatch: &mut Stopwatch, text: &str, print_to: PrintTo) -> io::Result<()> {
    let shares_the_screen = !text.is_empty() && print_to.is_on_screen();
    if shares_the_screen {
        stopwatch.hide();
    }
    print_to.write(text)?;
    // The stopwatch would be drawn over a line that the program has left open.
    if shares_the_screen && text.ends_with('\n') {
        stopwatch.show_when_slow();
    }
    Ok(())
}
