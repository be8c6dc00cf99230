//! C: a copy of the file gets probes and a `main`, and is compiled with the runtime of `assets/probes/c`.
//!
//! `support` is what the rest of the app sees. `shapes` reads types, and `conventions` the parameters with which
//! LeetCode passes lengths, which `outline` hides. `old_habits`, `allocation` and `probes` change the copy, which `unit`
//! puts together for the `compiler`. `idioms` and `traps` serve the search for a fix, and `blank` is an empty solution.
//! What C++ has too is in `c_family`.

mod allocation;
mod blank;
mod compiler;
mod conventions;
mod idioms;
mod old_habits;
mod outline;
mod probes;
mod shapes;
mod support;
mod traps;
mod unit;

pub use support::C;
#[cfg(test)]
pub(super) use unit::Unit;
