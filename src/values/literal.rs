//! One value as it was typed, and reading it as a type.

use serde_json::{Number, Value as Json, json};

use super::tree::BinaryTree;
use super::types::{Base, Type};
use crate::words::{Refusal, ascii_form, excerpt, refusal};

#[derive(Clone, Debug)]
pub enum Literal<'a> {
    Word(&'a str),
    Quoted(String),
    List(Vec<Literal<'a>>),
}

impl Literal<'_> {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            Self::Quoted(text) => Some(text),
            Self::List(_) => None,
        }
    }

    /// A list's items. One item needs no brackets.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Much as it was typed, and short enough for a message.
    pub fn excerpt(&self) -> String {
        excerpt(&match self {
            Self::Word(word) => excerpt(word),
            Self::Quoted(text) => format!("'{}'", excerpt(text)),
            Self::List(items) => format!("[{}]", items.iter().map(Self::excerpt).collect::<Vec<_>>().join(",")),
        })
    }

    pub fn read(&self, wanted: Type) -> Result<Json, Refusal> {
        if wanted == Type::CHARS && self.text().is_some() {
            return Ok(wanted.convert(json!(self.string()?)));
        }
        if let Some(item_type) = wanted.item() {
            return Ok(read_each(self.items(), |item| item.read(item_type))?.into());
        }
        Ok(match wanted.base {
            Base::Any => self.read_by_its_looks()?,
            Base::Bool => json!(self.boolean()?),
            Base::Int => json!(self.small_integer()?),
            Base::Long => json!(self.integer()?),
            Base::Float => self.decimal()?.into(),
            Base::Char => json!(self.character()?),
            Base::Text => json!(self.string()?),
            Base::Tree => self.tree()?.into(),
            Base::LinkedList => self.read(Type::INTS)?,
            Base::Nothing | Base::Set | Base::Map | Base::Other => return Err(refusal!("argument-no-notation")),
        })
    }

    pub fn string(&self) -> Result<&str, Refusal> {
        self.text().ok_or_else(|| refusal!("input-not-a-string", text = self.excerpt()))
    }

    pub fn integer(&self) -> Result<i64, Refusal> {
        let word = self.ascii_word();
        if !is_whole_number(&word) {
            return Err(refusal!("input-not-a-number", text = self.excerpt()));
        }
        word.parse().map_err(|_| refusal!("input-too-large", text = self.excerpt()))
    }

    pub fn boolean(&self) -> Result<bool, Refusal> {
        let word: String = self.text().unwrap_or_default().chars().map(ascii_form).collect();
        word.to_ascii_lowercase().parse().map_err(|_| refusal!("argument-not-a-truth", text = self.excerpt()))
    }

    fn small_integer(&self) -> Result<i32, Refusal> {
        let too_large = |_| refusal!("argument-too-large", text = self.excerpt(), bits = i32::BITS);
        self.integer()?.try_into().map_err(too_large)
    }

    fn decimal(&self) -> Result<Number, Refusal> {
        let number = self.ascii_word().parse().ok().and_then(Number::from_f64);
        number.ok_or_else(|| refusal!("argument-not-a-decimal", text = self.excerpt()))
    }

    fn character(&self) -> Result<char, Refusal> {
        self.string()?.parse().map_err(|_| refusal!("argument-not-a-character", text = self.excerpt()))
    }

    fn tree(&self) -> Result<Vec<Json>, Refusal> {
        let items = read_each(self.items(), Self::read_tree_node)?;
        let tree =
            BinaryTree::from_levels(&items).map_err(|index| refusal!("argument-no-parent", number = index + 1))?;
        Ok(tree.levels_from(0))
    }

    fn read_tree_node(&self) -> Result<Json, Refusal> {
        match self.ascii_word().to_ascii_lowercase().as_str() {
            "null" | "none" => Ok(Json::Null),
            _ => self.read(Type::INT),
        }
    }

    fn read_by_its_looks(&self) -> Result<Json, Refusal> {
        let word = self.ascii_word();
        // `0123` is a string of digits.
        let has_leading_zero = word.len() > 1 && word.starts_with('0');
        self.read(match self {
            Self::List(_) => Type::ANY.list(),
            Self::Word(_) if is_whole_number(&word) && !has_leading_zero => Type::LONG,
            Self::Word(_) if word.contains('.') && self.decimal().is_ok() => Type::FLOAT,
            Self::Word(_) if word.to_ascii_lowercase().parse::<bool>().is_ok() => Type::BOOL,
            Self::Word(_) | Self::Quoted(_) => Type::TEXT,
        })
    }

    /// Empty, unless it is a word.
    fn ascii_word(&self) -> String {
        match self {
            Self::Word(word) => word.chars().map(ascii_form).collect(),
            _ => String::new(),
        }
    }
}

/// A refusal names the item by its number.
pub fn read_each<'a, T>(
    items: &[Literal<'a>],
    read: impl Fn(&Literal<'a>) -> Result<T, Refusal>,
) -> Result<Vec<T>, Refusal> {
    let mut values = Vec::new();
    for (index, item) in items.iter().enumerate() {
        values.push(read(item).map_err(|cause| refusal!("input-in-item", number = index + 1, cause = cause.0))?);
    }
    Ok(values)
}

fn is_whole_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::values::Scanner;

    #[test]
    fn a_tree_and_a_linked_list_are_read_in_leetcodes_notation() {
        let read = |text, wanted| Scanner::new(text).value(true).unwrap().unwrap().read(wanted);
        assert_eq!(read("[1,null,2,None]", Type::TREE), Ok(json!([1, null, 2])));
        assert!(read("[1,null,null,2]", Type::TREE).unwrap_err().0.starts_with("item 4 has no parent"));
        assert_eq!(read("[[1,2],[]]", Type::LINKED_LIST.list()), Ok(json!([[1, 2], []])));
        assert_eq!(read("1,null", Type::LINKED_LIST).unwrap_err().0, "item 2: \"null\" is not a whole number");
    }
}
