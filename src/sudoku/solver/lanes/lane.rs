//! The search in one lane: a stack of boards to go back to, copied in and out of the kernel's vectors.

use super::kernel::{ALL_DIGITS, Boards, CELL_BITS, FIRST_COST};
use crate::sudoku::Grid;

/// Guesses without a solution before a puzzle is given up. The hardest proper puzzles take a few hundred.
const MOST_GUESSES: u32 = 2048;

const DEAD_END_DISCOUNT: u16 = 2;

/// The candidates of a cell, by its digit.
const CANDIDATES: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// A board with a guess ruled out.
struct Alternative {
    cells: [u16; 81],
    guessed: u8,
}

/// One of `N`.
pub struct LaneSearch<const N: usize> {
    index: usize,
    /// The caller's number for the puzzle.
    pub puzzle: usize,
    givens: [u8; 81],
    guesses_since_solution: u32,
    /// The cell of the latest guess.
    guessed: Option<u8>,
    /// A stack of `depth`. What lies above is kept, so that a guess copies its board once and in place.
    alternatives: Vec<Alternative>,
    depth: usize,
}

pub fn boards<const N: usize>() -> Boards<N> {
    Boards { cells: [[0; N]; 81], ranks: std::array::from_fn(|cell| [fresh_rank(cell); N]) }
}

fn fresh_rank(cell: usize) -> u16 {
    FIRST_COST << CELL_BITS | cell as u16
}

/// As two short loops, which the compiler unrolls.
#[inline(always)]
fn for_each_cell(mut visit: impl FnMut(usize)) {
    for row in 0..9 {
        for col in 0..9 {
            visit(row * 9 + col);
        }
    }
}

impl<const N: usize> LaneSearch<N> {
    pub fn new(index: usize) -> Self {
        Self {
            index,
            puzzle: 0,
            givens: [0; 81],
            guesses_since_solution: 0,
            guessed: None,
            alternatives: Vec::new(),
            depth: 0,
        }
    }

    /// The remainder spares a bounds check.
    fn index(&self) -> usize {
        self.index % N
    }

    pub fn start(&mut self, boards: &mut Boards<N>, number: usize, puzzle: &Grid) {
        let lane = self.index();
        let givens = &puzzle.cells()[..81];
        for_each_cell(|cell| boards.cells[cell][lane] = CANDIDATES[usize::from(givens[cell] % 16)]);
        if self.guessed.take().is_some() {
            for_each_cell(|cell| boards.ranks[cell][lane] = fresh_rank(cell));
        }
        self.givens.copy_from_slice(givens);
        self.puzzle = number;
        self.guesses_since_solution = 0;
        self.depth = 0;
    }

    /// Lets a given be any digit but its own.
    pub fn forbid_given(&self, boards: &mut Boards<N>, cell: usize) {
        boards.cells[cell][self.index()] ^= ALL_DIGITS;
    }

    pub fn open_alternatives(&self) -> usize {
        self.depth
    }

    /// Takes the donor's oldest alternative, which is the largest. False if it has none.
    pub fn take_over(&mut self, boards: &mut Boards<N>, donor: &mut Self) -> bool {
        if donor.depth == 0 {
            return false;
        }
        donor.depth -= 1;
        self.alternatives.clear();
        self.alternatives.push(donor.alternatives.remove(0));
        self.puzzle = donor.puzzle;
        self.givens = donor.givens;
        self.guesses_since_solution = 0;
        self.depth = 1;
        self.backtrack(boards)
    }

    /// Tries the lowest candidate of the cell that the kernel chose. False if it is time to give the puzzle up.
    pub fn guess(&mut self, boards: &mut Boards<N>, key: u16) -> bool {
        let lane = self.index();
        let cell = usize::from(key % (1 << CELL_BITS));
        let candidates = boards.cells[cell][lane];
        let others = candidates & (candidates - 1);
        if self.depth == self.alternatives.len() {
            self.alternatives.push(Alternative { cells: [0; 81], guessed: 0 });
        }
        let alternative = &mut self.alternatives[self.depth];
        for_each_cell(|cell| alternative.cells[cell] = boards.cells[cell][lane]);
        alternative.cells[cell] = others;
        alternative.guessed = cell as u8;
        boards.cells[cell][lane] = candidates ^ others;
        self.guessed = Some(cell as u8);
        self.depth += 1;
        self.guesses_since_solution += 1;
        self.guesses_since_solution <= MOST_GUESSES
    }

    pub fn note_solution(&mut self) {
        self.guesses_since_solution = 0;
    }

    /// Lowers the cost of the cell whose guess led to it.
    pub fn note_dead_end(&self, boards: &mut Boards<N>) {
        if let Some(cell) = self.guessed {
            let rank = &mut boards.ranks[usize::from(cell)][self.index()];
            *rank = rank.checked_sub(DEAD_END_DISCOUNT << CELL_BITS).unwrap_or(*rank);
        }
    }

    /// False if there is nothing to go back to.
    pub fn backtrack(&mut self, boards: &mut Boards<N>) -> bool {
        let lane = self.index();
        let Some(alternative) = self.alternatives[..self.depth].last() else { return false };
        for_each_cell(|cell| boards.cells[cell][lane] = alternative.cells[cell]);
        self.guessed = Some(alternative.guessed);
        self.depth -= 1;
        true
    }

    pub fn write_solution(&self, boards: &Boards<N>, grid: &mut Grid) {
        let lane = self.index();
        for_each_cell(|cell| grid.set(cell, u32::from(boards.cells[cell][lane]).trailing_zeros() as u8 + 1));
    }

    pub fn write_givens(&self, grid: &mut Grid) {
        for_each_cell(|cell| grid.set(cell, self.givens[cell]));
    }
}
