//! Where a user's file is entered: at a function, or as a whole program.

mod arguments;
mod form;

use std::collections::BTreeSet;

pub use form::Form;

use super::backend::{self, FileOutline};
use super::source::Source;
use crate::problem_kit::Spec;
use crate::problem_kit::exam::Signature;
use crate::words::{Refusal, excerpt, refusal, t};

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    /// With the classes around it, as the language's harness names it.
    pub class: Option<String>,
    pub params: Vec<Parameter>,
    pub line: usize,
    /// The names of the functions that it calls.
    pub calls: BTreeSet<String>,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    /// Its type as the source spells it, which is empty if it does not.
    pub declared: String,
    pub form: Form,
    pub has_default: bool,
}

/// The problems that there are, and what `--problem` and `--function` said.
#[derive(Clone, Copy)]
pub struct EntryRequest<'a> {
    pub catalog: &'a [&'static Spec],
    pub problem: Option<&'static Spec>,
    pub function: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct EntryPoint {
    /// A whole program has none.
    pub function: Option<Function>,
    pub problem: Option<&'static Spec>,
    pub signature: Option<&'static Signature>,
    /// What the user should be told of the choice.
    pub notes: Vec<String>,
}

impl EntryPoint {
    /// On a file with broken syntax this may run the compiler, which words the error best.
    pub fn find(source: &Source, wanted: &EntryRequest) -> Result<Self, Refusal> {
        let backend = backend::of(source.syntax);
        let outline = backend.outline(source);
        let entry = Self::choose(&outline, wanted);
        let is_sure = entry.as_ref().is_ok_and(|entry| entry.signature.is_some());
        if !is_sure && source.tree.root_node().has_error() {
            backend.check_syntax(source, &|| false).map_err(|error| error.refusal)?;
        }
        entry.map_err(|cause| source.refuse(cause))
    }

    pub(super) fn choose(outline: &FileOutline, wanted: &EntryRequest) -> Result<Self, Refusal> {
        let all: Vec<&Function> = outline.functions.iter().collect();
        let known: Vec<&Function> =
            all.iter().copied().filter(|function| wanted.named_by(function).is_some()).collect();
        let function = match wanted.function {
            Some(name) => Some(with_name(name, &all)?),
            None if !known.is_empty() => uncalled(&known, &all).last().or(known.last()).copied(),
            None if !outline.program.is_empty() => None,
            None => Some(only_uncalled(&all)?),
        };
        let (problem, signature) = match (function.and_then(|function| wanted.named_by(function)), wanted.problem) {
            (Some((problem, signature)), _) => (Some(problem), Some(signature)),
            (None, Some(problem)) => {
                (Some(problem), function.map(|it| signature_for(it, problem)).transpose()?.flatten())
            }
            (None, None) => (None, None),
        };
        let classes = outline.superseded.len() + 1;
        let notes = Vec::from_iter((classes > 1).then(|| t!("entry-last-solution", count = classes)));
        let mut function = function.cloned();
        if let (Some(function), Some(signature)) = (&mut function, signature) {
            function.adopt(signature);
        }
        Ok(Self { function, problem, signature, notes })
    }
}

impl EntryRequest<'_> {
    /// The problem that a function is named for. Quicksort's `partition` has the name of one, but not its parameters.
    fn named_by(&self, function: &Function) -> Option<(&'static Spec, &'static Signature)> {
        let problems = if self.problem.is_some() { self.problem.as_slice() } else { self.catalog };
        let mut all = problems.iter().flat_map(|&problem| problem.signatures().map(move |it| (problem, it)));
        all.find(|(_, signature)| signature.is_named(&function.name) && function.takes(signature))
    }
}

impl Function {
    fn takes(&self, signature: &Signature) -> bool {
        let Some((given, rest)) = self.params.split_at_checked(signature.params.len()) else { return false };
        let suits = |(param, (_, data)): (&Parameter, &(_, _))| param.form.can_hold(&Form::from(*data));
        given.iter().zip(signature.params).all(suits) && rest.iter().all(|param| param.has_default)
    }

    /// The problem says what is passed, and what the source leaves open.
    fn adopt(&mut self, signature: &Signature) {
        self.params.truncate(signature.params.len());
        for (param, &(_, data)) in self.params.iter_mut().zip(signature.params) {
            if param.form.item() == &Form::Any {
                param.form = data.into();
            }
        }
    }

    fn is_in_solution(&self) -> bool {
        self.class.as_ref().is_some_and(|class| class.ends_with("Solution"))
    }
}

/// Those of `some` that no function of another name calls.
fn uncalled<'a>(some: &[&'a Function], all: &[&Function]) -> Vec<&'a Function> {
    let called: BTreeSet<&String> =
        all.iter().flat_map(|it| it.calls.iter().filter(|&name| *name != it.name)).collect();
    some.iter().copied().filter(|function| !called.contains(&function.name)).collect()
}

/// Of several with one name, the one with the fewest parameters starts the others.
fn simplest<'a>(overloads: impl DoubleEndedIterator<Item = &'a Function>) -> Option<&'a Function> {
    overloads.rev().min_by_key(|function| function.params.len())
}

fn with_name<'a>(name: &str, all: &[&'a Function]) -> Result<&'a Function, Refusal> {
    let unqualified = name.rsplit(['.', ':']).next().unwrap_or(name);
    simplest(all.iter().copied().filter(|function| function.name == unqualified)).ok_or_else(|| match all {
        [] => refusal!("entry-none"),
        _ => refusal!("entry-no-such", name = excerpt(name), names = names(all)),
    })
}

fn only_uncalled<'a>(all: &[&'a Function]) -> Result<&'a Function, Refusal> {
    let mut roots = uncalled(all, all);
    if roots.iter().any(|function| function.is_in_solution()) {
        roots.retain(|function| function.is_in_solution());
    }
    match &roots[..] {
        [] if all.is_empty() => Err(refusal!("entry-none")),
        [] => Err(refusal!("entry-which", names = names(all))),
        [first, rest @ ..] if rest.iter().all(|other| other.name == first.name) => with_name(&first.name, &roots),
        _ => Err(refusal!("entry-which", names = names(&roots))),
    }
}

/// For a function that `--problem` says solves a problem, though it has another name.
fn signature_for(function: &Function, problem: &Spec) -> Result<Option<&'static Signature>, Refusal> {
    match (problem.signatures().find(|signature| function.takes(signature)), problem.signatures().next()) {
        (None, Some(usual)) => {
            let params = usual.params.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
            Err(refusal!("entry-unsuited", name = excerpt(&function.name), problem = problem.name, params = params))
        }
        (signature, _) => Ok(signature),
    }
}

fn names(functions: &[&Function]) -> String {
    const MOST: usize = 8;
    let mut names: Vec<String> = functions.iter().take(MOST).map(|function| excerpt(&function.name)).collect();
    names.dedup();
    names.extend((functions.len() > MOST).then(|| "...".into()));
    names.join(", ")
}
