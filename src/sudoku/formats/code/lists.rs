//! Finding the innermost lists and the strings of a program, which may be rows or whole grids.

use std::ops::Range;

use super::grid;
use super::rows::{RowCollector, TakeGrid};
use super::tokens::{Token, TokenKind, Tokens};
use crate::sudoku::formats::found::{Found, at_line};
use crate::sudoku::formats::marks::{self, CellMark, characters, is_cell, is_plain};
use crate::sudoku::formats::one_line;
use crate::sudoku::formats::rows::{LineKind, cells_of_one_row};
use crate::sudoku::formats::table::CellRow;
use crate::sudoku::{MOST_CELLS, Size};
use crate::words::{Refusal, refusal};

/// How many lists may open one right inside the other. The code around them may be of any depth.
const DEEPEST_LIST: usize = 8;
const SHORTEST_ROW: usize = 4;
const LONGEST_ROW: usize = 16;
/// In a shorter list, a letter is a variable and not a digit.
const SHORTEST_ROW_WITH_LETTERS: usize = 12;
/// A list with more numbers than this that are no digits of ours is a row of a larger grid.
const MOST_SLIPS: usize = 4;

/// Hands each grid to `take`, in the order of the text.
pub fn read(text: &str, first_line: u64, take: TakeGrid) -> Result<(), Refusal> {
    if memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
        return Ok(());
    }
    let mut reader = ListReader {
        rows: RowCollector::new(take),
        depth: 0,
        just_opened: 0,
        open: None,
        values: Vec::new(),
        has_value: false,
    };
    for token in Tokens::new(text, first_line) {
        reader.read(token)?;
    }
    reader.rows.finish()
}

struct ListReader<'a, 't> {
    rows: RowCollector<'a, 't>,
    depth: usize,
    /// How many lists have opened since the last token of another kind.
    just_opened: usize,
    /// The start and the line of the innermost list, as long as it holds no list.
    open: Option<(usize, u64)>,
    values: Vec<&'a str>,
    /// Since the last comma. Between two commas with none, there is an empty cell.
    has_value: bool,
}

impl<'a> ListReader<'a, '_> {
    fn read(&mut self, Token { kind, span, line }: Token<'a>) -> Result<(), Refusal> {
        self.just_opened = if kind == TokenKind::OpenList { self.just_opened + 1 } else { 0 };
        if self.just_opened > DEEPEST_LIST {
            return Err(at_line(line, refusal!("read-too-deep", most = DEEPEST_LIST)));
        }
        match kind {
            TokenKind::OpenList | TokenKind::OpenOther => {
                self.depth += 1;
                self.start_list(Some((span.start, line)));
            }
            TokenKind::Close => {
                self.depth = self.depth.saturating_sub(1);
                self.end_list(span.end)?;
                self.start_list(None);
            }
            // In MATLAB a semicolon ends a row, and starts the next.
            TokenKind::Semicolon => {
                let is_in_list = self.open.is_some();
                self.end_list(span.end)?;
                self.start_list(is_in_list.then_some((span.end, line)));
            }
            TokenKind::Comma => {
                if !self.has_value {
                    self.add_value("");
                }
                self.has_value = false;
            }
            TokenKind::String(text) => {
                self.add_value(text.trim());
                self.read_string(text, line, span)?;
            }
            TokenKind::Word(word) => {
                self.add_value(word);
                if word.as_bytes()[0].is_ascii_alphabetic() && !is_cell(word) {
                    self.rows.count_word();
                }
            }
        }
        Ok(())
    }

    fn start_list(&mut self, open: Option<(usize, u64)>) {
        self.open = open;
        self.values.clear();
        self.has_value = false;
    }

    fn add_value(&mut self, value: &'a str) {
        if self.open.is_some() && self.values.len() <= MOST_CELLS {
            self.values.push(value);
        }
        self.has_value = true;
    }

    fn end_list(&mut self, end: usize) -> Result<(), Refusal> {
        if let Some((start, line)) = self.open
            && is_mostly_cells(&self.values)
        {
            let row = CellRow { line, cells: self.values.clone() };
            if holds_whole_grid(&row.cells) {
                let found = Found::item(line, marks::read(row.cells.iter().copied()));
                self.rows.add_grid(start..end, grid::mark_filler(found, &[row]))?;
            } else {
                self.rows.add_row(row, start..end, self.depth)?;
            }
        }
        self.rows.note_depth(self.depth);
        Ok(())
    }

    fn read_string(&mut self, text: &'a str, line: u64, span: Range<usize>) -> Result<(), Refusal> {
        if text.len() < SHORTEST_ROW || is_cell(text) {
            return Ok(());
        }
        // It is read with its line, later.
        let is_puzzle = text.len() >= LONGEST_ROW && one_line::read(line, text).iter().any(|found| found.grid.is_ok());
        if is_puzzle {
            return self.rows.end_grid();
        }
        let has_spaces_for_empty_cells = text.len() == 9 && text.chars().all(|mark| mark == ' ' || is_plain(mark));
        let cells = match LineKind::of(text) {
            _ if has_spaces_for_empty_cells => characters(text).map(str::trim).collect(),
            LineKind::Row(_) | LineKind::Dashes(_) => cells_of_one_row(text),
            _ => return Ok(()),
        };
        self.rows.add_row(CellRow { line, cells }, span, self.depth)
    }
}

/// Three quarters of them, so that a refusal can name the others.
fn is_mostly_cells(values: &[&str]) -> bool {
    let could_be_cell = |value: &&&str| match CellMark::of(value) {
        CellMark::Letter(_) => values.len() >= SHORTEST_ROW_WITH_LETTERS,
        // A number of a grid that is too large.
        CellMark::Other => values.len() > LONGEST_ROW && value.len() == 2,
        CellMark::Empty | CellMark::Number(_) => true,
    };
    values.len() >= SHORTEST_ROW && values.iter().filter(could_be_cell).count() * 4 >= values.len() * 3
}

fn holds_whole_grid(values: &[&str]) -> bool {
    if values.len() <= LONGEST_ROW || Size::of_cells(values.len()).is_none() {
        return false;
    }
    let is_row_of_large_grid = values.len() < 81 && values.iter().filter(|value| !is_cell(value)).count() > MOST_SLIPS;
    !is_row_of_large_grid
}
