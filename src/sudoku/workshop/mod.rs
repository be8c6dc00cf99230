//! What stands behind the editor: verdicts, new puzzles, the built-in ones, and drafts.

pub mod library;
