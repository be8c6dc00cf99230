//! The problem's spec: its names, input and variants, and how a search is built from them.

use super::{Combinations, bugs, exam, forms, include_exclude};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable, take_or_skip};
use crate::search::Choice;
use crate::words::Refusal;

pub static SPEC: Spec = Spec {
    name: "combinations",
    leetcode: &[(77, "combinations")],
    family: Family::Combinations,
    params: &[
        Param { name: "n", aliases: &[], shape: ParamType::Number { least: 0, most: 1000 } },
        Param { name: "k", aliases: &[], shape: ParamType::Number { least: 0, most: 1000 } },
    ],
    example: &["4", "2"],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    strategies: &["loop", take_or_skip::STRATEGY],
    rules: &["too-few-left"],
    bugs: &[Bug { name: "no-copy", example: &["4", "2"] }, Bug { name: "wrong-start", example: &["4", "2"] }],
    build,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let &[Value::Number(n), Value::Number(k)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let prunes = variant.uses("too-few-left");
    if variant.strategy == Some(take_or_skip::STRATEGY) {
        return Ok(take_or_skip::search(include_exclude::OfSize { k: k as usize, prunes }, (1..=n).collect()));
    }
    Ok(bugs::plant(Combinations { n: n as Choice, k: k as usize, path: Vec::new(), start: 1, prunes }, variant.bug))
}
