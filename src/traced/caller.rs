//! Many untraced calls of a user's function, in one process.

use std::time::Duration;

use serde_json::Value as Json;

use super::program::Program;
use super::protocol::{Answer, Outcome, READY, Request, START_OF_REPLY};
use crate::job::Cancel;
use crate::languages::Source;
use crate::process::{Exceeded, MachineFault, POLL, PipeRead, Process, ProcessExit, RunError, Watchdog};
use crate::words::{shortened, t};

/// Of processor time, for an interpreter or a JVM to start.
const LONGEST_START: Duration = Duration::from_secs(60);
const LONGEST_REPLY: usize = 64 << 20;
/// No program sends itself this signal by mistake. It comes from outside, as when the machine's memory runs out.
const SIGKILL: i32 = 9;

#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    pub arguments: &'a [Json],
    /// The value of [`Source::EDIT_NUMBER`].
    pub edit: u32,
    /// The most that it may take. Where this stops a call does not depend on the machine.
    pub steps: u64,
    /// Processor time, which is only for what takes no steps. It should have a wide margin.
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub response: Response,
    /// Calls and lines. This and `calls` are 0 if the process had no chance to say.
    pub steps: u64,
    /// Of all the user's functions, the entry too.
    pub calls: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Returned {
        /// For a function that returns nothing, the list that it changed.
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

    /// Calls the function, on a new object if it is a method. Whatever the user's code does is a reply, not an error.
    pub fn call(&mut self, call: &Invocation, cancel: &Cancel) -> Result<Reply, RunError> {
        let mut harness = match self.harness.take() {
            Some(harness) => harness,
            None => {
                self.is_stale = self.edited.is_some();
                Harness::start(&self.program, cancel)?
            }
        };
        let fresh = std::mem::take(&mut self.is_stale);
        let source = if fresh { self.edited.as_deref() } else { None };
        let request = Request { edit: call.edit, steps: call.steps, fresh, source, arguments: call.arguments };
        harness.process.write(request.line());
        let response = match harness.read_line(START_OF_REPLY, call.time, cancel)? {
            Heard::Line(line) => {
                let reply = read_reply(&line)?;
                if self.program.can_start_over() || matches!(reply.response, Response::Returned { .. }) {
                    self.harness = Some(harness);
                }
                return Ok(reply);
            }
            Heard::Exceeded(limit) => Response::Endless(limit),
            Heard::Ended(exit) if exit.signal == Some(SIGKILL) => {
                return Err(MachineFault::NotFinished { program: name_of(&self.program), cause: exit.cause() }.into());
            }
            Heard::Ended(_) => Response::Crashed { message: t!("process-ended"), line: None },
        };
        Ok(Reply { response, steps: 0, calls: 0 })
    }
}

struct Harness {
    process: Process,
    /// What it has written that has not been read yet.
    unread: Vec<u8>,
}

enum Heard {
    Line(Vec<u8>),
    Exceeded(Exceeded),
    Ended(ProcessExit),
}

impl Harness {
    fn start(program: &Program, cancel: &Cancel) -> Result<Self, RunError> {
        let mut harness = Self { process: program.start_quiet()?, unread: Vec::new() };
        let cause = match harness.read_line(READY, LONGEST_START, cancel)? {
            Heard::Line(_) => return Ok(harness),
            Heard::Exceeded(_) => t!("build-too-slow", seconds = LONGEST_START.as_secs()),
            Heard::Ended(exit) => exit.cause(),
        };
        Err(MachineFault::NotStarted { program: name_of(program), cause }.into())
    }

    /// The next line that begins with `start`. A JVM may write warnings of its own between ours.
    fn read_line(&mut self, start: &[u8], time: Duration, cancel: &Cancel) -> Result<Heard, RunError> {
        let mut watchdog = Watchdog::start(time);
        let mut searched = 0;
        loop {
            cancel.check()?;
            if let Some(end) = memchr::memchr(b'\n', &self.unread[searched..]) {
                let rest = self.unread.split_off(searched + end + 1);
                let line = std::mem::replace(&mut self.unread, rest);
                if line.starts_with(start) {
                    return Ok(Heard::Line(line));
                }
                searched = 0;
                continue;
            }
            searched = self.unread.len();
            if searched > LONGEST_REPLY {
                return Ok(Heard::Exceeded(Exceeded::Memory));
            }
            match self.process.read(POLL) {
                PipeRead::Bytes(bytes) => self.unread.extend(bytes),
                PipeRead::Quiet if watchdog.has_expired(&self.process) => return Ok(Heard::Exceeded(Exceeded::Time)),
                PipeRead::Quiet => {}
                PipeRead::Ended(exit) => return Ok(Heard::Ended(exit)),
            }
        }
    }
}

fn name_of(program: &Program) -> String {
    program.source().path.display().to_string()
}

fn read_reply(line: &[u8]) -> Result<Reply, RunError> {
    let line = String::from_utf8_lossy(line);
    let Ok(Answer { steps, calls, outcome }) = serde_json::from_str(&line) else {
        return Ok(Reply { response: unreadable_result(&line), steps: 0, calls: 0 });
    };
    let response = match outcome {
        Outcome::Returned { value, arguments } => Response::Returned { value, arguments },
        Outcome::Limit(limit) => Response::Endless(limit),
        Outcome::Failed(failure) if failure.is_input_or_output() => {
            return Err(MachineFault::NotAvailable { cause: failure.crash_message()? }.into());
        }
        Outcome::Failed(failure) => Response::Crashed { message: failure.crash_message()?, line: failure.line() },
    };
    Ok(Reply { response, steps, calls })
}

/// A result that JSON cannot hold, such as `inf` or lists nested hundreds deep, is given as its text.
fn unreadable_result(line: &str) -> Response {
    const LONGEST_TEXT: usize = 100;
    let after_label = line.split_once("\"value\":").map_or(line, |(_, rest)| rest);
    let text = after_label.rsplit_once(",\"arguments\":").map_or(after_label, |(value, _)| value);
    Response::Returned { value: shortened(text, LONGEST_TEXT).to_string().into(), arguments: Vec::new() }
}
