//! The test of an `if` or a `while`, and which part of it decided.

use super::expression::{Expression, Variables};
use crate::languages::tree::{Construct, Node};
use crate::traced::log::Datum;
use crate::words::shortened;

const LONGEST_TEXT: usize = 60;

pub struct Condition {
    /// The condition's source, on one line.
    pub text: String,
    shape: Shape,
}

enum Shape {
    /// Any one part that comes out as `decisive` settles the whole: true for "or", and false for "and".
    Joined {
        parts: Vec<Condition>,
        decisive: bool,
    },
    Not(Box<Condition>),
    Single(Expression),
}

impl Condition {
    pub fn of(node: Node) -> Self {
        let words = &node.idioms().words;
        let is_negation =
            node.is(Construct::Unary) && node.pieces().first().is_some_and(|it| it.text() == words.not.trim());
        let shape = match node.first_child() {
            Some(inside) if node.is(Construct::Brackets) => return Self::of(inside),
            Some(inside) if is_negation => Shape::Not(Box::new(Self::of(inside))),
            _ if node.is_logical() => Shape::Joined {
                parts: node.children().into_iter().map(Self::of).collect(),
                decisive: node.sign() == words.or,
            },
            _ => Shape::Single(Expression::of(node)),
        };
        let words: Vec<_> = node.text().split_whitespace().take(LONGEST_TEXT).collect();
        Self { text: shortened(&words.join(" "), LONGEST_TEXT), shape }
    }

    fn truth(&self, variables: Variables) -> Option<bool> {
        match &self.shape {
            Shape::Joined { parts, decisive } => {
                let truths: Vec<_> = parts.iter().map(|part| part.truth(variables)).collect();
                if truths.contains(&Some(*decisive)) {
                    Some(*decisive)
                } else {
                    (!truths.contains(&None)).then_some(!decisive)
                }
            }
            Shape::Not(inside) => inside.truth(variables).map(|truth| !truth),
            Shape::Single(expression) => match expression.value(variables)? {
                Datum::Bool(truth) => Some(truth),
                Datum::Int(number) => Some(number != 0),
                Datum::Null => Some(false),
                _ => None,
            },
        }
    }

    /// The smallest part that is sure to be why the whole came out as it did, and what that part came out as.
    pub fn cause(&self, outcome: bool, variables: Variables) -> (&Self, bool) {
        match &self.shape {
            Shape::Joined { parts, decisive } if *decisive == outcome => {
                let suspects: Vec<_> = parts.iter().filter(|part| part.truth(variables) != Some(!outcome)).collect();
                let known = suspects.iter().find(|part| part.truth(variables) == Some(outcome));
                match (known, &suspects[..]) {
                    (Some(part), _) | (None, [part]) => part.cause(outcome, variables),
                    _ => (self, outcome),
                }
            }
            Shape::Not(inside) if matches!(inside.shape, Shape::Joined { .. }) => inside.cause(!outcome, variables),
            _ => (self, outcome),
        }
    }
}
