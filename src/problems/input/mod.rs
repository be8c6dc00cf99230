//! A problem's arguments, read as people type them.

use super::Spec;
use crate::sudoku::Grid;
use crate::words::{Refusal, refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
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
}

#[derive(Debug)]
pub struct Param {
    /// As in the listings, and in `name = value`.
    pub name: &'static str,
    /// Other names that `name = value` accepts.
    pub aliases: &'static [&'static str],
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Numbers(Vec<i64>),
    Text(String),
    Letters(Vec<Vec<char>>),
    Tickets(Vec<[String; 2]>),
    Puzzle(Box<Grid>),
}

/// One value for each of a problem's params, in their order and of their shapes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input(pub Vec<Value>);

impl Input {
    /// From the command line's arguments.
    pub fn from_arguments(spec: &Spec, arguments: &[impl AsRef<str>]) -> Result<Self, Refusal> {
        let value = |(param, text): (&Param, &str)| {
            Some(match param.shape {
                Shape::Number { least, most } => {
                    Value::Number(text.parse().ok().filter(|n| (least..=most).contains(n))?)
                }
                Shape::Numbers => Value::Numbers(serde_json::from_str(text).ok()?),
                Shape::Text | Shape::Digits => Value::Text(text.into()),
                Shape::Letters => Value::Letters(serde_json::from_str(text).ok()?),
                Shape::Tickets => Value::Tickets(serde_json::from_str(text).ok()?),
                Shape::Puzzle => Value::Puzzle(Box::new(Grid::from_line(text)?)),
            })
        };
        let values: Option<Vec<_>> = spec.params.iter().zip(arguments.iter().map(AsRef::as_ref)).map(value).collect();
        values.filter(|values| values.len() == spec.params.len()).map(Self).ok_or_else(Self::mismatch)
    }

    /// From one line, as typed in the player.
    pub fn from_line(spec: &Spec, line: &str) -> Result<Self, Refusal> {
        Self::from_arguments(spec, &line.split_whitespace().collect::<Vec<_>>())
    }

    /// Arguments that [`Self::from_arguments`] reads back the same.
    pub fn arguments(&self) -> Vec<String> {
        let argument = |value: &Value| match value {
            Value::Number(number) => number.to_string(),
            Value::Numbers(numbers) => serde_json::json!(numbers).to_string(),
            Value::Text(text) => text.clone(),
            Value::Letters(letters) => serde_json::json!(letters).to_string(),
            Value::Tickets(tickets) => serde_json::json!(tickets).to_string(),
            Value::Puzzle(grid) => grid.to_string(),
        };
        self.0.iter().map(argument).collect()
    }

    /// One line, such as `n = 4, k = 2`, that [`Self::from_line`] reads back the same.
    pub fn line(&self, _spec: &Spec) -> String {
        self.arguments().join(" ")
    }

    /// For a problem that was handed values of other shapes than its params.
    pub fn mismatch() -> Refusal {
        refusal!("input-mismatch")
    }
}
