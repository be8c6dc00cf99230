//! The problem's spec: its names, input and variants, and how a search is built from them.

use super::{Parentheses, exam, forms};
use crate::problem_kit::{Arguments, Family, Param, ParamType, Spec, Value, Variant, Watchable, checks};
use crate::words::Refusal;

pub static SPEC: Spec = Spec {
    name: "parentheses",
    leetcode: &[(22, "generate-parentheses")],
    family: Family::More,
    params: &[Param { name: "n", aliases: &[], shape: ParamType::Number { least: 0, most: 1000 } }],
    example: &["3"],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    build,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, _variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let &[Value::Number(n)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    checks::depth("n", n, 2 * n as u64)?;
    Ok(Box::new(Parentheses::new(n as u32)))
}
