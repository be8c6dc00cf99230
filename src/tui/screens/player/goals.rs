//! Where each jump leads from the current step, and what to say when it leads nowhere.

use super::Player;
use crate::lesson::{BuiltIn, DUPLICATE};
use crate::search::{Goal, Kind, Landing, Pattern};

use crate::tui::keys::{Action, Direction};
use crate::words::t;

fn nearest(direction: Direction, patterns: Vec<Pattern>) -> Goal {
    if direction == Direction::Forward { Goal::Next(patterns) } else { Goal::Previous(patterns) }
}

fn one_step(run: &BuiltIn, direction: Direction) -> Result<Goal, String> {
    match direction {
        Direction::Forward if run.walk.is_finished() => Err(t!("jump-at-end")),
        Direction::Forward => Ok(Goal::Step(run.step() + 1)),
        Direction::Back => run.step().checked_sub(1).map(Goal::Step).ok_or_else(|| t!("jump-at-start")),
    }
}

fn over(run: &BuiltIn, direction: Direction) -> Result<Goal, String> {
    let (walk, depth) = (&run.walk, run.walk.depth());
    match (direction, walk.event.kind, walk.branches(depth).last()) {
        (Direction::Forward, Kind::Place, _) => {
            Ok(Goal::Next(vec![Pattern::of([Kind::Undo, Kind::Return]).at_depth(depth)]))
        }
        (Direction::Back, Kind::Undo, Some(branch)) => Ok(Goal::Step(branch.placed_at)),
        (Direction::Back, Kind::Return, Some(branch)) if !branch.undone => Ok(Goal::Step(branch.placed_at)),
        _ => one_step(run, direction),
    }
}

/// From a frame's own return or call, the way out is that of the frame above.
fn out(run: &BuiltIn, direction: Direction) -> Result<Goal, String> {
    let edge = if direction == Direction::Forward { Kind::Return } else { Kind::Call };
    let depth = run.walk.frames.len().checked_sub(1 + usize::from(run.walk.event.kind == edge));
    let depth = depth.ok_or_else(|| t!("jump-no-frame"))?;
    Ok(match direction {
        Direction::Forward => Goal::Next(vec![Pattern::of([Kind::Return]).at_depth(depth)]),
        Direction::Back => Goal::Step(run.walk.frames[depth].called_at),
    })
}

/// The culprit is on the path, or a duplicate's was tried in the same loop, or a bug left it behind in a closed one.
fn why(run: &BuiltIn) -> Result<Goal, String> {
    let reason = run.reason().ok_or_else(|| t!("why-no-rejection"))?;
    let culprit = run.problem.culprit(run.moment()).ok_or_else(|| t!("why-no-culprit"))?;
    let (walk, is_sibling) = (&run.walk, reason == DUPLICATE);
    let on_path = (0..walk.frames.len()).rev().filter_map(|depth| walk.in_hand(depth));
    let tried =
        walk.branches(walk.depth()).iter().filter(|_| is_sibling).map(|branch| (branch.choice, branch.placed_at));
    Ok(match tried.chain(on_path).find(|&(choice, _)| choice == culprit) {
        Some((_, step)) => Goal::Step(step),
        None => Goal::Previous(vec![Pattern { choice: Some(culprit), ..Pattern::of([Kind::Place]) }]),
    })
}

impl Player {
    pub(super) fn goal_of(&self, action: Action) -> Result<Goal, String> {
        let run = self.timeline.now();
        match action {
            Action::Step(direction) => one_step(run, direction),
            Action::Solution(Direction::Back) => {
                Ok(Goal::Answer(run.walk.counts.solutions - u64::from(run.walk.event.kind == Kind::Solution)))
            }
            Action::Backtrack(direction) => Ok(nearest(direction, vec![Pattern::of([Kind::Undo])])),
            Action::Over(direction) => over(run, direction),
            Action::Out(direction) => out(run, direction),
            Action::Why => why(run),
            Action::Extreme(direction) => Ok(Goal::Step(if direction == Direction::Forward { u64::MAX } else { 0 })),
            Action::Breakpoint(_) if self.breakpoints.is_empty() => Err(t!("breakpoint-none")),
            Action::Breakpoint(direction) => Ok(nearest(direction, self.breakpoint_patterns())),
            _ => match &self.harm {
                Some(harm) => harm.parting.map(Goal::Step).ok_or_else(|| t!("parting-none")),
                None => Err(t!("parting-no-bug")),
            },
        }
    }

    pub(super) fn remark_on(&self, goal: &Goal, landing: Landing) -> Option<String> {
        let walk = &self.timeline.now().walk;
        let backtracks = |patterns: &[Pattern]| patterns == [Pattern::of([Kind::Undo])];
        Some(match (goal, landing) {
            (&Goal::Step(step), _) if step != u64::MAX && step > walk.counts.steps => {
                t!("jump-past-end", steps = walk.counts.steps)
            }
            (_, Landing::Arrived) => return None,
            (&Goal::Answer(number), _) if number <= walk.counts.solutions => t!("jump-no-earlier-solution"),
            (Goal::Answer(_), _) if walk.counts.solutions == walk.limit && !self.setup.spec.stops_at_first => {
                t!("jump-at-limit", limit = walk.limit)
            }
            (Goal::Answer(_), _) => t!("jump-no-later-solution"),
            (Goal::Next(patterns), _) if backtracks(patterns) => t!("jump-no-later-backtrack"),
            (Goal::Previous(patterns), _) if backtracks(patterns) => t!("jump-no-earlier-backtrack"),
            (Goal::Next(_), _) => t!("jump-no-later-breakpoint"),
            _ => t!("jump-no-earlier-breakpoint"),
        })
    }
}
