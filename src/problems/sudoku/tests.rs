use std::sync::LazyLock;

use serde_json::Value as Json;

use crate::problem_kit::Value::{self, Puzzle};
use crate::problem_kit::oracle::{Oracle, once_each, orders, tuples};
use crate::problems::tests::calls_to_first_answer;
use crate::sudoku::Grid;

pub const ORACLE: Oracle = Oracle {
    input: |dice| {
        let line: String = (0..16).map(|_| dice.pick(b"............1234") as char).collect();
        vec![Puzzle(Box::new(Grid::from_line(&line).unwrap()))]
    },
    answers,
};

fn answers(input: &[Value]) -> Vec<Json> {
    let [Puzzle(grid)] = input else { unreachable!() };
    let keeps = |(&given, &digit): (&u8, &usize)| given == 0 || usize::from(given) == digit;
    let grids = SMALL_SUDOKUS.iter().filter(|digits| grid.cells().iter().zip(*digits).all(keeps));
    once_each(grids.map(|digits| String::from_iter(digits.iter().map(usize::to_string))))
}

static SMALL_SUDOKUS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let rows: Vec<_> = orders(4).collect();
    let share = |a: usize, b: usize| a % 4 == b % 4 || (a / 8, a % 4 / 2) == (b / 8, b % 4 / 2);
    let digit = |picks: &[usize], cell: usize| rows[picks[cell / 4]][cell % 4] + 1;
    let is_sound =
        |picks: &[usize]| (0..16).all(|a| (0..a).all(|b| !share(a, b) || digit(picks, a) != digit(picks, b)));
    tuples(24, 4)
        .filter(|picks| is_sound(picks))
        .map(|picks| (0..16).map(|cell| digit(&picks, cell)).collect())
        .collect()
});

#[test]
fn exact_cover_solves_the_slow_sudoku_in_under_a_thousand_calls() {
    let calls = calls_to_first_answer("sudoku", "slow", "exact-cover");
    assert!(calls < 1_000, "{calls} calls");
}
