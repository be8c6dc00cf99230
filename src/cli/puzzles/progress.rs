//! The progress bar over a file of puzzles. A short job never shows it.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;

use crate::cli::arguments::puzzle_input::{self, is_read_once, length_of};
use crate::cli::progress::{counter, progress_bar};
use crate::words::t;

const SHORT_JOB: Duration = Duration::from_millis(300);

pub struct FileProgress {
    done: AtomicU64,
    bar: Arc<Mutex<Option<ProgressBar>>>,
}

impl FileProgress {
    /// Unless `length` is known, a thread of its own counts the puzzles, so that no answer waits for that.
    pub fn start(argument: &OsStr, length: Option<u64>) -> Self {
        let progress = Self { done: AtomicU64::new(0), bar: Arc::default() };
        if io::stderr().is_terminal() {
            let argument = argument.to_owned();
            let slot = Arc::downgrade(&progress.bar);
            // If no thread can be started, the job goes on without a bar.
            let _ = thread::Builder::new().spawn(move || show_later(&slot, &argument, length));
        }
        progress
    }

    pub fn advance(&self, puzzles: u64) {
        let done = self.done.fetch_add(puzzles, Ordering::Relaxed) + puzzles;
        if let Some(bar) = self.bar() {
            let first = bar.position() == 0;
            bar.set_position(done);
            if first {
                // What was done before the bar existed says nothing of the pace.
                bar.reset_eta();
            }
        }
    }

    /// Takes the bar off the screen while `print` writes there.
    pub fn aside<T>(&self, on_stderr: bool, print: impl FnOnce() -> T) -> T {
        match self.bar() {
            Some(bar) if on_stderr || io::stdout().is_terminal() => bar.suspend(print),
            _ => print(),
        }
    }

    fn bar(&self) -> Option<ProgressBar> {
        self.bar.lock().ok()?.clone()
    }
}

/// Puts a bar in `slot`, unless the job has ended by then and dropped it.
fn show_later(slot: &Weak<Mutex<Option<ProgressBar>>>, argument: &OsStr, mut length: Option<u64>) {
    thread::sleep(SHORT_JOB);
    if length.is_none() && !is_read_once(argument) {
        let has_ended = || slot.strong_count() == 0;
        length = puzzle_input::open(argument).and_then(|stream| length_of(stream, &has_ended)).ok();
    }
    if let Some(slot) = slot.upgrade()
        && let Ok(mut bar) = slot.lock()
    {
        *bar = Some(length.map_or_else(|| counter(t!("puzzles-done")), progress_bar));
    }
}
