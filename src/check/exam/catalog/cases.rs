//! Making the inputs of an exam: small ones, corners, and those that only a pruned search finishes.

use std::collections::HashSet;

use super::task::{Solved, Task};
use crate::problem_kit::exam::{Judge, LARGEST_SIZE, Picker};
use crate::problem_kit::{Arguments, Value};

/// The small inputs of one size are drawn this many times, or until our own search has spent this many steps on them.
const DRAWS_OF_A_SIZE: u64 = 12;
const STEPS_OF_A_SIZE: u64 = 3000;
/// A yes or a no says little, so it takes this many times as much to catch a fault.
const TIMES_FOR_ONE_RESULT: u64 = 5;
/// A random input on which our own search takes more steps is dropped.
const MOST_STEPS_OF_A_SMALL_INPUT: u64 = 6000;
const MOST_STEPS_OF_A_LARGE_INPUT: u64 = 60_000;
const LARGE_DRAWS: usize = 5;
/// A yes or a no is quick to give, and says little.
const LARGE_DRAWS_FOR_YES_OR_NO: usize = 12;
/// Our own search finishes every input that an exam spells out within this, and a test holds it to that.
const MOST_STEPS_OF_A_LISTED_INPUT: u64 = 2_000_000;

/// Makes no input twice.
pub struct InputMaker {
    task: Task,
    picker: Picker,
    made: HashSet<String>,
    /// Each with the most steps that our search was allowed on it.
    tried: HashSet<(String, u64)>,
}

impl InputMaker {
    pub fn new(task: Task, seed: u64) -> Self {
        Self { task, picker: Picker::new(seed), made: HashSet::new(), tried: HashSet::new() }
    }

    /// The edge cases and one round of random inputs, the smallest first.
    pub fn small(&mut self) -> Vec<Solved> {
        let mut inputs = self.listed(self.task.spec.edge_cases);
        inputs.extend(self.random_round());
        inputs.sort_by_cached_key(|solved| weight(&solved.input));
        inputs
    }

    /// Random inputs of the first few sizes, which are quick to make.
    pub fn smallest(&mut self, count: usize) -> Vec<Solved> {
        (1..=LARGEST_SIZE).flat_map(|size| self.random_of_size(size)).take(count).collect()
    }

    /// Random inputs of each size, but for those that were made before.
    pub fn random_round(&mut self) -> Vec<Solved> {
        (1..=LARGEST_SIZE).flat_map(|size| self.random_of_size(size)).collect()
    }

    fn random_of_size(&mut self, size: usize) -> Vec<Solved> {
        let has_one_result = matches!(self.task.spec.judge, Judge::Exists | Judge::First);
        let times = if has_one_result { TIMES_FOR_ONE_RESULT } else { 1 };
        let mut inputs = Vec::new();
        let mut spent = 0;
        for _ in 0..times * DRAWS_OF_A_SIZE {
            let values = (self.task.spec.random)(&mut self.picker, size);
            if !self.is_new_and_allowed(&values, MOST_STEPS_OF_A_SMALL_INPUT) {
                continue;
            }
            let solved = self.solve(values, MOST_STEPS_OF_A_SMALL_INPUT);
            spent += solved.as_ref().map_or(STEPS_OF_A_SIZE, |solved| solved.steps);
            inputs.extend(solved);
            if spent >= times * STEPS_OF_A_SIZE {
                break;
            }
        }
        inputs
    }

    /// The listed corners, the sweep and some large random inputs, the smallest first.
    pub fn corners(&mut self) -> Vec<Solved> {
        let mut inputs = self.listed(self.task.spec.corners);
        for values in (self.task.spec.sweep)() {
            if self.is_new_and_allowed(&values, MOST_STEPS_OF_A_LISTED_INPUT) {
                inputs.extend(self.solve(values, MOST_STEPS_OF_A_LISTED_INPUT));
            }
        }
        if let Some(draw) = self.task.spec.large {
            let draws = if self.task.spec.judge == Judge::Exists { LARGE_DRAWS_FOR_YES_OR_NO } else { LARGE_DRAWS };
            for _ in 0..draws {
                let values = draw(&mut self.picker);
                if self.is_new_and_allowed(&values, MOST_STEPS_OF_A_LARGE_INPUT) {
                    inputs.extend(self.solve(values, MOST_STEPS_OF_A_LARGE_INPUT));
                }
            }
        }
        inputs.sort_by_cached_key(|solved| (weight(&solved.input), solved.steps));
        inputs
    }

    /// The inputs on these lines.
    pub fn listed(&mut self, lines: &[&str]) -> Vec<Solved> {
        let mut inputs = Vec::new();
        for line in lines {
            if let Ok(Arguments(values)) = Arguments::from_line(self.task.problem, line)
                && self.is_new_and_allowed(&values, MOST_STEPS_OF_A_LISTED_INPUT)
            {
                inputs.extend(self.solve(values, MOST_STEPS_OF_A_LISTED_INPUT));
            }
        }
        inputs
    }

    /// An input that was too large to be a small one may come again, with more steps allowed.
    fn is_new_and_allowed(&mut self, values: &[Value], most_steps: u64) -> bool {
        let key = format!("{values:?}");
        (self.task.spec.allows)(values) && !self.made.contains(&key) && self.tried.insert((key, most_steps))
    }

    fn solve(&mut self, values: Vec<Value>, most_steps: u64) -> Option<Solved> {
        let solved = self.task.solve(Arguments(values), most_steps)?;
        if !self.task.is_within_constraints(&solved) {
            return None;
        }
        self.made.insert(format!("{:?}", solved.input.0));
        Some(solved)
    }
}

/// How many parts the input has, and then how far they are from the plainest.
fn weight(input: &Arguments) -> (usize, u64) {
    let mut sum = (0, 0);
    for (parts, distance) in input.0.iter().map(Value::weight) {
        sum.0 += parts;
        sum.1 += distance;
    }
    sum
}
