//! One answer, in the shape that its problem gives it.

use std::borrow::Cow;
use std::fmt;

use serde::{Serialize, Serializer};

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
    Lists(Vec<Vec<i64>>),
    /// Each node with its colour, in the nodes' order.
    #[serde(serialize_with = "as_object")]
    Colours(Vec<(String, usize)>),
    /// The indexes of some items, and what they are worth together.
    Load {
        value: i64,
        items: Vec<usize>,
    },
}

fn as_object<S: Serializer>(entries: &[(String, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
}

impl Answer<'_> {
    pub fn into_owned(self) -> Answer<'static> {
        match self {
            Self::Numbers(numbers) => Answer::Numbers(Cow::Owned(numbers.into_owned())),
            Self::Text(text) => Answer::Text(text),
            Self::Texts(texts) => Answer::Texts(texts),
            Self::Squares(squares) => Answer::Squares(squares),
            Self::Lists(lists) => Answer::Lists(lists),
            Self::Colours(colours) => Answer::Colours(colours),
            Self::Load { value, items } => Answer::Load { value, items },
        }
    }
}

/// Writes the answer on one line, for people. Users' text in it is not yet made printable.
impl fmt::Display for Answer<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => out.write_str(text),
            Self::Numbers(numbers) => write_list(out, "[", numbers, "]", |out, number| write!(out, "{number}")),
            Self::Texts(texts) => write_list(out, "[", texts, "]", |out, text| out.write_str(text)),
            Self::Lists(lists) => write_list(out, "[", lists, "]", |out, list| write!(out, "{list:?}")),
            Self::Squares(squares) => {
                write_list(out, "[", squares, "]", |out, [row, col]| write!(out, "({row},{col})"))
            }
            Self::Colours(colours) => {
                write_list(out, "{", colours, "}", |out, (node, colour)| write!(out, "{node}: {colour}"))
            }
            Self::Load { value, items } => write!(out, "{{value: {value}, items: {items:?}}}"),
        }
    }
}

fn write_list<T>(
    out: &mut fmt::Formatter,
    open: &str,
    items: &[T],
    close: &str,
    write_item: fn(&mut fmt::Formatter, &T) -> fmt::Result,
) -> fmt::Result {
    out.write_str(open)?;
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.write_str(", ")?;
        }
        write_item(out, item)?;
    }
    out.write_str(close)
}
