//! Clones of a run, kept so that any step is a short replay away.

use std::collections::VecDeque;
use std::time::Instant;

use super::{BuiltInRun, Kinds, Position, Progress, Run};

const MOST_EVEN: usize = 2048;
/// While they are at most a slice apart, this many will do for the plot. More would cost more than the steps between.
const MOST_CLOSE_EVEN: usize = 512;
const EVEN_BYTES: usize = 16 << 20;
const MOST_RECENT: usize = 256;
const RECENT_BYTES: usize = 8 << 20;
/// Steps between looks at the clock, and between recent checkpoints.
const SLICE: u64 = 8192;
/// Steps between recent checkpoints just before a step that was asked for, whose neighbours will be wanted next.
const FINE_SLICE: u64 = 128;
/// The slices are fine from this many steps before it.
const NEAR: u64 = 8 * FINE_SLICE;
/// If a replay is longer, only this many steps at its end get recent checkpoints.
const LONG_REPLAY: u64 = 16 * SLICE;

pub struct Checkpoints {
    /// `even[i]` is at step `i * spacing`, up to the furthest step reached.
    even: Vec<Box<dyn Run>>,
    even_bytes: usize,
    spacing: u64,
    /// Close together, around the steps visited lately. The oldest goes first.
    recent: VecDeque<Box<dyn Run>>,
    recent_bytes: usize,
    pub furthest: Position,
}

impl Checkpoints {
    pub fn new(start: Box<dyn Run>) -> Self {
        let even_bytes = start.bytes();
        let furthest = start.position();
        Self { even: vec![start], even_bytes, spacing: 1, recent: VecDeque::new(), recent_bytes: 0, furthest }
    }

    /// The checkpoints that also belong to the run without a limit: those from before it had enough.
    pub fn without_limit(&self) -> Self {
        let shared = self.even.iter().filter(|kept| !kept.position().has_enough);
        let even: Vec<_> =
            shared.map(|kept| kept.built_in().map_or_else(|| kept.clone(), BuiltInRun::without_limit)).collect();
        let furthest = even[even.len() - 1].position();
        let even_bytes = even.iter().map(|kept| kept.bytes()).sum();
        Self { even, even_bytes, spacing: self.spacing, recent: VecDeque::new(), recent_bytes: 0, furthest }
    }

    pub fn even(&self) -> &[Box<dyn Run>] {
        &self.even
    }

    /// The latest checkpoint for which `early` holds. It must hold up to some step and never after.
    pub fn latest(&self, early: impl Fn(Position) -> bool) -> &(dyn Run + 'static) {
        let even = &self.even[self.even.partition_point(|kept| early(kept.position())).saturating_sub(1)];
        let recent = self.recent.iter().filter(|kept| early(kept.position()));
        &**recent.fold(even, |a, b| if b.step() > a.step() { b } else { a })
    }

    /// Runs `run` until step `last` (if there is one), the end, the deadline, or an event of a kind in `stop` for
    /// which `arrived` holds. True in the last case. It always does some work, however late it is.
    pub fn carry(
        &mut self,
        run: &mut (dyn Run + 'static),
        last: Option<u64>,
        stop: Kinds,
        mut arrived: impl FnMut(&dyn Run) -> bool,
        deadline: Instant,
    ) -> bool {
        let mut found = false;
        'slices: while !found && !run.is_finished() && last.is_none_or(|last| run.step() < last) {
            let distance = last.map(|last| last - run.step());
            let slice = if distance.is_some_and(|distance| distance <= NEAR) { FINE_SLICE } else { SLICE };
            let boundary = (run.step() / slice + 1) * slice;
            let next_even = self.even.len() as u64 * self.spacing;
            // It pauses wherever a checkpoint may be due, and where the slices become fine.
            let pauses = [Some(next_even), last.map(|last| last.saturating_sub(NEAR)), last];
            let until = pauses.into_iter().flatten().filter(|&step| step > run.step()).fold(boundary, u64::min);
            while !found && run.step() < until && !run.is_finished() {
                if run.advance(until, stop) == Progress::Moved && stop.meets(run.position().kinds) {
                    found = arrived(run);
                } else if run.step() < until && !run.is_finished() && Instant::now() >= deadline {
                    // A program that is slow to write its steps.
                    self.keep_recent(run);
                    break 'slices;
                }
            }
            if run.step() == next_even {
                self.keep_even(run);
            }
            if run.step() == boundary {
                let late = slice == SLICE && Instant::now() >= deadline;
                // A long replay keeps only its end, or it would push out the checkpoints around the current step.
                // A run with no goal keeps few, since a clone costs as much as a thousand steps.
                if late || distance.map_or(boundary.is_multiple_of(LONG_REPLAY), |distance| distance <= LONG_REPLAY) {
                    self.keep_recent(run);
                }
                if late {
                    break;
                }
            }
        }
        if run.step() >= self.furthest.counts.steps && self.furthest.ending.is_none() {
            self.furthest = run.position();
        }
        found
    }

    fn keep_even(&mut self, run: &(dyn Run + 'static)) {
        self.even_bytes += run.bytes();
        self.even.push(dyn_clone::clone_box(run));
        let most = if self.spacing <= SLICE { MOST_CLOSE_EVEN } else { MOST_EVEN };
        while self.even.len() > most || (self.even_bytes > EVEN_BYTES && self.even.len() > 1) {
            self.spacing *= 2;
            self.even.retain(|kept| kept.step().is_multiple_of(self.spacing));
            self.even_bytes = self.even.iter().map(|kept| kept.bytes()).sum();
        }
    }

    fn keep_recent(&mut self, run: &(dyn Run + 'static)) {
        if self.recent.iter().any(|kept| kept.step() == run.step()) {
            return;
        }
        self.recent_bytes += run.bytes();
        self.recent.push_back(dyn_clone::clone_box(run));
        // The newest stays however large it is: work that ran out of time resumes from it.
        while self.recent.len() > MOST_RECENT || (self.recent_bytes > RECENT_BYTES && self.recent.len() > 1) {
            self.recent_bytes -= self.recent.pop_front().map_or(0, |oldest| oldest.bytes());
        }
    }
}

#[cfg(test)]
impl Checkpoints {
    /// Returns the distance between the even ones.
    pub fn assert_within_budgets(&self) -> u64 {
        let Self { even, spacing, recent, furthest, .. } = self;
        assert!(even.len() <= MOST_EVEN && even.iter().map(|kept| kept.bytes()).sum::<usize>() <= EVEN_BYTES);
        assert!(even.iter().map(|kept| kept.step()).eq((0..=furthest.counts.steps).step_by(*spacing as usize)));
        assert!(recent.len() <= MOST_RECENT);
        assert!(recent.len() == 1 || recent.iter().map(|kept| kept.bytes()).sum::<usize>() <= RECENT_BYTES);
        *spacing
    }
}
