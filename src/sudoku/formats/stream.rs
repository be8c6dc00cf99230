//! Handing out puzzles in batches. The input is cut after any line that is a puzzle by itself, so a file of such
//! lines is never held whole, and workers parse it.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{iter, mem, thread};

use memchr::{memchr_iter, memrchr2};

use super::batch::Batch;
use super::collector::Context;
use super::entry::Entry;
use super::passed_over::PassedOver;
use super::{document, limits, list, xml};
use crate::files;
use crate::sudoku::Grid;
use crate::words::{Refusal, refusal};

const BATCH_BYTES: usize = 64 << 10;
/// A piece up to this long is one batch.
const LONGEST_BATCH: usize = 4 * BATCH_BYTES;
/// As many as a batch of 9×9 lines holds.
const BATCH_PUZZLES: usize = 800;
/// How long the puzzles from a pipe wait for more to join them.
const PIPE_WAIT: Duration = Duration::from_millis(100);
/// How many of the last lines are searched for a place to cut.
const LINES_SEARCHED: usize = 64;
/// XML names its kind within this many bytes.
const XML_START: usize = 1024;

pub struct Stream {
    /// `None` once the input has ended.
    chunks: Option<Receiver<Result<Vec<u8>, Refusal>>>,
    is_pipe: bool,
    /// Whether the input has kept us waiting, as a person or a slow program does.
    pub has_paused: bool,
    /// Read, but not yet handed out.
    pending: Vec<u8>,
    /// What is known of the text that came before `pending`.
    context: Context,
    /// What is to be handed out before any of `pending`.
    ready: Box<dyn Iterator<Item = Result<Batch, Refusal>> + Send>,
}

impl Stream {
    /// Refuses input with no puzzle, or with only one that is broken. A pipe's puzzles are handed out as they come.
    pub fn open(input: Box<dyn Read + Send>, is_pipe: bool) -> Result<Self, Refusal> {
        let mut stream = Self {
            chunks: Some(on_a_thread(move |send| files::read_chunks(input, send))?),
            is_pipe,
            has_paused: false,
            pending: Vec::new(),
            context: Context::default(),
            ready: Box::new(iter::empty()),
        };
        if let Some(first) = stream.next_batch()? {
            stream.ready = Box::new(iter::once(Ok(first)).chain(stream.ready));
        }
        Ok(stream)
    }

    /// It goes on counting as the batches are read.
    pub fn passed_over(&self) -> PassedOver {
        self.context.passed_over.clone()
    }

    /// A batch may turn out to hold no puzzle.
    pub fn next_batch(&mut self) -> Result<Option<Batch>, Refusal> {
        let mut waiting_since: Option<Instant> = None;
        loop {
            if let Some(batch) = self.ready.next() {
                return batch.map(Some);
            }
            let Some(chunks) = &self.chunks else { return Ok(None) };
            let wait = match waiting_since {
                Some(since) if self.is_pipe => PIPE_WAIT.saturating_sub(since.elapsed()),
                _ => Duration::MAX,
            };
            match chunks.recv_timeout(wait) {
                Ok(chunk) => {
                    waiting_since.get_or_insert_with(Instant::now);
                    self.take_in(chunk?)?;
                }
                Err(RecvTimeoutError::Timeout) => {
                    waiting_since = None;
                    self.has_paused = true;
                    self.cut(true)?;
                }
                Err(RecvTimeoutError::Disconnected) => {
                    self.chunks = None;
                    self.hand_out(self.pending.len(), None)?;
                }
            }
        }
    }

    /// All the puzzles, as [`list::read_text`] gives them.
    pub fn into_list(mut self) -> Result<Vec<Entry>, Refusal> {
        list::collect(|keep| {
            while let Some(batch) = self.next_batch()? {
                batch.entries().try_for_each(&mut *keep)?;
            }
            Ok(())
        })
    }

    /// Tries to cut each time that another batch's worth has come.
    fn take_in(&mut self, chunk: Vec<u8>) -> Result<(), Refusal> {
        let batches_before = self.pending.len() / BATCH_BYTES;
        self.pending.extend(chunk);
        if self.pending.len() / BATCH_BYTES > batches_before {
            self.cut(false)?;
            limits::check_bytes(self.pending.len())?;
        }
        Ok(())
    }

    fn cut(&mut self, is_pause: bool) -> Result<(), Refusal> {
        if xml::is_xml(&String::from_utf8_lossy(&self.pending[..self.pending.len().min(XML_START)])) {
            return Ok(());
        }
        match self.place_to_cut(is_pause) {
            Some((end, after)) => self.hand_out(end, Some(after)),
            None => Ok(()),
        }
    }

    /// The end of one of the last lines that is a puzzle, with the context after it. In a pause, the last row of a
    /// grid will do.
    fn place_to_cut(&self, is_pause: bool) -> Option<(usize, Context)> {
        let line_end_before = |end: usize| memrchr2(b'\n', b'\r', &self.pending[..end]);
        let ends = iter::successors(line_end_before(self.pending.len()), |&end| line_end_before(end));
        let lines = ends.take(LINES_SEARCHED).map(|end| line_end_before(end).unwrap_or(0)..end);
        for (index, line) in lines.filter(|line| (2..BATCH_BYTES).contains(&line.len())).enumerate() {
            let read_all = || read_ahead(&self.pending[..line.end], self.context.clone());
            let (after, is_puzzle) = read_ahead(&self.pending[line.clone()], Context::default());
            if is_puzzle {
                // A full grid does not tell which puzzle the next solutions belong to.
                return Some((line.end, if after.puzzle.is_some() { after } else { read_all().0 }));
            }
            if is_pause
                && index == 0
                && let (after, true) = read_all()
            {
                return Some((line.end, after));
            }
        }
        None
    }

    /// Hands out the text before `end`. There is no context `after` the end of the input.
    fn hand_out(&mut self, end: usize, after: Option<Context>) -> Result<(), Refusal> {
        let rest = self.pending.split_off(end);
        let bytes = mem::replace(&mut self.pending, rest);
        let mut context = self.context.clone();
        // A text that may hold no puzzle is read here and now, so that it can be refused as a whole.
        let has_puzzle = context.any_whole || after.is_some();
        let lines = context.lines + line_ends(&bytes);
        self.context = Context { lines, passed_over: self.passed_over(), ..after.unwrap_or_default() };
        if has_puzzle && bytes.len() <= LONGEST_BATCH {
            self.ready = Box::new(iter::once(Ok(Batch { bytes, context, entries: Vec::new() })));
            return Ok(());
        }
        let batches = on_a_thread(move |send| {
            let mut batch = Batch::default();
            document::read_bytes(&bytes, &mut context, &|| false, &mut |entry| {
                batch.entries.push(entry);
                if batch.entries.len() == BATCH_PUZZLES { send(mem::take(&mut batch)) } else { Ok(()) }
            })?;
            send(batch)
        })?;
        self.ready = Box::new(batches.into_iter());
        Ok(())
    }
}

/// A line ends with LF, CR LF, CR CR LF, or a CR alone.
fn line_ends(bytes: &[u8]) -> u64 {
    let is_alone = |&at: &usize| !matches!(bytes[at..], [_, b'\n', ..] | [_, b'\r', b'\n', ..]);
    (memchr_iter(b'\n', bytes).count() + memchr_iter(b'\r', bytes).filter(is_alone).count()) as u64
}

/// What the text after these lines must know of them, and whether they end with a puzzle that is surely whole.
fn read_ahead(bytes: &[u8], before: Context) -> (Context, bool) {
    let is_one_line = !bytes.trim_ascii().contains(&b'\n');
    let is_sure = |grid: Grid| match grid.cells() {
        // Sixteen cells that repeat no digit may be a row of a larger grid.
        cells if cells.len() == 16 => (1..=4).any(|digit| memchr_iter(digit, cells).count() > 1),
        // A conflict may come of taking a row of labels for the first row.
        _ => is_one_line || !grid.has_repeat(),
    };
    // With `any_whole`, comments and lists of givens are not read: there is no telling where they end.
    let mut after = Context { any_whole: true, passed_over: PassedOver::default(), ..before };
    let mut is_whole = false;
    let mut keep = |entry: Entry| {
        is_whole = entry.grid.is_ok_and(is_sure);
        Ok(())
    };
    let is_read = document::read_bytes(bytes, &mut after, &|| false, &mut keep).is_ok();
    (after, is_read && is_whole)
}

/// `work` sends things a little ahead of the receiver, and ends when that is dropped. Its refusal is sent last.
fn on_a_thread<T: Send + 'static>(
    work: impl FnOnce(&dyn Fn(T) -> Result<(), Refusal>) -> Result<(), Refusal> + Send + 'static,
) -> Result<Receiver<Result<T, Refusal>>, Refusal> {
    let (sender, receiver) = mpsc::sync_channel(2);
    let run = move || {
        let send = |item| sender.send(Ok(item)).map_err(|_| refusal!("read-stopped"));
        if let Err(refusal) = work(&send) {
            let _nobody_listens = sender.send(Err(refusal));
        }
    };
    thread::Builder::new().spawn(run).map_err(files::unreadable)?;
    Ok(receiver)
}
