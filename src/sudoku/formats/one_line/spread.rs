//! `5,3,0,…`, `5 3 . …` or `53..7.... 6..195... …`: a whole grid on one line, in equal pieces.

use super::fields;
use crate::sudoku::formats::csv_line::{self, DELIMITERS};
use crate::sudoku::formats::marks::{self, characters, is_blank, is_cell, is_plain};
use crate::sudoku::{Grid, MOST_CELLS, Size};
use crate::words::Refusal;

/// The cells of a 6×6 grid. Sixteen pieces are a row of a 16×16 grid, and not a 4×4 puzzle.
const FEWEST_CELLS: usize = 36;

/// The grid may follow a name, as in `board = …`.
pub fn read(line: &str) -> Option<Result<Grid, Refusal>> {
    // Each cell takes a character, or else a delimiter after it.
    if line.bytes().filter(|&mark| mark != b' ' && mark != b'|').count() + 1 < FEWEST_CELLS {
        return None;
    }
    read_whole(line).or_else(|| read_whole(line.rsplit_once(['=', ':'])?.1))
}

fn read_whole(text: &str) -> Option<Result<Grid, Refusal>> {
    let pieces: Vec<&str> = fields::split(text).take(MOST_CELLS + 1).collect();
    let has_empty_field = text.contains(",,");
    let is_rule = pieces.iter().all(|piece| piece.chars().all(|mark| mark != '.' && is_blank(mark)));
    if is_rule && !has_empty_field {
        return None;
    }
    // With a field left empty, the others show their places only by their delimiters.
    for delimiter in DELIMITERS {
        if is_whole_count(text.bytes().filter(|&mark| mark == delimiter).count() + 1) {
            let record = csv_line::fields(text, delimiter);
            let cells: Vec<&str> = record.iter().map(|field| field.trim_matches([' ', '"'])).collect();
            if are_cells(&cells) {
                return Some(marks::read(cells.into_iter()));
            }
        }
    }
    if !has_empty_field && are_cells(&pieces) {
        return Some(marks::read(pieces.into_iter()));
    }
    are_groups(&pieces).then(|| marks::read(pieces.iter().flat_map(|piece| characters(piece))))
}

fn is_whole_count(cells: usize) -> bool {
    cells >= FEWEST_CELLS && Size::of_cells(cells).is_some()
}

/// Under a tenth of them may be slips, for the refusal to name.
fn are_cells(pieces: &[&str]) -> bool {
    is_whole_count(pieces.len()) && pieces.iter().filter(|piece| !is_cell(piece)).count() * 10 < pieces.len()
}

/// Each piece is some rows, or an even part of one.
fn are_groups(pieces: &[&str]) -> bool {
    let Some(first) = pieces.first() else { return false };
    let length = first.len();
    if length == 1 || !is_whole_count(length * pieces.len()) {
        return false;
    }
    let side = (length * pieces.len()).isqrt();
    let is_group = |piece: &&str| piece.len() == length && (side > 9 || piece.chars().all(is_plain));
    // A row of pencil marks in an empty grid lists the same digits in each cell.
    let are_pencil_marks = pieces.iter().all(|piece| piece == first) && !first.contains(['.', '0']);
    (side.is_multiple_of(length) || length.is_multiple_of(side)) && pieces.iter().all(is_group) && !are_pencil_marks
}
