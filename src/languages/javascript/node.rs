//! Finding a Node.js that works.

use std::path::{Path, PathBuf};

use crate::job::Cancel;
use crate::languages::diagnostics;
use crate::languages::parsed::Parsed;
use crate::languages::toolchain::{Tool, Toolchain};
use crate::process::{Restrictions, RunError};

pub static TOOLCHAIN: Toolchain =
    Toolchain { variable: "NODE", in_folder: None, names: &["node", "nodejs"], advice: "toolchain-javascript" };

/// The name that Node.js knows the user's file by.
pub const COPY: &str = "solution.js";

/// Its program, once it has found the syntax of `text` sound. That is the source as it will run, and `probe` is the
/// folder that holds the probe.
pub fn that_accepts(source: &Parsed, text: &str, probe: &Path, cancel: &Cancel) -> Result<Tool, RunError> {
    let node = TOOLCHAIN.find()?;
    let mut command = node.command();
    command.arg(probe.join("check.cjs")).env_remove("NODE_OPTIONS");
    // It reserves far more address space than it uses.
    let output = node.run(command, text, Restrictions { memory: None, ..Restrictions::default() }, cancel)?;
    let named = PathBuf::from(String::from_utf8_lossy(&output.printed).trim());
    if named.is_file() && output.exit.is_success() {
        return Ok(node.found_at(named));
    }
    match diagnostics::read(source, COPY, &output.exit.errors) {
        Some(error) if named.is_file() => Err(RunError::DoesNotCompile(error)),
        _ => Err(node.unfit(&output.exit)),
    }
}
