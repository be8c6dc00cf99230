//! What `check` found, as plain data.

use serde::Serialize;
use serde_json::Value as Json;

use super::cases::Task;
use super::examiner::Marks;
use super::judge::Symptom;
use super::place::Diagnosis;
use crate::problem_kit::Spec;

use crate::words::t;

#[derive(Clone, Debug)]
pub struct Report {
    pub problem: &'static Spec,
    /// Whether the function returns every answer, and not one result.
    pub lists_answers: bool,
    /// How many were tried.
    pub inputs: usize,
    pub failure: Option<Failure>,
    pub place: Option<Diagnosis>,
    /// A unified diff with which every input passes.
    pub fix: Option<String>,
    /// Sentences on its speed, and on what was not tried.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub arguments: Vec<Json>,
    /// The same in LeetCode's notation.
    pub input: String,
    /// If that input passes by itself, the one after which it fails.
    pub after: Option<String>,
    pub symptom: Symptom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ruling {
    Right,
    Wrong,
    Crash,
    Endless,
}

impl Report {
    pub(super) fn of(task: Task, marks: &Marks) -> Self {
        let failure = marks.failed.as_ref().map(|failed| Failure {
            arguments: failed.case.arguments.clone(),
            input: task.entry.line(&failed.case.arguments),
            after: failed.after.as_ref().map(|case| task.entry.line(&case.arguments)),
            symptom: failed.symptom.clone(),
        });
        let slow = marks.too_slow.iter().map(|case| t!("check-slow", input = task.entry.line(&case.arguments)));
        let lists_answers = task.lists_answers();
        Self {
            problem: task.problem,
            lists_answers,
            inputs: marks.tried,
            failure,
            place: None,
            fix: None,
            notes: slow.collect(),
        }
    }

    pub fn verdict(&self) -> Ruling {
        match self.failure.as_ref().map(|failure| &failure.symptom) {
            None => Ruling::Right,
            Some(Symptom::Answers { .. } | Symptom::Result { .. }) => Ruling::Wrong,
            Some(Symptom::Crash { .. }) => Ruling::Crash,
            Some(Symptom::Endless(_)) => Ruling::Endless,
        }
    }

    /// The verdict as a sentence about the file of this name.
    pub fn headline(&self, file: &str) -> String {
        let problem = self.problem.title();
        match self.verdict() {
            Ruling::Right => t!("check-right", file = file, problem = problem, inputs = self.inputs),
            Ruling::Wrong => t!("check-wrong", file = file, problem = problem),
            Ruling::Crash => t!("check-crash", file = file, problem = problem),
            Ruling::Endless => t!("check-endless", file = file, problem = problem),
        }
    }
}
