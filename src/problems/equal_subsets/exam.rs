//! How a user's solution is examined.

use serde_json::json;

use crate::problem_kit::Value;
use crate::problem_kit::exam::{ExamSpec, Judge, Picker, PruningTest};
use crate::values::{Signature, Type};

pub const EXAM: ExamSpec = ExamSpec {
    signature: Signature {
        function: "canPartitionKSubsets",
        params: &[("nums", Type::INTS), ("k", Type::INT)],
        returns: Type::BOOL,
    },
    judge: Judge::Exists,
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
        "[8,8,4,6] 3",
        "[1,2,3] 1",
        "[4,4,4,4] 4",
        "[5,5,5,5,3] 4",
        "[2,2,2,2] 4",
        "[3,3,2,2,2] 2",
        "[6,5,5,4,3,2,2] 3",
        "[2,2,2,2,3,4,5] 4",
    ],
    random: |picker, size| {
        let k = 2 + picker.below(size.min(3));
        vec![Value::Numbers(pieces(picker, k, size)), Value::Number(k as i64)]
    },
    // Most of these defeat a greedy choice, an unsound pruning or a memo with too small a key.
    corners: &[
        "[11,5,3,1,4,2,6,4] 3",
        "[28,17,43,3,3,5,25,2,4,20] 3",
        "[11,25,18,6,19,13,21,21,13,6] 3",
        "[4,5,3,3,5,9,8,10,10,9] 3",
        "[20,17,2,18,17,7,3,29,29,11,18] 3",
        "[11,19,14,17,23,21,1,6,28,18,4] 3",
        "[7,13,1,6,3,2,4,13,18,11,18,4] 4",
        "[2,22,35,12,13,6,10,20,4,22,7,3] 4",
        "[28,50,19,28,6,17,50,8,14,6,16,8] 5",
        "[59,38,37,7,89,7,13,6,19,10,23,37,11] 4",
        "[2,19,16,54,1,54,65,11,64,9,2,12,10,11] 5",
        "[10000,10000,10000,10000,9999,1,5000,5000] 6",
        "[10000,9999,9998,9997,9996,9995,9994,9993,9992,9991,9990,9989,9988,9987,9986,9985] 1",
        "[9,1,8,2,7,3,6,4,9,1,8,2,7,3,6,4] 8",
    ],
    pruning_tests: &[PruningTest {
        input: || "[100,99,98,97,96,95,94,93,92,91,90,20,20,15] 11".into(),
        advice: "advice-same-bucket",
    }],
    sweep: || not_for_the_greedy(&[2, 2, 3], 300),
    large: Some(|picker| {
        let k = 2 + picker.below(4);
        vec![Value::Numbers(large_pieces(picker, k, 10_000)), Value::Number(k as i64)]
    }),
    ..ExamSpec::PLAIN
};

pub const SQUARE: ExamSpec = ExamSpec {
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
    title: Some("equal-subsets-square-title"),
    corners: &[
        "[17,15,1,17,1,12,35,3,8,31] 4",
        "[13,7,4,9,28,23,31,12,17,24,8] 4",
        "[23,30,49,14,18,10,5,17,11,2,17] 4",
        "[19,8,7,15,25,29,13,4,7,4,29] 4",
        "[25,25,4,12,10,13,9,11,6,46,23] 4",
        "[7,7,14,16,15,7,23,7,11,6,12,11] 4",
        "[12,30,1,21,5,19,34,30,15,15,68,22] 4",
        "[18,13,20,34,8,13,67,36,36,10,6,7] 4",
        "[100000000,100000000,100000000,100000000,100000000,100000000,100000000,100000000,100000000,100000000,100000000,100000000] 4",
        "[100000000,100000000,100000000,99999999] 4",
        "[99999999,99999999,99999998,100000000] 4",
        "[99999999,99999999,99999999,99999998,1] 4",
        "[12,12,12,1,1,1,1,1,1,1,1,1,1,1,1] 4",
    ],
    pruning_tests: &[PruningTest {
        input: || "[2,2,2,2,2,2,2,2,2,2,16,16,16,16,16] 4".into(),
        advice: "advice-largest-first",
    }],
    literals: || vec![json!(4)],
    sweep: || not_for_the_greedy(&[4], 100),
    large: Some(|picker| vec![Value::Numbers(large_pieces(picker, 4, 100_000_000)), Value::Number(4)]),
    ..EXAM
};

/// Equal sums cut into pieces. Often one piece then passes 1 to another, which leaves the total divisible but may leave
/// no answer. Sometimes a piece is left over.
fn pieces(picker: &mut Picker, k: usize, size: usize) -> Vec<i64> {
    // Small sums have many ways to be shared out, and large ones few.
    let spread = picker.one_of(&[2, 6]);
    let mut pieces = vec![(2 + picker.below(spread * size)) as i64; k];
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
        let spare = picker.number(1..=k as i64);
        pieces.insert(picker.below(pieces.len() + 1), spare);
    }
    pieces
}

/// Pieces as large as is allowed. One may then be off by so little that a `float` does not show it.
fn large_pieces(picker: &mut Picker, k: usize, largest: i64) -> Vec<i64> {
    let size = 1 + picker.below(4);
    let small = pieces(picker, k, size);
    let scale = largest / small.iter().max().unwrap_or(&1).max(&1);
    let mut large: Vec<i64> = small.iter().map(|piece| piece * scale).collect();
    large[0] -= picker.one_of(&[0, 0, 1, 2, k as i64]);
    large
}

/// Inputs that have an answer, but only for a search that goes back. An unsound pruning loses the answer on a few.
fn not_for_the_greedy(counts: &[usize], wanted: usize) -> Vec<Vec<Value>> {
    let mut picker = Picker::new(0);
    let mut inputs = Vec::new();
    while inputs.len() < wanted {
        let k = picker.one_of(counts);
        let mut buckets = vec![Vec::new(); k];
        for index in 0..5 + picker.below(2) {
            buckets[index % k].push(picker.number(3..=14));
        }
        // One more number in each bucket makes the sums equal.
        let fullest: i64 = buckets.iter().map(|bucket| bucket.iter().sum()).max().unwrap_or(0);
        let share = fullest + picker.number(1..=9);
        let mut nums = buckets.concat();
        nums.extend(buckets.iter().map(|bucket| share - bucket.iter().sum::<i64>()));
        if !first_fit_works(&nums, k, share) {
            inputs.push(vec![Value::Numbers(picker.shuffled(&nums)), Value::Number(k as i64)]);
        }
    }
    inputs
}

/// Each number, from the largest down, goes into the first bucket that has room.
fn first_fit_works(nums: &[i64], k: usize, share: i64) -> bool {
    let mut rooms = vec![share; k];
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    for number in sorted.into_iter().rev() {
        let Some(room) = rooms.iter_mut().find(|room| **room >= number) else { return false };
        *room -= number;
    }
    true
}
