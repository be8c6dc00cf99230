//! What is true between two arguments in every example, such as that `k` is at most the length of `nums`.

use std::cmp::Ordering;

use serde_json::Value as Json;

use super::lengths::length;
use super::numbers::total;

/// A number that can be read off one argument.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Value,
    Length,
    /// The length of its first item.
    Width,
    /// The largest number anywhere in a list.
    LargestItem,
    /// Of all the numbers in a list.
    Sum,
}

/// A measure of the argument at this index.
type Side = (usize, Measure);

pub struct Relation {
    left: Side,
    right: Side,
    /// The left side is never more than this beside the right.
    at_most: Ordering,
}

impl Relation {
    /// Where two sides are always equal, there is a relation each way round.
    pub fn all_in(examples: &[Vec<Json>]) -> Vec<Self> {
        let measures = [Measure::Value, Measure::Length, Measure::Width, Measure::LargestItem];
        let arguments = examples.first().map_or(0, Vec::len);
        let mut sides: Vec<Side> = (0..arguments).flat_map(|index| measures.map(|measure| (index, measure))).collect();
        sides.retain(|&side| examples.iter().all(|example| measure(example, side).is_some()));

        let mut relations = Vec::new();
        for &left in &sides {
            for &right in sides.iter().filter(|&&right| right != left && right.1 != Measure::LargestItem) {
                // An item may be an index, which is less than a length and not only at most that.
                let at_most = if left.1 == Measure::LargestItem { Ordering::Less } else { Ordering::Equal };
                let mut candidates =
                    [at_most, Ordering::Equal].into_iter().map(|at_most| Self { left, right, at_most });
                relations.extend(candidates.find(|relation| examples.iter().all(|example| relation.holds(example))));
            }
        }
        relations.extend(Self::totals_in(examples, arguments));
        relations
    }

    /// Where a number is the sum of a list in every example. That a sum is only larger or smaller is mostly chance.
    fn totals_in(examples: &[Vec<Json>], arguments: usize) -> Vec<Self> {
        let mut relations = Vec::new();
        for sum in (0..arguments).map(|index| (index, Measure::Sum)) {
            for total in (0..arguments).map(|index| (index, Measure::Value)) {
                let is_total =
                    |input: &Vec<Json>| measure(input, sum).is_some_and(|it| Some(it) == measure(input, total));
                if examples.len() > 1 && examples.iter().all(is_total) {
                    relations.push(Self { left: sum, right: total, at_most: Ordering::Equal });
                    relations.push(Self { left: total, right: sum, at_most: Ordering::Equal });
                }
            }
        }
        relations
    }

    pub fn holds(&self, input: &[Json]) -> bool {
        match (measure(input, self.left), measure(input, self.right)) {
            (Some(left), Some(right)) => left.cmp(&right) <= self.at_most,
            _ => true,
        }
    }
}

fn measure(input: &[Json], (index, measure): Side) -> Option<i64> {
    let value = &input[index];
    match measure {
        Measure::Value => value.as_i64(),
        Measure::Length => Some(length(value)? as i64),
        Measure::Width => Some(length(value.get(0)?)? as i64),
        Measure::LargestItem => value.as_array()?.iter().filter_map(largest_number).max(),
        Measure::Sum => value.as_array().and_then(|items| total(items)),
    }
}

fn largest_number(value: &Json) -> Option<i64> {
    match value {
        Json::Array(items) => items.iter().filter_map(largest_number).max(),
        _ => value.as_i64(),
    }
}
