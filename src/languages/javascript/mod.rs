//! JavaScript: a copy of the file gets probes, and Node.js runs it inside the harness of `assets/probes/javascript`.
//!
//! `support` is what the rest of the app sees. `syntax`, `outline` and `top_level` read the file. `modules`, `probes`,
//! `statements` and `mutation` change the copy, which `unit` puts together for `node`. `idioms` and `traps` serve the
//! search for a fix, and `blank` is an empty solution.

mod blank;
mod idioms;
mod modules;
mod mutation;
mod node;
mod outline;
mod probes;
mod statements;
mod support;
mod syntax;
mod top_level;
mod traps;
mod unit;

pub use support::JavaScript;
#[cfg(test)]
pub(super) use unit::Unit;
