//! A worker's share of a stream. Its lines are parsed by whoever asks for its entries.

use encoding_rs::{Encoding, UTF_8};
use memchr::{memchr_iter, memchr2, memrchr2};

use super::document::LONGEST_ROW;
use super::found::{Found, Shape, is_full, keeps_givens, miscounted};
use super::kind::{self, Kind};
use super::text::{self, ends_with_newline};
use super::{Entry, brackets, line, marks, rows};
use crate::sudoku::{Grid, Size};

/// Raw lines, or puzzles of a file that was read whole.
pub struct Batch {
    lines: RawLines,
    found: Vec<Found>,
}

pub struct RawLines {
    pub bytes: Vec<u8>,
    pub first_line: u64,
    pub encoding: &'static Encoding,
    /// The last puzzle with empty cells before these lines, whose solution may be among them.
    pub puzzle_before: Vec<u8>,
}

impl RawLines {
    pub fn count(&self) -> u64 {
        let bare = memchr_iter(b'\r', &self.bytes).filter(|&at| !ends_with_newline(&self.bytes[at + 1..]));
        (memchr_iter(b'\n', &self.bytes).count() + bare.count()) as u64
    }

    /// The last puzzle that has empty cells.
    pub fn last_puzzle(&self) -> Option<Vec<u8>> {
        let mut rest = &self.bytes[..];
        while !rest.is_empty() {
            let start = memrchr2(b'\n', b'\r', rest).map_or(0, |at| at + 1);
            if !line::plain_field(&rest[start..]).is_some_and(|cells| is_full(&cells)) {
                let found = read_line(0, &rest[start..], self.encoding).into_iter();
                if let Some(cells) = found.filter_map(|found| found.cells.ok()).rfind(|cells| !is_full(cells)) {
                    return Some(cells);
                }
            }
            rest = &rest[..start.saturating_sub(1)];
        }
        None
    }
}

/// The puzzles that a line holds by itself.
pub fn read_puzzles(number: u64, text: &str) -> Vec<Found> {
    if kind::is_comment(text) {
        return Vec::new();
    }
    match brackets::read(text, number) {
        Ok(lists) if lists.found.is_empty() => line::read(number, text),
        Ok(lists) => lists.found,
        Err(refusal) => vec![Found { line: number, title: None, shape: Shape::Item, cells: Err(refusal) }],
    }
}

fn read_line(number: u64, bytes: &[u8], encoding: &'static Encoding) -> Vec<Found> {
    let text = encoding.decode_without_bom_handling(bytes).0;
    let text = text::normalize(&text);
    let found = read_puzzles(number, &text);
    if !found.is_empty() {
        return found;
    }
    match kind::of(&text) {
        Kind::Row(row) if row.len() > LONGEST_ROW => vec![Found::broken(number, miscounted(marks::words(row).count()))],
        Kind::Row(row) => rows::lone(number, row).into_iter().collect(),
        _ => Vec::new(),
    }
}

impl Batch {
    pub(super) fn of_lines(lines: RawLines) -> Self {
        Self { lines, found: Vec::new() }
    }

    pub(super) fn of_found(found: Vec<Found>) -> Self {
        Self { lines: RawLines { bytes: Vec::new(), first_line: 1, encoding: UTF_8, puzzle_before: Vec::new() }, found }
    }

    /// Parses as it goes. A broken puzzle is an entry like any other.
    pub fn entries(&self) -> impl Iterator<Item = Entry> + '_ {
        Entries {
            rest: &self.lines.bytes,
            next_line: self.lines.first_line,
            encoding: self.lines.encoding,
            last_puzzle: self.lines.puzzle_before.clone(),
            last_plain: None,
            ready: self.found.clone().into_iter(),
        }
    }
}

struct Entries<'a> {
    rest: &'a [u8],
    next_line: u64,
    encoding: &'static Encoding,
    last_puzzle: Vec<u8>,
    /// A later puzzle than `last_puzzle`, left as text until a full grid asks for it.
    last_plain: Option<&'a [u8; 81]>,
    ready: std::vec::IntoIter<Found>,
}

impl Entries<'_> {
    /// Whether these cells are a new puzzle, rather than the solution of the last.
    fn is_new(&mut self, cells: &[u8]) -> bool {
        if let Some(puzzle) = self.last_plain.take().and_then(line::plain) {
            puzzle[..].clone_into(&mut self.last_puzzle);
        }
        if is_full(cells) {
            return !keeps_givens(&self.last_puzzle, cells);
        }
        cells.clone_into(&mut self.last_puzzle);
        true
    }

    #[inline(never)]
    fn next_of_any_kind(&mut self) -> Option<Entry> {
        while self.ready.len() == 0 && !self.rest.is_empty() {
            let (line, rest) = self.rest.split_at(memchr2(b'\n', b'\r', self.rest).unwrap_or(self.rest.len()));
            let ending = [&b"\r\r\n"[..], b"\r\n"].into_iter().find(|ending| rest.starts_with(ending));
            self.rest = rest.get(ending.map_or(1, <[u8]>::len)..).unwrap_or_default();
            let mut found = read_line(self.next_line, line, self.encoding);
            found.retain(|found| found.cells.as_ref().map_or(true, |cells| self.is_new(cells)));
            self.ready = found.into_iter();
            self.next_line += 1;
        }
        self.ready.next().map(Found::into_entry)
    }
}

impl Iterator for Entries<'_> {
    type Item = Entry;

    /// Copying an entry takes as long as parsing its line, so a plain line's grid is filled in place.
    #[inline]
    fn next(&mut self) -> Option<Entry> {
        let (0, Some((text, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]))) =
            (self.ready.len(), self.rest.split_first_chunk())
        else {
            return self.next_of_any_kind();
        };
        if !line::is_plain_puzzle(text) {
            return self.next_of_any_kind();
        }
        let mut entry = Some(Entry { line: self.next_line, title: None, grid: Ok(Grid::empty(Size::NINE)) });
        (self.rest, self.next_line, self.last_plain) = (rest, self.next_line + 1, Some(text));
        if let Some(Entry { grid: Ok(grid), .. }) = &mut entry {
            for (cell, mark) in text.iter().enumerate() {
                grid.set(cell, mark.saturating_sub(b'0'));
            }
        }
        entry
    }
}
