//! A debugger for backtracking. `docs/architecture.md` maps the code.

mod cli;
mod queens;
mod sudoku;
mod words;

fn main() {}
