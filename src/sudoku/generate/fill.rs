//! A full grid at random.
//!
//! At a dead end, the order in which singles are placed decides how many random numbers have been drawn. So that
//! order is part of what a seed means, and this file does not use the grader's singles, which are free to change.

use crate::sudoku::grader::Layout;
use crate::sudoku::random::Random;
use crate::sudoku::{Grid, MOST_CELLS, Size, members};

/// Gives up at a dead end: starting again is quicker than backtracking out of an early mistake.
pub fn fill(size: Size, random: &mut Random) -> Option<Grid> {
    let mut filling = Filling { grid: Grid::empty(size), layout: Layout::of(size), candidates: [size.all_digits(); _] };
    loop {
        let Some(cell) = filling.grid.empty_cells().min_by_key(|&cell| filling.candidates[cell].count_ones()) else {
            return Some(filling.grid);
        };
        let candidates = filling.candidates[cell];
        let digit = members(candidates).nth(random.below(candidates.count_ones() as usize))?;
        filling.place(cell, 1 << digit);
        while filling.place_singles() {}
    }
}

struct Filling {
    grid: Grid,
    layout: &'static Layout,
    candidates: [u16; MOST_CELLS],
}

impl Filling {
    /// `digit` is a set of one.
    fn place(&mut self, cell: usize, digit: u16) {
        self.grid.set(cell, digit.trailing_zeros() as u8 + 1);
        self.candidates[cell] = 0;
        for position in self.layout.positions(cell) {
            for peer in self.layout.cells(position.unit.into()) {
                self.candidates[peer] &= !digit;
            }
        }
    }

    /// One pass over the rows, the columns and the boxes. False if it placed nothing.
    fn place_singles(&mut self) -> bool {
        let layout = self.layout;
        let mut placed = false;
        let (boxes, lines) = layout.units.split_at(layout.size.side());
        for &unit in lines.iter().chain(boxes) {
            // The digits that have at least one place in the unit, and at least two.
            let mut once = 0;
            let mut twice = 0;
            let mut has_naked = false;
            for set in layout.cells(unit).map(|cell| self.candidates[cell]) {
                twice |= once & set;
                once |= set;
                has_naked |= set.is_power_of_two();
            }
            if once == twice && !has_naked {
                continue;
            }
            for cell in layout.cells(unit) {
                let set = self.candidates[cell];
                let forced = if set.is_power_of_two() { set } else { set & !twice };
                if forced.is_power_of_two() {
                    self.place(cell, forced);
                    placed = true;
                }
            }
        }
        placed
    }
}
