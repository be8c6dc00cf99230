//! What `check` found, as plain data.

use serde::Serialize;

use super::exam::{Input, Symptom};
use crate::words::{has_message, t};

/// What is told ahead of the report.
pub enum News {
    /// The report so far, which has no place, fix or note on pruning.
    Judged(Box<Report>),
    /// The same with a first place, which is sure before the search for the others has begun.
    Placed(Box<Report>),
    Trying {
        edits: usize,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The name of the catalog's problem, and the title of what was to be solved.
    pub problem: Option<&'static str>,
    pub title: String,
    /// Whether the function returns every answer, and not one result.
    pub lists_answers: bool,
    /// How many were tried.
    pub inputs: usize,
    pub failure: Option<Failure>,
    /// The surest first.
    pub places: Vec<Place>,
    /// A unified diff with which every input passes.
    pub fix: Option<String>,
    /// The file is saved in an encoding in which `patch` could not apply the fix.
    pub fix_needs_typing: bool,
    /// The search for a fix was stopped before it had tried all that it meant to.
    pub cut_short: bool,
    /// Sentences on its speed, and on what was not tried.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub input: Input,
    /// The same as a user would type it.
    pub written: String,
    /// If that input passes by itself, the one after which it fails.
    pub after: Option<String>,
    pub symptom: Symptom,
}

/// Where a solution goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// From 1. There is none where the evidence shows a moment but no line, or where the whole approach is wrong.
    pub line: Option<usize>,
    /// In the run on the failing input.
    pub step: Option<u64>,
    /// The name of the kind of mistake.
    pub mistake: Option<&'static str>,
    pub why: String,
}

impl Place {
    /// The name of its kind of mistake, and a few sentences that teach it.
    pub fn lesson(&self) -> Option<(String, String)> {
        let mistake = self.mistake.filter(|mistake| has_message(&format!("mistake-{mistake}-lesson")))?;
        Some((t!(&format!("mistake-{mistake}")), t!(&format!("mistake-{mistake}-lesson"))))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Wrong,
    Crash,
    Endless,
    Slow,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self.failure.as_ref().map(|failure| &failure.symptom) {
            None => Verdict::Right,
            Some(Symptom::Answers { .. } | Symptom::Result { .. }) => Verdict::Wrong,
            Some(Symptom::Crash { .. }) => Verdict::Crash,
            Some(Symptom::Endless(_)) => Verdict::Endless,
            Some(Symptom::Slow) => Verdict::Slow,
        }
    }

    /// The verdict as a sentence about the file of this name.
    pub fn headline(&self, file: &str) -> String {
        let problem = &self.title;
        match self.verdict() {
            Verdict::Right => t!("check-right", file = file, problem = problem, inputs = self.inputs),
            Verdict::Wrong => t!("check-wrong", file = file, problem = problem),
            Verdict::Crash => t!("check-crash", file = file, problem = problem),
            Verdict::Endless => t!("check-endless", file = file, problem = problem),
            Verdict::Slow => t!("check-slow", file = file, problem = problem),
        }
    }
}
