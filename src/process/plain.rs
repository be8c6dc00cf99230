//! Running any program plainly: from a command line and standard input to its output, under limits.

use std::process::Command;
use std::time::Duration;

use super::child::{PipeRead, Process, ProcessExit, Restrictions};
use super::error::RunError;
use super::watchdog::{Exceeded, POLL, Watchdog};
use crate::job::Cancel;

#[derive(Clone, Debug)]
pub struct Limits {
    pub processor_time: Duration,
    pub printed_bytes: usize,
    pub restrictions: Restrictions,
}

pub struct Output {
    pub exit: ProcessExit,
    /// Its standard output.
    pub printed: Vec<u8>,
    /// The limit at which we ended it.
    pub exceeded: Option<Exceeded>,
}

pub fn run(command: Command, input: &[u8], limits: &Limits, cancel: &Cancel) -> Result<Output, RunError> {
    let mut process = Process::start(command, &limits.restrictions)?;
    process.write(input);
    process.close_input();
    let mut watchdog = Watchdog::start(limits.processor_time);
    let mut printed = Vec::new();
    let exceeded = loop {
        cancel.check()?;
        match process.read(POLL) {
            PipeRead::Bytes(bytes) => printed.extend(bytes),
            PipeRead::Quiet => {}
            PipeRead::Ended(_) => break None,
        }
        if printed.len() > limits.printed_bytes {
            printed.truncate(limits.printed_bytes);
            break Some(Exceeded::Printed);
        }
        if let Some(limit) = watchdog.exceeded(&process) {
            break Some(limit);
        }
    };
    Ok(Output { exit: process.end(), printed, exceeded })
}
