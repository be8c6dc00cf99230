use serde_json::Value as Json;

use crate::lesson::Value::{self, Letters, Text};
use crate::lesson::oracle::{Oracle, all_differ, once_each, tuples};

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
