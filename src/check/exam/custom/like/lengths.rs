//! The lengths that a list or a text has in the examples.

use std::ops::RangeInclusive;

use serde_json::Value as Json;

use super::range::{self, span};
use crate::problem_kit::exam::Picker;

pub struct Lengths {
    range: RangeInclusive<usize>,
    /// Several different lengths were all even, as where the items are to be paired.
    is_even: bool,
}

impl Lengths {
    pub fn of(lengths: &[usize]) -> Self {
        let range = span(lengths);
        let is_even = range.start() < range.end() && lengths.iter().all(|length| length % 2 == 0);
        Self { range, is_even }
    }

    /// Takes the longest as the greatest length, and 1 as the least.
    pub fn open_downwards(&mut self) {
        let &longest = self.range.end();
        self.range = longest.min(1)..=longest;
    }

    /// From 1 to twice the longest, unless there is only one length.
    pub fn widen(&mut self) {
        const ENOUGH_FOR_MOST_FAULTS: usize = 12;
        let (&shortest, &longest) = (self.range.start(), self.range.end());
        if shortest < longest {
            self.range = shortest.min(1)..=ENOUGH_FOR_MOST_FAULTS.max(2 * longest);
        }
    }

    pub fn longest(&self) -> usize {
        *self.range.end()
    }

    pub fn describe(&self) -> String {
        range::describe(&self.range)
    }

    pub fn allows(&self, length: usize) -> bool {
        self.range.contains(&length) && (!self.is_even || length.is_multiple_of(2))
    }

    /// `share` is how much of the range may be used, from 0 to 1.
    pub fn draw(&self, picker: &mut Picker, share: f64) -> usize {
        let most_extra = ((self.range.end() - self.range.start()) as f64 * share).ceil() as usize;
        // The longer of two draws, since there are far more long inputs than short ones.
        let length = self.range.start() + picker.below(most_extra + 1).max(picker.below(most_extra + 1));
        if self.is_even { length - length % 2 } else { length }
    }
}

/// The length of a list or a text.
pub fn length(value: &Json) -> Option<usize> {
    match value {
        Json::Array(items) => Some(items.len()),
        Json::String(text) => Some(text.chars().count()),
        _ => None,
    }
}
