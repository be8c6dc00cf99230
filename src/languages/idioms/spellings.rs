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

/// Stands for what a language cannot say, as C cannot add to a set. An edit that holds it is dropped.
pub const NO_SPELLING: &str = "<no spelling>";

/// Each gives an expression, or a statement without its end. `None` means that the language has no short way to say it.
/// The defaults are the way of C and of most languages since.
pub trait Spellings: Sync {
    fn if_head(&self, test: &str) -> String {
        format!("if ({test})")
    }

    fn while_head(&self, test: &str) -> String {
        format!("while ({test})")
    }

    /// A loop from 0 to just before `end`.
    fn counting_head(&self, counter: &str, end: &str) -> String {
        format!("for ({} = 0; {counter} < {end}; {counter}++)", self.number_variable(counter))
    }

    /// A new local variable for a whole number, without its value.
    fn number_variable(&self, name: &str) -> String {
        format!("int {name}")
    }

    fn number_parameter(&self, name: &str) -> String {
        format!("int {name}")
    }

    /// The first value that makes all of a variable zero.
    fn zeros(&self, _variable: &Typed) -> &'static str {
        "{}"
    }

    /// Lets an inner function assign to a variable of the one around it.
    fn use_outer(&self, _name: &str) -> Option<String> {
        None
    }

    /// Adds 1 or takes 1, by the sign.
    fn step(&self, counter: &str, sign: char) -> String {
        format!("{counter}{sign}{sign}")
    }

    fn absolute(&self, number: &str) -> String {
        format!("abs({number})")
    }

    fn larger(&self, one: &str, other: &str) -> String {
        format!("max({one}, {other})")
    }

    fn smaller(&self, one: &str, other: &str) -> String {
        format!("min({one}, {other})")
    }

    fn item(&self, of: &Typed, index: &str) -> String {
        format!("{}[{index}]", of.name)
    }

    fn clear(&self, collection: &Typed) -> String {
        format!("{}.clear()", collection.name)
    }

    fn digit_in(&self, character: &str) -> String {
        format!("{character} - '0'")
    }

    /// A new local variable.
    fn declare(&self, name: &str, value: &str) -> String;
    /// A new local variable that holds an empty set of numbers.
    fn declare_set(&self, name: &str) -> String;

    fn length(&self, of: &Typed) -> Option<String>;
    fn last_item(&self, of: &Typed) -> String;
    fn has_items(&self, of: &Typed) -> String;
    /// The test of whether a collection holds the item. For a map, the item is a key.
    fn contains(&self, of: &Typed, item: &str) -> String;

    fn add(&self, to: &Typed, item: &str) -> String;
    fn insert(&self, into: &Typed, index: &str, item: &str) -> String;
    /// The ways to take out again what `method` has just added, the likeliest first.
    fn take_back(&self, from: &Typed, method: &str, item: &str) -> Vec<String>;
    /// The ways to copy a list so that it can be saved, the likeliest first.
    fn copies(&self, list: &Typed) -> Vec<String>;
    fn sort(&self, list: &Typed) -> String;
    fn sort_downward(&self, list: &Typed) -> Option<String>;
    fn reverse(&self, list: &Typed) -> String;

    fn number_in(&self, text: &str) -> String;
    /// Whether a text reads the same both ways: all of it, or from one index up to and with another.
    fn reads_both_ways(&self, text: &str, piece: Option<(&str, &str)>) -> String;
}
