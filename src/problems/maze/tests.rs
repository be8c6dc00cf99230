use serde_json::Value as Json;

use super::SPEC;
use crate::problem_kit::Value::{self, Maze};
use crate::problem_kit::oracle::{Oracle, once_each};
use crate::problem_kit::{Arguments, Setup, Variant};
use crate::search::Kinds;

pub const ORACLE: Oracle = Oracle {
    input: |dice| {
        let rows = dice.number(1..=3);
        let cols = dice.number(2..=4);
        let mut cells: Vec<_> = (2..rows * cols).map(|_| dice.pick(&['.', '.', '.', '#'])).collect();
        for mark in ['S', 'E'] {
            cells.insert(dice.number(0..=cells.len() as i64) as usize, mark);
        }
        vec![Maze(cells.chunks(cols as usize).map(String::from_iter).collect())]
    },
    answers,
};

/// Every walk that repeats no cell, one length after another.
fn answers(input: &[Value]) -> Vec<Json> {
    let [Maze(rows)] = input else { unreachable!() };
    let mark = |(row, col): (usize, usize)| rows[row].as_bytes()[col];
    let cells = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col)));
    let open: Vec<_> = cells.filter(|&cell| mark(cell) != b'#').collect();
    let mut walks: Vec<_> = open.iter().filter(|&&cell| mark(cell) == b'S').map(|&cell| vec![cell]).collect();
    let mut found = Vec::new();
    while let Some(walk) = walks.pop() {
        let last = walk[walk.len() - 1];
        let next =
            open.iter().filter(|cell| cell.0.abs_diff(last.0) + cell.1.abs_diff(last.1) == 1 && !walk.contains(cell));
        walks.extend(next.map(|&cell| [&walk[..], &[cell]].concat()));
        found.extend((mark(last) == b'E').then_some(walk));
    }
    once_each(found.into_iter())
}

#[test]
fn the_quickest_strategy_never_backtracks_in_an_open_hall() {
    for (last_row, solutions) in [("E#........", 0), ("E.........", 1)] {
        let hall = format!("S.........,{}#.........,{last_row}", "..........,".repeat(8));
        let input = Arguments::from_line(&SPEC, &hall).unwrap();
        let mut run =
            Setup { spec: &SPEC, input, variant: Variant::default(), limit: Some(1) }.quickest().start().unwrap();
        run.advance(1000, Kinds::NONE);
        assert!(run.walk.is_finished());
        assert_eq!(run.walk.counts.solutions, solutions);
    }
}
