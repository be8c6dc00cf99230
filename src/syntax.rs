//! The former names of `languages`.

pub use crate::languages::{Language as Syntax, Span, Token};

pub fn highlight(language: Syntax, source: &str) -> Vec<Vec<Span>> {
    language.highlight(source)
}
