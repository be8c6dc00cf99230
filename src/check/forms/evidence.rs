//! Whether a failure is the code's, and not our misreading of its form.

use std::collections::HashSet;

use serde_json::{Value as Json, json};

use super::fitting::{Fit, Trial, is_about_reading_input};
use super::found::{Channel, Packing};
use super::printed::sentences;
use super::reading::Judged;
use super::solved::key_of;
use crate::check::exam::{Symptom, compare_answers};
use crate::problem_kit::exam::{Asked, items_of};

/// A number or a yes can be right by chance, so this many in a hundred trials must be passed.
const SHARE_FOR_ANSWERS: usize = 25;
const SHARE_FOR_A_NUMBER: usize = 50;
const SHARE_FOR_YES_OR_NO: usize = 75;

/// Code that always stops after this many answers, or more, is taken to mean that.
const LEAST_CAP: usize = 2;

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// The failure counts only if a small change to the search makes the code pass everything.
    NeedsFix,
    /// What went wrong cannot be taken in another way.
    Unmistakable,
    /// In this same form, it passes other inputs.
    PassesOthers,
}

/// For code that is given our inputs. `is_plain_call` if it is a function that surely takes the input and nothing else.
pub fn of_our_inputs(fit: &Fit, symptom: &Symptom, is_plain_call: bool) -> Evidence {
    if is_about_reading_input(symptom) || prints_whole_rounds(fit) || is_only_grouped_otherwise(fit) {
        return Evidence::None;
    }
    let cap = cap_on_answers(fit);
    let failures = fit.judged.iter().filter(|it| it.symptom.is_some()).count();
    if cap.is_some_and(|cap| cap >= LEAST_CAP) && failures > 1 {
        return Evidence::None;
    }
    if cap.is_none() && passes_others(fit) && !asks_again(fit, symptom) {
        return Evidence::PassesOthers;
    }
    let is_unmistakable = shows_unmistakable_error(fit) || (is_plain_call && returns_readable_lists(fit));
    if is_unmistakable { Evidence::Unmistakable } else { Evidence::NeedsFix }
}

/// For a program that reads nothing. `is_sure` if nothing else in its source could be its input, and
/// `is_capped` if it tests something against the number of answers that it showed.
pub fn of_held_input(fit: &Fit, symptom: &Symptom, is_sure: bool, is_capped: bool) -> Evidence {
    let trial = &fit.trials[0];
    if trial.result.is_err() {
        // A crash or an endless run does not depend on which of its numbers is the input.
        return if is_about_reading_input(symptom) { Evidence::None } else { Evidence::Unmistakable };
    }
    if shows_unmistakable_error(fit) {
        return Evidence::Unmistakable;
    }
    let may_be_meant = prints_whole_rounds(fit) || (is_capped && matches!(cap_on_answers(fit), Some(LEAST_CAP..)));
    if !is_sure || may_be_meant || is_only_grouped_otherwise(fit) {
        return Evidence::None;
    }
    let ends_in_denial = trial.lines().last().is_some_and(|line| sentences::denies(line));
    let denies_wrongly = ends_in_denial && fit.score.with_results == 0 && trial.solved.has_answer();
    if denies_wrongly && !fit.exam.task.form.may_start_anywhere { Evidence::Unmistakable } else { Evidence::NeedsFix }
}

/// For a pass on one input. To print nothing is not to say that there is no answer.
pub fn says_its_result(fit: &Fit) -> bool {
    fit.score.with_results > 0 || fit.trials[0].lines().iter().any(|line| sentences::denies(line))
}

fn judged_trials(fit: &Fit) -> impl Iterator<Item = (&Trial, &Judged)> {
    fit.trials.iter().zip(&fit.judged)
}

/// It must pass inputs of two sizes, since code that is written for one size passes that alone.
fn passes_others(fit: &Fit) -> bool {
    let Some(reading) = fit.exam.readings.first() else { return false };
    let passed: Vec<&Trial> =
        judged_trials(fit).filter(|(_, judged)| judged.symptom.is_none()).map(|(trial, _)| trial).collect();
    let with_answers: Vec<&Trial> = passed.iter().copied().filter(|trial| trial.solved.has_answer()).collect();
    let sizes: HashSet<usize> = with_answers.iter().map(|trial| trial.solved.question.size()).collect();
    let has_one_size = fit.exam.task.form.is_sudoku();
    let is_varied = sizes.len() > 1 || (has_one_size && !with_answers.is_empty());
    // An answer of one item is read rightly however a program lays its answers out.
    let shows_a_long_answer = |(trial, judged): (&Trial, &Judged)| {
        judged.found.answers.iter().any(|answer| items_of(answer).len() > 1 && trial.solved.is_right(answer))
    };
    let is_printed = fit.judged.iter().all(|it| it.found.packing == Packing::Loose);
    let is_layout_known = !is_printed || judged_trials(fit).any(shows_a_long_answer);
    match reading.asked {
        Asked::Exists => is_varied && passed.len() > with_answers.len() && fit.score.passed >= SHARE_FOR_YES_OR_NO,
        Asked::Count | Asked::Best => is_varied && fit.score.passed >= SHARE_FOR_A_NUMBER,
        _ => is_varied && is_layout_known && fit.score.passed >= SHARE_FOR_ANSWERS,
    }
}

/// The number of answers that it shows wherever it fails, if it fails only by showing no more. It may be meant to print
/// only the first few, or none where there are many.
fn cap_on_answers(fit: &Fit) -> Option<usize> {
    let most_passed =
        judged_trials(fit).filter(|(_, it)| it.symptom.is_none()).map(|(it, _)| it.solved.answers.len()).max();
    let mut cap = None;
    for (trial, judged) in judged_trials(fit) {
        let Some(symptom) = &judged.symptom else { continue };
        let shown = judged.found.answers.len();
        let only_lacks =
            matches!(symptom, Symptom::Answers { extra, repeated, .. } if extra.is_empty() && repeated.is_empty());
        let has_more = Some(trial.solved.answers.len()) > most_passed;
        if !only_lacks || !has_more || *cap.get_or_insert(shown) != shown {
            return None;
        }
    }
    cap
}

/// It prints all the answers and then all again, as a file with two ways to solve the problem does, and has no other fault.
fn prints_whole_rounds(fit: &Fit) -> bool {
    let only_repeats = |judged: &Judged| match &judged.symptom {
        Some(Symptom::Answers { missing, extra, .. }) => missing.is_empty() && extra.is_empty(),
        symptom => symptom.is_none(),
    };
    let is_in_rounds = |(trial, judged): (&Trial, &Judged)| {
        let right = &trial.solved.answers;
        let shown = &judged.found.answers;
        let is_whole = |round: &[Json]| compare_answers(right, round, |it| key_of(trial.solved.form, it)).is_none();
        // A lone answer that comes twice could as well be a fault.
        let has_rounds = right.len() > 1 && shown.len() > right.len();
        judged.found.packing == Packing::Loose && has_rounds && shown.chunks(right.len()).all(is_whole)
    };
    fit.judged.iter().all(only_repeats) && judged_trials(fit).any(is_in_rounds)
}

/// Wherever it fails, it prints just the items of the right answers, and we have cut them into another number of lists.
fn is_only_grouped_otherwise(fit: &Fit) -> bool {
    let sorted_items = |answers: &[Json]| {
        let mut items: Vec<String> = answers.iter().flat_map(items_of).map(|item| item.to_string()).collect();
        items.sort();
        items
    };
    let lists_in = |answers: &[Json]| answers.iter().filter(|answer| !items_of(answer).is_empty()).count();
    let is_regrouped = |(trial, judged): (&Trial, &Judged)| {
        let right = &trial.solved.answers;
        let shown = &judged.found.answers;
        let is_printed = judged.found.packing == Packing::Loose;
        is_printed && lists_in(right) != lists_in(shown) && sorted_items(right) == sorted_items(shown)
    };
    let mut failures = judged_trials(fit).filter(|(_, judged)| judged.symptom.is_some()).peekable();
    failures.peek().is_some() && failures.all(is_regrouped)
}

/// It may turn away an input that has no answer, and wait for another.
fn asks_again(fit: &Fit, symptom: &Symptom) -> bool {
    let passes_all_with_answers =
        judged_trials(fit).all(|(trial, judged)| judged.symptom.is_none() || !trial.solved.has_answer());
    fit.trials[0].input.stdin().is_some() && symptom.ran_out() && passes_all_with_answers
}

/// Such as a full board on which two queens attack each other.
fn shows_unmistakable_error(fit: &Fit) -> bool {
    let notation = fit.exam.readings.first().and_then(|reading| reading.notation);
    let has_wrong_answer = |(trial, judged): (&Trial, &Judged)| {
        judged.symptom.is_some() && judged.found.answers.iter().any(|answer| !trial.solved.is_right(answer))
    };
    notation.is_some_and(|notation| notation.is_unmistakable) && judged_trials(fit).any(has_wrong_answer)
}

/// Every call returned a list, and nothing in those is in a notation that we do not know.
fn returns_readable_lists(fit: &Fit) -> bool {
    let is_readable = |(trial, judged): (&Trial, &Judged)| {
        let returned = trial.result.as_ref().map(|outcome| Channel::Returned.value_in(&trial.input, outcome));
        returned.is_ok_and(|value| value.is_array())
            && judged.found.unreadable.iter().all(|item: &Json| *item == json!([]))
    };
    let shows_nothing_else = fit.score.with_results == 0 || fit.score.with_right_answers > 0;
    judged_trials(fit).all(is_readable) && shows_nothing_else
}
