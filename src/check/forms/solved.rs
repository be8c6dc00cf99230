//! A question, with what our own search finds on it.

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use crate::problem_kit::exam::{Asked, Form, Judge, Question, items_of};
use crate::problem_kit::{Arguments, Setup, Spec, Variant};
use crate::search::{Kind, Kinds};

const MOST_ANSWERS: usize = 200_000;
/// Where a form asks for one answer only, we search the whole tree just if that is this cheap.
const MOST_STEPS_WHERE_ONE_WILL_DO: u64 = 100_000;
const MOST_STEPS_TO_A_FIRST_ANSWER: u64 = 2_000_000;
const ALL_ANSWERS: Option<u64> = None;
const ONE_ANSWER: Option<u64> = Some(1);

/// A problem in one of its forms.
#[derive(Clone, Copy)]
pub struct Task {
    pub problem: &'static Spec,
    pub form: &'static Form,
}

pub struct Solved {
    pub form: &'static Form,
    pub question: Question,
    pub answers: Vec<Json>,
    /// Otherwise the search stopped at its first answer, which another order of choices may meet far later.
    pub is_complete: bool,
    pub steps: u64,
    pub calls: u64,
    /// How many of the answers have each key.
    times: HashMap<String, usize>,
}

struct Searched {
    answers: Vec<Json>,
    steps: u64,
    calls: u64,
}

impl Task {
    /// `None` if the problem refuses it, or it takes too many steps.
    pub fn solve(self, question: Question, most_steps: u64) -> Option<Solved> {
        let wants_only_one = self.form.may_give == [Asked::One];
        let steps_for_all = if wants_only_one { MOST_STEPS_WHERE_ONE_WILL_DO } else { most_steps };
        let whole = self.search(&question, Variant::default(), ALL_ANSWERS, steps_for_all);
        let is_complete = whole.is_some();
        let found = whole.or_else(|| self.first_answer(&question))?;

        let mut answers: Vec<Json> = found.answers.into_iter().filter_map(self.form.convert_answer).collect();
        if !is_complete && answers.is_empty() {
            return None;
        }
        if self.form.exam.judge == Judge::First {
            answers.truncate(1);
        }
        let answers: Vec<Json> = answers.into_iter().map(|answer| question.in_own_items(answer)).collect();
        let mut times = HashMap::new();
        for answer in &answers {
            *times.entry(key_of(self.form, answer)).or_default() += 1;
        }
        Some(Solved { form: self.form, question, answers, is_complete, steps: found.steps, calls: found.calls, times })
    }

    fn first_answer(self, question: &Question) -> Option<Searched> {
        if !self.form.may_give.contains(&Asked::One) {
            return None;
        }
        if let Some(found) = self.search(question, Variant::default(), ONE_ANSWER, MOST_STEPS_TO_A_FIRST_ANSWER) {
            return Some(found);
        }
        // The first strategy in the list is the textbook's, which has just taken too long.
        let second_strategy = self.problem.strategies.get(1).copied();
        let quicker = Variant { strategy: self.problem.quickest.or(second_strategy), ..Variant::default() };
        let found = self.search(question, quicker, ONE_ANSWER, MOST_STEPS_TO_A_FIRST_ANSWER)?;
        // `steps` says how hard the input is for a textbook's search, and that needs at least so many.
        Some(Searched { steps: MOST_STEPS_TO_A_FIRST_ANSWER, ..found })
    }

    fn search(self, question: &Question, variant: Variant, limit: Option<u64>, most_steps: u64) -> Option<Searched> {
        let input = Arguments(question.values.clone());
        let setup = Setup { spec: self.problem, input, variant, limit };
        let mut run = setup.start().ok()?;
        let mut answers = Vec::new();
        while answers.len() <= MOST_ANSWERS && run.advance(most_steps, Kinds::of([Kind::Solution])) {
            if run.walk.event.kind == Kind::Solution {
                answers.push(json!(run.problem.answer()));
            }
        }
        run.walk.is_finished().then(|| Searched { answers, steps: run.step(), calls: run.walk.counts.calls })
    }
}

impl Solved {
    /// For an input that the problem's own search does not take.
    pub fn without_answers_on(&self, givens: Vec<Json>) -> Self {
        let question = Question { givens, ..self.question.clone() };
        Self { question, answers: Vec::new(), is_complete: true, times: HashMap::new(), ..*self }
    }

    pub fn has_answer(&self) -> bool {
        !self.answers.is_empty()
    }

    /// The numbers in the input, and its size. A program may print these back, as in "8 queens have 92 solutions".
    pub fn numbers_of_input(&self) -> Vec<i64> {
        let mut numbers = self.question.numbers();
        numbers.push(self.question.size() as i64);
        numbers
    }

    /// What a right solution gives.
    pub fn expected(&self, asked: Asked) -> Json {
        match asked {
            Asked::All => json!(self.answers),
            Asked::One => self.answers.first().cloned().unwrap_or_default(),
            Asked::Count | Asked::SomeAndCount => json!(self.answers.len()),
            Asked::Exists => json!(self.has_answer()),
            Asked::Best => self.answers.last().cloned().unwrap_or(json!(0)),
        }
    }

    pub fn is_right(&self, answer: &Json) -> bool {
        if self.is_complete { self.times_right(answer) > 0 } else { self.broken_rule(answer).is_none() }
    }

    /// How many right answers look like this one. That can be several: two routes through a maze may have the same cells.
    pub fn times_right(&self, answer: &Json) -> usize {
        self.times.get(&key_of(self.form, answer)).copied().unwrap_or(0)
    }

    pub fn broken_rule(&self, answer: &Json) -> Option<String> {
        // The rules speak of the search's numbers, which are not the user's items.
        if !self.question.symbols.is_empty() {
            return None;
        }
        (self.form.exam.broken_rule)(&self.question.values, answer)
    }
}

/// The same text for answers that count as the same.
pub fn key_of(form: &Form, answer: &Json) -> String {
    let has_items = answer.is_array() || answer.is_string();
    if form.exam.judge != Judge::Groups || !has_items {
        return answer.to_string();
    }
    let mut items: Vec<String> = items_of(answer).iter().map(Json::to_string).collect();
    items.sort();
    items.join(",")
}
