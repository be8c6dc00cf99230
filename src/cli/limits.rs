//! The numbers that more than one part of the command line goes by.

use std::time::Duration;

/// `compare` cuts a variant off after this. It is a time, since strategies' steps differ widely in cost.
pub const COMPARE_TIME_LIMIT: Duration = Duration::from_secs(3);

/// How many bytes of output are gathered for one write.
pub const OUTPUT_BUFFER: usize = 1 << 16;
