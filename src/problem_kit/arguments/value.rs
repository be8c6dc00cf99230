//! A built-in problem's input, once it has been read and checked.

use serde_json::json;

use crate::json;
use crate::sudoku::Grid;
use crate::words::{Refusal, refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Numbers(Vec<i64>),
    Text(String),
    Letters(Vec<Vec<char>>),
    Tickets(Vec<[String; 2]>),
    Puzzle(Box<Grid>),
    Words(Vec<String>),
    /// Each has two names, or one for a node that needs no edge.
    Edges(Vec<Vec<String>>),
    Maze(Vec<String>),
    Squares(Vec<[usize; 2]>),
    Switch(bool),
}

/// One value for each of a problem's params, in their order and of their shapes. Then one for each of its options,
/// unless all of those are left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arguments(pub Vec<Value>);

impl Arguments {
    /// The refusal for a problem that was handed values of other shapes than its params.
    pub fn mismatch() -> Refusal {
        refusal!("input-mismatch")
    }
}

impl Value {
    /// As it would be typed.
    pub(super) fn literal(&self) -> String {
        let is_a_word = |name: &String| !name.is_empty() && name.chars().all(char::is_alphanumeric);
        match self {
            Self::Number(number) => number.to_string(),
            Self::Numbers(numbers) => json::to_string(&json!(numbers)),
            Self::Text(text) => json::to_string(&json!(text)),
            Self::Letters(letters) => json::to_string(&json!(letters)),
            Self::Tickets(tickets) => json::to_string(&json!(tickets)),
            Self::Puzzle(grid) => grid.to_string(),
            Self::Words(words) => json::to_string(&json!(words)),
            Self::Edges(edges) if !edges.is_empty() && edges.iter().flatten().all(is_a_word) => {
                edges.iter().map(|ends| ends.join("-")).collect::<Vec<_>>().join(",")
            }
            Self::Edges(edges) => json::to_string(&json!(edges)),
            Self::Maze(rows) => rows.join(","),
            Self::Squares(squares) => json::to_string(&json!(squares)),
            Self::Switch(on) => on.to_string(),
        }
    }
}
