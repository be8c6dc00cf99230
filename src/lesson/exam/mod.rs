//! How a user's solution to a problem is examined.

mod signature;

use serde_json::{Value as Json, json};

use super::{Spec, Value};
use crate::sudoku::digit_char;
use DataType::{Bool, CharGrid, Int, IntLists, Ints, Nothing, Text, TextLists, Texts};
pub use signature::{DataType, Signature};

static SIGNATURES: &[(&str, Signature)] = &[
    ("combinations", Signature { function: "combine", params: &[("n", Int), ("k", Int)], returns: IntLists }),
    (
        "combination-sum",
        Signature { function: "combinationSum", params: &[("candidates", Ints), ("target", Int)], returns: IntLists },
    ),
    (
        "combination-sum-2",
        Signature { function: "combinationSum2", params: &[("candidates", Ints), ("target", Int)], returns: IntLists },
    ),
    (
        "combination-sum-3",
        Signature { function: "combinationSum3", params: &[("k", Int), ("n", Int)], returns: IntLists },
    ),
    ("phone-letters", Signature { function: "letterCombinations", params: &[("digits", Text)], returns: Texts }),
    ("parentheses", Signature { function: "generateParenthesis", params: &[("n", Int)], returns: Texts }),
    ("palindromes", Signature { function: "partition", params: &[("s", Text)], returns: TextLists }),
    ("ip-addresses", Signature { function: "restoreIpAddresses", params: &[("s", Text)], returns: Texts }),
    ("subsets", Signature { function: "subsets", params: &[("nums", Ints)], returns: IntLists }),
    ("subsets-2", Signature { function: "subsetsWithDup", params: &[("nums", Ints)], returns: IntLists }),
    ("subsequences", Signature { function: "findSubsequences", params: &[("nums", Ints)], returns: IntLists }),
    ("permutations", Signature { function: "permute", params: &[("nums", Ints)], returns: IntLists }),
    ("permutations-2", Signature { function: "permuteUnique", params: &[("nums", Ints)], returns: IntLists }),
    ("itinerary", Signature { function: "findItinerary", params: &[("tickets", TextLists)], returns: Texts }),
    ("queens", Signature { function: "solveNQueens", params: &[("n", Int)], returns: TextLists }),
    ("queens", Signature { function: "totalNQueens", params: &[("n", Int)], returns: Int }),
    ("sudoku", Signature { function: "solveSudoku", params: &[("board", CharGrid)], returns: Nothing }),
    ("word-search", Signature { function: "exist", params: &[("board", CharGrid), ("word", Text)], returns: Bool }),
    (
        "equal-subsets",
        Signature { function: "canPartitionKSubsets", params: &[("nums", Ints), ("k", Int)], returns: Bool },
    ),
    ("equal-subsets", Signature { function: "makesquare", params: &[("matchsticks", Ints)], returns: Bool }),
    ("word-break", Signature { function: "wordBreak", params: &[("s", Text), ("wordDict", Texts)], returns: Texts }),
];

impl Spec {
    /// The functions that LeetCode asks for. The first is the usual one.
    pub fn signatures(&self) -> impl Iterator<Item = &'static Signature> {
        SIGNATURES.iter().filter(|(name, _)| *name == self.name).map(|(_, signature)| signature)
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
