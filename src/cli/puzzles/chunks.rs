//! Cuts the input, or a shard's run of it, into numbered chunks.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Seek};
use std::ops::Range;

use crate::cli::arguments::puzzle_input::{self, is_read_once, length_of};
use crate::cli::work::Shard;
use crate::sudoku::Grid;
use crate::sudoku::formats::{Batch, Entry, PassedOver, Stream};
use crate::words::{Refusal, refusal};

pub enum Workload {
    /// The whole input is one puzzle, with no repeated given.
    One(Box<Grid>),
    Several(Box<Chunks>),
}

pub enum Chunk {
    /// Still unread, so that the workers share the reading.
    Batch(Box<Batch>),
    Entries(Vec<Entry>),
}

/// A failure of the input takes a chunk's place, so that it is reported after the puzzles before it.
pub struct NumberedChunk {
    pub number: u64,
    pub chunk: Result<Chunk, Refusal>,
}

pub struct Chunks {
    /// `None` once it has ended or failed.
    stream: Option<Stream>,
    pub passed_over: PassedOver,
    failure: Option<Refusal>,
    /// Read from the stream, and not yet handed out.
    ahead: VecDeque<Entry>,
    /// How many puzzles a shard has yet to read.
    left: Option<u64>,
    /// Whether the puzzles are quick enough to hand out by the hundred. It is judged by the first.
    are_quick: Option<bool>,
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
        if shard.of == 1 {
            return Self::of(Chunks::new(puzzle_input::open(argument)?), prints_alike);
        }
        let (total, stream) = measured(argument)?;
        let mut chunks = Chunks::new(stream);
        if total < 2 {
            return Self::of(chunks, prints_alike);
        }
        chunks.keep_only(part_of(shard, total))?;
        Ok(Self::Several(chunks.into()))
    }

    fn of(mut chunks: Chunks, prints_alike: bool) -> Result<Self, Refusal> {
        while chunks.ahead.len() < 2 && chunks.read_ahead() {
            let has_paused = chunks.stream.as_ref().is_some_and(|stream| stream.has_paused);
            let has_good_puzzle = chunks.ahead.front().is_some_and(|first| first.clone().checked().is_ok());
            if prints_alike && has_paused && has_good_puzzle {
                return Ok(Self::Several(chunks.into()));
            }
        }
        if chunks.ahead.len() != 1 || chunks.failure.is_some() {
            return Ok(Self::Several(chunks.into()));
        }
        let puzzle = chunks.ahead[0].grid.clone()?;
        puzzle.check()?;
        puzzle_input::report_passed_over(&chunks.passed_over);
        Ok(Self::One(puzzle.into()))
    }
}

/// Shards are runs of the file that differ in length by one at most, so their outputs in order make the whole.
fn part_of(shard: Shard, total: u64) -> Range<u64> {
    let start_of = |index: u64| (u128::from(total) * u128::from(index)).div_ceil(shard.of.into()) as u64;
    start_of(shard.index)..start_of(shard.index + 1)
}

/// How many puzzles there are, and a stream from their start. A pipe is copied to a temporary file for that.
fn measured(argument: &OsStr) -> Result<(u64, Stream), Refusal> {
    if !is_read_once(argument) {
        return Ok((length_of(puzzle_input::open(argument)?, &|| false)?, puzzle_input::open(argument)?));
    }
    let failed = |error: io::Error| refusal!("puzzles-no-copy", cause = error.to_string());
    let mut copy = copy_of_pipe(argument).map_err(failed)?;
    let mut reopen = || {
        copy.rewind().map_err(failed)?;
        Stream::open(Box::new(copy.try_clone().map_err(failed)?), false)
    };
    Ok((length_of(reopen()?, &|| false)?, reopen()?))
}

fn copy_of_pipe(argument: &OsStr) -> io::Result<File> {
    let mut copy = tempfile::tempfile()?;
    if argument == "-" {
        io::copy(&mut io::stdin(), &mut copy)?;
    } else {
        io::copy(&mut File::open(argument)?, &mut copy)?;
    }
    Ok(copy)
}

impl Chunks {
    fn new(stream: Stream) -> Self {
        Self {
            passed_over: stream.passed_over(),
            stream: Some(stream),
            failure: None,
            ahead: VecDeque::new(),
            left: None,
            are_quick: None,
            handed_out: 0,
        }
    }

    /// How many puzzles are still to come, if that is known.
    pub fn length(&self) -> Option<u64> {
        self.left.map(|left| left + self.ahead.len() as u64)
    }

    pub fn next(&mut self, is_quick: &impl Fn(&Grid) -> bool) -> Option<NumberedChunk> {
        let chunk = match self.next_chunk(is_quick) {
            Some(chunk) => Ok(chunk),
            None => Err(self.failure.take()?),
        };
        let number = self.handed_out;
        self.handed_out += 1;
        Some(NumberedChunk { number, chunk })
    }

    fn next_chunk(&mut self, is_quick: &impl Fn(&Grid) -> bool) -> Option<Chunk> {
        while self.ahead.is_empty() {
            if self.are_quick == Some(true) && self.left.is_none() {
                return self.next_batch().map(|batch| Chunk::Batch(batch.into()));
            }
            if !self.read_ahead() {
                return None;
            }
        }
        if self.are_quick.is_none() {
            self.are_quick = self.ahead.iter().find_map(|entry| entry.grid.as_ref().ok()).map(is_quick);
        }
        let length = if self.are_quick == Some(false) { 1 } else { self.ahead.len() };
        Some(Chunk::Entries(self.ahead.drain(..length).collect()))
    }

    /// Skips the puzzles before this part, and ends after it.
    fn keep_only(&mut self, part: Range<u64>) -> Result<(), Refusal> {
        let mut to_skip = part.start;
        self.left = Some(if part.is_empty() { 0 } else { part.end });
        while self.ahead.is_empty() && self.read_ahead() {
            let skipped = to_skip.min(self.ahead.len() as u64);
            self.ahead.drain(..skipped as usize);
            to_skip -= skipped;
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Whether there was another batch.
    fn read_ahead(&mut self) -> bool {
        let Some(batch) = self.next_batch() else { return false };
        let before = self.ahead.len();
        let most = self.left.and_then(|left| left.try_into().ok()).unwrap_or(usize::MAX);
        self.ahead.extend(batch.entries().take(most));
        if let Some(left) = &mut self.left {
            *left -= (self.ahead.len() - before) as u64;
        }
        true
    }

    fn next_batch(&mut self) -> Option<Batch> {
        if self.left == Some(0) {
            return None;
        }
        match self.stream.as_mut()?.next_batch() {
            Ok(Some(batch)) => return Some(batch),
            Ok(None) => {}
            Err(failure) => self.failure = Some(failure),
        }
        self.stream = None;
        None
    }
}
