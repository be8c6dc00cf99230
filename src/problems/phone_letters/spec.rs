//! The problem's spec: its names, input and variants, and how a search is built from them.

use super::{PhoneLetters, exam, forms, letters_on};
use crate::problem_kit::{Arguments, Family, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::words::{Refusal, refusal};

pub static SPEC: Spec = Spec {
    name: "phone-letters",
    leetcode: &[(17, "letter-combinations-of-a-phone-number")],
    family: Family::Combinations,
    params: &[Param { name: "digits", aliases: &["s"], shape: ParamType::Digits }],
    example: &["23"],
    exams: &[exam::EXAM],
    forms: forms::FORMS,
    build,
    #[cfg(test)]
    oracle: super::tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, _variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Text(digits)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    if let Some((index, key)) = digits.chars().enumerate().find(|&(_, key)| letters_on(key).is_empty()) {
        return Err(refusal!("phone-letters-no-letters", key = key, position = index + 1));
    }
    Ok(Box::new(PhoneLetters { digits: digits.chars().collect(), path: Vec::new() }))
}
