//! From the text of a problem's arguments to their values, and back.

use super::param::{Param, ParamType};
use super::shapes;
use super::value::{Arguments, Value};
use crate::problem_kit::Spec;
use crate::values::line::{self, Given, LineError, Slot};
use crate::values::{Literal, Scanner, Type, page, whole_string};
use crate::words::{Refusal, printable, refusal};

impl Arguments {
    /// Reads the input from the command line's arguments: one for each param, or the words of a line.
    pub fn from_arguments(spec: &Spec, arguments: &[impl AsRef<str>]) -> Result<Self, Refusal> {
        let arguments: Vec<&str> = arguments.iter().map(AsRef::as_ref).collect();
        if arguments.len() != spec.params.len()
            || !spec.options.is_empty()
            || arguments.iter().any(|text| names_a_param(spec, text))
        {
            let values = read_line(spec, &Vec::from_iter(spec.params_and_options()), &arguments.join(" "))?;
            return Ok(Self::of(spec, values));
        }
        let mut values = Vec::new();
        for (param, text) in spec.params.iter().zip(arguments) {
            if param.shape.value_type() == Type::TEXT && !page::is_test_case(text) {
                values.push(shapes::value(param, &whole_string(text))?);
            } else {
                values.extend(read_line(spec, &[param], text)?);
            }
        }
        Ok(Self(values))
    }

    /// Like [`Self::from_arguments`], with one more argument such as `k=4`, unless they give that param themselves.
    pub fn with_implied(spec: &Spec, arguments: &[String], implied: &str) -> Result<Self, Refusal> {
        let slots: Vec<Slot> = spec.params_and_options().map(|param| slot_for(param, spec)).collect();
        let index = Scanner::new(implied).name().and_then(|name| line::index_of(name, &slots));
        let line = arguments.join(" ");
        match (line::share_out(&line, &slots), index) {
            (Ok(given), Some(index)) if given[index].is_some() => Self::from_arguments(spec, arguments),
            _ => Self::from_arguments(spec, &[arguments, &[implied.to_owned()]].concat()),
        }
    }

    /// Makes the input from a value for each param and each option.
    pub fn of(spec: &Spec, values: Vec<Value>) -> Self {
        let mut input = Self(values);
        if input.options(spec).next().is_none() {
            input.0.truncate(spec.params.len());
        }
        input
    }

    /// The options that are not left out.
    pub fn options(&self, spec: &Spec) -> impl Iterator<Item = (&'static Param, &Value)> {
        let values = self.0.iter().skip(spec.params.len());
        spec.options.iter().zip(values).filter(|(option, value)| **value != option.shape.usual())
    }

    /// The same input with one option set, by what would follow `name =`.
    pub fn with_option(&self, spec: &Spec, name: &str, text: &str) -> Result<Self, Refusal> {
        let Some(index) = spec.options.iter().position(|option| option.name == name) else {
            return Err(refusal!("input-no-option", problem = spec.name, name = name));
        };
        let mut values = self.0.clone();
        let option = &spec.options[index];
        values.extend(spec.params_and_options().skip(values.len()).map(|option| option.shape.usual()));
        values[spec.params.len() + index] = read_line(spec, &[option], &format!("{name} = {text}"))?.remove(0);
        Ok(Self::of(spec, values))
    }

    /// Reads the input from one line, as typed in the player.
    pub fn from_line(spec: &Spec, line: &str) -> Result<Self, Refusal> {
        Self::from_arguments(spec, &[line.trim()])
    }

    /// Arguments that [`Self::from_arguments`] reads back the same, and that are never taken for options.
    pub fn arguments(&self, spec: &Spec) -> Vec<String> {
        let is_plain = |text: &str| {
            !text.starts_with('-')
                && printable(text) == text
                && Scanner::new(text).name().is_none()
                && page::without_heading(text).is_none()
                && whole_string(text).text() == Some(text)
        };
        let argument = |value: &Value| match value {
            Value::Text(text) if is_plain(text) => text.clone(),
            _ => value.literal(),
        };
        let options = self.options(spec).map(|(option, value)| format!("{}={}", option.name, value.literal()));
        self.0.iter().take(spec.params.len()).map(argument).chain(options).collect()
    }

    /// One line, such as `n = 4, k = 2`, that [`Self::from_line`] reads back the same.
    pub fn line(&self, spec: &Spec) -> String {
        let part = |(param, value): (&Param, &Value)| match value {
            Value::Puzzle(_) => value.literal(),
            _ => format!("{} = {}", param.name, value.literal()),
        };
        spec.params.iter().zip(&self.0).chain(self.options(spec)).map(part).collect::<Vec<_>>().join(", ")
    }
}

/// Whether the text begins as LeetCode's examples do, with `Input:` or with `name =`.
fn names_a_param(spec: &Spec, text: &str) -> bool {
    let is_known = |name| spec.params.iter().any(|param| param.is_called(name));
    let mut scanner = Scanner::new(text);
    // Another problem's `digits = "23"` must not pass for a string.
    let is_named = scanner.name().is_some_and(|name| is_known(name) || scanner.rest().starts_with(" \""));
    is_named || page::without_heading(text).is_some()
}

fn missing(param: &Param, spec: &Spec) -> Refusal {
    refusal!("input-missing", name = param.name, problem = spec.name, example = spec.example.join(" "))
}

/// The values of `params`, which are all of the problem's or one of them.
fn read_line(spec: &Spec, params: &[&Param], line: &str) -> Result<Vec<Value>, Refusal> {
    match params {
        [Param { shape: ParamType::Puzzle, .. }] => return Ok(vec![shapes::puzzle(line)?]),
        [param @ Param { shape: ParamType::Maze, .. }] if line.trim().is_empty() => return Err(missing(param, spec)),
        [param @ Param { shape: ParamType::Maze, .. }] => return Ok(vec![read_maze(param, line)?]),
        _ => {}
    }
    let slots: Vec<Slot> = params.iter().map(|param| slot_for(param, spec)).collect();
    let given = line::share_out(line, &slots).map_err(|error| refusal_for(error, spec))?;
    // Options that are given without their names come all together.
    let has_unnamed_option = params
        .iter()
        .zip(&given)
        .any(|(param, given)| is_option(param, spec) && matches!(given, Some(Given { was_named: false, .. })));
    let mut values = Vec::new();
    for (param, given) in params.iter().zip(given) {
        values.push(match given {
            Some(given) => shapes::value(param, &given.literal)?,
            None if is_option(param, spec) && !has_unnamed_option => param.shape.usual(),
            None => return Err(missing(param, spec)),
        });
    }
    Ok(values)
}

/// The slot that reads this param. An option may be given without its name only if it is a number.
fn slot_for(param: &Param, spec: &Spec) -> Slot<'static> {
    let needs_name = is_option(param, spec) && !matches!(param.shape, ParamType::Number { .. });
    Slot { name: param.name, aliases: param.aliases, ty: param.shape.value_type(), needs_name }
}

fn is_option(param: &Param, spec: &Spec) -> bool {
    spec.options.iter().any(|option| option.name == param.name)
}

/// A maze has a notation of its own, so all that follows its name is left whole.
fn read_maze(param: &Param, line: &str) -> Result<Value, Refusal> {
    let line = page::without_heading(line).unwrap_or(line);
    let mut scanner = Scanner::new(line);
    let is_named = scanner.name().is_some_and(|name| param.is_called(name));
    shapes::value(param, &Literal::Word(if is_named { scanner.rest().trim() } else { line }))
}

fn refusal_for(error: LineError, spec: &Spec) -> Refusal {
    let names = spec.params.iter().map(|param| param.name).collect::<Vec<_>>().join(", ");
    match error {
        LineError::UnknownName(name) => refusal!("input-no-such", name = name, problem = spec.name, names = names),
        LineError::ExtraValue(text) => refusal!("input-extra", text = text, problem = spec.name, names = names),
        LineError::Refused(refusal) => refusal,
    }
}
