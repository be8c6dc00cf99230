//! A run, of whatever kind, and the ways to move about in it. It knows no search, no language and no terminal.

mod board;
mod checkpoints;
mod jump;
mod layout;
mod pattern;
mod position;
mod timeline;
mod tree;

use std::ops::Range;

use dyn_clone::DynClone;

pub use board::{Bar, Board, Edge, Graph, GridKind, Meter, Part, Squares, Strip};
pub use board::{Candidates, Cell, Content, Role, Shade, Slope};
pub use jump::{Direction, Goal, Jump, Landing};
pub use layout::{Spacing, TreeLayout};
pub use pattern::Pattern;
pub use position::{Ending, OpenCall, OpenNode, Position, Progress, Variable};
pub use timeline::Timeline;
pub use tree::{Subtrees, Tree};

pub use crate::search::{Branch, Choice, Counts, Exit, Kind, Kinds, Reason, Turn, TurnState};
use crate::words::t;

/// The reason for skipping a value that this same loop has already tried. It has a mark of its own.
pub const DUPLICATE: Reason = "duplicate";
/// The choice is on the path already. A tree then leaves it out of what is left to choose.
pub const USED: Reason = "used";

/// A search at one step: a built-in machine, or a cursor in the log of a user's program.
///
/// It only goes forward. Going back is a clone from earlier, run on, so a clone should be cheap.
///
/// The *stack* holds every open call, by depth. The *tree* holds only the recursive ones, by level. In a built-in run
/// the two are the same. The methods that have a body are for what only one kind of run has.
pub trait Run: DynClone {
    /// Runs until step `last`, a step of a kind in `stop`, or the end.
    fn advance(&mut self, last: u64, stop: Kinds) -> Progress;

    fn position(&self) -> Position;

    /// The position's step alone, which is asked for far more often.
    fn step(&self) -> u64;

    /// About how much memory a clone takes.
    fn bytes(&self) -> usize;

    /// The row of the stack at `depth`.
    fn call(&self, depth: usize) -> Option<OpenCall>;

    /// The open node of the tree that `level` choices lead to. The root stays open to the last step, and any other
    /// node up to the step at which it returns.
    fn level(&self, level: usize) -> Option<OpenNode>;

    /// What has become of the choices of each of these open nodes. No two of one node are the same number.
    fn loops(&self, levels: Range<usize>) -> Vec<Vec<Turn>>;

    /// A choice in full. Like the next two, it may be asked of any choice up to this step.
    fn label(&self, choice: Choice) -> String;

    /// A choice among its siblings.
    fn short_label(&self, choice: Choice) -> String;

    /// What a teacher would write on the node that these choices lead to. The path is never empty.
    fn node_label(&self, path: &[Choice]) -> String;

    /// With a name from [`Run::boards`], that variable as a board.
    fn board(&self, variable: Option<&str>) -> Board;

    fn variables(&self) -> Vec<Variable>;

    /// What this step did and why, or at the last step of a failed run, what went wrong.
    fn sentence(&self) -> String;

    /// The answer of this number, from 1, as it stands now. `None` if it is no longer at hand, which one that this step
    /// recorded always is. One that can still change is always at hand.
    fn answer(&self, number: u64) -> Option<String>;

    /// Why this step rejected or cut its choice.
    fn reason(&self) -> Option<Reason> {
        None
    }

    /// The way to the placement that caused this rejection, or why there is none.
    fn culprit(&self) -> Result<Goal, String> {
        Err(t!("why-no-rejection"))
    }

    /// Why this step returns.
    fn exit(&self) -> Option<Exit> {
        None
    }

    /// The spot on the board that this step places, undoes or rejects.
    fn spot(&self) -> Option<usize> {
        None
    }

    /// The placements so far on each spot.
    fn heat(&self) -> &[u64] {
        &[]
    }

    /// A guess at the share of all steps that are behind, from 0 to 1.
    fn share_done(&self) -> Option<f64> {
        None
    }

    /// Lets a run that would stop at some number of answers go on.
    fn lift_limit(&mut self) {}

    /// The line of the user's file that took this step, from 1.
    fn line(&self) -> Option<usize> {
        None
    }

    /// Whether this step set or changed the variable with this [`Variable::key`].
    fn changes(&self, _key: u64) -> bool {
        false
    }

    /// The names of the variables that could be shown as the board.
    fn boards(&self) -> Vec<String> {
        Vec::new()
    }

    /// The last `most` lines printed up to this step.
    fn output(&self, _most: usize) -> Vec<String> {
        Vec::new()
    }
}

dyn_clone::clone_trait_object!(Run);

impl dyn Run + '_ {
    /// How many answers have been recorded.
    pub fn found(&self) -> u64 {
        self.position().counts.solutions
    }

    pub fn is_finished(&self) -> bool {
        self.position().ending.is_some()
    }

    /// This step returns from a node of the tree that found no answer.
    pub fn is_dead_end(&self) -> bool {
        let at = self.position();
        let node = || self.level(self.call(at.depth())?.level?);
        at.is(Kind::Return) && node().is_some_and(|node| node.solutions_before == at.counts.solutions)
    }

    /// The choices in hand, from the root down.
    pub fn path(&self) -> Vec<Choice> {
        (0..).map_while(|level| self.level(level)?.in_hand).map(|(choice, _)| choice).collect()
    }

    /// The loop of one open node.
    pub fn turns(&self, level: usize) -> Vec<Turn> {
        self.loops(level..level + 1).pop().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests;
