//! All that is particular to a user's programming language: a folder for each, behind the trait in `support`.
//!
//! The rest of the app holds a [`Language`] and asks it. It never names one. To add a language, write its folder here
//! and its probe in `assets/probes`, and give it a variant in `language`.

mod c;
mod c_family;
mod cpp;
mod declared;
mod diagnostics;
mod highlight;
pub mod idioms;
mod java;
mod javascript;
mod language;
pub mod nodes;
mod others;
mod outline;
mod parsed;
mod probe_level;
mod python;
mod rewrite;
mod source;
mod support;
mod toolchain;
pub mod tree;

pub use highlight::{Span, Token};
pub use language::Language;
pub use others::looks_like_source;
pub use outline::FileOutline;
pub use parsed::with_plain_line_ends;
pub use source::Source;
pub use support::{Built, Literals, Purpose, Recipe};

#[cfg(test)]
pub mod tests;
