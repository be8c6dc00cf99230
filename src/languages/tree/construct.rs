//! What all languages have in common, under one set of names. Each language's `constructs.scm` gives them to its nodes.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Construct {
    Class,
    Function,
    Parameter,
    /// A declaration of local or global variables.
    Declaration,
    /// The declaration of a class's variables.
    Field,
    /// One `name = value` of a declaration.
    Declarator,
    /// `&name`.
    Reference,
    /// What a lambda takes from around it.
    Captures,
    Type,
    /// A mark that makes a function remember its results.
    Cache,
    Import,
    Macro,
    /// Something that may do more than compute and print.
    Unsafe,

    Block,
    If,
    Else,
    While,
    /// `for (start; test; step)`.
    For,
    ForEach,
    Switch,
    /// A statement that is only an expression, such as a call or an assignment.
    Simple,
    Return,
    Break,
    Continue,
    /// A statement that does nothing when it runs, such as a docstring.
    Remark,
    /// Any other statement.
    Statement,

    Assignment,
    /// `i++`.
    Increment,
    Call,
    Arguments,
    /// An argument that is passed by name.
    Keyword,
    Binary,
    Unary,
    Cast,
    Brackets,
    Index,
    Slice,
    Member,
    /// `[1, 2]` or `{1, 2}`.
    Items,
    /// Several names that are assigned at once.
    Targets,
    /// A list that is made by a loop.
    Comprehension,
    /// The loop of a comprehension.
    Generator,
    Set,
    Map,
    Name,
    Number,
    Bool,
    Char,
    Text,
    Other,
}

/// What one node is to a construct that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// What is declared, called or imported.
    Name,
    Type,
    /// A variable's first value, or an index.
    Value,
    /// What a loop goes over.
    Items,
    Test,
    Body,
    Else,
    /// What stands before a dot or an index.
    Receiver,
}

/// What a query's capture says of its node.
#[derive(Clone, Copy)]
pub enum Capture {
    /// `@if`.
    Whole(Construct),
    /// `@if.test`.
    Part(Part),
}

impl Capture {
    /// `None` for a name that only the query itself uses.
    pub fn named(name: &str) -> Option<Self> {
        match name.split_once('.') {
            Some((_, part)) => Part::deserialize(StrDeserializer::<Error>::new(part)).ok().map(Self::Part),
            None => Construct::deserialize(StrDeserializer::<Error>::new(name)).ok().map(Self::Whole),
        }
    }
}
