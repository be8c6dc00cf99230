//! Trying a solution on its cases, and finding the smallest on which it fails.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::cases::{Case, Task};
use super::judge::Symptom;
use crate::job::Cancel;
use crate::problem_kit::Arguments;
use crate::traced::{Caller, Exceeded, Invocation, Program};
use crate::words::Refusal;

const SHRINKING: Duration = Duration::from_secs(3);

/// How much work a call is allowed, as a multiple of what plain backtracking needs at most.
#[derive(Clone, Copy)]
pub struct Allowance(u32);

impl Allowance {
    pub const TIGHT: Self = Self(1);
    pub const AMPLE: Self = Self(25);
    const VAST: Self = Self(200);
}

pub struct Examiner<'a> {
    pub task: Task<'a>,
    pub caller: Caller,
    /// Which edit runs, in a program that holds many.
    pub edit: u32,
    stop: &'a Cancel,
}

#[derive(Clone)]
pub struct Failed {
    pub case: Case,
    pub symptom: Symptom,
    /// If the case passes by itself, one after which it fails.
    pub after: Option<Case>,
}

#[derive(Default)]
pub struct Marks {
    pub tried: usize,
    pub failed: Option<Failed>,
    /// The case that took too long, after which no larger one was tried.
    pub too_slow: Option<Case>,
}

impl<'a> Examiner<'a> {
    pub fn new(task: Task<'a>, program: &Program, stop: &'a Cancel) -> Self {
        Self { task, caller: program.caller(), edit: 0, stop }
    }

    /// One call, which finds whatever earlier ones left behind.
    pub fn call(&mut self, case: &Case, Allowance(times): Allowance) -> Result<Option<Symptom>, Refusal> {
        let time = Duration::from_micros(10_000 + 8 * case.steps) * times;
        let steps = (40_000 + 40 * case.steps) * u64::from(times);
        // Time only stops what takes no steps.
        let time = time + Duration::from_secs(2);
        let call =
            Invocation { arguments: &case.arguments, edit: self.edit, steps, time: time.min(Duration::from_secs(10)) };
        Ok(self.task.judge(case, self.caller.call(&call, self.stop)?.response))
    }

    fn call_afresh(&mut self, case: &Case, allowance: Allowance) -> Result<Option<Symptom>, Refusal> {
        self.caller.reset();
        self.call(case, allowance)
    }

    /// Calls the solution on each case in one process, as LeetCode does, up to the first that fails.
    pub fn examine(&mut self, cases: &[Case]) -> Result<Marks, Refusal> {
        for (index, case) in cases.iter().enumerate() {
            let Some(symptom) = self.call(case, Allowance::AMPLE)? else { continue };
            let failed = match self.call_afresh(case, Allowance::VAST)? {
                None if is_slow(&symptom) => None,
                None => Some(self.left_behind(&cases[..index], case, symptom)?),
                Some(alone) if is_slow(&alone) && !case.is_tiny() => None,
                Some(symptom) => Some(self.shrink(Failed { case: case.clone(), symptom, after: None })?),
            };
            // What is slow on this input would be slower still on the next.
            return Ok(match failed {
                Some(_) => Marks { tried: index + 1, failed, too_slow: None },
                None => Marks { tried: index, failed, too_slow: Some(case.clone()) },
            });
        }
        Ok(Marks { tried: cases.len(), ..Marks::default() })
    }

    /// Calls it on one case, and then once more in case the first call leaves something behind.
    pub fn examine_alone(&mut self, case: &Case) -> Result<Marks, Refusal> {
        for after in [None, Some(case.clone())] {
            if let Some(symptom) = self.call(case, Allowance::VAST)? {
                return Ok(Marks {
                    tried: 1,
                    failed: Some(Failed { case: case.clone(), symptom, after }),
                    too_slow: None,
                });
            }
        }
        Ok(Marks { tried: 1, ..Marks::default() })
    }

    /// Two calls that are enough to show it.
    fn left_behind(&mut self, earlier: &[Case], case: &Case, symptom: Symptom) -> Result<Failed, Refusal> {
        for first in std::iter::once(case).chain(earlier.iter().rev()) {
            self.call_afresh(first, Allowance::AMPLE)?;
            if let Some(symptom) = self.call(case, Allowance::AMPLE)? {
                return Ok(Failed { case: case.clone(), symptom, after: Some(first.clone()) });
            }
        }
        Ok(Failed { case: case.clone(), symptom, after: earlier.last().cloned() })
    }

    /// Takes a smaller input for as long as one fails in the same way.
    fn shrink(&mut self, mut failed: Failed) -> Result<Failed, Refusal> {
        let started = Instant::now();
        let allowance = if is_slow(&failed.symptom) { Allowance::VAST } else { Allowance::AMPLE };
        // Going on from the place of the last success spares most of the inputs that have already passed.
        let mut resume = 0;
        'smaller: loop {
            let mut inputs: Vec<_> =
                self.task.exam.smaller_inputs(&failed.case.input.0).into_iter().enumerate().collect();
            let turn = resume.min(inputs.len());
            inputs.rotate_left(turn);
            for (place, input) in inputs.into_iter().take_while(|_| started.elapsed() < SHRINKING) {
                let Ok(case) = self.task.case(Arguments(input)) else { continue };
                let is_alike = |symptom: &Symptom| discriminant(symptom) == discriminant(&failed.symptom);
                if let Some(symptom) = self.call_afresh(&case, allowance)?.filter(is_alike) {
                    (failed, resume) = (Failed { case, symptom, after: None }, place);
                    continue 'smaller;
                }
            }
            return Ok(failed);
        }
    }
}

pub fn is_slow(symptom: &Symptom) -> bool {
    matches!(symptom, Symptom::Endless(Exceeded::Steps | Exceeded::Time | Exceeded::Printed))
}
