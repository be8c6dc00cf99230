//! A debugger for backtracking. `docs/architecture.md` maps the code.

mod check;
mod cli;
mod debugger;
mod export;
mod files;
mod job;
mod json;
mod languages;
mod practice;
mod problem_kit;
mod problems;
mod process;
mod queens;
mod run;
mod search;
mod sudoku;
mod traced;
mod tui;
mod values;
mod watching;
mod words;

use std::io::IsTerminal;
use std::process::ExitCode;

use color_eyre::config::{HookBuilder, Theme};

fn main() -> color_eyre::Result<ExitCode> {
    // Reports are for our own faults. This comes first, since the player wraps the panic hook that it finds.
    let plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) || !std::io::stderr().is_terminal();
    HookBuilder::blank().theme(if plain { Theme::new() } else { Theme::dark() }).install()?;
    Ok(ExitCode::from(cli::run(std::env::args_os().collect()) as u8))
}
