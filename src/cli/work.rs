//! How a long job is spread over cores and machines, and how it shows its progress.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::outcome::report;
use crate::problem_kit::Setup;
use crate::words::{Refusal, excerpt, refusal, t};

/// `compare` cuts a variant off after this. It is a time, since strategies' steps differ widely in cost.
pub const COMPARE_PATIENCE: Duration = Duration::from_secs(3);

/// One of `of` even parts of a job. `index` counts from 0; users count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u64,
    pub of: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, of: 1 };
}

impl FromStr for Shard {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let numbers = text.split_once('/').and_then(|(part, of)| Some((part.parse().ok()?, of.parse().ok()?)));
        match numbers {
            Some((part, of)) if (1..=of).contains(&part) => Ok(Self { index: part - 1, of }),
            _ => Err(refusal!("bad-shard", text = excerpt(text))),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Work {
    /// `None` is one thread for each core.
    pub threads: Option<NonZeroUsize>,
    pub shard: Shard,
}

impl Work {
    pub fn threads(self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    pub fn pool(self) -> Result<rayon::ThreadPool, Refusal> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads()).build();
        pool.map_err(|error| refusal!("no-threads", cause = error.to_string()))
    }
}

/// A bar with the time left, on standard error and only if that is a terminal. It clears itself when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    if !std::io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta_precise}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("#>-"))
}

/// Like [`progress_bar`], for work whose length nobody knows.
pub fn counter(label: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {human_pos}").unwrap_or_else(|_| ProgressStyle::default_spinner());
    ProgressBar::no_length().with_style(style).with_message(label)
}

/// Says something on a terminal after a second, unless it has been dropped by then.
pub struct SlowNotice {
    _alive: Sender<()>,
}

impl SlowNotice {
    /// `bar` is one that may be on the screen by then.
    pub fn start(bar: &ProgressBar, message: impl FnOnce() -> String + Send + 'static) -> Self {
        let (alive, dropped) = mpsc::channel();
        let bar = bar.downgrade();
        if std::io::stderr().is_terminal() {
            let _no_notice_without_a_thread = std::thread::Builder::new().spawn(move || {
                if dropped.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                    bar.upgrade().unwrap_or_else(ProgressBar::hidden).suspend(|| report(message()));
                }
            });
        }
        Self { _alive: alive }
    }

    pub fn of_any_search() -> Self {
        Self::start(&ProgressBar::hidden(), || t!("waiting-search"))
    }

    /// It names the problem's quickest strategy, unless that is the one in use.
    pub fn of_search(setup: &Setup) -> Self {
        let quicker = setup.spec.quickest.filter(|&quickest| setup.variant.strategy != Some(quickest));
        let message = move || quicker.map_or_else(|| t!("waiting-search"), |it| t!("waiting-strategy", strategy = it));
        Self::start(&ProgressBar::hidden(), message)
    }
}
