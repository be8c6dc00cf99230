//! The commands. Each has a file with its arguments and what it does; its help is in the messages.
//!
//! `watch`, `learn` and `practice` open a screen. `solve`, `count`, `trace`, `compare` and `export` run a search, and
//! `check` judges one. `generate`, `rate` and `convert` are for sudoku. `list`, `help`, `man` and `completions`
//! describe the program.

mod check;
mod compare;
mod completions;
mod convert;
mod count;
mod export;
mod generate;
mod help;
mod learn;
mod list;
mod man;
mod practice;
mod rate;
mod solve;
mod trace;
mod watch;

use clap::{CommandFactory, Parser, Subcommand};

use super::outcome::{Outcome, PROGRAM};

#[derive(Parser)]
#[command(name = PROGRAM, version, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    watch: watch::WatchCommand,
}

#[derive(Subcommand)]
enum Command {
    #[command(alias = "tour")]
    Learn(learn::LearnCommand),
    Practice(practice::PracticeCommand),
    Solve(solve::SolveCommand),
    Count(count::CountCommand),
    Trace(trace::TraceCommand),
    Check(check::CheckCommand),
    Compare(compare::CompareCommand),
    Export(export::ExportCommand),
    Convert(convert::ConvertCommand),
    Generate(generate::GenerateCommand),
    Rate(rate::RateCommand),
    List,
    Completions(completions::CompletionsCommand),
    Man,
    Help(help::HelpCommand),
}

impl CommandLine {
    pub fn run(self) -> Outcome {
        let Some(command) = self.command else { return self.watch.run(&Self::command()) };
        match command {
            Command::Learn(learn) => learn.run(),
            Command::Practice(practice) => practice.run(),
            Command::Solve(solve) => solve.run(),
            Command::Count(count) => count.run(),
            Command::Trace(trace) => trace.run(),
            Command::Check(check) => check.run(),
            Command::Compare(compare) => compare.run(),
            Command::Export(export) => export.run(),
            Command::Convert(convert) => convert.run(),
            Command::Generate(generate) => generate.run(),
            Command::Rate(rate) => rate.run(),
            Command::List => list::run(),
            Command::Completions(completions) => completions.run(Self::command()),
            Command::Man => man::run(Self::command()),
            Command::Help(help) => help.run(Self::command()),
        }
    }
}
