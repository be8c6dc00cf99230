//! C++: a copy of the file gets probes and a `main`, and is compiled with the runtime of `assets/probes/cpp`.
//!
//! `support` is what the rest of the app sees. `outline` and `declarations` read the file. `adapt`, `captures`,
//! `includes`, `probes` and `statements` change the copy, or for `solve` only `index_checks`, and `unit` makes a
//! translation unit of it for the `compiler`. `idioms` and `traps` serve the search for a fix, and `blank` is an empty
//! solution. What C has too is in `c_family`.

mod adapt;
mod blank;
mod captures;
mod compiler;
mod declarations;
mod idioms;
mod includes;
mod index_checks;
mod outline;
mod probes;
mod statements;
mod support;
mod traps;
mod unit;

pub use support::Cpp;
#[cfg(test)]
pub(super) use unit::Unit;
