//! How a user's run ends, and the limits that end it.

use std::sync::Arc;
use std::time::Duration;

use crate::traced::protocol;

pub const DEEPEST: usize = protocol::MOST_DEPTH;
pub const MOST_TRACED_STEPS: u64 = 20_000_000;
pub const MOST_LOG: u64 = 1 << 30;
/// The processor time that one step may take.
pub const LONGEST_STEP: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Returned,
    Crash { line: Option<usize>, message: Arc<str> },
    Limit(RunLimit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunLimit {
    Depth,
    Steps,
    Log,
    Time,
    Memory,
    Printed,
}
