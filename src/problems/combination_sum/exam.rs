//! How a user's solution is examined.

use serde_json::Value as Json;

use crate::problem_kit::Value;
use crate::problem_kit::exam::{Exam, Judge, constraints, rules};
use crate::values::{Signature, Type};

const PARAMS: &[(&str, Type)] = &[("candidates", Type::INTS), ("target", Type::INT)];

pub const EXAM: Exam = Exam {
    signature: Signature { function: "combinationSum", params: PARAMS, returns: Type::INT_LISTS },
    judge: Judge::Groups,
    fixed: &[],
    allows: |input| {
        matches!(input, [Value::Numbers(nums), Value::Number(1..=40)]
            if constraints::numbers(nums, 30, 2..=40) && constraints::no_repeats(nums))
    },
    edge_cases: &["[2] 1", "[2] 2", "[2] 40", "[40] 40", "[2,3,6,7] 7", "[2,3,5] 8", "[8,7,4,3] 11", "[2,22,11,12] 24"],
    random: |picker, size| {
        let most = 4 + 3 * size as i64;
        vec![Value::Numbers(picker.distinct(size.min(6), 2..=most)), Value::Number(picker.number(1..=most))]
    },
    broken_rule: |input, answer| broken_rule(input, answer, true),
};

pub const EXAM_2: Exam = Exam {
    signature: Signature { function: "combinationSum2", params: PARAMS, returns: Type::INT_LISTS },
    allows: |input| matches!(input, [Value::Numbers(nums), Value::Number(1..=30)] if constraints::numbers(nums, 100, 1..=50)),
    edge_cases: &[
        "[1] 1",
        "[2] 1",
        "[1,1] 1",
        "[1,1] 2",
        "[50,30] 30",
        "[10,1,2,7,6,1,5] 8",
        "[2,5,2,1,2] 5",
        "[1,11,1,12,2] 13",
    ],
    random: |picker, size| {
        let nums = picker.repeating(size, 1..=2 * size as i64);
        let target = picker.number(1..=nums.iter().sum::<i64>().min(29) + 1);
        vec![Value::Numbers(nums), Value::Number(target)]
    },
    broken_rule: |input, answer| broken_rule(input, answer, false),
    ..EXAM
};

fn broken_rule(input: &[Value], answer: &Json, reuse: bool) -> Option<String> {
    let [Value::Numbers(candidates), Value::Number(target)] = input else { return None };
    let items: Vec<i64> = rules::read(answer)?;
    let pool = candidates.repeat(if reuse { items.len() } else { 1 });
    rules::taken_from(&items, &pool).or_else(|| rules::sum(&items, *target))
}
