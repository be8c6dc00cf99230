//! C++: a copy of the file gets probes and a `main`, and is compiled with the runtime of `assets/probes/cpp`.

mod adapt;
mod blank;
mod compiler;
mod declarations;
mod idioms;
mod includes;
mod outline;
mod probes;
mod statements;
mod support;
mod traps;
mod unit;

pub use support::Cpp;
#[cfg(test)]
pub(super) use unit::Unit;
