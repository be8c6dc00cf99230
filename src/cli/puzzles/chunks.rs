//! Cuts the input, or a shard's run of it, into numbered chunks.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::io::{self, Seek};
use std::ops::Range;

use crate::cli::arguments::puzzle_input::{self, is_read_once, length_of};
use crate::cli::work::Shard;
use crate::sudoku::Grid;
use crate::sudoku::formats::{Batch, Entry, Stream};
use crate::words::{Refusal, refusal};

pub enum Workload {
    /// The whole input is one puzzle.
    One(Box<Entry>),
    Several(Box<Chunks>),
}

pub enum Chunk {
    /// Still unread, so that the workers share the reading.
    Batch(Box<Batch>),
    Entries(Vec<Entry>),
}

pub struct Chunks {
    /// `None` once it has ended or failed.
    stream: Option<Stream>,
    /// A failure met while looking ahead, which must wait for the puzzles before it.
    failure: Option<Refusal>,
    /// Read from the stream, and not yet handed out.
    ahead: VecDeque<Entry>,
    /// How many puzzles a shard has yet to read.
    left: Option<u64>,
    /// Whether the puzzles are quick enough to hand out by the hundred. It is judged by the first.
    quick: Option<bool>,
    handed_out: u64,
}

impl Chunk {
    pub fn for_each(self, each: impl FnMut(Entry)) {
        match self {
            Self::Batch(batch) => batch.entries().for_each(each),
            Self::Entries(entries) => entries.into_iter().for_each(each),
        }
    }
}

impl Workload {
    /// With `prints_alike`, a puzzle's answer is the same alone as among others, so the first from a slow pipe need
    /// not wait to see whether there is a second.
    pub fn open(argument: &OsStr, shard: Shard, prints_alike: bool) -> Result<Self, Refusal> {
        let (total, stream) = match shard.of {
            1 => (None, puzzle_input::open(argument)?),
            _ => measured(argument).map(|(total, stream)| (Some(total), stream))?,
        };
        let mut chunks = Chunks::new(stream);
        if let Some(total @ 2..) = total {
            chunks.keep(run_of(shard, total))?;
            return Ok(Self::Several(chunks.into()));
        }
        while chunks.ahead.len() < 2 && chunks.read_ahead() {
            let has_paused = chunks.stream.as_ref().is_some_and(|stream| stream.has_paused);
            if prints_alike && has_paused && chunks.ahead.front().is_some_and(|first| first.clone().checked().is_ok()) {
                return Ok(Self::Several(chunks.into()));
            }
        }
        let alone = chunks.ahead.len() == 1 && chunks.failure.is_none();
        Ok(chunks.ahead.pop_front_if(|_| alone).map_or(Self::Several(chunks.into()), |one| Self::One(one.into())))
    }
}

/// Shards are runs of the file that differ in length by one at most, so their outputs in order make the whole.
fn run_of(shard: Shard, total: u64) -> Range<u64> {
    let edge = |index: u64| (u128::from(total) * u128::from(index)).div_ceil(shard.of.into()) as u64;
    edge(shard.index)..edge(shard.index + 1)
}

/// How many puzzles there are, and a stream from their start. A pipe is copied to a temporary file for that.
fn measured(argument: &OsStr) -> Result<(u64, Stream), Refusal> {
    if !is_read_once(argument) {
        return Ok((length_of(puzzle_input::open(argument)?, &|| false)?, puzzle_input::open(argument)?));
    }
    let failed = |error: io::Error| refusal!("puzzles-no-copy", cause = error.to_string());
    let mut copy = tempfile::tempfile().map_err(failed)?;
    match argument.to_str() {
        Some("-") => io::copy(&mut io::stdin(), &mut copy),
        _ => std::fs::File::open(argument).and_then(|mut pipe| io::copy(&mut pipe, &mut copy)),
    }
    .map_err(failed)?;
    let mut reopen = || Stream::open(Box::new(copy.rewind().and_then(|()| copy.try_clone()).map_err(failed)?), false);
    Ok((length_of(reopen()?, &|| false)?, reopen()?))
}

impl Chunks {
    fn new(stream: Stream) -> Self {
        Self { stream: Some(stream), failure: None, ahead: VecDeque::new(), left: None, quick: None, handed_out: 0 }
    }

    /// How many puzzles are still to come, if that is known.
    pub fn length(&self) -> Option<u64> {
        self.left.map(|left| left + self.ahead.len() as u64)
    }

    pub fn next(&mut self, is_quick: &impl Fn(&Grid) -> bool) -> Option<(u64, Result<Chunk, Refusal>)> {
        let chunk = self.next_chunk(is_quick).map(Ok).or_else(|| self.failure.take().map(Err))?;
        self.handed_out += 1;
        Some((self.handed_out - 1, chunk))
    }

    fn next_chunk(&mut self, is_quick: &impl Fn(&Grid) -> bool) -> Option<Chunk> {
        while self.ahead.is_empty() {
            if self.quick == Some(true) && self.left.is_none() {
                return self.next_batch().map(|batch| Chunk::Batch(batch.into()));
            }
            self.read_ahead().then_some(())?;
        }
        if self.quick.is_none() {
            self.quick = self.ahead.iter().find_map(|entry| entry.grid.as_ref().ok()).map(is_quick);
        }
        let length = if self.quick == Some(false) { 1 } else { self.ahead.len() };
        Some(Chunk::Entries(self.ahead.drain(..length).collect()))
    }

    /// Passes over the puzzles before the run, and ends after it.
    fn keep(&mut self, run: Range<u64>) -> Result<(), Refusal> {
        let mut skipped = run.start;
        self.left = Some(if run.is_empty() { 0 } else { run.end });
        while self.ahead.is_empty() && self.read_ahead() {
            let passed = skipped.min(self.ahead.len() as u64);
            self.ahead.drain(..passed as usize);
            skipped -= passed;
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Whether there was another batch.
    fn read_ahead(&mut self) -> bool {
        let Some(batch) = self.next_batch() else { return false };
        let before = self.ahead.len();
        let most = self.left.and_then(|left| left.try_into().ok()).unwrap_or(usize::MAX);
        self.ahead.extend(batch.entries().take(most));
        self.left = self.left.map(|left| left - (self.ahead.len() - before) as u64);
        true
    }

    fn next_batch(&mut self) -> Option<Batch> {
        let batch = self.stream.as_mut().filter(|_| self.left != Some(0))?.next_batch();
        if !matches!(batch, Ok(Some(_))) {
            self.stream = None;
        }
        batch.unwrap_or_else(|failure| {
            self.failure = Some(failure);
            None
        })
    }
}
