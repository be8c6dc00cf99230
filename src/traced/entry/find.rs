//! Finding a file's entry, and the problem that it is for.

use super::choice::{only_uncalled, uncalled, with_name};
use super::matching::{Match, compare, has_misnamed_param, takes};
use super::nodes::infer_nodes;
use super::point::EntryPoint;
use super::usage::infer_types;
use crate::job::Cancel;
use crate::languages::{FileOutline, Source};
use crate::values::{Function, KnownProblem, Signature};
use crate::words::{Refusal, t};

/// The problems that there are, and what the command line said.
#[derive(Clone, Copy)]
pub struct EntryRequest<'a> {
    pub catalog: &'static [KnownProblem],
    pub problem: Option<&'static KnownProblem>,
    pub function: Option<&'a str>,
    pub kind: EntryKind,
    pub has_arguments: bool,
}

/// How to enter a file that has both functions and a program that calls them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// At a problem's function if there is one, and else as a whole program.
    Either,
    Function,
    Program,
}

impl EntryPoint {
    /// Finds the entry point. On a file with broken syntax this may run the compiler, which words the error best.
    pub fn find(source: &Source, request: &EntryRequest) -> Result<Self, Refusal> {
        let entry = Self::choose(source, &source.language.outline(source), request);
        let is_sure = entry.as_ref().is_ok_and(|entry| entry.matched >= Match::Compatible);
        if !is_sure && source.tree.root_node().has_error() {
            source.language.check_syntax(source, &Cancel::never())?;
        }
        entry.map_err(|cause| source.refuse(cause))
    }

    pub(in crate::traced) fn choose(
        source: &Source,
        outline: &FileOutline,
        request: &EntryRequest,
    ) -> Result<Self, Refusal> {
        let mut entry = match request.function_to_call(source, outline)? {
            Some(function) => request.entry_at(function, source),
            None => Self { problem: request.problem, ..Self::default() },
        };
        if !outline.superseded.is_empty() {
            entry.notes.push(t!("entry-last-solution", count = outline.superseded.len() + 1));
        }
        entry.notes.extend(source.language.note_on_version(source));
        Ok(entry)
    }
}

impl EntryRequest<'_> {
    /// A problem's function comes first, then a whole program, which is `None`, and then the function that nothing calls.
    fn function_to_call<'a>(&self, source: &Source, outline: &'a FileOutline) -> Result<Option<&'a Function>, Refusal> {
        let all: Vec<&Function> = outline.functions.iter().collect();
        if let Some(name) = self.function {
            return with_name(name, &all).map(Some);
        }
        // leetgo's files have a `main` that only hands its input to the `Solution`.
        let is_for_solution = self.has_arguments && all.iter().any(|function| function.is_in_solution());
        let is_for_command_line = self.has_arguments && source.language.reads_command_line(source);
        let is_called = is_for_solution || (self.kind == EntryKind::Function && !is_for_command_line);
        let is_program = !outline.program.is_empty() && (all.is_empty() || !is_called);
        if is_program && self.kind == EntryKind::Program {
            return Ok(None);
        }
        // Quicksort's `partition` has the name of a problem's function, but not its parameters.
        let mut candidates = all.clone();
        candidates.retain(|function| self.namesakes(function).iter().any(|(_, signature)| takes(function, signature)));
        if is_program && !self.has_arguments {
            candidates.retain(|function| self.suits_our_example(function, source));
        }
        match uncalled(&candidates, &all).last().or(candidates.last()) {
            Some(function) => Ok(Some(function)),
            None if is_program => Ok(None),
            None => only_uncalled(&all).map(Some),
        }
    }

    fn suits_our_example(&self, function: &Function, source: &Source) -> bool {
        let signature = self.entry_at(function, source).signature();
        signature.is_some_and(|signature| !has_misnamed_param(function, signature))
    }

    fn entry_at(&self, function: &Function, source: &Source) -> EntryPoint {
        let mut function = function.clone();
        let mut namesakes = self.namesakes(&function);
        namesakes.retain(|(_, signature)| can_be_called_with(&function, signature.params.len()));
        let Some(problem) = self.problem.or(namesakes.first().map(|&(problem, _)| problem)) else {
            infer_nodes(&mut function, source);
            return EntryPoint { function: Some(function), ..EntryPoint::default() };
        };
        infer_types(&mut function, source, problem);

        let mut signatures: Vec<&Signature> = namesakes.iter().map(|&(_, signature)| signature).collect();
        if signatures.is_empty() {
            signatures = problem.signatures.clone();
        }
        let matched = signatures.iter().map(|signature| compare(&function, signature)).max().unwrap_or_default();
        signatures.retain(|signature| matched >= Match::Compatible && compare(&function, signature) == matched);
        if let Some(signature) = signatures.first() {
            // The rest keep their defaults.
            function.params.truncate(signature.params.len());
        }
        EntryPoint { function: Some(function), problem: Some(problem), signatures, matched, ..EntryPoint::default() }
    }

    /// The signatures that have the function's name, each with its problem.
    fn namesakes(&self, function: &Function) -> Vec<(&'static KnownProblem, &'static Signature)> {
        let problems = self.problem.map_or(self.catalog, std::slice::from_ref);
        let mut namesakes = Vec::new();
        for problem in problems {
            let named = problem.signatures.iter().filter(|signature| signature.is_named(&function.name));
            namesakes.extend(named.map(|&signature| (problem, signature)));
        }
        namesakes
    }
}

fn can_be_called_with(function: &Function, arguments: usize) -> bool {
    let required = function.params.iter().filter(|param| !param.has_default).count();
    (required..=function.params.len()).contains(&arguments)
}
