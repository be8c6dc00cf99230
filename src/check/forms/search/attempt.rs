//! Trying several ways to put our inputs to one build, and choosing among them.

use super::subject::Subject;
use crate::check::examiner::Examiner;
use crate::check::forms::evidence::{self, Evidence};
use crate::check::forms::fitting::{Fit, Fitter};
use crate::check::forms::graded::Graded;
use crate::check::forms::way::Way;
use crate::process::RunError;
use crate::traced::Prepared;

pub struct Attempt {
    /// An index into the subject's tasks.
    pub task: usize,
    pub way: Way,
    /// A parameter is passed a starting value that no call in the file shows.
    pub has_guessed_start: bool,
    /// It is a function that surely takes the input and nothing else.
    pub is_plain_call: bool,
}

pub enum Best {
    Graded(Box<Graded>),
    /// The program prints the same whatever it is given.
    IgnoresInput,
    NoneFits,
}

/// The first attempt that the code passes, or else the one that it comes nearest to.
pub fn best_of(subject: &Subject, prepared: &Prepared, attempts: Vec<Attempt>) -> Result<Best, RunError> {
    let empty_exam = subject.empty_exam();
    let mut fitter = Fitter::new(Examiner::new(&empty_exam, &prepared.program, subject.cancel));
    let names_a_variant = subject.tasks.iter().any(|task| task.form.needs_mention());
    let mut nearest: Option<(Fit, Attempt)> = None;
    for attempt in attempts {
        let fit = fitter.fit(subject.exam_for(attempt.task, attempt.way.clone()))?;
        if fit.ignores_input() {
            return Ok(Best::IgnoresInput);
        }
        if fit.passes_all() {
            let graded = grade(subject, prepared, &fit, &attempt)?;
            if graded.is_right() {
                return Ok(Best::Graded(Box::new(graded)));
            }
        }
        // A file that names a variant of the problem can fail only as that variant.
        let may_fail = fit.exam.task.form.needs_mention() || !names_a_variant;
        let is_nearer = nearest.as_ref().is_none_or(|(best, _)| fit.score > best.score);
        if may_fail && is_nearer && !fit.exam.readings.is_empty() {
            nearest = Some((fit, attempt));
        }
    }
    let Some((fit, attempt)) = nearest else { return Ok(Best::NoneFits) };
    let graded = grade(subject, prepared, &fit, &attempt)?;
    let counts = graded.is_right() || graded.evidence != Evidence::None;
    Ok(if counts { Best::Graded(Box::new(graded)) } else { Best::NoneFits })
}

fn grade(subject: &Subject, prepared: &Prepared, fit: &Fit, attempt: &Attempt) -> Result<Graded, RunError> {
    let mut graded = subject.grade(prepared.clone(), fit.exam.clone())?;
    if let Some(failed) = &graded.grade.failed {
        let may_be_unlucky = failed.symptom.ran_out() && !graded.exam.solved(&failed.case).is_complete;
        graded.evidence = match evidence::of_our_inputs(fit, &failed.symptom, attempt.is_plain_call) {
            _ if may_be_unlucky => Evidence::None,
            // A change could as well make the code suit our guess.
            Evidence::NeedsFix if attempt.has_guessed_start => Evidence::None,
            // From a wrong start, a count or a yes is still right on many inputs.
            _ if attempt.has_guessed_start && !fit.exam.asked().shows_answers() => Evidence::None,
            evidence => evidence,
        };
    }
    Ok(graded)
}
