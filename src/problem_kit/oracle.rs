//! What a problem gives the tests: small random inputs, and its answers found with no search at all.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::Value;

#[derive(Clone, Copy, Debug)]
pub struct Oracle {
    /// Empty and one-item inputs should be among them. Those that the problem refuses are passed over.
    pub input: fn(&mut Dice) -> Vec<Value>,
    /// Lists whatever might be an answer, and keeps what is one. It shares no code with the search.
    pub answers: fn(&[Value]) -> Vec<Json>,
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn number(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + i64::from(self.0.next_u32()) % (range.end() - range.start() + 1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.next_u32() as usize % items.len()]
    }

    pub fn some<T>(&mut self, most: i64, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.number(0..=most)).map(|_| item(self)).collect()
    }

    pub fn one(&mut self, range: RangeInclusive<i64>) -> Value {
        Value::Number(self.number(range))
    }

    pub fn numbers(&mut self, most: i64, range: RangeInclusive<i64>) -> Value {
        Value::Numbers(self.some(most, |dice| dice.number(range.clone())))
    }

    pub fn text(&mut self, most: i64, alphabet: &str) -> Value {
        let alphabet: Vec<_> = alphabet.chars().collect();
        Value::Text(self.some(most, |dice| dice.pick(&alphabet)).into_iter().collect())
    }
}

/// Every list of this length whose items are below `base`.
pub fn tuples(base: usize, length: usize) -> impl Iterator<Item = Vec<usize>> {
    let length = length as u32;
    (0..base.pow(length)).map(move |code| (0..length).map(|place| code / base.pow(place) % base).collect())
}

pub fn all_differ<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

pub fn orders(length: usize) -> impl Iterator<Item = Vec<usize>> {
    tuples(length, length).filter(|order| all_differ(order))
}

/// Every way to take each item up to `most` times, in the items' order.
pub fn selections(items: &[i64], most: usize) -> impl Iterator<Item = Vec<i64>> {
    let select = |times: Vec<usize>| items.iter().zip(times).flat_map(|(&item, times)| vec![item; times]).collect();
    tuples(most + 1, items.len()).map(select)
}

pub fn sorted(mut items: Vec<i64>) -> Vec<i64> {
    items.sort();
    items
}

/// Every way to cut a text into pieces: each character either ends one or does not.
pub fn cuttings(text: &str) -> impl Iterator<Item = Vec<String>> {
    tuples(2, text.chars().count()).filter(|ends| ends.last() != Some(&0)).map(|ends| {
        let marked: Vec<_> = text.chars().zip(ends).collect();
        marked.split_inclusive(|&(_, end)| end == 1).map(|piece| piece.iter().map(|pair| pair.0).collect()).collect()
    })
}

/// In ascending order.
pub fn once_each<T: Ord + Serialize>(found: impl Iterator<Item = T>) -> Vec<Json> {
    found.collect::<BTreeSet<_>>().into_iter().map(|answer| json!(answer)).collect()
}
