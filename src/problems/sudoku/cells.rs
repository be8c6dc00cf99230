//! The grid as it is being filled. Each unit keeps the digits in it as bits, so that a test reads no cells.
//!
//! ```text
//!   units     the rows, then the columns, then the boxes, numbered from 0
//!   seen[u]   bit digit - 1 is set if unit u holds that digit
//! ```

use std::rc::Rc;

use crate::search::Reason;
use crate::sudoku::{Alphabet, Grid, MOST_CELLS, Size, Unit};

/// What never changes during a run.
struct Puzzle {
    givens: Grid,
    /// The givens, and any digits that a player had written when the run began.
    start: Grid,
    side: usize,
    empty: Vec<u8>,
    units_of: [[u8; 3]; MOST_CELLS],
    cells_of: Vec<Vec<u8>>,
    units: Vec<Unit>,
}

impl Puzzle {
    fn new(start: &Grid, givens: &Grid) -> Self {
        let size = start.size();
        let side = size.side();
        let units: Vec<_> = size.units().collect();
        let cells_of: Vec<Vec<u8>> =
            units.iter().map(|&unit| size.cells_of(unit).map(|cell| cell as u8).collect()).collect();
        let mut units_of = [[0; 3]; MOST_CELLS];
        for (unit, cells) in cells_of.iter().enumerate() {
            for &cell in cells {
                units_of[usize::from(cell)][unit / side] = unit as u8;
            }
        }
        let empty = start.empty_cells().map(|cell| cell as u8).collect();
        Self { givens: givens.clone(), start: start.clone(), side, empty, units_of, cells_of, units }
    }
}

#[derive(Clone)]
pub struct Cells {
    puzzle: Rc<Puzzle>,
    digits: [u8; MOST_CELLS],
    seen: [u16; 64],
    /// How many cells the search has filled.
    filled: usize,
}

impl Cells {
    pub fn new(start: &Grid, givens: &Grid) -> Self {
        let mut cells =
            Self { puzzle: Rc::new(Puzzle::new(start, givens)), digits: [0; MOST_CELLS], seen: [0; 64], filled: 0 };
        for (cell, &digit) in start.cells().iter().enumerate().filter(|(_, digit)| **digit != 0) {
            cells.digits[cell] = digit;
            cells.toggle(cell, digit);
        }
        cells
    }

    /// The cell must be empty.
    #[inline]
    pub fn write(&mut self, cell: usize, digit: u8) {
        self.digits[cell] = digit;
        self.filled += 1;
        self.toggle(cell, digit);
    }

    /// The cell must hold this digit.
    #[inline]
    pub fn erase(&mut self, cell: usize, digit: u8) {
        self.digits[cell] = 0;
        self.filled -= 1;
        self.toggle(cell, digit);
    }

    #[inline]
    fn toggle(&mut self, cell: usize, digit: u8) {
        for unit in self.units_of(cell) {
            self.seen[unit] ^= 1 << (digit - 1);
        }
    }

    /// Row after row, with 0 for an empty cell.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.side().pow(2)]
    }

    /// Holds only while the cells are filled in reading order.
    #[inline]
    pub fn first_empty(&self) -> Option<usize> {
        self.puzzle.empty.get(self.filled).map(|&cell| cell.into())
    }

    #[inline]
    pub fn empty(&self) -> impl Iterator<Item = usize> {
        self.puzzle.empty.iter().map(|&cell| usize::from(cell)).filter(|&cell| self.digits[cell] == 0)
    }

    #[inline]
    pub fn unit_has(&self, unit: usize, digit: u8) -> bool {
        self.seen[unit] >> (digit - 1) & 1 == 1
    }

    /// The digits that a cell's units lack. Bits past the puzzle's highest digit are set too.
    #[inline]
    fn unseen(&self, cell: usize) -> u16 {
        !self.units_of(cell).into_iter().fold(0, |seen, unit| seen | self.seen[unit])
    }

    /// How far it is from this digit to the next that fits the cell. Past the highest if none does.
    #[inline]
    pub fn distance_to_a_fit(&self, cell: usize, digit: u8) -> u32 {
        (self.unseen(cell) >> (digit - 1)).trailing_zeros()
    }

    /// As bit `digit - 1`. A filled cell has none.
    #[inline]
    pub fn candidates(&self, cell: usize) -> u16 {
        if self.digits[cell] == 0 { self.unseen(cell) & self.size().all_digits() } else { 0 }
    }

    #[inline]
    pub fn candidate_count(&self, cell: usize) -> u32 {
        self.candidates(cell).count_ones()
    }

    /// The first of the empty cells that the fewest digits fit.
    #[inline]
    pub fn with_fewest_candidates(&self) -> Option<usize> {
        self.empty().min_by_key(|&cell| self.candidate_count(cell))
    }

    /// For each digit from 1, how many cells of a unit it is a candidate for.
    #[inline]
    pub fn places_in(&self, unit: usize) -> [u32; 16] {
        let mut places = [0; 16];
        for candidates in self.cells_in(unit).map(|cell| self.candidates(cell)) {
            (0..16).for_each(|bit| places[bit] += u32::from(candidates >> bit & 1));
        }
        places
    }

    /// The cell that rules a digit out for this reason, and the unit that they share. A filled cell rules itself out.
    pub fn clash(&self, cell: usize, digit: u8, reason: Reason) -> (usize, Option<usize>) {
        let [row, column, square] = self.units_of(cell);
        let unit = match reason {
            "row" => row,
            "column" => column,
            "box" => square,
            _ => return (cell, None),
        };
        let holder = self.cells_in(unit).find(|&peer| self.digits[peer] == digit);
        (holder.unwrap_or(cell), Some(unit))
    }

    /// Its row, its column and its box. The remainders change nothing, and spare the bounds checks.
    #[inline]
    pub fn units_of(&self, cell: usize) -> [usize; 3] {
        self.puzzle.units_of[cell % MOST_CELLS].map(|unit| usize::from(unit) % 64)
    }

    #[inline]
    pub fn cells_in(&self, unit: usize) -> impl Iterator<Item = usize> {
        self.puzzle.cells_of[unit].iter().map(|&cell| cell.into())
    }

    #[inline]
    pub fn nth_in(&self, unit: usize, nth: usize) -> usize {
        self.puzzle.cells_of[unit][nth].into()
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.puzzle.givens.size()
    }

    #[inline]
    pub fn side(&self) -> usize {
        self.puzzle.side
    }

    pub fn is_given(&self, cell: usize) -> bool {
        self.puzzle.givens.cells()[cell] != 0
    }

    pub fn was_filled_at_start(&self, cell: usize) -> bool {
        self.puzzle.start.cells()[cell] != 0
    }

    pub fn alphabet(&self) -> Alphabet {
        self.puzzle.givens.alphabet()
    }

    pub fn symbol(&self, digit: u8) -> String {
        self.puzzle.givens.symbol(digit)
    }

    pub fn name(&self, cell: usize) -> String {
        self.size().cell_name(cell)
    }

    pub fn unit_name(&self, unit: usize) -> String {
        self.puzzle.units[unit].name()
    }
}
