//! Grids in source code: lists of lists in JSON, Python, numpy's printing, C, Java and their kin.

use std::ops::Range;

use super::found::{Found, Shape};
use super::kind::{self, Kind};
use super::marks::{self, Mark, characters, is_plain};
use super::split::commonest;
use super::table::{self, Cells};
use super::{found, line};
use crate::sudoku::{MOST_CELLS, Size};
use crate::words::{Refusal, refusal};

const DEEPEST: usize = 8;
/// A list with more rows than this is no grid, so the rest need not be kept.
const MOST_ROWS: usize = 32;

#[derive(Default)]
pub struct Lists {
    pub found: Vec<Found>,
    /// The text that the grids and the block comments take up.
    pub spans: Vec<Range<usize>>,
}

/// A list whose closing bracket is still to come.
#[derive(Default)]
struct Open<'a> {
    start: usize,
    line: u64,
    /// Each with its line.
    values: Vec<(u64, &'a str)>,
    rows: Vec<Cells<'a>>,
    has_value: bool,
    has_lists: bool,
}

impl<'a> Open<'a> {
    fn push(&mut self, line: u64, value: &'a str) {
        self.has_value = true;
        if self.values.len() <= MOST_CELLS {
            self.values.push((line, value));
        }
    }

    fn push_row(&mut self, row: Cells<'a>) {
        if self.rows.len() <= MOST_ROWS {
            self.rows.push(row);
        }
    }

    /// The values so far become a row, as they do at a semicolon in MATLAB.
    fn end_row(&mut self) {
        if let Some(&(line, _)) = self.values.first().filter(|_| !self.has_lists) {
            let cells = self.values.drain(..).map(|(_, value)| value).collect();
            self.push_row(Cells { line, cells });
        }
    }
}

pub fn read(text: &str, mut line: u64) -> Result<Lists, Refusal> {
    let (mut lists, mut stack) = (Lists::default(), Vec::<Open<'_>>::new());
    let bytes = text.as_bytes();
    if memchr::memchr3(b'[', b'{', b'(', bytes).is_none() {
        return Ok(lists);
    }
    let mut at = 0;
    while let Some(&mark) = bytes.get(at) {
        let rest = &text[at..];
        let mut length = 1;
        match mark {
            b'\n' => line += 1,
            b'#' | b'%' | b'/' if starts_comment(text, at) => length = rest.find('\n').unwrap_or(rest.len()),
            b'/' if rest.starts_with("/*") && text[..at].chars().next_back().is_none_or(|mark| !is_plain(mark)) => {
                length = rest[2..].find("*/").map_or(rest.len(), |end| end + 4);
                line += rest[..length].matches('\n').count() as u64;
                lists.spans.push(at..at + length);
            }
            b'[' | b'{' | b'(' if stack.len() == DEEPEST => {
                return Err(found::at(line, refusal!("read-too-deep", most = DEEPEST)));
            }
            b'[' | b'{' | b'(' => stack.push(Open { start: at, line, ..Open::default() }),
            b']' | b'}' | b')' => close(&mut stack, at + 1, &mut lists),
            b' ' | b'\t' => {}
            _ => {
                let (value, taken) = token(rest);
                length = taken;
                match (stack.last_mut(), mark) {
                    (None, _) => {}
                    (Some(open), b',') if open.has_value => open.has_value = false,
                    (Some(open), b',') => {
                        open.push(line, "");
                        open.has_value = false;
                    }
                    (Some(open), b';') => open.end_row(),
                    (Some(open), _) => open.push(line, value),
                }
            }
        }
        at += length;
    }
    // A paste may lack its last bracket.
    if let Some(found) = stack.last().and_then(|open| grid(&open.rows)) {
        lists.found.push(found);
        lists.spans.extend(stack.last().map(|open| open.start..text.len()));
    }
    Ok(lists)
}

fn starts_comment(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    let set_apart = before.is_empty() || before.ends_with(['\n', ' ', '\t', ',', ';', '[', '{', ']', '}']);
    set_apart && (rest.starts_with(['#', '%']) || rest.starts_with("//"))
}

/// A string without its quotes, or a word, and the bytes that it takes.
fn token(text: &str) -> (&str, usize) {
    if text.starts_with([',', ';']) {
        return ("", 1);
    }
    // A quote that does not close soon, and on its line, is an apostrophe.
    if let quote @ (b'"' | b'\'') = text.as_bytes()[0] {
        let near = &text.as_bytes()[1..text.len().min(4 * MOST_CELLS)];
        if let Some(end) = memchr::memchr2(quote, b'\n', near).filter(|&end| near[end] == quote) {
            return (text[1..=end].trim(), end + 2);
        }
    }
    let ends = |mark: char| matches!(mark, ' ' | '\t' | '\n' | ',' | ';' | '[' | ']' | '{' | '}' | '(' | ')');
    let length = text.find(ends).unwrap_or(text.len());
    (&text[..length], length)
}

fn close<'a>(stack: &mut Vec<Open<'a>>, end: usize, lists: &mut Lists) {
    let Some(mut open) = stack.pop() else { return };
    let found = if open.has_lists || !open.rows.is_empty() {
        open.end_row();
        grid(&open.rows)
    } else {
        flat(&open)
    };
    let is_row = found.is_none() && !open.has_lists && open.values.len() > 1;
    if let Some(found) = found {
        lists.found.push(found);
        lists.spans.push(open.start..end);
    }
    if let Some(outer) = stack.last_mut() {
        (outer.has_value, outer.has_lists) = (true, true);
        if is_row {
            outer.push_row(Cells { line: open.line, cells: open.values.iter().map(|&(_, value)| value).collect() });
        } else if let [_] = open.rows[..] {
            // A row in a wrapper: `Arrays.asList(new int[]{…})`.
            open.rows.drain(..).for_each(|row| outer.push_row(row));
        }
    }
}

/// `None` if the rows were never meant as a sudoku.
fn grid(rows: &[Cells<'_>]) -> Option<Found> {
    let (width, _) = commonest(&rows.iter().map(|row| row.cells.len()).collect::<Vec<usize>>());
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let are_cells = cells().filter(|cell| Mark::of(cell) != Mark::Other).count() * 4 > cells().count() * 3;
    if !(4..=20).contains(&width) || rows.len() * 2 <= width || rows.len() >= width * 2 || !are_cells {
        return None;
    }
    let size = Size::of_side(width).or(Size::of_side(rows.len()))?;
    if rows.len() != size.side() {
        return Some(table::wrong_rows(rows[0].line, rows.len(), size.side()));
    }
    Some(table::read(rows, size, Shape::Item))
}

/// A list with no list in it: all the cells, or a string for each row.
fn flat(open: &Open<'_>) -> Option<Found> {
    let values = || open.values.iter().map(|&(_, value)| value);
    if open.values.len() > 16
        && values().filter(|value| Mark::of(value) != Mark::Other).count() * 4 > values().len() * 3
    {
        let size = Size::of_cells(open.values.len())?;
        let lines = open.values.chunk_by(|one, next| one.0 == next.0);
        let rows = lines.map(|row| Cells { line: row[0].0, cells: row.iter().map(|&(_, value)| value).collect() });
        let rows: Vec<Cells<'_>> = rows.collect();
        // Laid out in rows, they must be equal ones.
        let laid_out = rows.len() == size.side();
        return Some(if laid_out {
            table::read(&rows, size, Shape::Item)
        } else {
            Found::item(open.line, marks::read(values()))
        });
    }
    if open.values.len() < 3 || values().any(|value| value.len() < 3 || value.len() > 64) {
        return None;
    }
    let are_puzzles = values().filter(|value| !line::read(open.line, value).is_empty()).count() * 2 > values().len();
    let are_rows = values().all(|value| matches!(kind::of(value), Kind::Row(_) | Kind::Dashes(_)));
    if are_puzzles || !are_rows {
        return None;
    }
    let rows = open.values.iter().take(MOST_ROWS);
    let rows = rows.map(|&(line, value)| Cells { line, cells: marks::words(value).flat_map(characters).collect() });
    grid(&rows.collect::<Vec<Cells<'_>>>())
}
