//! The values that are written in a source.

use serde_json::{Value as Json, json};

use crate::check::code::Code;
use crate::languages::tree::{Construct, Node, Part};

/// A name is followed to its value so many times.
const MOST_HOPS: usize = 4;
/// Functions that give their arguments, or their object, as a list.
const LIST_MAKERS: [&str; 8] = ["list", "tuple", "array", "asList", "of", "toCharArray", "split", "from"];

/// What an expression is worth, if that is plain from the text.
pub fn value_of<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Json> {
    value_within(code, node, MOST_HOPS)
}

fn value_within<'a>(code: &Code<'a>, node: Node<'a>, hops: usize) -> Option<Json> {
    let each =
        |nodes: Vec<Node<'a>>| nodes.into_iter().map(|it| value_within(code, it, hops)).collect::<Option<Json>>();
    match node.construct() {
        Construct::Number | Construct::Unary | Construct::Macro => {
            node.text().trim().parse::<i64>().ok().map(Json::from)
        }
        Construct::Bool => Some(json!(node.text().eq_ignore_ascii_case("true"))),
        Construct::Text | Construct::Char => text_in_quotes(node.text()),
        Construct::Items | Construct::Set => each(node.children()),
        Construct::Map => {
            let entry = |pair: Node<'a>| {
                let [key, value] = pair.children()[..] else { return None };
                Some((key.text().trim_matches(['"', '\'']).to_owned(), value_within(code, value, hops)?))
            };
            node.children().into_iter().map(entry).collect::<Option<_>>().map(Json::Object)
        }
        Construct::Brackets | Construct::Keyword => value_within(code, node.children().pop()?, hops),
        Construct::Name | Construct::Member => value_within(code, first_value(code, node)?, hops.checked_sub(1)?),
        Construct::Call if node.calls_one_of(&LIST_MAKERS) => {
            let text = node.receiver().and_then(|receiver| value_within(code, receiver, hops));
            match (text, &node.arguments()[..]) {
                (Some(text), _) => Some(text),
                (None, &[only]) => value_within(code, only, hops),
                (None, _) => each(node.arguments()),
            }
        }
        // `new int[] {1, 2}`, `new ArrayList<>(List.of(1, 2))` and `string s("ab")`.
        Construct::Other | Construct::Arguments => match node.children().pop()? {
            last if last.is(Construct::Items) || last.is(Construct::Arguments) => value_within(code, last, hops),
            last if node.children().len() == 1 => value_within(code, last, hops).filter(|value| !value.is_number()),
            _ => None,
        },
        _ => None,
    }
}

fn text_in_quotes(literal: &str) -> Option<Json> {
    let inside = literal.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
    (!inside.contains(['\\', '"', '\''])).then(|| json!(inside))
}

/// What a variable or a macro starts as.
pub fn first_value<'a>(code: &Code<'a>, name: Node<'a>) -> Option<Node<'a>> {
    match code.variable(name) {
        Some(variable) => variable.value,
        None => macros(code).find(|(own, _)| *own == name.text()).map(|(_, value)| value),
    }
}

/// The expression that a name stands for, through any other names.
pub fn followed<'a>(code: &Code<'a>, node: Node<'a>) -> Node<'a> {
    let steps = std::iter::successors(Some(node), |&node| first_value(code, node));
    steps.take(MOST_HOPS).last().unwrap_or(node)
}

fn macros<'a>(code: &Code<'a>) -> impl Iterator<Item = (&'a str, Node<'a>)> {
    code.all(Construct::Macro).filter_map(|value| Some((value.parent()?.first_child()?.text(), value)))
}

/// Each variable, macro and assignment, as its name and its value.
pub fn named_values<'a>(code: &Code<'a>) -> Vec<(String, Node<'a>)> {
    let mut all: Vec<(String, Node)> = macros(code).map(|(name, value)| (name.into(), value)).collect();
    for variable in &code.variables {
        let is_counter = variable.declaration.is_in(Construct::For) && !variable.declaration.is_part(Part::Body);
        if let Some(value) = variable.value
            && !is_counter
        {
            all.push((variable.name.clone(), value));
        }
    }
    for assignment in code.all(Construct::Assignment) {
        if let Some((target, "=", value)) = assignment.assignment()
            && !target.is(Construct::Index)
        {
            all.push((target.text().into(), value));
        }
    }
    all
}

/// Whether a test such as `count <= 3` or `count == 3` has this number.
pub fn compares_with(code: &Code, number: usize) -> bool {
    let mut operations = code.all(Construct::Binary).filter_map(Node::operation);
    operations.any(|(_, sign, right)| sign.starts_with(['<', '>', '=']) && value_of(code, right) == Some(json!(number)))
}
