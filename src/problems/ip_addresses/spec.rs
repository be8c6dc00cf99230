//! The problem's spec: its names, input and variants, and how a search is built from them.

use super::{IpAddresses, exam, forms};
use crate::problem_kit::cuts::Cuts;
use crate::problem_kit::{Arguments, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::words::{Refusal, refusal};

pub static SPEC: Spec = Spec {
    name: "ip-addresses",
    leetcode: &[(93, "restore-ip-addresses")],
    family: Family::Cutting,
    params: &[Param { name: "s", aliases: &["text", "digits"], shape: ParamType::Digits }],
    example: &["2550255113"],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    rules: &["rest-too-long"],
    build,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Text(text)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    if let Some((index, character)) = text.chars().enumerate().find(|(_, character)| !character.is_ascii_digit()) {
        return Err(refusal!("ip-addresses-not-a-digit", character = character, position = index + 1));
    }
    Ok(Box::new(IpAddresses { cuts: Cuts::new(text), prunes: variant.uses("rest-too-long") }))
}
