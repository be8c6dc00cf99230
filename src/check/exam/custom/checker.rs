//! `--checker`: a program that says whether an output is right, where several are. It is run as testlib's are.

use super::tool::{Tool, ToolRunner};
use crate::check::exam::Case;
use crate::job::Cancel;
use crate::process::{RunError, Scratch};
use crate::traced::EntryPoint;
use crate::words::{refusal, t};

const ACCEPTED: i32 = 0;
/// A wrong answer, a wrong format, and part of the points.
const REJECTED: [i32; 3] = [1, 2, 7];

pub struct Checker<'a> {
    tool: &'a Tool,
    runner: ToolRunner<'a>,
    scratch: Scratch,
}

impl<'a> Checker<'a> {
    pub fn new(tool: &'a Tool) -> Result<Self, RunError> {
        Ok(Self { tool, runner: tool.runner(), scratch: Scratch::new()? })
    }

    pub fn accepts(&mut self, input: &str, output: &str, answer: &str, cancel: &Cancel) -> Result<bool, RunError> {
        if self.run(input, output, answer, cancel)? {
            return Ok(true);
        }
        // A script that crashes exits with 1 too, so a rejection counts only if it accepts the right answer.
        if output == answer || !self.run(input, answer, answer, cancel)? {
            return Err(self.failure(t!("checker-rejects-the-answer")));
        }
        Ok(false)
    }

    /// Where it rejects the right result, an input that we made for a function breaks a rule that we do not know. A
    /// checker that fails in another way is named when it is next asked.
    pub fn rules_out(&mut self, case: &Case, entry: &EntryPoint, cancel: &Cancel) -> bool {
        let answer = case.expected.to_string();
        self.run(&case.input.written(entry), &answer, &answer, cancel) == Ok(false)
    }

    fn run(&mut self, input: &str, output: &str, answer: &str, cancel: &Cancel) -> Result<bool, RunError> {
        let mut paths = Vec::new();
        for (name, text) in [("input", input), ("output", output), ("answer", answer)] {
            let path = self.scratch.path().join(name);
            Scratch::write(&path, text)?;
            paths.push(path.display().to_string());
        }
        match self.runner.run(&paths, cancel)? {
            Ok(run) if run.status == ACCEPTED => Ok(true),
            Ok(run) if REJECTED.contains(&run.status) => Ok(false),
            Ok(run) => Err(self.failure(t!("tool-status", status = run.status.to_string()))),
            // It fell over an output that it could not read, if it does accept the answer.
            Err(_) if output != answer => Ok(false),
            Err(cause) => Err(self.failure(cause)),
        }
    }

    fn failure(&self, cause: String) -> RunError {
        refusal!("checker-fails", file = self.tool.name(), cause = cause).into()
    }
}
