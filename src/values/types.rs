//! The type of a parameter, a result or a variable, whatever the language.

use serde_json::{Value as Json, json};

/// A base type inside `depth` lists: `List<List<Integer>>` is [`Base::Int`] at depth 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub base: Base,
    pub depth: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// It is not declared, or is declared by a name of the user's own.
    Any,
    /// As a result: the function changes its first argument instead.
    Nothing,
    Bool,
    /// An integer of 32 bits.
    Int,
    /// An integer of 64 bits.
    Long,
    Float,
    Char,
    Text,
    Set,
    Map,
    /// A binary tree. Its value lists the nodes level by level, with `null` for a missing child.
    Tree,
    /// Its value lists the nodes from the head.
    LinkedList,
    /// Anything else that cannot be written as an argument.
    Other,
}

impl Type {
    pub const ANY: Self = Self::of(Base::Any);
    pub const NOTHING: Self = Self::of(Base::Nothing);
    pub const BOOL: Self = Self::of(Base::Bool);
    pub const INT: Self = Self::of(Base::Int);
    pub const LONG: Self = Self::of(Base::Long);
    pub const FLOAT: Self = Self::of(Base::Float);
    pub const CHAR: Self = Self::of(Base::Char);
    pub const TEXT: Self = Self::of(Base::Text);
    pub const SET: Self = Self::of(Base::Set);
    pub const MAP: Self = Self::of(Base::Map);
    pub const TREE: Self = Self::of(Base::Tree);
    pub const LINKED_LIST: Self = Self::of(Base::LinkedList);
    pub const OTHER: Self = Self::of(Base::Other);
    pub const INTS: Self = Self::INT.list();
    pub const TEXTS: Self = Self::TEXT.list();
    pub const INT_LISTS: Self = Self::INTS.list();
    pub const TEXT_LISTS: Self = Self::TEXTS.list();
    pub const CHARS: Self = Self::CHAR.list();
    pub const CHAR_GRID: Self = Self::CHARS.list();
}

impl Type {
    pub const fn of(base: Base) -> Self {
        Self { base, depth: 0 }
    }

    /// As far as the value shows it. Of a list, the first item that shows anything decides.
    pub fn of_value(value: &Json) -> Self {
        match value {
            Json::Bool(_) => Self::BOOL,
            Json::Number(number) if number.is_f64() => Self::FLOAT,
            Json::Number(_) => Self::INT,
            Json::String(_) => Self::TEXT,
            Json::Array(items) => {
                let known = items.iter().map(Self::of_value).find(|ty| ty.base != Base::Any);
                known.unwrap_or(Self::ANY).list()
            }
            Json::Null | Json::Object(_) => Self::ANY,
        }
    }

    /// A list of this.
    pub const fn list(self) -> Self {
        self.nested(1)
    }

    /// This inside so many more lists.
    pub const fn nested(self, lists: u8) -> Self {
        Self { base: self.base, depth: self.depth.saturating_add(lists) }
    }

    pub fn is_list(self) -> bool {
        self.depth > 0
    }

    /// What a list holds.
    pub fn item(self) -> Option<Self> {
        let depth = self.depth.checked_sub(1)?;
        Some(Self { base: self.base, depth })
    }

    /// Whether its values are written as a list in brackets.
    pub fn is_written_as_list(self) -> bool {
        self.is_list() || matches!(self.base, Base::Tree | Base::LinkedList)
    }

    /// Whether an argument of this type can be typed and handed to a function.
    pub fn can_be_passed(self) -> bool {
        !matches!(self.base, Base::Nothing | Base::Set | Base::Map | Base::Other)
    }

    /// Whether a value of the other type is one of this type as it stands. Python has no characters, only short strings.
    pub fn includes(self, other: Self) -> bool {
        match (self.base, other.base) {
            (Base::Any, _) => self.depth <= other.depth,
            (Base::Int | Base::Long, Base::Int | Base::Long) | (Base::Text, Base::Char) => self.depth == other.depth,
            _ => self == other,
        }
    }

    /// Whether a value of the other type is one of this type, or can be made one by [`Self::convert`].
    pub fn can_hold(self, other: Self) -> bool {
        if let (Some(item), Some(other_item)) = (self.item(), other.item()) {
            return item.can_hold(other_item);
        }
        match (self, other) {
            (Self::CHARS, Self::TEXT) | (Self::TEXT, Self::CHARS) | (Self::INT | Self::LONG, Self::CHAR) => true,
            _ => self.includes(other),
        }
    }

    /// People also keep a board as rows of text, and a sudoku as numbers with 0 for an empty cell.
    pub fn convert(self, value: Json) -> Json {
        /// After 9 come the letters, as in a large sudoku.
        const DIGITS: u32 = 36;
        match (self, self.item(), value) {
            (_, Some(item), Json::Array(items)) => items.into_iter().map(|value| item.convert(value)).collect(),
            (_, Some(_), Json::String(text)) => text.chars().map(|letter| json!(letter)).collect(),
            (Self::TEXT, _, Json::Array(letters)) => json!(letters.iter().filter_map(Json::as_str).collect::<String>()),
            (Self::INT | Self::LONG, _, Json::String(digit)) => json!(i64::from_str_radix(&digit, DIGITS).unwrap_or(0)),
            (_, _, value) => value,
        }
    }
}
