//! A failure, and every step that led to it.

use serde_json::Value as Json;

use crate::check::code::{Code, Variable, is_sequence};
use crate::check::exam::Exam;
use crate::check::grading::Failed;
use crate::check::recording::{self, Step};
use crate::job::Cancel;
use crate::traced::Program;
use crate::values::spaced;
use crate::words::shortened;

const LONGEST_VALUE: usize = 60;

pub struct Evidence<'a> {
    pub exam: &'a dyn Exam,
    pub code: &'a Code<'a>,
    pub failed: &'a Failed,
    /// Of the run on the case that failed.
    pub steps: Vec<Step>,
}

/// A variable's value that is the start of some answer.
pub struct Start {
    pub length: usize,
    pub value: Json,
}

impl<'a> Evidence<'a> {
    pub fn gather(exam: &'a dyn Exam, code: &'a Code, program: &Program, failed: &'a Failed, cancel: &Cancel) -> Self {
        Self { exam, code, failed, steps: recording::steps(program, &failed.case, cancel) }
    }

    pub fn is_same_answer(&self, one: &Json, other: &Json) -> bool {
        self.exam.answer_key(one) == self.exam.answer_key(other)
    }

    /// The index of each step that saves this answer, with the answer as that step wrote it.
    pub fn savings(&self, answer: &Json) -> impl Iterator<Item = (usize, Json)> {
        self.steps.iter().enumerate().filter_map(|(index, step)| {
            let (_, saved) = step.additions().find(|(_, item)| self.is_same_answer(item, answer))?;
            Some((index, saved))
        })
    }

    /// The longest start of this answer that a variable holds at a step.
    pub fn start_of(&self, answer: &Json, step: &Step) -> Option<Start> {
        let inputs = self.code.parameters(self.code.entry);
        let may_be_path = |it: &&Variable| {
            is_sequence(it.ty) && !it.declaration.is_loop() && inputs.iter().all(|input| input.name != it.name)
        };
        let mut starts = Vec::new();
        for value in self.code.variables.iter().filter(may_be_path).filter_map(|it| step.value(&it.name)) {
            let length = match (&value, answer) {
                (Json::Array(path), Json::Array(whole)) if whole.starts_with(path) => path.len(),
                (Json::String(path), Json::String(whole)) if whole.starts_with(path) => path.len(),
                _ => 0,
            };
            if length > 0 && !self.failed.case.input.arguments().contains(&value) {
                starts.push(Start { length, value });
            }
        }
        starts.into_iter().max_by_key(|start| start.length)
    }

    /// The index of the first step at which a variable holds the longest start of this answer that any ever does.
    pub fn nearest_to(&self, answer: &Json) -> Option<(usize, Start)> {
        let steps = self.steps.iter().enumerate().rev();
        let starts = steps.filter_map(|(index, step)| Some((index, self.start_of(answer, step)?)));
        starts.max_by_key(|(_, start)| start.length)
    }
}

/// A value within a sentence.
pub fn shown(value: &Json) -> String {
    shortened(&spaced(value), LONGEST_VALUE)
}
