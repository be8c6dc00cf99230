//! How a command ends.

use std::io;

use crate::words::Refusal;

pub const PROGRAM: &str = env!("CARGO_PKG_NAME");

/// The exit status. Over a file of puzzles, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    NoAnswer = 1,
    BadInput = 2,
}

impl Status {
    pub fn of_answers(found: bool) -> Self {
        if found { Self::Done } else { Self::NoAnswer }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum CommandFailure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// Results could not be written. A closed pipe ends the run quietly.
    #[error(transparent)]
    Output(#[from] io::Error),
}

pub type Outcome = Result<Status, CommandFailure>;

/// One line on standard error. If that is closed there is nobody left to tell.
pub fn report(message: impl std::fmt::Display) {
    let _ = io::Write::write_all(&mut io::stderr(), format!("{PROGRAM}: {message}\n").as_bytes());
}
