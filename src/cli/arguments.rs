//! The commands and their options. Their help is in the messages, and `help.rs` attaches it when it is asked for.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::watch::{Looks, Playback};
use super::work::{Shard, Work};
use super::{PROGRAM, negatives};
use crate::sudoku::Size;
use crate::sudoku::formats::Format;
use crate::sudoku::generate::Difficulty;
use crate::words::{Refusal, excerpt, refusal, ungrouped};

#[derive(Parser)]
#[command(name = PROGRAM, version, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub watch: Watch,
}

// What the app opens on when there is no command.
#[derive(Args)]
pub struct Watch {
    pub problem: Option<String>,
    #[arg(value_name = "ARG", value_parser = as_typed())]
    pub arguments: Vec<OsString>,
    #[command(flatten)]
    pub playback: Playback,
    #[arg(long, value_name = "N", value_parser = size)]
    pub size: Option<Size>,
    #[command(flatten)]
    pub wanted: Wanted,
    #[command(flatten)]
    pub way: VariantNames,
    #[command(flatten)]
    pub looks: Looks,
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
    Compare {
        #[command(flatten)]
        question: Question,
        #[arg(long, default_value = "text")]
        format: TableFormat,
    },
    #[command(mut_arg("no_mouse", |option| option.hide(true)))]
    Export {
        #[command(flatten)]
        search: Search,
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
        step: Option<u64>,
        #[arg(long, value_name = "N", value_parser = number(0..=usize::MAX as u64))]
        nodes: Option<u64>,
        #[command(flatten)]
        looks: Looks,
    },
    Convert {
        #[arg(value_parser = as_typed())]
        puzzle: OsString,
        #[arg(long, default_value = "line")]
        format: Format,
    },
    Generate {
        #[arg(long, value_name = "N", default_value = "9", value_parser = size)]
        size: Size,
        #[arg(long, value_name = "LEVEL")]
        difficulty: Option<Difficulty>,
        #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
        seed: Option<u64>,
        #[arg(long, value_name = "N", default_value = "1", value_parser = number(1..=u64::MAX))]
        count: u64,
        #[arg(long, default_value = "line")]
        format: Format,
    },
    List,
    Completions {
        shell: Shell,
    },
    Man,
    Help {
        topic: Option<String>,
    },
}

// A problem, its input and how many answers are wanted.
#[derive(Args)]
pub struct Question {
    pub problem: String,
    #[arg(value_name = "ARG", value_parser = as_typed())]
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
pub struct VariantNames {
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
    pub way: VariantNames,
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

#[derive(Clone, Copy, ValueEnum)]
pub enum TableFormat {
    Text,
    Json,
}

fn as_typed() -> impl TypedValueParser<Value = OsString> {
    OsStringValueParser::new().map(negatives::unguard)
}

fn size(text: &str) -> Result<Size, Refusal> {
    text.parse().ok().and_then(Size::of_side).ok_or_else(|| {
        let known = Size::ALL.map(|size| size.side().to_string()).join(", ");
        refusal!("cli-bad-size", text = excerpt(text), known = known)
    })
}

/// Reads a whole number. Its digits may be grouped, as the player shows them.
fn number(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Refusal> + Clone {
    move |text| {
        let number = ungrouped(text).filter(|number| range.contains(number));
        let (least, most) = (range.start().to_string(), range.end().to_string());
        number.ok_or_else(|| refusal!("cli-not-in-range", text = excerpt(text), least = least, most = most))
    }
}
