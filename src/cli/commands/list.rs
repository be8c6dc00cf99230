//! `list`: the problems, family by family, and the built-in puzzles.

use std::io::{self, Write};

use crate::cli::help::problem::{synopsis, variants};
use crate::cli::outcome::{Outcome, Status};
use crate::cli::table;
use crate::problems::CATALOG;
use crate::sudoku::library;
use crate::words::t;

pub fn run() -> Outcome {
    let mut text = Vec::new();
    write_problems(&mut text)?;
    write_puzzles(&mut text)?;
    io::stdout().write_all(&text)?;
    Ok(Status::Done)
}

fn write_problems(out: &mut impl Write) -> io::Result<()> {
    let rows: Vec<_> = CATALOG.iter().map(|spec| vec![synopsis(spec), spec.title()]).collect();
    let mut family = None;
    for (spec, headline) in CATALOG.iter().zip(table::lines(&rows, &[])) {
        if family != Some(spec.family) {
            if family.is_some() {
                writeln!(out)?;
            }
            writeln!(out, "{}", spec.family.title())?;
            family = Some(spec.family);
        }
        let number = spec.number().map(|number| number.to_string()).unwrap_or_default();
        writeln!(out, "  {number:>3}  {headline}")?;
        for line in variants(spec) {
            writeln!(out, "         {line}")?;
        }
    }
    Ok(())
}

fn write_puzzles(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{}", t!("cli-list-puzzles"))?;
    let rows: Vec<_> = library::all().into_iter().map(|puzzle| vec![puzzle.name, puzzle.description]).collect();
    for line in table::lines(&rows, &[]) {
        writeln!(out, "  {line}")?;
    }
    Ok(())
}
