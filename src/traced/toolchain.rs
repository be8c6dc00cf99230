//! Finding a language's tools: where a variable of the environment says, or else on the path.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::syntax::Syntax;
use crate::words::{Refusal, refusal};

#[derive(Clone, Debug, Hash)]
pub struct Tool {
    pub path: PathBuf,
    /// `CXX` may be a command, such as `ccache g++`.
    options: Vec<String>,
}

impl Tool {
    /// The interpreter or the compiler.
    pub fn find(syntax: Syntax) -> Result<Self, Refusal> {
        let (variable, names, missing): (_, &[&str], fn() -> Refusal) = match syntax {
            // On Windows `python3` is often no more than a link to the shop.
            Syntax::Python if cfg!(windows) => ("PYTHON", &["py", "python"], || refusal!("toolchain-python")),
            Syntax::Python => ("PYTHON", &["python3", "python"], || refusal!("toolchain-python")),
            Syntax::Cpp => ("CXX", &["g++", "clang++", "c++"], || refusal!("toolchain-cpp")),
            Syntax::Java => ("JAVA_HOME", &["javac"], || refusal!("toolchain-java")),
        };
        let Some(named) = env::var_os(variable).filter(|named| !named.is_empty()) else {
            return names.iter().find_map(Self::at).ok_or_else(missing);
        };
        let found = match syntax {
            Syntax::Java => Self::at(Path::new(&named).join("bin").join("javac")),
            _ => Self::at(&named).or_else(|| Self::of_command(named.to_str()?)),
        };
        let named = named.display().to_string();
        found.ok_or_else(|| refusal!("toolchain-misnamed", variable = variable, value = named, advice = missing().0))
    }

    fn at(name: impl AsRef<Path>) -> Option<Self> {
        let path = std::path::absolute(which::which(name.as_ref()).ok()?).ok()?;
        Some(Self { path, options: Vec::new() })
    }

    fn of_command(command: &str) -> Option<Self> {
        let words = shlex::split(command)?;
        let (name, options) = words.split_first()?;
        Some(Self { options: options.to_vec(), ..Self::at(name)? })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.options);
        command
    }

    /// Another tool of the same installation.
    pub fn neighbour(&self, name: &str) -> Option<Self> {
        Self::at(self.path.canonicalize().ok()?.with_file_name(name)).or_else(|| Self::at(name))
    }

    /// Something that changes when the tool is updated.
    pub fn version(&self) -> impl std::hash::Hash + use<> {
        let file = self.path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        (self.clone(), self.path.canonicalize().ok(), file)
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
