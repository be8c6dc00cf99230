//! Prints what the workers write in the order of their chunks, in flat memory.
//!
//! Each chunk fills a printout. One that is finished early is parked, and printed by whoever finishes the one before
//! it. A worker waits only when it is far ahead, or when its printout is full.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::progress::FileProgress;
use crate::cli::outcome::{Outcome, Status, report};
use crate::words::Refusal;

const PRINTOUT_BYTES: usize = 1 << 18;
const PARKED_FOR_EACH_THREAD: u64 = 16;

pub struct Printer<'a> {
    queue: Mutex<Queue>,
    turn_changed: Condvar,
    most_parked: u64,
    progress: &'a FileProgress,
}

struct Queue {
    /// The chunk whose printout is printed next.
    turn: u64,
    parked: BTreeMap<u64, Parked>,
    /// The highest status so far, or the failure that ended the run.
    outcome: Outcome,
}

#[derive(Default)]
struct Parked {
    content: Unprinted,
    /// `None` while the chunk is still being answered.
    outcome: Option<Outcome>,
}

#[derive(Default)]
struct Unprinted {
    text: Vec<u8>,
    complaints: Vec<Refusal>,
}

pub struct Printout<'a> {
    printer: &'a Printer<'a>,
    number: u64,
    puzzles: u64,
    content: Unprinted,
}

impl<'a> Printer<'a> {
    pub fn new(threads: usize, progress: &'a FileProgress) -> Self {
        let queue = Mutex::new(Queue { turn: 0, parked: BTreeMap::new(), outcome: Ok(Status::Done) });
        Self {
            queue,
            turn_changed: Condvar::new(),
            most_parked: PARKED_FOR_EACH_THREAD.saturating_mul(threads as u64),
            progress,
        }
    }

    pub fn printout(&self, number: u64) -> Printout<'_> {
        Printout { printer: self, number, puzzles: 0, content: Unprinted::default() }
    }

    pub fn outcome(self) -> Outcome {
        self.queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
    }

    /// Waits until the turn has come to `turn`. `None` if the run fails first.
    fn wait_for(&self, turn: u64) -> Option<MutexGuard<'_, Queue>> {
        let queue =
            self.turn_changed.wait_while(self.queue.lock().ok()?, |queue| queue.turn < turn && queue.outcome.is_ok());
        queue.ok().filter(|queue| queue.outcome.is_ok())
    }

    fn print(&self, content: &mut Unprinted) -> io::Result<()> {
        self.progress.aside(!content.complaints.is_empty(), || {
            content.complaints.drain(..).for_each(report);
            let mut out = io::stdout().lock();
            out.write_all(&content.text)?;
            content.text.clear();
            out.flush()
        })
    }
}

impl Printout<'_> {
    /// Whether any puzzle comes before this one.
    pub fn begin_puzzle(&mut self) -> bool {
        self.puzzles += 1;
        self.number > 0 || self.puzzles > 1
    }

    /// The buffer itself, for text that is known to be short. Longer text goes through `Write`.
    pub fn text(&mut self) -> &mut Vec<u8> {
        &mut self.content.text
    }

    /// A puzzle that is refused keeps its place among the answers.
    pub fn refuse(&mut self, refusal: Refusal, is_json: bool) {
        self.content.complaints.push(refusal);
        self.content.text.extend(if is_json { "null\n" } else { "invalid\n" }.bytes());
    }

    /// Before slow work: what is ready is printed as soon as its turn comes.
    pub fn print_so_far(&mut self) -> io::Result<()> {
        let is_ready = !self.content.text.is_empty();
        if is_ready && self.park(None).is_break() { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }

    /// Breaks if the run has failed.
    pub fn finish(mut self, outcome: Outcome) -> ControlFlow<()> {
        self.printer.progress.advance(self.puzzles);
        self.park(Some(outcome))
    }

    fn park(&mut self, outcome: Option<Outcome>) -> ControlFlow<()> {
        let printer = self.printer;
        let Some(mut guard) = printer.wait_for(self.number.saturating_sub(printer.most_parked)) else {
            return ControlFlow::Break(());
        };
        let queue = &mut *guard;
        let parked = queue.parked.entry(self.number).or_default();
        parked.content.text.append(&mut self.content.text);
        parked.content.complaints.append(&mut self.content.complaints);
        parked.outcome = outcome;
        while let Ok(highest) = queue.outcome
            && let Some(Parked { mut content, outcome }) = queue.parked.remove(&queue.turn)
        {
            let printed = printer.print(&mut content);
            if outcome.is_some() {
                queue.turn += 1;
            }
            queue.outcome = match (outcome, printed) {
                (Some(Err(failure)), _) => Err(failure),
                (_, Err(error)) => Err(error.into()),
                (Some(Ok(status)), Ok(())) => Ok(status.max(highest)),
                (None, Ok(())) => Ok(highest),
            };
        }
        printer.turn_changed.notify_all();
        if queue.outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl Write for Printout<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.content.text.len() >= PRINTOUT_BYTES {
            self.flush()?;
        }
        self.content.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        // Nobody else prints until this printout is finished, so the lock need not be kept.
        drop(self.printer.wait_for(self.number).ok_or(io::ErrorKind::BrokenPipe)?);
        self.printer.print(&mut self.content)
    }
}
