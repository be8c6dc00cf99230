//! The groups of options that several commands share.
//!
//! A group that does not always apply has a method `first_given`, so that a command can refuse it by name.

use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};

use super::values::number;
use crate::cli::work::{Shard, Work};
use crate::problem_kit::{Spec, Variant};
use crate::tui::{Theme, ThemeName};
use crate::words::Refusal;

const MOST_THREADS: u64 = 1024;

/// The first of these options that the user typed. Each comes with whether it was typed.
pub fn first_given<const N: usize>(options: [(&'static str, bool); N]) -> Option<&'static str> {
    options.into_iter().find(|&(_, is_given)| is_given).map(|(name, _)| name)
}

// The options of a built-in problem.
#[derive(Args, Default)]
pub struct SearchOptions {
    #[command(flatten)]
    pub wanted: Wanted,
    #[command(flatten)]
    pub variant: VariantNames,
}

impl SearchOptions {
    pub fn first_given(&self) -> Option<&'static str> {
        self.wanted.first_given().or(self.variant.first_given())
    }
}

// Which answers are wanted.
#[derive(Args, Default)]
pub struct Wanted {
    #[arg(long, value_name = "N", value_parser = number(1..=u64::MAX))]
    pub limit: Option<u64>,
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    pub queens: QueensOptions,
}

impl Wanted {
    fn first_given(&self) -> Option<&'static str> {
        let Self { limit, all, queens } = self;
        first_given([("--limit", limit.is_some()), ("--all", *all)]).or(queens.first_given())
    }

    /// How many answers a run of this problem stops at.
    pub fn limit_for(&self, spec: &Spec) -> Option<u64> {
        if spec.keeps_best {
            // A search for the best has its one answer only at its end.
            None
        } else if self.all {
            self.limit
        } else {
            self.limit.or(spec.usual_limit())
        }
    }
}

#[derive(Args, Default)]
pub struct QueensOptions {
    #[arg(long, value_name = "ROW,COL")]
    pub given: Vec<String>,
    #[arg(long)]
    pub distinct: bool,
}

impl QueensOptions {
    pub fn first_given(&self) -> Option<&'static str> {
        let Self { given, distinct } = self;
        first_given([("--given", !given.is_empty()), ("--distinct", *distinct)])
    }
}

#[derive(Args, Default)]
pub struct VariantNames {
    #[arg(long, value_name = "NAME")]
    strategy: Option<String>,
    #[arg(long, value_name = "RULE")]
    without: Vec<String>,
    #[arg(long, value_name = "NAME")]
    bug: Option<String>,
}

impl VariantNames {
    fn first_given(&self) -> Option<&'static str> {
        let Self { strategy, without, bug } = self;
        first_given([("--strategy", strategy.is_some()), ("--without", !without.is_empty()), ("--bug", bug.is_some())])
    }

    /// The variant that the user asked for, if any. No faster solver may stand in for one that was asked for.
    pub fn chosen(&self, spec: &Spec) -> Result<Option<Variant>, Refusal> {
        if self.first_given().is_none() {
            return Ok(None);
        }
        Variant::named(spec, self.strategy.as_deref(), &self.without, self.bug.as_deref()).map(Some)
    }
}

#[derive(Args)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = number(1..=MOST_THREADS))]
    threads: Option<u64>,
}

impl Threads {
    pub fn work(&self) -> Work {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or_else(cores, |threads| threads as usize);
        Work { threads, shard: Shard::WHOLE }
    }
}

// How work is spread over cores and machines.
#[derive(Args)]
pub struct Spread {
    #[command(flatten)]
    threads: Threads,
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

impl Spread {
    pub fn first_given(&self) -> Option<&'static str> {
        let Self { threads: Threads { threads }, shard } = self;
        first_given([("--threads", threads.is_some()), ("--shard", shard.is_some())])
    }

    pub fn work(&self) -> Work {
        Work { shard: self.shard.unwrap_or(Shard::WHOLE), ..self.threads.work() }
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
pub struct ThemeOptions {
    #[arg(long)]
    ascii: bool,
    #[arg(long, value_name = "NAME")]
    theme: Option<ThemeName>,
}

impl ThemeOptions {
    pub fn first_given(self) -> Option<&'static str> {
        let Self { ascii, theme } = self;
        first_given([("--ascii", ascii), ("--theme", theme.is_some())])
    }

    pub fn theme(self) -> Theme {
        Theme::new(self.theme.unwrap_or_else(ThemeName::of_environment), self.ascii)
    }
}

#[derive(Args, Clone, Copy)]
pub struct ScreenOptions {
    #[command(flatten)]
    pub colours: ThemeOptions,
    #[arg(long)]
    pub no_mouse: bool,
}
