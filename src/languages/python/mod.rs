//! Python: the probe of `assets/probes/python` loads a copy of the file, and traces it with `sys.settrace`.

mod blank;
mod interpreter;
mod names;
mod outline;
mod support;
mod top_level;

pub use support::Python;
