//! Python: the probe of `assets/probes/python` loads a copy of the file, and traces it with `sys.settrace`.
//!
//! `support` is what the rest of the app sees. `outline`, `names` and `top_level` read the file, and `interpreter`
//! finds a Python. `idioms` and `traps` serve the search for a fix, and `blank` is an empty solution.
//! `version_2` translates code for Python 2.

mod blank;
mod idioms;
mod interpreter;
mod names;
mod outline;
mod support;
mod top_level;
mod traps;
mod version_2;

pub use support::Python;
