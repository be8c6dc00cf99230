//! What the languages that descend from C have in common. [`Spellings`](super::Spellings) has their way as its default.

use super::facts::Words;
use super::trap::{Position, Tier, Trap};

pub const WORDS: Words = Words {
    and: "&&",
    or: "||",
    not: "!",
    yes: "true",
    no: "false",
    else_if: "else if",
    divided_by: "/",
    empty_list: "{}",
    own_object: "this",
    statement_end: ";",
    between_statements: " ",
    comment: "//",
};

pub const COMPARE_FOR_ASSIGN: Trap = Trap {
    name: "compare-for-assign",
    tier: Tier::Classic,
    mistake: "assignment-or-comparison",
    position: Position::Value,
    rewrites: &[("$a = $b", "$a == $b")],
    along_with: None,
    example: "if («total = target → total == target») return;",
};

pub const ASSIGN_FOR_COMPARE: Trap = Trap {
    name: "assign-for-compare",
    tier: Tier::Law,
    mistake: "assignment-or-comparison",
    position: Position::Statement,
    rewrites: &[("$a == $b", "$a = $b")],
    along_with: None,
    example: "«used[start] == true → used[start] = true»;",
};

/// For those in which a character is a number.
pub const VALUE_OF_A_DIGIT: Trap = Trap {
    name: "value-of-a-digit",
    tier: Tier::Common,
    mistake: "digit-or-number",
    position: Position::Value,
    rewrites: &[("$char", "$char - '0'"), ("$char", "$char - '1'")],
    along_with: None,
    example: "total = nums[«board[0][0] → board[0][0] - '0'»];",
};
