//! Calling a solution on a case, and judging what comes of it.

use std::time::Duration;

use super::exam::{Case, Exam, Limit, Outcome, Symptom};
use crate::job::Cancel;
use crate::process::{Exceeded, RunError};
use crate::traced::{Caller, Invocation, Program, Response};

/// Plain backtracking needs at most this many steps, and this many more for each step of a right search.
const STEPS_TO_START: u64 = 40_000;
const STEPS_FOR_ONE_OF_OURS: u64 = 40;
const AMPLE_TIMES: u64 = 25;
/// Steps are what stop a call, so that the machine's load changes nothing. Processor time stops only one that is
/// stuck inside a library, and so has a wide margin.
const TIME_TO_START: Duration = Duration::from_secs(3);
const LONGEST_TIME: Duration = Duration::from_secs(120);

/// How much work a call is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    /// About what plain backtracking needs.
    Tight,
    /// Many times that.
    Ample,
    /// The case's whole budget. Past it, a solution is slow or endless.
    Full,
}

impl Allowance {
    fn steps_for(self, case: &Case) -> u64 {
        let tight = STEPS_TO_START + STEPS_FOR_ONE_OF_OURS * case.steps;
        let steps = match self {
            Self::Tight => tight,
            Self::Ample => AMPLE_TIMES * tight,
            Self::Full => u64::MAX,
        };
        steps.min(case.budget())
    }
}

pub struct Examiner<'a> {
    pub exam: &'a dyn Exam,
    pub caller: Caller,
    /// Which edit runs, in a program that holds many.
    pub edit: u32,
    /// Whether every call finds the globals as at the start.
    pub resets_globals: bool,
    /// The steps of all its calls together.
    pub steps_spent: u64,
    /// The most steps of a call that came to an end.
    pub most_steps: u64,
    cancel: &'a Cancel,
}

impl<'a> Examiner<'a> {
    pub fn new(exam: &'a dyn Exam, program: &Program, cancel: &'a Cancel) -> Self {
        let resets_globals = !exam.shares_globals();
        Self { exam, caller: program.caller(), edit: 0, resets_globals, steps_spent: 0, most_steps: 0, cancel }
    }

    /// One call, which finds whatever earlier ones left behind. `None` if it is right.
    pub fn call(&mut self, case: &Case, allowance: Allowance) -> Result<Option<Symptom>, RunError> {
        match self.outcome_of(case, allowance)? {
            Ok(outcome) => self.exam.judge(case, outcome),
            Err(symptom) => Ok(Some(symptom)),
        }
    }

    /// One call, which finds every global as at the start.
    pub fn call_afresh(&mut self, case: &Case, allowance: Allowance) -> Result<Option<Symptom>, RunError> {
        self.caller.reset();
        self.call(case, allowance)
    }

    /// What a call gives back, or why it gives nothing.
    pub fn outcome_of(&mut self, case: &Case, allowance: Allowance) -> Result<Result<Outcome, Symptom>, RunError> {
        let mut steps = allowance.steps_for(case);
        let mut time = (TIME_TO_START + Duration::from_micros(steps)).min(LONGEST_TIME);
        let mut call: fn(&mut Caller, &Invocation, &Cancel) -> _ = Caller::call;
        if let (Allowance::Full, Limit::Time(limit)) = (allowance, case.limit) {
            call = Caller::call_however_deep;
            steps = Invocation::ANY_STEPS;
            time = limit;
        }
        if self.resets_globals {
            self.caller.reset();
        }
        let stdin = case.input.stdin().unwrap_or_default();
        let invocation = Invocation { arguments: case.input.arguments(), stdin, edit: self.edit, steps, time };
        let reply = call(&mut self.caller, &invocation, self.cancel)?;
        // A call that was ended for its time could not say how many steps it took.
        let is_timed_out = reply.response == Response::Endless(Exceeded::Time);
        self.steps_spent += if is_timed_out { case.budget() } else { reply.steps };
        Ok(match reply.response {
            Response::Returned { value, arguments } => {
                self.most_steps = self.most_steps.max(reply.steps);
                Ok(Outcome { returned: value, arguments, printed: reply.printed })
            }
            Response::Crashed { message, line } => Err(Symptom::Crash { message, line: line.map(|it| it as usize) }),
            Response::Endless(limit) => Err(Symptom::Endless(limit)),
        })
    }
}
