//! How a user's solution is examined.

use serde_json::Value as Json;

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, constraints, rules, sweeps};
use crate::values::{Signature, Type};

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "permute", params: &[("nums", Type::INTS)], returns: Type::INT_LISTS },
    judge: Judge::Sequences,
    allows: |input| matches!(input, [Value::Numbers(nums)] if constraints::numbers(nums, 6, -10..=10) && constraints::no_repeats(nums)),
    edge_cases: &["[1]", "[0,1]", "[-1,-2]", "[1,2,3]", "[0,-1,1]", "[10,-10,1,0]", "[6,2,-1,8,0,3]"],
    random: |picker, size| vec![Value::Numbers(picker.distinct(size, -10..=10))],
    broken_rule,
    corners: &["[-10,-9,-1,-2,10,9]", "[6,5,4,3,2,1]", "[1,10,0,-1,-10]"],
    ..ExamSpec::PLAIN
};

pub const EXAM_2: ExamSpec = ExamSpec {
    signature: Signature { function: "permuteUnique", ..EXAM.signature },
    allows: |input| matches!(input, [Value::Numbers(nums)] if constraints::numbers(nums, 8, -10..=10)),
    edge_cases: &[
        "[1]",
        "[0,0]",
        "[-1,-1]",
        "[-1,-2]",
        "[1,-1]",
        "[1,10,0,1]",
        "[-10,10,-9,1]",
        "[1,1,2]",
        "[1,2,1]",
        "[2,2,1,1]",
        "[0,1,0,0,9]",
        "[10,1,0,-10,10]",
        "[1,2,1,2,1,3,1]",
    ],
    random: |picker, size| vec![Value::Numbers(picker.repeating(size.min(6), -10..=10))],
    corners: &["[1,1,1,1,1,1,1,1]", "[-10,10,0,-10,10,0,-10,10]", "[3,-2,1,0,-1,2,10]"],
    sweep: || [sweeps::every_way_to_repeat(6), sweeps::hash_collisions(-10..=10)].concat(),
    large: Some(|picker| {
        let values = picker.distinct(4, -10..=10);
        vec![Value::Numbers((0..7).map(|_| picker.one_of(&values)).collect())]
    }),
    ..EXAM
};

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Numbers(nums)] = input else { return None };
    let items: Vec<i64> = rules::read(answer)?;
    rules::taken_from(&items, nums).or_else(|| rules::length(items.len(), nums.len()))
}
