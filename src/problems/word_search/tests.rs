use serde_json::{Value as Json, json};

use crate::problem_kit::Value::{self, Letters, Text};
use crate::problem_kit::oracle::{Oracle, all_differ, once_each, tuples};
use crate::problems::tests::assert_shown_at_depth_1000;

pub const ORACLE: Oracle = Oracle {
    input: |dice| {
        let cols = dice.number(0..=3);
        let board = dice.some(3, |dice| (0..cols).map(|_| dice.pick(&['a', '回'])).collect());
        vec![Letters(board), dice.text(4, "a回")]
    },
    answers,
};

fn answers(input: &[Value]) -> Vec<Json> {
    let [Letters(board), Text(word)] = input else { unreachable!() };
    let cols = board.first().map_or(0, Vec::len);
    let paths = tuples(board.len() * cols, word.chars().count());
    let paths = paths.map(|path| Vec::from_iter(path.iter().map(|square| (square / cols, square % cols))));
    once_each(paths.filter(|path| {
        path.iter().map(|&(row, col)| board[row][col]).eq(word.chars())
            && path.windows(2).all(|pair| pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) == 1)
            && all_differ(path)
    }))
}

#[test]
fn the_largest_input_can_be_shown() {
    assert_shown_at_depth_1000("word-search", &[&json!([vec!['2'; 1000]]).to_string(), &"2".repeat(1000)]);
}
