//! What `solve sudoku` and `count sudoku` ask of each puzzle.

use std::io::{self, IsTerminal};

use super::answers::answer;
use super::query::{Query, SolutionFormat};
use crate::cli::arguments::digits::Digits;
use crate::cli::arguments::{AnswerFormat, PuzzleTarget};
use crate::cli::outcome::Outcome;
use crate::cli::work::Work;

pub fn solve(puzzle: &PuzzleTarget, format: Option<AnswerFormat>, digits: Option<Digits>, work: Work) -> Outcome {
    let format = match format {
        Some(AnswerFormat::Json) => SolutionFormat::Json,
        Some(AnswerFormat::Grid | AnswerFormat::Text) => SolutionFormat::Grid,
        None if io::stdout().is_terminal() => SolutionFormat::Grid,
        Some(AnswerFormat::Line) | None => SolutionFormat::Line,
    };
    let limit = puzzle.limit().unwrap_or(u64::MAX);
    let query = Query { print: Some(format), digits, limit, variant: puzzle.variant.as_ref() };
    answer(puzzle.required_argument()?, query, work)
}

pub fn count(puzzle: &PuzzleTarget, work: Work) -> Outcome {
    let limit = puzzle.wanted.limit.unwrap_or(u64::MAX);
    let query = Query { print: None, digits: None, limit, variant: puzzle.variant.as_ref() };
    answer(puzzle.required_argument()?, query, work)
}
