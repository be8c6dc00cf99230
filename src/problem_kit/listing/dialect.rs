//! What differs between the languages that the listings are written in. A new one is a file like `python.rs`, a line
//! in [`DIALECTS`], and a template for each problem.

use super::{cpp, python};
use crate::problem_kit::Arguments;
use crate::syntax::Syntax;

static DIALECTS: &[&Dialect] = &[&python::DIALECT, &cpp::DIALECT];

pub struct Dialect {
    pub syntax: Syntax,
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
    pub name: fn(String) -> String,

    /// A whole file, from the solver, the lines that assign the input, and the arguments of `solve`.
    pub program: fn(&str, &str, &str) -> String,
}

impl Dialect {
    /// The first stands in for a language that has no listings.
    pub fn of(syntax: Syntax) -> &'static Self {
        DIALECTS.iter().find(|dialect| dialect.syntax == syntax).unwrap_or(&DIALECTS[0])
    }
}

/// The languages that have listings.
pub fn syntaxes() -> impl Iterator<Item = Syntax> + Clone {
    DIALECTS.iter().map(|dialect| dialect.syntax)
}

pub fn comment_sign(syntax: Syntax) -> &'static str {
    Dialect::of(syntax).comment
}

/// The language that a listing is in until another is asked for.
pub fn first_language() -> Syntax {
    DIALECTS[0].syntax
}

/// The next language that has listings, going round.
pub fn syntax_after(syntax: Syntax) -> Syntax {
    syntaxes().skip_while(|&other| other != syntax).nth(1).unwrap_or(DIALECTS[0].syntax)
}
