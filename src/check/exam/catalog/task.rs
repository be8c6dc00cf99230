//! A problem with one of its exams, and what its own search finds on an input.

use serde_json::{Value as Json, json};

use crate::problem_kit::exam::{ExamSpec, Judge};
use crate::problem_kit::{Arguments, Setup, Spec, Variant};
use crate::search::{Kind, Kinds};

/// An input with more answers than this is too large to judge.
pub const MOST_ANSWERS: usize = 200_000;

#[derive(Clone, Copy)]
pub struct Task {
    pub problem: &'static Spec,
    pub spec: &'static ExamSpec,
}

/// An input, with what our own search found on it and how much work that took.
pub struct Solved {
    pub input: Arguments,
    pub answers: Vec<Json>,
    pub steps: u64,
    pub calls: u64,
}

impl Task {
    /// Searches the whole tree, so the work does not depend on how soon an answer turns up.
    pub fn solve(&self, input: Arguments, most_steps: u64) -> Option<Solved> {
        self.search(input, None, most_steps)
    }

    pub fn solve_to_first_answer(&self, input: Arguments, most_steps: u64) -> Option<Solved> {
        self.search(input, Some(1), most_steps)
    }

    /// `None` if it takes too many steps, or the problem refuses the input.
    fn search(&self, input: Arguments, limit: Option<u64>, most_steps: u64) -> Option<Solved> {
        let mut run = Setup { limit, ..self.setup(&input, Variant::default()) }.start().ok()?;
        let kept = if self.spec.judge.wants_one_answer() { 1 } else { usize::MAX };
        let mut answers = Vec::new();
        while answers.len() <= MOST_ANSWERS && run.advance(most_steps, Kinds::of([Kind::Solution])) {
            if run.walk.event.kind == Kind::Solution && answers.len() < kept {
                answers.push(json!(run.problem.answer()));
            }
        }
        if !run.walk.is_finished() {
            return None;
        }
        Some(Solved { input, answers, steps: run.step(), calls: run.walk.counts.calls })
    }

    pub fn setup(&self, input: &Arguments, variant: Variant) -> Setup {
        Setup { spec: self.problem, input: input.clone(), variant, limit: None }
    }

    pub fn is_within_constraints(&self, solved: &Solved) -> bool {
        (self.spec.allows)(&solved.input.0) && solved.answers.len() <= self.spec.most_answers
    }

    /// What a right solution gives, where these are the answers.
    pub fn result_of(&self, mut answers: Vec<Json>) -> Json {
        match self.spec.judge {
            Judge::Groups | Judge::Sequences => Json::Array(answers),
            Judge::Count => json!(answers.len()),
            Judge::Exists => json!(!answers.is_empty()),
            Judge::First => answers.pop().unwrap_or_default(),
            Judge::Filled => rows_of(answers.first().and_then(Json::as_str).unwrap_or_default()),
        }
    }
}

/// A square grid that is written on one line, as rows of characters.
fn rows_of(line: &str) -> Json {
    let cells: Vec<char> = line.chars().collect();
    let rows: Vec<&[char]> = cells.chunks(cells.len().isqrt().max(1)).collect();
    json!(rows)
}
