//! Finding a Python that works.

use std::path::{Path, PathBuf};

use crate::job::Cancel;
use crate::languages::diagnostics;
use crate::languages::parsed::Parsed;
use crate::languages::toolchain::{Tool, Toolchain};
use crate::process::{Missing, Restrictions, RunError, Scratch};

/// The name that Python knows the user's file by.
pub const COPY: &str = "solution.py";

pub static TOOLCHAIN: Toolchain = Toolchain {
    variable: "PYTHON",
    in_folder: None,
    // On Windows `python3` is often no more than a link to the shop.
    names: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
    advice: "toolchain-python",
};

/// Reports a syntax error as compilers do. It also names the interpreter, since a launcher such as pyenv's is slow.
const CHECK_SYNTAX: &str = r#"
import sys
if sys.version_info < (3, 8): sys.exit("Python " + sys.version.split()[0])
print(sys.executable)
try: compile(sys.stdin.buffer.read().decode(), "solution.py", "exec")
except SyntaxError as e: sys.exit("solution.py:%d: error: %s: %s" % (e.lineno or 1, type(e).__name__, e.msg))
except Exception as e: sys.exit("error: %r" % e)
"#;

/// The first interpreter that works, once it has found the source's syntax sound. A `python3` may be a stub.
pub fn that_accepts(source: &Parsed, scratch: &Path, cancel: &Cancel) -> Result<PathBuf, RunError> {
    // A file, since pyenv-win's `python.bat` cannot pass on an argument with line ends.
    let script = scratch.join("check.py");
    Scratch::write(&script, CHECK_SYNTAX)?;
    let mut first_error = None;
    for python in TOOLCHAIN.find_all()? {
        match check_with(&python, &script, source, cancel) {
            Err(error @ (RunError::Missing(_) | RunError::Machine(_))) => first_error.get_or_insert(error),
            checked => return checked,
        };
    }
    Err(first_error.unwrap_or(Missing::Tool { advice: TOOLCHAIN.advice }.into()))
}

fn check_with(python: &Tool, script: &Path, source: &Parsed, cancel: &Cancel) -> Result<PathBuf, RunError> {
    let mut command = python.command();
    // `-S` skips the installed packages, which the check does not need. They can be most of Python's start.
    command.args(["-S", "-Wignore"]).arg(script).env("PYTHONUTF8", "1").env_remove("PYTHONINSPECT");
    let output = python.run(command, &source.text, Restrictions::default(), cancel)?;
    let named = PathBuf::from(String::from_utf8_lossy(&output.printed).trim());
    if !named.is_file() {
        return Err(python.unfit(&output.exit));
    }
    if output.exit.is_success() {
        return Ok(named);
    }
    match diagnostics::read(source, COPY, &output.exit.errors) {
        Some(error) => Err(RunError::DoesNotCompile(error)),
        None => Err(python.unfit(&output.exit)),
    }
}
