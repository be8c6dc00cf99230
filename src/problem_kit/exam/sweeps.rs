//! Families of inputs that are small enough to try whole.

use std::ops::RangeInclusive;

use crate::problem_kit::Value;

/// A longer list then has negative numbers, zero and positive ones.
const FIRST_NUMBER: i64 = -2;

/// One list of each length up to `longest` for each way in which its numbers, once sorted, can repeat.
pub fn every_way_to_repeat(longest: usize) -> Vec<Vec<Value>> {
    let mut inputs = Vec::new();
    for length in 1..=longest {
        // Each letter says whether the next number is the same or higher.
        for steps in every_text(length - 1, "=<") {
            let mut nums = vec![FIRST_NUMBER];
            for step in steps.chars() {
                nums.push(nums[nums.len() - 1] + i64::from(step == '<'));
            }
            // A solution must not count on a sorted list.
            nums.rotate_left(length / 2);
            inputs.push(vec![Value::Numbers(nums)]);
        }
    }
    inputs
}

/// Some solutions tell answers apart by reading each as the digits of a number. For each base that is too small for the
/// range, this has a list with two answers that are the same number in that base.
pub fn hash_collisions(range: RangeInclusive<i64>) -> Vec<Vec<Value>> {
    let least = *range.start();
    let highest = least + 2..=*range.end();
    highest.map(|high| vec![Value::Numbers(vec![least, least + 1, least + 1, high])]).collect()
}

pub fn every_text(length: usize, alphabet: &str) -> Vec<String> {
    let mut texts = vec![String::new()];
    for _ in 0..length {
        texts = texts.iter().flat_map(|text| alphabet.chars().map(move |letter| format!("{text}{letter}"))).collect();
    }
    texts
}

/// Each text as the one argument of an input.
pub fn as_inputs(texts: Vec<String>) -> Vec<Vec<Value>> {
    texts.into_iter().map(|text| vec![Value::Text(text)]).collect()
}
