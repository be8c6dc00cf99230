//! The random parts that inputs are made from.

use std::ops::RangeInclusive;

use crate::sudoku::Random;

pub struct Picker(Random);

impl Picker {
    pub fn new(seed: u64) -> Self {
        Self(Random::new(seed, 0))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn shuffled<T: Clone>(&mut self, items: &[T]) -> Vec<T> {
        self.0.order(items.len()).into_iter().map(|index| items[index].clone()).collect()
    }

    pub fn number(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i64
    }

    /// Different numbers, in no order.
    pub fn distinct(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        self.shuffled(&Vec::from_iter(range)).into_iter().take(count).collect()
    }

    /// Numbers drawn from only a few values, so that most lists have repeats.
    pub fn repeating(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        let kinds = 1 + self.below(count);
        let values = self.distinct(kinds, range);
        (0..count).map(|_| self.one_of(&values)).collect()
    }

    pub fn text(&mut self, length: usize, alphabet: &str) -> String {
        (0..length).map(|_| char::from(self.one_of(alphabet.as_bytes()))).collect()
    }
}
