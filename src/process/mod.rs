//! Starting, limiting and ending other programs, and the folders in which they work. Nothing here knows a language.
//!
//! [`run`] takes a program from its input to its output. A [`Process`] is for one that we talk to while it runs, and a
//! [`Watchdog`] keeps its time. A [`Scratch`] folder lasts for one build, and the [`Cache`] between runs of the app.
//! `confine` keeps a process to its folder, and `usage` is what it has used of time and memory. `unix` and `windows`
//! offer the same functions, and the other files call whichever is built by the name `system`.

mod cache;
mod child;
mod confine;
mod error;
mod plain;
mod scratch;
#[cfg(unix)]
mod unix;
mod usage;
mod watchdog;
#[cfg(windows)]
mod windows;

pub use cache::{Cache, CachedFolder};
pub use child::{PipeRead, Process, ProcessExit, Restrictions};
pub use confine::can_confine;
pub use error::{CompileError, MachineFault, Missing, RunError};
pub use plain::{Limits, Output, run};
pub use scratch::Scratch;
pub use system::folder_for_tools;
#[cfg(unix)]
use unix as system;
pub use watchdog::{Exceeded, POLL, Watchdog};
#[cfg(windows)]
use windows as system;

#[cfg(all(test, unix))]
mod tests;
