//! Making a form's inputs, and making one smaller.

use std::collections::HashSet;
use std::rc::Rc;

use serde_json::{Value as Json, json};

use super::solved::{Solved, Task};
use crate::problem_kit::exam::{Asked, Form, LARGEST_SIZE, Picker, Question, Shape, items_of};

/// The inputs of one size are drawn this many times, or until our own search has spent this many steps on them.
const DRAWS_OF_A_SIZE: usize = 10;
const STEPS_OF_A_SIZE: u64 = 5000;
/// A yes or a no says little.
const TIMES_FOR_YES_OR_NO: usize = 4;
pub const MOST_STEPS_OF_AN_INPUT: u64 = 60_000;

/// Makes no input twice.
pub struct InputMaker {
    task: Task,
    picker: Picker,
    made: HashSet<Vec<Json>>,
}

impl InputMaker {
    pub fn new(task: Task, seed: u64) -> Self {
        Self { task, picker: Picker::new(seed), made: HashSet::new() }
    }

    /// Some of each size, the smallest first.
    pub fn round(&mut self) -> Vec<Rc<Solved>> {
        let times = if self.task.form.may_give == [Asked::Exists] { TIMES_FOR_YES_OR_NO } else { 1 };
        let mut inputs = Vec::new();
        for size in 1..=LARGEST_SIZE {
            let mut spent = 0;
            for _ in 0..times * DRAWS_OF_A_SIZE {
                let Some(solved) = self.draw(size) else { continue };
                spent += solved.steps;
                inputs.push(Rc::new(solved));
                if spent >= times as u64 * STEPS_OF_A_SIZE {
                    break;
                }
            }
        }
        inputs.sort_by_cached_key(|solved| (solved.question.size(), solved.steps));
        inputs
    }

    fn draw(&mut self, size: usize) -> Option<Solved> {
        let form = self.task.form;
        let givens = match form.random_input {
            Some(random) => random(&mut self.picker, size),
            None => {
                let values = (form.exam.random)(&mut self.picker, size);
                form.givens.iter().zip(values).map(|(given, value)| given.shape.ty().convert(value.to_json())).collect()
            }
        };
        let question = Question::of(form.givens, &givens)?;
        if !is_allowed(form, &question) || !self.made.insert(givens) {
            return None;
        }
        self.task.solve(question, MOST_STEPS_OF_AN_INPUT)
    }
}

pub fn is_allowed(form: &Form, question: &Question) -> bool {
    (form.exam.allows)(&question.values) && (form.allows_input)(&question.givens)
}

/// Those that have one item, row or node less, and then those with one number lower.
pub fn smaller(form: &Form, question: &Question) -> Vec<Question> {
    let givens = &question.givens;
    let mut all: Vec<Vec<Json>> = Vec::new();
    for index in 0..items_of(&givens[0]).len() {
        // Lists of one shape run side by side, as weights and values do.
        let mut fewer = givens.clone();
        for (value, given) in fewer.iter_mut().zip(form.givens) {
            if given.shape == form.givens[0].shape {
                *value = without(value, index, given.shape);
            }
        }
        all.push(fewer);
    }
    for (index, value) in givens.iter().enumerate() {
        if let Some(number) = value.as_i64() {
            let mut lower = givens.clone();
            lower[index] = json!(number - 1);
            all.push(lower);
        }
    }
    let questions = all.iter().filter_map(|givens| Question::of(form.givens, givens));
    questions.filter(|other| other.givens != *givens && is_allowed(form, other)).collect()
}

fn without(value: &Json, index: usize, shape: Shape) -> Json {
    let mut items = items_of(value);
    if index >= items.len() || shape.is_sudoku() {
        return value.clone();
    }
    items.remove(index);
    if matches!(shape, Shape::Graph | Shape::Maze { .. }) {
        items = items.iter().map(|row| without(row, index, Shape::Numbers)).collect();
    }
    json!(items)
}
