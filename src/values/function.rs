//! A function in a user's file, and reading the arguments that are typed for it.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::line::{self, LineError, Slot, in_argument};
use super::literal::Literal;
use super::page::without_heading;
use super::scanner::{Scanner, whole_string};
use super::types::Type;
use crate::words::{Refusal, refusal};

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    /// With the classes around it, as the language's harness names it.
    pub class: Option<String>,
    pub params: Vec<Parameter>,
    /// [`Type::ANY`] if it is not declared.
    pub returns: Type,
    pub line: usize,
    /// The names of the functions that it calls.
    pub calls: BTreeSet<String>,
    /// A function that is defined inside it calls itself.
    pub has_recursive_helper: bool,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    /// Its type as the source spells it, which is empty if it does not.
    pub declared: String,
    pub ty: Type,
    pub has_default: bool,
}

impl Function {
    /// Whether it is a method of the class that LeetCode asks for.
    pub fn is_in_solution(&self) -> bool {
        self.class.as_ref().is_some_and(|class| class.ends_with("Solution"))
    }

    /// Reads the values from one argument for each parameter, or from the words of a line.
    pub fn read_arguments(&self, typed: &[&str]) -> Result<Vec<Json>, Refusal> {
        if let Some(param) = self.params.iter().find(|param| !param.ty.can_be_passed() && !param.has_default) {
            return Err(in_argument(&param.name, refusal!("argument-no-notation")));
        }
        if typed.len() != self.params.len() || typed.iter().any(|text| self.is_labelled(text)) {
            return self.read_line(&typed.join(" "));
        }
        let mut values = Vec::new();
        for (param, text) in self.params.iter().zip(typed) {
            values.push(read_alone(text, param.ty).map_err(|cause| in_argument(&param.name, cause))?);
        }
        Ok(values)
    }

    fn read_line(&self, line: &str) -> Result<Vec<Json>, Refusal> {
        let shared = line::share_out(line, &self.slots());
        let mut given =
            shared.or_else(|error| line::share_out_in_order(line, &self.slots()).ok_or(error)).map_err(|error| {
                match error {
                    LineError::UnknownName(name) => {
                        refusal!("input-no-such", name = name, problem = &self.name, names = self.param_names())
                    }
                    LineError::ExtraValue(_) => {
                        refusal!("argument-extra", function = &self.name, names = self.param_names())
                    }
                    LineError::Refused(refusal) => refusal,
                }
            })?;
        while matches!(given.last(), Some(None)) && self.params[given.len() - 1].has_default {
            given.pop();
        }
        let mut values = Vec::new();
        for (Parameter { name, ty, .. }, given) in self.params.iter().zip(given) {
            let Some(given) = given else {
                return Err(refusal!(
                    "argument-missing",
                    name = name,
                    function = &self.name,
                    names = self.param_names()
                ));
            };
            values.push(given.literal.read(*ty).map_err(|cause| in_argument(name, cause))?);
        }
        Ok(values)
    }

    /// Whether the text begins as LeetCode's examples do, with `Input:` or with `name =`.
    fn is_labelled(&self, text: &str) -> bool {
        let mut scanner = Scanner::new(text);
        let Some(name) = scanner.name() else { return without_heading(text).is_some() };
        // The statement's name may not be the code's. But `a=b` may be a string that has lost its quotes to the shell.
        let may_be_string = self.params.iter().any(|param| matches!(param.ty, Type::TEXT | Type::ANY));
        let is_plainly_a_value = scanner.rest().trim_start().starts_with(['[', '"']) || !may_be_string;
        line::index_of(name, &self.slots()).is_some() || is_plainly_a_value || without_heading(text).is_some()
    }

    fn slots(&self) -> Vec<Slot<'_>> {
        self.params
            .iter()
            .map(|param| Slot { name: &param.name, aliases: &[], ty: param.ty, needs_name: false })
            .collect()
    }

    fn param_names(&self) -> String {
        let names: Vec<&str> = self.params.iter().map(|param| param.name.as_str()).collect();
        format!("({})", names.join(", "))
    }
}

/// What a function should return, as a statement or a case file gives it.
pub fn read_result(text: &str, ty: Type) -> Result<Json, Refusal> {
    let text = text.trim();
    let text = text.strip_prefix("Output:").or_else(|| text.strip_prefix("输出：")).unwrap_or(text).trim();
    match serde_json::from_str(text) {
        Ok(value) => Ok(value),
        Err(_) => read_alone(text, ty),
    }
}

/// An argument that is all for one parameter, so that a string needs no quotes whatever it holds.
fn read_alone(text: &str, ty: Type) -> Result<Json, Refusal> {
    if matches!(ty, Type::TEXT | Type::CHAR) {
        return whole_string(text).read(ty);
    }
    let mut scanner = Scanner::new(text);
    let literal = line::next_value(&mut scanner, ty, true);
    let value = literal.and_then(|literal| literal.unwrap_or(Literal::Word("")).read(ty));
    if value.is_ok() && scanner.is_done() {
        return value;
    }
    if ty == Type::ANY && !text.starts_with(['[', '{']) {
        return whole_string(text).read(ty);
    }
    // Something follows the first value. Reading the text as one word says what is wrong with it.
    value.and_then(|_| Literal::Word(text).read(ty))
}
