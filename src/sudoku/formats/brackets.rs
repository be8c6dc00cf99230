//! Grids in source code: JSON, Python, numpy's printing, C, Java and their kin. It need not be valid code.
//!
//! A row is a list or a string of cells. Rows that follow one another at the same depth of brackets are a grid,
//! whatever calls and names stand around them.

use std::mem;
use std::ops::Range;

use super::found::{self, Found, PuzzleForm, miscounted};
use super::kind::{self, LineKind};
use super::marks::{self, CellMark, characters, is_plain};
use super::split::{Split, commonest};
use super::table::{self, CellRow};
use crate::sudoku::{MOST_CELLS, Size};
use crate::words::{Refusal, refusal};

/// Of lists that open one right inside the other. The code around them may be of any depth.
const DEEPEST: usize = 8;
/// With more words than this between them, two rows belong to different parts of a program.
const MOST_WORDS_BETWEEN: usize = 16;

/// Takes each grid, with the text that it takes up.
type TakeGrid<'a> = &'a mut dyn FnMut(Range<usize>, Found) -> Result<(), Refusal>;

struct ListReader<'a, 't> {
    take: TakeGrid<'t>,
    rows: Vec<CellRow<'a>>,
    spans: Vec<Range<usize>>,
    /// The least depth between any two of `rows`.
    depth_of_rows: usize,
    /// The least depth, and the number of words, since the last row.
    since_row: (usize, usize),
}

pub fn read(text: &str, mut line: u64, take: TakeGrid) -> Result<(), Refusal> {
    let mut reader = ListReader { take, rows: Vec::new(), spans: Vec::new(), depth_of_rows: 0, since_row: (0, 0) };
    // Where the innermost list opened, as long as it holds no list, and its values.
    let mut open = None;
    let mut values = Vec::new();
    let mut depth = 0usize;
    let mut just_opened = 0;
    let mut has_value = false;
    let mut at = memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).map_or(text.len(), |_| 0);
    while let Some(&mark) = text.as_bytes().get(at) {
        let rest = &text[at..];
        let mut length = 1;
        match mark {
            // A brace that ends its line opens a block of code.
            b'\n' => (line, just_opened) = (line + 1, if text[..at].ends_with('{') { 0 } else { just_opened }),
            b' ' | b'\t' => {}
            b'#' | b'%' | b'/' if starts_comment(text, at) => length = rest.find('\n').unwrap_or(rest.len()),
            b'[' | b'{' if just_opened == DEEPEST => {
                return Err(found::at(line, refusal!("read-too-deep", most = DEEPEST)));
            }
            b'[' | b'{' | b'(' => {
                values.clear();
                (open, depth, has_value) = (Some((at, line)), depth + 1, false);
                just_opened += usize::from(mark != b'(');
            }
            // In MATLAB a semicolon ends a row.
            b']' | b'}' | b')' | b';' => {
                let next = (mark == b';').then_some((at + 1, line));
                depth = depth.saturating_sub(usize::from(next.is_none()));
                if let Some((start, line)) = open.take() {
                    open = next;
                    reader.list(line, &values, start..at + 1, depth)?;
                }
                values.clear();
                (reader.since_row.0, just_opened, has_value) = (reader.since_row.0.min(depth), 0, false);
            }
            b',' if mem::take(&mut has_value) => {}
            _ => {
                let value;
                (value, length) = token(rest);
                if open.is_some() && values.len() <= MOST_CELLS {
                    values.push(value.trim());
                }
                if length == value.len() + 2 {
                    reader.string(line, value, at..at + length, depth)?;
                }
                reader.since_row.1 += usize::from(mark.is_ascii_alphabetic() && CellMark::of(value) == CellMark::Other);
                line += u64::from(value.contains('\n'));
                (just_opened, has_value) = (0, mark != b',');
            }
        }
        at += length;
    }
    reader.end_rows(0)
}

fn starts_comment(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    let set_apart = before.is_empty() || before.ends_with(['\n', ' ', '\t', ',', ';', '[', '{', ']', '}']);
    set_apart && (rest.starts_with(['#', '%']) || rest.starts_with("//"))
}

/// A string without its quotes, or a word, and the bytes that it takes.
fn token(text: &str) -> (&str, usize) {
    // A quote that does not close soon, and on its line, is an apostrophe. But an editor may wrap a string of cells.
    let is_cells = |(head, tail): (&str, &str)| [head.trim(), tail.trim_matches(' ')].concat().chars().all(is_plain);
    if let quote @ (b'"' | b'\'') = text.as_bytes()[0]
        && let Some(end) = memchr::memchr(quote, &text.as_bytes()[1..text.len().min(4 * MOST_CELLS)])
        && text[1..=end].split_once('\n').is_none_or(is_cells)
    {
        return (&text[1..=end], end + 2);
    }
    let ends = |mark: char| matches!(mark, ' ' | '\t' | '\n' | ',' | ';' | '[' | ']' | '{' | '}' | '(' | ')');
    let length = text.find(ends).unwrap_or(text.len());
    (&text[..length], length.max(1))
}

impl<'a> ListReader<'a, '_> {
    /// A list with no list in it: a row, all the cells of a grid, or neither.
    fn list(&mut self, line: u64, values: &[&'a str], span: Range<usize>, depth: usize) -> Result<(), Refusal> {
        let is_cell = |cell: &&str| match CellMark::of(cell) {
            // In a short list, a letter is a variable.
            CellMark::Letter(_) => values.len() >= 12,
            mark => mark != CellMark::Other || (values.len() > 16 && cell.len() == 2),
        };
        if values.len() < 4 || values.iter().copied().filter(is_cell).count() * 4 < values.len() * 3 {
            return Ok(());
        }
        let row = CellRow { line, cells: values.to_vec() };
        let is_of_large_grid = values.iter().filter(|cell| CellMark::of(cell) == CellMark::Other).count() > 4;
        if values.len() <= 16 || Size::of_cells(values.len()).is_none() || (is_of_large_grid && values.len() < 81) {
            return self.row(row, span, depth);
        }
        self.end_rows(0)?;
        (self.take)(span, judged(Found::item(line, marks::read(values.iter().copied())), &[row]))
    }

    fn string(&mut self, line: u64, text: &'a str, span: Range<usize>, depth: usize) -> Result<(), Refusal> {
        let cells: Vec<&str> = match text.len() {
            ..4 => return Ok(()),
            9 if text.chars().all(|mark| mark == ' ' || is_plain(mark)) => characters(text).map(str::trim).collect(),
            16 | 26.. if super::line::read(line, text).iter().any(|it| it.grid.is_ok()) => return self.end_rows(0),
            _ if CellMark::of(text) != CellMark::Other => return Ok(()),
            _ if !matches!(kind::of(text), LineKind::Row(_) | LineKind::Dashes(_)) => return Ok(()),
            _ => Split::choose(&[text]).0.cells(text),
        };
        self.row(CellRow { line, cells }, span, depth)
    }

    fn row(&mut self, row: CellRow<'a>, span: Range<usize>, depth: usize) -> Result<(), Refusal> {
        let (between, words) = mem::replace(&mut self.since_row, (depth, 0));
        if words > MOST_WORDS_BETWEEN || (self.rows.len() > 1 && between < self.depth_of_rows) {
            self.end_rows(0)?;
        } else if self.rows.len() > 1 && between > self.depth_of_rows {
            // The last row and this one share a list that the others are not in.
            self.end_rows(1)?;
        }
        self.depth_of_rows = between;
        if self.rows.len() <= MOST_CELLS {
            self.rows.push(row);
            self.spans.push(span);
        }
        Ok(())
    }

    /// Reads the rows so far, less the last `left` of them.
    fn end_rows(&mut self, left: usize) -> Result<(), Refusal> {
        let count = self.rows.len() - left;
        let found = grid(&self.rows[..count]).map(|found| (self.spans[0].start..self.spans[count - 1].end, found));
        self.rows.drain(..count);
        self.spans.drain(..count);
        found.map_or(Ok(()), |(span, found)| (self.take)(span, found))
    }
}

/// `None` if the rows were never meant as a sudoku.
fn grid(rows: &[CellRow<'_>]) -> Option<Found> {
    let (width, _) = commonest(&rows.iter().map(|row| row.cells.len()).collect::<Vec<usize>>());
    let cells = || rows.iter().flat_map(|row| row.cells.iter().copied());
    let found = match Size::of_side(width).or(Size::of_side(rows.len())) {
        _ if width > 16 && width == rows.len() => Found::broken(rows[0].line, miscounted(width * width)),
        // A long string that was cut to fit the screen.
        _ if (2..4).contains(&rows.len()) && cells().count() == 81 => Found::item(rows[0].line, marks::read(cells())),
        _ if width > 20 || rows.len() * 2 <= width || rows.len() >= width * 2 => return None,
        Some(size) if rows.len() != size.side() => table::wrong_rows(rows[0].line, rows.len(), size.side()),
        size => table::read(rows, size?, PuzzleForm::Item),
    };
    Some(judged(found, rows))
}

/// Marks what a program may hold beside its puzzle.
fn judged(found: Found, rows: &[CellRow<'_>]) -> Found {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let is_given = |cell: &str| !matches!(CellMark::of(cell), CellMark::Empty | CellMark::Number(0));
    let repeats = cells().zip(cells().skip(1)).filter(|(one, next)| one == next && is_given(one)).count();
    let is_filler = repeats * 8 > cells().count() || !cells().any(|cell| is_given(cell));
    let is_scrap = found.grid.is_err() && cells().count() < 30;
    if is_filler || is_scrap { Found { form: PuzzleForm::Filler, ..found } } else { found }
}
