//! The log that a probe writes. It is read from the program only as far as someone asks, and kept in a private file.

mod end;
mod pages;
mod record;
mod value;

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use end::{DEEPEST, End, MOST_TRACED_STEPS, RunLimit};
use end::{LONGEST_STEP, MOST_LOG};
use pages::Pages;
pub use record::{CacheHit, Entrance, Record, Scope, Upcoming, begins_step};
pub use value::{Container, ContainerKind, Datum, MOST_ITEMS};

use super::protocol::{Failure, MOST_PRINTED};
use crate::process::{Exceeded, PipeRead, Process, ProcessExit, RunError, Watchdog};

/// How long one request waits for the program.
const WAIT: Duration = Duration::from_millis(2);
/// The processor time that an interrupted probe has to write out the steps that it still holds.
const GRACE: Duration = Duration::from_millis(300);

const FAILED: &[u8] = b"X failed ";

/// Clones share one log. The program ends when the last of them is dropped, if not before.
#[derive(Clone)]
pub struct Log(Arc<Mutex<Spool>>);

pub enum LogPage {
    /// Whole steps. The last page comes with the end, and may be empty.
    Ready(Arc<[u8]>, Option<End>),
    /// The program has not got that far.
    Waiting,
}

#[derive(Default)]
struct Spool {
    process: Option<Process>,
    pages: Pages,
    /// The steps that are on no page yet. The last of them is not known to be whole until another begins.
    pending: Vec<u8>,
    /// Where that last one begins.
    last_step: usize,
    /// The start of a line whose end has not come.
    unfinished: Vec<u8>,
    received: u64,
    printed: String,
    end: Option<End>,
    /// Why it ended, if that is no fault of the program's.
    error: Option<RunError>,
    /// Runs while a step is asked for in vain.
    watchdog: Option<Watchdog>,
    is_interrupted: bool,
}

impl Log {
    pub fn of(process: Process) -> Self {
        Self(Arc::new(Mutex::new(Spool { process: Some(process), ..Spool::default() })))
    }

    /// A log that is already whole, as if it had come in pieces of this size.
    #[cfg(test)]
    pub fn recorded(bytes: &[u8], piece: usize) -> Self {
        let mut spool = Spool::default();
        bytes.chunks(piece).for_each(|bytes| spool.receive(bytes));
        spool.close(vanished(&ProcessExit::default()));
        Self(Arc::new(Mutex::new(spool)))
    }

    fn spool(&self) -> MutexGuard<'_, Spool> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn page(&self, number: usize) -> LogPage {
        let mut spool = self.spool();
        if number >= spool.pages.count() {
            spool.pull();
        }
        let is_last = number + 1 >= spool.pages.count();
        let end = if is_last { spool.end.clone() } else { None };
        match spool.pages.get(number) {
            Ok(Some(page)) => LogPage::Ready(page, end),
            Ok(None) if end.is_some() => LogPage::Ready(Arc::default(), end),
            Ok(None) => LogPage::Waiting,
            Err(error) => LogPage::Ready(Arc::default(), Some(spool.ended_by(not_kept(&error)))),
        }
    }

    /// The step after the one that ends at this place. It never waits: a page is made only once the next step has begun.
    pub fn upcoming(&self, mut page: usize, mut offset: usize) -> Upcoming {
        let mut spool = self.spool();
        while let Ok(Some(records)) = spool.pages.get(page) {
            if let Some(upcoming) = Upcoming::first_in(records.get(offset..).unwrap_or_default()) {
                return upcoming;
            }
            page += 1;
            offset = 0;
        }
        Upcoming::first_in(&spool.pending).unwrap_or(Upcoming::Other)
    }

    /// Lets `read` look at a part of what the program printed.
    pub fn printed<T>(&self, part: Range<usize>, read: impl FnOnce(&str) -> T) -> T {
        read(self.spool().printed.get(part).unwrap_or_default())
    }

    /// Why the run ended, if the fault is ours or the machine's.
    pub fn error(&self) -> Option<RunError> {
        self.spool().error.clone()
    }
}

impl Spool {
    fn pull(&mut self) {
        let Some(process) = &mut self.process else { return };
        let watchdog = self.watchdog.get_or_insert_with(|| Watchdog::start(LONGEST_STEP));
        match process.read(WAIT) {
            PipeRead::Bytes(bytes) => self.receive(&bytes),
            PipeRead::Ended(_) if self.is_interrupted => self.close(End::Limit(RunLimit::Time)),
            PipeRead::Ended(exit) => self.close(vanished(&exit)),
            PipeRead::Quiet => match watchdog.exceeded(process) {
                None => {}
                Some(Exceeded::Memory) => self.close(End::Limit(RunLimit::Memory)),
                Some(_) if self.is_interrupted => self.close(End::Limit(RunLimit::Time)),
                Some(_) => {
                    process.interrupt();
                    self.is_interrupted = true;
                    self.watchdog = Some(Watchdog::start(GRACE));
                }
            },
        }
    }

    fn receive(&mut self, bytes: &[u8]) {
        let mut start = 0;
        for newline in memchr::memchr_iter(b'\n', bytes) {
            if self.unfinished.is_empty() {
                self.take_line(&bytes[start..newline]);
            } else {
                let mut line = std::mem::take(&mut self.unfinished);
                line.extend_from_slice(&bytes[start..newline]);
                self.take_line(&line);
            }
            start = newline + 1;
        }
        self.unfinished.extend_from_slice(&bytes[start..]);
        self.received += bytes.len() as u64;
        if self.received > MOST_LOG {
            self.close(End::Limit(RunLimit::Log));
        } else if self.last_step > 0 {
            if !self.is_interrupted {
                self.watchdog = None;
            }
            let kept = self.pages.push(&self.pending[..self.last_step]);
            self.pending.drain(..std::mem::take(&mut self.last_step));
            if let Err(error) = kept {
                let end = self.ended_by(not_kept(&error));
                self.close(end);
            }
        }
    }

    fn take_line(&mut self, line: &[u8]) {
        // A program on Windows may end its lines as text files do there.
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        match line {
            _ if self.end.is_some() => return,
            [b'=', ..] => return,
            [b'X', ..] if line.starts_with(FAILED) => return self.fail(&line[FAILED.len()..]),
            [b'X' | b'P', ..] => match Record::read(line) {
                Some(Record::End(end)) => return self.close(end),
                Some(Record::Print(text)) if self.printed.len() + text.len() > MOST_PRINTED => {
                    return self.close(End::Limit(RunLimit::Printed));
                }
                Some(Record::Print(text)) => self.printed.push_str(&text),
                _ => return,
            },
            _ if begins_step(line) => self.last_step = self.pending.len(),
            _ => {}
        }
        self.pending.extend_from_slice(line);
        self.pending.push(b'\n');
    }

    fn fail(&mut self, json: &[u8]) {
        let Ok(failure) = serde_json::from_str::<Failure>(&String::from_utf8_lossy(json)) else { return };
        let end = match failure.crash_message() {
            // Whatever the interruption does to the program is not the program's fault.
            _ if self.is_interrupted => End::Limit(RunLimit::Time),
            Ok(message) => End::Crash { line: failure.line().map(|line| line as usize), message: message.into() },
            Err(error) => self.ended_by(error),
        };
        self.close(end);
    }

    /// The steps so far can still be watched, so it is shown as a crash is.
    fn ended_by(&mut self, error: RunError) -> End {
        let message = error.to_string().into();
        self.error = Some(error);
        End::Crash { line: None, message }
    }

    fn close(&mut self, end: End) {
        if self.end.is_none() {
            let kept = self.pages.push(&std::mem::take(&mut self.pending));
            self.end = Some(kept.map_or_else(|error| self.ended_by(not_kept(&error)), |()| end));
            self.process = None;
            self.last_step = 0;
        }
    }
}

/// The program is gone, and its probe had no chance to say why.
fn vanished(exit: &ProcessExit) -> End {
    if exit.is_success() { End::Returned } else { End::Crash { line: None, message: exit.cause().into() } }
}

fn not_kept(error: &std::io::Error) -> RunError {
    RunError::unwritable(&std::env::temp_dir(), error)
}
