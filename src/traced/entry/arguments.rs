//! The arguments of a user's function, from what was typed.

use serde_json::Value as Json;

use super::{EntryPoint, Form, Function, Parameter};
use crate::problem_kit::arguments::json;
use crate::problem_kit::arguments::page::without_heading;
use crate::problem_kit::arguments::syntax::{Scanner, Typed, whole_string};
use crate::problem_kit::{Arguments, Spec};
use crate::words::{Refusal, excerpt, refusal};

impl EntryPoint {
    /// From the command line's arguments. With none, a known problem gets its standard example.
    pub fn arguments(&self, typed: &[impl AsRef<str>]) -> Result<Vec<Json>, Refusal> {
        let typed: Vec<&str> = typed.iter().map(AsRef::as_ref).collect();
        let Some(function) = &self.function else {
            return if typed.is_empty() { Ok(Vec::new()) } else { Err(refusal!("argument-for-program")) };
        };
        let Some(problem) =
            self.problem.filter(|it| self.signature.is_some() || it.params.len() == function.params.len())
        else {
            return function.read(&typed);
        };
        if function.is_renamed_in(&typed, problem) {
            return function.read(&typed);
        }
        match Arguments::from_arguments(problem, if typed.is_empty() { problem.example } else { &typed }) {
            Err(_) if function.params.len() < problem.params.len() => function.read(&typed),
            input => input.map(|input| self.values(&input)),
        }
    }

    /// A problem's input, as this function takes it.
    pub fn values(&self, input: &Arguments) -> Vec<Json> {
        self.params().iter().zip(&input.0).map(|(param, value)| param.form.fit(value.to_json())).collect()
    }

    /// One line, such as `n = 4, k = 2`, that [`Self::arguments`] reads back the same.
    pub fn line(&self, values: &[Json]) -> String {
        let part = |(param, value): (&Parameter, &Json)| format!("{} = {}", param.name, json(value));
        self.params().iter().zip(values).map(part).collect::<Vec<_>>().join(", ")
    }

    fn params(&self) -> &[Parameter] {
        self.function.as_ref().map_or(&[], |function| &function.params)
    }
}

impl Function {
    /// Whether a parameter is given by a name that this function has and the problem has not.
    fn is_renamed_in(&self, typed: &[&str], problem: &Spec) -> bool {
        let line = typed.join(",").replace('＝', "=").replace(char::is_whitespace, "");
        let mut own = self.params.iter().filter(|own| problem.params.iter().all(|param| param.name != own.name));
        own.any(|own| line.split([',', ':', '：', '，']).any(|part| part.starts_with(&format!("{}=", own.name))))
    }

    /// One argument for each parameter, or the words of a line.
    fn read(&self, typed: &[&str]) -> Result<Vec<Json>, Refusal> {
        let is_labelled = |text: &&str| {
            without_heading(text).is_some()
                || Scanner::new(text).name().is_some_and(|name| self.place_of(name).is_some())
        };
        if let Some(param) = self.params.iter().find(|param| param.form == Form::Other && !param.has_default) {
            return Err(param.refuse(refusal!("argument-no-notation")));
        }
        if typed.len() != self.params.len() || typed.iter().any(is_labelled) {
            return self.read_line(&typed.join(" "));
        }
        self.params
            .iter()
            .zip(typed)
            .map(|(param, text)| param.read_whole(text).map_err(|it| param.refuse(it)))
            .collect()
    }

    fn read_line(&self, line: &str) -> Result<Vec<Json>, Refusal> {
        let mut scanner = Scanner::new(without_heading(line).unwrap_or(line));
        let mut given: Vec<Option<Json>> = vec![None; self.params.len()];
        while !scanner.is_done() {
            let place = match scanner.name() {
                Some(name) => self.place_of(name).ok_or_else(|| {
                    refusal!("input-no-such", name = excerpt(name), problem = &self.name, names = self.param_names())
                })?,
                None => given
                    .iter()
                    .position(Option::is_none)
                    .ok_or_else(|| refusal!("argument-extra", function = &self.name, names = self.param_names()))?,
            };
            let param = &self.params[place];
            let value = param.read_next(&mut scanner, self.params.len() == 1).map_err(|cause| param.refuse(cause))?;
            if given[place].replace(value).is_some() {
                return Err(refusal!("input-twice", name = &param.name));
            }
        }
        while given.last() == Some(&None) && self.params[given.len() - 1].has_default {
            given.pop();
        }
        let missing =
            |name| refusal!("argument-missing", name = name, function = &self.name, names = self.param_names());
        given.into_iter().zip(&self.params).map(|(value, param)| value.ok_or_else(|| missing(&param.name))).collect()
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        let exact = self.params.iter().position(|param| param.name == name);
        exact.or_else(|| self.params.iter().position(|param| param.name.eq_ignore_ascii_case(name)))
    }

    fn param_names(&self) -> String {
        format!("({})", self.params.iter().map(|param| &param.name[..]).collect::<Vec<_>>().join(", "))
    }
}

impl Parameter {
    fn read_whole(&self, text: &str) -> Result<Json, Refusal> {
        let mut scanner = Scanner::new(text);
        let value = self.read_next(&mut scanner, true);
        let is_one_value = value.is_ok() && scanner.is_done();
        match self.form {
            Form::Text | Form::Char => self.form.read(&whole_string(text)),
            Form::Any if !is_one_value && !text.starts_with(['[', '{']) => self.form.read(&whole_string(text)),
            _ if is_one_value || value.is_err() => value,
            _ => self.form.read(&Typed::Word(text)),
        }
    }

    /// A list that stands alone needs no commas.
    fn read_next(&self, scanner: &mut Scanner, stands_alone: bool) -> Result<Json, Refusal> {
        let is_list = matches!(self.form, Form::List(_));
        let wants_list = is_list || (stands_alone && self.form == Form::Any);
        // A shell turns `s = ""` into `s = `.
        let mut nodes = vec![scanner.value(wants_list)?.unwrap_or(Typed::Word(""))];
        while is_list && stands_alone && !scanner.is_done() && scanner.clone().name().is_none() {
            nodes.extend(scanner.value(true)?);
        }
        match &nodes[..] {
            [node] => self.form.read(node),
            _ => self.form.read(&Typed::List(nodes)),
        }
    }

    fn refuse(&self, cause: Refusal) -> Refusal {
        refusal!("input-in-argument", name = &self.name, cause = cause.0)
    }
}
