//! The solver for many 9×9 puzzles. Each lane of a vector searches a puzzle of its own, and takes the next when done.
//!
//! The kernel propagates on all lanes at once. Guessing and backtracking happen here, a lane at a time. What a lane
//! does depends on its puzzle alone, so the answers are the same for any neighbours and any width of vector.

mod kernel;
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

pub const PORTABLE: Solver = |puzzles, limit| run(puzzles, limit, kernel::round::<8, vector::Portable>);

/// The others that this processor can run, the fastest first.
pub fn accelerated() -> impl Iterator<Item = Solver> {
    #[cfg(target_arch = "x86_64")]
    return x86::solvers();
    #[cfg(not(target_arch = "x86_64"))]
    std::iter::empty()
}

pub fn fastest() -> Solver {
    accelerated().next().unwrap_or(PORTABLE)
}

/// A board with a guess ruled out, to go back to.
struct Alternative {
    cells: [u16; 81],
    guessed: u8,
}

#[derive(Default)]
struct Lane {
    puzzle: usize,
    found: u64,
    first: Option<[u16; 81]>,
    barren_guesses: u32,
    /// The cell of the latest guess.
    guessed: Option<u8>,
    alternatives: Vec<Alternative>,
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
                if let Some(cells) = &state.first {
                    fill(&mut puzzles[state.puzzle], cells);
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

fn fill(puzzle: &mut Grid, cells: &[u16; 81]) {
    for (cell, digit) in cells.iter().enumerate() {
        puzzle.set(cell, digit.trailing_zeros() as u8 + 1);
    }
}

fn board_of<const N: usize>(boards: &Boards<N>, lane: usize) -> [u16; 81] {
    std::array::from_fn(|cell| boards.cells[cell][lane])
}

impl Lane {
    fn start<const N: usize>(&mut self, boards: &mut Boards<N>, lane: usize, index: usize, puzzle: &Grid) {
        for (cell, &digit) in boards.cells.iter_mut().zip(&puzzle.cells()[..81]) {
            cell[lane] = CANDIDATES[usize::from(digit % 16)];
        }
        if self.guessed.take().is_some() {
            for (cell, rank) in boards.ranks.iter_mut().enumerate() {
                rank[lane] = fresh_rank(cell);
            }
        }
        (self.puzzle, self.found, self.first, self.barren_guesses) = (index, 0, None, 0);
        self.alternatives.clear();
    }

    fn guess<const N: usize>(&mut self, boards: &mut Boards<N>, lane: usize, cell: usize) {
        let candidates = boards.cells[cell][lane];
        let others = candidates & (candidates - 1);
        boards.cells[cell][lane] = others;
        self.alternatives.push(Alternative { cells: board_of(boards, lane), guessed: cell as u8 });
        boards.cells[cell][lane] = candidates ^ others;
        self.guessed = Some(cell as u8);
        self.barren_guesses += 1;
    }

    fn record<const N: usize>(&mut self, boards: &Boards<N>, lane: usize) {
        self.first.get_or_insert_with(|| board_of(boards, lane));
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
        let Some(alternative) = self.alternatives.last() else { return false };
        for (cell, &candidates) in boards.cells.iter_mut().zip(&alternative.cells) {
            cell[lane] = candidates;
        }
        self.guessed = Some(alternative.guessed);
        self.alternatives.pop();
        true
    }
}
