//! What a function takes and returns: types, signatures, and values as people type and read them.
//!
//! A value is JSON, as LeetCode writes it. To read a line, `page` cuts the input out of a paste from LeetCode, `scanner`
//! finds the words, strings and lists in it, `line` gives those to the parameters, and `literal` makes values of them.

mod command;
mod criteria;
mod function;
mod known_problem;
pub mod line;
mod literal;
pub mod page;
mod scanner;
mod signature;
mod tree;
mod types;
mod writing;

pub use command::{command_line, command_line_with_input, path_argument, without_escapes};
pub use criteria::Criteria;
pub use function::{Function, Parameter, read_result};
pub use known_problem::{BoardKind, DisplayHints, KnownProblem};
pub use literal::{Literal, read_each};
pub use scanner::{MOST_INPUT_ITEMS, Scanner, whole_string};
pub use signature::Signature;
pub use tree::{BinaryTree, TreeNode};
pub use types::{Base, Type};
pub use writing::spaced;
