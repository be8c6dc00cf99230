//! Running the real binary. Each test file uses a part of this, and so declares it as `pub mod support`.

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Child, Command, Stdio};

/// `BINARY_UNDER_TEST` names another build, such as the release one.
pub const BINARY: &str = match option_env!("BINARY_UNDER_TEST") {
    Some(path) => path,
    None => env!("CARGO_BIN_EXE_tui-backtrack"),
};

#[derive(Debug, PartialEq, Eq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// A run that said nothing on standard error.
    pub fn quietly(status: i32, out: &str) -> Self {
        Self { status, out: out.into(), err: String::new() }
    }
}

/// In an English locale, with pipes for all three streams.
pub fn command(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    command_of(BINARY, words)
}

pub fn command_of(binary: &str, words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(binary);
    command.args(words).env_remove("LANGUAGE").env("LC_ALL", "en_US.UTF-8");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn start(command: &mut Command, input: impl AsRef<[u8]>) -> Child {
    let mut child = command.spawn().unwrap();
    let stdin = child.stdin.take();
    let input = input.as_ref().to_vec();
    // The program may end before it has read everything.
    std::thread::spawn(move || drop(stdin.map(|mut stdin| stdin.write_all(&input))));
    child
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    wait_for(start(command, input))
}

pub fn wait_for(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().expect("ended by a signal"), out, err }
}

/// `line` is split as a shell would split it.
pub fn run(line: &str) -> Ran {
    run_on(line, "")
}

pub fn run_on(line: &str, input: &str) -> Ran {
    finish(&mut command(shlex::split(line).unwrap()), input)
}

/// Runs a command line beside one file.
pub fn beside(name: &str, code: &str, line: &str) -> Ran {
    beside_on(name, code, line, "")
}

pub fn beside_on(name: &str, code: &str, line: &str, input: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), code).unwrap();
    finish(command(shlex::split(line).unwrap()).current_dir(&folder), input)
}

/// What a command prints when all goes well.
#[track_caller]
pub fn printed(line: &str) -> String {
    let ran = run(line);
    assert_eq!((ran.status, &ran.err[..]), (0, ""), "{line}");
    ran.out
}

/// The one line with which a command refuses.
#[track_caller]
pub fn refusal(line: &str) -> String {
    let ran = run(line);
    assert_eq!((ran.status, &ran.out[..], ran.err.lines().count()), (2, "", 1), "{line}: {}", ran.err);
    ran.err.strip_prefix("tui-backtrack: ").unwrap().trim_end().into()
}

/// Whether files with this ending can be run. If not, it says that the test is skipped, or fails where `CI` is set.
pub fn has_toolchain(ending: &str) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let file = format!("blank.{ending}");
    assert_eq!(finish(command(["export", "77", "--blank", "-o", &file]).current_dir(&folder), "").status, 0);
    let error = finish(command(["solve", &file]).current_dir(&folder), "").err;
    let is_missing = error.contains("install");
    if is_missing {
        skip(error.trim_end());
    }
    !is_missing
}

/// The same for another program, which must know `--version`.
pub fn is_installed(program: &str) -> bool {
    let is_found = Command::new(program).arg("--version").output().is_ok_and(|ran| ran.status.success());
    if !is_found {
        skip(&format!("{program} is not installed"));
    }
    is_found
}

fn skip(reason: &str) {
    assert!(std::env::var_os("CI").is_none(), "{reason}");
    // The test harness would swallow `eprintln!`.
    let _ = writeln!(std::io::stderr(), "skipped {}: {reason}", std::thread::current().name().unwrap_or("a test"));
}

/// FNV-1a. The standard library's hash may change between versions.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
