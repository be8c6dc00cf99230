//! How much the reader takes.

use crate::words::{Refusal, refusal};

/// The largest size of anything but a file with one puzzle a line.
pub const MOST_BYTES: usize = 16 << 20;
/// The greatest length of a line in a file with one puzzle a line.
pub const LONGEST_LINE: usize = 1 << 20;
/// No row of a grid is longer, however wide its frame.
pub const LONGEST_ROW: usize = 2_000;
/// The side of the largest grid.
pub const LARGEST_SIDE: usize = 16;
/// The most cells in a row of any grid, with labels or with a few cells too many.
pub const WIDEST_ROW: usize = 20;
/// How many puzzles a list in memory may hold. 16 MiB of 9×9 puzzles are fewer.
pub const MOST_LISTED: usize = 250_000;

/// Whether whoever asked for the reading has given up on it.
pub type StopTest<'a> = &'a dyn Fn() -> bool;

pub fn check_bytes(bytes: usize) -> Result<(), Refusal> {
    if bytes > MOST_BYTES { Err(refusal!("read-too-large")) } else { Ok(()) }
}
