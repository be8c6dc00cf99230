//! How much of a run to export, and running it that far.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::debugger::Speed;
use crate::run::Timeline;
use crate::watching::Subject;
use crate::words::{Refusal, refusal};

/// The least is enough for one path, with the choices on both sides of it.
pub const NODES: RangeInclusive<u64> = 20..=10_000;
/// Where a figure's run is stopped if no step was asked for.
const FIGURE_STEP_LIMIT: u64 = 20_000_000;
pub(super) const TIME_BETWEEN_PULSES: Duration = Duration::from_millis(20);

/// Told now and then of the step that has been reached. It says false to stop the export.
pub type Pulse<'a> = &'a mut dyn FnMut(u64) -> bool;

#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    /// `None` is the whole run.
    pub step: Option<u64>,
    /// A larger tree is folded.
    pub nodes: Option<usize>,
    /// The tree leaves out the choices that were rejected.
    pub no_rejections: bool,
    /// The figure is of the board, and not of the tree.
    pub board: bool,
    /// The step at which a recording or a page starts.
    pub from: Option<u64>,
    /// A recording's pace.
    pub speed: Option<Speed>,
}

impl Extent {
    pub fn refuse_start_after_end(self) -> Result<(), Refusal> {
        match (self.from, self.step) {
            (Some(from), Some(step)) if from > step => {
                Err(refusal!("export-from-after-step", from = from, step = step))
            }
            _ => Ok(()),
        }
    }

    /// The run at the step that a figure shows.
    pub(super) fn reach(self, subject: &Subject, pulse: Pulse) -> Result<Timeline, Refusal> {
        let mut timeline = Timeline::new(subject.start()?);
        let last = self.step.unwrap_or(FIGURE_STEP_LIMIT);
        until_done(&mut timeline, pulse, |timeline, deadline| timeline.seek(last, deadline).then_some(()));
        Ok(timeline)
    }
}

/// Calls `work` with one deadline after another until it has a result. `None` if the export was stopped.
pub fn until_done<T>(
    timeline: &mut Timeline,
    pulse: Pulse,
    mut work: impl FnMut(&mut Timeline, Instant) -> Option<T>,
) -> Option<T> {
    while pulse(timeline.now().step()) {
        if let Some(result) = work(timeline, Instant::now() + TIME_BETWEEN_PULSES) {
            return Some(result);
        }
    }
    None
}
