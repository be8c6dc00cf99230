//! What the player asks to have written.

use std::path::PathBuf;

use crate::watching::Subject;

pub struct Order {
    pub subject: Subject,
    pub path: PathBuf,
    /// `None` is the whole run.
    pub step: Option<u64>,
}
