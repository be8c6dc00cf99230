//! Small sets of cells whose digits can change places, leaving another full grid.
//!
//! ```text
//! 1 . . | 2        2 . . | 1
//! 2 . . | 1   ->   1 . . | 2
//! ```
//!
//! A puzzle with no given in such a set has several solutions. That is far quicker to see than to search for.

use crate::sudoku::grader::Layout;
use crate::sudoku::{Grid, MOST_CELLS};

/// A bit for each cell.
type CellSet = [u64; MOST_CELLS / 64];

/// Indexes into [`Layout::positions`].
const BOX: usize = 0;
const ROW: usize = 1;
const COLUMN: usize = 2;

/// Two cells trade their digits.
struct Exchange {
    cells: [usize; 2],
    /// The other exchanges that must then be made so that no digit repeats, a bit each.
    forces: u16,
}

struct FullGrid<'a> {
    digits: &'a [u8],
    layout: &'static Layout,
    /// The cell that holds each digit, from 1, in each unit.
    holders: [[u8; 17]; 48],
}

impl<'a> FullGrid<'a> {
    fn new(solution: &'a Grid) -> Self {
        let layout = Layout::of(solution.size());
        let mut holders = [[0; 17]; 48];
        for (cell, &digit) in solution.cells().iter().enumerate() {
            for position in layout.positions(cell) {
                holders[usize::from(position.unit)][usize::from(digit)] = cell as u8;
            }
        }
        Self { digits: solution.cells(), layout, holders }
    }

    /// Where a digit is in the box, row or column of `cell`.
    fn holder(&self, cell: usize, kind: usize, digit: usize) -> usize {
        let unit = self.layout.positions(cell)[kind].unit;
        self.holders[usize::from(unit)][digit].into()
    }

    /// Two digits trade places in a row. The second then repeats in a column and a box, so those rows must trade too.
    fn exchange_digits(&self, first: usize, second: usize, row: usize) -> Exchange {
        let row_start = row * self.layout.size.side();
        let cells = [self.holder(row_start, ROW, first), self.holder(row_start, ROW, second)];
        let row_of_repeat = |kind| self.layout.positions(self.holder(cells[0], kind, second))[COLUMN].place;
        Exchange { cells, forces: row_of_repeat(COLUMN) | row_of_repeat(BOX) }
    }

    /// A digit moves to a parallel line, and then repeats there. So the cells at that place must trade too.
    fn exchange_between_lines(&self, cells: [usize; 2], kind: usize) -> Exchange {
        let repeat = self.holder(cells[1], kind, self.digits[cells[0]].into());
        Exchange { cells, forces: self.layout.positions(repeat)[kind].place }
    }
}

pub struct Swaps(Vec<CellSet>);

impl Swaps {
    /// Those of a full grid that involve two digits, two rows of a band, or two columns of a stack.
    pub fn of(solution: &Grid) -> Self {
        let size = solution.size();
        let full = FullGrid::new(solution);
        let mut swaps = Self(Vec::with_capacity(2 * size.cells()));
        for second in 0..size.side() {
            for first in 0..second {
                swaps.add_all(size.side(), |row| full.exchange_digits(first + 1, second + 1, row));
                if first / size.box_rows() == second / size.box_rows() {
                    let cells_in = |col| [first * size.side() + col, second * size.side() + col];
                    swaps.add_all(size.side(), |col| full.exchange_between_lines(cells_in(col), ROW));
                }
                if first / size.box_cols() == second / size.box_cols() {
                    let cells_in = |row| [row * size.side() + first, row * size.side() + second];
                    swaps.add_all(size.side(), |row| full.exchange_between_lines(cells_in(row), COLUMN));
                }
            }
        }
        swaps
    }

    /// Groups `count` exchanges into swaps. A swap is one exchange, with all that it forces, and all that those force.
    fn add_all(&mut self, count: usize, exchange: impl Fn(usize) -> Exchange) {
        let mut left = u16::MAX >> (16 - count);
        while left != 0 {
            let mut swap = CellSet::default();
            let mut to_do = 1u16 << left.trailing_zeros();
            while to_do != 0 {
                let next = to_do.trailing_zeros() as usize;
                let Exchange { cells, forces } = exchange(next);
                for cell in cells {
                    swap[cell % MOST_CELLS / 64] |= 1 << (cell % 64);
                }
                left &= !(1 << next);
                to_do = (to_do | forces) & left;
            }
            self.0.push(swap);
        }
    }

    /// Whether a puzzle with this solution has no given in some swap.
    pub fn any_is_free(&self, puzzle: &Grid) -> bool {
        let givens = givens_of(puzzle);
        let givens_in =
            |swap: &CellSet| swap.iter().zip(givens).fold(0, |shared, (swap, givens)| shared | swap & givens);
        self.0.iter().any(|swap| givens_in(swap) == 0)
    }
}

fn givens_of(puzzle: &Grid) -> CellSet {
    let mut givens = CellSet::default();
    for (word, digits) in givens.iter_mut().zip(puzzle.cells().chunks(64)) {
        *word = digits.iter().rev().fold(0, |word, &digit| word << 1 | u64::from(digit != 0));
    }
    givens
}
