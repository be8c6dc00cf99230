//! The solver for many 9×9 puzzles. Each lane of a vector searches a puzzle of its own, and takes the next when done.
//!
//! The kernel propagates on all lanes at once, and `lane` guesses and backtracks in one. Until its first solution a
//! search depends on its puzzle alone, so that solution is the same for any neighbours and any width of vector. After
//! it, lanes that have run out of puzzles take over parts of the search.

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod arm;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
mod intrinsics;
mod kernel;
mod lane;
mod portable;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

use kernel::{Boards, LaneReport};
use lane::LaneSearch;

use crate::sudoku::{Grid, Size};

/// Answers with a count for each puzzle. That is `None`, and the grid stays as it was, if it has another size or
/// outlasts the solver's patience.
pub type LaneSolver = fn(&mut [Grid], LaneGoal) -> Vec<Option<u64>>;

#[derive(Clone, Copy)]
pub enum LaneGoal<'a> {
    /// Count the solutions up to a limit of at least 1, and fill in the first.
    Solve(u64),
    /// Find whether there is a solution once this given, one for each puzzle, must be some other digit.
    Overturn(&'a [usize]),
}

/// Those that this processor can run, the fastest first.
pub fn solvers() -> impl Iterator<Item = LaneSolver> {
    let solvers = std::iter::once(portable::SOLVER);
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    let solvers = std::iter::once(arm::SOLVER).chain(solvers);
    #[cfg(target_arch = "x86_64")]
    let solvers = x86::solvers().chain(solvers);
    solvers
}

pub fn fastest() -> LaneSolver {
    solvers().next().unwrap_or(portable::SOLVER)
}

fn run<const N: usize>(
    puzzles: &mut [Grid],
    goal: LaneGoal,
    round: impl Fn(&mut Boards<N>, u32) -> LaneReport<N>,
) -> Vec<Option<u64>> {
    let mut counts: Vec<_> = puzzles.iter().map(|puzzle| (puzzle.size() == Size::NINE).then_some(0)).collect();
    let limit = if let LaneGoal::Solve(limit) = goal { limit } else { 1 };
    let mut boards = lane::boards();
    let mut lanes: [LaneSearch<N>; N] = std::array::from_fn(LaneSearch::new);
    let mut next = 0;
    let mut busy = 0u32;
    loop {
        for idle in each(!busy & u32::MAX >> (32 - N)) {
            next += counts[next..].iter().take_while(|count| count.is_none()).count();
            if let Some(puzzle) = puzzles.get(next) {
                lanes[idle].start(&mut boards, next, puzzle);
                if let LaneGoal::Overturn(cells) = goal {
                    lanes[idle].overturn(&mut boards, cells[next]);
                }
                next += 1;
            } else {
                let donors = each(busy).filter(|&lane| counts[lanes[lane].puzzle] > Some(0));
                let Some(donor) = donors.max_by_key(|&lane| lanes[lane].spare_work()) else { break };
                let Ok([idle, donor]) = lanes.get_disjoint_mut([idle, donor]) else { break };
                if !idle.take_over(&mut boards, donor) {
                    break;
                }
            }
            busy |= 1 << idle;
        }
        if busy == 0 {
            return counts;
        }
        let report = round(&mut boards, busy);
        for lane in each(report.solved) {
            let lane = &mut lanes[lane];
            lane.be_patient();
            if counts[lane.puzzle] == Some(0) && matches!(goal, LaneGoal::Solve(_)) {
                lane.write_solution(&boards, &mut puzzles[lane.puzzle]);
            }
            counts[lane.puzzle] = counts[lane.puzzle].map(|count| limit.min(count + 1));
        }
        for lane in each(report.dead) {
            lanes[lane].blame(&mut boards);
        }
        for lane in each(report.solved | report.dead) {
            let wanted = counts[lanes[lane].puzzle].is_some_and(|count| count < limit);
            if !(wanted && lanes[lane].backtrack(&mut boards)) {
                busy &= !(1 << lane);
            }
        }
        for lane in each(report.stuck) {
            if !lanes[lane].guess(&mut boards, report.keys[lane]) {
                lanes[lane].write_givens(&mut puzzles[lanes[lane].puzzle]);
                counts[lanes[lane].puzzle] = None;
                busy &= !(1 << lane);
            }
        }
    }
}

/// The lanes of a set.
fn each(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lane
    })
}
