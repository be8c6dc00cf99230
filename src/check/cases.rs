//! The inputs that a solution is tried on, each with the answers of the problem's own search.

use serde_json::{Value as Json, json};

use crate::problem_kit::exam::{Exam, Judge, LARGEST_SIZE, Picker};
use crate::problem_kit::{Arguments, Setup, Spec, Value, Variant};
use crate::search::{Kind, Kinds};
use crate::traced::EntryPoint;
use crate::words::{Refusal, refusal};

/// The random inputs of one size are drawn this many times, or until our own search has spent this many steps on them.
const DRAWS_OF_A_SIZE: u64 = 12;
const STEPS_OF_A_SIZE: u64 = 3000;
/// A yes or a no says little, so it takes this many times as much to catch a fault.
const TIMES_FOR_ONE_RESULT: u64 = 5;
/// A search of about this many steps is quick, and still shows most faults.
const TELLING_STEPS: u64 = 120;
/// Beyond these, an input that the user names is refused.
const MOST_STEPS: u64 = 20_000_000;
const MOST_ANSWERS: usize = 200_000;

/// A problem, and the function of the user's that answers it.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub problem: &'static Spec,
    pub exam: &'static Exam,
    pub entry: &'a EntryPoint,
}

#[derive(Clone)]
pub struct Case {
    pub input: Arguments,
    /// The input as the user's function takes it.
    pub arguments: Vec<Json>,
    pub answers: Vec<Json>,
    /// How many steps our own search takes.
    pub steps: u64,
}

impl Case {
    /// Only on such an input is a long run taken to be endless, and not just slow.
    pub fn is_tiny(&self) -> bool {
        self.steps <= 2000
    }
}

impl<'a> Task<'a> {
    pub fn of(entry: &'a EntryPoint) -> Result<Self, Refusal> {
        let Some(function) = &entry.function else { return Err(refusal!("check-whole-program")) };
        let Some(problem) = entry.problem else { return Err(refusal!("check-unknown-problem", name = &function.name)) };
        let problem = crate::problems::spec_of(problem);
        if let (None, Some(usual)) = (entry.signature(), problem.signatures().next()) {
            let params = usual.params.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
            return Err(refusal!("entry-unsuited", name = &function.name, problem = problem.name, params = params));
        }
        let exam = problem.exams.iter().find(|exam| Some(&exam.signature) == entry.signature());
        Ok(Self { problem, exam: exam.ok_or_else(|| refusal!("check-no-exam", problem = problem.name))?, entry })
    }

    pub fn lists_answers(&self) -> bool {
        matches!(self.exam.judge, Judge::Groups | Judge::Sequences)
    }

    /// The edge cases and random inputs, the smallest first.
    pub fn cases(&self, seed: u64) -> Vec<Case> {
        let edges = self.exam.edge_cases.iter().filter_map(|line| Arguments::from_line(self.problem, line).ok());
        let mut cases: Vec<Case> = edges.filter_map(|input| self.case(input).ok()).collect();
        let mut picker = Picker::new(seed);
        let times = if matches!(self.exam.judge, Judge::Exists | Judge::First) { TIMES_FOR_ONE_RESULT } else { 1 };
        for size in 1..=LARGEST_SIZE {
            let mut spent = 0;
            for _ in 0..times * DRAWS_OF_A_SIZE {
                if spent >= times * STEPS_OF_A_SIZE {
                    break;
                }
                let input = Arguments((self.exam.random)(&mut picker, size));
                if (self.exam.allows)(&input.0) && cases.iter().all(|it| it.input != input) {
                    let case = self.case_within(input, 2 * STEPS_OF_A_SIZE).ok();
                    spent += case.as_ref().map_or(STEPS_OF_A_SIZE, |case| case.steps);
                    cases.extend(case);
                }
            }
        }
        cases.sort_by_cached_key(|case| weight(&case.input.0));
        cases
    }

    /// What an edit must pass: these and fresh ones, in case it fits the first by chance. Those most likely to catch a
    /// bad edit at little cost come first.
    pub fn with_fresh_ones(&self, mut cases: Vec<Case>, seed: u64) -> Vec<Case> {
        for fresh in self.cases(!seed) {
            if cases.iter().all(|case| case.input != fresh.input) {
                cases.push(fresh);
            }
        }
        cases.sort_by_key(|case| case.steps.abs_diff(TELLING_STEPS));
        cases
    }

    /// The case for arguments that the user gave.
    pub fn given(&self, arguments: &[Json]) -> Result<Case, Refusal> {
        let fixed = self.exam.fixed.iter().map(Value::to_json);
        let typed: Vec<String> = arguments.iter().cloned().chain(fixed).map(|value| value.to_string()).collect();
        let case = self.case(Arguments::from_arguments(self.problem, &typed)?)?;
        if case.answers.is_empty() && matches!(self.exam.judge, Judge::First | Judge::Filled) {
            return Err(refusal!("check-no-answer"));
        }
        Ok(case)
    }

    pub fn case(&self, input: Arguments) -> Result<Case, Refusal> {
        self.case_within(input, MOST_STEPS)
    }

    fn case_within(&self, input: Arguments, most_steps: u64) -> Result<Case, Refusal> {
        let mut run = self.setup(&input, Variant::default()).start()?;
        let mut answers = Vec::new();
        while answers.len() <= MOST_ANSWERS && run.advance(most_steps, Kinds::of([Kind::Solution])) {
            answers.extend((run.walk.event.kind == Kind::Solution).then(|| json!(run.problem.answer())));
        }
        if !run.walk.is_finished() {
            return Err(refusal!("check-too-large", steps = MOST_STEPS, answers = MOST_ANSWERS));
        }
        Ok(Case {
            arguments: self.entry.values(&Vec::from_iter(input.0.iter().map(Value::to_json))),
            input,
            answers,
            steps: run.step(),
        })
    }

    pub fn setup(&self, input: &Arguments, variant: Variant) -> Setup {
        let limit = matches!(self.exam.judge, Judge::Exists | Judge::First | Judge::Filled).then_some(1);
        Setup { spec: self.problem, input: input.clone(), variant, limit }
    }
}

fn weight(input: &[Value]) -> (usize, u64) {
    input.iter().map(Value::weight).fold((0, 0), |sum, weight| (sum.0 + weight.0, sum.1 + weight.1))
}
