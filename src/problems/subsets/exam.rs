//! How a user's solution is examined.

use serde_json::Value as Json;

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, constraints, rules, sweeps};
use crate::values::{Signature, Type};

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature { function: "subsets", params: &[("nums", Type::INTS)], returns: Type::INT_LISTS },
    judge: Judge::Groups,
    allows: |input| matches!(input, [Value::Numbers(nums)] if constraints::numbers(nums, 10, -10..=10) && constraints::no_repeats(nums)),
    edge_cases: &["[0]", "[1,2,3]", "[-1,-2]", "[-1,1,0]", "[10,-10,1,0]", "[1,2,3,4,5,6,7,8,10,0]"],
    random: |picker, size| vec![Value::Numbers(picker.distinct(size, -10..=10))],
    broken_rule,
    corners: &["[-10,-9,-8,-2,-1,0,1,8,9,10]"],
    large: Some(|picker| vec![Value::Numbers(picker.distinct(9, -10..=10))]),
    ..ExamSpec::PLAIN
};

pub const EXAM_2: ExamSpec = ExamSpec {
    signature: Signature { function: "subsetsWithDup", ..EXAM.signature },
    allows: |input| matches!(input, [Value::Numbers(nums)] if constraints::numbers(nums, 10, -10..=10)),
    edge_cases: &[
        "[0]",
        "[0,0]",
        "[-1,-1]",
        "[-1,-2]",
        "[1,-1,1]",
        "[1,2,2]",
        "[1,2,1]",
        "[4,4,4,1,4]",
        "[10,1,0,-10,10]",
        "[1,2,3,4,5,1,2,3,4,5]",
    ],
    random: |picker, size| vec![Value::Numbers(picker.repeating(size, -10..=10))],
    corners: &["[-10,-9,-8,-2,-1,0,1,8,9,10]", "[7,7,7,7,7,7,7,7,7,7]"],
    large: Some(|picker| vec![Value::Numbers(picker.repeating(10, -10..=10))]),
    sweep: || [sweeps::every_way_to_repeat(7), sweeps::hash_collisions(-10..=10)].concat(),
    ..EXAM
};

fn broken_rule(input: &[Value], answer: &Json) -> Option<String> {
    let [Value::Numbers(nums)] = input else { return None };
    rules::taken_from(&rules::read::<Vec<i64>>(answer)?, nums)
}
