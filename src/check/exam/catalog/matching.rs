//! Matches a user's function with the catalog's exams: by its signature, and then by the type of what it returns.

use serde_json::Value as Json;

use super::exam::CatalogExam;
use super::task::Task;
use crate::check::exam::{Case, Outcome};
use crate::problem_kit::exam::Judge;
use crate::problems;
use crate::traced::EntryPoint;
use crate::values::Type;

impl CatalogExam {
    /// One for each signature that the function fits. There are several where only its result can tell them apart.
    pub fn all_for(entry: &EntryPoint) -> Vec<Self> {
        let Some(problem) = entry.problem.map(problems::spec_of) else { return Vec::new() };
        let fitting = problem.exams.iter().filter(|spec| entry.signatures.contains(&&spec.signature));
        fitting.map(|spec| Self { task: Task { problem, spec }, entry: entry.clone() }).collect()
    }

    /// Whether the outcome is of the kind that is asked for, be it right or wrong. `None` if it does not tell.
    pub fn is_of_right_kind(&self, case: &Case, outcome: &Outcome) -> Option<bool> {
        if self.task.spec.judge == Judge::Filled {
            // A solver that takes 0 for an empty cell finds nothing to do on a board of dots, and says that it is solved.
            let is_untouched = outcome.arguments == case.input.arguments();
            return if is_untouched && outcome.returned == true { Some(false) } else { None };
        }
        if outcome.returned.as_array().is_some_and(Vec::is_empty) {
            return None;
        }
        Some(has_type(&outcome.returned, self.task.spec.signature.returns))
    }
}

fn has_type(value: &Json, asked: Type) -> bool {
    match (value, asked.item()) {
        (Json::Array(items), Some(item)) => items.iter().all(|value| has_type(value, item)),
        (Json::Bool(_), _) => asked == Type::BOOL,
        (Json::Number(_), _) => asked == Type::INT,
        (Json::String(_), _) => asked == Type::TEXT,
        _ => false,
    }
}
