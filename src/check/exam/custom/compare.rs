//! Whether two results are the same: a function's values, or the texts that whole programs print.

use serde_json::Value as Json;

/// Two ways to work out a fraction differ in its last digits.
const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Same,
    /// A list's items, or a program's lines, may come in any order.
    Any,
}

/// Word by word, so spaces and line ends do not count.
pub fn same_output(expected: &str, got: &str, order: Order) -> bool {
    match order {
        Order::Same => expected.split_whitespace().eq(got.split_whitespace()),
        Order::Any => sorted_lines(expected) == sorted_lines(got),
    }
}

fn sorted_lines(text: &str) -> Vec<Vec<&str>> {
    let mut lines: Vec<Vec<&str>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    lines.retain(|words| !words.is_empty());
    lines.sort_unstable();
    lines
}

pub fn same_value(expected: &Json, got: &Json, order: Order) -> bool {
    match (expected, got) {
        (Json::Array(expected), Json::Array(got)) => {
            let expected = arranged(expected, order);
            let got = arranged(got, order);
            expected.len() == got.len()
                && expected.iter().zip(got).all(|(expected, got)| same_value(expected, got, Order::Same))
        }
        (Json::Number(one), Json::Number(other)) if one.is_f64() || other.is_f64() => {
            let one = one.as_f64().unwrap_or(f64::NAN);
            let other = other.as_f64().unwrap_or(f64::NAN);
            (one - other).abs() <= TOLERANCE * one.abs().max(1.0)
        }
        // C has no booleans, and LeetCode takes 0 and 1 for them in Python too.
        (&Json::Bool(truth), number @ Json::Number(_)) | (number @ Json::Number(_), &Json::Bool(truth)) => {
            *number == u8::from(truth)
        }
        // A shell takes the quotes off `--expect "123"`.
        (Json::Number(number), Json::String(text)) => number.to_string() == *text,
        // An empty tree or list is `[]` on LeetCode, and nothing in the code.
        (Json::Array(items), Json::Null) | (Json::Null, Json::Array(items)) => items.is_empty(),
        _ => expected == got,
    }
}

fn arranged(items: &[Json], order: Order) -> Vec<&Json> {
    let mut items: Vec<&Json> = items.iter().collect();
    if order == Order::Any {
        items.sort_by_cached_key(|item| item.to_string());
    }
    items
}
