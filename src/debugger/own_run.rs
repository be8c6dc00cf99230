//! One run of a user's program. The program runs once, however many read its log.

use std::sync::Arc;

use crate::lesson::listing::Listing;
use crate::run::Run;
use crate::traced::{Prepared, Recording};
use crate::words::Refusal;

#[derive(Clone)]
pub struct OwnRun {
    pub prepared: Arc<Prepared>,
    pub listing: Arc<Listing>,
    recording: Recording,
}

impl OwnRun {
    /// Colouring a large file takes a while, so this is not for the drawing thread.
    pub fn launch(prepared: Prepared) -> Result<Self, Refusal> {
        let recording = Recording::new(&prepared)?;
        let listing = Listing::of_source(&prepared.source.text, prepared.source.syntax).into();
        Ok(Self { prepared: prepared.into(), listing, recording })
    }

    pub fn with_input(&self, line: &str) -> Result<Self, Refusal> {
        let prepared = self.prepared.with_input(line)?;
        Ok(Self { recording: Recording::new(&prepared)?, prepared: prepared.into(), listing: self.listing.clone() })
    }

    pub fn start(&self) -> Box<dyn Run> {
        self.recording.start()
    }
}
