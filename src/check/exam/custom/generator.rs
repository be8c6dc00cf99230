//! `--generator`: a program that prints one input, given a seed and a size.

use super::tool::{Tool, ToolRunner};
use crate::job::Cancel;
use crate::languages::with_plain_line_ends;
use crate::process::RunError;
use crate::words::{refusal, t};

const MOST_GENERATED_BYTES: usize = 1 << 20;

pub struct Generator<'a> {
    tool: &'a Tool,
    runner: ToolRunner<'a>,
    next_seed: u32,
}

impl<'a> Generator<'a> {
    /// Each `seed` has a run of the generator's seeds to itself. They fit a 32-bit `int`, as generators expect.
    pub fn new(tool: &'a Tool, seed: u64) -> Self {
        const SEEDS_OF_A_RUN: u32 = 100_000;
        const RUNS: u64 = 20_000;
        Self { tool, runner: tool.runner(), next_seed: (seed % RUNS) as u32 * SEEDS_OF_A_RUN + 1 }
    }

    pub fn next_text(&mut self, size: usize, cancel: &Cancel) -> Result<String, RunError> {
        let words = [self.next_seed.to_string(), size.to_string()];
        self.next_seed += 1;
        let cause = match self.runner.run(&words, cancel)? {
            Err(cause) => cause,
            Ok(run) if run.status != 0 => t!("tool-status", status = run.status.to_string()),
            Ok(run) if run.printed.len() > MOST_GENERATED_BYTES => t!("generator-too-long"),
            Ok(run) if run.printed.trim().is_empty() => t!("generator-silent"),
            Ok(run) => return Ok(with_plain_line_ends(&run.printed)),
        };
        Err(refusal!("generator-fails", file = self.tool.name(), words = words.join(" "), cause = cause).into())
    }
}
