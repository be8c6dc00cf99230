//! The solver for many 9×9 puzzles. Each lane of a vector searches a puzzle of its own, and takes the next when done.
//!
//! The kernel propagates on all lanes at once. Guessing and backtracking happen here, a lane at a time. What a lane
//! does depends on its puzzle alone, so the answers are the same for any neighbours and any width of vector.

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod arm;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
mod intrinsics;
mod kernel;
mod portable;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

use kernel::{ALL_DIGITS, Boards, CELL_BITS, MOST_TRUST, Report};

use crate::sudoku::{Grid, Size};

/// Guesses without a solution before a puzzle is given up. The hardest proper puzzles take a few hundred.
const PATIENCE: u32 = 2048;

/// The candidates of a cell, by its digit.
const CANDIDATES: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// Counts each puzzle's solutions up to a limit of at least 1, and fills in the first. It answers `None`, and leaves
/// the grid as it was, if that has another size or outlasts its patience.
pub type Solver = fn(&mut [Grid], u64) -> Vec<Option<u64>>;

/// Those that this processor can run, the fastest first.
pub fn solvers() -> impl Iterator<Item = Solver> {
    let solvers = std::iter::once(portable::SOLVER);
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    let solvers = std::iter::once(arm::SOLVER).chain(solvers);
    #[cfg(target_arch = "x86_64")]
    let solvers = x86::solvers().chain(solvers);
    solvers
}

pub fn fastest() -> Solver {
    solvers().next().unwrap_or(portable::SOLVER)
}

/// A board with a guess ruled out, to go back to.
#[derive(Clone)]
struct Alternative {
    cells: [u16; 81],
    guessed: u8,
}

#[derive(Default)]
struct Lane {
    puzzle: usize,
    found: u64,
    first: Vec<u8>,
    barren_guesses: u32,
    /// The cell of the latest guess.
    guessed: Option<u8>,
    /// A stack of `depth`. What lies above is kept, so that a guess copies its board once and in place.
    alternatives: Vec<Alternative>,
    depth: usize,
}

fn run<const N: usize>(
    puzzles: &mut [Grid],
    limit: u64,
    round: impl Fn(&mut Boards<N>, u32) -> Report<N>,
) -> Vec<Option<u64>> {
    let mut counts = vec![None; puzzles.len()];
    let mut boards = Boards { cells: [[0; N]; 81], ranks: std::array::from_fn(|cell| [fresh_rank(cell); N]) };
    let mut lanes: [Lane; N] = std::array::from_fn(|_| Lane::default());
    let (mut next, mut idle) = (0, u32::MAX >> (32 - N));
    let mut busy = 0;
    loop {
        for lane in each::<N>(std::mem::take(&mut idle)) {
            let Some(skipped) = puzzles[next..].iter().position(|puzzle| puzzle.size() == Size::NINE) else {
                next = puzzles.len();
                break;
            };
            lanes[lane].start(&mut boards, lane, next + skipped, &puzzles[next + skipped]);
            next += skipped + 1;
            busy |= 1 << lane;
        }
        if busy == 0 {
            return counts;
        }
        let report = round(&mut boards, busy);
        for lane in each::<N>(report.stuck) {
            if lanes[lane].barren_guesses < PATIENCE {
                lanes[lane].guess(&mut boards, lane, usize::from(report.keys[lane] % (1 << CELL_BITS)));
            } else {
                idle |= 1 << lane;
            }
        }
        for lane in each::<N>(report.solved) {
            lanes[lane].record(&boards, lane);
        }
        for lane in each::<N>(report.dead) {
            lanes[lane].blame(&mut boards, lane);
        }
        for lane in each::<N>(report.solved | report.dead) {
            let state = &mut lanes[lane];
            if state.found == limit || !state.backtrack(&mut boards, lane) {
                counts[state.puzzle] = Some(state.found);
                if state.found > 0 {
                    let puzzle = &mut puzzles[state.puzzle];
                    state.first[..81].iter().enumerate().for_each(|(cell, &digit)| puzzle.set(cell, digit));
                }
                idle |= 1 << lane;
            }
        }
        busy &= !idle;
    }
}

/// The lanes of a set.
fn each<const N: usize>(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then_some(set.trailing_zeros() as usize % N);
        set &= set.wrapping_sub(1);
        lane
    })
}

fn fresh_rank(cell: usize) -> u16 {
    MOST_TRUST << CELL_BITS | cell as u16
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

impl Lane {
    fn start<const N: usize>(&mut self, boards: &mut Boards<N>, lane: usize, index: usize, puzzle: &Grid) {
        let digits = &puzzle.cells()[..81];
        for_each_cell(|cell| boards.cells[cell][lane] = CANDIDATES[usize::from(digits[cell] % 16)]);
        if self.guessed.take().is_some() {
            for_each_cell(|cell| boards.ranks[cell][lane] = fresh_rank(cell));
        }
        (self.puzzle, self.found, self.barren_guesses, self.depth) = (index, 0, 0, 0);
    }

    fn guess<const N: usize>(&mut self, boards: &mut Boards<N>, lane: usize, cell: usize) {
        let candidates = boards.cells[cell][lane];
        let others = candidates & (candidates - 1);
        if self.depth == self.alternatives.len() {
            self.alternatives.push(Alternative { cells: [0; 81], guessed: 0 });
        }
        let alternative = &mut self.alternatives[self.depth];
        self.depth += 1;
        for_each_cell(|cell| alternative.cells[cell] = boards.cells[cell][lane]);
        (alternative.cells[cell], alternative.guessed) = (others, cell as u8);
        boards.cells[cell][lane] = candidates ^ others;
        self.guessed = Some(cell as u8);
        self.barren_guesses += 1;
    }

    fn record<const N: usize>(&mut self, boards: &Boards<N>, lane: usize) {
        if self.found == 0 {
            self.first.resize(81, 0);
            let first = &mut self.first[..81];
            for_each_cell(|cell| {
                first[cell] = (u32::from(boards.cells[cell][lane]) << 1 | 1 << 16).trailing_zeros() as u8
            });
        }
        self.found += 1;
        self.barren_guesses = 0;
    }

    fn blame<const N: usize>(&self, boards: &mut Boards<N>, lane: usize) {
        if let Some(cell) = self.guessed {
            let rank = &mut boards.ranks[usize::from(cell)][lane];
            *rank = rank.checked_sub(2 << CELL_BITS).unwrap_or(*rank);
        }
    }

    /// Whether there was anything to go back to.
    fn backtrack<const N: usize>(&mut self, boards: &mut Boards<N>, lane: usize) -> bool {
        let Some(alternative) = self.alternatives[..self.depth].last() else { return false };
        for_each_cell(|cell| boards.cells[cell][lane] = alternative.cells[cell]);
        self.guessed = Some(alternative.guessed);
        self.depth -= 1;
        true
    }
}
