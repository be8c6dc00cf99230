//! How a user's solution to a problem is examined: the function asked for, the inputs tried, and what counts as right.
//!
//! The right answers come from the problem's own search.

pub mod constraints;
mod picker;
pub mod rules;
mod shrink;

use serde_json::{Value as Json, json};

use super::{Spec, Value};
use crate::sudoku::digit_char;
use crate::values::Signature;
pub use picker::Picker;

/// Random inputs come in sizes from 1 to this.
pub const LARGEST_SIZE: usize = 8;

/// One for each function that LeetCode asks for. An input is a value for each of the problem's params.
#[derive(Debug)]
pub struct Exam {
    pub signature: Signature,
    pub judge: Judge,
    /// Values for the problem's last params, where the signature lacks them.
    pub fixed: &'static [Value],
    /// LeetCode's constraints. No input is tried outside them, so that code which relies on them is never failed.
    pub allows: fn(&[Value]) -> bool,
    /// Each is a line of arguments.
    pub edge_cases: &'static [&'static str],
    /// An input of about this size. It is dropped if the constraints do not allow it.
    pub random: fn(&mut Picker, usize) -> Vec<Value>,
    /// Why this is no answer to the input, as a clause.
    pub broken_rule: fn(&[Value], &Json) -> Option<String>,
}

/// What the function must return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// Every answer once, in any order. Within an answer, too, any order will do.
    Groups,
    /// Every answer once, in any order.
    Sequences,
    /// The number of answers.
    Count,
    /// Whether there is an answer.
    Exists,
    /// The first answer that the problem's search finds.
    First,
    /// Any sudoku grid that breaks no rule.
    Filled,
}

impl Spec {
    /// The functions that LeetCode asks for. The first is the usual one.
    pub fn signatures(&self) -> impl Iterator<Item = &'static Signature> {
        self.exams.iter().map(|exam| &exam.signature)
    }
}

impl Value {
    /// As LeetCode passes it.
    pub fn to_json(&self) -> Json {
        match self {
            Self::Number(number) => json!(number),
            Self::Numbers(numbers) => json!(numbers),
            Self::Text(text) => json!(text),
            Self::Letters(letters) => json!(letters),
            Self::Tickets(tickets) => json!(tickets),
            Self::Words(texts) | Self::Maze(texts) => json!(texts),
            Self::Edges(edges) => json!(edges),
            Self::Squares(squares) => json!(squares),
            Self::Switch(on) => json!(on),
            Self::Puzzle(grid) => {
                let rows = grid.cells().chunks(grid.size().side());
                rows.map(|row| row.iter().map(|&digit| json!(digit_char(digit))).collect::<Json>()).collect()
            }
        }
    }
}
