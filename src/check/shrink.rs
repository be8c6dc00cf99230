//! Making a failing input smaller, for as long as it fails in the same way.

use std::mem::discriminant;

use super::exam::{Case, Input, Purpose, Symptom};
use super::examiner::{Allowance, Examiner};
use crate::process::RunError;

/// The work is bounded by calls and steps, and not by the clock, so that every machine ends at the same input.
const MOST_CALLS: usize = 600;
const MOST_STEPS_IN_ALL: u64 = 20_000_000;

/// `smaller_than` gives the inputs that may take the place of a case's.
pub fn shrink(
    examiner: &mut Examiner,
    mut case: Case,
    mut symptom: Symptom,
    smaller_than: impl Fn(&Case) -> Vec<Input>,
) -> Result<(Case, Symptom), RunError> {
    let allowance = if symptom.ran_out() { Allowance::Full } else { Allowance::Ample };
    let last_step = examiner.steps_spent + MOST_STEPS_IN_ALL;
    let mut inputs = smaller_than(&case);
    let mut untried = inputs.len();
    let mut index = 0;
    for _ in 0..MOST_CALLS {
        if untried == 0 || examiner.steps_spent >= last_step {
            break;
        }
        index %= inputs.len();
        if let Ok(smaller) = examiner.exam.case_for(&inputs[index])
            && smaller.purpose != Purpose::OutOfBounds
            && let Some(found) = examiner.call_afresh(&smaller, allowance)?
            && discriminant(&found) == discriminant(&symptom)
            && found.ran_out() == symptom.ran_out()
        {
            case = smaller;
            symptom = found;
            // The index stays, which spares most of the changes that have just been tried in vain.
            inputs = smaller_than(&case);
            untried = inputs.len();
        } else {
            index += 1;
            untried -= 1;
        }
    }
    Ok((case, symptom))
}
