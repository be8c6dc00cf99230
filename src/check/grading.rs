//! Taking a solution through an exam, up to the first case that it fails.

use super::exam::{Case, Purpose, Symptom};
use super::examiner::{Allowance, Examiner};
use super::shrink::shrink;
use crate::process::Exceeded;
use crate::process::RunError;
use crate::words::refusal;

/// After the last case this many of the first come again, since a large call can leave behind what spoils a small one.
const REPEATED_CASES: usize = 3;
/// A call that runs out is called endless only if its budget is this many times what any smaller input took.
const JUMP_OF_AN_ENDLESS_CALL: u64 = 1000;
/// This many of the earlier cases are tried as the one that spoils a later call.
const MOST_SUSPECTS: usize = 40;

#[derive(Clone)]
pub struct Failed {
    pub case: Case,
    pub symptom: Symptom,
    /// If the case passes by itself, one after which it fails.
    pub after: Option<Case>,
}

pub struct Grade {
    /// How many different inputs were tried.
    pub tried: usize,
    pub failed: Option<Failed>,
}

/// Calls the solution on each case in one process, as LeetCode does.
pub fn grade(examiner: &mut Examiner, cases: &[Case]) -> Result<Grade, RunError> {
    // Slowness is said only when nothing is wrong, so the tests of pruning come after all else.
    let (pruning, others): (Vec<&Case>, Vec<&Case>) =
        cases.iter().partition(|case| matches!(case.purpose, Purpose::Pruning { .. }));
    let repeats = if examiner.exam.shares_globals() { REPEATED_CASES.min(others.len()) } else { 0 };
    let order = [&others[..], &others[..repeats], &pruning[..]].concat();
    let repeated = others.len()..others.len() + repeats;

    let mut tried = 0;
    for (index, case) in order.iter().enumerate() {
        if !repeated.contains(&index) {
            tried += 1;
        }
        if let Some(symptom) = examiner.call(case, Allowance::Full)? {
            let failed = explain(examiner, &order[..index], case, symptom)?;
            return Ok(Grade { tried, failed: Some(failed) });
        }
    }
    Ok(Grade { tried, failed: None })
}

/// Calls it on one case that the user gave, and then once more in case the first call leaves something behind.
pub fn grade_alone(examiner: &mut Examiner, case: &Case) -> Result<Grade, RunError> {
    let calls = if examiner.exam.shares_globals() { 2 } else { 1 };
    for after in [None, Some(case.clone())].into_iter().take(calls) {
        let Some(mut symptom) = examiner.call(case, Allowance::Full)? else { continue };
        if case.purpose == Purpose::OutOfBounds {
            return Err(refusal!("check-out-of-bounds").into());
        }
        if symptom.ran_out() && case.purpose == (Purpose::Given { by_luck: true }) {
            return Err(refusal!("check-unlucky").into());
        }
        if symptom.ran_out() && !case.is_tiny() {
            symptom = Symptom::Slow;
        }
        return Ok(Grade { tried: 1, failed: Some(Failed { case: case.clone(), symptom, after }) });
    }
    Ok(Grade { tried: 1, failed: None })
}

/// The plainest way to show a failure.
fn explain(examiner: &mut Examiner, earlier: &[&Case], case: &Case, symptom: Symptom) -> Result<Failed, RunError> {
    if is_only_slow(case, &symptom, examiner.most_steps) {
        return Ok(Failed { case: case.clone(), symptom: Symptom::Slow, after: None });
    }
    if !examiner.exam.shares_globals() {
        return shrink_failure(examiner, case, symptom);
    }
    match examiner.call_afresh(case, Allowance::Full)? {
        Some(alone) => shrink_failure(examiner, case, alone),
        None => find_spoiler(examiner, earlier, case, symptom),
    }
}

fn shrink_failure(examiner: &mut Examiner, case: &Case, symptom: Symptom) -> Result<Failed, RunError> {
    let exam = examiner.exam;
    let (case, symptom) = shrink(examiner, case.clone(), symptom, |case| exam.smaller(case))?;
    // The inputs just below this one have now been tried too.
    let symptom = if is_only_slow(&case, &symptom, examiner.most_steps) { Symptom::Slow } else { symptom };
    Ok(Failed { case, symptom, after: None })
}

/// A search that lacks a pruning grows from one input to the next. One that loops for ever jumps.
fn is_only_slow(case: &Case, symptom: &Symptom, most_steps: u64) -> bool {
    if matches!(case.purpose, Purpose::Pruning { .. }) {
        return symptom.ran_out() || *symptom == Symptom::Endless(Exceeded::Memory);
    }
    let is_jump = case.is_small() && JUMP_OF_AN_ENDLESS_CALL * most_steps <= case.budget();
    symptom.ran_out() && !is_jump
}

/// The case passes by itself. This looks for one earlier call that is enough to make it fail.
fn find_spoiler(examiner: &mut Examiner, earlier: &[&Case], case: &Case, symptom: Symptom) -> Result<Failed, RunError> {
    let (small, large): (Vec<&Case>, Vec<&Case>) = earlier.iter().partition(|case| case.is_small());
    let mut suspects = vec![case];
    suspects.extend(small.into_iter().rev().take(MOST_SUSPECTS));
    suspects.extend(large);
    for suspect in suspects {
        examiner.call_afresh(suspect, Allowance::Ample)?;
        if let Some(symptom) = examiner.call(case, Allowance::Full)? {
            return Ok(Failed { case: case.clone(), symptom, after: Some(suspect.clone()) });
        }
    }
    Ok(Failed { case: case.clone(), symptom, after: earlier.last().copied().cloned() })
}
