//! Running javac, with the harness from the cache.

use std::hash::Hash;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::unit::Unit;
use crate::job::Cancel;
use crate::languages::diagnostics;
use crate::languages::probe_level::ProbeLevel;
use crate::languages::toolchain::{Tool, Toolchain};
use crate::process::{Cache, CachedFolder, Missing, ProcessExit, Restrictions, RunError, Scratch};

pub static TOOLCHAIN: Toolchain =
    Toolchain { variable: "JAVA_HOME", in_folder: Some("bin/javac"), names: &["javac"], advice: "toolchain-java" };

static PROBE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/probes/java");
/// The name that javac knows the user's file by, which no neighbour has. `Failures.java` looks for it in stack traces.
const COPY: &str = "tb_source.java";
const ARCHIVE_FILE: &str = "javac.jsa";
/// `-g` lets an exception name a variable. Joining strings inline saves a JVM a twentieth of a second at the first `+`.
const OPTIONS: [&str; 8] =
    ["-g", "-XDstringConcat=inline", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "10000"];

/// Methods that LeetCode's JDK has and an older one lacks: a part of the type's name, the methods, and their version.
const NEWER_METHODS: [(&str, &[&str], &str); 4] = [
    ("List<", &["addFirst", "addLast", "getFirst", "getLast", "removeFirst", "removeLast", "reversed"], "JDK 21"),
    ("StringBuilder", &["repeat"], "JDK 21"),
    ("Math", &["clamp"], "JDK 21"),
    ("Stream<", &["toList"], "JDK 16"),
];

/// Options for a quick start, and no file in the system's temporary folder.
pub fn jvm_options(most_bytes: u64) -> [String; 5] {
    let memory = format!("-Xmx{most_bytes}");
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto", &memory].map(String::from)
}

/// javac's own classes are kept beside the harness's, ready loaded. That saves it a third of its time.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Archive {
    Write,
    Read,
}

pub struct Compiler<'a> {
    pub tool: Tool,
    /// The classes of the probe.
    pub harness: CachedFolder,
    scratch: &'a Path,
    cancel: &'a Cancel,
}

impl<'a> Compiler<'a> {
    pub fn prepare(scratch: &'a Path, cancel: &'a Cancel) -> Result<Self, RunError> {
        let tool = TOOLCHAIN.find()?;
        let fill = |folder: &Path| {
            Scratch::unpack(&PROBE, scratch)?;
            let files: Vec<PathBuf> = PROBE.files().map(|file| file.path().into()).collect();
            let javac = |archive| run_javac(&tool, &files, folder, folder, archive, scratch, cancel);
            let mut exit = javac(Archive::Write)?;
            if !exit.is_success() {
                // Only JDK 13 and later can write an archive, and not every build of those.
                exit = javac(Archive::Read)?;
            }
            if exit.is_success() { Ok(()) } else { Err(tool.unfit(&exit)) }
        };
        let harness = Cache::of_user(scratch).get(version(&tool), scratch, cancel, fill)?;
        Ok(Self { tool, harness, scratch, cancel })
    }

    pub fn version(&self) -> impl Hash + use<> {
        version(&self.tool)
    }

    pub fn compile(&self, unit: &Unit, level: ProbeLevel, classes: &Path) -> Result<(), RunError> {
        let exit = self.run(unit, level, classes)?;
        if exit.is_success() { Ok(()) } else { Err(self.error(unit, &exit)) }
    }

    /// Compiles the file without probes, and tells what this machine lacks from what is wrong with the file.
    pub fn check(&self, unit: &Unit) -> Result<(), RunError> {
        let exit = self.run(unit, ProbeLevel::Nothing, &self.scratch.join("checked"))?;
        if exit.is_success() {
            return Ok(());
        }
        match missing_package(&exit.errors).or_else(|| newer_method(&exit.errors)) {
            Some(missing) => Err(missing.into()),
            None => Err(self.error(unit, &exit)),
        }
    }

    fn run(&self, unit: &Unit, level: ProbeLevel, classes: &Path) -> Result<ProcessExit, RunError> {
        let mut files = vec![PathBuf::from(COPY)];
        Scratch::write(&self.scratch.join(COPY), unit.text(level))?;
        for (number, neighbour) in unit.neighbours.iter().enumerate() {
            let file = Path::new(&format!("neighbour-{number}")).join(neighbour.path.file_name().unwrap_or_default());
            Scratch::write(&self.scratch.join(&file), unit.text_of_neighbour(neighbour))?;
            files.push(file);
        }
        run_javac(&self.tool, &files, &self.harness.path, classes, Archive::Read, self.scratch, self.cancel)
    }

    fn error(&self, unit: &Unit, exit: &ProcessExit) -> RunError {
        let Some(mut error) = diagnostics::read(unit.source, COPY, &exit.errors) else {
            return self.tool.not_finished(exit.cause());
        };
        if let Some(symbol) = detail_of_first_error(&exit.errors, "symbol:") {
            error.message += &format!(": {symbol}");
        }
        RunError::DoesNotCompile(error)
    }
}

/// Something that changes when the compiler or the probes do.
fn version(javac: &Tool) -> impl Hash + use<> {
    let probe: Vec<&[u8]> = PROBE.files().map(|file| file.contents()).collect();
    (javac.fingerprint(), probe, ARCHIVE_FILE)
}

/// The files are named within `scratch`.
fn run_javac(
    javac: &Tool,
    files: &[PathBuf],
    class_path: &Path,
    classes: &Path,
    archive: Archive,
    scratch: &Path,
    cancel: &Cancel,
) -> Result<ProcessExit, RunError> {
    let mut command = javac.command();
    command.current_dir(scratch).env("LC_MESSAGES", "C");
    command.args(jvm_options(Restrictions::MOST_MEMORY).map(|option| format!("-J{option}")));
    command.args(["-J-Duser.language=en", "-J-Dfile.encoding=UTF-8"]).args(OPTIONS);
    let archive_file = class_path.join(ARCHIVE_FILE);
    if archive == Archive::Write {
        command.arg(format!("-J-XX:ArchiveClassesAtExit={}", archive_file.display()));
    } else if archive_file.exists() {
        command.arg(format!("-J-XX:SharedArchiveFile={}", archive_file.display())).arg("-J-XX:+VerifySharedSpaces");
    }
    command.arg("-cp").arg(class_path).arg("-d").arg(classes).args(files);
    Ok(javac.run(command, "", Restrictions { memory: None, confined_to: None }, cancel)?.exit)
}

/// Under an error's line and its caret, javac may name a `symbol:` that it cannot find, and its `location:`.
fn detail_of_first_error<'a>(errors: &'a str, label: &str) -> Option<&'a str> {
    let first = errors.split("error: ").nth(1)?;
    first.lines().find_map(|line| line.trim().strip_prefix(label)).map(str::trim)
}

/// Only an import counts. javac says the same of a slip such as `system.out`.
fn missing_package(errors: &str) -> Option<Missing> {
    let mut lines = errors.split("error: ").nth(1)?.lines();
    let name = lines.next()?.strip_prefix("package ")?.strip_suffix(" does not exist")?;
    lines.next()?.contains("import ").then(|| Missing::Package(name.into()))
}

fn newer_method(errors: &str) -> Option<Missing> {
    let (method, _) = detail_of_first_error(errors, "symbol:")?.strip_prefix("method ")?.split_once('(')?;
    let location = detail_of_first_error(errors, "location:")?;
    let (_, _, needed) =
        NEWER_METHODS.into_iter().find(|(owner, methods, _)| location.contains(owner) && methods.contains(&method))?;
    Some(Missing::Version { name: format!("{method}()"), needed: needed.into() })
}
