//! Python: the probe of `assets/probes/python` loads a copy of the file, and traces it with `sys.settrace`.

mod blank;
mod idioms;
mod interpreter;
mod names;
mod outline;
mod support;
mod top_level;
mod traps;

pub use support::Python;
