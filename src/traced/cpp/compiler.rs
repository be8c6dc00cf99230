//! Running g++ or clang++, with the runtime and a precompiled header from the cache.

use std::fs;
use std::path::Path;
use std::process::Command;

use include_dir::{Dir, include_dir};

use crate::traced::backend::{CompileError, StopTest};
use crate::traced::cache::{Cache, Kept};
use crate::traced::process::{Process, ProcessExit, Scratch};
use crate::traced::source::Source;
use crate::traced::toolchain::Tool;
use crate::words::Refusal;

static PROBE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/probes/cpp");
pub const COPY: &str = "solution.cpp";
/// The newest that the compiler knows, under the names that older ones know too.
const STANDARDS: [&str; 3] = ["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"];
/// Unoptimized, as people compile by hand: a fault then does here what it does for them. The probes check most indexes,
/// and the compiler and the library the rest. `--function` may name a private method.
const OPTIONS: [&str; 9] = [
    "-O0",
    "-w",
    "-pipe",
    "-fno-access-control",
    "-fsanitize=bounds",
    "-fsanitize-undefined-trap-on-error",
    "-D_GLIBCXX_ASSERTIONS",
    // clang++ 14 gets `if consteval` wrong, which would switch those assertions off.
    "-U__cpp_if_consteval",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Headers {
    /// Most of the standard library, as on LeetCode.
    Library,
    /// Only what the file includes, for one whose names clash with the rest or that needs more.
    Own,
}

pub struct Compiler<'a> {
    tool: Tool,
    support: Kept,
    standard: String,
    scratch: &'a Path,
    stop: StopTest<'a>,
}

/// Something that changes when the compiler or the probes do.
pub fn version(tool: &Tool) -> impl std::hash::Hash + use<> {
    (tool.version(), OPTIONS, PROBE.files().map(|file| file.contents()).collect::<Vec<_>>())
}

impl<'a> Compiler<'a> {
    pub fn prepare(tool: &Tool, scratch: &'a Path, stop: StopTest<'a>) -> Result<Self, CompileError> {
        let fill = |folder: &Path| Ok(make_support(tool, folder, scratch, stop)?);
        let support = Cache::of_user(scratch).get(version(tool), scratch, stop, fill)?;
        let standard = fs::read_to_string(support.folder.join("standard")).unwrap_or(STANDARDS[0].into());
        Ok(Self { tool: tool.clone(), support, standard, scratch, stop })
    }

    /// Makes the program `output`, or with none only checks the text.
    pub fn compile(
        &self,
        source: &Source,
        text: &str,
        headers: Headers,
        output: Option<&Path>,
    ) -> Result<(), CompileError> {
        let unit = self.scratch.join("unit.cpp");
        let support = &self.support.folder;
        Scratch::write(&unit, text)?;
        let (prelude, search) =
            if headers == Headers::Library { ("prelude.hpp", "-I") } else { ("harness.hpp", "-idirafter") };
        let mut command = command(&self.tool, self.scratch);
        command.arg(&self.standard).args(OPTIONS).arg("-include").arg(support.join(prelude));
        command.arg(search).arg(support.join("include")).arg("-iquote").arg(source.folder());
        match output {
            // The first copy of an inline function is the one that is kept, and the runtime's are optimized.
            Some(output) => command.arg(support.join("runtime.o")).arg(unit).arg("-o").arg(output),
            None => command.arg("-fsyntax-only").arg(unit),
        };
        let (exit, _) = Process::start(command, false)?.finish(self.stop)?;
        // An update of the system's headers outdates the precompiled one, and the compiler does without it.
        let precompiled = support.join("prelude.hpp.gch");
        match exit {
            ProcessExit { code: Some(0), .. } => Ok(()),
            _ if exit.errors.contains("prelude.hpp.gch") && fs::remove_file(precompiled).is_ok() => {
                self.support.discard();
                self.compile(source, text, headers, output)
            }
            _ => Err(CompileError::read(source, COPY, &exit.errors)),
        }
    }
}

fn command(tool: &Tool, scratch: &Path) -> Command {
    let mut command = tool.command();
    command.current_dir(scratch).env("TMPDIR", scratch).env("LC_ALL", "C");
    command
}

fn make_support(tool: &Tool, folder: &Path, scratch: &Path, stop: StopTest) -> Result<(), Refusal> {
    Scratch::unpack(&PROBE, folder)?;
    Scratch::write(&folder.join("prelude.hpp"), "#include \"library.hpp\"\n#include \"harness.hpp\"\n")?;
    Scratch::write(&folder.join("include/bits/stdc++.h"), "#include \"../../library.hpp\"\n")?;
    let start = |options: &[&str], input: &str, output: &str| {
        let mut command = command(tool, scratch);
        command.args(options).arg(folder.join(input)).arg("-o").arg(folder.join(output));
        Process::start(command, false)
    };
    let runtime = start(&["-std=gnu++17", "-O2", "-w", "-c"], "runtime.cpp", "runtime.o")?;
    for standard in STANDARDS {
        let header =
            start(&[&[standard][..], &OPTIONS, &["-x", "c++-header"]].concat(), "prelude.hpp", "prelude.hpp.gch")?;
        if header.finish(stop)?.0.code == Some(0) {
            let (exit, _) = runtime.finish(stop)?;
            Scratch::write(&folder.join("standard"), standard)?;
            return if exit.code == Some(0) { Ok(()) } else { Err(tool.unfit(&exit)) };
        }
    }
    Err(tool.unfit(&runtime.finish(stop)?.0))
}
