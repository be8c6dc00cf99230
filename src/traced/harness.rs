//! Our end of a running harness that answers requests.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value as Json;

use super::program::Program;
use super::protocol::{INPUT_FILE, MOST_PRINTED, OUTPUT_FILE, READY, Request, START_OF_REPLY};
use crate::job::Cancel;
use crate::languages::with_plain_line_ends;
use crate::process::{Exceeded, MachineFault, POLL, PipeRead, Process, ProcessExit, RunError, Scratch, Watchdog};
use crate::words::t;

/// The processor time that an interpreter or a JVM may take to start.
const LONGEST_START: Duration = Duration::from_secs(60);
const LONGEST_REPLY: usize = 64 << 20;

pub struct Harness {
    process: Process,
    folder: PathBuf,
    /// What it has written that has not been read yet.
    unread: Vec<u8>,
}

pub enum Heard {
    Line(Vec<u8>),
    Exceeded(Exceeded),
    Ended(ProcessExit),
}

impl Harness {
    pub fn start(program: &Program, arguments: &[Json], cancel: &Cancel) -> Result<Self, RunError> {
        let (process, folder) = program.start_untraced(arguments)?;
        let mut harness = Self { process, folder, unread: Vec::new() };
        let cause = match harness.read_line(READY, LONGEST_START, cancel)? {
            Heard::Line(_) => return Ok(harness),
            Heard::Exceeded(_) => t!("build-too-slow", seconds = LONGEST_START.as_secs()),
            Heard::Ended(exit) => exit.cause(),
        };
        Err(MachineFault::NotStarted { program: program.source().path.display().to_string(), cause }.into())
    }

    /// Sets what a whole program will read, and empties what it has printed.
    pub fn give_input(&self, text: &str) -> Result<(), RunError> {
        Scratch::write(&self.folder.join(INPUT_FILE), with_plain_line_ends(text))?;
        Scratch::write(&self.folder.join(OUTPUT_FILE), "")
    }

    pub fn has_printed_too_much(&self) -> bool {
        self.folder.join(OUTPUT_FILE).metadata().is_ok_and(|file| file.len() > MOST_PRINTED as u64)
    }

    /// What a whole program has printed.
    pub fn printed(&self) -> Result<String, RunError> {
        let bytes =
            fs::read(self.folder.join(OUTPUT_FILE)).map_err(|error| RunError::unwritable(&self.folder, &error))?;
        let text = String::from_utf8_lossy(&bytes);
        Ok(if cfg!(windows) { text.replace("\r\n", "\n") } else { text.into() })
    }

    pub fn send(&self, request: &Request) {
        self.process.write(request.line());
    }

    pub fn await_reply(&mut self, time: Duration, cancel: &Cancel) -> Result<Heard, RunError> {
        self.read_line(START_OF_REPLY, time, cancel)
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
                PipeRead::Quiet if self.has_printed_too_much() => return Ok(Heard::Exceeded(Exceeded::Printed)),
                PipeRead::Quiet => {
                    if let Some(limit) = watchdog.exceeded(&self.process) {
                        return Ok(Heard::Exceeded(limit));
                    }
                }
                PipeRead::Ended(exit) => return Ok(Heard::Ended(exit)),
            }
        }
    }
}
