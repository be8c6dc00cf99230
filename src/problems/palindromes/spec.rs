//! The problem's spec: its names, input and variants, and how a search is built from them.

use super::{Palindromes, exam, forms};
use crate::problem_kit::cuts::Cuts;
use crate::problem_kit::mistakes::{NoCopy, planted};
use crate::problem_kit::{Arguments, Bug, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::words::Refusal;

pub static SPEC: Spec = Spec {
    name: "palindromes",
    leetcode: &[(131, "palindrome-partitioning")],
    family: Family::Cutting,
    params: &[Param { name: "s", aliases: &["text"], shape: ParamType::Text }],
    example: &["noon"],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    bugs: &[Bug { name: "no-copy", example: &["noon"] }],
    build,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Text(text)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    let search = Palindromes { cuts: Cuts::new(text) };
    Ok(if variant.has("no-copy") { planted(search, NoCopy) } else { Box::new(search) })
}
