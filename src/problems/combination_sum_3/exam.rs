//! How a user's solution is examined.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, rules};
use crate::values::{Signature, Type};

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature {
        function: "combinationSum3",
        params: &[("k", Type::INT), ("n", Type::INT)],
        returns: Type::INT_LISTS,
    },
    judge: Judge::Groups,
    allows: |input| matches!(input, [Value::Number(2..=9), Value::Number(1..=60)]),
    edge_cases: &["2 1", "2 3", "2 10", "2 11", "2 17", "2 18", "3 7", "3 9", "3 24", "4 1", "8 36", "9 45", "9 60"],
    random: |picker, size| {
        let k = picker.number(2..=1 + size as i64);
        vec![Value::Number(k), Value::Number(picker.number(k..=8 * k))]
    },
    broken_rule,
    corners: &["5 15", "5 35", "5 25", "6 39", "7 42", "8 44", "9 44", "9 46", "2 60"],
    literals: || vec![json!(9)],
    sweep,
    ..ExamSpec::PLAIN
};

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let &[Value::Number(k), Value::Number(target)] = input else { return None };
    let items: Vec<i64> = rules::read(answer)?;
    rules::taken_from(&items, &Vec::from_iter(1..=9))
        .or_else(|| rules::length(items.len(), k as usize))
        .or_else(|| rules::sum(&items, target))
}

/// Every sum that k digits can make, and the one just beyond each end.
fn sweep() -> Vec<Vec<Value>> {
    let mut inputs = Vec::new();
    for k in 2..=9 {
        let least: i64 = (1..=k).sum();
        let most: i64 = (10 - k..=9).sum();
        inputs.extend((least - 1..=most + 1).map(|sum| vec![Value::Number(k), Value::Number(sum)]));
    }
    inputs
}
