//! An empty solution to start from.

use std::path::Path;

use crate::files;
use crate::languages::Language;
use crate::values::{KnownProblem, command_line, path_argument};
use crate::words::{Refusal, refusal, t};

/// In the language that the path's extension names. It never replaces a file.
pub fn write_blank(problem: &KnownProblem, title: String, path: &Path) -> Result<(), Refusal> {
    let refuse = |cause| files::in_file(path, cause);
    let language = Language::of_path(path).ok_or_else(|| refuse(refusal!("source-unknown-language")))?;
    let signature = problem.signatures.first().ok_or_else(|| refusal!("blank-no-function", problem = problem.name))?;
    let name = command_line([path_argument(Path::new(path.file_name().unwrap_or_default()))]);
    let heading = [title, t!("blank-watch", file = &name), t!("blank-check", file = &name)].join("\n");
    let text = language.blank(signature, &heading);
    let staged = files::staged(path.parent().unwrap_or(path), text.as_bytes());
    match staged.and_then(|file| Ok(file.persist_noclobber(path)?)) {
        Ok(_) => Ok(()),
        Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => Err(refuse(refusal!("blank-exists"))),
        Err(error) => Err(refusal!("save-failed", path = path.display().to_string(), cause = files::cause(&error))),
    }
}
