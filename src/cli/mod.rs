//! The commands.

mod arguments;
mod compare;
mod completions;
mod convert;
mod count;
mod count_queens;
mod export;
mod generate;
mod help;
mod list;
mod man;
mod mistakes;
mod negatives;
mod outcome;
#[cfg(test)]
mod page_of_commands;
mod parse;
mod puzzles;
mod request;
mod solve;
mod source;
mod sudoku;
mod table;
mod trace;
mod unused;
mod watch;
mod work;

use std::ffi::OsString;
use std::io::ErrorKind;

use arguments::{Command, CommandLine, VariantNames, Watch};
use outcome::{Failure, Outcome, Status, report};

use crate::lesson::Setup;
use crate::words::{refusal, t};

const PROGRAM: &str = env!("CARGO_PKG_NAME");

/// Does what the command line asks. Its first word is the program's name.
pub fn run(words: Vec<OsString>) -> Status {
    match parse::parse(words, dispatch) {
        Ok(status) => return status,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return Status::Done,
        Err(Failure::Output(error)) => report(t!("cli-cannot-write", cause = error.to_string())),
        Err(Failure::Refused(refusal)) => report(refusal),
    }
    Status::BadInput
}

fn dispatch(arguments: CommandLine) -> Outcome {
    let Some(command) = arguments.command else { return open(&arguments.watch) };
    match command {
        Command::Solve { search, format, spread } if search.is_sudoku() => {
            sudoku::solve(&search, format, spread.work())
        }
        Command::Count { search, spread } if search.is_sudoku() => sudoku::count(&search, spread.work()),
        Command::Solve { search, format, spread } => solve::run(&search, format, &spread),
        Command::Count { search, spread } => count::run(&search, &spread),
        Command::Trace { search, summary } => trace::run(&search.setup()?, summary),
        Command::Compare { question, format } => compare::run(&question.setup(&VariantNames::default())?, format),
        Command::Export { search, output, step, nodes, looks } => {
            export::run(&search.setup()?, &output, step, nodes.map(|nodes| nodes as usize), looks)
        }
        Command::Convert { puzzle, format } => convert::run(&puzzle, format),
        Command::Generate { size, difficulty, seed, count, format } => {
            generate::run(size, difficulty, seed, count, format)
        }
        Command::List => list::run(),
        Command::Completions { shell } => completions::run(shell),
        Command::Man => man::run(),
        Command::Help { topic } => help::explain(topic.as_deref()),
    }
}

fn open(Watch { problem, arguments, playback, size, wanted, way, looks }: &Watch) -> Outcome {
    let Some(name) = problem else { return watch::menu(*looks) };
    let spec = help::find_problem(name)?;
    let (variant, limit) = (way.variant(spec)?, wanted.limit(spec));
    if request::takes_puzzle(spec) {
        let puzzle = (!arguments.is_empty()).then(|| request::puzzle(arguments)).transpose()?;
        return watch::sudoku(puzzle, *size, variant, limit, *playback, *looks);
    }
    if size.is_some() {
        return Err(refusal!("cli-size-of-sudoku", problem = spec.name).into());
    }
    let setup = match &arguments[..] {
        [] => Setup { limit, ..Setup::example(spec, variant)? },
        _ => Setup { spec, input: request::input(spec, arguments)?, variant, limit },
    };
    watch::problem(setup, *playback, *looks)
}
