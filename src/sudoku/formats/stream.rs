//! Handing out puzzles in batches. The input is cut after any line that is a puzzle by itself, so a file of such
//! lines is never held whole, and workers parse it.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{iter, mem, thread};

use memchr::{memchr_iter, memrchr2};

use super::sieve::Before;
use super::{Batch, Entry, document, xml};
use crate::files;
use crate::sudoku::Grid;
use crate::words::{Refusal, refusal};

const BATCH_BYTES: usize = 64 << 10;
/// As many as a batch of 9×9 lines holds.
const BATCH_PUZZLES: usize = 800;
/// How long the puzzles from a pipe wait for more to join them.
const PATIENCE: Duration = Duration::from_millis(100);

type Sent<T> = Result<T, Refusal>;

pub struct Stream {
    /// `None` once the input has ended.
    chunks: Option<Receiver<Sent<Vec<u8>>>>,
    is_pipe: bool,
    /// Whether the input has kept us waiting, as a person or a slow program does.
    pub has_paused: bool,
    /// Read, but not yet handed out.
    pending: Vec<u8>,
    before: Before,
    /// What is to be handed out before any of `pending`.
    ready: Box<dyn Iterator<Item = Sent<Batch>> + Send>,
}

impl Stream {
    /// Refuses input with no puzzle, or with only one that is broken. A pipe's puzzles are handed out as they come.
    pub fn open(input: Box<dyn Read + Send>, is_pipe: bool) -> Result<Self, Refusal> {
        let chunks = Some(on_a_thread(move |send| files::read_chunks(input, send))?);
        let pending = Vec::new();
        let before = Before::default();
        let ready = Box::new(iter::empty());
        let mut stream = Self { chunks, is_pipe, has_paused: false, pending, before, ready };
        let first = stream.next_batch()?;
        stream.ready = Box::new(first.map(Ok).into_iter().chain(stream.ready));
        Ok(stream)
    }

    /// A batch may turn out to hold no puzzle.
    pub fn next_batch(&mut self) -> Result<Option<Batch>, Refusal> {
        let mut first_news: Option<Instant> = None;
        loop {
            let batch = self.ready.next();
            let (None, Some(chunks)) = (&batch, &self.chunks) else { return batch.transpose() };
            let wait =
                first_news.filter(|_| self.is_pipe).map_or(Duration::MAX, |at| PATIENCE.saturating_sub(at.elapsed()));
            match chunks.recv_timeout(wait) {
                Ok(chunk) => {
                    let batches = self.pending.len() / BATCH_BYTES;
                    first_news.get_or_insert_with(Instant::now);
                    self.pending.extend(chunk?);
                    if self.pending.len() / BATCH_BYTES > batches {
                        self.cut(false).and_then(|()| super::within_limit(self.pending.len()))?;
                    }
                }
                Err(RecvTimeoutError::Timeout) => {
                    (first_news, self.has_paused) = (None, true);
                    self.cut(true)?;
                }
                Err(RecvTimeoutError::Disconnected) => {
                    self.chunks = None;
                    self.hand_out(self.pending.len(), None)?;
                }
            }
        }
    }

    /// All the puzzles, as [`super::read_text`] gives them.
    pub fn into_list(mut self) -> Result<Vec<Entry>, Refusal> {
        let mut batches = iter::from_fn(|| self.next_batch().transpose());
        super::list(|keep| batches.try_for_each(|batch| batch?.entries().try_for_each(&mut *keep)))
    }

    /// Hands out the text up to one of its last lines that is a puzzle. In a pause, the last row of a grid will do.
    fn cut(&mut self, mut is_pause: bool) -> Result<(), Refusal> {
        let end_before = |end: usize| memrchr2(b'\n', b'\r', &self.pending[..end]);
        let lines = iter::successors(end_before(self.pending.len()), |&end| end_before(end)).take(64);
        let lines = lines.map(|end| end_before(end).unwrap_or(0)..end);
        let cut = lines.filter(|line| (2..BATCH_BYTES).contains(&line.len())).find_map(|line| {
            let alone = read_ahead(&self.pending[line.clone()], Before::default());
            let is_last_row = mem::take(&mut is_pause);
            let all = || read_ahead(&self.pending[..line.end], self.before.clone());
            match alone {
                (after, true) if after.puzzle.is_some() => Some((line.end, after)),
                // A full grid does not tell which puzzle the next solutions belong to.
                (_, true) => Some((line.end, all().0)),
                _ => is_last_row.then(all).filter(|all| all.1).map(|all| (line.end, all.0)),
            }
        });
        let is_xml = xml::is_xml(&String::from_utf8_lossy(&self.pending[..self.pending.len().min(1024)]));
        cut.filter(|_| !is_xml).map_or(Ok(()), |(end, after)| self.hand_out(end, Some(after)))
    }

    /// A short piece is left for a worker to read. A long one, or the last, is read as its batches are asked for.
    fn hand_out(&mut self, end: usize, after: Option<Before>) -> Result<(), Refusal> {
        let rest = self.pending.split_off(end);
        let is_last = after.is_none();
        let bytes = mem::replace(&mut self.pending, rest);
        let mut before = self.before.clone();
        let is_bare = |&at: &usize| !matches!(bytes[at..], [_, b'\n', ..] | [_, b'\r', b'\n', ..]);
        let line_ends = memchr_iter(b'\n', &bytes).count() + memchr_iter(b'\r', &bytes).filter(is_bare).count();
        self.before = Before { lines: before.lines + line_ends as u64, ..after.unwrap_or_default() };
        if bytes.len() <= 4 * BATCH_BYTES && (before.any_whole || !is_last) {
            self.ready = Box::new(iter::once(Ok(Batch { bytes, before, entries: Vec::new() })));
            return Ok(());
        }
        let batches = on_a_thread(move |send| {
            let mut batch = Batch::default();
            document::read_bytes(&bytes, &mut before, &|| false, &mut |entry| {
                batch.entries.push(entry);
                if batch.entries.len() == BATCH_PUZZLES { send(mem::take(&mut batch)) } else { Ok(()) }
            })?;
            send(batch)
        })?;
        self.ready = Box::new(batches.into_iter());
        Ok(())
    }
}

/// What the text after these lines must know of them, and whether they end with a puzzle that is surely whole.
fn read_ahead(bytes: &[u8], before: Before) -> (Before, bool) {
    // Sixteen cells that repeat no digit may be a row of a larger grid, and a conflict may come of a row of labels.
    let is_sure = |grid: Grid| match grid.cells() {
        cells if cells.len() == 16 => (1..=4).any(|digit| memchr_iter(digit, cells).nth(1).is_some()),
        _ => !bytes.trim_ascii().contains(&b'\n') || grid.check().is_ok(),
    };
    // With `any_whole`, comments and lists of givens are not read: there is no telling where they end.
    let mut after = Before { any_whole: true, ..before };
    let mut is_whole = false;
    let keep = &mut |entry: Entry| {
        is_whole = entry.grid.is_ok_and(is_sure);
        Ok(())
    };
    let is_read = document::read(&String::from_utf8_lossy(bytes), &mut after, &|| false, keep).is_ok();
    (after, is_read && is_whole)
}

/// `work` sends things a little ahead of the receiver, and ends when that is dropped. Its refusal is sent last.
fn on_a_thread<T: Send + 'static>(
    work: impl FnOnce(&dyn Fn(T) -> Sent<()>) -> Sent<()> + Send + 'static,
) -> Sent<Receiver<Sent<T>>> {
    let (sender, receiver) = mpsc::sync_channel(2);
    let thread = thread::Builder::new().spawn(move || {
        work(&|it| sender.send(Ok(it)).map_err(|_| refusal!("read-stopped"))).map_err(|no| sender.send(Err(no)).is_ok())
    });
    thread.map(|_| receiver).map_err(files::unreadable)
}
