//! The user's own cases and tools, fitted to one solution.

use std::cell::RefCell;

use serde_json::{Value as Json, json};

use super::checker::Checker;
use super::compare::{Order, same_output, same_value};
use super::material::Material;
use super::reference::{Reference, STEPS_FOR_A_MADE_INPUT};
use crate::check::exam::{Case, CatalogExam, Exam, Input, Limit, Outcome, Purpose, Standard, Symptom, compare_answers};
use crate::job::Cancel;
use crate::process::RunError;
use crate::traced::{EntryPoint, Invocation, Prepared};
use crate::values::{Type, read_result};
use crate::words::{Refusal, excerpt, refusal, t};

/// With fewer cases, too many changes pass them all by chance.
const CASES_TO_TRUST_A_FIX: usize = 3;
/// With no right solution to measure, a case is taken to need this many steps, and is small if its input is this short.
const ASSUMED_STEPS: u64 = 2000;
const LENGTH_OF_A_SMALL_INPUT: usize = 200;

pub struct CustomExam<'a> {
    material: &'a Material,
    entry: &'a EntryPoint,
    /// The catalog's exam, if the problem is known. Its inputs follow the user's, and it knows which orders count.
    known: Option<CatalogExam>,
    /// The cases from `--cases`, each with its name.
    given: Vec<(String, Case)>,
    /// Notes on the case files that were passed over.
    pub notes: Vec<String>,
    reference: Option<RefCell<Reference<'a>>>,
    checker: Option<RefCell<Checker<'a>>>,
    cancel: &'a Cancel,
}

impl<'a> CustomExam<'a> {
    pub fn new(
        material: &'a Material,
        prepared: &'a Prepared,
        known: Option<CatalogExam>,
        cancel: &'a Cancel,
    ) -> Result<Self, RunError> {
        if let Some(right) = &material.right {
            require_same_kind(prepared, right)?;
        }
        let mut exam = Self {
            material,
            entry: &prepared.entry,
            known,
            given: Vec::new(),
            notes: Vec::new(),
            reference: material.right.as_ref().map(|right| RefCell::new(Reference::new(right))),
            checker: material.checker.as_ref().map(Checker::new).transpose()?.map(RefCell::new),
            cancel,
        };
        exam.read_case_files()?;
        Ok(exam)
    }

    pub fn known(&self) -> Option<&CatalogExam> {
        self.known.as_ref()
    }

    /// The problem may not allow them, so they decide no verdict.
    pub fn cases_beyond_examples(&self) -> Result<Vec<Case>, RunError> {
        let mut cases = self.fitted(self.material.cases_beyond_examples(self.cancel)?);
        cases.sort_by_key(|case| (case.input.length(), case.steps));
        Ok(cases)
    }

    /// The case for the user's one input, whose result is that of `--expect` if there is one.
    pub fn case_alone(&self, input: &Input) -> Result<Case, RunError> {
        match &self.material.criteria.expect {
            Some(result) => self.case_with_result(input, result, "--expect"),
            None => match self.given.iter().find(|(_, case)| case.input == *input) {
                Some((_, case)) => Ok(case.clone()),
                None => self.solve(input, Invocation::ANY_STEPS),
            },
        }
    }

    fn read_case_files(&mut self) -> Result<(), RunError> {
        for file in &self.material.files {
            let input = Input::read(&file.input, self.entry).map_err(|cause| unreadable(&file.name, cause))?;
            let case = match &file.output {
                Some(output) => Some(self.case_with_result(&input, output, &file.name)?),
                None => self.right_solutions_case(&input)?,
            };
            match case {
                Some(case) => self.given.push((file.name.clone(), case)),
                None => self.notes.push(t!("cases-no-output", case = &file.name)),
            }
        }
        self.given.sort_by_key(|(_, case)| case.input.length());
        Ok(())
    }

    /// A result that the built-in search or the right solution contradicts is refused, so that it is not held against anyone.
    fn case_with_result(&self, input: &Input, result: &str, name: &str) -> Result<Case, RunError> {
        let expected = self.read_result(result).map_err(|cause| unreadable(name, cause))?;
        match self.solve(input, STEPS_FOR_A_MADE_INPUT) {
            Err(RunError::Refused(_)) => {}
            Err(error) => return Err(error),
            Ok(case) if case.purpose == Purpose::OutOfBounds => {}
            Ok(case) => {
                let outcome = Outcome { returned: expected.clone(), arguments: vec![expected], printed: String::new() };
                if self.judge(&case, outcome)?.is_some() {
                    return Err(refusal!(
                        "cases-contradicted",
                        case = name,
                        result = excerpt(&self.text_of(&case.expected))
                    )
                    .into());
                }
                return Ok(case);
            }
        }
        let purpose = if input.length() <= LENGTH_OF_A_SMALL_INPUT { Purpose::Small } else { Purpose::Corner };
        let limit = Limit::after_right_solution(0);
        Ok(Case { input: input.clone(), expected, steps: ASSUMED_STEPS, calls: 0, purpose, limit })
    }

    fn read_result(&self, text: &str) -> Result<Json, Refusal> {
        let Some(function) = &self.entry.function else { return Ok(json!(text)) };
        let declared = if function.returns.can_be_passed() { function.returns } else { Type::ANY };
        read_result(text, declared)
    }

    /// By the right solution, or else by the built-in search.
    fn solve(&self, input: &Input, steps: u64) -> Result<Case, RunError> {
        match (&self.reference, &self.known) {
            (Some(reference), _) => reference.borrow_mut().require(input, steps, self.cancel),
            (None, Some(known)) => known.case_for(input),
            (None, None) => Err(refusal!("check-needs-result").into()),
        }
    }

    /// `None` if there is no right solution, or it fails on this input.
    fn right_solutions_case(&self, input: &Input) -> Result<Option<Case>, RunError> {
        let Some(reference) = &self.reference else { return Ok(None) };
        Ok(reference.borrow_mut().solve(input, Invocation::ANY_STEPS, self.cancel)?.ok())
    }

    /// Made inputs are in the right solution's types.
    fn fitted(&self, made: &[Case]) -> Vec<Case> {
        let mut cases = made.to_vec();
        for case in &mut cases {
            if let Input::Arguments(arguments) = &mut case.input {
                *arguments = self.entry.values(arguments);
            }
        }
        cases
    }

    /// It has the right solution's names, since those of a class's files differ.
    fn for_checker(&self, case: &Case) -> String {
        let entry = self.material.right.as_ref().map_or(self.entry, |right| &right.entry);
        case.input.stdin().map_or_else(|| case.input.written(entry), String::from)
    }

    fn is_made_from_examples(&self, case: &Case) -> bool {
        let is_example = |line: &String| Input::read(line, self.entry).is_ok_and(|input| input == case.input);
        self.material.pattern.is_some() && !self.material.criteria.like.iter().any(is_example)
    }

    fn is_ruled_out(&self, case: &Case) -> bool {
        let (Some(checker), Some(right)) = (&self.checker, &self.material.right) else { return false };
        self.is_made_from_examples(case) && checker.borrow_mut().rules_out(case, &right.entry, self.cancel)
    }

    /// With the right solution's results, if there is one.
    fn of_catalog(&self, cases: Vec<Case>) -> Vec<Case> {
        if self.reference.is_none() {
            return cases;
        }
        cases.iter().filter_map(|case| self.solve(&case.input, STEPS_FOR_A_MADE_INPUT).ok()).collect()
    }

    fn order(&self) -> Order {
        if self.material.criteria.any_order { Order::Any } else { Order::Same }
    }

    fn is_same(&self, expected: &Json, got: &Json, order: Order) -> bool {
        match self.entry.function {
            Some(_) => same_value(expected, got, order),
            None => same_output(&self.text_of(expected), &self.text_of(got), order),
        }
    }

    /// What a whole program printed, or a function's result written out.
    fn text_of(&self, result: &Json) -> String {
        match (&self.entry.function, result) {
            (None, Json::String(printed)) => printed.clone(),
            _ => result.to_string(),
        }
    }
}

impl Exam for CustomExam<'_> {
    fn standard(&self) -> Standard {
        match (&self.material.right, &self.known) {
            (Some(right), _) => Standard::Solution(right.submission.name()),
            (None, Some(known)) if self.material.criteria.expect.is_none() => known.standard(),
            _ => Standard::Cases,
        }
    }

    fn cases(&self, seed: u64) -> Vec<Case> {
        let mut cases: Vec<Case> = self.given.iter().map(|(_, case)| case.clone()).collect();
        let mut more = self.fitted(&self.material.made);
        if let Some(known) = &self.known {
            more.extend(self.of_catalog(known.cases(seed)));
        }
        more.retain(|case| cases.iter().all(|given| given.input != case.input));
        cases.extend(more);
        cases
    }

    fn confirmation_cases(&self, seed: u64) -> Result<Vec<Case>, RunError> {
        let mut cases = self.fitted(self.material.confirmation_cases(self.cancel)?);
        if let Some(known) = &self.known {
            cases.extend(self.of_catalog(known.confirmation_cases(seed)?));
        }
        let own = self.given.iter().map(|(_, case)| case.clone()).chain(self.fitted(&self.material.made));
        cases.extend(own.filter(|case| !case.is_small()));
        Ok(cases)
    }

    fn can_confirm_a_fix(&self) -> bool {
        self.known.is_some() || self.given.len() + self.material.made.len() >= CASES_TO_TRUST_A_FIX
    }

    fn case_for(&self, input: &Input) -> Result<Case, RunError> {
        let case = self.solve(input, STEPS_FOR_A_MADE_INPUT)?;
        Ok(if self.is_ruled_out(&case) { Case { purpose: Purpose::OutOfBounds, ..case } } else { case })
    }

    fn judge(&self, case: &Case, outcome: Outcome) -> Result<Option<Symptom>, RunError> {
        let expected = &case.expected;
        let is_right = match (&self.checker, &self.known) {
            (Some(checker), _) => {
                let output = self.text_of(&outcome.returned);
                checker.borrow_mut().accepts(&self.for_checker(case), &output, &self.text_of(expected), self.cancel)?
            }
            (None, Some(known)) => return known.judge(case, outcome),
            (None, None) => self.is_same(expected, &outcome.returned, self.order()),
        };
        if is_right {
            return Ok(None);
        }
        if self.lists_answers()
            && let (Json::Array(right), Json::Array(got)) = (expected, &outcome.returned)
            && let Some(difference) = compare_answers(right, got, Json::to_string)
        {
            return Ok(Some(difference));
        }
        Ok(Some(Symptom::Result { expected: expected.clone(), got: outcome.returned }))
    }

    fn smaller(&self, case: &Case) -> Vec<Input> {
        match (&self.material.pattern, &self.known) {
            (Some(pattern), _) => pattern.smaller(case.input.arguments()).into_iter().map(Input::Arguments).collect(),
            (None, Some(known)) => known.smaller(case),
            // Cutting a text would break constraints that we do not know.
            (None, None) => Vec::new(),
        }
    }

    fn smaller_in_doubt(&self, case: &Case) -> Vec<Input> {
        let (Some(usual), Some(wider)) = (&self.material.pattern, &self.material.wider_pattern) else {
            return Vec::new();
        };
        let inputs = wider.smaller(case.input.arguments()).into_iter();
        inputs.filter(|input| !usual.allows(input)).map(Input::Arguments).collect()
    }

    fn shares_globals(&self) -> bool {
        self.known.is_some() && self.reference.is_none()
    }

    fn lists_answers(&self) -> bool {
        let is_any_list = self.order() == Order::Any && self.entry.function.is_some() && self.checker.is_none();
        self.known.as_ref().map_or(is_any_list, Exam::lists_answers)
    }

    fn answer_key(&self, answer: &Json) -> String {
        self.known.as_ref().map_or_else(|| answer.to_string(), |known| known.answer_key(answer))
    }

    fn broken_rule(&self, case: &Case, answer: &Json) -> Option<String> {
        self.known.as_ref()?.broken_rule(case, answer)
    }

    fn literals(&self) -> Vec<Json> {
        self.known.as_ref().map(Exam::literals).unwrap_or_default()
    }

    fn notes_on(&self, case: &Case, symptom: &Symptom) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some((name, _)) = self.given.iter().find(|(_, given)| given.input == case.input) {
            notes.push(t!("cases-which", case = name));
        } else if self.is_made_from_examples(case) {
            notes.push(t!("like-our-input"));
        }
        if let Symptom::Result { expected, got } = symptom
            && self.checker.is_none()
            && self.known.is_none()
            && self.is_same(expected, got, Order::Any)
        {
            notes.push(t!("check-only-the-order"));
        }
        notes
    }
}

fn unreadable(name: &str, cause: Refusal) -> Refusal {
    refusal!("cases-unreadable", case = name, cause = cause.0)
}

fn require_same_kind(mine: &Prepared, right: &Prepared) -> Result<(), Refusal> {
    let file = right.submission.name();
    match (&mine.entry.function, &right.entry.function) {
        (None, None) => Ok(()),
        (Some(own), Some(other)) => {
            let required = own.params.iter().filter(|param| !param.has_default).count();
            let passed = other.params.iter().filter(|param| !param.has_default).count();
            if (required..=own.params.len()).contains(&passed) {
                return Ok(());
            }
            Err(refusal!("against-other-params", name = &own.name, other = &other.name, file = file))
        }
        _ => Err(refusal!("against-other-kind", file = file)),
    }
}
