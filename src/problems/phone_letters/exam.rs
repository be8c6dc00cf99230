//! How a user's solution is examined.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, constraints, rules, sweeps};
use crate::values::{Signature, Type};
use crate::words::t;

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "letterCombinations", params: &[("digits", Type::TEXT)], returns: Type::TEXTS },
    judge: Judge::Sequences,
    allows: |input| matches!(input, [Value::Text(digits)] if constraints::text(digits, 4, '2'..='9')),
    edge_cases: &["2", "3", "4", "5", "6", "7", "8", "9", "22", "23", "7979"],
    random: |picker, size| vec![Value::Text(picker.text(size.div_ceil(2), "23456789"))],
    broken_rule,
    corners: &["9999", "2345", "6789", "9872"],
    literals: || vec![json!(["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"])],
    sweep: || sweeps::as_inputs(sweeps::every_text(2, "23456789")),
    ..ExamSpec::PLAIN
};

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Text(digits)] = input else { return None };
    let word = answer.as_str()?;
    let key_of = |letter: char| "22233344455566677778889999".chars().zip('a'..='z').find(|pair| pair.1 == letter);
    let stray = word.chars().zip(digits.chars()).find(|&(letter, key)| key_of(letter) != Some((key, letter)));
    rules::length(word.chars().count(), digits.len())
        .or_else(|| stray.map(|(letter, key)| t!("rule-not-on-key", letter = letter, key = key)))
}
