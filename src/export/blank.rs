//! An empty solution to start from, under a comment that states the task.

use std::io::ErrorKind;
use std::path::Path;

use crate::files;
use crate::languages::Language;
use crate::problem_kit::Spec;
use crate::values::{command_line, path_argument};
use crate::words::{Refusal, has_message, refusal, t};

const COMMENT_COLUMNS: usize = 76;

/// In the language that the path's extension names. `name` is what the user called the problem, which may be one of
/// its several on LeetCode. It replaces a file only by `force`.
pub fn write_blank(spec: &Spec, name: &str, path: &Path, force: bool) -> Result<(), Refusal> {
    let language = Language::of_path(path).ok_or_else(|| files::in_file(path, refusal!("source-unknown-language")))?;
    // A problem's functions are in the order of its LeetCode numbers.
    let is_named = |&(number, slug): &(u32, &str)| name == slug || name.parse() == Ok(number);
    let index = spec.leetcode.iter().position(is_named).unwrap_or(0);
    let signature = spec.signatures().nth(index).ok_or_else(|| refusal!("blank-no-function", problem = spec.name))?;
    let number = spec.leetcode.get(index).map(|&(number, _)| number);
    let text = language.blank(signature, &heading(spec, number, path));
    if force {
        return files::write(path, text.as_bytes());
    }
    files::create(path, text.as_bytes()).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => files::in_file(path, refusal!("blank-exists")),
        _ => files::unwritable(path, &error),
    })
}

fn heading(spec: &Spec, leetcode_number: Option<u32>, path: &Path) -> String {
    let task = match leetcode_number.map(|number| format!("task-{number}")) {
        Some(id) if has_message(&id) => t!(&id),
        _ => spec.about(),
    };
    let file = command_line([path_argument(Path::new(path.file_name().unwrap_or_default()))]);
    let commands = [t!("blank-watch", file = &file), t!("blank-check", file = &file)].join("\n");
    [spec.title(), textwrap::fill(&task, COMMENT_COLUMNS), commands].join("\n\n")
}
