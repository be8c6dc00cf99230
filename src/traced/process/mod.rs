//! A child process that is kept from our terminal, and that ends, with all that it started, when we do.

mod scratch;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

pub use scratch::Scratch;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use super::backend::StopTest;
use crate::files;
use crate::words::{Refusal, refusal};

const MOST_MEMORY: u64 = 2 << 30;
/// Of what a process writes to standard error. A compiler's first errors are the ones that count.
const MOST_ERRORS: u64 = 4 << 20;
const CHUNK: usize = 64 << 10;
/// How many chunks are read ahead. Past that the pipe fills, and the process pauses.
const CHUNKS_AHEAD: usize = 4;
/// How often a wait looks at its stop test.
pub const TICK: Duration = Duration::from_millis(20);
const MOST_COMPILING: Duration = Duration::from_secs(120);

pub enum PipeRead {
    Bytes(Vec<u8>),
    /// Nothing came within the wait.
    Quiet,
    Ended(ProcessExit),
}

#[derive(Clone, Debug, Default)]
pub struct ProcessExit {
    pub code: Option<i32>,
    pub signal: Option<i32>,
    /// What it wrote to standard error.
    pub errors: String,
}

pub struct Process {
    child: Child,
    /// `None` once they have all been ended.
    group: Option<system::Group>,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    errors: Receiver<Vec<u8>>,
    exit: Option<ProcessExit>,
    /// Whatever must last as long as the process, such as its files.
    needs: Option<Box<dyn Send>>,
}

impl Process {
    /// A JVM reserves far more address space than it uses, so it is left to limit itself.
    pub(super) fn start(mut command: Command, limits_itself: bool) -> Result<Self, Refusal> {
        let program = command.get_program().display().to_string();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self::spawn(command, (!limits_itself).then_some(MOST_MEMORY))
            .map_err(|error| refusal!("process-not-started", program = program, cause = error.to_string()))
    }

    fn spawn(command: Command, most_memory: Option<u64>) -> io::Result<Self> {
        let (mut child, group) = system::Group::start(command, most_memory)?;
        let (Some(mut stdin), Some(mut stdout), Some(mut stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let (input, to_write) = mpsc::channel::<Vec<u8>>();
        let (send_output, output) = mpsc::sync_channel(CHUNKS_AHEAD);
        let (send_errors, errors) = mpsc::channel();
        let process = Self { child, group: Some(group), input: Some(input), output, errors, exit: None, needs: None };
        thread::Builder::new().spawn(move || to_write.iter().try_for_each(|bytes| stdin.write_all(&bytes)))?;
        thread::Builder::new().spawn(move || {
            let mut chunk = vec![0; CHUNK];
            loop {
                match stdout.read(&mut chunk) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Ok(length @ 1..) if send_output.send(chunk[..length].to_vec()).is_ok() => {}
                    _ => break,
                }
            }
        })?;
        thread::Builder::new().spawn(move || {
            let mut kept = Vec::new();
            let _ = stderr.by_ref().take(MOST_ERRORS).read_to_end(&mut kept);
            let _ = send_errors.send(kept);
            io::copy(&mut stderr, &mut io::sink())
        })?;
        Ok(process)
    }

    pub(super) fn needing(mut self, needs: impl Send + 'static) -> Self {
        self.needs = Some(Box::new(needs));
        self
    }

    /// Never waits, even if the process does not read.
    pub(super) fn write(&self, bytes: impl Into<Vec<u8>>) {
        if let Some(input) = &self.input {
            let _ = input.send(bytes.into());
        }
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// The next piece of its standard output.
    pub fn read(&mut self, wait: Duration) -> PipeRead {
        match self.output.recv_timeout(wait) {
            Ok(bytes) => PipeRead::Bytes(bytes),
            Err(RecvTimeoutError::Timeout) => PipeRead::Quiet,
            Err(RecvTimeoutError::Disconnected) => PipeRead::Ended(self.end()),
        }
    }

    /// Asks it to end. A probe then writes out the steps that it still holds.
    pub fn interrupt(&self) {
        if let Some(group) = &self.group {
            group.interrupt();
        }
    }

    fn end(&mut self) -> ProcessExit {
        /// Standard error stays open only if a child of the process has left its group.
        const LAST_WORDS: Duration = Duration::from_secs(2);
        self.group = None;
        let exit = self.exit.get_or_insert_with(|| {
            let status = self.child.wait().ok();
            let errors = files::decode(&self.errors.recv_timeout(LAST_WORDS).unwrap_or_default()).into_owned();
            ProcessExit { code: status.and_then(|it| it.code()), signal: status.and_then(system::signal), errors }
        });
        exit.clone()
    }

    /// Runs a compiler or the like to its end, and gives its standard output too.
    pub(super) fn finish(mut self, stop: StopTest) -> Result<(ProcessExit, String), Refusal> {
        self.close_input();
        let mut printed = Vec::new();
        let mut waited = Duration::ZERO;
        while !stop() {
            match self.read(TICK) {
                PipeRead::Ended(exit) => return Ok((exit, files::decode(&printed).into_owned())),
                PipeRead::Bytes(bytes) if printed.len() < CHUNK => printed.extend(bytes),
                _ if waited > MOST_COMPILING => return Err(refusal!("build-too-slow", seconds = waited.as_secs())),
                _ => waited += TICK,
            }
        }
        Err(stopped())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group = None;
        let _ = self.child.wait();
    }
}

/// For work whose stop test came true.
pub fn stopped() -> Refusal {
    refusal!("process-stopped")
}
