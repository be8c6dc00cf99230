//! The range that a number has in the examples.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::problem_kit::exam::Picker;
use crate::words::t;

/// From the least of the values to the greatest.
pub fn span<T: Ord + Copy + Default>(values: &[T]) -> RangeInclusive<T> {
    values.iter().copied().min().unwrap_or_default()..=values.iter().copied().max().unwrap_or_default()
}

/// A number keeps its sign, and one that never varies stays as it is.
pub fn widen(range: &mut RangeInclusive<i64>) {
    const TIMES_LARGER: i64 = 3;
    let (&least, &greatest) = (range.start(), range.end());
    if least < greatest {
        let new_least = least.min(1).min(least.saturating_mul(TIMES_LARGER));
        *range = new_least..=greatest.max(greatest.saturating_mul(TIMES_LARGER));
    }
}

/// At times one of the range's ends, or a number near its start, which a wide range would otherwise never give.
pub fn draw(range: &RangeInclusive<i64>, picker: &mut Picker) -> i64 {
    const NEAR: i64 = 9;
    const WIDEST: i64 = i32::MAX as i64;
    let &least = range.start();
    let &most = range.end();
    match picker.below(10) {
        0 => picker.one_of(&[least, most]),
        1 | 2 => picker.number(least..=most.min(least.saturating_add(NEAR))),
        _ => picker.number(least..=most.min(least.saturating_add(WIDEST))),
    }
}

pub fn describe<T: Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    if range.start() == range.end() {
        return range.start().to_string();
    }
    t!("like-range", least = range.start().to_string(), most = range.end().to_string())
}
