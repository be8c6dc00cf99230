//! `--against`: a right solution, which gives each input its result.

use std::time::Duration;

use super::tool;
use crate::check::exam::{Case, Input, Limit, Purpose};
use crate::job::Cancel;
use crate::process::RunError;
use crate::traced::{Caller, Invocation, Prepared, Response};
use crate::words::{excerpt, refusal, t};

/// An input that we made is dropped past this many steps, so that hundreds of them are soon tried.
pub const STEPS_FOR_A_MADE_INPUT: u64 = 3_000_000;
const LONGEST_CALL: Duration = Duration::from_secs(10);
/// With more steps than this, a case is too long to follow or to try many changes on.
const STEPS_OF_A_SMALL_CASE: u64 = 20_000;

pub struct Reference<'a> {
    right: &'a Prepared,
    /// The steps of all its calls together.
    pub steps_spent: u64,
    caller: Caller,
}

impl<'a> Reference<'a> {
    pub fn new(right: &'a Prepared) -> Self {
        Self { right, steps_spent: 0, caller: right.program.caller() }
    }

    /// For an input on which the right solution must not fail.
    pub fn require(&mut self, input: &Input, steps: u64, cancel: &Cancel) -> Result<Case, RunError> {
        self.solve(input, steps, cancel)?.map_err(|cause| self.failure(input, cause))
    }

    pub fn failure(&self, input: &Input, cause: String) -> RunError {
        let input = excerpt(&input.written(&self.right.entry));
        refusal!("against-fails", file = self.right.submission.name(), input = input, cause = cause).into()
    }

    /// The inner error says, as a clause, how the right solution fails on this input.
    pub fn solve(&mut self, input: &Input, steps: u64, cancel: &Cancel) -> Result<Result<Case, String>, RunError> {
        let arguments = self.right.entry.values(input.arguments());
        let stdin = input.stdin().unwrap_or_default();
        self.caller.reset();
        let call = Invocation { arguments: &arguments, stdin, edit: 0, steps, time: LONGEST_CALL };
        // On an input of ours, a deep search most likely means that the input is not allowed.
        let reply = match steps {
            Invocation::ANY_STEPS => self.caller.call_however_deep(&call, cancel)?,
            _ => self.caller.call(&call, cancel)?,
        };
        self.steps_spent += reply.steps;
        Ok(match reply.response {
            Response::Returned { .. } if reply.status != 0 => Err(t!("tool-status", status = reply.status.to_string())),
            Response::Returned { value, .. } => Ok(Case {
                input: input.clone(),
                expected: value,
                steps: reply.steps,
                calls: reply.calls,
                purpose: if reply.steps <= STEPS_OF_A_SMALL_CASE { Purpose::Small } else { Purpose::Corner },
                limit: Limit::after_right_solution(reply.steps),
            }),
            Response::Crashed { message, line } => Err(tool::crashed(&message, line.map(|line| line as usize))),
            Response::Endless(_) => Err(t!("tool-does-not-finish")),
        })
    }
}
