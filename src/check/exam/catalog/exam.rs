//! Judging a user's function as LeetCode does.

use serde_json::{Value as Json, json};

use super::cases::InputMaker;
use super::task::{MOST_ANSWERS, Solved, Task};
use super::waste;
use crate::check::exam::{Case, Exam, Input, Limit, Outcome, Purpose, Standard, Symptom, WasteTest, compare_answers};
use crate::problem_kit::exam::Judge;
use crate::problem_kit::{Arguments, Spec, Value};
use crate::process::RunError;
use crate::traced::{EntryPoint, Match};
use crate::words::{Refusal, refusal, t};

/// A fix is tried on this many times as many fresh small inputs, if so many rounds of random inputs make them.
const TIMES_TO_CONFIRM: usize = 20;
const MOST_ROUNDS: usize = 60;
/// Past this many steps of our own search, an input that the user gives is refused.
const MOST_STEPS_OF_A_GIVEN_INPUT: u64 = 20_000_000;
/// Where one answer is wanted, the rest of the tree is searched for this long to learn whether it came by luck.
const MOST_STEPS_TO_RULE_OUT_LUCK: u64 = 500_000;

#[derive(Clone)]
pub struct CatalogExam {
    pub(super) task: Task,
    pub(super) entry: EntryPoint,
}

impl CatalogExam {
    pub fn problem(&self) -> &'static Spec {
        self.task.problem
    }

    pub fn title(&self) -> String {
        self.task.spec.title.map_or_else(|| self.task.problem.title(), |id| t!(id))
    }

    pub fn smallest_cases(&self, count: usize) -> Vec<Case> {
        let inputs = InputMaker::new(self.task, 0).smallest(count);
        inputs.into_iter().map(|solved| self.case_of(solved, Purpose::Small)).collect()
    }

    fn case_of(&self, solved: Solved, purpose: Purpose) -> Case {
        Case {
            input: self.input_of(&solved.input.0),
            expected: self.task.result_of(solved.answers),
            steps: solved.steps,
            calls: solved.calls,
            purpose,
            limit: Limit::Steps,
        }
    }

    /// The problem's values, in the types that the user's function takes.
    fn input_of(&self, values: &[Value]) -> Input {
        let values: Vec<Json> = values.iter().map(Value::to_json).collect();
        Input::Arguments(self.entry.values(&values))
    }

    /// The way back from [`Self::input_of`].
    fn values_of(&self, input: &Input) -> Result<Arguments, Refusal> {
        let mut typed: Vec<String> = input.arguments().iter().map(Json::to_string).collect();
        typed.extend(self.task.spec.fixed.iter().map(|value| value.to_json().to_string()));
        Arguments::from_arguments(self.task.problem, &typed)
    }

    fn large_cases(&self, maker: &mut InputMaker) -> Vec<Case> {
        let mut cases: Vec<Case> = maker.corners().into_iter().map(|it| self.case_of(it, Purpose::Corner)).collect();
        for test in self.task.spec.pruning_tests {
            for solved in maker.listed(&[&(test.input)()]) {
                cases.push(self.case_of(solved, Purpose::Pruning { advice: t!(test.advice) }));
            }
        }
        cases
    }

    fn compare(&self, case: &Case, outcome: Outcome) -> Option<Symptom> {
        let got = self.result_in(outcome);
        if let (true, Json::Array(right)) = (self.lists_answers(), &case.expected) {
            let answers = match got {
                Json::Array(answers) => answers,
                // LeetCode takes these for an empty list.
                nothing if nothing.is_null() || nothing == "" => Vec::new(),
                other => {
                    return Some(Symptom::Answers { missing: right.clone(), extra: vec![other], repeated: vec![] });
                }
            };
            return compare_answers(right, &answers, |answer| self.answer_key(answer));
        }
        let is_right = match self.task.spec.judge {
            _ if got == case.expected => true,
            // LeetCode takes Python's `None`, 0 and 1 for the truth values that they stand for.
            Judge::Exists if got.is_null() || got == 0 => case.expected == false,
            Judge::Exists if got == 1 => case.expected == true,
            Judge::Filled => self.broken_rule(case, &got).is_none(),
            _ => false,
        };
        if is_right { None } else { Some(Symptom::Result { expected: case.expected.clone(), got }) }
    }

    /// The part of an outcome that counts as the result.
    fn result_in(&self, outcome: Outcome) -> Json {
        if self.task.spec.judge != Judge::Filled {
            return outcome.returned;
        }
        // LeetCode looks only at the board that it passed. A textbook's function may hand back a copy.
        let is_leetcode = self.entry.function.as_ref().is_some_and(|function| function.is_in_solution());
        if outcome.returned.is_array() && !is_leetcode {
            return with_digits_as_text(outcome.returned);
        }
        let board = outcome.arguments.into_iter().next().unwrap_or_default();
        if is_leetcode && self.entry.matched == Match::Exact { board } else { with_digits_as_text(board) }
    }
}

impl Exam for CatalogExam {
    fn standard(&self) -> Standard {
        Standard::Problem(self.title())
    }

    fn cases(&self, seed: u64) -> Vec<Case> {
        let mut maker = InputMaker::new(self.task, seed);
        let mut cases: Vec<Case> = maker.small().into_iter().map(|it| self.case_of(it, Purpose::Small)).collect();
        cases.extend(self.large_cases(&mut maker));
        cases
    }

    fn confirmation_cases(&self, seed: u64) -> Result<Vec<Case>, RunError> {
        let mut maker = InputMaker::new(self.task, seed);
        // The exam's own inputs are made first, so that none comes again.
        let wanted = TIMES_TO_CONFIRM * maker.small().len();
        let large = self.large_cases(&mut maker);
        let mut cases = Vec::new();
        for _ in 0..MOST_ROUNDS {
            if cases.len() >= wanted {
                break;
            }
            cases.extend(maker.random_round().into_iter().map(|it| self.case_of(it, Purpose::Small)));
        }
        cases.extend(large);
        Ok(cases)
    }

    fn case_for(&self, input: &Input) -> Result<Case, RunError> {
        let values = self.values_of(input)?;
        let too_large = || refusal!("check-too-large", steps = MOST_STEPS_OF_A_GIVEN_INPUT, answers = MOST_ANSWERS);
        let mut by_luck = false;
        let solved = if !self.task.spec.judge.wants_one_answer() {
            self.task.solve(values, MOST_STEPS_OF_A_GIVEN_INPUT).ok_or_else(too_large)?
        } else if let Some(solved) = self.task.solve(values.clone(), MOST_STEPS_TO_RULE_OUT_LUCK) {
            solved
        } else {
            let solved = self.task.solve_to_first_answer(values, MOST_STEPS_OF_A_GIVEN_INPUT).ok_or_else(too_large)?;
            by_luck = !solved.answers.is_empty();
            solved
        };
        if solved.answers.is_empty() && matches!(self.task.spec.judge, Judge::First | Judge::Filled) {
            return Err(refusal!("check-no-answer").into());
        }
        let is_allowed = self.task.is_within_constraints(&solved);
        Ok(self.case_of(solved, if is_allowed { Purpose::Given { by_luck } } else { Purpose::OutOfBounds }))
    }

    fn judge(&self, case: &Case, outcome: Outcome) -> Result<Option<Symptom>, RunError> {
        Ok(self.compare(case, outcome))
    }

    fn shares_globals(&self) -> bool {
        true
    }

    fn smaller(&self, case: &Case) -> Vec<Input> {
        let Ok(Arguments(values)) = self.values_of(&case.input) else { return Vec::new() };
        self.task.spec.smaller_inputs(&values).iter().map(|smaller| self.input_of(smaller)).collect()
    }

    fn lists_answers(&self) -> bool {
        self.task.spec.judge.wants_every_answer()
    }

    fn answer_key(&self, answer: &Json) -> String {
        let mut answer = answer.clone();
        if let (Judge::Groups, Some(items)) = (self.task.spec.judge, answer.as_array_mut()) {
            items.sort_by_key(Json::as_i64);
        }
        answer.to_string()
    }

    fn broken_rule(&self, case: &Case, answer: &Json) -> Option<String> {
        match self.values_of(&case.input) {
            Ok(Arguments(values)) => (self.task.spec.broken_rule)(&values, answer),
            Err(refusal) => Some(refusal.0),
        }
    }

    fn literals(&self) -> Vec<Json> {
        (self.task.spec.literals)()
    }

    fn waste_test(&self, passed: &[Case]) -> Option<WasteTest> {
        waste::best_test(self.task, passed, |case| self.values_of(&case.input).ok())
    }
}

/// A grid of numbers or of lines of text, as LeetCode's grid of characters.
fn with_digits_as_text(grid: Json) -> Json {
    let Json::Array(rows) = grid else { return grid };
    let cell = |cell: Json| match cell.as_u64() {
        Some(0) => json!("."),
        Some(digit) => json!(digit.to_string()),
        None => cell,
    };
    let row = |row: Json| match row {
        Json::Array(cells) => cells.into_iter().map(cell).collect(),
        Json::String(line) => line.chars().map(|letter| json!(letter)).collect(),
        other => other,
    };
    rows.into_iter().map(row).collect()
}
