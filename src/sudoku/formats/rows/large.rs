//! A square of rows that is larger than any grid of ours. It gets one refusal, and not one for each row.

use std::ops::RangeInclusive;

use super::cutting::Cutting;
use crate::sudoku::formats::found::CANDIDATES_OF_A_GRID;
use crate::sudoku::formats::limits::LONGEST_ROW;
use crate::sudoku::formats::marks::{is_frame, words};

/// Fewer cells may be a row of 16 with its labels. More are a 9×9 puzzle that has lost some.
const SIDES: RangeInclusive<usize> = 20..=64;
/// With its rules and blank lines, a grid takes at most this many lines for each row.
const LINES_PER_ROW: usize = 3;
/// A large grid shows a digit above 9 within this many lines after its first.
const LINES_THAT_TELL: usize = 3;

pub struct LargeGrid {
    pub side: usize,
    /// How many lines it takes after its first.
    pub more_lines: usize,
}

/// The one that starts at the line `first`, if any does.
pub fn too_large<'a>(first: &'a str, after: impl Iterator<Item = &'a str> + Clone) -> Option<LargeGrid> {
    // A small grid in a wide sheet is no large one.
    if first.chars().filter(|&mark| !is_frame(mark)).take(10).count() <= 9 {
        return None;
    }
    let width = width_of(first)?;
    let is_large = has_digit_above_9(first) || after.clone().take(LINES_THAT_TELL).any(has_digit_above_9);
    if !is_large && width * width != CANDIDATES_OF_A_GRID {
        return None;
    }
    let mut grid = LargeGrid { side: 1, more_lines: 0 };
    for (index, line) in after.take(LINES_PER_ROW * width).enumerate() {
        let is_rule = !line.contains(|mark: char| mark.is_alphanumeric() || mark == '.');
        if is_rule {
            continue;
        }
        if grid.side == width || width_of(line) != Some(width) {
            break;
        }
        grid = LargeGrid { side: grid.side + 1, more_lines: index + 1 };
    }
    // A label, or a delimiter at its end, makes a row one wider than the side.
    let is_square = grid.side + 1 >= width;
    is_square.then_some(grid)
}

fn width_of(row: &str) -> Option<usize> {
    if !(*SIDES.start()..LONGEST_ROW).contains(&row.len()) {
        return None;
    }
    let width = Cutting::choose(&[row]).1.max(row.split([',', ';', '\t']).count());
    SIDES.contains(&width).then_some(width)
}

/// Lines without one are small puzzles that each lack a cell, however many of them there are.
fn has_digit_above_9(row: &str) -> bool {
    let is_letter = |mark: char| mark.is_ascii_alphabetic() && !matches!(mark, 'x' | 'X');
    row.contains(is_letter)
        || words(row).any(|word| word.len() == 2 && word.parse::<u8>().is_ok_and(|number| number > 9))
}
