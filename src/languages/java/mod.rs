//! Java: a copy of the file gets probes, and is run by the harness of `assets/probes/java`.
//!
//! `support` is what the rest of the app sees. `outline` reads the file, and `neighbours` finds others that it needs.
//! `probes` and `statements` change the copy, which `unit` puts together for the `compiler`. `idioms` and `traps` serve
//! the search for a fix, and `blank` is an empty solution.

mod blank;
mod compiler;
mod idioms;
mod neighbours;
mod outline;
mod probes;
mod statements;
mod support;
mod traps;
mod unit;

pub use support::Java;
#[cfg(test)]
pub(super) use unit::Unit;
