//! What `solve sudoku` and `count sudoku` ask of each puzzle, and the machine in the place of the fast solver.

use std::io::{self, IsTerminal};

use super::answers::answer;
use super::query::{Query, SolutionFormat, WatchedSearch};
use crate::cli::arguments::digits::Digits;
use crate::cli::arguments::{AnswerFormat, SearchRequest, request};
use crate::cli::outcome::Outcome;
use crate::cli::work::Work;
use crate::problem_kit::{Arguments, Setup, Value};
use crate::sudoku::Grid;
use crate::words::Refusal;

pub fn solve(search: &SearchRequest, format: Option<AnswerFormat>, digits: Option<Digits>, work: Work) -> Outcome {
    let print = match format {
        Some(AnswerFormat::Json) => SolutionFormat::Json,
        Some(AnswerFormat::Grid | AnswerFormat::Text) => SolutionFormat::Grid,
        None if io::stdout().is_terminal() => SolutionFormat::Grid,
        Some(AnswerFormat::Line) | None => SolutionFormat::Line,
    };
    let question = &search.question;
    let limit = question.wanted.limit(question.spec()?);
    ask(search, Some(print), digits, limit, work)
}

pub fn count(search: &SearchRequest, work: Work) -> Outcome {
    ask(search, None, None, search.question.wanted.limit, work)
}

fn ask(
    search: &SearchRequest,
    print: Option<SolutionFormat>,
    digits: Option<Digits>,
    limit: Option<u64>,
    work: Work,
) -> Outcome {
    let puzzle = request::puzzle(&search.question.arguments)?;
    let watched = watched(search)?;
    answer(puzzle, Query { print, digits, limit: limit.unwrap_or(u64::MAX), watched: watched.as_deref() }, work)
}

fn watched(search: &SearchRequest) -> Result<Option<Box<WatchedSearch>>, Refusal> {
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
