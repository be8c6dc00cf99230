//! Sixteen characters are a 4×4 puzzle, or a row of a 16×16 one. That depends on their neighbours.

use super::row::Row;
use crate::sudoku::formats::limits::LONGEST_ROW;
use crate::sudoku::formats::marks::{is_frame, words};
use crate::sudoku::formats::text::split_comment;

const LENGTH: usize = 16;
/// A 4×4 puzzle mostly has some digit twice, and a row never should.
const MOST_ROWS_WITH_REPEATS: usize = 3;

pub fn may_be_row_of_sixteen(line: &str) -> bool {
    let bare = split_comment(line).0.trim_matches(is_frame);
    bare.len() == LENGTH && !bare.contains(is_frame) && line.len() < LONGEST_ROW
}

/// Most of them have no digit above 4, and they are not just the rows of one sparse grid.
pub fn are_small_puzzles(rows: &[Row<'_>]) -> bool {
    let is_small = |row: &&Row<'_>| {
        row.text.len() >= LENGTH && !has_digit_above_4(row) && words(row.text).map(str::len).eq([LENGTH])
    };
    if rows.iter().filter(is_small).count() * 2 <= rows.len() {
        return false;
    }
    let repeats = |row: &&Row<'_>| ('1'..='4').any(|digit| row.text.matches(digit).count() > 1);
    let is_sparse_grid = rows.len() == LENGTH
        && rows.iter().any(has_digit_above_4)
        && rows.iter().filter(repeats).count() <= MOST_ROWS_WITH_REPEATS;
    !is_sparse_grid
}

fn has_digit_above_4(row: &Row<'_>) -> bool {
    row.text.contains(|mark: char| mark.is_alphanumeric() && !matches!(mark, '0'..='4' | 'x' | 'X'))
}
