//! What is true between two arguments in every example, such as that `k` is at most the length of `nums`.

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
    /// The most by which the left side is larger than the right. With -1 it is always less.
    most_more: i64,
}

impl Relation {
    pub fn all_in(examples: &[Vec<Json>]) -> Vec<Self> {
        let measures = [Measure::Value, Measure::Length, Measure::Width, Measure::LargestItem];
        let arguments = examples.first().map_or(0, Vec::len);
        let mut sides: Vec<Side> = (0..arguments).flat_map(|index| measures.map(|measure| (index, measure))).collect();
        sides.retain(|&side| examples.iter().all(|example| measure(example, side).is_some()));

        let mut relations = Vec::new();
        for &left in &sides {
            for &right in sides.iter().filter(|&&right| right != left && right.1 != Measure::LargestItem) {
                relations.extend(Self::between(left, right, examples));
            }
        }
        relations.extend(Self::totals_in(examples, arguments));
        relations
    }

    /// Where the two sides always differ by the same, there is a relation each way round.
    fn between(left: Side, right: Side, examples: &[Vec<Json>]) -> Option<Self> {
        let difference = |input: &Vec<Json>| measure(input, left)?.checked_sub(measure(input, right)?);
        let differences: Vec<i64> = examples.iter().map(difference).collect::<Option<_>>()?;
        let largest = *differences.iter().max()?;
        let is_constant = differences.iter().all(|&difference| difference == largest);
        let varies = examples.iter().any(|example| measure(example, left) != measure(&examples[0], left));
        let is_size = |(_, measure): Side| matches!(measure, Measure::Length | Measure::Width);
        let are_sizes = is_size(left) && is_size(right);

        let most_more = match largest {
            // A grid may have to be square. That it is only taller than wide is chance.
            _ if are_sizes && left.0 == right.0 && !(is_constant && largest == 0) => return None,
            // A row may have an item for each of another list's, and one more.
            -1 | 1 if are_sizes && is_constant && varies => largest,
            // An item may be an index, which is less than a length and not only at most that.
            ..0 if left.1 == Measure::LargestItem => -1,
            ..=0 => 0,
            _ => return None,
        };
        Some(Self { left, right, most_more })
    }

    /// Where a number is the sum of a list in every example. That a sum is only larger or smaller is mostly chance.
    fn totals_in(examples: &[Vec<Json>], arguments: usize) -> Vec<Self> {
        let mut relations = Vec::new();
        for sum in (0..arguments).map(|index| (index, Measure::Sum)) {
            for total in (0..arguments).map(|index| (index, Measure::Value)) {
                let is_total =
                    |input: &Vec<Json>| measure(input, sum).is_some_and(|it| Some(it) == measure(input, total));
                if examples.len() > 1 && examples.iter().all(is_total) {
                    relations.push(Self { left: sum, right: total, most_more: 0 });
                    relations.push(Self { left: total, right: sum, most_more: 0 });
                }
            }
        }
        relations
    }

    pub fn holds(&self, input: &[Json]) -> bool {
        match (measure(input, self.left), measure(input, self.right)) {
            (Some(left), Some(right)) => left.saturating_sub(right) <= self.most_more,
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
