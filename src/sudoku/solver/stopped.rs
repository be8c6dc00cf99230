//! The end of a search that was not left to finish.

/// The search was told to stop, so there may be more solutions than were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;
