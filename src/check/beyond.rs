//! Trying a solution that has passed on inputs that its problem may or may not allow.
//!
//! We cannot tell which, so a failure on one is only noted.

use std::time::Instant;

use super::exam::{Case, Exam, Symptom, TIME_BEYOND_EXAMPLES};
use super::examiner::{Allowance, Examiner};
use super::shrink::shrink;
use crate::job::Cancel;
use crate::process::RunError;
use crate::traced::Prepared;

/// One on which it crashes or gives another result.
pub fn failure(
    exam: &dyn Exam,
    cases: &[Case],
    prepared: &Prepared,
    cancel: &Cancel,
) -> Result<Option<Case>, RunError> {
    match first_failure(&mut Examiner::new(exam, &prepared.program, cancel), cases) {
        Err(RunError::Cancelled) => Err(RunError::Cancelled),
        // It may be the input's fault, as when a checker refuses it.
        found => Ok(found.unwrap_or_default()),
    }
}

fn first_failure(examiner: &mut Examiner, cases: &[Case]) -> Result<Option<Case>, RunError> {
    let exam = examiner.exam;
    let started = Instant::now();
    for case in cases.iter().take_while(|_| started.elapsed() < TIME_BEYOND_EXAMPLES) {
        match examiner.call(case, Allowance::Ample)? {
            None | Some(Symptom::Endless(_)) => {}
            Some(symptom) => {
                let (smallest, _) = shrink(examiner, case.clone(), symptom, |case| exam.smaller_in_doubt(case))?;
                return Ok(Some(smallest));
            }
        }
    }
    Ok(None)
}
