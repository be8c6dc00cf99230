//! The commands and their options. Their help is in the messages, and `help.rs` attaches it when it is asked for.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::work::{Shard, Work};
use crate::sudoku::formats::Format;
use crate::words::{Refusal, excerpt, refusal};

#[derive(Parser)]
#[command(name = "tui-backtrack", bin_name = "tui-backtrack", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Solve {
        #[command(flatten)]
        search: Search,
        #[arg(long)]
        format: Option<AnswerFormat>,
        #[command(flatten)]
        spread: Spread,
    },
    Count {
        #[command(flatten)]
        search: Search,
        #[command(flatten)]
        spread: Spread,
    },
    Trace {
        #[command(flatten)]
        search: Search,
        #[arg(long)]
        summary: bool,
    },
    Convert {
        puzzle: OsString,
        #[arg(long, default_value = "line")]
        format: Format,
    },
}

// A problem, its input and how many answers are wanted.
#[derive(Args)]
pub struct Question {
    pub problem: String,
    #[arg(value_name = "ARG")]
    pub arguments: Vec<OsString>,
    #[command(flatten)]
    pub wanted: Wanted,
}

#[derive(Args)]
pub struct Wanted {
    #[arg(long, value_name = "N", value_parser = number(1..=u64::MAX))]
    pub limit: Option<u64>,
    #[arg(long)]
    pub all: bool,
}

#[derive(Args, Default)]
pub struct Way {
    #[arg(long, value_name = "NAME")]
    pub strategy: Option<String>,
    #[arg(long, value_name = "RULE")]
    pub without: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub bug: Option<String>,
}

#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    pub question: Question,
    #[command(flatten)]
    pub way: Way,
}

#[derive(Args)]
pub struct Spread {
    #[arg(long, value_name = "N", value_parser = number(1..=MOST_THREADS))]
    threads: Option<u64>,
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

const MOST_THREADS: u64 = 1024;

impl Spread {
    pub fn work(&self) -> Work {
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads as usize));
        Work { threads, shard: self.shard.unwrap_or(Shard::WHOLE) }
    }

    /// For a search on the machine, which is one walk.
    pub fn refuse(&self) -> Result<(), Refusal> {
        match self.threads.map(|_| "--threads").or(self.shard.map(|_| "--shard")) {
            Some(option) => Err(refusal!("cli-not-spread", option = option)),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum AnswerFormat {
    Text,
    Json,
    Line,
    Grid,
}

/// Reads a whole number. Its digits may be grouped, as the player shows them.
fn number(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Refusal> + Clone {
    move |text| {
        let number = text.replace([',', '_'], "").parse().ok().filter(|number| range.contains(number));
        let (least, most) = (range.start().to_string(), range.end().to_string());
        number.ok_or_else(|| refusal!("cli-not-in-range", text = excerpt(text), least = least, most = most))
    }
}
