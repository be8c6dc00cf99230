//! The search for one small edit with which a solution passes every input.

mod harmless;
mod screening;
mod switches;

use std::time::{Duration, Instant};

use super::code::Code;
use super::edits::{Edit, Fault};
use super::exam::{Case, Exam};
use super::examiner::{Allowance, Examiner};
use super::grading::Failed;
use crate::job::Cancel;
use crate::process::RunError;
use crate::syntax::Syntax;
use crate::traced::EntryPoint;
use crate::traced::Program;
use crate::words::{Refusal, refusal};
use switches::{Switched, can_switch};

/// Names another limit for the search, for a slow or busy machine.
const LIMIT_VARIABLE: &str = "TUI_BACKTRACK_FIX_SECONDS";
const USUAL_SECONDS: u64 = 15;
const MOST_SECONDS: u64 = 3600;
/// Shares of the limit. No edit is tried after the first, and all work is cut off at the second.
const SEARCHING: f64 = 0.8;
const LONGEST: f64 = 0.96;
/// How many edits are compiled together. More would pass the size that Java allows a method.
const BATCH: usize = 700;
/// How many edits get a build of their own.
const MOST_ALONE: usize = 4;

pub struct Repair {
    pub edit: Edit,
    /// The solution with that edit.
    pub program: Program,
}

pub struct Search<'a> {
    pub exam: &'a dyn Exam,
    pub entry: &'a EntryPoint,
    pub code: &'a Code<'a>,
    pub program: &'a Program,
    pub failed: &'a Failed,
    /// What an edit must pass, besides the case that failed.
    pub cases: Vec<Case>,
    pub limit: Duration,
    /// Is told how many edits have been tried.
    pub progress: &'a mut dyn FnMut(usize),
}

pub fn time_limit() -> Result<Duration, Refusal> {
    let Some(text) = std::env::var_os(LIMIT_VARIABLE) else { return Ok(Duration::from_secs(USUAL_SECONDS)) };
    let seconds = text.to_str().and_then(|it| it.parse().ok()).filter(|it| (1..=MOST_SECONDS).contains(it));
    seconds
        .map(Duration::from_secs)
        .ok_or_else(|| refusal!("check-bad-limit", name = LIMIT_VARIABLE, most = MOST_SECONDS))
}

/// A search under way.
struct Trials<'s, 'a> {
    search: &'s mut Search<'a>,
    stop: &'s Cancel,
    started: Instant,
    tried: usize,
    built_alone: usize,
}

impl Search<'_> {
    /// The first of these edits that passes. There is none if time runs out first.
    pub fn first_to_pass(&mut self, edits: &[Edit], stop: &Cancel) -> Option<Repair> {
        let started = Instant::now();
        let longest = self.limit.mul_f64(LONGEST);
        let stop = stop.or_at(started + longest);
        let mut trials = Trials { search: self, stop: &stop, started, tried: 0, built_alone: 0 };
        if trials.search.code.syntax == Syntax::Python {
            return trials.load_each(edits).ok()?;
        }
        let code = trials.search.code;
        let mut sound = edits.iter().filter(|edit| screening::may_compile(code, edit)).peekable();
        while sound.peek().is_some() && trials.has_time() {
            if let Some(repair) = trials.compile_together(sound.by_ref().take(BATCH)).ok()? {
                return Some(repair);
            }
        }
        None
    }
}

impl Trials<'_, '_> {
    fn has_time(&self) -> bool {
        self.started.elapsed() < self.search.limit.mul_f64(SEARCHING) && !self.stop.is_cancelled()
    }

    fn load_each(&mut self, edits: &[Edit]) -> Result<Option<Repair>, Refusal> {
        let source = self.search.code.source;
        let mut examiner = Examiner::new(self.search.exam, self.search.program, self.stop);
        for edit in edits {
            if !self.has_time() {
                break;
            }
            let Ok(edited) = source.with_text(edit.apply(&source.text)) else { continue };
            examiner.caller.load(&edited);
            if self.passes(&mut examiner)? {
                let program = Program::build(&edited, self.search.entry, self.stop)?;
                return Ok(Some(Repair { edit: edit.clone(), program }));
            }
        }
        Ok(None)
    }

    fn compile_together<'e>(&mut self, batch: impl Iterator<Item = &'e Edit>) -> Result<Option<Repair>, Refusal> {
        let code = self.search.code;
        let (together, alone): (Vec<&Edit>, Vec<&Edit>) = batch.partition(|edit| can_switch(code, edit));
        let (program, together) = self.build_switched(together).unzip();
        let mut best = None;
        if let Some(program) = program {
            let mut examiner = Examiner::new(self.search.exam, &program, self.stop);
            let keeps_state = code.declared.iter().any(|it| code.outlives_the_call(it));
            for (number, edit) in (1..).zip(together.into_iter().flatten()) {
                if best.is_some() || !self.has_time() {
                    break;
                }
                examiner.edit = number;
                if keeps_state {
                    examiner.caller.reset();
                }
                if self.passes(&mut examiner)? {
                    best = self.build_alone(edit)?;
                }
            }
        }
        let to_beat = best.as_ref().map_or(u32::MAX, |best| best.edit.cost);
        let is_worth_a_build = |edit: &&Edit| {
            (edit.cost < 20 && best.is_none()) || matches!(edit.fault, Fault::Copied(_) | Fault::Shared(_))
        };
        for edit in alone.into_iter().filter(|edit| edit.cost < to_beat).filter(is_worth_a_build) {
            self.built_alone += 1;
            if self.built_alone <= MOST_ALONE
                && self.has_time()
                && let Some(repair) = self.build_alone(edit)?
            {
                return Ok(Some(repair));
            }
        }
        Ok(best)
    }

    /// A program with those of the edits that compile, and which they are.
    fn build_switched<'e>(&self, mut edits: Vec<&'e Edit>) -> Option<(Program, Vec<&'e Edit>)> {
        let Search { code, entry, .. } = *self.search;
        while !edits.is_empty() && self.has_time() {
            let switched = Switched::of(code, &edits);
            let text = &switched.text;
            let error = match Program::build_edited(&code.source.with_text(text).ok()?, entry, self.stop) {
                Ok(program) => return Some((program, edits)),
                Err(RunError::DoesNotCompile(error)) => error,
                Err(_) => return None,
            };
            let blamed = switched.blamed(&error.lines);
            let before = edits.len();
            edits = (1..).zip(edits).filter(|(number, _)| !blamed.contains(number)).map(|(_, edit)| edit).collect();
            // The error is on a line of the user's own, which some edit has spoilt from afar.
            if edits.len() == before {
                edits.retain(|edit| edit.fault != Fault::Misplaced);
                edits.truncate(if edits.len() == before { before / 2 } else { before });
            }
        }
        None
    }

    /// Tries the edit in the very text that the user would get.
    fn build_alone(&mut self, edit: &Edit) -> Result<Option<Repair>, Refusal> {
        let Search { code, exam, entry, .. } = *self.search;
        let source = code.source.with_text(edit.apply(&code.source.text));
        let Ok(program) = source.map_err(RunError::from).and_then(|source| Program::build(&source, entry, self.stop))
        else {
            return Ok(None);
        };
        let passes = self.passes(&mut Examiner::new(exam, &program, self.stop))?;
        Ok(passes.then(|| Repair { edit: edit.clone(), program }))
    }

    fn passes(&mut self, examiner: &mut Examiner) -> Result<bool, Refusal> {
        self.tried += 1;
        (self.search.progress)(self.tried);
        let Search { failed, cases, .. } = self.search;
        for case in failed.after.iter().chain([&failed.case]) {
            if examiner.call(case, Allowance::Tight)?.is_some() {
                return Ok(false);
            }
        }
        for index in 0..cases.len() {
            match examiner.call(&cases[index], Allowance::Ample)? {
                None => {}
                Some(_) => {
                    // What caught this edit is likely to catch the next.
                    cases[..=index].rotate_right(1);
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
