//! Constraints of the kinds that LeetCode states.

use std::ops::RangeInclusive;

/// A list of 1 to `longest` numbers, each in the range.
pub fn numbers(nums: &[i64], longest: usize, range: RangeInclusive<i64>) -> bool {
    (1..=longest).contains(&nums.len()) && nums.iter().all(|number| range.contains(number))
}

/// A text of 1 to `longest` characters, each in the range.
pub fn text(text: &str, longest: usize, range: RangeInclusive<char>) -> bool {
    (1..=longest).contains(&text.len()) && text.chars().all(|character| range.contains(&character))
}

pub fn no_repeats<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}
