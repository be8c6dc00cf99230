//! Small random inputs that each problem accepts, empty and one-item ones among them.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::lesson::{Arguments, Setup, Spec, Value, Variant};
use crate::sudoku::Grid;

struct Dice(ChaCha8Rng);

impl Dice {
    fn number(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + i64::from(self.0.next_u32()) % (range.end() - range.start() + 1)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.next_u32() as usize % items.len()]
    }

    fn some<T>(&mut self, most: i64, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.number(0..=most)).map(|_| item(self)).collect()
    }

    fn one(&mut self, range: RangeInclusive<i64>) -> Value {
        Value::Number(self.number(range))
    }

    fn numbers(&mut self, most: i64, range: RangeInclusive<i64>) -> Value {
        Value::Numbers(self.some(most, |dice| dice.number(range.clone())))
    }

    fn text(&mut self, most: i64, alphabet: &str) -> Value {
        let alphabet: Vec<_> = alphabet.chars().collect();
        Value::Text(self.some(most, |dice| dice.pick(&alphabet)).into_iter().collect())
    }

    fn values(&mut self, problem: &str) -> Vec<Value> {
        match problem {
            "combinations" => vec![self.one(0..=7), self.one(0..=5)],
            "combination-sum" => vec![self.numbers(4, 1..=9), self.one(-1..=8)],
            "combination-sum-2" => vec![self.numbers(7, 1..=4), self.one(-1..=7)],
            "combination-sum-3" => vec![self.one(0..=5), self.one(-1..=24)],
            "phone-letters" => vec![self.text(3, "23456789")],
            "parentheses" => vec![self.one(0..=5)],
            "palindromes" => vec![self.text(7, "aa回\u{301}")],
            "ip-addresses" => vec![self.text(13, "00112256")],
            "subsets" | "permutations" => vec![self.numbers(5, -9..=9)],
            "subsets-2" | "permutations-2" => vec![self.numbers(5, -1..=1)],
            "subsequences" => vec![self.numbers(7, -1..=2)],
            "itinerary" => {
                let ticket = |dice: &mut Self| [(); 2].map(|()| dice.pick(&["JFK", "JFK", "AMS", "北京"]).to_string());
                vec![Value::Tickets(self.some(5, ticket))]
            }
            "queens" => vec![self.one(1..=6)],
            "sudoku" => {
                let line: String = (0..16).map(|_| self.pick(b"............1234") as char).collect();
                vec![Value::Puzzle(Box::new(Grid::from_line(&line).unwrap()))]
            }
            "word-search" => {
                let cols = self.number(0..=3);
                let board = self.some(3, |dice| (0..cols).map(|_| dice.pick(&['a', '回'])).collect());
                vec![Value::Letters(board), self.text(4, "a回")]
            }
            _ => panic!("{problem} needs random inputs"),
        }
    }
}

/// The same ones every time, each going on to its last answer.
pub fn random(spec: &'static Spec, count: usize) -> Vec<Setup> {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(spec.number.into()));
    let setup = |_| Setup { spec, input: Arguments(dice.values(spec.name)), variant: Variant::default(), limit: None };
    let setups: Vec<_> = (0..count * 20).map(setup).filter(|setup| setup.start().is_ok()).take(count).collect();
    assert_eq!(setups.len(), count, "{} refuses nearly everything", spec.name);
    setups
}
