//! Showing that a long job is under way. All of it goes to standard error, and only if that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::outcome::report;
use crate::problem_kit::Setup;
use crate::words::t;

/// A job that ends sooner than this needs no word about it.
const QUIET_TIME: Duration = Duration::from_secs(1);
const CLOCK_TICK: Duration = Duration::from_millis(250);

/// A bar with the time left. It clears itself when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    ProgressBar::new(length).with_style(style("{wide_bar} {percent:>3}% {eta_precise}").progress_chars("#>-"))
}

/// Like [`progress_bar`], for work whose length nobody knows.
pub fn counter(label: String) -> ProgressBar {
    ProgressBar::no_length().with_style(style("{msg} {human_pos}")).with_message(label)
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}

/// Tells the user that a job is slow, unless it has been dropped within [`QUIET_TIME`].
pub struct SlowNotice {
    /// Nothing is ever sent. Dropping it wakes the thread that waits.
    _alive: Sender<()>,
}

impl SlowNotice {
    fn after_quiet_time(tell: impl FnOnce() + Send + 'static) -> Self {
        let (alive, dropped) = mpsc::channel();
        if io::stderr().is_terminal() {
            // If no thread can be started, the job goes on without a notice.
            let _ = thread::Builder::new().spawn(move || {
                if dropped.recv_timeout(QUIET_TIME) == Err(RecvTimeoutError::Timeout) {
                    tell();
                }
            });
        }
        Self { _alive: alive }
    }

    /// `bar` is one that may be on the screen by then.
    pub fn above(bar: &ProgressBar, message: impl FnOnce() -> String + Send + 'static) -> Self {
        let bar = bar.downgrade();
        Self::after_quiet_time(move || match bar.upgrade() {
            Some(bar) => bar.suspend(|| report(message())),
            None => report(message()),
        })
    }

    pub fn of_any_search() -> Self {
        Self::after_quiet_time(|| report(t!("waiting-search")))
    }

    /// It names the problem's quickest strategy, unless that is the one in use.
    pub fn of_search(setup: &Setup) -> Self {
        match setup.spec.quickest {
            Some(quickest) if setup.variant.strategy != Some(quickest) => {
                Self::after_quiet_time(move || report(t!("waiting-strategy", strategy = quickest)))
            }
            _ => Self::of_any_search(),
        }
    }
}

/// A line with the time that a slow job has taken, and its steps if it counts any. It clears itself when dropped.
pub struct Stopwatch {
    started: Instant,
    line: ProgressBar,
    notice: Option<SlowNotice>,
}

impl Stopwatch {
    pub fn start() -> Self {
        let mut stopwatch = Self { started: Instant::now(), line: ProgressBar::hidden(), notice: None };
        stopwatch.show_when_slow();
        stopwatch
    }

    /// The line appears after [`QUIET_TIME`] from now.
    pub fn show_when_slow(&mut self) {
        self.line = ProgressBar::hidden().with_elapsed(self.started.elapsed());
        let line = self.line.downgrade();
        self.notice = Some(SlowNotice::after_quiet_time(move || {
            let Some(line) = line.upgrade() else { return };
            line.set_style(style("{prefix} {elapsed}  {msg}"));
            line.set_prefix(t!("waiting-running"));
            line.set_draw_target(ProgressDrawTarget::stderr());
            line.enable_steady_tick(CLOCK_TICK);
        }));
    }

    pub fn hide(&mut self) {
        self.notice = None;
        self.line.finish_and_clear();
    }

    pub fn show_steps(&self, steps: u64) {
        if !self.line.is_hidden() && !self.line.is_finished() {
            self.line.set_message(t!("waiting-steps", steps = steps));
        }
    }
}

impl Drop for Stopwatch {
    fn drop(&mut self) {
        self.hide();
    }
}
