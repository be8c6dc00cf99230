//! Simple expressions of the source, and their values at a step. None of the user's code runs for that, so whatever
//! is not plain, or differs between languages, has no value.

use std::cmp::Ordering;

use crate::languages::tree::{Construct, Node, Part};
use crate::traced::log::{ContainerKind, Datum};

/// Methods that look for an item, or count it.
const SEARCHING_METHODS: &[&str] = &["contains", "containsKey", "count", "has", "includes"];

/// Gives the value of a variable by its name.
pub type Variables<'a> = &'a dyn Fn(&str) -> Option<Datum>;

#[derive(Clone, Debug)]
pub enum Expression {
    Unknown,
    Literal(Datum),
    Variable(String),
    Tuple(Vec<Self>),
    /// The whole, and an index or a key.
    Item(Box<[Self; 2]>),
    /// A text, the index of a first character, and the index after the last.
    Substring(Box<[Self; 3]>),
    Length(Box<Self>),
    /// How often the first holds the second.
    Count(Box<[Self; 2]>),
    Operation(String, Box<[Self; 2]>),
}

impl Expression {
    pub fn of(node: Node) -> Self {
        Self::read(node).unwrap_or(Self::Unknown)
    }

    pub fn operation(left: Self, sign: &str, right: Self) -> Self {
        Self::Operation(sign.into(), Box::new([left, right]))
    }

    fn read(node: Node) -> Option<Self> {
        let text = node.text();
        Some(match node.construct() {
            Construct::Number | Construct::Unary => Self::Literal(Datum::Int(text.parse().ok()?)),
            Construct::Bool => Self::Literal(Datum::Bool(text == node.idioms().words.yes)),
            Construct::Char | Construct::Text if !text.contains('\\') => {
                Self::Literal(Datum::Text(text.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?.into()))
            }
            Construct::Member if node.idioms().library.lengths.contains(&node.part(Part::Name)?.text()) => {
                Self::Length(Box::new(Self::of(node.receiver()?)))
            }
            Construct::Name | Construct::Member => Self::Variable(text.into()),
            Construct::Brackets => Self::of(node.first_child()?),
            Construct::Items if text.starts_with('(') => {
                Self::Tuple(node.children().into_iter().map(Self::of).collect())
            }
            Construct::Index | Construct::Call if let Some((whole, index)) = item_access(node) => {
                Self::Item(Box::new([whole, index].map(Self::of)))
            }
            Construct::Call => Self::of_call(node)?,
            Construct::Binary => Self::of_operators(node)?,
            _ => return None,
        })
    }

    fn of_call(call: Node) -> Option<Self> {
        let operands: Vec<_> = call.receiver().into_iter().chain(call.arguments()).collect();
        match operands[..] {
            [whole] if call.calls_one_of(call.idioms().library.lengths) => {
                Some(Self::Length(Box::new(Self::of(whole))))
            }
            [whole, item] if call.receiver().is_some() && call.calls_one_of(SEARCHING_METHODS) => {
                Some(Self::Count(Box::new([whole, item].map(Self::of))))
            }
            _ => None,
        }
    }

    /// A chain such as `0 <= r < n` is true if each of its links is.
    fn of_operators(node: Node) -> Option<Self> {
        let operands = node.children();
        let links = operands.windows(2).map(|pair| {
            let left = Self::of(pair[0]);
            let right = Self::of(pair[1]);
            match node.file_text()[pair[0].end()..pair[1].start()].trim() {
                "in" if !node.language().has_braces() => Self::Count(Box::new([right, left])),
                "not in" => Self::operation(Self::Count(Box::new([right, left])), "==", Self::Literal(Datum::Int(0))),
                sign => Self::operation(left, sign, right),
            }
        });
        links.reduce(|earlier, next| Self::operation(earlier, "&", next))
    }

    pub fn value(&self, variables: Variables) -> Option<Datum> {
        match self {
            Self::Unknown => None,
            Self::Literal(value) => Some(value.clone()),
            Self::Variable(name) => variables(name),
            Self::Tuple(items) => {
                let items = items.iter().map(|item| item.value(variables)).collect::<Option<_>>()?;
                Some(Datum::of(ContainerKind::Tuple, items))
            }
            Self::Item(parts) => {
                let [whole, index] = &**parts;
                let counts_from_end = matches!(index, Self::Literal(Datum::Int(..0)));
                item(&whole.value(variables)?, &index.value(variables)?, counts_from_end)
            }
            Self::Substring(parts) => {
                let [text, from, to] = &**parts;
                let Datum::Text(text) = text.value(variables)? else { return None };
                let up_to_end = text.chars().take(to.value(variables)?.index()?);
                Some(Datum::Text(up_to_end.skip(from.value(variables)?.index()?).collect::<String>().into()))
            }
            Self::Length(whole) => Some(Datum::Int(length(&whole.value(variables)?)?.try_into().ok()?)),
            Self::Count(parts) => count(&parts[0].value(variables)?, &parts[1].value(variables)?),
            Self::Operation(sign, sides) => operate(&sides[0].value(variables)?, sign, &sides[1].value(variables)?),
        }
    }
}

/// The whole and the index of `a[i]`, `a.get(i)` and the like.
pub fn item_access(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let library = &node.idioms().library;
    match node.arguments()[..] {
        [index] if node.calls_one_of(library.getters) && !node.calls_one_of(library.removers) => {
            Some((node.receiver()?, index))
        }
        _ => node.indexed(),
    }
}

fn length(whole: &Datum) -> Option<u64> {
    match whole {
        Datum::Text(text) if text.is_ascii() => Some(text.len() as u64),
        _ => Some(whole.container()?.length()),
    }
}

fn item(whole: &Datum, index: &Datum, counts_from_end: bool) -> Option<Datum> {
    if whole.container().is_some_and(|map| map.collection == ContainerKind::Map) {
        let pair = whole.items().iter().find(|pair| pair.items().first() == Some(index))?;
        return pair.items().get(1).cloned();
    }
    let index =
        if counts_from_end { length(whole)?.checked_add_signed(number(index)?)? as usize } else { index.index()? };
    whole.part(index)
}

fn count(whole: &Datum, item: &Datum) -> Option<Datum> {
    if let (Datum::Text(text), Datum::Text(piece)) = (whole, item) {
        return Some(Datum::Int(text.matches(&**piece).count() as i64));
    }
    let container = whole.container().filter(|container| container.unseen == 0)?;
    let is_map = container.collection == ContainerKind::Map;
    let is_it = |held: &&Datum| if is_map { held.items().first() == Some(item) } else { *held == item };
    Some(Datum::Int(container.items.iter().filter(is_it).count() as i64))
}

fn number(value: &Datum) -> Option<i64> {
    match *value {
        Datum::Int(number) => Some(number),
        Datum::Bool(truth) => Some(truth.into()),
        _ => None,
    }
}

fn operate(left: &Datum, sign: &str, right: &Datum) -> Option<Datum> {
    let comparison: fn(Ordering) -> bool = match sign {
        "==" | "===" => Ordering::is_eq,
        "!=" | "!==" => Ordering::is_ne,
        "<" => Ordering::is_lt,
        "<=" => Ordering::is_le,
        ">" => Ordering::is_gt,
        ">=" => Ordering::is_ge,
        _ => return calculate(number(left)?, sign, number(right)?).map(Datum::Int),
    };
    let order = match (left, right) {
        // Longer texts may be compared by their address.
        (Datum::Text(left), Datum::Text(right)) if left.len() == 1 && right.len() == 1 => left.cmp(right),
        _ => number(left)?.cmp(&number(right)?),
    };
    Some(Datum::Bool(comparison(order)))
}

fn calculate(left: i64, sign: &str, right: i64) -> Option<i64> {
    // Languages round a negative quotient in different ways.
    let are_natural = left >= 0 && right >= 0;
    match sign {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "%" if are_natural => left.checked_rem(right),
        "&" => Some(left & right),
        "<<" if are_natural => left.checked_mul(2_i64.checked_pow(right.try_into().ok()?)?),
        ">>" if are_natural => left.checked_shr(right.try_into().ok()?),
        _ => None,
    }
}
