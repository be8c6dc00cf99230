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

pub struct Swaps(Vec<CellSet>);

impl Swaps {
    /// Those of a full grid that involve two digits, two rows of a band, or two columns of a stack.
    pub fn of(solution: &Grid) -> Self {
        let size = solution.size();
        let layout = Layout::of(solution.size());
        let side = size.side();
        let digits = solution.cells();
        // The cell that holds each digit, from 1, in each unit.
        let mut holders = [[0u8; 17]; 48];
        for (cell, &digit) in digits.iter().enumerate() {
            layout.homes(cell).iter().for_each(|home| holders[usize::from(home.unit)][usize::from(digit)] = cell as u8);
        }
        let holder = |cell: usize, kind: usize, digit: usize| {
            usize::from(holders[usize::from(layout.homes(cell)[kind].unit)][digit])
        };
        let block = 0;
        let row = 1;
        let column = 2;
        let mut swaps = Self(Vec::with_capacity(side * side * 2));
        for (first, second) in (0..side).flat_map(|second| (0..second).map(move |first| (first, second))) {
            // Row by row: a digit that moves pushes out the other in its new column, and in its new box.
            swaps.add_cycles(side, |line| {
                let cells = [first, second].map(|digit| holder(line * side, row, digit + 1));
                let pushed = [column, block].map(|kind| layout.homes(holder(cells[0], kind, second + 1))[column].place);
                (cells, pushed[0] | pushed[1])
            });
            // Place by place: a digit that moves to the other line pushes out its like there.
            for (kind, lines_in_box, along, apart) in
                [(row, size.box_rows(), 1, side), (column, size.box_cols(), side, 1)]
            {
                if first / lines_in_box == second / lines_in_box {
                    swaps.add_cycles(side, |place| {
                        let cells = [first, second].map(|line| line * apart + place * along);
                        (cells, layout.homes(holder(cells[1], kind, digits[cells[0]].into()))[kind].place)
                    });
                }
            }
        }
        swaps
    }

    /// `exchange` gives the two cells of each possible exchange, and the set of the exchanges that it forces.
    fn add_cycles(&mut self, count: usize, exchange: impl Fn(usize) -> ([usize; 2], u16)) {
        let mut left = u16::MAX >> (16 - count);
        while left != 0 {
            let mut swap = CellSet::default();
            let mut due = left & left.wrapping_neg();
            while due != 0 {
                let next = due.trailing_zeros() as usize;
                let (cells, forced) = exchange(next);
                cells.iter().for_each(|cell| swap[cell / 64 % 4] |= 1 << (cell % 64));
                left &= !(1 << next);
                due = (due | forced) & left;
            }
            self.0.push(swap);
        }
    }

    /// Whether a puzzle with this solution has no given in some swap.
    pub fn any_is_free(&self, puzzle: &Grid) -> bool {
        let givens = givens_of(puzzle);
        self.0.iter().any(|swap| swap.iter().zip(givens).fold(0, |shared, (swap, givens)| shared | swap & givens) == 0)
    }
}

fn givens_of(puzzle: &Grid) -> CellSet {
    let mut givens = CellSet::default();
    for (word, digits) in givens.iter_mut().zip(puzzle.cells().chunks(64)) {
        *word = digits.iter().rev().fold(0, |word, &digit| word << 1 | u64::from(digit != 0));
    }
    givens
}
