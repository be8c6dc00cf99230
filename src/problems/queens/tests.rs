use serde_json::Value as Json;

use crate::lesson::Value::{self, Number};
use crate::lesson::oracle::{Oracle, all_differ, once_each, orders};
use crate::problems::tests::calls_to_first_answer;

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.one(1..=6)], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Number(n)] = input else { unreachable!() };
    let n = *n as usize;
    let is_calm = |cols: &Vec<usize>| {
        all_differ((0..n).map(|row| cols[row] + row)) && all_differ((0..n).map(|row| cols[row] + n - row))
    };
    let draw = |col: usize| format!("{}Q{}", ".".repeat(col), ".".repeat(n - 1 - col));
    once_each(orders(n).filter(is_calm).map(|cols| Vec::from_iter(cols.into_iter().map(draw))))
}

#[test]
fn fewest_candidates_places_up_to_64_queens_in_a_few_thousand_calls() {
    let calls = |n: u32| (calls_to_first_answer("queens", &n.to_string(), "fewest-candidates"), n);
    let (most, n) = (4..=64).map(calls).max().unwrap();
    assert!(most < 7_000, "{n} queens take {most} calls");
}
