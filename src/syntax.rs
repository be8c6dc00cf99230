//! The former names of `languages`.

pub use crate::languages::Language as Syntax;
