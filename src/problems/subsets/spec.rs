//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::rc::Rc;

use super::{Subsets, bugs, exam, forms, include_exclude};
use crate::problem_kit::{
    Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable, checks, duplicates, take_or_skip,
    used_array,
};
use crate::words::Refusal;

pub static SPEC: Spec = Spec {
    name: "subsets",
    leetcode: &[(78, "subsets")],
    family: Family::Subsets,
    params: &[Param { name: "nums", aliases: &[], shape: ParamType::Numbers }],
    example: &["[1,2,3]"],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    strategies: &["loop", take_or_skip::STRATEGY],
    bugs: &[Bug { name: "no-copy", example: &["[1,2,3]"] }, Bug { name: "wrong-start", example: &["[1,2,3]"] }],
    build: |input, variant| {
        let may_repeat = false;
        build(input, variant, may_repeat)
    },
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

pub static SPEC_2: Spec = Spec {
    name: "subsets-2",
    leetcode: &[(90, "subsets-ii")],
    example: &["[1,2,2]"],
    exams: &[exam::EXAM_2],
    forms: forms::FORMS_2,
    strategies: &["loop", take_or_skip::STRATEGY, used_array::STRATEGY],
    bugs: &[
        Bug { name: "no-copy", example: &["[1,2,2]"] },
        Bug { name: "no-sort", example: &["[2,1,2]"] },
        Bug { name: "no-dedupe", example: &["[1,2,2]"] },
        Bug { name: "wrong-start", example: &["[1,2,2]"] },
        Bug { name: "skip-across-levels", example: &["[1,2,2]"] },
    ],
    build: |input, variant| {
        let may_repeat = true;
        build(input, variant, may_repeat)
    },
    #[cfg(test)]
    oracle: super::tests::ORACLE_2,
    ..SPEC
};

fn build(input: &Arguments, variant: &Variant, may_repeat: bool) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Numbers(nums)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    if !may_repeat {
        checks::distinct("nums", nums, SPEC_2.name)?;
    }
    let nums = if may_repeat { duplicates::sorted(nums, variant) } else { nums[..].into() };
    let search = Subsets::new(Rc::clone(&nums), may_repeat);
    Ok(match variant.strategy {
        Some(take_or_skip::STRATEGY) => take_or_skip::search(include_exclude::AnySubset, nums),
        Some(used_array::STRATEGY) => used_array::over(search, nums),
        _ => bugs::plant(search, variant.bug),
    })
}
