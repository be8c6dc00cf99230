//! A run, of whatever kind, and the ways to move about in it. It knows no search, no language and no terminal.
//!
//! `interface` has a run's traits. Its `position`, `board` and `tree` describe the current step, and `layout` places
//! the tree's nodes. `stack`, `mark` and `counters` are more of that step as plain data, for the screen and the page to
//! draw. A `timeline` goes back by replay from `checkpoints`, and a `jump` seeks a step that fits a `pattern`.

mod board;
mod checkpoints;
mod counters;
mod interface;
mod jump;
mod layout;
mod mark;
mod pattern;
mod position;
mod stack;
mod timeline;
mod tree;

pub use board::{Bar, Board, Edge, Graph, GridKind, Meter, Part, Squares, Strip};
pub use board::{Candidates, Cell, Content, Role, Shade, Slope};
pub use counters::{Counted, Counter};
pub use interface::{BOUND, BuiltInRun, DUPLICATE, ProgramRun, Run, USED};
pub use jump::{Direction, Goal, Jump, Landing};
pub use layout::{Spacing, TreeLayout};
pub use mark::Mark;
pub use pattern::Pattern;
pub use position::{Culprit, Ending, OpenCall, OpenNode, Position, Progress, Variable};
pub use stack::{StackChoice, StackRow, within_reach};
pub use timeline::Timeline;
pub use tree::{Subtrees, Tree};

pub use crate::search::{Branch, Choice, Counts, Exit, Kind, Kinds, Reason, Turn, TurnState};

#[cfg(test)]
mod tests;
