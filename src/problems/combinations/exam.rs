//! How a user's solution is examined.

use serde_json::Value as Json;

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, rules};
use crate::values::{Signature, Type};

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature {
        function: "combine",
        params: &[("n", Type::INT), ("k", Type::INT)],
        returns: Type::INT_LISTS,
    },
    judge: Judge::Groups,
    allows: |input| matches!(*input, [Value::Number(n), Value::Number(k)] if 1 <= k && k <= n && n <= 20),
    edge_cases: &["1 1", "4 2", "10 10", "12 2", "20 1", "20 2"],
    random: |picker, size| vec![Value::Number(size as i64), Value::Number(picker.number(1..=size as i64))],
    broken_rule,
    corners: &["20 3", "15 7", "13 12", "20 20"],
    sweep: || (1..=10).flat_map(|n| (1..=n).map(move |k| vec![Value::Number(n), Value::Number(k)])).collect(),
    ..ExamSpec::PLAIN
};

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let &[Value::Number(n), Value::Number(k)] = input else { return None };
    let items: Vec<i64> = rules::read(answer)?;
    rules::taken_from(&items, &Vec::from_iter(1..=n)).or_else(|| rules::length(items.len(), k as usize))
}
