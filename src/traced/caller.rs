//! Many untraced calls of a user's function or whole program, in one process where the language allows.

use std::time::Duration;

use serde_json::Value as Json;

use super::harness::{Harness, Heard};
use super::program::Program;
use super::protocol::{Answer, Outcome, Request, returned_text};
use crate::job::Cancel;
use crate::languages::Source;
use crate::process::{Exceeded, MachineFault, ProcessExit, RunError};
use crate::words::{shortened, t};

/// No program sends itself this signal by mistake. It comes from outside, as when the machine's memory runs out.
const SIGKILL: i32 = 9;
/// About as deep as small frames go in the usual stack of 8 MB.
const DEPTH_OF_A_FULL_STACK: usize = 100_000;
/// Endless recursion that copies its path takes very long to get that deep.
const LONGEST_DEEP_CALL: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    /// The arguments. For a whole program these are strings, and make its command line.
    pub arguments: &'a [Json],
    /// What a whole program reads.
    pub stdin: &'a str,
    /// The value of [`Source::EDIT_NUMBER`].
    pub edit: u32,
    /// The most that it may take. Where this stops a call does not depend on the machine.
    pub steps: u64,
    /// Processor time, which is only for what takes no steps. It should have a wide margin.
    pub time: Duration,
}

impl Invocation<'_> {
    /// More than any call could take, and few enough for every harness to count exactly.
    pub const ANY_STEPS: u64 = 1 << 52;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub response: Response,
    /// Calls and lines. This and `calls` are 0 if the process had no chance to say.
    pub steps: u64,
    /// The number of calls of all the user's functions, the entry too.
    pub calls: u64,
    /// That with which a whole program exited, and otherwise 0.
    pub status: i32,
    /// By a function whose entry point keeps that.
    pub printed: String,
}

impl From<Response> for Reply {
    fn from(response: Response) -> Self {
        Self { response, steps: 0, calls: 0, status: 0, printed: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Returned {
        /// The result. For a function that returns nothing, the list that it changed. For a whole program, all that it
        /// printed.
        value: Json,
        /// As the call left them.
        arguments: Vec<Json>,
    },
    Crashed {
        message: String,
        line: Option<u32>,
    },
    Endless(Exceeded),
}

pub struct Caller {
    program: Program,
    /// Started when it is needed.
    harness: Option<Harness>,
    /// The text that stands in for the program's own.
    edited: Option<String>,
    /// The harness must make the globals afresh, from `edited` if there is one, before the next call.
    is_stale: bool,
}

impl Program {
    pub fn caller(&self) -> Caller {
        Caller { program: self.clone(), harness: None, edited: None, is_stale: false }
    }
}

impl Caller {
    /// The next call finds every global as at the start, in the cheapest way that the language has.
    pub fn reset(&mut self) {
        if self.program.can_start_over() {
            self.is_stale = true;
        } else {
            self.harness = None;
        }
    }

    /// In a language that can reload, later calls go to this edited copy of the source.
    pub fn load(&mut self, edited: &Source) {
        self.edited = self.program.text_to_reload(edited);
        self.reset();
    }

    /// Calls the function, on a new object if it is a method. A whole program is run with fresh globals. Whatever the
    /// user's code does is a reply, and no error.
    pub fn call(&mut self, call: &Invocation, cancel: &Cancel) -> Result<Reply, RunError> {
        let mut harness = match self.harness.take() {
            Some(harness) => harness,
            None => {
                self.is_stale = self.edited.is_some();
                Harness::start(&self.program, call.arguments, cancel)?
            }
        };
        let is_whole = self.program.is_whole();
        if is_whole || self.program.keeps_printed() {
            harness.give_input(call.stdin)?;
        }
        let is_stale = std::mem::take(&mut self.is_stale);
        harness.send(&Request {
            edit: call.edit,
            steps: call.steps,
            fresh: is_stale || is_whole,
            source: if is_stale { self.edited.as_deref() } else { None },
            nodes: self.program.node_arguments(),
            arguments: call.arguments,
        });
        let heard = harness.await_reply(call.time, cancel)?;
        let has_answered = matches!(heard, Heard::Line(_));
        let reply = self.reply_of(heard, &mut harness, call.time, cancel)?;
        let is_sound = !is_whole && matches!(reply.response, Response::Returned { .. });
        if has_answered && (is_sound || self.program.can_start_over()) {
            self.harness = Some(harness);
        }
        Ok(reply)
    }

    /// As [`Self::call`], for a problem whose right search may itself go very deep, as a flood fill does.
    pub fn call_however_deep(&mut self, call: &Invocation, cancel: &Cancel) -> Result<Reply, RunError> {
        let reply = self.call(call, cancel)?;
        if reply.response != Response::Endless(Exceeded::Depth) {
            return Ok(reply);
        }
        let mut deep = self.program.with_most_depth(DEPTH_OF_A_FULL_STACK).caller();
        deep.edited.clone_from(&self.edited);
        let second = deep.call(&Invocation { time: call.time.min(LONGEST_DEEP_CALL), ..*call }, cancel)?;
        Ok(if matches!(second.response, Response::Returned { .. }) { second } else { reply })
    }

    fn reply_of(
        &self,
        heard: Heard,
        harness: &mut Harness,
        time: Duration,
        cancel: &Cancel,
    ) -> Result<Reply, RunError> {
        let is_whole = self.program.is_whole();
        let line = match heard {
            _ if is_whole && harness.has_printed_too_much() => return Ok(Response::Endless(Exceeded::Printed).into()),
            Heard::Exceeded(limit) => return Ok(Response::Endless(limit).into()),
            Heard::Ended(exit) => return self.reply_at_exit(&exit, harness),
            Heard::Line(line) => String::from_utf8_lossy(&line).into_owned(),
        };
        let Ok(Answer { steps, calls, outcome }) = serde_json::from_str(&line) else {
            return Ok(unreadable_result(&line).into());
        };
        let reply = match outcome {
            Outcome::Returned { value, arguments } => {
                let printed = if self.program.keeps_printed() { harness.printed()? } else { String::new() };
                Reply { printed, ..Response::Returned { value, arguments }.into() }
            }
            Outcome::Exited(Some(status)) => program_output(harness, status)?,
            Outcome::Exited(None) => {
                let end = harness.await_reply(time, cancel)?;
                self.reply_of(end, harness, time, cancel)?
            }
            Outcome::Limit(limit) => Response::Endless(limit).into(),
            Outcome::Failed(failure) if failure.is_for_want_of_users_files(is_whole) => {
                return Err(MachineFault::NotAvailable { cause: failure.crash_message()? }.into());
            }
            Outcome::Failed(failure) => {
                Response::Crashed { message: failure.crash_message()?, line: failure.line() }.into()
            }
        };
        Ok(Reply { steps, calls, ..reply })
    }

    fn reply_at_exit(&self, exit: &ProcessExit, harness: &Harness) -> Result<Reply, RunError> {
        if exit.signal == Some(SIGKILL) {
            let program = self.program.source().path.display().to_string();
            return Err(MachineFault::NotFinished { program, cause: exit.cause() }.into());
        }
        let message = match exit.code {
            Some(status) if self.program.is_whole() => return program_output(harness, status),
            Some(_) => t!("process-ended"),
            None => exit.cause(),
        };
        Ok(Response::Crashed { message, line: None }.into())
    }
}

fn program_output(harness: &Harness, status: i32) -> Result<Reply, RunError> {
    let response = Response::Returned { value: harness.printed()?.into(), arguments: Vec::new() };
    Ok(Reply { status, ..response.into() })
}

/// A result that JSON cannot hold, such as `inf` or lists nested hundreds deep, is given as its text.
fn unreadable_result(line: &str) -> Response {
    const LONGEST_TEXT: usize = 100;
    let text = returned_text(line).unwrap_or(line);
    Response::Returned { value: shortened(text, LONGEST_TEXT).to_string().into(), arguments: Vec::new() }
}
