//! The function that a problem asks for.

use super::types::Type;

#[derive(Debug, PartialEq, Eq)]
pub struct Signature {
    /// In camel case.
    pub function: &'static str,
    /// The problem's first params, in their order, by LeetCode's names.
    pub params: &'static [(&'static str, Type)],
    pub returns: Type,
}

impl Signature {
    /// Whether this is the function's name, in camel or snake case.
    pub fn is_named(&self, name: &str) -> bool {
        !name.starts_with('_') && name.replace('_', "").eq_ignore_ascii_case(self.function)
    }
}
