//! A part of a printed text that may be an answer.

use serde_json::Value as Json;

#[derive(Clone, Debug, Default)]
pub struct Piece {
    pub value: Json,
    /// The words beside it, without their numbers. Answers are printed by one statement, and so have the same.
    pub before: String,
    pub after: String,
    pub is_in_brackets: bool,
    pub after_brackets: String,
}

impl Piece {
    pub fn bare(value: Json) -> Self {
        Self { value, ..Self::default() }
    }

    pub fn has_same_words(&self, other: &Self) -> bool {
        self.before == other.before && self.after == other.after && self.after_brackets == other.after_brackets
    }

    /// Whether it looks like an answer even if it is a wrong one, as the 9 of "the sum is 9" does not.
    pub fn stands_out(&self) -> bool {
        const LONG: usize = 3;
        let length = self.value.as_array().map_or(self.value.as_str().map_or(0, str::len), Vec::len);
        self.after.is_empty() && (self.before.is_empty() || self.is_in_brackets || length >= LONG)
    }

    pub fn only_number(&self) -> Option<u64> {
        match &self.value {
            Json::Array(items) if items.len() == 1 => items[0].as_u64(),
            Json::String(digits) => digits.parse().ok(),
            _ => None,
        }
    }
}
