//! Gathers the rows that are found in source code into grids.
//!
//! Rows belong to one grid if they stand close together in one list. In `[[a, b], [c, d]]` the brackets get no shallower
//! than 2 between `a` and `b`, but fall to 1 between `b` and `c`: there a new grid begins.

use std::ops::Range;

use super::grid;
use crate::sudoku::MOST_CELLS;
use crate::sudoku::formats::found::Found;
use crate::sudoku::formats::table::CellRow;
use crate::words::Refusal;

/// With more words than this between them, two rows belong to different parts of a program.
const MOST_WORDS_BETWEEN: usize = 16;

/// Takes each grid, with the text that it takes up.
pub type TakeGrid<'a> = &'a mut dyn FnMut(Range<usize>, Found) -> Result<(), Refusal>;

pub struct RowCollector<'a, 't> {
    take: TakeGrid<'t>,
    rows: Vec<CellRow<'a>>,
    spans: Vec<Range<usize>>,
    /// The depth of the brackets that hold all of `rows`.
    depth_of_rows: usize,
    least_depth_since_row: usize,
    words_since_row: usize,
}

impl<'a, 't> RowCollector<'a, 't> {
    pub fn new(take: TakeGrid<'t>) -> Self {
        Self {
            take,
            rows: Vec::new(),
            spans: Vec::new(),
            depth_of_rows: 0,
            least_depth_since_row: 0,
            words_since_row: 0,
        }
    }

    pub fn count_word(&mut self) {
        self.words_since_row += 1;
    }

    pub fn note_depth(&mut self, depth: usize) {
        self.least_depth_since_row = self.least_depth_since_row.min(depth);
    }

    pub fn add_row(&mut self, row: CellRow<'a>, span: Range<usize>, depth: usize) -> Result<(), Refusal> {
        // The depth of the innermost list that holds both the last row and this one.
        let shared_depth = self.least_depth_since_row;
        let has_several = self.rows.len() > 1;
        if self.words_since_row > MOST_WORDS_BETWEEN || (has_several && shared_depth < self.depth_of_rows) {
            self.end_grid()?;
        } else if has_several && shared_depth > self.depth_of_rows {
            // The last row and this one share a list that the others are not in.
            self.take_rows(self.rows.len() - 1)?;
        }
        self.depth_of_rows = shared_depth;
        self.least_depth_since_row = depth;
        self.words_since_row = 0;
        if self.rows.len() <= MOST_CELLS {
            self.rows.push(row);
            self.spans.push(span);
        }
        Ok(())
    }

    /// For a grid that was written whole, such as one string of 81 cells.
    pub fn add_grid(&mut self, span: Range<usize>, found: Found) -> Result<(), Refusal> {
        self.end_grid()?;
        (self.take)(span, found)
    }

    pub fn end_grid(&mut self) -> Result<(), Refusal> {
        self.take_rows(self.rows.len())
    }

    pub fn finish(mut self) -> Result<(), Refusal> {
        self.end_grid()
    }

    /// Makes a grid of the first `count` rows, if they were meant as one.
    fn take_rows(&mut self, count: usize) -> Result<(), Refusal> {
        if let Some(found) = grid::of_rows(&self.rows[..count]) {
            (self.take)(self.spans[0].start..self.spans[count - 1].end, found)?;
        }
        self.rows.drain(..count);
        self.spans.drain(..count);
        Ok(())
    }
}
