//! What differs between the dialects.

use crate::problem_kit::Arguments;

pub struct Spelling {
    pub name: &'static str,
    pub extension: &'static str,
    pub comment: &'static str,
    /// Fits a template's line to the input.
    pub adapt: fn(&str, &Arguments) -> String,

    pub yes: &'static str,
    pub no: &'static str,
    /// The result type of a function that returns nothing, and of one that returns yes or no.
    pub nothing: &'static str,
    pub boolean: &'static str,
    /// How many answers there are so far.
    pub answer_count: &'static str,
    /// The line that opens an `if`, and a statement's end.
    pub condition: fn(&str) -> String,
    pub end: &'static str,

    /// The brackets around a list, and around a pair.
    pub list: [char; 2],
    pub pair: [char; 2],
    pub number: fn(i64) -> String,
    /// One of this input's texts as a literal.
    pub text: fn(&str, &Arguments) -> String,
    /// Turn such a literal into a row of letters that can be changed, and into one of the two names in a list.
    pub letters: fn(String) -> String,
    pub node_name: fn(String) -> String,

    /// A whole file, from the solver, the lines that assign the input, and the arguments of `solve`.
    pub program: fn(&str, &str, &str) -> String,
}
