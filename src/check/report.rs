//! What `check` found, as plain data.

use serde::Serialize;

use super::exam::{Input, Standard, Symptom};
use crate::traced::{EntryPoint, Prepared};
use crate::words::{has_message, t};

/// What `check` tells its caller while it works, so that the verdict can be shown before the search for a fix is over.
pub enum News {
    /// The verdict is known. This report has no place, fix or note on pruning yet.
    Judged(Box<Report>),
    /// Another place at fault is known. This report has all that are sure so far.
    Placed(Box<Report>),
    /// The search for a fix has tried this many edits.
    Trying { edits: usize },
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The name of the catalog's problem, if it is one.
    pub problem: Option<&'static str>,
    /// What it was held to: a problem, a right solution or the user's cases.
    pub standard: Standard,
    /// `None` for LeetCode's own signature, and for a problem outside the catalog.
    pub form: Option<Form>,
    /// Whether the function returns every answer, and not one result.
    pub lists_answers: bool,
    /// How many inputs were tried.
    pub inputs: usize,
    pub failure: Option<Failure>,
    /// The surest first.
    pub places: Vec<Place>,
    /// A unified diff with which every input passes.
    pub fix: Option<String>,
    /// The whole file with that fix.
    pub fixed_file: Option<Vec<u8>>,
    /// The user must type the fix in, since `patch` cannot apply it to a file in this encoding.
    pub fix_needs_typing: bool,
    /// The search for a fix was stopped before it had tried all that it meant to.
    pub cut_short: bool,
    /// It is right, but no function calls itself. This is looked at only when a whole class's files are checked.
    pub never_recurses: bool,
    /// Sentences on its speed, and on what was not tried.
    pub notes: Vec<String>,
}

/// How a solution that lacks LeetCode's signature was judged.
#[derive(Clone, Debug)]
pub struct Form {
    /// How the file was called, and how its result was read.
    pub sentence: String,
    pub entry: EntryPoint,
    /// The input that the source holds, if it was judged on that alone.
    pub held_input: Option<String>,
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
    /// The line's number, from 1. There is none where the evidence shows a moment but no line, or where the whole
    /// approach is wrong.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    Crash,
    Endless,
    Slow,
}

impl Verdict {
    /// As scripts read it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Endless => "endless",
            Self::Slow => "slow",
        }
    }
}

impl Report {
    /// How many inputs it passed before the one that it failed.
    pub fn passed(&self) -> usize {
        self.inputs - usize::from(self.failure.is_some())
    }

    pub fn verdict(&self) -> Verdict {
        match self.failure.as_ref().map(|failure| &failure.symptom) {
            None => Verdict::Right,
            Some(Symptom::Answers { .. } | Symptom::Result { .. }) => Verdict::Wrong,
            Some(Symptom::Crash { .. }) => Verdict::Crash,
            Some(Symptom::Endless(_)) => Verdict::Endless,
            Some(Symptom::Slow) => Verdict::Slow,
        }
    }

    /// The same file, entered as it was judged.
    pub fn as_judged(&self, prepared: &Prepared) -> Prepared {
        let mut judged = prepared.clone();
        if let Some(Form { entry, .. }) = &self.form {
            judged.submission.function = entry.function.as_ref().map(|function| function.name.clone());
            judged.entry = entry.clone();
        }
        judged
    }

    /// The verdict on the file of this name, and the form in which it was taken.
    pub fn headline(&self, file: &str) -> String {
        match &self.form {
            Some(form) => t!("check-two-sentences", first = self.verdict_in_words(file), second = &form.sentence),
            None => self.verdict_in_words(file),
        }
    }

    fn verdict_in_words(&self, file: &str) -> String {
        let inputs = self.inputs;
        match (&self.standard, self.verdict()) {
            (Standard::Problem(problem), verdict) => match verdict {
                Verdict::Right => t!("check-right", file = file, problem = problem, inputs = inputs),
                Verdict::Wrong => t!("check-wrong", file = file, problem = problem),
                Verdict::Crash => t!("check-crash", file = file, problem = problem),
                Verdict::Endless => t!("check-endless", file = file, problem = problem),
                Verdict::Slow => t!("check-slow", file = file, problem = problem),
            },
            (Standard::Solution(right), Verdict::Right) => {
                t!("any-agrees", file = file, right = right, inputs = inputs)
            }
            (Standard::Cases, Verdict::Right) => t!("any-passes", file = file, inputs = inputs),
            (_, Verdict::Wrong) => t!("any-wrong", file = file),
            (_, Verdict::Crash) => t!("any-crash", file = file),
            (_, Verdict::Endless) => t!("any-endless", file = file),
            (_, Verdict::Slow) => t!("any-slow", file = file),
        }
    }
}
