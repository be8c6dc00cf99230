//! Keeping the lanes busy: each takes the next puzzle when it is done, and at the end a part of another's search.

use super::kernel::{Boards, LaneReport};
use super::lane::{self, LaneSearch};
use crate::sudoku::{Grid, Size};

/// Answers with a count for each puzzle. That is `None`, and the grid stays as it was, if it has another size or
/// takes too many guesses.
pub type LaneSolver = fn(&mut [Grid], Goal) -> Vec<Option<u64>>;

#[derive(Clone, Copy)]
pub enum Goal<'a> {
    /// Count the solutions up to a limit of at least 1, and fill in the first.
    Solve(u64),
    /// Find whether there is a solution once this given, one for each puzzle, must be some other digit.
    OtherDigitAt(&'a [usize]),
}

/// `round` is the kernel, for vectors of `N` lanes. A set of lanes has a bit for each.
pub fn run<const N: usize>(
    puzzles: &mut [Grid],
    goal: Goal,
    round: impl Fn(&mut Boards<N>, u32) -> LaneReport<N>,
) -> Vec<Option<u64>> {
    let mut counts: Vec<_> = puzzles.iter().map(|puzzle| (puzzle.size() == Size::NINE).then_some(0)).collect();
    let limit = if let Goal::Solve(limit) = goal { limit } else { 1 };
    let mut boards = lane::boards();
    let mut lanes: [LaneSearch<N>; N] = std::array::from_fn(LaneSearch::new);
    let all_lanes = u32::MAX >> (32 - N);
    let mut next = 0;
    let mut busy = 0u32;
    loop {
        for idle in lanes_in(all_lanes & !busy) {
            // Puzzles of other sizes are passed over.
            next += counts[next..].iter().take_while(|count| count.is_none()).count();
            if let Some(puzzle) = puzzles.get(next) {
                lanes[idle].start(&mut boards, next, puzzle);
                if let Goal::OtherDigitAt(cells) = goal {
                    lanes[idle].forbid_given(&mut boards, cells[next]);
                }
                next += 1;
            } else {
                // Only a search that has its first solution is shared, so that which that is does not depend on others.
                let donors = lanes_in(busy).filter(|&lane| counts[lanes[lane].puzzle] > Some(0));
                let Some(donor) = donors.max_by_key(|&lane| lanes[lane].open_alternatives()) else { break };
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
        for lane in lanes_in(report.solved) {
            let lane = &mut lanes[lane];
            lane.note_solution();
            if counts[lane.puzzle] == Some(0) && matches!(goal, Goal::Solve(_)) {
                lane.write_solution(&boards, &mut puzzles[lane.puzzle]);
            }
            counts[lane.puzzle] = counts[lane.puzzle].map(|count| limit.min(count + 1));
        }
        for lane in lanes_in(report.dead) {
            lanes[lane].note_dead_end(&mut boards);
        }
        for lane in lanes_in(report.solved | report.dead) {
            let wanted = counts[lanes[lane].puzzle].is_some_and(|count| count < limit);
            if !(wanted && lanes[lane].backtrack(&mut boards)) {
                busy &= !(1 << lane);
            }
        }
        for lane in lanes_in(report.stuck) {
            if !lanes[lane].guess(&mut boards, report.keys[lane]) {
                lanes[lane].write_givens(&mut puzzles[lanes[lane].puzzle]);
                counts[lanes[lane].puzzle] = None;
                busy &= !(1 << lane);
            }
        }
    }
}

fn lanes_in(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lane = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lane)
    })
}
