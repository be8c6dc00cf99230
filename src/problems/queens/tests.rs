use serde_json::Value as Json;

use crate::problem_kit::Value::{self, Number, Squares, Switch};
use crate::problem_kit::Variant;
use crate::problem_kit::oracle::{Oracle, all_differ, once_each, orders};
use crate::problems::tests::{calls_to_first_answer, finished, refusal, setup};

pub const ORACLE: Oracle = Oracle {
    input: |dice| {
        let n = dice.number(1..=5);
        let given = dice.some(2, |dice| [(); 2].map(|()| dice.number(0..=n - 1) as usize));
        if dice.pick(&[true, false]) {
            vec![Number(n)]
        } else {
            vec![Number(n), Squares(given), Switch(dice.pick(&[true, false]))]
        }
    },
    answers,
};

fn answers(input: &[Value]) -> Vec<Json> {
    let (n, given, distinct) = match input {
        [Number(n)] => (*n as usize, &[][..], false),
        [Number(n), Squares(given), Switch(distinct)] => (*n as usize, &given[..], *distinct),
        _ => unreachable!(),
    };
    let is_calm = |cols: &Vec<usize>| {
        all_differ((0..n).map(|row| cols[row] + row)) && all_differ((0..n).map(|row| cols[row] + n - row))
    };
    let all: Vec<_> =
        orders(n).filter(is_calm).filter(|cols| given.iter().all(|&[row, col]| cols[row] == col)).collect();
    let moved = |way: usize, row: usize, col: usize| {
        let row = if way & 1 == 0 { row } else { n - 1 - row };
        let col = if way & 2 == 0 { col } else { n - 1 - col };
        if way & 4 == 0 { (row, col) } else { (col, row) }
    };
    let are_alike = |one: &[usize], other: &[usize]| {
        (0..8).any(|way| (0..n).map(|row| moved(way, row, one[row])).all(|(row, col)| other[row] == col))
    };
    let kept = all.iter().filter(|&cols| !distinct || !all.iter().any(|other| other < cols && are_alike(cols, other)));
    let draw = |&col: &usize| format!("{}Q{}", ".".repeat(col), ".".repeat(n - 1 - col));
    once_each(kept.map(|cols| Vec::from_iter(cols.iter().map(draw))))
}

#[test]
fn distinct_and_given_queens_narrow_the_92() {
    let count = |line| finished(&setup("queens", &[line], Variant::default())).walk.counts.solutions;
    let lines = ["8 distinct=true", "8 given=0,0", "8 given=[[7,3]]", "8 given=[[0,0],[0,0]] distinct=true"];
    assert_eq!(lines.map(count), [12, 4, 18, 2]);
}

#[test]
fn given_queens_must_be_on_the_board_and_at_peace() {
    let refused = |given| refusal("queens", &["8", given], Variant::default()).unwrap();
    assert!(refused("given=0,8").contains("0,8 is off the board"));
    for other in ["1,5", "5,2", "4,5", "3,0"] {
        let cause = refusal("queens", &[&format!("8 given=[[1,2],[{other}]]")], Variant::default()).unwrap();
        assert!(cause.contains(&format!("1,2 and {other} attack")), "{cause}");
    }
}

#[test]
fn fewest_candidates_places_up_to_64_queens_in_a_few_thousand_calls() {
    let calls = |n: u32| (calls_to_first_answer("queens", &n.to_string(), "fewest-candidates"), n);
    let (most, n) = (4..=64).map(calls).max().unwrap();
    assert!(most < 7_000, "{n} queens take {most} calls");
}
