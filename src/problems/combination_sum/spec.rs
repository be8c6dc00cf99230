//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::rc::Rc;

use super::{CombinationSum, bugs, exam, forms, include_exclude};
use crate::problem_kit::{
    Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable, checks, duplicates, take_or_skip,
    used_array,
};
use crate::words::{Refusal, refusal};

pub static SPEC: Spec = Spec {
    name: "combination-sum",
    leetcode: &[(39, "combination-sum")],
    family: Family::Combinations,
    params: &[
        Param { name: "candidates", aliases: &["nums"], shape: ParamType::Numbers },
        Param { name: "target", aliases: &[], shape: ParamType::Number { least: i64::MIN, most: i64::MAX } },
    ],
    example: &["[2,3,6,7]", "7"],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    strategies: &["loop", take_or_skip::STRATEGY],
    rules: &["sum-too-big"],
    bugs: &[
        Bug { name: "no-copy", example: &["[2,3,6,7]", "7"] },
        Bug { name: "no-sort", example: &["[3,6,2,7]", "7"] },
        Bug { name: "wrong-start", example: &["[2,3,6,7]", "7"] },
    ],
    build: |input, variant| {
        let reuses = true;
        build(input, variant, reuses)
    },
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

pub static SPEC_2: Spec = Spec {
    name: "combination-sum-2",
    leetcode: &[(40, "combination-sum-ii")],
    example: &["[1,3,1,2]", "4"],
    exams: &[exam::EXAM_2],
    forms: forms::FORMS_2,
    strategies: &["loop", used_array::STRATEGY],
    bugs: &[
        Bug { name: "no-copy", example: &["[1,3,1,2]", "4"] },
        Bug { name: "no-sort", example: &["[1,3,1,2]", "4"] },
        Bug { name: "no-dedupe", example: &["[1,3,1,2]", "4"] },
        Bug { name: "wrong-start", example: &["[1,3,1,2]", "4"] },
        Bug { name: "skip-across-levels", example: &["[1,3,1,2]", "4"] },
    ],
    build: |input, variant| {
        let reuses = false;
        build(input, variant, reuses)
    },
    #[cfg(test)]
    oracle: super::tests::ORACLE_2,
    ..SPEC
};

fn build(input: &Arguments, variant: &Variant, reuses: bool) -> Result<Box<dyn Watchable>, Refusal> {
    let &[Value::Numbers(ref candidates), Value::Number(target)] = &input.0[..] else {
        return Err(Arguments::mismatch());
    };
    if let Some(&value) = candidates.iter().find(|&&value| value < 1) {
        return Err(refusal!("combination-sum-not-positive", value = value));
    }
    if reuses {
        checks::distinct("candidates", candidates, SPEC_2.name)?;
    }
    // The bug hands down the other problem's start, and so changes how deep the search can go.
    let stays = reuses != variant.has("wrong-start");
    let prunes = variant.uses("sum-too-big");
    if stays
        && target > 0
        && let Some(&least) = candidates.iter().min()
    {
        // The least candidate over and over. Without the rule, the one that passes the target is placed too.
        let taken = (target / least) as u64 + u64::from(!prunes && target % least != 0);
        let skipped = if variant.strategy == Some(take_or_skip::STRATEGY) { candidates.len() as u64 - 1 } else { 0 };
        checks::depth("target", target, taken + skipped)?;
    }
    let nums = duplicates::sorted(candidates, variant);
    let search =
        CombinationSum { nums: Rc::clone(&nums), target, path: Vec::new(), missing: target, start: 0, reuses, prunes };
    Ok(match variant.strategy {
        Some(take_or_skip::STRATEGY) => {
            take_or_skip::search(include_exclude::AddingUp { target: target.into(), prunes }, nums)
        }
        Some(used_array::STRATEGY) => used_array::over(search, nums),
        _ => bugs::plant(search, variant.bug),
    })
}
