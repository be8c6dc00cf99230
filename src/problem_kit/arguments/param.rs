//! A built-in problem's parameter.

use super::value::Value;
use crate::values::Type;

/// How a param's value is typed, and the limits that it is held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamType {
    /// A whole number from `least` to `most`.
    Number {
        least: i64,
        most: i64,
    },
    Numbers,
    Text,
    /// Text that is meant to be digits, so full-width ones are read as plain ones. Its value is [`Value::Text`].
    Digits,
    /// A rectangle of single characters.
    Letters,
    /// Pairs of names.
    Tickets,
    Puzzle,
    /// A list of strings.
    Words,
    /// Pairs of names, and names that stand alone.
    Edges,
    /// Rows of `S`, `E`, `#` and `.`, or the name of a file that holds them.
    Maze,
    /// Pairs of a row and a column.
    Squares,
    /// `true` or `false`.
    Switch,
}

impl ParamType {
    /// The type of its value as a function gets it.
    pub(super) fn value_type(self) -> Type {
        match self {
            Self::Number { .. } => Type::LONG,
            Self::Numbers => Type::LONG.list(),
            Self::Text | Self::Digits => Type::TEXT,
            Self::Letters | Self::Puzzle => Type::CHAR_GRID,
            Self::Tickets | Self::Edges => Type::TEXT_LISTS,
            Self::Words | Self::Maze => Type::TEXTS,
            Self::Squares => Type::INT_LISTS,
            Self::Switch => Type::BOOL,
        }
    }

    /// The value of an option that is left out.
    pub(super) fn usual(self) -> Value {
        match self {
            Self::Number { least, .. } => Value::Number(least),
            Self::Squares => Value::Squares(Vec::new()),
            _ => Value::Switch(false),
        }
    }
}

#[derive(Debug)]
pub struct Param {
    /// As in the listings, and in `name = value`.
    pub name: &'static str,
    /// Other names that `name = value` accepts.
    pub aliases: &'static [&'static str],
    pub shape: ParamType,
}

impl Param {
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.aliases.iter().chain([&self.name]).any(|known| known.eq_ignore_ascii_case(name))
    }
}
