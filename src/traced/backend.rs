//! What each language must provide for its files to be run.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

use super::cache::Kept;
use super::cpp::Cpp;
use super::entry::EntryPoint;
use super::java::Java;
use super::process::Scratch;
use super::python::Python;
use super::source::Source;
use crate::syntax::Syntax;
use crate::values::{Function, Signature};
use crate::words::{Refusal, excerpt, refusal, t};

pub type StopTest<'a> = &'a dyn Fn() -> bool;

pub trait Backend {
    fn outline(&self, source: &Source) -> FileOutline;

    /// Has the toolchain say what is wrong with the file as it is, if anything is.
    fn check_syntax(&self, source: &Source, stop: StopTest) -> Result<(), CompileError>;

    fn build(&self, recipe: &Recipe) -> Result<Built, CompileError>;

    /// A solution with nothing in it, which compiles.
    fn blank(&self, signature: &Signature, heading: &str) -> String;
}

pub fn of(syntax: Syntax) -> &'static dyn Backend {
    match syntax {
        Syntax::Python => &Python,
        Syntax::Cpp => &Cpp,
        Syntax::Java => &Java,
    }
}

/// What a file holds.
#[derive(Clone, Debug, Default)]
pub struct FileOutline {
    /// Those that could be called from outside, in the order of the text.
    pub functions: Vec<Function>,
    /// Its `main`, or its top-level calls. A file that has any can run as a whole program.
    pub program: Vec<Range<usize>>,
    /// Every class named `Solution` but the last.
    pub superseded: Vec<Range<usize>>,
}

impl FileOutline {
    pub fn is_superseded(&self, node: tree_sitter::Node) -> bool {
        self.superseded.binary_search_by_key(&node.start_byte(), |class| class.start).is_ok()
    }

    /// What must not be compiled or run.
    pub fn left_out(&self, is_whole_program: bool) -> Vec<Range<usize>> {
        let program = if is_whole_program { &[][..] } else { &self.program };
        [&self.superseded, program].concat()
    }
}

/// What to build.
pub struct Recipe<'a> {
    pub source: &'a Source,
    pub entry: &'a EntryPoint,
    /// The text holds `check`'s edits: it is used once, and never watched.
    pub is_edited: bool,
    /// A private folder that lasts as long as the program.
    pub scratch: &'a Path,
    pub stop: StopTest<'a>,
}

/// Makes the command that starts a harness in a mode: `trace` or `quiet`.
pub type Launcher = Box<dyn Fn(&str) -> Command + Send + Sync>;

pub struct Built {
    pub launcher: Launcher,
    pub notes: Vec<String>,
    /// What it needs of the cache.
    pub kept: Vec<Kept>,
}

/// How much a compiled language's probes see. Each sees all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProbeLevel {
    Nothing,
    Calls,
    Lines,
    /// C++'s indexes are checked.
    Indexes,
    Variables,
}

impl ProbeLevel {
    /// For a file that compiles, but not with all of its probes. It leaves word in `folder` of what it settled for.
    pub fn or_less(
        self,
        folder: &Path,
        attempt: impl Fn(Self) -> Result<(), CompileError>,
    ) -> Result<(), CompileError> {
        let mut richer = [Self::Variables, Self::Indexes, Self::Lines].into_iter().filter(|&detail| detail <= self);
        let settled = match richer.find(|&detail| attempt(detail).is_ok()) {
            Some(Self::Variables) => return Ok(()),
            Some(_) => "only-lines",
            None => attempt(Self::Calls).map(|()| "only-calls")?,
        };
        Ok(Scratch::write(&folder.join(settled), "")?)
    }

    /// What the user should be told of a program that [`Self::or_less`] built in `folder`.
    pub fn note(folder: &Path) -> Option<String> {
        let lines = folder.join("only-lines").exists().then(|| t!("probes-only-lines"));
        lines.or_else(|| folder.join("only-calls").exists().then(|| t!("probes-only-calls")))
    }
}

#[derive(Clone, Debug)]
pub struct CompileError {
    pub refusal: Refusal,
    /// Every line of the source that the compiler names.
    pub lines: BTreeSet<u32>,
}

impl CompileError {
    /// Reads the errors that compilers write as `FILE:LINE:`, where `copy` is the name that they know the source by.
    pub fn read(source: &Source, copy: &str, output: &str) -> Self {
        let place = format!("{copy}:");
        let line_in = |report: &str| {
            let (_, after) = report.split_once(&place)?;
            after.split([':', ',']).next()?.parse::<u32>().ok()
        };
        let reports: Vec<&str> = output.lines().filter(|report| !report.trim().is_empty()).collect();
        let markers = ["undefined reference", "Undefined symbols", "error: ", "sorry, "];
        let first = markers.iter().find_map(|marker| reports.iter().position(|report| report.contains(marker)));
        let (before, after) = reports.split_at(first.unwrap_or(0));
        let report = after.first().copied().unwrap_or_default();
        let message = report.split_once("error: ").or(report.split_once("sorry, ")).map_or(report, |(_, it)| it);
        let message = message.find("undefined reference").map_or(message, |at| &message[at..]);
        // javac names what it cannot find under the line and its caret.
        let symbol = after.get(3).and_then(|it| it.trim().strip_prefix("symbol:"));
        let message = &symbol.map_or(message.into(), |symbol| format!("{message}: {}", symbol.trim()));
        // An error inside a library is the fault of the user's line that is named nearest to it.
        let line = line_in(report).or_else(|| before.iter().rev().chain(after).find_map(|report| line_in(report)));
        Self { refusal: at_line(source, line, message), lines: reports.into_iter().filter_map(line_in).collect() }
    }
}

fn at_line(source: &Source, line: Option<u32>, message: &str) -> Refusal {
    const LONGEST: usize = 300;
    let message: String = message.trim().chars().take(LONGEST).collect();
    // An error at the end of the file belongs to the last line that holds anything.
    let last = source.text.trim_end().lines().count().max(1);
    source.refuse(match line.map(|line| (line as usize).clamp(1, last)) {
        Some(line) => {
            let code = source.text.lines().nth(line - 1).unwrap_or_default();
            let message =
                wide_mark(code, &message).map_or(message, |mark| t!("build-wide-mark", mark = mark.to_string()));
            refusal!("build-error-at", line = line.to_string(), message = message, code = excerpt(code.trim()))
        }
        None => refusal!("build-error", message = message),
    })
}

/// The punctuation of a Chinese keyboard or a word processor that a message is about. Compilers put that cryptically.
fn wide_mark(code: &str, message: &str) -> Option<char> {
    let is_wide = |mark: &char| matches!(mark, '\u{3000}'..='\u{3011}' | '‘'..='”' | '！'..='～');
    let message = message.to_lowercase();
    code.chars().filter(is_wide).find(|&mark| message.contains(&format!("{:04x}", u32::from(mark))))
}

impl From<Refusal> for CompileError {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, lines: BTreeSet::new() }
    }
}
