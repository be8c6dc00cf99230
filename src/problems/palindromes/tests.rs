use serde_json::Value as Json;

use crate::problem_kit::Value::{self, Text};
use crate::problem_kit::oracle::{Oracle, cuttings, once_each};
use crate::problems::tests::assert_shown_at_depth_1000;

pub const ORACLE: Oracle = Oracle { input: |dice| vec![dice.text(7, "aa回\u{301}")], answers };

fn answers(input: &[Value]) -> Vec<Json> {
    let [Text(text)] = input else { unreachable!() };
    once_each(cuttings(text).filter(|pieces| pieces.iter().all(|piece| piece.chars().eq(piece.chars().rev()))))
}

#[test]
fn the_largest_input_can_be_shown() {
    assert_shown_at_depth_1000("palindromes", &[&"2".repeat(1000)]);
}
