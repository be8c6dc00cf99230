//! The boards that a tree's figure shows: a chessboard in each node, or a row of boards along the way to an answer.

use super::extent::{Pulse, until_done};
use super::fold::ROOT;
use super::nodes::SketchNode;
use crate::run::{Cell, GridKind, Part, Run, Squares, Timeline, Turn, TurnState};

/// In a tree of more calls, boards would be too small to make out.
const MOST_BOARDS: usize = 160;
const MOST_CHESSBOARDS_IN_A_ROW: usize = 8;
const MOST_SUDOKUS_IN_A_ROW: usize = 5;

/// The board at one step.
pub struct Snapshot {
    pub step: u64,
    pub depth: usize,
    pub squares: Squares,
}

/// Boards at even distances along the path to the first answer, which is the last of them. `None` if there is no
/// answer, or the board is no chessboard and no sudoku.
pub fn way_to_first_answer(timeline: &mut Timeline, pulse: Pulse) -> Option<Vec<Snapshot>> {
    if timeline.now().found() == 0 {
        return None;
    }
    let answer = until_done(timeline, pulse, |timeline, end| timeline.peek_answer(1, end))?;
    let last = Snapshot { step: answer.step(), depth: answer.path().len(), squares: squares_of(&*answer)? };
    let room = match last.squares.kind {
        GridKind::Chessboard => MOST_CHESSBOARDS_IN_A_ROW,
        GridKind::Sudoku { .. } => MOST_SUDOKUS_IN_A_ROW,
        _ => return None,
    };
    let count = room.min(last.depth);
    let mut snapshots = Vec::new();
    for index in 0..count.saturating_sub(1) {
        // The choice at level 0 leads to depth 1.
        let level = index * (last.depth - 1) / (count - 1);
        let (_, step) = answer.level(level)?.in_hand?;
        let run = until_done(timeline, pulse, |timeline, end| timeline.peek(step, end))?;
        snapshots.push(Snapshot { step, depth: level + 1, squares: squares_of(&*run)? });
    }
    snapshots.push(last);
    Some(snapshots)
}

/// Gives each call its board, if this is a small tree of queens on a board of at most `widest` columns.
pub fn add_chessboards(nodes: &mut [SketchNode], widest: usize, timeline: &mut Timeline, pulse: Pulse) {
    let is_one_call = |node: &&mut SketchNode| !node.look.is_bare() && (node.edge.is_some() || node.turn == ROOT);
    let mut calls: Vec<_> = nodes.iter_mut().filter(is_one_call).collect();
    if calls.len() > MOST_BOARDS {
        return;
    }
    let mut boards = Vec::new();
    for call in &calls {
        let board = run_inside(call.turn, timeline, pulse).and_then(|run| queens_of(&*run, widest));
        // A user's program may have no board yet at its root.
        if board.is_none() && call.turn != ROOT {
            return;
        }
        boards.push(board);
    }
    let Some(with_queen) = boards.iter().flatten().find(|board| board.concat().contains(&true)) else { return };
    let empty = vec![vec![false; with_queen.len()]; with_queen.len()];
    for (call, board) in calls.iter_mut().zip(boards) {
        call.queens = board.or_else(|| Some(empty.clone()));
        call.left = None;
    }
}

/// The run with this turn's choice in hand. `None` if no call came of it, or the export was stopped.
fn run_inside(turn: Turn, timeline: &mut Timeline, pulse: Pulse) -> Option<Box<dyn Run>> {
    let step = match turn.state {
        TurnState::InHand { step } => step,
        TurnState::Tried(branch) => branch.placed_at,
        _ => return None,
    };
    until_done(timeline, pulse, |timeline, end| timeline.peek(step, end))
}

fn queens_of(run: &dyn Run, widest: usize) -> Option<Vec<Vec<bool>>> {
    let Squares { cols, cells, .. } = squares_of(run)?;
    if !(1..=widest).contains(&cols) || cells.len() != cols * cols {
        return None;
    }
    Some(cells.chunks(cols).map(|row| row.iter().map(Cell::has_standing_queen).collect()).collect())
}

fn squares_of(run: &dyn Run) -> Option<Squares> {
    run.board().into_iter().find_map(|part| if let Part::Squares(squares) = part { Some(squares) } else { None })
}
