//! The solver for every size.
//!
//! A sudoku is four families of needs, each met by exactly one choice of a digit for a cell:
//!
//! ```text
//! need                      its options, a bit each
//! cell    [row][column]     digits
//! row     [row][digit]      columns
//! column  [column][digit]   rows
//! box     [box][digit]      places in the box
//! ```
//!
//! A need with one option left takes it. Otherwise the search branches on the need with the fewest options for the
//! dead ends it has caused, and starts over when a guess stays barren for long. That draws it to the corner of a
//! sparse grid where the trouble is, where plain search would fill the rest of the grid again and again.

use std::ops::ControlFlow;

use super::Stopped;
use crate::sudoku::{Grid, Size};

/// Every index is four bits wide whatever the size, so a need is `family << 8 | major << 4 | minor`.
const NEEDS: usize = 4 << 8;
const FIRST_PATIENCE: u64 = 64;
const BRANCHES_BETWEEN_POLLS: u32 = 32;

type NeedMasks = [u16; NEEDS];

#[derive(Clone, Copy)]
struct Guess {
    /// `row << 4 | column`
    cell: u8,
    /// From 0.
    digit: u8,
}

struct GeneralSolver {
    size: Size,
    /// From a cell to `box << 4 | place`, and back.
    spot_of: [u8; 256],
    cell_at: [u8; 256],
    /// One more than the number of times that each need ran out of options.
    blame: [u32; NEEDS],
    forced: Vec<Guess>,
}

pub fn search(
    grid: &Grid,
    stop: &dyn Fn() -> bool,
    found: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let mut solver = GeneralSolver::new(grid.size());
    let mut open = Vec::from_iter(solver.start(grid));
    let mut branches = 0u32;
    // Only a part of the tree that has given no solution is ever started over, so none is found twice.
    while let Some(root) = open.pop() {
        let floor = open.len();
        let mut dead_ends = 0;
        let mut patience = FIRST_PATIENCE;
        let mut board = root;
        loop {
            if branches.is_multiple_of(BRANCHES_BETWEEN_POLLS) && stop() {
                return Err(Stopped);
            }
            branches = branches.wrapping_add(1);
            let Some(choice) = solver.branch(&board) else {
                if found(&solver.solution(&board)).is_break() {
                    return Ok(());
                }
                break;
            };
            let mut without = board;
            if solver.strike(&mut without, choice).and_then(|()| solver.settle(&mut without)).is_some() {
                open.push(without);
            }
            solver.forced.push(choice);
            if solver.settle(&mut board).is_some() {
                continue;
            }
            dead_ends += 1;
            if open.len() == floor {
                break;
            } else if dead_ends > patience {
                open.truncate(floor);
                if solver.is_overcrowded(&root) {
                    break;
                }
                (board, dead_ends, patience) = (root, 0, patience + patience / 2);
            } else if let Some(next) = open.pop() {
                board = next;
            }
        }
    }
    Ok(())
}

impl GeneralSolver {
    fn new(size: Size) -> Self {
        let mut spot_of = [0; 256];
        let mut cell_at = [0; 256];
        let high = size.box_rows();
        let wide = size.box_cols();
        for row in 0..size.side() {
            for col in 0..size.side() {
                let cell = row << 4 | col;
                let spot = (row / high * high + col / wide) << 4 | (row % high * wide + col % wide);
                (spot_of[cell], cell_at[spot]) = (spot as u8, cell as u8);
            }
        }
        Self { size, spot_of, cell_at, blame: [1; NEEDS], forced: Vec::with_capacity(NEEDS) }
    }

    /// The board once the givens are placed, unless that is a dead end already.
    fn start(&mut self, grid: &Grid) -> Option<NeedMasks> {
        let side = self.size.side();
        let mut board = [self.size.all_digits(); NEEDS];
        let givens = grid.cells().iter().enumerate().filter(|&(_, &digit)| digit != 0);
        self.forced.extend(
            givens.map(|(cell, digit)| Guess { cell: (((cell / side) << 4) | (cell % side)) as u8, digit: digit - 1 }),
        );
        self.settle(&mut board).map(|()| board)
    }

    /// The four needs that a choice meets, and which option it is of each.
    fn needs(&self, Guess { cell, digit }: Guess) -> [(usize, u16); 4] {
        let cell = usize::from(cell);
        let digit = usize::from(digit & 15);
        let row = cell >> 4;
        let col = cell & 15;
        let spot = usize::from(self.spot_of[cell]);
        [
            (cell, 1 << digit),
            (1 << 8 | row << 4 | digit, 1 << col),
            (2 << 8 | col << 4 | digit, 1 << row),
            (3 << 8 | spot & 0xf0 | digit, 1 << (spot & 15)),
        ]
    }

    /// The lowest of some options of a need.
    fn choice(&self, need: usize, options: u16) -> Guess {
        let index = need as u8;
        let option = options.trailing_zeros() as u8;
        let digit = index & 15;
        match need >> 8 {
            0 => Guess { cell: index, digit: option },
            1 => Guess { cell: index & 0xf0 | option, digit },
            2 => Guess { cell: option << 4 | index >> 4, digit },
            _ => Guess { cell: self.cell_at[usize::from(index & 0xf0 | option)], digit },
        }
    }

    /// Rules out a choice that is still open. `None` is a dead end.
    fn strike(&mut self, board: &mut NeedMasks, choice: Guess) -> Option<()> {
        for (need, option) in self.needs(choice) {
            board[need] &= !option;
            let left = board[need];
            if left == 0 {
                self.blame[need] = self.blame[need].saturating_add(1);
                self.forced.clear();
                return None;
            }
            if left & (left - 1) == 0 {
                self.forced.push(self.choice(need, left));
            }
        }
        Some(())
    }

    /// Takes the forced choices, and those that they force. `None` is a dead end.
    fn settle(&mut self, board: &mut NeedMasks) -> Option<()> {
        while let Some(choice) = self.forced.pop() {
            // If the choice itself was struck, this empties a need.
            for (need, option) in self.needs(choice) {
                while board[need] & !option != 0 {
                    self.strike(board, self.choice(need, board[need] & !option))?;
                }
            }
        }
        Some(())
    }

    /// What to try next, or `None` if the board is solved.
    fn branch(&self, board: &NeedMasks) -> Option<Guess> {
        let side = self.size.side();
        let mut best = None;
        let mut best_options = 1;
        let mut best_blame = 0;
        for first in (0..4).flat_map(|family| (0..side).map(move |major| family << 8 | major << 4)) {
            for need in (first..first + side).filter(|&need| !board[need].is_power_of_two()) {
                let options = u64::from(board[need].count_ones());
                let blame = u64::from(self.blame[need]);
                if options * best_blame < best_options * blame {
                    (best, best_options, best_blame) = (Some(need), options, blame);
                }
            }
        }
        best.map(|need| self.choice(need, board[need]))
    }

    /// Whether some digits of a unit have too few places between them, or some rows of a digit too few columns.
    /// Search would find that out only by trying every order of them.
    fn is_overcrowded(&self, board: &NeedMasks) -> bool {
        let side = self.size.side();
        let units = (1..4).flat_map(|family| (0..side).map(move |unit| (family << 8 | unit << 4, 1)));
        let digits = (0..side).map(|digit| (1 << 8 | digit, 1 << 4));
        units.chain(digits).any(|(first, step)| {
            let mut holders = [0; 16];
            !board[first..].iter().step_by(step).take(side).all(|&options| seat(options, &mut holders, &mut 0))
        })
    }

    fn solution(&self, board: &NeedMasks) -> Grid {
        let side = self.size.side();
        let mut grid = Grid::empty(self.size);
        for row in 0..side {
            for col in 0..side {
                grid.set(row * side + col, board[row << 4 | col].trailing_zeros() as u8 + 1);
            }
        }
        grid
    }
}

/// Finds a place among `options`, moving others on if need be. `holders` has the options of whoever is in each place.
fn seat(options: u16, holders: &mut [u16; 16], tried: &mut u16) -> bool {
    while options & !*tried != 0 {
        let place = (options & !*tried).trailing_zeros() as usize;
        *tried |= 1 << place;
        if holders[place] == 0 || seat(holders[place], holders, tried) {
            holders[place] = options;
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_board_with_no_solution_is_overcrowded() {
        let is_overcrowded = |line: &str| {
            let mut solver = GeneralSolver::new(Size::NINE);
            let board = solver.start(&Grid::from_line(&format!("{line:.<81}")).unwrap()).unwrap();
            solver.is_overcrowded(&board)
        };
        assert!(!is_overcrowded(""));
        assert!(!is_overcrowded("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"));
        // The top row has three places for 1, 2 and 3, and then for 4 as well.
        assert!(!is_overcrowded(".........12.3.....3..12...."));
        assert!(is_overcrowded(".........12.34....34.12...."));
    }
}
