//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::cmp::Reverse;

use super::{EqualSubsets, bugs, exam, forms};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable, checks};
use crate::words::Refusal;

const EXAMPLE: &[&str] = &["[7,6,6,3,3,2,2,2,2]", "3"];

pub static SPEC: Spec = Spec {
    name: "equal-subsets",
    leetcode: &[(698, "partition-to-k-equal-sum-subsets"), (473, "matchsticks-to-square")],
    family: Family::More,
    params: &[
        Param { name: "nums", aliases: &["matchsticks"], shape: ParamType::Numbers },
        Param { name: "k", aliases: &[], shape: ParamType::Number { least: 1, most: 1000 } },
    ],
    implied: &[(473, "k=4")],
    example: EXAMPLE,
    stops_at_first: true,
    rules: &["same-bucket"],
    bugs: &[Bug { name: "no-undo", example: EXAMPLE }],
    build,
    exams: &[exam::EXAM, exam::SQUARE],
    forms: forms::FORMS,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Numbers(nums), Value::Number(k)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    checks::amounts("nums", nums, 1)?;
    let total: i64 = nums.iter().sum();
    let mut nums = nums.clone();
    nums.sort_by_key(|&number| Reverse(number));
    let search = EqualSubsets {
        nums: nums.into(),
        target: (total > 0 && total % k == 0).then(|| total / k),
        skips_same_bucket: variant.uses("same-bucket"),
        buckets: vec![Vec::new(); *k as usize],
        sums: vec![0; *k as usize],
        path: Vec::new(),
    };
    Ok(bugs::plant(search, variant.bug))
}
