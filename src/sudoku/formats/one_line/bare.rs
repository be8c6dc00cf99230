//! Exactly 81 digits and dots. Files hold millions of these, so they are read with no branch in the loop.

use crate::sudoku::Grid;

/// The lowest and the highest of its digits. What is no digit and no dot counts as more than 9.
///
/// It compiles to vector instructions. Inlined into a larger loop, it may not.
#[inline(never)]
fn lowest_and_highest(text: &[u8; 81]) -> (u8, u8) {
    let mut lowest = u8::MAX;
    let mut highest = 0;
    for &mark in text {
        let digit = if mark == b'.' { 0 } else { mark.wrapping_sub(b'0') };
        lowest = lowest.min(digit);
        highest = highest.max(digit);
    }
    (lowest, highest)
}

pub fn is_grid(text: &[u8; 81]) -> bool {
    lowest_and_highest(text).1 <= 9
}

/// A grid that has an empty cell.
pub fn is_puzzle(text: &[u8; 81]) -> bool {
    let (lowest, highest) = lowest_and_highest(text);
    lowest == 0 && highest <= 9
}

/// A dot comes before `0` in ASCII, and so is 0 too.
pub fn digit(mark: u8) -> u8 {
    mark.saturating_sub(b'0')
}

pub fn read(field: &[u8]) -> Option<Grid> {
    let text = field.try_into().ok()?;
    if is_grid(text) { Grid::from_cells(&text.map(digit)) } else { None }
}
