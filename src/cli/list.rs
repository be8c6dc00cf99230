//! `list`: the problems, family by family, and the built-in puzzles.

use std::io::{self, Write};

use super::outcome::{Outcome, Status};
use super::{request, table};
use crate::lesson::Spec;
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

/// Its name and its arguments, as in `combinations N K`.
pub fn synopsis(spec: &Spec) -> String {
    if request::takes_puzzle(spec) {
        return format!("{} PUZZLE", spec.name);
    }
    spec.params.iter().fold(spec.name.into(), |text, param| format!("{text} {}", param.name.to_uppercase()))
}

/// The names that `--strategy`, `--without` and `--bug` take for this problem.
pub fn choices(spec: &Spec) -> [(&'static str, Vec<&'static str>); 3] {
    let bugs = spec.bugs.iter().map(|bug| bug.name).collect();
    [("strategy", spec.strategies.to_vec()), ("without", spec.rules.to_vec()), ("bug", bugs)]
}

/// A line for each of those options that applies.
pub fn variants(spec: &Spec) -> impl Iterator<Item = String> {
    let choices = choices(spec).into_iter().filter(|(_, names)| !names.is_empty());
    choices.map(|(option, names)| format!("--{option:<8}  {}", names.join(", ")))
}
