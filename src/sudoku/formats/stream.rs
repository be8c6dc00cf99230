//! Handing out puzzles in batches. A file with one puzzle a line is never held whole, and workers parse it.

use std::io::{Cursor, Read};
use std::mem;

use encoding_rs::Encoding;
use memchr::{memchr2, memrchr2};

use super::batch::{Batch, RawLines, read_puzzles};
use super::found::{Found, at};
use super::kind::{self, Kind};
use super::text::{self, Transcoder, ends_with_newline};
use super::{Entry, LONGEST_LINE, MOST_BYTES, document, line, xml};
use crate::words::{Refusal, refusal};

const BATCH_BYTES: usize = 64 << 10;
/// As many as a batch of 9×9 lines holds.
const BATCH_PUZZLES: usize = 800;

pub struct Stream(Source);

enum Source {
    Lines(Lines),
    Whole(std::vec::IntoIter<Found>),
}

struct Lines {
    input: Input,
    /// Read, but not yet handed out.
    pending: Vec<u8>,
    next_line: u64,
    encoding: &'static Encoding,
    last_puzzle: Vec<u8>,
}

/// `None` after its end, as a terminal that is read again waits for more.
struct Input(Option<Box<dyn Read + Send>>);

impl Input {
    /// Reads until there are `length` bytes, or no more.
    fn fill(&mut self, bytes: &mut Vec<u8>, length: usize) -> Result<(), Refusal> {
        let wanted = length.saturating_sub(bytes.len());
        if let Some(input) = &mut self.0 {
            bytes.reserve_exact(wanted);
            if input.take(wanted as u64).read_to_end(bytes).map_err(text::unreadable)? < wanted {
                self.0 = None;
            }
        }
        Ok(())
    }

    fn has_ended(&self) -> bool {
        self.0.is_none()
    }

    /// Reads `bytes` again before the rest.
    fn after(self, bytes: Vec<u8>) -> Box<dyn Read + Send> {
        Box::new(Cursor::new(bytes).chain(self.0.unwrap_or_else(|| Box::new(std::io::empty()))))
    }
}

impl Stream {
    /// Refuses input with no puzzle, or with only one that is broken.
    pub fn open(input: Box<dyn Read + Send>) -> Result<Self, Refusal> {
        let (mut input, mut head) = (Input(Some(input)), Vec::new());
        input.fill(&mut head, BATCH_BYTES)?;
        if let Some(encoding) = text::utf16(&head).filter(|_| !input.has_ended()) {
            input = Input(Some(Box::new(Transcoder::new(input.after(mem::take(&mut head)), encoding))));
            input.fill(&mut head, BATCH_BYTES)?;
        }
        if !input.has_ended() && !is_lines(&head, true)? {
            input.fill(&mut head, MOST_BYTES + 1)?;
            if !input.has_ended() && !is_lines(&head[..4 * BATCH_BYTES], false)? {
                let too_long = memchr2(b'\n', b'\r', &head).is_none();
                return Err(if too_long { refusal!("read-endless") } else { refusal!("read-too-large") });
            }
        }
        if input.has_ended() && !is_plain(&head) {
            return Ok(Self(Source::Whole(document::read(&text::decode(&head)?)?.into_iter())));
        }
        let encoding = text::encoding(&head);
        if head.len() > BATCH_BYTES {
            input = Input(Some(input.after(mem::take(&mut head))));
        }
        Ok(Self(Source::Lines(Lines { input, pending: head, next_line: 1, encoding, last_puzzle: Vec::new() })))
    }

    /// A batch may turn out to hold no puzzle.
    pub fn next_batch(&mut self) -> Result<Option<Batch>, Refusal> {
        Ok(match &mut self.0 {
            Source::Lines(lines) => lines.next()?.map(Batch::of_lines),
            Source::Whole(found) => {
                (found.len() > 0).then(|| Batch::of_found(found.by_ref().take(BATCH_PUZZLES).collect()))
            }
        })
    }

    /// All the puzzles, as [`super::read_text`] gives them.
    pub fn into_list(mut self) -> Result<Vec<Entry>, Refusal> {
        let batches = std::iter::from_fn(|| self.next_batch().transpose());
        super::list(batches.flat_map(|batch| match batch {
            Ok(batch) => batch.entries().map(Ok).collect(),
            Err(refusal) => vec![Err(refusal)],
        }))
    }
}

/// Whether the bytes are nothing but plain 9×9 lines.
fn is_plain(bytes: &[u8]) -> bool {
    let is_line = |line: &[u8]| line.first_chunk().and_then(line::plain).is_some() && line[81..] == *b"\n";
    !bytes.is_empty() && bytes.chunks(82).all(is_line)
}

/// Whether a file that starts so has one puzzle a line. If it may yet be read whole, one grid of rows says no.
fn is_lines(head: &[u8], may_be_whole: bool) -> Result<bool, Refusal> {
    if is_plain(&head[..head.len() - head.len() % 82]) {
        return Ok(true);
    }
    let head = text::decode(&head[..memrchr2(b'\n', b'\r', head).unwrap_or(head.len())])?;
    let head = text::normalize(&head);
    let (mut puzzles, mut rows, mut run, mut longest_run) = (0, 0, 0, 0);
    for text in head.lines().filter(|text| text.len() < BATCH_BYTES / 2) {
        if !read_puzzles(0, text).is_empty() {
            (puzzles, run) = (puzzles + 1, 0);
        } else if let Kind::Row(_) | Kind::Void | Kind::Section(_) = kind::of(text) {
            (rows, run) = (rows + 1, run + 1);
            longest_run = longest_run.max(run);
        }
    }
    Ok(puzzles > rows && !(may_be_whole && longest_run >= 4) && !xml::is_xml(&head))
}

impl Lines {
    fn next(&mut self) -> Result<Option<RawLines>, Refusal> {
        self.input.fill(&mut self.pending, BATCH_BYTES)?;
        let end = loop {
            let first = memchr2(b'\n', b'\r', &self.pending).unwrap_or(self.pending.len());
            if first > LONGEST_LINE {
                return Err(at(self.next_line, refusal!("read-long-line")));
            }
            if self.input.has_ended() {
                break self.pending.len();
            }
            // A CR among the last two bytes may be the start of a longer line end.
            let sure = |&at: &usize| {
                let rest = &self.pending[at + 1..];
                self.pending[at] == b'\n' || (rest.len() >= 2 && !ends_with_newline(rest))
            };
            if let Some(last) = memchr::memchr2_iter(b'\n', b'\r', &self.pending).rev().find(sure) {
                break last + 1;
            }
            let length = self.pending.len() + BATCH_BYTES;
            self.input.fill(&mut self.pending, length)?;
        };
        if end == 0 {
            return Ok(None);
        }
        let rest = self.pending.split_off(end);
        let bytes = mem::replace(&mut self.pending, rest);
        let lines = RawLines {
            bytes,
            first_line: self.next_line,
            encoding: self.encoding,
            puzzle_before: self.last_puzzle.clone(),
        };
        if !self.input.has_ended() {
            self.next_line += lines.count();
            if let Some(puzzle) = lines.last_puzzle() {
                self.last_puzzle = puzzle;
            }
        }
        Ok(Some(lines))
    }
}
