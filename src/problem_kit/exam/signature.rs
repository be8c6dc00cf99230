//! The function that LeetCode asks for.

/// The types that LeetCode's backtracking problems take and return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DataType {
    /// The function changes its first argument instead.
    Nothing,
    Bool,
    Int,
    Text,
    /// In Java an `int[]`, where the other lists are `List`s.
    Ints,
    Texts,
    IntLists,
    TextLists,
    /// In Java a `char[][]`.
    CharGrid,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Signature {
    /// In camel case.
    pub function: &'static str,
    /// The problem's first params, in their order, by LeetCode's names.
    pub params: &'static [(&'static str, DataType)],
    pub returns: DataType,
}

impl Signature {
    /// Whether this is the function's name, in camel or snake case.
    pub fn is_named(&self, name: &str) -> bool {
        !name.starts_with('_') && name.replace('_', "").eq_ignore_ascii_case(self.function)
    }
}
