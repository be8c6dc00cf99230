//! One puzzle of a file.

use super::found::at_line;
use crate::sudoku::Grid;
use crate::words::Refusal;

/// Its grid may hold repeated givens: see [`Grid::check`].
#[derive(Clone, Debug)]
pub struct Entry {
    pub line: u64,
    pub title: Option<String>,
    /// A refusal here names its line already.
    pub grid: Result<Grid, Refusal>,
}

impl Entry {
    /// The grid, unless it is broken or repeats a given. Either refusal names the line.
    pub fn checked(self) -> Result<Grid, Refusal> {
        let grid = self.grid?;
        grid.check().map_err(|cause| at_line(self.line, cause))?;
        Ok(grid)
    }
}

/// Takes each puzzle as it is read. Its refusal ends the reading.
pub type Keep<'a> = &'a mut dyn FnMut(Entry) -> Result<(), Refusal>;
