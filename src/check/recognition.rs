//! Telling which problem a file is for, and whether its function is meant as LeetCode's.

use serde_json::{Value as Json, json};

use super::exam::{CatalogExam, Exam};
use super::examiner::{Allowance, Examiner};
use super::forms;
use super::grading::Failed;
use crate::job::Cancel;
use crate::languages::Source;
use crate::problem_kit::Spec;
use crate::problems;
use crate::process::RunError;
use crate::traced::{EntryPoint, Match, Prepared};
use crate::values::{Signature, command_line, path_argument};
use crate::words::{Refusal, refusal};

/// What the function returns is looked at on this many of the smallest inputs.
const INPUTS_SAMPLED: usize = 24;
/// Almost any function passes the smallest input.
const PASSES_TO_BE_SURE: usize = 2;

/// What a function that has failed LeetCode's exam was meant for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meant {
    AsLeetCodes,
    /// Unless it writes its answers in another notation, as a board with spaces in its rows is.
    ProbablyAsLeetCodes,
    /// Unless it is right in some other form.
    PerhapsAsLeetCodes,
    Otherwise,
}

/// What a function returned on the smallest inputs.
#[derive(Default)]
struct Sample {
    of_right_kind: usize,
    of_other_kind: usize,
    /// Of those that have an answer.
    passed: usize,
}

/// Whether there is anything to judge it by.
pub fn can_be_judged(prepared: &Prepared) -> bool {
    let submission = &prepared.submission;
    !submission.criteria.is_empty() || submission.problem.is_some() || fits_leetcode(prepared)
}

/// Beside cases of the user's own, a function's name alone does not bring in the catalog's exam.
pub fn is_surely_known(prepared: &Prepared) -> bool {
    (is_in_template(prepared) || prepared.submission.problem.is_some()) && fits_leetcode(prepared)
}

/// Whether its function can be called as one of LeetCode's.
pub fn fits_leetcode(prepared: &Prepared) -> bool {
    !prepared.entry.signatures.is_empty()
}

/// Whether it is written in LeetCode's template, and so is meant in no other form.
pub fn is_in_template(prepared: &Prepared) -> bool {
    let Prepared { source, entry, .. } = prepared;
    let Some(function) = &entry.function else { return false };
    let has_its_names = |signature: &&Signature| {
        let mut params = function.params.iter().zip(signature.params);
        signature.is_named(&function.name) && params.all(|(param, (name, _))| param.name == *name)
    };
    function.is_in_solution()
        || (source.language.has_template_at(source, function.line) && entry.signatures.iter().any(has_its_names))
}

/// The one that was named, or else a guess.
pub fn problem_of(source: &Source, entry: &EntryPoint) -> Result<&'static Spec, Refusal> {
    let problem = entry.problem.map(problems::spec_of).or_else(|| forms::guess_problem(source));
    problem.ok_or_else(|| match &entry.function {
        Some(function) => refusal!("check-unknown-problem", name = &function.name),
        None => refusal!("check-whole-program"),
    })
}

/// Where two problems share a function's name, what it returns says which it solves. It must fit one.
pub fn choose_exam(prepared: &Prepared, cancel: &Cancel) -> Result<CatalogExam, RunError> {
    let mut exams = CatalogExam::all_for(&prepared.entry);
    let mut best = 0;
    if exams.len() > 1 {
        let mut most_right = 0;
        for (index, exam) in exams.iter().enumerate() {
            let right = sample(exam, prepared, cancel)?.of_right_kind;
            if right > most_right {
                best = index;
                most_right = right;
            }
        }
    }
    Ok(exams.swap_remove(best))
}

pub fn meant(exam: &CatalogExam, prepared: &Prepared, failed: &Failed, cancel: &Cancel) -> Result<Meant, RunError> {
    let name = prepared.entry.function.as_ref().map_or("", |function| &function.name);
    let has_the_name = prepared.entry.signatures.iter().any(|signature| signature.is_named(name));
    if is_in_template(prepared) {
        return Ok(Meant::AsLeetCodes);
    }
    // Only LeetCode calls a function twice.
    if failed.after.is_some() {
        let is_whole_program = !prepared.source.language.outline(&prepared.source).program.is_empty();
        return Ok(match (has_the_name, is_whole_program) {
            (true, true) => Meant::PerhapsAsLeetCodes,
            (true, false) => Meant::AsLeetCodes,
            (false, _) => Meant::Otherwise,
        });
    }
    Ok(match sample(exam, prepared, cancel)? {
        Sample { passed: PASSES_TO_BE_SURE.., .. } => Meant::AsLeetCodes,
        Sample { of_right_kind: 1.., .. } => Meant::ProbablyAsLeetCodes,
        Sample { of_other_kind: 0, .. } if has_the_name => Meant::PerhapsAsLeetCodes,
        _ => Meant::Otherwise,
    })
}

/// A failure of LeetCode's exam counts if the problem was named, or nothing tells the function from LeetCode's.
pub fn is_only_guessed(prepared: &Prepared) -> bool {
    prepared.submission.problem.is_none() && !is_in_template(prepared) && prepared.entry.matched != Match::Exact
}

/// For a file that does not pass as the problem that was guessed.
pub fn advise_naming(prepared: &Prepared, problem: &Spec) -> Refusal {
    let submission = &prepared.submission;
    let file = path_argument(&submission.path);
    let mut words = vec![env!("CARGO_PKG_NAME"), "check", &file, "--problem", problem.name];
    if let Some(function) = &submission.function {
        words.extend(["--function", function]);
    }
    refusal!("check-only-guessed", name = submission.name(), problem = problem.title(), command = command_line(words))
}

fn sample(exam: &CatalogExam, prepared: &Prepared, cancel: &Cancel) -> Result<Sample, RunError> {
    let mut examiner = Examiner::new(exam, &prepared.program, cancel);
    let mut sample = Sample::default();
    for case in exam.smallest_cases(INPUTS_SAMPLED) {
        let Ok(outcome) = examiner.outcome_of(&case, Allowance::Tight)? else { continue };
        match exam.is_of_right_kind(&case, &outcome) {
            Some(true) => sample.of_right_kind += 1,
            Some(false) => sample.of_other_kind += 1,
            None => {}
        }
        let has_answer = ![Json::Null, json!(false), json!(0), json!([])].contains(&case.expected);
        sample.passed += usize::from(has_answer && exam.judge(&case, outcome)?.is_none());
    }
    Ok(sample)
}
