//! Prints what the workers write in the order of their jobs, in flat memory.
//!
//! Each job fills a page. A page that is finished early is parked, and printed by whoever finishes the one before it.
//! A worker waits only when it is far ahead, or when its page is full.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::progress::Progress;
use crate::cli::outcome::{Outcome, Status, report};
use crate::words::Refusal;

const PAGE_BYTES: usize = 1 << 18;
const PARKED_FOR_EACH_THREAD: u64 = 16;

pub struct Turns<'a> {
    queue: Mutex<Queue>,
    moved: Condvar,
    most_parked: u64,
    progress: &'a Progress,
}

struct Queue {
    /// The job whose page is printed next.
    turn: u64,
    parked: BTreeMap<u64, (Content, Outcome)>,
    /// The highest status so far, or the failure that ended the run.
    outcome: Outcome,
}

#[derive(Default)]
struct Content {
    text: Vec<u8>,
    complaints: Vec<Refusal>,
}

pub struct Page<'a> {
    turns: &'a Turns<'a>,
    number: u64,
    puzzles: u64,
    content: Content,
}

impl<'a> Turns<'a> {
    pub fn new(threads: usize, progress: &'a Progress) -> Self {
        let queue = Mutex::new(Queue { turn: 0, parked: BTreeMap::new(), outcome: Ok(Status::Done) });
        Self {
            queue,
            moved: Condvar::new(),
            most_parked: PARKED_FOR_EACH_THREAD.saturating_mul(threads as u64),
            progress,
        }
    }

    pub fn page(&self, number: u64) -> Page<'_> {
        Page { turns: self, number, puzzles: 0, content: Content::default() }
    }

    pub fn outcome(self) -> Outcome {
        self.queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
    }

    /// Waits until the turn has come to `turn`. `None` if the run fails first.
    fn wait_for(&self, turn: u64) -> Option<MutexGuard<'_, Queue>> {
        let queue = self.moved.wait_while(self.queue.lock().ok()?, |queue| queue.turn < turn && queue.outcome.is_ok());
        queue.ok().filter(|queue| queue.outcome.is_ok())
    }

    fn print(&self, content: &mut Content) -> io::Result<()> {
        self.progress.aside(!content.complaints.is_empty(), || {
            content.complaints.drain(..).for_each(report);
            let mut out = io::stdout().lock();
            out.write_all(&content.text)?;
            content.text.clear();
            out.flush()
        })
    }
}

impl Page<'_> {
    /// Whether any puzzle comes before this one.
    pub fn begin_puzzle(&mut self) -> bool {
        self.puzzles += 1;
        self.number > 0 || self.puzzles > 1
    }

    /// For what is known to be short. The rest goes through `Write`.
    pub fn text(&mut self) -> &mut Vec<u8> {
        &mut self.content.text
    }

    pub fn complain(&mut self, refusal: Refusal) {
        self.content.complaints.push(refusal);
    }

    /// Breaks if the run has failed.
    pub fn finish(self, outcome: Outcome) -> ControlFlow<()> {
        let turns = self.turns;
        turns.progress.advance(self.puzzles);
        let Some(mut guard) = turns.wait_for(self.number.saturating_sub(turns.most_parked)) else {
            return ControlFlow::Break(());
        };
        let queue = &mut *guard;
        queue.parked.insert(self.number, (self.content, outcome));
        while let Ok(highest) = queue.outcome
            && let Some((mut content, outcome)) = queue.parked.remove(&queue.turn)
        {
            let printed = turns.print(&mut content);
            queue.outcome = outcome.and_then(|status| Ok(printed.map(|()| status.max(highest))?));
            queue.turn += 1;
        }
        turns.moved.notify_all();
        if queue.outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl Write for Page<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.content.text.len() >= PAGE_BYTES {
            self.flush()?;
        }
        self.content.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        // Nobody else prints until this page is finished, so the lock need not be kept.
        drop(self.turns.wait_for(self.number).ok_or(io::ErrorKind::BrokenPipe)?);
        self.turns.print(&mut self.content)
    }
}
