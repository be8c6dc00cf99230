//! A value in a user's program, whatever its language.

use std::fmt::{self, Write};
use std::sync::Arc;

use serde_json::Value as Json;

use crate::languages::{Language, Literals};

/// A container keeps this many items, and only counts the rest.
pub const MOST_ITEMS: usize = 1000;

/// Cheap to clone, so that a cursor is too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Datum {
    Null,
    Bool(bool),
    Int(i64),
    Text(Arc<str>),
    /// Anything else, as the probe spelled it: a float, a node, an object of the user's.
    Other(Arc<str>),
    Container(Arc<Container>),
    /// The object that the probe gave this id. A cursor hands out only what the object holds.
    Object(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContainerKind {
    List,
    Tuple,
    Set,
    /// Each item is a tuple of a key and its value.
    Map,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Container {
    pub collection: ContainerKind,
    pub items: Vec<Datum>,
    /// How many more there are after those.
    pub unseen: u64,
}

impl Container {
    pub fn length(&self) -> u64 {
        self.unseen.saturating_add(self.items.len() as u64)
    }

    pub fn is_ordered(&self) -> bool {
        matches!(self.collection, ContainerKind::List | ContainerKind::Tuple)
    }
}

impl Datum {
    pub fn of(collection: ContainerKind, items: Vec<Self>) -> Self {
        Self::Container(Arc::new(Container { collection, items, unseen: 0 }))
    }

    /// Stands for what is not known, or too large to keep.
    pub fn unknown() -> Self {
        Self::Other("...".into())
    }

    pub fn container(&self) -> Option<&Container> {
        if let Self::Container(container) = self { Some(container) } else { None }
    }

    /// None, unless it is a container.
    pub fn items(&self) -> &[Self] {
        self.container().map_or(&[], |container| &container.items)
    }

    pub fn index(&self) -> Option<usize> {
        if let Self::Int(number) = *self { number.try_into().ok() } else { None }
    }

    /// Whether it has parts: a container, or a text.
    pub fn is_compound(&self) -> bool {
        matches!(self, Self::Container(_) | Self::Text(_))
    }

    /// The items of a container, or the characters of a text.
    pub fn parts(&self) -> Vec<Self> {
        match self {
            Self::Text(text) => text.chars().map(|character| Self::Text(character.to_string().into())).collect(),
            _ => self.items().to_vec(),
        }
    }

    /// One of its [`Self::parts`].
    pub fn part(&self, index: usize) -> Option<Self> {
        match self {
            Self::Text(text) => Some(Self::Text(text.chars().nth(index)?.to_string().into())),
            _ => self.items().get(index).cloned(),
        }
    }

    /// What it has at its end that `start` lacks, if it is `start` made longer.
    pub fn extending(&self, start: &Self) -> Option<Self> {
        match (self, start) {
            (Self::Text(text), Self::Text(start)) => {
                text.strip_prefix(&**start).filter(|more| !more.is_empty()).map(|more| Self::Text(more.into()))
            }
            _ => match self.items().strip_prefix(&start.container()?.items[..])? {
                [] => None,
                [one] => Some(one.clone()),
                several => Some(Self::of(ContainerKind::List, several.to_vec())),
            },
        }
    }

    /// Whether it is nested at most `levels` deep, and has at most `room` values in all.
    pub fn fits(&self, levels: usize, room: &mut usize) -> bool {
        self.items().iter().all(|item| {
            *room = room.saturating_sub(1);
            levels > 0 && *room > 0 && item.fits(levels - 1, room)
        })
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Null | Self::Object(_) => Json::Null,
            Self::Bool(truth) => Json::Bool(*truth),
            Self::Int(number) => Json::from(*number),
            Self::Text(text) => Json::from(&**text),
            Self::Other(text) => text.parse().map_or_else(|_| Json::from(&**text), Json::Number),
            Self::Container(map) if map.collection == ContainerKind::Map => {
                let pairs = map.items.iter().filter_map(|pair| pair.items().first_chunk());
                Json::Object(pairs.map(|[key, value]| (key.plain(), value.to_json())).collect())
            }
            Self::Container(container) => container.items.iter().map(Self::to_json).collect(),
        }
    }

    /// As the language would write it.
    pub fn spelled(&self, language: Language) -> String {
        Spelling { literals: language.literals(), ..Spelling::FULL }.of(self)
    }

    /// With no spaces and no quotes, for a cell or a node.
    pub fn plain(&self) -> String {
        Spelling { literals: Literals::JSON, comma: ",", quotes: false, most_bytes: 200 }.of(self)
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Spelling::FULL.of(self))
    }
}

struct Spelling {
    literals: Literals,
    comma: &'static str,
    quotes: bool,
    /// No further item is begun after this many.
    most_bytes: usize,
}

impl Spelling {
    const FULL: Self = Self { literals: Literals::JSON, comma: ", ", quotes: true, most_bytes: 16 << 10 };

    fn of(&self, value: &Datum) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = self.write(value, &mut text);
        text
    }

    fn write(&self, value: &Datum, out: &mut String) -> fmt::Result {
        match value {
            Datum::Null => out.write_str(self.literals.null),
            Datum::Bool(truth) => out.write_str(if *truth { self.literals.yes } else { self.literals.no }),
            Datum::Int(number) => write!(out, "{number}"),
            Datum::Text(text) if self.quotes => write!(out, "{}", Json::from(&**text)),
            Datum::Text(text) | Datum::Other(text) => out.write_str(text),
            Datum::Object(_) => out.write_str("..."),
            Datum::Container(container) => self.write_items(container, out),
        }
    }

    fn write_items(&self, container: &Container, out: &mut String) -> fmt::Result {
        let (open, close) = match container.collection {
            ContainerKind::List => ('[', ']'),
            ContainerKind::Tuple => ('(', ')'),
            ContainerKind::Set | ContainerKind::Map => ('{', '}'),
        };
        out.push(open);
        let mut written = 0;
        for item in &container.items {
            if out.len() > self.most_bytes {
                break;
            }
            out.push_str(if written > 0 { self.comma } else { "" });
            written += 1;
            match item.items() {
                [key, value] if container.collection == ContainerKind::Map => {
                    self.write(key, out)?;
                    out.push_str(if self.quotes { ": " } else { ":" });
                    self.write(value, out)?;
                }
                _ => self.write(item, out)?,
            }
        }
        if written < container.length() {
            write!(out, "{}...", if written > 0 { self.comma } else { "" })?;
        }
        out.write_char(close)
    }
}
