//! How a user's solution is examined.

use serde_json::Value as Json;

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, PruningTest, constraints, rules};
use crate::values::{Signature, Type};

const PARAMS: &[(&str, Type)] = &[("candidates", Type::INTS), ("target", Type::INT)];

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "combinationSum", params: PARAMS, returns: Type::INT_LISTS },
    judge: Judge::Groups,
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
    most_answers: 149,
    corners: &[
        "[2,3,5] 24",
        "[40,39,38,37,36,35,34,33,32,31,30,29,28,27,26,25,24,23,22,21,20,19,18,17,16,15,14,13,12,11] 40",
    ],
    large: Some(|picker| {
        let count = 8 + picker.below(23);
        vec![Value::Numbers(picker.distinct(count, 6..=40)), Value::Number(picker.number(31..=40))]
    }),
    pruning_tests: &[PruningTest { input: || "[2,3,5,7] 40".into(), advice: "advice-one-order" }],
    ..ExamSpec::PLAIN
};

pub const EXAM_2: ExamSpec = ExamSpec {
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
    most_answers: usize::MAX,
    corners: &["[1,2,3,4,5,6,7,8,9,10,11,12] 30", "[2,2,2,2,2,2,2,2,2,2,2,2,2,2,2] 30"],
    large: Some(|picker| {
        let nums = (0..100).map(|_| picker.number(7..=50)).collect();
        vec![Value::Numbers(nums), Value::Number(picker.number(24..=30))]
    }),
    pruning_tests: &[PruningTest { input: || format!("{:?} 30", [1; 100]), advice: "advice-duplicate" }],
    ..EXAM
};

fn broken_rule(input: &[Value], answer: &Json, reuse: bool) -> Option<String> {
    let [Value::Numbers(candidates), Value::Number(target)] = input else { return None };
    let items: Vec<i64> = rules::read(answer)?;
    let pool = candidates.repeat(if reuse { items.len() } else { 1 });
    rules::taken_from(&items, &pool).or_else(|| rules::sum(&items, *target))
}
