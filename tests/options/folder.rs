//! A fresh folder with the sample files, in which a command is run.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::{Ran, command, finish};

pub fn with_samples() -> TempDir {
    let folder = TempDir::new().unwrap();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/options/files"), folder.path());
    folder
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let path = entry.unwrap().path();
        let copy_path = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy(&path, &copy_path);
        } else {
            fs::copy(&path, copy_path).unwrap();
        }
    }
}

/// `line` is split as a shell would split it.
pub fn run_in(folder: &TempDir, line: &str) -> Ran {
    finish(command(shlex::split(line).unwrap()).current_dir(folder), "")
}
