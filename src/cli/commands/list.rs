//! `list`: the problems, family by family, and the built-in puzzles.

use std::io::{self, Write};

use crate::cli::help::problem::{synopsis, variants};
use crate::cli::outcome::{Outcome, Status};
use crate::cli::table;
use crate::problems::CATALOG;
use crate::sudoku::library;
use crate::words::t;

pub fn run() -> Outcome {
    let mut text = String::new();
    let headlines: Vec<_> = CATALOG.iter().map(|spec| vec![synopsis(spec), spec.title()]).collect();
    let mut family = None;
    for (spec, headline) in CATALOG.iter().zip(table::lines(&headlines, &[])) {
        let before = family.replace(spec.family);
        if before != family {
            text += &format!("{}{}\n", if before.is_some() { "\n" } else { "" }, spec.family.title());
        }
        let number = spec.number().map(|number| number.to_string()).unwrap_or_default();
        text += &format!("  {number:>3}  {headline}\n");
        text.extend(variants(spec).map(|line| format!("         {line}\n")));
    }
    text += &format!("\n{}\n", t!("cli-list-puzzles"));
    let puzzles: Vec<_> = library::all().into_iter().map(|puzzle| vec![puzzle.name, puzzle.description]).collect();
    text.extend(table::lines(&puzzles, &[]).iter().map(|line| format!("  {line}\n")));
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Done)
}
