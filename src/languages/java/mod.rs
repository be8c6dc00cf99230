//! Java: a copy of the file gets probes, and is run by the harness of `assets/probes/java`.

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
