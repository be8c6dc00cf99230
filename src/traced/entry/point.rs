//! The entry that was found, and the arguments that it is called with.

use serde_json::Value as Json;

use super::matching::{Match, takes};
use crate::json;
use crate::values::{Base, DisplayHints, Function, KnownProblem, Parameter, Signature, Type, command_line};
use crate::words::{Refusal, ascii_form};

#[derive(Clone, Debug, Default)]
pub struct EntryPoint {
    /// A whole program has none.
    pub function: Option<Function>,
    /// The one that `--problem` names, or else the one that the function is named for.
    pub problem: Option<&'static KnownProblem>,
    /// Those of the problem's that the function fits best. There are several if only its result can tell them apart.
    pub signatures: Vec<&'static Signature>,
    pub matched: Match,
    /// What the user should be told of the choice.
    pub notes: Vec<String>,
    /// What the function prints is part of its result.
    pub keeps_printed: bool,
    /// The global, or the field of its object, in which it leaves its result.
    pub result_variable: Option<String>,
    /// Another input, for a program that holds its own.
    pub replacement: Option<Replacement>,
}

/// A piece of the source, and what is built in its place. The two have as many lines.
#[derive(Clone, Debug)]
pub struct Replacement {
    pub old: String,
    pub new: String,
}

impl Replacement {
    pub fn apply(&self, text: &str) -> String {
        text.replacen(&self.old, &self.new, 1)
    }
}

impl EntryPoint {
    /// The likeliest of its signatures.
    pub fn signature(&self) -> Option<&'static Signature> {
        self.signatures.first().copied()
    }

    pub fn hints(&self) -> DisplayHints {
        self.problem.map_or(DisplayHints::NONE, |problem| problem.hints)
    }

    /// Reads the values to call it with from the command line's arguments. With none, a known problem gets its standard
    /// example. A whole program takes the words as they are.
    pub fn arguments(&self, typed: &[impl AsRef<str>]) -> Result<Vec<Json>, Refusal> {
        let typed: Vec<&str> = typed.iter().map(AsRef::as_ref).collect();
        let Some(function) = &self.function else {
            return Ok(typed.into_iter().map(Json::from).collect());
        };
        match self.problem {
            Some(problem) if takes_input_of(function, problem) => {
                let read = self.read_as_input_of(problem, function, &typed);
                if read.is_err() && self.may_take_other_input(function) {
                    return function.read_arguments(&typed).or(read);
                }
                read
            }
            _ => function.read_arguments(&typed),
        }
    }

    /// A problem's input, as this function takes it.
    pub fn values(&self, input: &[Json]) -> Vec<Json> {
        if self.function.is_none() {
            return input.to_vec();
        }
        self.params().iter().zip(input).map(|(param, value)| param.ty.convert(value.clone())).collect()
    }

    /// One line, such as `n = 4, k = 2`, that [`Self::arguments`] reads back the same. For a whole program, its
    /// command line.
    pub fn line(&self, values: &[Json]) -> String {
        if self.function.is_none() {
            return command_line(values.iter().filter_map(Json::as_str));
        }
        let part = |(param, value): (&Parameter, &Json)| format!("{} = {}", param.name, json::to_string(value));
        self.params().iter().zip(values).map(part).collect::<Vec<_>>().join(", ")
    }

    fn params(&self) -> &[Parameter] {
        self.function.as_ref().map_or(&[], |function| &function.params)
    }

    fn read_as_input_of(
        &self,
        problem: &KnownProblem,
        function: &Function,
        typed: &[&str],
    ) -> Result<Vec<Json>, Refusal> {
        let read_by_own_params = || self.with_types_filled_in(function).read_arguments(typed);
        if uses_own_name(typed, function, problem) {
            return read_by_own_params();
        }
        // A matrix of 0 and 1 is the function's own way to hold a graph or a maze.
        if problem.signatures.is_empty()
            && let Ok(values) = read_by_own_params()
            && values.first().is_some_and(|first| first[0][0].is_number())
        {
            return Ok(values);
        }
        match (problem.read_arguments)(if typed.is_empty() { problem.example } else { typed }) {
            Ok(input) => Ok(self.values(&input)),
            // `makesquare` takes the sticks, but not the problem's `k`.
            Err(_) if function.params.len() < problem.param_names.len() => read_by_own_params(),
            Err(refusal) => Err(refusal),
        }
    }

    /// The signature says what the source leaves open.
    fn with_types_filled_in(&self, function: &Function) -> Function {
        let mut function = function.clone();
        if let (Match::Exact, Some(signature)) = (self.matched, self.signature()) {
            for (param, &(_, passed)) in function.params.iter_mut().zip(signature.params) {
                if param.ty.base == Base::Any {
                    param.ty = passed;
                }
            }
        }
        function
    }

    /// A plain `permute(items)` works on letters as well as on the problem's numbers.
    fn may_take_other_input(&self, function: &Function) -> bool {
        let Some(signature) = self.signature() else { return true };
        let mut params = function.params.iter().zip(signature.params);
        let has_untyped_list = params.any(|(param, &(_, passed))| param.ty.base == Base::Any && passed == Type::INTS);
        self.matched != Match::Exact || (has_untyped_list && !function.is_in_solution())
    }
}

fn takes_input_of(function: &Function, problem: &KnownProblem) -> bool {
    if problem.signatures.is_empty() {
        return function.params.len() == problem.param_names.len();
    }
    problem.signatures.iter().any(|signature| takes(function, signature))
}

/// Whether an argument is given by a name that the function has and the problem has not.
fn uses_own_name(typed: &[&str], function: &Function, problem: &KnownProblem) -> bool {
    let line: String = typed.join(",").chars().filter(|character| !character.is_whitespace()).map(ascii_form).collect();
    let mut names = line.split([',', ':']).filter_map(|part| part.split_once('=')).map(|(name, _)| name);
    names.any(|name| function.params.iter().any(|param| param.name == name) && !problem.param_names.contains(&name))
}
