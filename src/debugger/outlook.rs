//! How long a run is likely to be.

use crate::run::{BuiltInRun, Kinds, Progress, Run, Timeline};

/// How far a new run is looked ahead. One that ends by then is known exactly.
const SCOUTED_STEPS: u64 = 20_000;
/// About two hours' work at `max`.
const HOPELESS_STEPS: f64 = 2e12;
/// A run that stops at an answer may find it early, however large the tree, so it gets this long first.
const STEPS_BEFORE_WARNING: u64 = 100_000_000;

pub struct Outlook {
    /// Until it has got far enough. A user's program takes a while to.
    scout: Option<Box<dyn Run>>,
    /// The length of a short run.
    steps: Option<u64>,
    /// The size of the whole tree, going by its start.
    likely_steps: f64,
    /// The furthest step for which there is a guess, and the largest share guessed so far, so that it never falls.
    guess: Option<(u64, f64)>,
}

/// There is no telling how long a user's program will take.
fn guess_share_done(run: &dyn Run) -> Option<f64> {
    run.built_in().map(BuiltInRun::share_done)
}

impl Outlook {
    pub(super) fn of(start: Box<dyn Run>) -> Self {
        let mut outlook = Self { scout: Some(start), steps: None, likely_steps: 0.0, guess: None };
        outlook.look_ahead();
        outlook
    }

    /// True while there is more to learn.
    pub(super) fn look_ahead(&mut self) -> bool {
        let Some(scout) = &mut self.scout else { return false };
        if scout.advance(SCOUTED_STEPS, Kinds::NONE) == Progress::Moved {
            scout.advance(SCOUTED_STEPS, Kinds::NONE);
        }
        if let Some(scout) = self.scout.take_if(|scout| scout.is_finished() || scout.step() == SCOUTED_STEPS) {
            self.steps = scout.is_finished().then(|| scout.step());
            self.guess = guess_share_done(&*scout).map(|share| (scout.step(), share));
            self.likely_steps = self.guess.map_or(0.0, |(step, share)| step as f64 / share);
        }
        self.scout.is_some()
    }

    /// Guesses again, if the run has got further than the last guess.
    pub fn revise(&mut self, now: &dyn Run) {
        if let Some((step, share)) = self.guess
            && step < now.step()
        {
            self.guess = Some((now.step(), share.max(guess_share_done(now).unwrap_or(0.0))));
        }
    }

    pub fn steps(&self) -> Option<u64> {
        self.steps
    }

    pub(super) fn share_done(&self, timeline: &Timeline) -> Option<f64> {
        let (step, share) = timeline.total().or(self.steps).map(|total| (total, 1.0)).or(self.guess)?;
        let share = share * timeline.now().step() as f64 / step.max(1) as f64;
        Some(if timeline.now().is_finished() { 1.0 } else { share.min(0.99) })
    }

    /// It may take hours. `wants_all` is true of a run that no answer stops.
    pub fn is_hopeless(&self, timeline: &Timeline, wants_all: bool) -> bool {
        let now = timeline.now();
        let crawls = || guess_share_done(now).is_some_and(|share| now.step() as f64 > HOPELESS_STEPS * share);
        let may_go_on = timeline.total().is_none() && !timeline.furthest().has_enough;
        may_go_on
            && ((wants_all && self.likely_steps > HOPELESS_STEPS) || (now.step() >= STEPS_BEFORE_WARNING && crawls()))
    }
}
