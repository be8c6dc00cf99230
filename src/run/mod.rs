//! A run, of whatever kind, and the ways to move about in it. It knows no search, no language and no terminal.
//!
//! `interface` has a run's traits. Its `position`, `board` and `tree` describe the current step, and `layout` places
//! the tree's nodes. A `timeline` goes back by replay from `checkpoints`, and a `jump` seeks a step that fits a
//! `pattern`.

mod board;
mod checkpoints;
mod interface;
mod jump;
mod layout;
mod pattern;
mod position;
mod timeline;
mod tree;

pub use board::{Bar, Board, Edge, Graph, GridKind, Meter, Part, Squares, Strip};
pub use board::{Candidates, Cell, Content, Role, Shade, Slope};
pub use interface::{BOUND, BuiltInRun, DUPLICATE, ProgramRun, Run, USED};
pub use jump::{Direction, Goal, Jump, Landing};
pub use layout::{Spacing, TreeLayout};
pub use pattern::Pattern;
pub use position::{Culprit, Ending, OpenCall, OpenNode, Position, Progress, Variable};
pub use timeline::Timeline;
pub use tree::{Subtrees, Tree};

pub use crate::search::{Branch, Choice, Counts, Exit, Kind, Kinds, Reason, Turn, TurnState};

#[cfg(test)]
mod tests;
