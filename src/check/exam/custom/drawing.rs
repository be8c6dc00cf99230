//! Which input to try next with `--like`: by turns a fresh one, and a variation of one that was tried before.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::like::Pattern;
use super::making::LARGEST_SIZE;
use crate::check::exam::{Case, Input};
use crate::problem_kit::exam::Picker;

pub struct Drawer<'a> {
    pattern: &'a Pattern,
    examples: &'a [Vec<Json>],
    picker: Picker,
    /// The inputs so far, by their result written out.
    by_result: BTreeMap<String, Vec<Vec<Json>>>,
    /// How many cases those are.
    learned: usize,
}

impl<'a> Drawer<'a> {
    pub fn new(pattern: &'a Pattern, examples: &'a [Vec<Json>], seed: u64) -> Self {
        Self { pattern, examples, picker: Picker::new(seed), by_result: BTreeMap::new(), learned: 0 }
    }

    /// `cases` are those that its inputs have made so far.
    pub fn draw(&mut self, size: usize, cases: &[Case]) -> Option<Input> {
        for case in &cases[self.learned..] {
            self.by_result.entry(case.expected.to_string()).or_default().push(case.input.arguments().to_vec());
        }
        self.learned = cases.len();

        let arguments = if size.is_multiple_of(2) {
            self.pattern.draw(&mut self.picker, size as f64 / LARGEST_SIZE as f64)
        } else {
            let original = self.input_to_vary();
            self.pattern.vary(&original, &mut self.picker)
        };
        arguments.map(Input::Arguments)
    }

    /// Each result is as likely as another, so that the few inputs with an answer are not lost among those with none.
    fn input_to_vary(&mut self) -> Vec<Json> {
        let groups: Vec<&[Vec<Json>]> = self.by_result.values().map(Vec::as_slice).collect();
        let wants_example = groups.is_empty() || self.picker.one_in(3);
        let group = if wants_example { self.examples } else { self.picker.one_of(&groups) };
        self.picker.one_of(group)
    }
}
