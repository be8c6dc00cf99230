//! How a language writes the little that a fix adds.

use crate::values::Type;

/// A variable or an expression, with as much of its type as is known.
#[derive(Clone, Debug)]
pub struct Typed {
    /// As the code writes it.
    pub name: String,
    pub ty: Type,
    /// The type as it was declared, with `[]` for each dimension of an array. Empty if it was not.
    pub type_name: String,
}

impl Typed {
    pub fn is_array(&self) -> bool {
        self.type_name.ends_with("[]")
    }
}

/// Each gives an expression, or a statement without its end. `None` means that the language has no short way to say it.
pub trait Spellings: Sync {
    fn if_head(&self, test: &str) -> String;
    fn while_head(&self, test: &str) -> String;
    /// A loop from 0 to just before `end`.
    fn counting_head(&self, counter: &str, end: &str) -> String;
    /// A new local variable.
    fn declare(&self, name: &str, value: &str) -> String;
    /// A new local variable that holds an empty set of numbers.
    fn declare_set(&self, name: &str) -> String;
    fn number_parameter(&self, name: &str) -> String;
    /// Lets an inner function assign to a variable of the one around it.
    fn use_outer(&self, name: &str) -> Option<String>;
    /// Adds 1 or takes 1, by the sign.
    fn step(&self, counter: &str, sign: char) -> String;
    fn absolute(&self, number: &str) -> String;

    fn length(&self, of: &Typed) -> Option<String>;
    fn item(&self, of: &Typed, index: &str) -> String;
    fn last_item(&self, of: &Typed) -> String;
    fn has_items(&self, of: &Typed) -> String;
    /// The test of whether a collection holds the item. For a map, the item is a key.
    fn contains(&self, of: &Typed, item: &str) -> String;

    fn add(&self, to: &Typed, item: &str) -> String;
    fn insert(&self, into: &Typed, index: &str, item: &str) -> String;
    /// The ways to take out again what `method` has just added, the likeliest first.
    fn take_back(&self, from: &Typed, method: &str, item: &str) -> Vec<String>;
    fn clear(&self, collection: &Typed) -> String;
    /// The ways to copy a list so that it can be saved, the likeliest first.
    fn copies(&self, list: &Typed) -> Vec<String>;
    fn sort(&self, list: &Typed) -> String;
    fn sort_downward(&self, list: &Typed) -> Option<String>;
    fn reverse(&self, list: &Typed) -> String;

    fn number_in(&self, text: &str) -> String;
    fn digit_in(&self, character: &str) -> String;
    /// Whether a text reads the same both ways: all of it, or from one index up to and with another.
    fn reads_both_ways(&self, text: &str, piece: Option<(&str, &str)>) -> String;
}
