//! How a user's solution is examined.

use serde_json::Value as Json;

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, constraints, rules, sweeps};
use crate::values::{Signature, Type};
use crate::words::t;

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "findSubsequences", params: &[("nums", Type::INTS)], returns: Type::INT_LISTS },
    judge: Judge::Sequences,
    allows: |input| matches!(input, [Value::Numbers(nums)] if constraints::numbers(nums, 15, -100..=100)),
    edge_cases: &[
        "[1]",
        "[1,1]",
        "[2,1]",
        "[-2,-1,0]",
        "[-100,100,100]",
        "[-1,1,1]",
        "[0,64,-64,0,64]",
        "[0,0,-1,-1]",
        "[4,6,7,7]",
        "[4,4,3,2,1]",
        "[1,2,1,1]",
        "[-100,-100,100,100]",
        "[1,1,11,12,2,21]",
        "[1,2,3,12,23]",
        "[9,8,7,6,5,4,3,2,1,1,1,0,-1,-2,9]",
    ],
    random: |picker, size| {
        let range = picker.one_of(&[1..=5, -3..=3, -100..=100]);
        vec![Value::Numbers(picker.repeating(size, range))]
    },
    broken_rule,
    corners: &[
        "[100,100,100,100,100,100,100,100,100,100,100,100,100,100,100]",
        "[-100,-50,-2,-1,0,1,2,3,12,23,99,100,-100,-99,0]",
    ],
    large: Some(|picker| vec![Value::Numbers(picker.repeating(15, -100..=100))]),
    sweep: || [short_lists(), sweeps::hash_collisions(-100..=100)].concat(),
    ..ExamSpec::PLAIN
};

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Numbers(nums)] = input else { return None };
    let items: Vec<i64> = rules::read(answer)?;
    let falls = items.windows(2).find(|pair| pair[0] > pair[1]);
    let mut rest = nums.iter();
    let in_order = items.iter().all(|item| rest.any(|other| other == item));
    rules::taken_from(&items, nums)
        .or_else(|| falls.map(|pair| t!("rule-falls", from = pair[0], to = pair[1])))
        .or_else(|| (!in_order).then(|| t!("rule-out-of-order")))
        .or_else(|| (items.len() < 2).then(|| t!("rule-too-short")))
}

/// Every list of five numbers from 0 to 2.
fn short_lists() -> Vec<Vec<Value>> {
    let numbers = |digits: String| digits.bytes().map(|digit| i64::from(digit - b'0')).collect();
    sweeps::every_text(5, "012").into_iter().map(|digits| vec![Value::Numbers(numbers(digits))]).collect()
}
