//! The options that several commands share.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};

use super::values::{as_typed, number};
use crate::cli::work::{Shard, Work};
use crate::tui::{Theme, ThemeName};
use crate::words::{Refusal, refusal};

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
    #[arg(long, value_name = "ROW,COL", value_parser = as_typed())]
    pub given: Vec<OsString>,
    #[arg(long)]
    pub distinct: bool,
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
pub struct SearchRequest {
    #[command(flatten)]
    pub question: Question,
    #[command(flatten)]
    pub way: VariantNames,
}

#[derive(Args)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = number(1..=MOST_THREADS))]
    threads: Option<u64>,
}

#[derive(Args)]
pub struct Spread {
    #[command(flatten)]
    threads: Threads,
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

const MOST_THREADS: u64 = 1024;

impl Threads {
    pub fn work(&self) -> Work {
        Work { threads: self.threads.and_then(|threads| NonZeroUsize::new(threads as usize)), shard: Shard::WHOLE }
    }
}

impl Spread {
    pub fn work(&self) -> Work {
        Work { shard: self.shard.unwrap_or(Shard::WHOLE), ..self.threads.work() }
    }

    /// For a search on the machine, which is one walk.
    pub fn refuse(&self) -> Result<(), Refusal> {
        match self.threads.threads.map(|_| "--threads").or(self.shard.map(|_| "--shard")) {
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

#[derive(Args, Clone, Copy)]
pub struct ScreenOptions {
    #[arg(long)]
    ascii: bool,
    #[arg(long, value_name = "NAME")]
    theme: Option<ThemeName>,
    #[arg(long)]
    pub no_mouse: bool,
}

impl ScreenOptions {
    pub fn theme(self) -> Theme {
        Theme::new(self.theme.unwrap_or_else(ThemeName::of_environment), self.ascii)
    }
}
