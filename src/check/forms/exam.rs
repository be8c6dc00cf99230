//! A form, a way and a reading, as an exam.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value as Json;

use super::found::Channel;
use super::inputs::{self, InputMaker};
use super::reading::Reading;
use super::solved::{Solved, Task, key_of};
use super::way::Way;
use crate::check::exam::{Case, Exam, Input, Limit, Outcome, Purpose, Standard, Symptom};
use crate::problem_kit::exam::Asked;
use crate::process::RunError;
use crate::words::refusal;

/// A fix is tried on so many more rounds of inputs.
const ROUNDS_TO_CONFIRM: usize = 8;
pub const MOST_STEPS_OF_A_SMALL_INPUT: u64 = 6000;
/// Past this many steps of our own search, an input that is not ours cannot be judged.
pub const MOST_STEPS_OF_A_GIVEN_INPUT: u64 = 20_000_000;

#[derive(Clone)]
pub struct FormExam {
    pub task: Task,
    pub way: Way,
    /// There are several where the code has shown too little to choose by. It may then pass by any of them.
    pub readings: Vec<Reading>,
    pub has_shown_result: bool,
    pub inputs: Vec<Rc<Solved>>,
    /// What is known of each input that a case has been made of.
    known: RefCell<HashMap<Input, Rc<Solved>>>,
}

impl FormExam {
    /// It has no reading yet.
    pub fn new(task: Task, way: Way, inputs: Vec<Rc<Solved>>) -> Self {
        Self { task, way, readings: Vec::new(), has_shown_result: false, inputs, known: RefCell::default() }
    }

    pub fn is_of_held_input(&self) -> bool {
        matches!(self.way, Way::Held(_))
    }

    pub fn reads_returned_answers(&self) -> bool {
        self.readings.iter().all(|reading| reading.channel == Channel::Returned && reading.asked.shows_answers())
    }

    pub fn asked(&self) -> Asked {
        self.readings.first().map_or(self.task.form.may_give[0], |reading| reading.asked)
    }

    pub fn case_of(&self, solved: &Rc<Solved>) -> Case {
        let input = self.way.input_of(&solved.question);
        self.known.borrow_mut().insert(input.clone(), solved.clone());
        let purpose = if solved.steps <= MOST_STEPS_OF_A_SMALL_INPUT { Purpose::Small } else { Purpose::Corner };
        let knows_the_work = solved.is_complete && !self.is_of_held_input();
        // A lab sets no limit on steps, so on a large input a brute force may take as many as it can in the time.
        let limit =
            if knows_the_work && purpose == Purpose::Small { Limit::Steps } else { Limit::after_right_solution(0) };
        Case {
            input,
            expected: solved.expected(self.asked()),
            steps: solved.steps,
            calls: solved.calls,
            purpose,
            limit,
        }
    }

    /// Each has no answer. Not every course allows them, so they decide no verdict.
    pub fn cases_beyond_constraints(&self) -> Vec<Case> {
        if self.is_of_held_input() {
            return Vec::new();
        }
        let Some(usual) = self.inputs.first() else { return Vec::new() };
        let inputs = (self.task.form.hopeless_inputs)().into_iter();
        inputs.map(|givens| self.case_of(&Rc::new(usual.without_answers_on(givens)))).collect()
    }

    /// For a case of this exam's own making.
    pub fn solved(&self, case: &Case) -> Rc<Solved> {
        self.known.borrow()[&case.input].clone()
    }
}

impl Exam for FormExam {
    fn standard(&self) -> Standard {
        Standard::Problem(self.task.problem.title())
    }

    /// The inputs were made when the form was looked for.
    fn cases(&self, _seed: u64) -> Vec<Case> {
        self.inputs.iter().map(|solved| self.case_of(solved)).collect()
    }

    fn confirmation_cases(&self, seed: u64) -> Result<Vec<Case>, RunError> {
        let mut cases = self.cases(seed);
        cases.retain(|case| !case.is_small());
        if !self.is_of_held_input() {
            let mut maker = InputMaker::new(self.task, seed);
            // The first round is the exam's own.
            maker.round();
            let fresh = (0..ROUNDS_TO_CONFIRM).flat_map(|_| maker.round());
            cases.extend(fresh.map(|solved| self.case_of(&solved)).filter(Case::is_small));
        }
        Ok(cases)
    }

    fn case_for(&self, input: &Input) -> Result<Case, RunError> {
        let question = self.way.question_of(self.task.form, input).ok_or_else(|| refusal!("form-unreadable-input"))?;
        let is_allowed = inputs::is_allowed(self.task.form, &question);
        let solved = self.task.solve(question, MOST_STEPS_OF_A_GIVEN_INPUT);
        let solved = solved.filter(|solved| solved.is_complete || self.asked() == Asked::One);
        let solved = Rc::new(solved.ok_or_else(|| refusal!("form-input-too-large"))?);
        let purpose = if is_allowed { Purpose::Given { by_luck: !solved.is_complete } } else { Purpose::OutOfBounds };
        self.known.borrow_mut().insert(input.clone(), solved.clone());
        Ok(Case { input: input.clone(), purpose, ..self.case_of(&solved) })
    }

    fn judge(&self, case: &Case, outcome: Outcome) -> Result<Option<Symptom>, RunError> {
        let solved = self.solved(case);
        let mut first = None;
        for reading in &self.readings {
            let Some(symptom) = reading.judge(&solved, &case.input, &outcome).symptom else { return Ok(None) };
            first.get_or_insert(symptom);
        }
        Ok(first)
    }

    fn smaller(&self, case: &Case) -> Vec<Input> {
        if self.is_of_held_input() {
            return Vec::new();
        }
        let smaller = inputs::smaller(self.task.form, &self.solved(case).question);
        smaller.iter().map(|question| self.way.input_of(question)).collect()
    }

    /// A textbook's code is written to be run once.
    fn shares_globals(&self) -> bool {
        false
    }

    fn lists_answers(&self) -> bool {
        self.asked() == Asked::All
    }

    fn answer_key(&self, answer: &Json) -> String {
        key_of(self.task.form, answer)
    }

    fn broken_rule(&self, case: &Case, answer: &Json) -> Option<String> {
        if answer.is_null() { None } else { self.solved(case).broken_rule(answer) }
    }

    fn literals(&self) -> Vec<Json> {
        (self.task.form.exam.literals)()
    }
}
