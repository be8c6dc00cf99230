//! `--like`: inputs that keep what is true of all the examples, since that is all we know of the constraints.
//!
//! A `shape` is what holds of one argument, and a `relation` what holds between two.

mod lengths;
mod list;
mod numbers;
mod range;
mod relation;
mod shape;
mod smaller;
mod text;
mod tree;
mod variation;

use serde_json::Value as Json;

use crate::problem_kit::exam::Picker;
use crate::values::Type;
use relation::Relation;
use shape::Shape;

/// An input that breaks a relation is drawn again, up to this many times.
const DRAWS_FOR_ONE_INPUT: usize = 60;

pub struct Pattern {
    /// One for each argument.
    shapes: Vec<Shape>,
    relations: Vec<Relation>,
}

impl Pattern {
    /// Each example has the same number of arguments, which have these types.
    pub fn of(examples: &[Vec<Json>], types: &[Type]) -> Self {
        let arguments = examples.first().map_or(0, Vec::len);
        let shape_of = |index: usize| {
            let values: Vec<&Json> = examples.iter().map(|example| &example[index]).collect();
            Shape::of_argument(&values, types[index])
        };
        Self { shapes: (0..arguments).map(shape_of).collect(), relations: Relation::all_in(examples) }
    }

    /// With values and orders that the examples do not show, which the problem may or may not allow.
    pub fn widened(mut self) -> Self {
        self.shapes.iter_mut().for_each(Shape::widen);
        self
    }

    /// `share` is how much of each list's and text's greatest length may be used, from 0 to 1.
    pub fn draw(&self, picker: &mut Picker, share: f64) -> Option<Vec<Json>> {
        for _ in 0..DRAWS_FOR_ONE_INPUT {
            let input: Vec<Json> = self.shapes.iter().map(|shape| shape.draw(picker, share)).collect();
            if self.allows(&input) {
                return Some(input);
            }
        }
        None
    }

    /// The input with a few small changes.
    pub fn vary(&self, original: &[Json], picker: &mut Picker) -> Option<Vec<Json>> {
        const MOST_CHANGES: usize = 4;
        if original.is_empty() {
            return None;
        }
        let donor = self.draw(picker, 1.0)?;
        for _ in 0..DRAWS_FOR_ONE_INPUT {
            let mut input = original.to_vec();
            for _ in 0..=picker.below(MOST_CHANGES) {
                let index = picker.below(input.len());
                input[index] = self.shapes[index].vary(&input[index], &donor[index], picker);
            }
            if input != original && self.allows(&input) {
                return Some(input);
            }
        }
        None
    }

    /// What each argument may be, in words.
    pub fn describe(&self) -> Vec<String> {
        self.shapes.iter().map(Shape::describe).collect()
    }

    pub fn allows(&self, input: &[Json]) -> bool {
        input.len() == self.shapes.len()
            && self.shapes.iter().zip(input).all(|(shape, value)| shape.allows(value))
            && self.relations.iter().all(|relation| relation.holds(input))
    }

    /// Allowed inputs in which one argument is a little smaller.
    pub fn smaller(&self, input: &[Json]) -> Vec<Vec<Json>> {
        let mut inputs = Vec::new();
        for (index, argument) in input.iter().enumerate().take(self.shapes.len()) {
            for value in self.shapes[index].smaller(argument) {
                let mut changed = input.to_vec();
                changed[index] = value;
                inputs.push(changed);
            }
        }
        inputs.retain(|input| self.allows(input));
        inputs
    }
}

#[cfg(test)]
mod tests;
