//! The problem's spec: its names, input and variants, and how a search is built from them.

use super::{SumOfDigits, exam, forms};
use crate::problem_kit::mistakes::{NoCopy, planted};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::words::Refusal;

pub static SPEC: Spec = Spec {
    name: "combination-sum-3",
    leetcode: &[(216, "combination-sum-iii")],
    family: Family::Combinations,
    params: &[
        Param { name: "k", aliases: &[], shape: ParamType::Number { least: 0, most: 1000 } },
        Param { name: "n", aliases: &["target"], shape: ParamType::Number { least: i64::MIN, most: i64::MAX } },
    ],
    example: &["2", "9"],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    rules: &["sum-too-big", "too-few-left"],
    bugs: &[Bug { name: "no-copy", example: &["2", "9"] }],
    build,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let &[Value::Number(k), Value::Number(target)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let search = SumOfDigits {
        k: k as usize,
        target,
        path: Vec::new(),
        total: 0,
        prunes_by_sum: variant.uses("sum-too-big"),
        prunes_by_count: variant.uses("too-few-left"),
    };
    Ok(if variant.has("no-copy") { planted(search, NoCopy) } else { Box::new(search) })
}
