//! All that an exam needs and that does not depend on the file that is judged.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use serde_json::Value as Json;

use super::case_files::{self, CaseFile};
use super::checker::Checker;
use super::drawing::Drawer;
use super::generator::Generator;
use super::like::Pattern;
use super::making::make_cases;
use super::reference::{Reference, STEPS_FOR_A_MADE_INPUT};
use super::tool::Tool;
use crate::check::exam::{Case, Input};
use crate::job::Cancel;
use crate::languages::Source;
use crate::process::RunError;
use crate::traced::{EntryKind, EntryPoint, Invocation, Prepared, Submission};
use crate::values::{Criteria, Type};
use crate::words::{Refusal, excerpt, refusal};

/// So many different inputs are made, where there are so many. A fix is tried on as many times more.
const MADE_INPUTS: usize = 500;
const TIMES_TO_CONFIRM: usize = 4;
/// Such inputs decide no verdict, so the clock may cut short their making, and again their trying.
pub const TIME_BEYOND_EXAMPLES: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Material {
    pub criteria: Criteria,
    pub(super) files: Vec<CaseFile>,
    pub(super) right: Option<Prepared>,
    pub(super) pattern: Option<Pattern>,
    pub(super) wider_pattern: Option<Pattern>,
    pub(super) checker: Option<Tool>,
    /// With the right solution's results, the shortest first.
    pub(super) made: Vec<Case>,
    examples: Vec<Vec<Json>>,
    generator: Option<Tool>,
    seed: u64,
    confirmation: OnceLock<Result<Vec<Case>, RunError>>,
    beyond_examples: OnceLock<Result<Vec<Case>, RunError>>,
}

impl Material {
    /// An error here names a case file or one of the user's tools, and never the file that is to be judged.
    pub fn gather(
        submission: &Submission,
        seed: u64,
        is_for_one_input: bool,
        cancel: &Cancel,
    ) -> Result<Self, RunError> {
        let criteria = &submission.criteria;
        let mut material = Self { criteria: criteria.clone(), seed, ..Self::default() };
        if let Some(path) = &criteria.cases {
            material.files = case_files::read(path)?;
        }
        material.checker = criteria.checker.as_ref().map(|path| Tool::build(path, cancel)).transpose()?;
        material.generator = criteria.generator.as_ref().map(|path| Tool::build(path, cancel)).transpose()?;
        if let Some(path) = &criteria.against {
            let right = Submission { kind: submission.kind, ..Submission::of_file(path.clone(), submission.catalog) };
            material.right = Some(right.prepare_without_input(cancel)?);
        }
        if !is_for_one_input {
            material.make_inputs(cancel)?;
        }
        Ok(material)
    }

    /// As a whole program or at a function, as the right solution is. Of several functions, the one of the same name.
    pub fn enter(&self, submission: &Submission, source: &Source) -> Result<(Submission, EntryPoint), Refusal> {
        let entered = |submission: Submission| submission.entry(source).map(|entry| (submission, entry));
        let Some(right) = &self.right else { return entered(submission.clone()) };
        let Some(function) = &right.entry.function else {
            return entered(Submission { kind: EntryKind::Program, ..submission.clone() });
        };
        let unnamed = Submission { kind: EntryKind::Function, ..submission.clone() };
        let named = Submission { function: Some(function.name.clone()), ..unnamed.clone() };
        let may_be_in_doubt = unnamed.function.is_none() && !source.tree.root_node().has_error();
        match entered(unnamed) {
            Err(cause) if may_be_in_doubt => entered(named).or(Err(cause)),
            found => found,
        }
    }

    fn make_inputs(&mut self, cancel: &Cancel) -> Result<(), RunError> {
        let Some(right) = &self.right else { return Ok(()) };
        let examples = read_examples(&self.criteria.like, right)?;
        let mut reference = Reference::new(right);
        let mut cases = Vec::new();
        for example in &examples {
            let case = reference.require(&Input::Arguments(example.clone()), Invocation::ANY_STEPS, cancel)?;
            if cases.iter().all(|other: &Case| other.input != case.input) {
                cases.push(case);
            }
        }
        if let (false, Some(function)) = (examples.is_empty(), &right.entry.function) {
            let types: Vec<Type> = function.params.iter().map(|param| param.ty).collect();
            self.pattern = Some(Pattern::of(&examples, &types));
            self.wider_pattern = Some(Pattern::of(&examples, &types).widened());
        }
        self.examples = examples;
        cases.extend(self.make_more(self.seed, MADE_INPUTS, &cases, cancel)?);
        cases.sort_by_key(|case| case.input.length());
        self.made = cases;
        Ok(())
    }

    /// Fresh inputs for a fix to pass. They are made when the first fix is found.
    pub(super) fn confirmation_cases(&self, cancel: &Cancel) -> Result<&[Case], RunError> {
        let make = || self.make_more(self.seed.wrapping_add(1), TIMES_TO_CONFIRM * MADE_INPUTS, &self.made, cancel);
        self.confirmation.get_or_init(make).as_deref().map_err(RunError::clone)
    }

    /// Inputs outside the examples' ranges. They are made when a solution has passed the rest.
    pub(super) fn cases_beyond_examples(&self, cancel: &Cancel) -> Result<&[Case], RunError> {
        let (Some(right), Some(usual), Some(wider)) = (&self.right, &self.pattern, &self.wider_pattern) else {
            return Ok(&[]);
        };
        let mut drawer = Drawer::new(wider, &self.examples, self.seed);
        let started = Instant::now();
        let mut draw = |size, cases: &[Case]| {
            if started.elapsed() > TIME_BEYOND_EXAMPLES {
                return Ok(None);
            }
            Ok(drawer.draw(size, cases).filter(|input| !usual.allows(input.arguments())))
        };
        let steps = steps_for_an_input_like(&self.made);
        let make = || {
            let cases = make_cases(&mut draw, &mut Reference::new(right), steps, MADE_INPUTS, &self.made, cancel)?;
            self.allowed_by_checker(cases, right, cancel)
        };
        self.beyond_examples.get_or_init(make).as_deref().map_err(RunError::clone)
    }

    fn make_more(&self, seed: u64, wanted: usize, known: &[Case], cancel: &Cancel) -> Result<Vec<Case>, RunError> {
        let Some(right) = &self.right else { return Ok(Vec::new()) };
        let mut reference = Reference::new(right);
        if let Some(tool) = &self.generator {
            let mut generator = Generator::new(tool, seed);
            let mut draw = |size, _: &[Case]| {
                let text = generator.next_text(size, cancel)?;
                let unreadable = |cause: Refusal| refusal!("generator-unreadable", file = tool.name(), cause = cause.0);
                Ok(Some(Input::read(&text, &right.entry).map_err(unreadable)?))
            };
            return make_cases(&mut draw, &mut reference, STEPS_FOR_A_MADE_INPUT, wanted, known, cancel);
        }
        let Some(pattern) = &self.pattern else { return Ok(Vec::new()) };
        let mut drawer = Drawer::new(pattern, &self.examples, seed);
        let mut draw = |size, cases: &[Case]| Ok(drawer.draw(size, cases));
        let cases = make_cases(&mut draw, &mut reference, steps_for_an_input_like(known), wanted, known, cancel)?;
        self.allowed_by_checker(cases, right, cancel)
    }

    fn allowed_by_checker(
        &self,
        mut cases: Vec<Case>,
        right: &Prepared,
        cancel: &Cancel,
    ) -> Result<Vec<Case>, RunError> {
        if let Some(tool) = &self.checker {
            let mut checker = Checker::new(tool)?;
            cases.retain(|case| !checker.rules_out(case, &right.entry, cancel));
        }
        Ok(cases)
    }

    /// Each argument's name, and what `--like` lets it be.
    pub fn scope(&self) -> Vec<[String; 2]> {
        let function = self.right.as_ref().and_then(|right| right.entry.function.as_ref());
        let (Some(function), Some(pattern)) = (function, &self.pattern) else { return Vec::new() };
        function.params.iter().zip(pattern.describe()).map(|(param, values)| [param.name.clone(), values]).collect()
    }
}

/// An input that is no longer than these, and takes far more steps, most likely breaks a rule that we do not know.
fn steps_for_an_input_like(cases: &[Case]) -> u64 {
    const TIMES_THE_LONGEST: u64 = 1000;
    const LEAST: u64 = 100_000;
    let longest = cases.iter().map(|case| case.steps).max().unwrap_or(0);
    longest.saturating_mul(TIMES_THE_LONGEST).clamp(LEAST, STEPS_FOR_A_MADE_INPUT)
}

fn read_examples(lines: &[String], right: &Prepared) -> Result<Vec<Vec<Json>>, Refusal> {
    let mut examples: Vec<Vec<Json>> = Vec::new();
    for line in lines {
        let unreadable = |cause: Refusal| refusal!("like-unreadable", example = excerpt(line), cause = cause.0);
        let Input::Arguments(example) = Input::read(line, &right.entry).map_err(unreadable)? else {
            return Err(refusal!("like-needs-function", file = right.submission.name()));
        };
        if examples.first().is_some_and(|first| first.len() != example.len()) {
            return Err(unreadable(refusal!("like-other-count")));
        }
        examples.push(example);
    }
    Ok(examples)
}
