//! A problem's arguments, read as people type them.
//!
//! `syntax` finds the words, strings and lists in a line, this file gives them to the params, and `shapes` makes each
//! param's value.

mod shapes;
mod syntax;

use serde::Serialize;

use super::Spec;
use crate::sudoku::Grid;
use crate::words::{Refusal, excerpt, printable, refusal};
use syntax::{Node, Scanner};

/// In a list, a string, a board of letters or a set of tickets.
const MOST_ITEMS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamType {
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
    pub shape: ParamType,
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
pub struct Arguments(pub Vec<Value>);

impl Arguments {
    /// From the command line's arguments: one for each param, or the words of a line.
    pub fn from_arguments(spec: &Spec, arguments: &[impl AsRef<str>]) -> Result<Self, Refusal> {
        let arguments: Vec<&str> = arguments.iter().map(AsRef::as_ref).collect();
        if arguments.len() != spec.params.len() || arguments.iter().any(|text| names_a_param(spec, text)) {
            return read_line(spec, spec.params, &arguments.join(" ")).map(Self);
        }
        let values = spec.params.iter().zip(arguments).map(|(param, text)| match param.shape {
            ParamType::Text | ParamType::Digits => Ok(vec![shapes::value(param, &syntax::whole_string(text))?]),
            _ => read_line(spec, std::slice::from_ref(param), text),
        });
        Ok(Self(values.collect::<Result<Vec<_>, _>>()?.concat()))
    }

    /// From one line, as typed in the player.
    pub fn from_line(spec: &Spec, line: &str) -> Result<Self, Refusal> {
        Self::from_arguments(spec, &[line.trim()])
    }

    /// Arguments that [`Self::from_arguments`] reads back the same, and that are never taken for options.
    pub fn arguments(&self) -> Vec<String> {
        let is_plain = |text: &str| {
            !text.starts_with('-')
                && printable(text) == text
                && Scanner::new(text).name().is_none()
                && syntax::without_heading(text).is_none()
                && syntax::whole_string(text).text() == Some(text)
        };
        let argument = |value: &Value| match value {
            Value::Text(text) if is_plain(text) => text.clone(),
            _ => value.literal(),
        };
        self.0.iter().map(argument).collect()
    }

    /// One line, such as `n = 4, k = 2`, that [`Self::from_line`] reads back the same.
    pub fn line(&self, spec: &Spec) -> String {
        let part = |(param, value): (&Param, &Value)| match value {
            Value::Puzzle(_) => value.literal(),
            _ => format!("{} = {}", param.name, value.literal()),
        };
        spec.params.iter().zip(&self.0).map(part).collect::<Vec<_>>().join(", ")
    }

    /// For a problem that was handed values of other shapes than its params.
    pub fn mismatch() -> Refusal {
        refusal!("input-mismatch")
    }
}

impl Param {
    fn is_called(&self, name: &str) -> bool {
        self.aliases.iter().chain([&self.name]).any(|known| known.eq_ignore_ascii_case(name))
    }

    fn refuse(&self, cause: Refusal) -> Refusal {
        refusal!("input-in-argument", name = self.name, cause = cause.0)
    }
}

impl Value {
    fn literal(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Numbers(numbers) => json(numbers),
            Self::Text(text) => json(text),
            Self::Letters(letters) => json(letters),
            Self::Tickets(tickets) => json(tickets),
            Self::Puzzle(grid) => grid.to_string(),
        }
    }
}

/// JSON that is safe to show: it also escapes the characters above ASCII that a terminal obeys.
fn json(value: &impl Serialize) -> String {
    let escaped = |character: char| match character.to_string() {
        text if printable(&text) == text => text,
        _ => format!("\\u{:04x}", u32::from(character)),
    };
    serde_json::json!(value).to_string().chars().map(escaped).collect()
}

/// Whether the text begins as LeetCode's examples do, with `Input:` or with `name =`.
fn names_a_param(spec: &Spec, text: &str) -> bool {
    let is_known = |name| spec.params.iter().any(|param| param.is_called(name));
    syntax::without_heading(text).is_some() || Scanner::new(text).name().is_some_and(is_known)
}

/// The values of `params`, which are all of the problem's or one of them.
fn read_line(spec: &Spec, params: &[Param], line: &str) -> Result<Vec<Value>, Refusal> {
    if let [Param { shape: ParamType::Puzzle, .. }] = params {
        return Ok(vec![shapes::puzzle(line)?]);
    }
    let is_list = |param: &Param| matches!(param.shape, ParamType::Numbers | ParamType::Letters | ParamType::Tickets);
    let names = || spec.params.iter().map(|param| param.name).collect::<Vec<_>>().join(", ");
    let mut scanner = Scanner::new(syntax::without_heading(line).unwrap_or(line));
    let mut given: Vec<Vec<Node>> = vec![Vec::new(); params.len()];
    while !scanner.is_done() {
        let index = match scanner.name() {
            Some(name) => match params.iter().position(|param| param.is_called(name)) {
                Some(index) if given[index].is_empty() => index,
                Some(index) => return Err(refusal!("input-twice", name = params[index].name)),
                None => {
                    return Err(refusal!("input-no-such", name = excerpt(name), problem = spec.name, names = names()));
                }
            },
            None => match given.iter().position(Vec::is_empty) {
                Some(index) => index,
                // A list that stands alone needs no commas.
                None if params.len() == 1 && is_list(&params[0]) => 0,
                None => {
                    let extra = scanner.value(false).map_err(|cause| params[params.len() - 1].refuse(cause))?;
                    let extra = extra.unwrap_or(Node::Word("")).excerpt();
                    return Err(refusal!("input-extra", text = extra, problem = spec.name, names = names()));
                }
            },
        };
        let param = &params[index];
        let node = scanner.value(is_list(param)).map_err(|cause| param.refuse(cause))?;
        // A shell turns `s = ""` into `s = `.
        let is_text = matches!(param.shape, ParamType::Text | ParamType::Digits);
        given[index].extend(node.or(is_text.then_some(Node::Word(""))));
    }
    let value = |(param, nodes): (&Param, Vec<Node>)| match &nodes[..] {
        [] => Err(refusal!("input-missing", name = param.name, problem = spec.name, example = spec.example.join(" "))),
        [node] => shapes::value(param, node),
        _ => shapes::value(param, &Node::List(nodes)),
    };
    params.iter().zip(given).map(value).collect()
}

#[cfg(test)]
mod tests;
