//! What the app and a harness say to each other, in every language.
//!
//! The environment holds the settings:
//!
//! | | |
//! | --- | --- |
//! | `TB_MODE` | `trace`: make one run and write its log. `function` or `program`: answer requests, untraced. `plain`: see below. |
//! | `TB_MOST_DEPTH`, `TB_MOST_PRINTED` | The limits that only the harness can see. `process` enforces time and memory. |
//! | `TB_KEEP_PRINTED` | If it is set, what an untraced function prints is appended to `output` before each reply. |
//! | `TB_SCRATCH` | A folder for its temporary files. |
//!
//! Each call is a [`Request`] on standard input, as one line of JSON. An untraced harness first writes the
//! line `ready`, and then one line for each request:
//!
//! ```text
//! {"steps":19,"calls":3,"outcome":{"returned":{"value":[[],[1]],"arguments":[[1]]}}}
//! {"steps":9000,"calls":1000,"outcome":{"limit":"depth"}}
//! {"steps":4,"calls":1,"outcome":{"failed":{"code":"index","details":["3","2"],"line":7}}}
//! {"steps":70,"calls":9,"outcome":{"exited":0}}
//! ```
//!
//! A harness that was built for a `result_variable` gives its value as one more of the `arguments`.
//!
//! A step is a call or a line. A harness sends no sentence of its own, only the codes of [`Failure`].
//!
//! What an untraced function prints is otherwise dropped. An untraced whole program reads the file `input` in `TB_SCRATCH`, and
//! prints to the file `output` there. Its arguments are in the request, and for a harness that runs only once they are
//! on its command line too. A traced whole program has the real standard input and command line, and gets no request.
//!
//! A plain run is one run as by hand, with no step counted and no limit of ours on the depth. The code keeps the real
//! standard output and error, flushed at each line's end if `TB_FLUSH_LINES` is set. Its input comes as in a trace. The
//! reply goes to the file `reply` in `TB_SCRATCH`, and a whole program needs one only if it fails.
//!
//! A tree or a linked list is a list in a request and in a reply, as LeetCode writes it.

use std::path::Path;
use std::process::Command;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::process::{Exceeded, MachineFault, Missing, RunError};
use crate::values::{Base, Function};
use crate::words::t;

pub const MOST_DEPTH: usize = 1000;
pub const MOST_PRINTED: usize = 16 << 20;
pub const INPUT_FILE: &str = "input";
pub const OUTPUT_FILE: &str = "output";
pub const REPLY_FILE: &str = "reply";
pub const READY: &[u8] = b"ready";
pub const START_OF_REPLY: &[u8] = b"{\"steps\":";

#[derive(Clone, Copy)]
pub enum Mode {
    Trace,
    Function { keeps_printed: bool },
    Program,
    Plain { flushes_lines: bool },
}

pub fn give_settings(command: &mut Command, mode: Mode, most_depth: usize, scratch: &Path) {
    if matches!(mode, Mode::Plain { flushes_lines: true }) {
        command.env("TB_FLUSH_LINES", "1");
    }
    if matches!(mode, Mode::Function { keeps_printed: true }) {
        command.env("TB_KEEP_PRINTED", "1");
    }
    let mode = match mode {
        Mode::Trace => "trace",
        Mode::Function { .. } => "function",
        Mode::Program => "program",
        Mode::Plain { .. } => "plain",
    };
    command.env("TB_MODE", mode).env("TB_SCRATCH", scratch);
    command.env("TB_MOST_DEPTH", most_depth.to_string()).env("TB_MOST_PRINTED", MOST_PRINTED.to_string());
}

#[derive(Default, Serialize)]
pub struct Request<'a> {
    /// Which of `check`'s edits is in force.
    pub edit: u32,
    /// The most that an untraced call may take. It is 0 in a trace and in a plain run, which have no such limit.
    pub steps: u64,
    /// Every global is to be made afresh first.
    pub fresh: bool,
    /// With `fresh`, a text that takes the file's place from now on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<&'a str>,
    /// The arguments that are to be made of nodes, for a harness that has no types to tell by.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub nodes: Vec<NodeArgument>,
    /// Last, so that a compiled harness can read them straight into their types.
    pub arguments: &'a [Json],
}

impl Request<'_> {
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("a request is plain data") + "\n"
    }
}

#[derive(Serialize)]
pub struct NodeArgument {
    index: usize,
    kind: &'static str,
    /// The number of lists around it.
    depth: u8,
}

impl NodeArgument {
    pub fn all_of(function: &Function) -> Vec<Self> {
        let mut arguments = Vec::new();
        for (index, param) in function.params.iter().enumerate() {
            let kind = match param.ty.base {
                Base::Tree => "tree",
                Base::LinkedList => "linked",
                _ => continue,
            };
            arguments.push(Self { index, kind, depth: param.ty.depth });
        }
        arguments
    }
}

/// The result in a reply, as the harness wrote it. Parsing would round a long number, and fails on `inf`.
pub fn returned_text(reply: &str) -> Option<&str> {
    let (_, from_value) = reply.split_once("\"returned\":{\"value\":")?;
    from_value.rsplit_once(",\"arguments\":").map(|(value, _)| value)
}

#[derive(Deserialize)]
pub struct Answer {
    pub steps: u64,
    pub calls: u64,
    pub outcome: Outcome,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Returned {
        value: Json,
        arguments: Vec<Json>,
    },
    /// A whole program's status. There is none if the process is about to end with it.
    Exited(Option<i32>),
    Limit(Exceeded),
    Failed(Failure),
}

#[derive(Deserialize)]
pub struct Failure {
    code: Code,
    details: Vec<String>,
    /// 0 if it is not known.
    line: u32,
}

/// Each with its details.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Code {
    /// The language's own message.
    Exception,
    /// The message of an exception that does not name its type.
    Uncaught,
    /// The index and the length.
    Index,
    ArrayIndex,
    EmptyContainer,
    Division,
    NoReturn,
    MemoryAccess,
    /// Something wrote past the end of the block that the line allocated.
    Overflow,
    /// The same line made a string that has no end.
    NoStringEnd,
    /// How many `memcpy` or `memset` was to go over, and how many there are.
    TooManyBytes,
    Freed,
    /// A pointer in the result leads nowhere.
    BadResult,
    Aborted,
    Exited,
    /// The language's own message about a file.
    InputOutput,
    /// The language's own message about the end of standard input.
    NoInput,
    /// Its name.
    MissingPackage,
    /// A name, and the version that brought it.
    NewerVersion,
    /// A name, and the last version that had it.
    OlderVersion,
    /// The name of a global whose statement we left out.
    LeftOut,
    DiskFull,
    UnsuitedArguments,
    /// The language's own message.
    CannotCall,
}

impl Failure {
    pub fn line(&self) -> Option<u32> {
        (self.line > 0).then_some(self.line)
    }

    /// A stack that overflows shows as this.
    pub fn is_memory_access(&self) -> bool {
        self.code == Code::MemoryAccess
    }

    /// Whether the code may only have missed what it would have in the user's own run.
    pub fn is_for_want_of_users_files(&self, is_whole_program: bool) -> bool {
        self.code == Code::InputOutput || (self.code == Code::NoInput && !is_whole_program)
    }

    /// The sentence for a crash of the user's code, or the error if the fault is ours or the machine's.
    pub fn crash_message(&self) -> Result<String, RunError> {
        let detail = |index: usize| self.details.get(index).cloned().unwrap_or_default();
        match self.code {
            Code::Exception | Code::InputOutput | Code::NoInput => Ok(detail(0)),
            Code::Uncaught => Ok(t!("crash-uncaught", message = detail(0))),
            Code::Index => Ok(t!("crash-index", index = detail(0), length = detail(1))),
            Code::ArrayIndex => Ok(t!("crash-array")),
            Code::EmptyContainer => Ok(t!("crash-empty")),
            Code::Division => Ok(t!("crash-division")),
            Code::NoReturn => Ok(t!("crash-no-return")),
            Code::MemoryAccess => Ok(t!("crash-memory")),
            Code::Overflow => Ok(t!("crash-overflow")),
            Code::NoStringEnd => Ok(t!("crash-no-string-end")),
            Code::TooManyBytes => Ok(t!("crash-too-many-bytes", count = detail(0), size = detail(1))),
            Code::Freed => Ok(t!("crash-freed")),
            Code::BadResult => Ok(t!("crash-bad-result")),
            Code::Aborted => Ok(t!("crash-aborted")),
            Code::Exited => Ok(t!("process-ended")),
            Code::MissingPackage => Err(Missing::Package(detail(0)).into()),
            Code::NewerVersion => Err(Missing::Version { name: detail(0), needed: detail(1) }.into()),
            Code::OlderVersion => Err(Missing::OldName { name: detail(0), version: detail(1) }.into()),
            Code::LeftOut => Err(MachineFault::LeftOut { name: detail(0) }.into()),
            Code::DiskFull => Err(MachineFault::DiskFull.into()),
            Code::UnsuitedArguments => Err(MachineFault::CannotCall { cause: t!("process-unsuited-arguments") }.into()),
            Code::CannotCall => Err(MachineFault::CannotCall { cause: detail(0) }.into()),
        }
    }
}
