//! The problem's spec: its names, input and variants, and how a search is built from them.

use std::collections::HashMap;

use super::{Subsequences, bugs, exam, forms};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::words::Refusal;

pub static SPEC: Spec = Spec {
    name: "subsequences",
    leetcode: &[(491, "non-decreasing-subsequences")],
    family: Family::Subsets,
    params: &[Param { name: "nums", aliases: &[], shape: ParamType::Numbers }],
    example: &["[4,7,6,7]"],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    bugs: &[Bug { name: "no-copy", example: &["[4,7,6,7]"] }, Bug { name: "no-dedupe", example: &["[4,7,6,7]"] }],
    build,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Numbers(nums)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let mut last_seen = HashMap::new();
    let previous = nums.iter().zip(0..).map(|(value, i)| last_seen.insert(value, i)).collect();
    Ok(bugs::plant(Subsequences { nums: nums[..].into(), previous, path: Vec::new(), start: 0 }, variant.bug))
}
