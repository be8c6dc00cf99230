//! The real binary in a pseudo-terminal. What needs neither a terminal nor a process is in `src/tui/tests`.
#![cfg(unix)]

mod display;
mod drafts;
mod input;
mod leaving;
mod progress;
mod pty;
mod shell;
#[path = "../support/mod.rs"]
pub mod support;
mod uses;

const NEWSPAPER: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
/// The newspaper puzzle up to its twentieth given.
const TWENTY_GIVENS: &str = NEWSPAPER.split_at(54).0;
