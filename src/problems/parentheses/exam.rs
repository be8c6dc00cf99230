//! How a user's solution is examined.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, rules};
use crate::values::{Signature, Type};
use crate::words::t;

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "generateParenthesis", params: &[("n", Type::INT)], returns: Type::TEXTS },
    judge: Judge::Sequences,
    allows: |input| matches!(input, [Value::Number(1..=8)]),
    edge_cases: &["1", "7"],
    random: |_, size| vec![Value::Number(size as i64)],
    broken_rule,
    corners: &["8"],
    literals: || vec![json!("("), json!(")")],
    ..ExamSpec::PLAIN
};

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let &[Value::Number(n)] = input else { return None };
    let text = answer.as_str()?;
    let mut open = 0usize;
    for (index, bracket) in text.chars().enumerate() {
        match bracket {
            ')' if open == 0 => return Some(t!("rule-nothing-to-close", index = index)),
            ')' => open -= 1,
            _ => open += 1,
        }
    }
    (open > 0).then(|| t!("rule-left-open", open = open)).or_else(|| rules::length(text.len(), 2 * n as usize))
}
