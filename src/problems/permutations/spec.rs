//! The problem's spec: its names, input and variants, and how a search is built from them.

use super::{Permutations, bugs, exam, forms, swap};
use crate::problem_kit::flags::Flags;
use crate::problem_kit::{
    Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable, checks, duplicates,
};
use crate::words::Refusal;

pub static SPEC: Spec = Spec {
    name: "permutations",
    leetcode: &[(46, "permutations")],
    family: Family::Permutations,
    params: &[Param { name: "nums", aliases: &[], shape: ParamType::Numbers }],
    example: &["[1,2,3]"],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    strategies: &["loop", "swap"],
    bugs: &[Bug { name: "no-undo", example: &["[1,2,3]"] }, Bug { name: "no-copy", example: &["[1,2,3]"] }],
    build: |input, variant| {
        let may_repeat = false;
        build(input, variant, may_repeat)
    },
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

pub static SPEC_2: Spec = Spec {
    name: "permutations-2",
    leetcode: &[(47, "permutations-ii")],
    example: &["[1,1,2]"],
    exams: &[exam::EXAM_2],
    forms: forms::FORMS_2,
    strategies: &["loop", "dedupe-on-branch"],
    bugs: &[
        Bug { name: "no-undo", example: &["[1,1,2]"] },
        Bug { name: "no-copy", example: &["[1,1,2]"] },
        Bug { name: "no-sort", example: &["[1,2,1]"] },
        Bug { name: "no-dedupe", example: &["[1,1,2]"] },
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
    if variant.strategy == Some("swap") {
        return Ok(Box::new(swap::Swapping::new(nums)));
    }
    let dedupes_on_branch = variant.strategy == Some("dedupe-on-branch");
    Ok(bugs::plant(
        Permutations { nums, path: Vec::new(), used: Flags::default(), may_repeat, dedupes_on_branch },
        variant.bug,
    ))
}
