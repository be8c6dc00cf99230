//! A debugger for backtracking. `docs/architecture.md` maps the code.

mod cli;
mod problems;
mod queens;
mod search;
mod sudoku;
mod words;

fn main() {}
