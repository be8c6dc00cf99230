//! `solve`: the answers, printed as they are found.

use std::io::{self, BufWriter};

use clap::Args;

use crate::cli::answer_printer::{AnswerLayout, AnswerPrinter};
use crate::cli::arguments::digits::Digits;
use crate::cli::arguments::{
    AnswerFormat, OwnCodeOptions, ProblemTarget, SearchOptions, Spread, Target, TargetWords, first_given,
};
use crate::cli::limits::OUTPUT_BUFFER;
use crate::cli::outcome::{Outcome, Status};
use crate::cli::progress::SlowNotice;
use crate::cli::{plain_run, puzzles};
use crate::problem_kit::Results;
use crate::words::refusal;

/// No answer waits in the buffer for more steps than this, so a slow search shows what it has.
const STEPS_PER_FLUSH: u64 = 1 << 22;

#[derive(Args)]
pub struct SolveCommand {
    #[command(flatten)]
    target: TargetWords,
    #[command(flatten)]
    search: SearchOptions,
    #[arg(long)]
    format: Option<AnswerFormat>,
    #[arg(long, value_name = "WHICH")]
    digits: Option<Digits>,
    #[command(flatten)]
    spread: Spread,
    #[command(flatten)]
    own: OwnCodeOptions,
}

impl SolveCommand {
    pub fn run(self) -> Outcome {
        let Self { target, search, format, digits, spread, own } = self;
        match target.resolve(search, own)? {
            Target::Puzzle(puzzle) => puzzles::solve(&puzzle, format, digits, spread.work()),
            Target::File(submission) => match spread.first_given().or(first_given([("--digits", digits.is_some())])) {
                Some(option) => Err(refusal!("cli-not-for-source", option = option).into()),
                None => plain_run::solve(&submission, format),
            },
            Target::Problem(problem) => {
                if let Some(option) = spread.first_given() {
                    return Err(refusal!("cli-not-spread", option = option).into());
                }
                if digits.is_some() {
                    return Err(refusal!("digits-of-sudoku").into());
                }
                solve_problem(&problem, format.unwrap_or(AnswerFormat::Text))
            }
        }
    }
}

fn solve_problem(problem: &ProblemTarget, format: AnswerFormat) -> Outcome {
    let setup = problem.quickest_setup()?;
    let layout = match format {
        AnswerFormat::Json => AnswerLayout::Json,
        AnswerFormat::Text if setup.spec.answers_are_boards => AnswerLayout::Boards,
        AnswerFormat::Text => AnswerLayout::Lines,
        AnswerFormat::Line | AnswerFormat::Grid => {
            return Err(refusal!("cli-format-of-sudoku", problem = setup.spec.name).into());
        }
    };
    let mut results = Results::of(&setup)?;
    let mut printer = AnswerPrinter::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock()), layout);
    let mut notice = Some(SlowNotice::of_search(&setup));
    while results.advance(STEPS_PER_FLUSH, |answer| printer.print(answer))? {
        if printer.has_printed() {
            // The answers themselves show that it is at work.
            drop(notice.take());
        }
        printer.flush()?;
    }
    printer.finish()?;
    Ok(Status::of_answers(printer.has_printed()))
}
