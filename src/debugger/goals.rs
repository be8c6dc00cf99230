//! Where each move leads from the current step, and what to say when it leads nowhere.

use super::{Debugger, Limit};
use crate::run::Direction::{self, Back, Forward};
use crate::run::{Goal, Kind, Landing, Pattern, Run, TurnState};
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

/// From a call's own return or start, the way out is that of the call above.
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

impl Debugger {
    /// The steps that the user is shown.
    pub(super) fn shown_steps(&self) -> Pattern {
        Pattern { outside_helpers: !self.enters_helpers, ..Pattern::any_step() }
    }

    /// The nearest step in a user's program that matches, or else its start or its end.
    fn nearest_line(&self, direction: Direction, pattern: Pattern) -> Goal {
        if direction == Back && self.now().step() == 1 {
            Goal::Step(0)
        } else {
            Goal::nearest(direction, vec![pattern])
        }
    }

    pub(super) fn goal_of(&self, wanted: Move) -> Result<Goal, String> {
        let run = self.now();
        let at = self.now().position();
        let is_program = run.line().is_some();
        Ok(match wanted {
            Move::Step(Forward) | Move::Over(Forward) if at.ending.is_some() => return Err(t!("jump-at-end")),
            Move::Step(Back) | Move::Over(Back) if at.counts.steps == 0 => return Err(t!("jump-at-start")),
            // Someone who is in a helper already has come to see it.
            Move::Step(direction) if is_program && !at.in_helper => self.nearest_line(direction, self.shown_steps()),
            Move::Over(direction) if is_program => {
                self.nearest_line(direction, Pattern { deepest: Some(at.depth()), ..Pattern::any_step() })
            }
            Move::Over(Forward) if at.is(Kind::Place) => {
                Goal::Next(vec![Pattern::of([Kind::Undo, Kind::Return]).at_depth(at.depth())])
            }
            Move::Over(Back) => Goal::Step(start_of_last_branch(run).unwrap_or(at.counts.steps - 1)),
            Move::Step(Forward) | Move::Over(Forward) => Goal::Step(at.counts.steps + 1),
            Move::Step(Back) => Goal::Step(at.counts.steps - 1),
            Move::Out(direction) => out(run, direction)?,
            Move::Solution(Forward) => Goal::Answer(at.counts.solutions + 1),
            // One line of a program may record several answers.
            Move::Solution(Back) if is_program => Goal::Previous(vec![Pattern::of([Kind::Solution])]),
            Move::Solution(Back) => Goal::Answer(at.counts.solutions - u64::from(at.is(Kind::Solution))),
            Move::Backtrack(direction) => Goal::nearest(direction, vec![Pattern::of([Kind::Undo])]),
            Move::Breakpoint(_) if self.breakpoints.iter().next().is_none() => return Err(t!("breakpoint-none")),
            Move::Breakpoint(direction) => Goal::nearest(direction, self.breakpoints.patterns()),
            Move::Change(key, direction) => {
                Goal::nearest(direction, vec![Pattern { changes: Some(key), ..Pattern::any_step() }])
            }
            Move::Why => run.culprit()?,
            Move::Extreme(direction) => Goal::Step(if direction == Forward { u64::MAX } else { 0 }),
        })
    }

    pub(super) fn remark_on(&self, wanted: Option<Move>, goal: &Goal, landing: Landing) -> Option<String> {
        let at = self.now().position();
        Some(match (wanted, goal) {
            (_, &Goal::Step(step)) if step != u64::MAX && step > at.counts.steps => {
                t!("jump-past-end", steps = at.counts.steps)
            }
            _ if landing == Landing::Arrived => return None,
            (Some(Move::Solution(Back)), _) => t!("jump-no-earlier-solution"),
            (_, Goal::Answer(_)) if at.has_enough && self.limit == Limit::Fixed => {
                t!("jump-at-limit", limit = at.counts.solutions)
            }
            (_, Goal::Answer(_)) => t!("jump-no-later-solution"),
            (Some(Move::Backtrack(Forward)), _) => t!("jump-no-later-backtrack"),
            (Some(Move::Backtrack(Back)), _) => t!("jump-no-earlier-backtrack"),
            (Some(Move::Change(_, Forward)), _) => t!("jump-no-later-change"),
            (Some(Move::Change(_, Back)), _) => t!("jump-no-earlier-change"),
            (_, Goal::Next(_)) => t!("jump-no-later-breakpoint"),
            _ => t!("jump-no-earlier-breakpoint"),
        })
    }
}
