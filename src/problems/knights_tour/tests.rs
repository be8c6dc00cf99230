use serde_json::{Value as Json, json};

use super::SPEC;
use crate::problem_kit::Value::{self, Number};
use crate::problem_kit::oracle::{Oracle, once_each};
use crate::problem_kit::{Arguments, BuiltIn, Setup, Variant};
use crate::search::Kinds;

pub const ORACLE: Oracle = Oracle {
    input: |dice| {
        let n = dice.pick(&[1, 1, 2, 3]);
        vec![Number(n), dice.one(0..=n - 1), dice.one(0..=n - 1)]
    },
    answers,
};

/// Every walk that repeats no square.
fn answers(input: &[Value]) -> Vec<Json> {
    let &[Number(n), Number(row), Number(col)] = input else { unreachable!() };
    let is_a_move = |from: i64, to: i64| ((from / n - to / n) * (from % n - to % n)).abs() == 2;
    let moves: Vec<Vec<_>> = (0..n * n).map(|from| (0..n * n).filter(|&to| is_a_move(from, to)).collect()).collect();
    let mut walks = vec![vec![row * n + col]];
    let mut tours = Vec::new();
    while let Some(walk) = walks.pop() {
        for next in moves[walk[walk.len() - 1] as usize].iter().filter(|next| !walk.contains(next)) {
            walks.push([&walk[..], &[*next]].concat());
        }
        if walk.len() == moves.len() {
            tours.push(Vec::from_iter(walk.iter().map(|square| [square / n, square % n])));
        }
    }
    once_each(tours.into_iter())
}

fn quickest(input: [i64; 3], limit: Option<u64>) -> BuiltIn {
    let input = Arguments(input.map(Number).into());
    Setup { spec: &SPEC, input, variant: Variant::default(), limit }.quickest().start().unwrap()
}

#[test]
fn fewest_exits_finds_every_tour_from_the_middle_of_five_by_five() {
    let mut run = quickest([5, 2, 2], None);
    let mut tours: Vec<_> = std::iter::from_fn(|| run.next_solution().then(|| json!(run.problem.answer()))).collect();
    tours.sort_by_key(Json::to_string);
    assert_eq!(tours.len(), 64);
    assert_eq!(tours, answers(&[5, 2, 2].map(Number)));
}

#[test]
fn fewest_exits_settles_every_start_of_an_odd_and_an_even_board_at_once() {
    for (n, square) in [7, 8].into_iter().flat_map(|n| (0..n * n).map(move |square| (n, square))) {
        let mut run = quickest([n, square / n, square % n], Some(1));
        run.advance(10_000, Kinds::NONE);
        assert!(run.walk.is_finished(), "{n}, {square}");
        assert_eq!(run.walk.counts.solutions, u64::from(n % 2 == 0 || square % 2 == 0), "{n}, {square}");
    }
}
