//! Finding a language's tools: where a variable of the environment says, or else on the path.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::process::ProcessExit;
use crate::syntax::Syntax;
use crate::words::{Refusal, refusal};

#[derive(Clone, Debug, Hash)]
pub struct Tool {
    syntax: Syntax,
    path: PathBuf,
    /// `CXX` may be a command, such as `ccache g++`.
    options: Vec<String>,
}

impl Tool {
    /// The interpreter or the compiler.
    pub fn find(syntax: Syntax) -> Result<Self, Refusal> {
        let (variable, names): (_, &[&str]) = match syntax {
            // On Windows `python3` is often no more than a link to the shop.
            Syntax::Python if cfg!(windows) => ("PYTHON", &["py", "python"]),
            Syntax::Python => ("PYTHON", &["python3", "python"]),
            Syntax::Cpp => ("CXX", &["g++", "clang++", "c++"]),
            Syntax::Java => ("JAVA_HOME", &["javac"]),
        };
        let Some(named) = env::var_os(variable).filter(|named| !named.is_empty()) else {
            return names.iter().find_map(|name| Self::at(syntax, name)).ok_or_else(|| advice(syntax));
        };
        let found = match syntax {
            Syntax::Java => Self::at(syntax, Path::new(&named).join("bin").join("javac")),
            _ => Self::at(syntax, &named).or_else(|| Self::of_command(syntax, named.to_str()?)),
        };
        let named = named.display().to_string();
        found.ok_or_else(|| {
            refusal!("toolchain-misnamed", variable = variable, value = named, advice = advice(syntax).0)
        })
    }

    fn at(syntax: Syntax, name: impl AsRef<Path>) -> Option<Self> {
        let path = std::path::absolute(which::which(name.as_ref()).ok()?).ok()?;
        Some(Self { syntax, path, options: Vec::new() })
    }

    fn of_command(syntax: Syntax, command: &str) -> Option<Self> {
        let words = shlex::split(command)?;
        let (name, options) = words.split_first()?;
        Some(Self { options: options.to_vec(), ..Self::at(syntax, name)? })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.options);
        command
    }

    /// Another tool of the same installation.
    pub fn neighbour(&self, name: &str) -> Option<Self> {
        Self::at(self.syntax, self.path.canonicalize().ok()?.with_file_name(name))
            .or_else(|| Self::at(self.syntax, name))
    }

    /// For a tool that fails on our own code.
    pub fn unfit(&self, exit: &ProcessExit) -> Refusal {
        let mut lines = exit.errors.lines();
        let said = lines.clone().find(|line| line.contains("error")).or(lines.next()).unwrap_or_default();
        refusal!("toolchain-unfit", path = self.path.display().to_string(), said = said, advice = advice(self.syntax).0)
    }

    /// Something that changes when the tool is updated.
    pub fn version(&self) -> impl std::hash::Hash + use<> {
        let file = self.path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        (self.clone(), self.path.canonicalize().ok(), file)
    }
}

/// What to install.
fn advice(syntax: Syntax) -> Refusal {
    match syntax {
        Syntax::Python => refusal!("toolchain-python"),
        Syntax::Cpp => refusal!("toolchain-cpp"),
        Syntax::Java => refusal!("toolchain-java"),
    }
}

/// Whether a test can run. One that cannot says so, except in CI, where it fails.
#[cfg(test)]
pub fn is_installed(syntax: Syntax) -> bool {
    use std::io::Write;

    let Err(refusal) = Tool::find(syntax) else { return true };
    assert!(env::var_os("CI").is_none(), "{refusal}");
    // The test harness would swallow `eprintln!`.
    let _ = writeln!(std::io::stderr(), "skipped {}: {refusal}", std::thread::current().name().unwrap_or("a test"));
    false
}
