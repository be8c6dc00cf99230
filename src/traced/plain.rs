//! One run of a user's code as by hand: with no log, and no limit on its steps.

use std::fs;
use std::io;
use std::time::{Duration, Instant};

use super::caller::{Invocation, Response};
use super::program::Program;
use super::protocol::{Answer, Mode, Outcome, REPLY_FILE, returned_text};
use super::submission::{Prepared, Submission};
use crate::job::Cancel;
use crate::process::{Exceeded, POLL, PipeRead, Process, ProcessExit, RunError, Watchdog};
use crate::words::t;

const LONGEST_PLAIN_RUN: Duration = Duration::from_secs(60);
/// Counting the steps makes a compiled program some times slower.
const LONGEST_RUN_WITH_PROBES: Duration = Duration::from_secs(180);

pub struct PlainRun {
    pub prepared: Prepared,
    /// A crash may be located by a second run. Code that uses files would not find them there, and crash elsewhere.
    pub may_run_again: bool,
}

pub enum PlainEnd {
    /// A function's result, as JSON. A whole program has none.
    Finished(Option<String>),
    Crashed {
        message: String,
        line: Option<u32>,
    },
    Exceeded(Exceeded),
}

/// It gets what the code prints, as that comes.
pub trait Listener {
    /// Whether someone is watching, and should see each line at once.
    fn wants_each_line(&self) -> bool;
    /// Whether the run may go on.
    fn printed(&mut self, text: &str) -> io::Result<bool>;
    /// What the code wrote to standard error, once it has ended.
    fn complained(&mut self, text: &str) -> io::Result<()>;
}

impl PlainRun {
    pub fn prepare(submission: &Submission) -> Result<Self, RunError> {
        let prepared =
            submission.prepare_with(|source, entry| Program::build_plain(source, entry, &Cancel::never()))?;
        Ok(Self { prepared, may_run_again: false })
    }

    /// The outer error is the listener's.
    pub fn run(&self, listener: &mut dyn Listener) -> io::Result<Result<PlainEnd, RunError>> {
        let mode = Mode::Plain { flushes_lines: listener.wants_each_line() };
        let (mut process, scratch) = match self.prepared.run_once(mode) {
            Ok(started) => started,
            Err(error) => return Ok(Err(error)),
        };
        let exit = match pass_on_output(&mut process, listener)? {
            Ok(exit) => exit,
            Err(limit) => {
                listener.complained(&process.end().errors)?;
                return Ok(Ok(PlainEnd::Exceeded(limit)));
            }
        };
        let reply = fs::read(scratch.join(REPLY_FILE)).unwrap_or_default();
        let reply = String::from_utf8_lossy(&reply);
        let has_failed = returned_text(&reply).is_none() && !(reply.is_empty() && exit.is_success());
        let source = &self.prepared.source;
        if has_failed && let Err(error) = source.language.check_after_plain_run(source, &Cancel::never()) {
            return Ok(Err(error));
        }
        listener.complained(&exit.errors)?;
        Ok(self.end_of(&reply, exit))
    }

    fn end_of(&self, reply: &str, exit: ProcessExit) -> Result<PlainEnd, RunError> {
        if let Some(result) = returned_text(reply) {
            return Ok(PlainEnd::Finished(Some(result.into())));
        }
        let is_whole = self.prepared.entry.function.is_none();
        Ok(match serde_json::from_str(reply).map(|answer: Answer| answer.outcome) {
            Ok(Outcome::Limit(limit)) => PlainEnd::Exceeded(limit),
            Ok(Outcome::Failed(failure)) => match (failure.crash_message()?, failure.line()) {
                (message, None) => self.locate_crash(message, failure.is_memory_access()),
                (message, line) => PlainEnd::Crashed { message, line },
            },
            _ if exit.signal.is_some() => {
                let cause = ProcessExit { errors: String::new(), ..exit }.cause();
                self.locate_crash(cause, true)
            }
            _ if is_whole => PlainEnd::Finished(None),
            _ => PlainEnd::Crashed { message: t!("process-ended"), line: None },
        })
    }

    /// Without probes, compiled code does not know its line. So it is run once more, with them, in a scratch folder.
    fn locate_crash(&self, message: String, may_be_overflow: bool) -> PlainEnd {
        if !self.may_run_again {
            return PlainEnd::Crashed { message, line: None };
        }
        match self.call_with_probes() {
            Ok(Response::Crashed { message, line }) => PlainEnd::Crashed { message, line },
            Ok(Response::Endless(Exceeded::Depth)) if may_be_overflow => PlainEnd::Exceeded(Exceeded::Depth),
            _ => PlainEnd::Crashed { message, line: None },
        }
    }

    fn call_with_probes(&self) -> Result<Response, RunError> {
        let Prepared { source, entry, arguments, .. } = &self.prepared;
        let cancel = Cancel::never();
        let stdin = self.prepared.stdin_text()?.unwrap_or_default();
        let call = Invocation {
            arguments,
            stdin: &stdin,
            edit: 0,
            steps: Invocation::ANY_STEPS,
            time: LONGEST_RUN_WITH_PROBES,
        };
        Ok(Program::build(source, entry, &cancel)?.caller().call(&call, &cancel)?.response)
    }
}

/// Up to the end of the process, or to the limit at which it must be ended.
fn pass_on_output(process: &mut Process, listener: &mut dyn Listener) -> io::Result<Result<ProcessExit, Exceeded>> {
    // A character may be split between two pieces.
    let mut decoder = encoding_rs::UTF_8.new_decoder_without_bom_handling();
    let mut watchdog = Watchdog::start(LONGEST_PLAIN_RUN);
    loop {
        if let Some(limit) = watchdog.exceeded(process) {
            return Ok(Err(limit));
        }
        match process.read(POLL) {
            PipeRead::Bytes(bytes) => {
                let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                let _ = decoder.decode_to_string(&bytes, &mut text, false);
                let before = Instant::now();
                if !listener.printed(&text)? {
                    return Ok(Err(Exceeded::Printed));
                }
                // Whoever reads through a pager holds us up, and the program with us.
                watchdog.excuse_idling(before.elapsed());
            }
            PipeRead::Quiet => {}
            PipeRead::Ended(exit) => return Ok(Ok(exit)),
        }
    }
}
