//! A puzzle as a list of its givens, one a line: the row, the column and the digit.

use super::found::Found;
use super::limits::LARGEST_SIDE;
use super::text::is_comment;
use crate::sudoku::{Grid, MOST_CELLS, Size};
use crate::words::refusal;

/// A shorter list is something else. Among words, as in `put(0, 3, 1);`, it must be enough for a 9×9 puzzle.
const FEWEST_GIVENS: usize = 4;
const FEWEST_GIVENS_AMONG_WORDS: usize = 17;
/// Any larger number is as wrong as this one.
const TOO_LARGE: usize = 99;
/// A line with more fields than this is a row of a sheet.
const MOST_FIELDS: usize = 6;

struct Line {
    number: u64,
    values: Vec<usize>,
    has_words: bool,
}

/// Each stretch of such lines is a puzzle.
pub fn read(text: &str, first_line: u64) -> impl Iterator<Item = Found> {
    let mut lines = (first_line..)
        .zip(text.split('\n'))
        .filter(|(_, text)| !text.trim().is_empty() && !is_comment(text))
        .map(|(number, text)| Line { number, values: values_in(text), has_words: text.contains(char::is_alphabetic) })
        .peekable();
    let next_stretch = move || {
        let first = lines.find(|line| line.values.len() == 3)?;
        let has_words = first.has_words;
        let mut stretch = vec![first];
        // A line that lacks a number is kept, for the refusal to name.
        while stretch.len() <= MOST_CELLS
            && let Some(line) = lines.next_if(|line| line.values.len() >= 2 && line.has_words == has_words)
        {
            stretch.push(line);
        }
        Some(stretch)
    };
    std::iter::from_fn(next_stretch).filter(|stretch| is_meant_as_puzzle(stretch)).map(|stretch| grid(&stretch))
}

/// The first few numbers. A row of a grid, which shows its empty cells, has none.
fn values_in(line: &str) -> Vec<usize> {
    let shows_empty_cells = !line.contains('(') && line.contains(['.', '*', '-', '?', '|']);
    if shows_empty_cells || line.split([',', '\t']).count() > MOST_FIELDS {
        return Vec::new();
    }
    let numbers = line.split(|mark: char| !mark.is_ascii_digit()).filter(|digits| !digits.is_empty());
    numbers.take(4).map(|digits| digits.parse().unwrap_or(TOO_LARGE).min(TOO_LARGE)).collect()
}

/// It is long enough, and over three quarters of it could be givens.
fn is_meant_as_puzzle(stretch: &[Line]) -> bool {
    let is_given = |line: &&Line| line.values.len() == 3 && line.values.iter().all(|&value| value <= LARGEST_SIDE);
    let givens = stretch.iter().filter(is_given).count();
    let fewest = if stretch[0].has_words { FEWEST_GIVENS_AMONG_WORDS } else { FEWEST_GIVENS };
    givens >= fewest && givens * 4 > stretch.len() * 3
}

/// Rows and columns count from 0 if one of them is 0. The highest number is the side.
fn grid(lines: &[Line]) -> Found {
    let places = || lines.iter().flat_map(|line| &line.values[..2]);
    let first = if places().any(|&place| place == 0) { 0 } else { 1 };
    let widest = places().map(|place| place + 1 - first).max().unwrap_or(0);
    let highest_digit = lines.iter().filter_map(|line| line.values.get(2).copied()).max().unwrap_or(0);
    let size = Size::of_side(widest.max(highest_digit)).unwrap_or(Size::NINE);
    let side = size.side();
    // A digit 0 is an empty cell only where every cell is listed.
    let digits = if lines.len() == size.cells() { 0..=side } else { 1..=side };
    let mut grid = Grid::empty(size);
    for line in lines {
        if let [row, col, digit] = line.values[..]
            && row.max(col) - first < side
            && digits.contains(&digit)
            && let cell = (row - first) * side + (col - first)
            && grid.cells()[cell] == 0
        {
            grid.set(cell, digit as u8);
        } else {
            return Found::broken(line.number, refusal!("read-bad-triple", side = side));
        }
    }
    Found::item(lines[0].number, Ok(grid))
}
