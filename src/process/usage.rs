//! What a process and all that it has started have used.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor_time: Duration,
    /// The bytes that they hold now.
    pub memory: u64,
}
