//! The test bench: building a text, and calling it on the samples and on the exam. All of it is paid from the budget.

use std::cell::OnceCell;

use super::budget::Budget;
use super::marks::Marks;
use super::scoring::{self, Sample};
use crate::check::exam::{Case, Exam, Symptom};
use crate::check::examiner::{Allowance, Examiner};
use crate::check::grading::Failed;
use crate::job::Cancel;
use crate::process::{Exceeded, MachineFault, Restrictions, RunError};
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

/// What an edit does to a program.
pub enum Effect {
    Better(Marks),
    /// It may still be needed, and be hidden by another fault.
    NoBetter,
    /// A call that finished no longer does.
    Breaks,
}

pub struct Bench<'a> {
    pub task: Task<'a>,
    pub cancel: &'a Cancel,
    pub budget: Budget,
    samples: Vec<Sample>,
    /// Whether one call can leave something behind for the next, so that each sample needs fresh globals.
    keeps_state: bool,
    /// In bytes, for each program that is tried.
    memory: u64,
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
        Self {
            task,
            cancel,
            budget,
            samples,
            keeps_state,
            memory: MEMORY_OF_A_MUTANT,
            confirmation_cases: OnceCell::new(),
        }
    }

    pub fn examiner(&self, program: &Program) -> Examiner<'a> {
        let mut examiner = Examiner::new(self.task.exam, &program.with_memory(self.memory), self.cancel);
        // A reset costs many times what a small call does.
        examiner.resets_globals &= self.keeps_state;
        examiner
    }

    /// The marks of the user's own program. If that needs more than a little memory, as one with large arrays does, all
    /// its edits get the usual limit.
    pub fn mark_original(&mut self) -> Result<Marks, RunError> {
        let mut examiner = self.examiner(self.task.program);
        let has_room =
            match (self.try_sample(&mut examiner, &self.samples[0], Allowance::Tight), &self.task.failed.symptom) {
                (Ok(Some(Symptom::Crash { line, .. })), Symptom::Crash { line: usual, .. }) => line == *usual,
                (Ok(Some(symptom @ (Symptom::Crash { .. } | Symptom::Endless(Exceeded::Memory)))), usual) => {
                    symptom == *usual
                }
                (result, _) => result.is_ok(),
            };
        if !has_room {
            self.memory = Restrictions::MOST_MEMORY;
            examiner = self.examiner(self.task.program);
        }
        self.mark(&mut examiner)
    }

    /// `None` if it does not compile.
    pub fn build(&self, text: &str) -> Result<Option<Program>, RunError> {
        let Ok(source) = self.task.program.source().with_text(text) else { return Ok(None) };
        self.budget.pay_for_build(text);
        match Program::build(&source, self.task.entry_point, self.cancel) {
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
        if examiner.resets_globals {
            self.budget.pay_for_restart();
        }
        match &symptom {
            Some(Symptom::Answers { extra, .. }) => self.budget.pay_for_extra_answers(extra.len()),
            Some(Symptom::Endless(Exceeded::Memory)) => self.budget.pay_for_filled_memory(self.memory),
            Some(Symptom::Endless(Exceeded::Time)) => self.budget.pay_for_stuck_call(),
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
        if self.keeps_state && !examiner.resets_globals {
            examiner.caller.reset();
            self.budget.pay_for_restart();
        }
        if let Some(earlier) = &sample.after {
            self.call(examiner, earlier, allowance)?;
        }
        self.call(examiner, &sample.case, allowance)
    }

    pub fn mark(&self, examiner: &mut Examiner) -> Result<Marks, RunError> {
        self.mark_beside(examiner, &Marks::default())
    }

    /// The same for an edit of the program that got the marks `before`.
    pub fn mark_beside(&self, examiner: &mut Examiner, before: &Marks) -> Result<Marks, RunError> {
        Ok(self.mark_unless_spoilt(examiner, before, usize::MAX)?.unwrap_or_default())
    }

    /// Most edits soon show that they are no better, and are not marked in full.
    pub fn try_edit(&self, examiner: &mut Examiner, before: &Marks) -> Result<Effect, RunError> {
        let failing: Vec<usize> = (0..before.each.len()).filter(|&index| before.each[index] < 1.0).collect();
        let mut is_promising = failing.is_empty();
        for &index in failing.iter().step_by(failing.len().div_ceil(WITNESSES).max(1)) {
            let sample = &self.samples[index];
            let allowance = if before.is_heavy[index] { Allowance::Ample } else { Allowance::Tight };
            let symptom = self.try_sample(examiner, sample, allowance)?;
            let mark = scoring::mark(&sample.case.expected, symptom.as_ref());
            if mark == 0.0 && before.each[index] > 0.0 {
                return Ok(Effect::Breaks);
            }
            is_promising = mark > before.each[index];
            if mark != before.each[index] || symptom.is_some_and(|it| matches!(it, Symptom::Endless(_))) {
                break;
            }
        }
        if !is_promising {
            return Ok(Effect::NoBetter);
        }
        Ok(match self.mark_unless_spoilt(examiner, before, self.samples.len() / ONE_SPOILT_IN)? {
            Some(marks) if marks.score > before.score || marks.are_full() => Effect::Better(marks),
            _ => Effect::NoBetter,
        })
    }

    /// `None` once it has failed more than `most_spoilt` samples that were right before.
    fn mark_unless_spoilt(
        &self,
        examiner: &mut Examiner,
        before: &Marks,
        most_spoilt: usize,
    ) -> Result<Option<Marks>, RunError> {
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
            marks.is_too_lenient |= symptom.as_ref().is_some_and(scoring::is_too_lenient);
            marks.repeats_answers |=
                matches!(&symptom, Some(Symptom::Answers { repeated, .. }) if !repeated.is_empty());
            let mark = scoring::mark(&sample.case.expected, symptom.as_ref());
            marks.is_heavy.push(mark > 0.0 && examiner.steps_spent - steps_before > STEPS_OF_A_HEAVY_CALL);
            marks.each.push(mark);
            let missing = scoring::missing_answers(symptom.as_ref());
            marks.missing.push(missing);
            marks.runs_away |= symptom == Some(Symptom::Endless(Exceeded::Depth));

            let Some(&old) = before.each.get(index) else { continue };
            let has_answer = scoring::has_answer(&sample.case.expected);
            let is_spoilt = old == 1.0 && mark < 1.0;
            let is_mended = old < 1.0 && mark == 1.0;
            let lacks_more = before.missing[index].zip(missing).is_some_and(|(then, now)| now > then);
            marks.is_worse_somewhere |= mark < old || lacks_more;
            marks.loses_answers |= is_spoilt && has_answer;
            marks.newly_passed += usize::from(is_mended && (has_answer || sample.case.expected.is_boolean()));
            spoilt += usize::from(is_spoilt);
            if spoilt > most_spoilt {
                return Ok(None);
            }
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
