//! Judging a file by calling one of its functions with our inputs.

use std::ptr;

use super::attempt::{Attempt, Best, best_of};
use super::subject::{Subject, ends_the_search};
use crate::check::forms::evidence::Evidence;
use crate::check::forms::file::{self, Binding, Callee};
use crate::check::forms::graded::{Graded, better};
use crate::check::forms::way::Way;
use crate::problem_kit::exam::Asked;
use crate::process::RunError;
use crate::traced::{EntryPoint, Prepared};

/// Each takes a build.
const MOST_FUNCTIONS_TRIED: usize = 3;

pub fn grade<'a>(subject: &Subject<'a>, callees: &[Callee<'a>]) -> Result<Option<Graded>, RunError> {
    let has_one_size = subject.tasks[0].form.is_sudoku();
    let mut callees = Vec::from_iter(callees.iter().filter(|callee| callee.stands_alone(subject.code, has_one_size)));
    let first = first_that_fits(subject, &callees)?;
    // A file may solve its problem twice. Where all answers are listed, a second search is more often for a variant.
    let Some(passed) = first.as_ref().filter(|it| it.is_right() && it.exam.asked() == Asked::One) else {
        return Ok(first);
    };
    callees.retain(|callee| callee.own_call.is_some() && callee.leads_to_one_of(&passed.other_searches));
    let second = first_that_fits(subject, &callees)?;
    let fails_alike =
        |it: &Graded| it.evidence == Evidence::PassesOthers && ptr::eq(it.exam.task.form, passed.exam.task.form);
    Ok(second.filter(fails_alike).or(first))
}

fn first_that_fits<'a>(subject: &Subject<'a>, callees: &[&Callee<'a>]) -> Result<Option<Graded>, RunError> {
    let mut best = None;
    let mut tried = 0;
    for callee in callees {
        let attempts = ways_to_call(subject, callee);
        let Some(Attempt { way: Way::Call(params), .. }) = attempts.first() else { continue };
        tried += 1;
        match build_for(subject, callee, params.len()).and_then(|prepared| best_of(subject, &prepared, attempts)) {
            Ok(Best::Graded(graded)) => {
                best = better(best, Graded { other_searches: callee.other_searches(subject.code), ..*graded });
            }
            Err(error) if ends_the_search(&error) => return Err(error),
            _ => {}
        }
        if tried == MOST_FUNCTIONS_TRIED || best.as_ref().is_some_and(Graded::is_settled) {
            break;
        }
    }
    Ok(best)
}

fn ways_to_call<'a>(subject: &Subject<'a>, callee: &Callee<'a>) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    for (index, task) in subject.tasks.iter().enumerate().filter(|(_, task)| task.form.has_inputs()) {
        for Binding { roles, has_guessed_start, is_plain_call } in file::bindings(subject.code, callee, task.form) {
            attempts.push(Attempt { task: index, way: Way::Call(roles), has_guessed_start, is_plain_call });
        }
    }
    attempts
}

/// The parameters after the first `params` keep their defaults.
fn build_for<'a>(subject: &Subject<'a>, callee: &Callee<'a>, params: usize) -> Result<Prepared, RunError> {
    let mut function = callee.function.clone();
    function.params.truncate(params);
    let entry = EntryPoint { function: Some(function), keeps_printed: true, ..EntryPoint::default() };
    let result_variable = callee.result_variable(subject.code);
    match subject.entered_at(EntryPoint { result_variable: result_variable.clone(), ..entry.clone() }) {
        // The variable may be private.
        Err(RunError::DoesNotCompile(_)) if result_variable.is_some() => subject.entered_at(entry),
        built => built,
    }
}
