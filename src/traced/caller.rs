//! Many untraced calls of a user's function, in one process.
//!
//! A harness reads one JSON line for each call, `[edit, steps, milliseconds, [argument, ...]]`, and answers with one:
//! `{"result": ..., "calls": N}`, `{"crash": "...", "line": N}` or `{"limit": "depth"}`. A fifth item in a call tells it
//! to forget every global first. In Python that item is the text to load.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::backend::StopTest;
use super::process::{PipeRead, Process, ProcessExit, TICK, stopped};
use super::program::Program;
use super::source::Source;
use super::{backend, python};
use crate::syntax::Syntax;
use crate::words::{Refusal, t};

/// A harness keeps the time itself, by the processor's clock. This much later we take it to be stuck.
const GRACE: Duration = Duration::from_secs(10);
const LONGEST_REPLY: usize = 64 << 20;

#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    pub arguments: &'a [Json],
    /// The value of [`Source::EDIT_NUMBER`].
    pub edit: u32,
    /// C++ and Java count these, so where they stop does not depend on the machine.
    pub steps: u64,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// Python does not count its calls.
    Returned {
        value: Json,
        calls: Option<u64>,
    },
    Crashed {
        message: String,
        line: Option<u32>,
    },
    Endless(Exceeded),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Exceeded {
    Depth,
    Steps,
    Time,
    Printed,
    Memory,
}

pub struct Caller {
    program: Program,
    /// Started when it is needed.
    process: Option<Process>,
    /// The Python text that stands in for the program's own.
    edited: Option<String>,
    must_reload: bool,
}

impl Caller {
    pub(super) fn new(program: Program) -> Self {
        Self { program, process: None, edited: None, must_reload: false }
    }

    /// The next call gets a process of its own.
    pub fn restart(&mut self) {
        self.process = None;
    }

    /// The next call finds every global as at the start, in the cheapest way that the language has.
    pub fn reset(&mut self) {
        self.must_reload = true;
        if self.program.source.syntax == Syntax::Cpp {
            self.restart();
        }
    }

    /// In Python, later calls go to this edited copy of the source.
    pub fn load(&mut self, edited: &Source) {
        self.edited = Some(python::without_calls(edited, &backend::of(edited.syntax).outline(edited)));
        self.must_reload = true;
    }

    /// Calls the function, on a new object if it is a method.
    pub fn call(&mut self, call: &Invocation, stop: StopTest) -> Result<Response, Refusal> {
        let mut request =
            vec![json!(call.edit), json!(call.steps), json!(call.time.as_millis()), json!(call.arguments)];
        let is_new = self.process.is_none();
        if (std::mem::take(&mut self.must_reload) && !is_new) || (is_new && self.edited.is_some()) {
            request.push(json!(self.text_to_load()));
        }
        let mut process = self.process.take().map_or_else(|| self.program.start_quiet(), Ok)?;
        process.write(format!("{}\n", Json::Array(request)));
        let (reply, is_well) = await_reply(&mut process, call.time.saturating_add(GRACE), stop)?;
        // C++ has no safe way to leave a call that has failed, and Java none to stop one, so their harnesses end.
        let goes_on = match self.program.source.syntax {
            Syntax::Python => true,
            Syntax::Cpp => matches!(reply, Response::Returned { .. }),
            Syntax::Java => reply != Response::Endless(Exceeded::Time),
        };
        self.process = (is_well && goes_on).then_some(process);
        Ok(reply)
    }

    fn text_to_load(&mut self) -> &str {
        let source = self.program.source.clone();
        if source.syntax == Syntax::Python && self.edited.is_none() {
            self.load(&source);
            self.must_reload = false;
        }
        self.edited.as_deref().unwrap_or_default()
    }
}

/// The reply, and whether it came from the harness itself.
fn await_reply(process: &mut Process, patience: Duration, stop: StopTest) -> Result<(Response, bool), Refusal> {
    let mut line = Vec::new();
    let mut waited = Duration::ZERO;
    while !stop() {
        match process.read(TICK) {
            PipeRead::Bytes(_) if line.len() > LONGEST_REPLY => {
                return Ok((Response::Endless(Exceeded::Memory), false));
            }
            PipeRead::Bytes(bytes) => {
                for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                    line.extend(piece);
                    // A JVM may write warnings of its own between the replies.
                    if let Some(reply) =
                        piece.ends_with(b"\n").then(|| read_reply(&std::mem::take(&mut line))).flatten()
                    {
                        return Ok((reply, true));
                    }
                }
            }
            PipeRead::Quiet if waited > patience => return Ok((Response::Endless(Exceeded::Time), false)),
            PipeRead::Quiet => waited += TICK,
            PipeRead::Ended(exit) => return Ok((Response::Crashed { message: last_words(&exit), line: None }, false)),
        }
    }
    Err(stopped())
}

fn read_reply(line: &[u8]) -> Option<Response> {
    let mut reply: serde_json::Map<_, _> = serde_json::from_str(&String::from_utf8_lossy(line)).ok()?;
    if let Some(value) = reply.remove("result") {
        return Some(Response::Returned { value, calls: reply.get("calls").and_then(Json::as_u64) });
    }
    if let Some(limit) = reply.get("limit") {
        return Exceeded::deserialize(limit).ok().map(Response::Endless);
    }
    let line = reply.get("line").and_then(|line| u32::deserialize(line).ok()).filter(|&line| line > 0);
    Some(Response::Crashed { message: reply.get("crash")?.as_str()?.into(), line })
}

fn last_words(exit: &ProcessExit) -> String {
    exit.errors.lines().rfind(|line| !line.trim().is_empty()).map_or_else(|| t!("process-ended"), str::to_owned)
}
