//! Trying a solution that has passed on inputs that its problem may or may not allow.
//!
//! We cannot tell which, so a failure on one is only noted.

use std::time::{Duration, Instant};

use super::exam::{Case, Exam, Symptom};
use super::examiner::{Allowance, Examiner};
use crate::job::Cancel;
use crate::process::RunError;
use crate::traced::Prepared;

/// No verdict depends on these inputs, so the clock may cut them short.
const LONGEST: Duration = Duration::from_secs(3);

/// The first on which it crashes or gives another result.
pub fn first_failure<'a>(
    exam: &dyn Exam,
    cases: &'a [Case],
    prepared: &Prepared,
    cancel: &Cancel,
) -> Result<Option<&'a Case>, RunError> {
    let mut examiner = Examiner::new(exam, &prepared.program, cancel);
    let started = Instant::now();
    for case in cases.iter().take_while(|_| started.elapsed() < LONGEST) {
        match examiner.call(case, Allowance::Ample) {
            Ok(None | Some(Symptom::Endless(_))) => {}
            Ok(Some(_)) => return Ok(Some(case)),
            Err(RunError::Cancelled) => return Err(RunError::Cancelled),
            // It may be the input's fault, as when a checker refuses it.
            Err(_) => break,
        }
    }
    Ok(None)
}
