//! The test bench: building a text, and calling it on the samples and on the exam. All of it is paid from the budget.

use std::cell::OnceCell;

use super::budget::Budget;
use super::scoring::{self, Sample};
use crate::check::exam::{Case, Exam, Symptom};
use crate::check::examiner::{Allowance, Examiner};
use crate::check::grading::Failed;
use crate::job::Cancel;
use crate::languages::Source;
use crate::process::{Exceeded, MachineFault, RunError};
use crate::traced::{EntryPoint, Program};

/// After this many samples without an end, the rest are taken to have none either.
const MOST_ENDLESS: usize = 3;
/// An edit is first tried on this many of the samples that its draft fails.
const WITNESSES: usize = 3;
/// An edit that spoils more than one in this many samples is no step forward.
const ONE_SPOILT_IN: usize = 4;
/// Where a draft takes this many steps to finish a sample, its edits get ample room for it.
const STEPS_OF_A_HEAVY_CALL: u64 = 10_000;

/// An edit can make a list grow without end. Filling gigabytes takes a time that varies, and would so change the search.
const MEMORY_OF_A_MUTANT: u64 = 200 << 20;

/// A solution that has failed its exam.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub exam: &'a dyn Exam,
    pub program: &'a Program,
    pub entry_point: &'a EntryPoint,
    pub failed: &'a Failed,
    /// The exam's own cases, and the seed that made them.
    pub cases: &'a [Case],
    pub seed: u64,
}

/// How a program does on the samples.
#[derive(Clone, Default)]
pub struct Marks {
    pub each: Vec<f32>,
    /// For each, whether it took many steps to finish.
    is_heavy: Vec<bool>,
    pub score: f32,
    /// Whether one more test could help it on any.
    pub is_too_lenient: bool,
    pub repeats_answers: bool,
    /// Whether it does worse on any than the program of which it is an edit.
    pub is_worse_somewhere: bool,
}

impl Marks {
    pub fn are_full(&self) -> bool {
        self.failures() == 0
    }

    /// How many samples crash or do not end.
    pub fn unfinished(&self) -> usize {
        self.each.iter().filter(|&&mark| mark == 0.0).count()
    }

    pub fn failures(&self) -> usize {
        self.each.iter().filter(|&&mark| mark < 1.0).count()
    }
}

pub struct Bench<'a> {
    pub task: Task<'a>,
    pub cancel: &'a Cancel,
    pub budget: Budget,
    samples: Vec<Sample>,
    /// Whether one call can leave something behind for the next, so that each sample needs fresh globals.
    keeps_state: bool,
    confirmation_cases: OnceCell<Result<Vec<Case>, RunError>>,
}

impl<'a> Bench<'a> {
    pub fn new(task: Task<'a>, keeps_state: bool, cancel: &'a Cancel) -> Self {
        let mut samples = scoring::samples(task.failed, task.cases);
        let with_answers = samples.iter().find(|sample| scoring::has_answer(&sample.case.expected));
        if keeps_state && let Some(Sample { case, .. }) = with_answers.cloned() {
            samples.push(Sample { after: Some(case.clone()), case });
        }
        let budget = Budget::new(task.program.source().language);
        Self { task, cancel, budget, samples, keeps_state, confirmation_cases: OnceCell::new() }
    }

    pub fn examiner(&self, program: &Program) -> Examiner<'a> {
        // A compiled program may reserve large arrays that it never touches, so it keeps the usual limit.
        if !program.source().language.can_reload() {
            return Examiner::new(self.task.exam, program, self.cancel);
        }
        Examiner::new(self.task.exam, &program.with_memory(MEMORY_OF_A_MUTANT), self.cancel)
    }

    /// `None` if it does not compile.
    pub fn build(&self, source: &Source) -> Result<Option<Program>, RunError> {
        self.budget.pay_for_build(&source.text);
        match Program::build(source, self.task.entry_point, self.cancel) {
            Ok(program) => Ok(Some(program)),
            Err(error) if is_the_edits_fault(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn call(&self, examiner: &mut Examiner, case: &Case, allowance: Allowance) -> Result<Option<Symptom>, RunError> {
        let steps_before = examiner.steps_spent;
        let symptom = match examiner.call(case, allowance) {
            Err(error) if is_the_edits_fault(&error) => Some(Symptom::Crash { message: String::new(), line: None }),
            result => result?,
        };
        self.budget.pay_for_call(examiner.steps_spent - steps_before);
        match &symptom {
            Some(Symptom::Answers { extra, .. }) => self.budget.pay_for_extra_answers(extra.len()),
            Some(Symptom::Endless(Exceeded::Memory)) if self.task.program.source().language.can_reload() => {
                self.budget.pay_for_filled_memory();
            }
            Some(Symptom::Endless(Exceeded::Time | Exceeded::Memory)) => self.budget.pay_for_stuck_call(),
            Some(Symptom::Crash { .. } | Symptom::Endless(_)) => self.budget.pay_for_restart(),
            _ => {}
        }
        Ok(symptom)
    }

    fn try_sample(
        &self,
        examiner: &mut Examiner,
        sample: &Sample,
        allowance: Allowance,
    ) -> Result<Option<Symptom>, RunError> {
        if self.keeps_state {
            examiner.caller.reset();
            self.budget.pay_for_restart();
        }
        if let Some(earlier) = &sample.after {
            self.call(examiner, earlier, allowance)?;
        }
        self.call(examiner, &sample.case, allowance)
    }

    pub fn mark(&self, examiner: &mut Examiner) -> Result<Marks, RunError> {
        Ok(self.mark_against(examiner, &Marks::default())?.unwrap_or_default())
    }

    /// The marks of an edited program, unless it soon shows that they are no better than these.
    pub fn mark_if_better(&self, examiner: &mut Examiner, before: &Marks) -> Result<Option<Marks>, RunError> {
        let failing: Vec<usize> = (0..before.each.len()).filter(|&index| before.each[index] < 1.0).collect();
        let mut is_promising = failing.is_empty();
        for &index in failing.iter().step_by(failing.len().div_ceil(WITNESSES).max(1)) {
            let sample = &self.samples[index];
            let allowance = if before.is_heavy[index] { Allowance::Ample } else { Allowance::Tight };
            let symptom = self.try_sample(examiner, sample, allowance)?;
            let mark = scoring::mark(&sample.case, symptom.as_ref());
            is_promising = mark > before.each[index];
            if mark != before.each[index] || symptom.is_some_and(|it| matches!(it, Symptom::Endless(_))) {
                break;
            }
        }
        let marks = if is_promising { self.mark_against(examiner, before)? } else { None };
        Ok(marks.filter(|marks| marks.score > before.score || marks.are_full()))
    }

    /// `None` if it spoils much that was right before.
    fn mark_against(&self, examiner: &mut Examiner, before: &Marks) -> Result<Option<Marks>, RunError> {
        let mut marks = Marks::default();
        let mut endless = 0;
        let mut spoilt = 0;
        for (index, sample) in self.samples.iter().enumerate() {
            // An honest brute force may need far more steps than a right search, though not on a tiny case.
            let allowance = if sample.case.is_tiny() { Allowance::Tight } else { Allowance::Ample };
            let steps_before = examiner.steps_spent;
            let symptom = if endless < MOST_ENDLESS {
                self.try_sample(examiner, sample, allowance)?
            } else {
                Some(Symptom::Slow)
            };
            endless += usize::from(symptom.as_ref().is_some_and(Symptom::ran_out));
            spoilt += usize::from(symptom.is_some() && before.each.get(index) == Some(&1.0));
            if spoilt * ONE_SPOILT_IN > self.samples.len() {
                return Ok(None);
            }
            marks.is_too_lenient |= symptom.as_ref().is_some_and(scoring::is_too_lenient);
            marks.repeats_answers |=
                matches!(&symptom, Some(Symptom::Answers { repeated, .. }) if !repeated.is_empty());
            let mark = scoring::mark(&sample.case, symptom.as_ref());
            marks.is_worse_somewhere |= before.each.get(index).is_some_and(|&old| mark < old);
            marks.is_heavy.push(mark > 0.0 && examiner.steps_spent - steps_before > STEPS_OF_A_HEAVY_CALL);
            marks.each.push(mark);
        }
        marks.score = scoring::score(&self.samples, &marks.each);
        Ok(Some(marks))
    }

    /// Whether it finishes and passes each of the exam's small cases.
    pub fn passes_exam(&mut self, examiner: &mut Examiner) -> Result<bool, RunError> {
        let small = self.task.cases.iter().filter(|case| case.is_small());
        let failure = self.first_failure(examiner, small)?;
        Ok(self.learn_from(failure))
    }

    /// Whether it finishes and passes far more small cases, which no edit was chosen by.
    pub fn passes_fresh_cases(&mut self, examiner: &mut Examiner) -> Result<bool, RunError> {
        let small = self.confirmation_cases()?.iter().filter(|case| case.is_small());
        let failure = self.first_failure(examiner, small)?;
        Ok(self.learn_from(failure))
    }

    /// How it fails on the corners and the other large cases, if it does.
    pub fn try_large_cases(&mut self, examiner: &mut Examiner) -> Result<Option<Symptom>, RunError> {
        let large = self.confirmation_cases()?.iter().filter(|case| !case.is_small());
        let Some((case, symptom)) = self.first_failure(examiner, large)? else { return Ok(None) };
        if !symptom.ran_out() {
            self.learn_from(Some((case, symptom.clone())));
        }
        Ok(Some(symptom))
    }

    fn confirmation_cases(&self) -> Result<&[Case], RunError> {
        let cases = self.confirmation_cases.get_or_init(|| self.task.exam.confirmation_cases(self.task.seed));
        cases.as_deref().map_err(RunError::clone)
    }

    fn first_failure<'c>(
        &self,
        examiner: &mut Examiner,
        cases: impl Iterator<Item = &'c Case>,
    ) -> Result<Option<(Case, Symptom)>, RunError> {
        for case in cases {
            if let Some(symptom) = self.call(examiner, case, Allowance::Full)? {
                return Ok(Some((case.clone(), symptom)));
            }
        }
        Ok(None)
    }

    /// What caught this edit is likely to catch the next, so it becomes a sample. True if nothing did.
    fn learn_from(&mut self, failure: Option<(Case, Symptom)>) -> bool {
        let Some((case, _)) = failure else { return true };
        if self.samples.iter().all(|sample| sample.case.input != case.input) {
            self.samples.push(Sample { after: None, case });
        }
        false
    }
}

/// An edit can make code that does not compile, or that wants what is not there. That says nothing of the machine.
pub fn is_the_edits_fault(error: &RunError) -> bool {
    match error {
        RunError::Cancelled => false,
        RunError::Machine(fault) => {
            !error.is_about_the_disk()
                && !matches!(fault, MachineFault::NotStarted { .. } | MachineFault::NotFinished { .. })
        }
        _ => true,
    }
}
