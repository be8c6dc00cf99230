//! A problem's values as a user's function is given them.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::sudoku::digit_char;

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
