//! A generator or a checker: a source file or an executable, run with a command line.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::json;

use crate::files;
use crate::job::Cancel;
use crate::languages::Source;
use crate::process::{self, Exceeded, Limits, Restrictions, RunError, Scratch};
use crate::traced::{Caller, EntryPoint, Invocation, Program, Response};
use crate::words::t;

const LONGEST_TOOL_TIME: Duration = Duration::from_secs(10);
const MOST_PRINTED: usize = 16 << 20;

pub struct Tool {
    pub path: PathBuf,
    /// An executable has none.
    program: Option<Program>,
}

/// A tool that has come to its end.
pub struct Finished {
    pub status: i32,
    pub printed: String,
}

/// It keeps a source file's interpreter going from one run to the next.
pub struct ToolRunner<'a> {
    tool: &'a Tool,
    caller: Option<Caller>,
}

impl Tool {
    pub fn build(path: &Path, cancel: &Cancel) -> Result<Self, RunError> {
        if !Source::is_named(path) {
            files::open(path).map_err(|cause| files::in_file(path, cause))?;
            return Ok(Self { path: path.into(), program: None });
        }
        let program = Program::build(&Source::read(path)?, &EntryPoint::default(), cancel)?;
        Ok(Self { path: path.into(), program: Some(program) })
    }

    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    pub fn runner(&self) -> ToolRunner<'_> {
        ToolRunner { tool: self, caller: self.program.as_ref().map(Program::caller) }
    }
}

impl ToolRunner<'_> {
    /// The inner error says, as a clause, why it did not come to its end.
    pub fn run(&mut self, words: &[String], cancel: &Cancel) -> Result<Result<Finished, String>, RunError> {
        let Some(caller) = &mut self.caller else { return run_executable(&self.tool.path, words, cancel) };
        let arguments: Vec<_> = words.iter().map(|word| json!(word)).collect();
        let call = Invocation {
            arguments: &arguments,
            stdin: "",
            edit: 0,
            steps: Invocation::ANY_STEPS,
            time: LONGEST_TOOL_TIME,
        };
        let reply = caller.call(&call, cancel)?;
        Ok(match reply.response {
            Response::Returned { value, .. } => {
                Ok(Finished { status: reply.status, printed: value.as_str().unwrap_or_default().into() })
            }
            Response::Crashed { message, line } => Err(crashed(&message, line.map(|line| line as usize))),
            Response::Endless(limit) => Err(stopped(limit)),
        })
    }
}

fn run_executable(path: &Path, words: &[String], cancel: &Cancel) -> Result<Result<Finished, String>, RunError> {
    let scratch = Scratch::new()?;
    // It runs in another folder, and a bare name is not to be looked for on the path.
    let mut command = Command::new(std::path::absolute(path).unwrap_or_else(|_| path.into()));
    command.args(words);
    let restrictions = Restrictions { memory: None, confined_to: Some(scratch.path().into()) };
    let limits = Limits { processor_time: LONGEST_TOOL_TIME, printed_bytes: MOST_PRINTED, restrictions };
    let output = process::run(command, &[], &limits, cancel)?;
    Ok(match (output.exceeded, output.exit.code) {
        (Some(limit), _) => Err(stopped(limit)),
        (None, Some(status)) => Ok(Finished { status, printed: files::decode(&output.printed).into() }),
        (None, None) => Err(crashed(&output.exit.cause(), None)),
    })
}

pub fn crashed(message: &str, line: Option<usize>) -> String {
    match line {
        Some(line) => t!("tool-crashes-at", line = line.to_string(), message = message),
        None => t!("tool-crashes", message = message),
    }
}

fn stopped(limit: Exceeded) -> String {
    if limit == Exceeded::Printed { t!("tool-prints-too-much") } else { t!("tool-does-not-finish") }
}
