//! The solver for every size.
//!
//! A sudoku is four families of constraints. Each is met by exactly one choice of a digit for a cell:
//!
//! ```text
//! constraint                its options, a bit each
//! cell    [row][column]     digits
//! row     [row][digit]      columns
//! column  [column][digit]   rows
//! box     [box][digit]      places in the box
//! ```
//!
//! A constraint with one option left takes it. Otherwise the search branches on the constraint that has few options and
//! has often run out of them. After many dead ends with no solution it restarts, and keeps those counts. So it soon
//! begins where a sparse grid's contradiction is, where plain search would fill the rest of the grid again and again.

use std::ops::ControlFlow;

use super::stopped::Stopped;
use crate::sudoku::{Grid, Size};

/// Every index is four bits wide whatever the size, so a constraint is `family << 8 | major << 4 | minor`.
const CONSTRAINTS: usize = 4 << 8;
/// Where each family begins.
const CELL: usize = 0;
const ROW: usize = 1 << 8;
const COLUMN: usize = 2 << 8;
const BOX: usize = 3 << 8;
/// At first. Each restart allows half as many again.
const DEAD_ENDS_BEFORE_RESTART: u64 = 64;
const BRANCHES_BETWEEN_POLLS: u32 = 32;

/// The options that each constraint has left.
type Board = [u16; CONSTRAINTS];

#[derive(Clone, Copy)]
struct Choice {
    /// `row << 4 | column`
    cell: u8,
    /// The digit, counted from 0.
    digit: u8,
}

struct Solver {
    size: Size,
    /// Tables that lead from a cell to `box << 4 | place`, and back.
    spot_of: [u8; 256],
    cell_at: [u8; 256],
    /// One more than the number of times that each constraint ran out of options.
    failures: [u32; CONSTRAINTS],
    forced: Vec<Choice>,
}

pub fn search(
    grid: &Grid,
    stop: &dyn Fn() -> bool,
    found: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let mut solver = Solver::new(grid.size());
    let mut open = Vec::from_iter(solver.start(grid));
    let mut branches = 0u32;
    // Only a part of the tree that has given no solution is ever restarted, so none is found twice.
    while let Some(root) = open.pop() {
        let older_boards = open.len();
        let mut dead_ends = 0;
        let mut restart_after = DEAD_ENDS_BEFORE_RESTART;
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
            // The board without the choice waits, and the one with it goes on.
            let mut without = board;
            if solver.rule_out(&mut without, choice).is_some() && solver.propagate(&mut without).is_some() {
                open.push(without);
            }
            solver.forced.push(choice);
            if solver.propagate(&mut board).is_some() {
                continue;
            }
            dead_ends += 1;
            if open.len() == older_boards {
                break;
            } else if dead_ends > restart_after {
                open.truncate(older_boards);
                if solver.is_overcrowded(&root) {
                    break;
                }
                board = root;
                dead_ends = 0;
                restart_after += restart_after / 2;
            } else if let Some(next) = open.pop() {
                board = next;
            }
        }
    }
    Ok(())
}

impl Solver {
    fn new(size: Size) -> Self {
        let mut spot_of = [0; 256];
        let mut cell_at = [0; 256];
        let high = size.box_rows();
        let wide = size.box_cols();
        for row in 0..size.side() {
            for col in 0..size.side() {
                let cell = row << 4 | col;
                let spot = (row / high * high + col / wide) << 4 | (row % high * wide + col % wide);
                spot_of[cell] = spot as u8;
                cell_at[spot] = cell as u8;
            }
        }
        Self { size, spot_of, cell_at, failures: [1; CONSTRAINTS], forced: Vec::with_capacity(CONSTRAINTS) }
    }

    /// The board once the givens are placed, unless that is a dead end already.
    fn start(&mut self, grid: &Grid) -> Option<Board> {
        let side = self.size.side();
        let mut board = [self.size.all_digits(); CONSTRAINTS];
        for (index, &digit) in grid.cells().iter().enumerate() {
            if digit != 0 {
                let cell = ((index / side) << 4) | (index % side);
                self.forced.push(Choice { cell: cell as u8, digit: digit - 1 });
            }
        }
        self.propagate(&mut board)?;
        Some(board)
    }

    /// The four constraints that a choice meets, and which option it is of each.
    fn constraints(&self, Choice { cell, digit }: Choice) -> [(usize, u16); 4] {
        let cell = usize::from(cell);
        let digit = usize::from(digit & 15);
        let row = cell >> 4;
        let col = cell & 15;
        let spot = usize::from(self.spot_of[cell]);
        [
            (CELL | cell, 1 << digit),
            (ROW | row << 4 | digit, 1 << col),
            (COLUMN | col << 4 | digit, 1 << row),
            (BOX | spot & 0xf0 | digit, 1 << (spot & 15)),
        ]
    }

    /// The lowest of some options of a constraint.
    fn choice(&self, constraint: usize, options: u16) -> Choice {
        let index = constraint as u8;
        let option = options.trailing_zeros() as u8;
        let digit = index & 15;
        match constraint & !0xff {
            CELL => Choice { cell: index, digit: option },
            ROW => Choice { cell: index & 0xf0 | option, digit },
            COLUMN => Choice { cell: option << 4 | index >> 4, digit },
            _ => Choice { cell: self.cell_at[usize::from(index & 0xf0 | option)], digit },
        }
    }

    /// Rules out a choice that is still open. `None` is a dead end.
    fn rule_out(&mut self, board: &mut Board, choice: Choice) -> Option<()> {
        for (constraint, option) in self.constraints(choice) {
            board[constraint] &= !option;
            let left = board[constraint];
            if left == 0 {
                self.failures[constraint] = self.failures[constraint].saturating_add(1);
                self.forced.clear();
                return None;
            }
            if left & (left - 1) == 0 {
                self.forced.push(self.choice(constraint, left));
            }
        }
        Some(())
    }

    /// Takes the forced choices, and those that they force. `None` is a dead end.
    fn propagate(&mut self, board: &mut Board) -> Option<()> {
        while let Some(choice) = self.forced.pop() {
            // If the choice itself was ruled out, this empties a constraint.
            for (constraint, option) in self.constraints(choice) {
                while board[constraint] & !option != 0 {
                    self.rule_out(board, self.choice(constraint, board[constraint] & !option))?;
                }
            }
        }
        Some(())
    }

    /// What to try next, or `None` if the board is solved.
    fn branch(&self, board: &Board) -> Option<Choice> {
        let side = self.size.side();
        let mut best = None;
        let mut best_options = 1;
        let mut best_failures = 0;
        for first in (0..4).flat_map(|family| (0..side).map(move |major| family << 8 | major << 4)) {
            for constraint in (first..first + side).filter(|&constraint| !board[constraint].is_power_of_two()) {
                let options = u64::from(board[constraint].count_ones());
                let failures = u64::from(self.failures[constraint]);
                // The lowest `options / failures`, compared without dividing.
                if options * best_failures < best_options * failures {
                    best = Some(constraint);
                    best_options = options;
                    best_failures = failures;
                }
            }
        }
        best.map(|constraint| self.choice(constraint, board[constraint]))
    }

    /// Whether some digits of a unit have too few places between them, or some rows of a digit too few columns.
    /// Search would find that out only by trying every order of them.
    fn is_overcrowded(&self, board: &Board) -> bool {
        let side = self.size.side();
        let is_matchable = |first: usize, step: usize| {
            let mut holders = [0; 16];
            let mut constraints = board[first..].iter().step_by(step).take(side);
            constraints.all(|&options| find_place(options, &mut holders, &mut 0))
        };
        let units_fit =
            [ROW, COLUMN, BOX].iter().all(|family| (0..side).all(|unit| is_matchable(family | unit << 4, 1)));
        !(units_fit && (0..side).all(|digit| is_matchable(ROW | digit, 1 << 4)))
    }

    fn solution(&self, board: &Board) -> Grid {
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

/// One step of bipartite matching: takes a place among `options`, and moves whoever holds it to another of theirs.
/// `holders` has the options of whoever is in each place.
fn find_place(options: u16, holders: &mut [u16; 16], tried: &mut u16) -> bool {
    while options & !*tried != 0 {
        let place = (options & !*tried).trailing_zeros() as usize;
        *tried |= 1 << place;
        if holders[place] == 0 || find_place(holders[place], holders, tried) {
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
            let mut solver = Solver::new(Size::NINE);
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
