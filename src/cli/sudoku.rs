//! What `solve sudoku` and `count sudoku` ask of `puzzles`, and the machine in the place of its fast solver.

use std::io::{self, IsTerminal};

use super::arguments::{AnswerFormat, Search};
use super::outcome::Outcome;
use super::puzzles::{self, Print, Watched};
use super::request;
use super::work::Work;
use crate::lesson::{Arguments, Setup, Value};
use crate::sudoku::Grid;
use crate::words::Refusal;

pub fn solve(search: &Search, format: Option<AnswerFormat>, work: Work) -> Outcome {
    let print = match format {
        Some(AnswerFormat::Json) => Print::Json,
        Some(AnswerFormat::Grid | AnswerFormat::Text) => Print::Grid,
        None if io::stdout().is_terminal() => Print::Grid,
        Some(AnswerFormat::Line) | None => Print::Line,
    };
    let question = &search.question;
    let limit = question.wanted.limit(question.spec()?);
    puzzles::solve(request::puzzle(&question.arguments)?, print, limit, work, watched(search)?.as_deref())
}

pub fn count(search: &Search, work: Work) -> Outcome {
    let question = &search.question;
    puzzles::count(request::puzzle(&question.arguments)?, question.wanted.limit, work, watched(search)?.as_deref())
}

fn watched(search: &Search) -> Result<Option<Box<Watched>>, Refusal> {
    if !search.way.is_chosen() {
        return Ok(None);
    }
    let spec = search.question.spec()?;
    let variant = search.way.variant(spec)?;
    Ok(Some(Box::new(move |puzzle, found| {
        let input = Arguments(vec![Value::Puzzle(Box::new(puzzle.clone()))]);
        // Only a repeated given keeps a run from starting, and then there is no solution.
        let Ok(mut run) = Setup { spec, input, variant: variant.clone(), limit: None }.start() else { return };
        while run.next_solution() {
            if Grid::from_line(&run.problem.answer().to_string()).is_some_and(|grid| found(&grid).is_break()) {
                break;
            }
        }
    })))
}
