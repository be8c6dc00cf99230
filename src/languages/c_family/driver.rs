//! Running gcc or clang, and reading what it says.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;

use include_dir::Dir;

use crate::job::Cancel;
use crate::languages::diagnostics;
use crate::languages::parsed::Parsed;
use crate::languages::toolchain::Tool;
use crate::process::{CompileError, Missing, ProcessExit, Restrictions, RunError};

/// A local variable that is never set then has the same wrong value in every run. It takes gcc 12 or clang 8.
pub const FILL_UNSET_LOCALS: &str = "-ftrivial-auto-var-init=pattern";
/// As on the judge. On Arm Linux a `char` has no sign.
pub const SIGNED_CHAR: &str = "-fsigned-char";
const OBJECT: &str = "unit.o";
/// MinGW's DLLs may be off the path, and its stack is 2 MB where Linux gives 8.
const LINKING: &[&str] = if cfg!(windows) { &["-static", "-Wl,--stack,8388608"] } else { &[] };

/// The compiler's program, and where it works.
#[derive(Clone, Copy)]
pub struct Driver<'a> {
    pub tool: &'a Tool,
    pub scratch: &'a Path,
    pub cancel: &'a Cancel,
}

impl Driver<'_> {
    pub fn command(self) -> Command {
        let mut command = self.tool.command();
        command.current_dir(self.scratch).env("TMPDIR", self.scratch).env("LC_ALL", "C");
        command
    }

    pub fn run(self, command: Command) -> Result<ProcessExit, RunError> {
        Ok(self.tool.run(command, "", Restrictions::default(), self.cancel)?.exit)
    }

    /// Has the command compile `input`, and links that into the program `output`. With none it only checks the text.
    pub fn build(
        self,
        mut compile: Command,
        input: &str,
        runtime: &Path,
        output: Option<&Path>,
    ) -> Result<ProcessExit, RunError> {
        let Some(output) = output else {
            compile.args(["-fsyntax-only", input]);
            return self.run(compile);
        };
        compile.args(["-c", input, "-o", OBJECT]);
        let compiled = self.run(compile)?;
        if !compiled.is_success() {
            return Ok(compiled);
        }
        // Linked apart, or `-fsanitize` would call for a library that many systems lack: the runtime stands in for it.
        // The first copy of an inline function is the one that is kept, and the runtime's are optimized.
        let mut link = self.command();
        link.arg(runtime).args([OBJECT, "-lm"]).args(LINKING).arg("-o").arg(output);
        self.run(link)
    }

    /// `language` is as `-x` names it.
    pub fn takes(self, option: &str, language: &str) -> Result<bool, RunError> {
        let mut command = self.command();
        command.args([option, "-fsyntax-only", "-x", language, "-"]);
        Ok(self.run(command)?.is_success())
    }

    /// A number that changes when the compiler, the probe or the options do. On macOS the compiler is a launcher whose
    /// file never changes.
    pub fn version(self, probe: &Dir, options: &[&str]) -> Result<u64, RunError> {
        let mut command = self.command();
        command.arg("--version");
        let said = self.tool.run(command, "", Restrictions::default(), self.cancel)?.printed;
        let files = probe.files().chain(probe.dirs().flat_map(Dir::files));
        let texts: Vec<&[u8]> = files.map(|file| file.contents()).collect();
        let mut hasher = DefaultHasher::new();
        (self.tool.fingerprint(), said, options, texts).hash(&mut hasher);
        Ok(hasher.finish())
    }

    /// Why it did not compile the user's file, which it knows as `copy`.
    pub fn failure(self, saved: &Parsed, copy: &str, exit: &ProcessExit) -> RunError {
        match diagnostics::read(saved, copy, &exit.errors) {
            Some(error) if !error.message.contains("signal terminated program") => RunError::DoesNotCompile(error),
            _ => self.tool.not_finished(exit.cause()),
        }
    }
}

/// A header that is not installed is no fault of the file's. gcc and clang each have their words for it.
pub fn or_missing_header(error: CompileError) -> RunError {
    let message = &error.message;
    match message.strip_suffix(": No such file or directory").or(message.strip_suffix(" file not found")) {
        Some(name) => Missing::Package(name.trim_matches('\'').into()).into(),
        None => RunError::DoesNotCompile(error),
    }
}
