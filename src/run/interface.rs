//! The traits of a run: what every run can say, and what only a built-in search or only a user's program can.

use std::ops::Range;

use dyn_clone::DynClone;

use super::board::Board;
use super::position::{Culprit, OpenCall, OpenNode, Position, Progress, Variable};
use crate::search::{Choice, Exit, Kind, Kinds, Reason, Turn};

/// The reason for skipping a value that this same loop has already tried. It has a mark of its own.
pub const DUPLICATE: Reason = "duplicate";
/// In a search for the best: the choice cannot lead to anything better than the best so far.
pub const BOUND: Reason = "bound";
/// The choice is on the path already. A tree then leaves it out of what is left to choose.
pub const USED: Reason = "used";

/// A search at one step: a built-in machine, or a cursor in the log of a user's program.
///
/// It only goes forward. Going back is a clone from earlier, run on, so a clone should be cheap.
///
/// The *stack* holds every open call, by depth. The *tree* holds only the recursive ones, by level. In a built-in run
/// the two are the same.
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

    fn board(&self) -> Board;

    fn variables(&self) -> Vec<Variable>;

    /// What this step did and why, or at the last step of a failed run, what went wrong.
    fn sentence(&self) -> String;

    /// The answer of this number, from 1, as it stands now. `None` if it is no longer at hand, which one that this step
    /// recorded always is. One that can still change is always at hand.
    fn answer(&self, number: u64) -> Option<String>;

    /// Why this step rejected or cut its choice.
    fn reason(&self) -> Option<Reason>;

    /// The spot on the board that this step places, undoes or rejects.
    fn spot(&self) -> Option<usize>;

    /// The placements so far on each spot.
    fn heat(&self) -> &[u64];

    fn built_in(&self) -> Option<&dyn BuiltInRun> {
        None
    }

    fn program(&self) -> Option<&dyn ProgramRun> {
        None
    }
}

/// What only a built-in search knows, since its rules are ours.
pub trait BuiltInRun {
    /// The placement that caused this step's rejection.
    fn culprit(&self) -> Option<Culprit>;

    /// The numbers that ruled out this step's choice, such as `9 ≤ 12`.
    fn failed_test(&self) -> Option<String>;

    /// Why this step returns.
    fn exit(&self) -> Option<Exit>;

    /// A guess at the share of all steps that are behind, from 0 to 1.
    fn share_done(&self) -> f64;

    /// The run at this same step, but going on after any number of answers.
    fn without_limit(&self) -> Box<dyn Run>;
}

/// What only a user's program has: lines, variables that can be followed, and output.
pub trait ProgramRun {
    /// The line of the user's file that took this step, from 1. `None` at step 0.
    fn line(&self) -> Option<usize>;

    /// Whether this step set or changed the variable with this [`Variable::key`].
    fn changes(&self, key: u64) -> bool;

    /// The names of the variables that could be shown as the board.
    fn boards(&self) -> Vec<String>;

    /// One of those variables, as a board.
    fn board_of(&self, variable: &str) -> Board;

    /// The last `most` lines printed up to this step.
    fn output(&self, most: usize) -> Vec<String>;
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

    /// The last `most` lines printed up to this step. A built-in search prints nothing.
    pub fn printed(&self, most: usize) -> Vec<String> {
        self.program().map(|program| program.output(most)).unwrap_or_default()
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
