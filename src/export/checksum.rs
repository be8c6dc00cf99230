//! The last line of an exported program, by which we know that nobody has worked on the file since.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::problem_kit::listing::Dialect;

pub fn append(program: &str, dialect: Dialect) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(program.as_bytes());
    format!("{program}{} tui-backtrack export, checksum {:016x}\n", dialect.comment_sign(), hasher.finish())
}

/// Whether the text is exactly what [`append`] made.
pub fn is_intact(text: &str, dialect: Dialect) -> bool {
    let last_line = text.split_inclusive('\n').next_back().unwrap_or_default();
    let program = &text[..text.len() - last_line.len()];
    append(program, dialect) == text
}
