//! A child process that is kept from our terminal, and that ends, with all that it started, when we do.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::error::{MachineFault, RunError};
use super::usage::Usage;
use super::{confine, system};
use crate::files;
use crate::words::{shortened, t};

/// How much of a process's standard error is kept. A compiler's first errors are the ones that count.
const MOST_ERROR_BYTES: u64 = 4 << 20;
const CHUNK_BYTES: usize = 64 << 10;
/// How many chunks are read ahead. Past that the pipe fills, and the process pauses.
const CHUNKS_AHEAD: usize = 4;
/// A process closes its output only a moment before it exits.
const EXIT_POLL: Duration = Duration::from_micros(200);
/// Standard error stays open after the end only if a child of the process has left its group.
const WAIT_FOR_ERRORS: Duration = Duration::from_secs(2);
const LONGEST_CAUSE: usize = 300;

/// What the system keeps a process from doing.
#[derive(Clone, Debug)]
pub struct Restrictions {
    /// In bytes. `None` is for a runtime that reserves far more address space than it uses, and limits itself.
    pub memory: Option<u64>,
    /// It runs in this folder. Where the system can confine it, it writes nowhere else and opens no TCP connection.
    pub confined_to: Option<PathBuf>,
}

impl Restrictions {
    pub const MOST_MEMORY: u64 = 2 << 30;
}

impl Default for Restrictions {
    fn default() -> Self {
        Self { memory: Some(Self::MOST_MEMORY), confined_to: None }
    }
}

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

impl ProcessExit {
    pub fn is_success(&self) -> bool {
        self.code == Some(0)
    }

    /// Why it ended: the last line that it wrote to standard error, or else its signal or its status.
    pub fn cause(&self) -> String {
        let last_line = self.errors.lines().rfind(|line| !line.trim().is_empty());
        match (last_line, self.signal) {
            (Some(line), _) => shortened(line, LONGEST_CAUSE).to_string(),
            (None, Some(signal)) => t!("own-killed", signal = signal.to_string()),
            (None, None) => t!("own-exited", status = self.code.unwrap_or(-1).to_string()),
        }
    }
}

pub struct Process {
    child: Child,
    /// `None` once they have all been ended.
    group: Option<system::Group>,
    pub(super) most_memory: Option<u64>,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    errors: Receiver<Vec<u8>>,
    exit: Option<ProcessExit>,
    /// Whatever must last as long as the process, such as its files.
    kept_alive: Option<Box<dyn Send>>,
}

impl Process {
    pub fn start(command: Command, restrictions: &Restrictions) -> Result<Self, RunError> {
        let program = command.get_program().display().to_string();
        Self::spawn(command, restrictions)
            .map_err(|error| MachineFault::NotStarted { program, cause: error.to_string() }.into())
    }

    fn spawn(mut command: Command, restrictions: &Restrictions) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &restrictions.confined_to {
            confine::to_folder(&mut command, folder)?;
        }
        let (mut child, group) = system::Group::start(command, restrictions.memory)?;
        let stdin = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stdout = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stderr = child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (input, to_write) = mpsc::channel();
        let (send_output, output) = mpsc::sync_channel(CHUNKS_AHEAD);
        let (send_errors, errors) = mpsc::channel();
        // Made first, so that the child is ended if a thread cannot be started.
        let process = Self {
            child,
            group: Some(group),
            most_memory: restrictions.memory,
            input: Some(input),
            output,
            errors,
            exit: None,
            kept_alive: None,
        };
        thread::Builder::new().spawn(move || write_input(stdin, &to_write))?;
        thread::Builder::new().spawn(move || read_output(stdout, &send_output))?;
        thread::Builder::new().spawn(move || read_errors(stderr, &send_errors))?;
        Ok(process)
    }

    pub fn keep_alive(&mut self, value: impl Send + 'static) {
        self.kept_alive = Some(Box::new(value));
    }

    /// Never waits, even if the process does not read.
    pub fn write(&self, bytes: impl Into<Vec<u8>>) {
        if let Some(input) = &self.input {
            let _ = input.send(bytes.into());
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next piece of its standard output.
    pub fn read(&mut self, wait: Duration) -> PipeRead {
        match self.output.recv_timeout(wait) {
            Ok(bytes) => PipeRead::Bytes(bytes),
            Err(RecvTimeoutError::Disconnected) if self.exits_within(wait) => PipeRead::Ended(self.end()),
            Err(_) => PipeRead::Quiet,
        }
    }

    fn exits_within(&mut self, wait: Duration) -> bool {
        let started = Instant::now();
        while self.exit.is_none() && !system::has_exited(&mut self.child) {
            if started.elapsed() >= wait {
                return false;
            }
            thread::sleep(EXIT_POLL);
        }
        true
    }

    /// `None` where the system does not tell.
    pub(super) fn usage(&self) -> Option<Usage> {
        self.group.as_ref()?.usage()
    }

    /// Asks it to end. A probe then writes out the steps that it still holds.
    pub fn interrupt(&self) {
        if let Some(group) = &self.group {
            group.interrupt();
        }
    }

    /// Ends it now, if it has not ended by itself.
    pub fn end(&mut self) -> ProcessExit {
        if let Some(exit) = &self.exit {
            return exit.clone();
        }
        self.group = None;
        let status = self.child.wait().ok();
        let errors = self.errors.recv_timeout(WAIT_FOR_ERRORS).unwrap_or_default();
        let signal = status.and_then(system::signal);
        let code = if signal.is_some() { None } else { status.and_then(|status| status.code()) };
        let exit = ProcessExit { code, signal, errors: files::decode(&errors).into_owned() };
        self.exit = Some(exit.clone());
        exit
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group = None;
        let _ = self.child.wait();
    }
}

fn write_input(mut stdin: ChildStdin, pieces: &Receiver<Vec<u8>>) -> io::Result<()> {
    for piece in pieces {
        stdin.write_all(&piece)?;
    }
    Ok(())
}

fn read_output(mut stdout: ChildStdout, chunks: &SyncSender<Vec<u8>>) {
    let mut chunk = vec![0; CHUNK_BYTES];
    loop {
        let length = match stdout.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return,
            Ok(length) => length,
        };
        if chunks.send(chunk[..length].to_vec()).is_err() {
            return;
        }
    }
}

/// What is past the limit is read too, or the process would wait on a full pipe.
fn read_errors(mut stderr: ChildStderr, errors: &Sender<Vec<u8>>) {
    let mut kept = Vec::new();
    let _ = stderr.by_ref().take(MOST_ERROR_BYTES).read_to_end(&mut kept);
    let _ = errors.send(kept);
    let _ = io::copy(&mut stderr, &mut io::sink());
}
