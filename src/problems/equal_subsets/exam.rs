//! How a user's solution is examined.

use crate::problem_kit::Value;
use crate::problem_kit::exam::{Exam, Judge, Picker};
use crate::values::{Signature, Type};

pub const EXAM: Exam = Exam {
    signature: Signature {
        function: "canPartitionKSubsets",
        params: &[("nums", Type::INTS), ("k", Type::INT)],
        returns: Type::BOOL,
    },
    judge: Judge::Exists,
    fixed: &[],
    allows: |input| {
        let is_rare = |nums: &[i64], number| nums.iter().filter(|&&other| other == number).count() <= 4;
        matches!(input, [Value::Numbers(nums), Value::Number(k)]
            if nums.len() <= 16 && (1..=nums.len() as i64).contains(k)
                && nums.iter().all(|&number| (1..=10_000).contains(&number) && is_rare(nums, number)))
    },
    edge_cases: &[
        "[1] 1",
        "[1,2] 2",
        "[1,3] 2",
        "[1,1,1] 2",
        "[1,1,1,1,2,2,2,2] 4",
        "[4,3,2,3,5,2,1] 4",
        "[200,300,300,200,1000] 2",
        "[2,2,2] 2",
        "[2,2,2,2] 4",
        "[3,3,2,2,2] 2",
        "[6,5,5,4,3,2,2] 3",
        "[2,2,2,2,3,4,5] 4",
    ],
    random: |picker, size| {
        let k = 2 + picker.below(size.min(3));
        vec![Value::Numbers(pieces(picker, k, size)), Value::Number(k as i64)]
    },
    broken_rule: |_, _| None,
};

pub const SQUARE: Exam = Exam {
    signature: Signature { function: "makesquare", params: &[("matchsticks", Type::INTS)], returns: Type::BOOL },
    fixed: &[Value::Number(4)],
    allows: |input| {
        matches!(input, [Value::Numbers(nums), Value::Number(4)]
            if (1..=15).contains(&nums.len()) && nums.iter().all(|number| (1..=100_000_000).contains(number)))
    },
    edge_cases: &[
        "[4] 4",
        "[1,1,1,1] 4",
        "[1,1,1,2] 4",
        "[1,1,1,1,1] 4",
        "[1,1,1,5] 4",
        "[2,2,2,2,2,2] 4",
        "[6,6,3,2,2,2,3] 4",
        "[7,7,3,3,2,2,2,2] 4",
        "[5,5,5,5,4,4,4,4,3,3,3,3] 4",
        "[100000000,100000000,100000000,99999999,1] 4",
    ],
    random: |picker, size| vec![Value::Numbers(pieces(picker, 4, size)), Value::Number(4)],
    ..EXAM
};

/// Equal sums cut into pieces. Often one piece then passes 1 to another, which leaves the total divisible but may leave
/// no answer. Sometimes a piece is left over.
fn pieces(picker: &mut Picker, k: usize, size: usize) -> Vec<i64> {
    let mut pieces = vec![(2 + picker.below(2 * size)) as i64; k];
    for _ in 0..=picker.below(size.min(9 - k)) {
        let at = picker.below(pieces.len());
        let cut_off = picker.below(pieces[at] as usize) as i64;
        pieces[at] -= cut_off;
        pieces.insert(picker.below(pieces.len() + 1), cut_off);
        pieces.retain(|&piece| piece > 0);
    }
    if picker.one_in(2) {
        let from = picker.below(pieces.len());
        let to = picker.below(pieces.len());
        pieces[from] -= 1;
        pieces[to] += 1;
    } else if picker.one_in(4) {
        pieces.insert(picker.below(pieces.len() + 1), 1);
    }
    pieces
}
