//! What a parameter can be given, as far as its declared type tells.

use serde_json::{Value as Json, json};

use crate::problem_kit::arguments::syntax::{Typed, plain};
use crate::problem_kit::exam::DataType;
use crate::syntax::Syntax;
use crate::words::{Refusal, refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// It has no type, or one by a name of the user's own. The argument goes by its looks.
    Any,
    Bool,
    Int {
        bits: u32,
    },
    Float,
    Char,
    Text,
    List(Box<Form>),
    /// A tree, a map or the like, for which there is no notation.
    Other,
}

impl From<DataType> for Form {
    fn from(data: DataType) -> Self {
        let int = Self::Int { bits: 32 };
        match data {
            DataType::Nothing => Self::Other,
            DataType::Bool => Self::Bool,
            DataType::Int => int,
            DataType::Text => Self::Text,
            DataType::Ints => int.listed(1),
            DataType::Texts => Self::Text.listed(1),
            DataType::IntLists => int.listed(2),
            DataType::TextLists => Self::Text.listed(2),
            DataType::CharGrid => Self::Char.listed(2),
        }
    }
}

impl Form {
    /// The three languages' words for types do not clash, so one table serves them all.
    pub fn of(declared: &str, syntax: Syntax) -> Self {
        const DEEPEST: usize = 8;
        let is_python = syntax == Syntax::Python;
        let arrays = if is_python { 0 } else { declared.matches(['[', '*']).count() + declared.matches("...").count() };
        let mut item = Self::Any;
        let mut lists = arrays;
        for word in declared.split(|letter: char| !letter.is_alphanumeric() && letter != '_') {
            match word.to_ascii_lowercase().as_str() {
                "vector" | "array" | "deque" | "list" | "arraylist" | "linkedlist" | "sequence" | "iterable"
                | "collection" | "tuple" | "pair" | "set" | "unordered_set" | "hashset" | "treeset" => lists += 1,
                "map" | "unordered_map" | "hashmap" | "treemap" | "dict" | "treenode" | "listnode" | "node" => {
                    return Self::Other;
                }
                "bool" | "boolean" => item = Self::Bool,
                "int" if is_python => item = Self::Int { bits: 64 },
                "int" | "integer" | "short" | "byte" if item == Self::Any => item = Self::Int { bits: 32 },
                "long" | "ll" | "unsigned" | "size_t" | "int64_t" | "uint64_t" => item = Self::Int { bits: 64 },
                "float" | "double" => item = Self::Float,
                "char" | "character" => item = Self::Char,
                "str" | "string" | "string_view" | "stringbuilder" => item = Self::Text,
                _ => {}
            }
        }
        match item {
            _ if lists > DEEPEST => Self::Other,
            Self::Char if syntax == Syntax::Cpp && arrays == 1 => Self::Text.listed(lists - 1),
            _ => item.listed(lists),
        }
    }

    fn listed(self, times: usize) -> Self {
        (0..times).fold(self, |item, _| Self::List(Box::new(item)))
    }

    /// What is inside all of its lists.
    pub fn item(&self) -> &Self {
        if let Self::List(item) = self { item.item() } else { self }
    }

    /// Whether what a problem passes can be made into this, by [`Self::fit`].
    pub fn can_hold(&self, passed: &Self) -> bool {
        match (self, passed) {
            (Self::List(own), Self::List(passed)) => own.can_hold(passed),
            (Self::List(item), Self::Text) => **item == Self::Char,
            (Self::Text, Self::List(item)) => **item == Self::Char,
            (Self::Int { .. } | Self::Text, Self::Char) | (Self::Int { .. }, Self::Int { .. }) | (Self::Any, _) => true,
            _ => self == passed,
        }
    }

    /// People also keep a board as rows of text, and a sudoku as numbers with 0 for an empty cell.
    pub fn fit(&self, value: Json) -> Json {
        match (self, value) {
            (Self::List(item), Json::Array(items)) => items.into_iter().map(|value| item.fit(value)).collect(),
            (Self::List(_), Json::String(text)) => text.chars().map(|letter| json!(letter)).collect(),
            (Self::Text, Json::Array(letters)) => json!(letters.iter().filter_map(Json::as_str).collect::<String>()),
            (Self::Int { .. }, Json::String(digit)) => json!(i64::from_str_radix(&digit, 36).unwrap_or(0)),
            (_, value) => value,
        }
    }

    pub fn read(&self, node: &Typed) -> Result<Json, Refusal> {
        let word: String = if let Typed::Word(word) = node { word.chars().map(plain).collect() } else { String::new() };
        let truth = word.to_ascii_lowercase().parse::<bool>().ok();
        let decimal = word.parse().ok().and_then(serde_json::Number::from_f64);
        let text = || node.text().ok_or_else(|| refusal!("input-not-a-string", text = node.excerpt()));
        match (self, node) {
            (Self::List(item), Typed::List(nodes)) => item.read_each(nodes),
            (Self::List(item), _) if **item == Self::Char => Ok(self.fit(json!(text()?))),
            // One item needs no brackets.
            (Self::List(item), _) => item.read_each(std::slice::from_ref(node)),
            (Self::Any, Typed::List(nodes)) => self.read_each(nodes),
            (Self::Any, _) if is_whole(&word) && !has_leading_zero(&word) => Self::Int { bits: 64 }.read(node),
            (Self::Any, _) if decimal.is_some() && word.contains('.') => Ok(json!(decimal)),
            (Self::Any | Self::Bool, _) if truth.is_some() => Ok(json!(truth)),
            (Self::Any | Self::Text, _) => Ok(json!(text()?)),
            (Self::Bool, _) => Err(refusal!("argument-not-a-truth", text = node.excerpt())),
            (Self::Float, _) => {
                decimal.map(Json::Number).ok_or_else(|| refusal!("argument-not-a-decimal", text = node.excerpt()))
            }
            (Self::Char, _) if text()?.chars().count() == 1 => Ok(json!(text()?)),
            (Self::Char, _) => Err(refusal!("argument-not-a-character", text = node.excerpt())),
            (&Self::Int { bits }, _) => match word.parse::<i64>() {
                Ok(number) if bits == 64 || i32::try_from(number).is_ok() => Ok(json!(number)),
                _ if is_whole(&word) => Err(refusal!("argument-too-large", text = node.excerpt(), bits = bits)),
                _ => Err(refusal!("input-not-a-number", text = node.excerpt())),
            },
            (Self::Other, _) => Err(refusal!("argument-no-notation")),
        }
    }

    fn read_each(&self, nodes: &[Typed]) -> Result<Json, Refusal> {
        let in_item = |number, cause: Refusal| refusal!("input-in-item", number = number, cause = cause.0);
        nodes.iter().zip(1usize..).map(|(node, number)| self.read(node).map_err(|it| in_item(number, it))).collect()
    }
}

fn is_whole(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}

/// `0123` is a string of digits.
fn has_leading_zero(word: &str) -> bool {
    word.len() > 1 && word.starts_with('0')
}
