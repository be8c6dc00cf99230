//! One answer, in the shape that its problem gives it.

use std::borrow::Cow;
use std::fmt;

use serde::Serialize;

/// It serializes as the JSON that `solve` and `trace` print.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(untagged)]
pub enum Answer<'a> {
    /// Borrowed from the path, so that printing millions allocates nothing.
    Numbers(Cow<'a, [i64]>),
    Text(String),
    Texts(Vec<String>),
    /// Each is a row and a column.
    Squares(Vec<[usize; 2]>),
}

impl Answer<'_> {
    pub fn into_owned(self) -> Answer<'static> {
        match self {
            Self::Numbers(numbers) => Answer::Numbers(Cow::Owned(numbers.into_owned())),
            Self::Text(text) => Answer::Text(text),
            Self::Texts(texts) => Answer::Texts(texts),
            Self::Squares(squares) => Answer::Squares(squares),
        }
    }
}

/// On one line, for people. Users' text in it is not yet made printable.
impl fmt::Display for Answer<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<String> = match self {
            Self::Text(text) => return formatter.write_str(text),
            Self::Numbers(numbers) => numbers.iter().map(i64::to_string).collect(),
            Self::Texts(texts) => texts.clone(),
            Self::Squares(squares) => squares.iter().map(|[row, col]| format!("({row},{col})")).collect(),
        };
        write!(formatter, "[{}]", items.join(", "))
    }
}
