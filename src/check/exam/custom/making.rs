//! Making inputs, from examples or with a generator, and giving each the right solution's result.

use std::collections::HashSet;

use super::reference::Reference;
use crate::check::exam::{Case, Input};
use crate::job::Cancel;
use crate::process::RunError;

/// Inputs are asked for in sizes from 1 to this, round and round.
pub const LARGEST_SIZE: usize = 20;
/// So many draws in a row that give nothing new mean that there are no more inputs.
const DRAWS_TO_GIVE_UP: usize = 400;
/// A size is left out once the right solution has spent this many steps on it.
const STEPS_OF_A_SIZE: u64 = 600_000;

/// Gives an input of about this size, or none this time. It is shown the cases so far.
pub type Draw<'a> = dyn FnMut(usize, &[Case]) -> Result<Option<Input>, RunError> + 'a;

/// Up to `wanted` cases, the shortest input first. None comes twice, and none of `known` does. An input on which the
/// right solution takes over `most_steps` is dropped.
pub fn make_cases(
    draw: &mut Draw,
    reference: &mut Reference,
    most_steps: u64,
    wanted: usize,
    known: &[Case],
    cancel: &Cancel,
) -> Result<Vec<Case>, RunError> {
    let mut seen: HashSet<Input> = known.iter().map(|case| case.input.clone()).collect();
    let mut steps_by_size = [0; LARGEST_SIZE + 1];
    let mut cases = Vec::new();
    let mut first_failure = None;
    let mut draws_since_a_new_case = 0;
    for size in (1..=LARGEST_SIZE).cycle() {
        if cases.len() >= wanted || draws_since_a_new_case >= DRAWS_TO_GIVE_UP {
            break;
        }
        draws_since_a_new_case += 1;
        if steps_by_size[size] >= STEPS_OF_A_SIZE {
            continue;
        }
        let Some(input) = draw(size, &cases)? else { continue };
        let is_new = seen.insert(input.clone());
        if !is_new {
            continue;
        }
        let steps_before = reference.steps_spent;
        match reference.solve(&input, most_steps, cancel)? {
            Ok(case) => {
                cases.push(case);
                draws_since_a_new_case = 0;
            }
            Err(cause) => {
                first_failure.get_or_insert((input, cause));
            }
        }
        steps_by_size[size] += reference.steps_spent - steps_before;
    }
    // The right solution may fail on a made input that breaks a rule we do not know. Failing on all is its own fault.
    let has_no_case = cases.is_empty() && known.is_empty();
    if has_no_case && let Some((input, cause)) = first_failure {
        return Err(reference.failure(&input, cause));
    }
    cases.sort_by_key(|case| case.input.length());
    Ok(cases)
}
