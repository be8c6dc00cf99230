//! Prints what the workers write in the order of their chunks, in flat memory.
//!
//! Each chunk fills a printout. A printout that is finished early is parked, and printed by whoever finishes the one before it.
//! A worker waits only when it is far ahead, or when its printout is full.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::chunks::{Chunk, Chunks};
use super::progress::FileProgress;
use crate::cli::outcome::{Outcome, Status, report};
use crate::cli::work::Work;
use crate::sudoku::Grid;
use crate::words::{Refusal, refusal};

const PRINTOUT_BYTES: usize = 1 << 18;
const PARKED_FOR_EACH_THREAD: u64 = 16;

/// Answers the puzzles of `argument` on every thread of `work`. Each thread calls `answerer` once, and gives its
/// chunks to what that returns. Puzzles that are quick are handed out by the hundred, and others one by one.
pub fn in_order<A: FnMut(Chunk, &mut Printout) -> Outcome>(
    argument: &OsStr,
    chunks: Chunks,
    work: Work,
    is_quick: impl Fn(&Grid) -> bool + Sync,
    answerer: impl Fn() -> A + Sync,
) -> Outcome {
    let progress = FileProgress::start(argument, chunks.length());
    let chunks = Mutex::new(chunks);
    let turns = Turns::new(work.threads, &progress);
    let next_chunk = || chunks.lock().ok()?.next(&is_quick);
    let work_from = |mut next: Option<(u64, Result<Chunk, Refusal>)>| {
        let mut answer = answerer();
        while let Some((number, chunk)) = next {
            let mut printout = turns.printout(number);
            let outcome = chunk.map_err(Into::into).and_then(|chunk| answer(chunk, &mut printout));
            if printout.finish(outcome).is_break() {
                break;
            }
            next = next_chunk();
        }
    };
    thread::scope(|scope| {
        // A thread is started only with a chunk in hand, so there are never more threads than chunks.
        for _ in 1..work.threads {
            let Some(first) = next_chunk() else { return };
            let number = first.0;
            if let Err(error) = thread::Builder::new().spawn_scoped(scope, || work_from(Some(first))) {
                let _run_ends =
                    turns.printout(number).finish(Err(refusal!("no-threads", cause = error.to_string()).into()));
                return;
            }
        }
        work_from(next_chunk());
    });
    turns.outcome()
}

struct Turns<'a> {
    queue: Mutex<TurnQueue>,
    moved: Condvar,
    most_parked: u64,
    progress: &'a FileProgress,
}

struct TurnQueue {
    /// The chunk whose printout is printed next.
    turn: u64,
    /// A chunk that is still being answered has no outcome.
    parked: BTreeMap<u64, (Unprinted, Option<Outcome>)>,
    /// The highest status so far, or the failure that ended the run.
    outcome: Outcome,
}

#[derive(Default)]
struct Unprinted {
    text: Vec<u8>,
    complaints: Vec<Refusal>,
}

pub struct Printout<'a> {
    turns: &'a Turns<'a>,
    number: u64,
    puzzles: u64,
    content: Unprinted,
}

impl<'a> Turns<'a> {
    fn new(threads: usize, progress: &'a FileProgress) -> Self {
        let queue = Mutex::new(TurnQueue { turn: 0, parked: BTreeMap::new(), outcome: Ok(Status::Done) });
        Self {
            queue,
            moved: Condvar::new(),
            most_parked: PARKED_FOR_EACH_THREAD.saturating_mul(threads as u64),
            progress,
        }
    }

    fn printout(&self, number: u64) -> Printout<'_> {
        Printout { turns: self, number, puzzles: 0, content: Unprinted::default() }
    }

    fn outcome(self) -> Outcome {
        self.queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
    }

    /// Waits until the turn has come to `turn`. `None` if the run fails first.
    fn wait_for(&self, turn: u64) -> Option<MutexGuard<'_, TurnQueue>> {
        let queue = self.moved.wait_while(self.queue.lock().ok()?, |queue| queue.turn < turn && queue.outcome.is_ok());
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

    /// For what is known to be short. The rest goes through `Write`.
    pub fn text(&mut self) -> &mut Vec<u8> {
        &mut self.content.text
    }

    pub fn complain(&mut self, refusal: Refusal) {
        self.content.complaints.push(refusal);
    }

    /// Before slow work: what is ready is printed as soon as its turn comes.
    pub fn print_so_far(&mut self) -> io::Result<()> {
        let is_ready = !self.content.text.is_empty();
        if is_ready && self.park(None).is_break() { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }

    /// Breaks if the run has failed.
    fn finish(mut self, outcome: Outcome) -> ControlFlow<()> {
        self.turns.progress.advance(self.puzzles);
        self.park(Some(outcome))
    }

    fn park(&mut self, outcome: Option<Outcome>) -> ControlFlow<()> {
        let turns = self.turns;
        let Some(mut guard) = turns.wait_for(self.number.saturating_sub(turns.most_parked)) else {
            return ControlFlow::Break(());
        };
        let queue = &mut *guard;
        let parked = queue.parked.entry(self.number).or_default();
        parked.0.text.append(&mut self.content.text);
        parked.0.complaints.append(&mut self.content.complaints);
        parked.1 = outcome;
        while let Ok(highest) = queue.outcome
            && let Some((mut content, outcome)) = queue.parked.remove(&queue.turn)
        {
            let printed = turns.print(&mut content);
            queue.turn += u64::from(outcome.is_some());
            queue.outcome =
                outcome.unwrap_or(Ok(highest)).and_then(|status| Ok(printed.map(|()| status.max(highest))?));
        }
        turns.moved.notify_all();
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
        drop(self.turns.wait_for(self.number).ok_or(io::ErrorKind::BrokenPipe)?);
        self.turns.print(&mut self.content)
    }
}
