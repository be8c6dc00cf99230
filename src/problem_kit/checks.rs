//! Refusals that several problems share.

use std::collections::HashSet;

use crate::words::{Refusal, grouped, refusal};

const DEEPEST_SEARCH: u64 = 1000;

/// `sibling` is the problem that does take repeated values.
pub fn distinct(name: &str, nums: &[i64], sibling: &str) -> Result<(), Refusal> {
    let mut seen = HashSet::new();
    match nums.iter().find(|&&value| !seen.insert(value)) {
        Some(&value) => Err(refusal!("check-repeated", name = name, value = value, sibling = sibling)),
        None => Ok(()),
    }
}

/// `name` is the argument that lets the search go as deep as `depth`.
pub fn depth(name: &str, value: i64, depth: u64) -> Result<(), Refusal> {
    if depth > DEEPEST_SEARCH {
        return Err(refusal!(
            "check-too-deep",
            name = name,
            value = value,
            depth = grouped(depth),
            limit = DEEPEST_SEARCH
        ));
    }
    Ok(())
}

/// Each number is at least `least`, and they add up within 64 bits.
pub fn amounts(name: &str, numbers: &[i64], least: i64) -> Result<(), Refusal> {
    if let Some(&value) = numbers.iter().find(|&&value| value < least) {
        return Err(refusal!("check-too-small", name = name, value = value, least = least));
    }
    match numbers.iter().try_fold(0i64, |sum, &number| sum.checked_add(number)) {
        Some(_) => Ok(()),
        None => Err(refusal!("check-sum-too-large", name = name)),
    }
}
