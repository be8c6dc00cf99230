//! Where each move leads from the current step, and what to say when it leads nowhere.

use super::breakpoints::Breakpoints;
use crate::run::Direction::{self, Back, Forward};
use crate::run::{Culprit, Goal, Kind, Landing, Pattern, Run, TurnState};
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Step(Direction),
    /// Past the call that comes next, or came last.
    Over(Direction),
    /// To the running call's return, or to its start.
    Out(Direction),
    Solution(Direction),
    Backtrack(Direction),
    Breakpoint(Direction),
    /// To a step that changes the variable with this key.
    Change(u64, Direction),
    /// To the culprit of a rejection.
    Why,
    Extreme(Direction),
}

/// The goal of stepping out of the running call. At a call's own return or start, it leaves the call above.
fn out(run: &dyn Run, direction: Direction) -> Result<Goal, String> {
    let at = run.position();
    let edge = if direction == Forward { Kind::Return } else { Kind::Call };
    let depth = at.calls_open.checked_sub(1 + usize::from(at.is(edge)));
    let (depth, call) = depth.and_then(|depth| Some((depth, run.call(depth)?))).ok_or_else(|| t!("jump-no-frame"))?;
    Ok(match direction {
        Forward => Goal::Next(vec![Pattern::of([Kind::Return]).at_depth(depth)]),
        Back => Goal::Step(call.called_at),
    })
}

/// The step that placed the branch which has just ended.
fn start_of_last_branch(run: &dyn Run) -> Option<u64> {
    run.turns(run.position().depth()).into_iter().rev().find_map(|turn| match turn.state {
        TurnState::Tried(branch) if branch.returned_at + 1 == run.step() => Some(branch.placed_at),
        _ => None,
    })
}

/// The nearest step that matches. One step back from step 1 is the start, which matches nothing.
fn nearest(run: &dyn Run, direction: Direction, pattern: Pattern) -> Goal {
    if direction == Back && run.step() == 1 { Goal::Step(0) } else { Goal::nearest(direction, vec![pattern]) }
}

fn culprit(run: &dyn Run) -> Result<Goal, String> {
    if run.reason().is_none() {
        return Err(t!("why-no-rejection"));
    }
    match run.built_in().and_then(|search| search.culprit()) {
        Some(Culprit::PlacedAt(step)) => Ok(Goal::Step(step)),
        Some(Culprit::LeftBehind(choice)) => {
            Ok(Goal::Previous(vec![Pattern { choice: Some(choice), ..Pattern::of([Kind::Place]) }]))
        }
        None => Err(t!("why-no-culprit")),
    }
}

/// The moves that differ in a user's program, whose steps are lines. `None` for any other move.
fn goal_by_lines(wanted: Move, run: &dyn Run, shown: Pattern) -> Option<Goal> {
    let at = run.position();
    match wanted {
        // Someone who is in a helper already has come to see it.
        Move::Step(direction) if !at.in_helper => Some(nearest(run, direction, shown)),
        Move::Over(direction) => {
            Some(nearest(run, direction, Pattern { deepest: Some(at.depth()), ..Pattern::any_step() }))
        }
        // One line may record several answers.
        Move::Solution(Back) => Some(Goal::Previous(vec![Pattern::of([Kind::Solution])])),
        _ => None,
    }
}

/// Where a move leads, or why it leads nowhere. A single step passes over those that are not `shown`.
pub fn goal_of(wanted: Move, run: &dyn Run, shown: Pattern, breakpoints: &Breakpoints) -> Result<Goal, String> {
    let at = run.position();
    let step = at.counts.steps;
    Ok(match wanted {
        Move::Step(Forward) | Move::Over(Forward) if at.ending.is_some() => return Err(t!("jump-at-end")),
        Move::Step(Back) | Move::Over(Back) if step == 0 => return Err(t!("jump-at-start")),
        _ if step > 0
            && run.program().is_some()
            && let Some(goal) = goal_by_lines(wanted, run, shown) =>
        {
            goal
        }
        Move::Over(Forward) if at.is(Kind::Place) => {
            Goal::Next(vec![Pattern::of([Kind::Undo, Kind::Return]).at_depth(at.depth())])
        }
        Move::Over(Back) => Goal::Step(start_of_last_branch(run).unwrap_or(step - 1)),
        Move::Step(Forward) | Move::Over(Forward) => Goal::Step(step + 1),
        Move::Step(Back) => Goal::Step(step - 1),
        Move::Out(direction) => out(run, direction)?,
        Move::Solution(Forward) => Goal::Answer(at.counts.solutions + 1),
        Move::Solution(Back) => Goal::Answer(at.counts.solutions - u64::from(at.is(Kind::Solution))),
        Move::Backtrack(direction) => Goal::nearest(direction, vec![Pattern::of([Kind::Undo])]),
        Move::Breakpoint(_) if breakpoints.iter().next().is_none() => return Err(t!("breakpoint-none")),
        Move::Breakpoint(direction) => Goal::nearest(direction, breakpoints.patterns()),
        Move::Change(key, direction) => {
            Goal::nearest(direction, vec![Pattern { changes: Some(key), ..Pattern::any_step() }])
        }
        Move::Why => culprit(run)?,
        Move::Extreme(Forward) => Goal::Step(u64::MAX),
        Move::Extreme(Back) => Goal::Step(0),
    })
}

/// What to say of a jump that has ended with the run here. `None` if it did what was asked.
pub fn remark_on(
    wanted: Option<Move>,
    goal: &Goal,
    landing: Landing,
    run: &dyn Run,
    limit_is_fixed: bool,
) -> Option<String> {
    let at = run.position();
    Some(match (wanted, goal) {
        (_, &Goal::Step(step)) if step != u64::MAX && step > at.counts.steps => {
            t!("jump-past-end", steps = at.counts.steps)
        }
        _ if landing == Landing::Arrived => return None,
        (Some(Move::Solution(Back)), _) => t!("jump-no-earlier-solution"),
        (_, Goal::Answer(_)) if at.has_enough && limit_is_fixed => t!("jump-at-limit", limit = at.counts.solutions),
        (_, Goal::Answer(_)) => t!("jump-no-later-solution"),
        (Some(Move::Backtrack(Forward)), _) => t!("jump-no-later-backtrack"),
        (Some(Move::Backtrack(Back)), _) => t!("jump-no-earlier-backtrack"),
        (Some(Move::Change(_, Forward)), _) => t!("jump-no-later-change"),
        (Some(Move::Change(_, Back)), _) => t!("jump-no-earlier-change"),
        (_, Goal::Next(_)) => t!("jump-no-later-breakpoint"),
        _ => t!("jump-no-earlier-breakpoint"),
    })
}
