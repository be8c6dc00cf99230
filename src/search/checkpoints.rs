//! Clones of the machine, kept so that any step is a short replay away.

use std::collections::VecDeque;
use std::time::Instant;

use super::{Kinds, Machine, Problem, Walk};

const MOST_EVEN: usize = 2048;
const EVEN_BYTES: usize = 16 << 20;
const MOST_RECENT: usize = 256;
const RECENT_BYTES: usize = 8 << 20;
/// Steps between looks at the clock, and between recent checkpoints.
const SLICE: u64 = 8192;
/// Steps between recent checkpoints just before a step that was asked for, whose neighbours will be wanted next.
const FINE_SLICE: u64 = 128;

pub struct Checkpoints<P: ?Sized> {
    /// `even[i]` is at step `i * spacing`, up to the furthest step reached.
    even: Vec<Machine<P>>,
    even_bytes: usize,
    spacing: u64,
    /// Close together, around the steps visited lately. The oldest goes first.
    recent: VecDeque<Machine<P>>,
    recent_bytes: usize,
    pub furthest: Walk,
}

/// The problem's own state is unknown here. It grows with the stack, and an input has at most 1,000 items.
fn bytes<P: ?Sized>(machine: &Machine<P>) -> usize {
    size_of_val(&*machine.problem) + machine.walk.bytes() * 3 / 2 + 2048
}

impl<P: Problem + ?Sized> Checkpoints<P> {
    pub fn new(start: Machine<P>) -> Self {
        let (even_bytes, furthest) = (bytes(&start), start.walk.clone());
        Self { even: vec![start], even_bytes, spacing: 1, recent: VecDeque::new(), recent_bytes: 0, furthest }
    }

    /// The checkpoints that also belong to the run with another limit: those from before either had enough.
    pub fn with_limit(&self, limit: u64) -> Self {
        let common = |machine: &&Machine<P>| machine.walk.counts.solutions < limit.min(machine.walk.limit);
        let mut even: Vec<_> = self.even.iter().filter(common).cloned().collect();
        even.iter_mut().for_each(|machine| machine.walk.limit = limit);
        let furthest = even[even.len() - 1].walk.clone();
        let even_bytes = even.iter().map(bytes).sum();
        Self { even, even_bytes, spacing: self.spacing, recent: VecDeque::new(), recent_bytes: 0, furthest }
    }

    pub fn even(&self) -> &[Machine<P>] {
        &self.even
    }

    /// The latest checkpoint for which `early` holds. It must hold up to some step and never after.
    pub fn latest(&self, early: impl Fn(&Machine<P>) -> bool) -> &Machine<P> {
        let even = &self.even[self.even.partition_point(&early).saturating_sub(1)];
        self.recent.iter().filter(|recent| early(recent)).fold(even, |a, b| if b.step() > a.step() { b } else { a })
    }

    /// Runs `machine` until step `last` (if there is one), the end, the deadline, or an event of a kind in `stop` for
    /// which `arrived` holds. True in the last case. It always does some work, however late it is.
    pub fn carry(
        &mut self,
        machine: &mut Machine<P>,
        last: Option<u64>,
        stop: Kinds,
        mut arrived: impl FnMut(&Machine<P>) -> bool,
        deadline: Instant,
    ) -> bool {
        let mut found = false;
        while !found && !machine.walk.is_finished() && last.is_none_or(|last| machine.step() < last) {
            let distance = last.map(|last| last - machine.step());
            let slice = if distance.is_some_and(|distance| distance <= 8 * FINE_SLICE) { FINE_SLICE } else { SLICE };
            let boundary = (machine.step() / slice + 1) * slice;
            let fine_from = last.map_or(0, |last| last.saturating_sub(8 * FINE_SLICE));
            let next_even = self.even.len() as u64 * self.spacing;
            let until = [Some(boundary), Some(next_even), Some(fine_from), last];
            let until = until.into_iter().flatten().filter(|&step| step > machine.step()).min().unwrap_or(boundary);
            while !found && machine.advance(until, stop) {
                found = stop.has(machine.walk.event.kind) && arrived(machine);
            }
            if machine.step() == next_even {
                self.keep_even(machine);
            }
            if machine.step() == boundary {
                let late = slice == SLICE && Instant::now() >= deadline;
                // A long replay keeps only its end, or it would push out the checkpoints around the current step.
                if late || distance.is_none_or(|distance| distance <= 16 * SLICE) {
                    self.keep_recent(machine);
                }
                if late {
                    break;
                }
            }
        }
        if machine.step() > self.furthest.counts.steps {
            self.furthest.clone_from(&machine.walk);
        }
        found
    }

    fn keep_even(&mut self, machine: &Machine<P>) {
        self.even_bytes += bytes(machine);
        self.even.push(machine.clone());
        while self.even.len() > MOST_EVEN || (self.even_bytes > EVEN_BYTES && self.even.len() > 1) {
            self.spacing *= 2;
            self.even.retain(|kept| kept.step().is_multiple_of(self.spacing));
            self.even_bytes = self.even.iter().map(bytes).sum();
        }
    }

    fn keep_recent(&mut self, machine: &Machine<P>) {
        if self.recent.iter().any(|kept| kept.step() == machine.step()) {
            return;
        }
        self.recent_bytes += bytes(machine);
        self.recent.push_back(machine.clone());
        // The newest stays however large it is: work that ran out of time resumes from it.
        while self.recent.len() > MOST_RECENT || (self.recent_bytes > RECENT_BYTES && self.recent.len() > 1) {
            self.recent_bytes -= self.recent.pop_front().as_ref().map_or(0, bytes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Timeline;
    use crate::search::tests::{Comb, finish};

    /// Runs to the end and a little way back, a slice at a time. Returns the spacing that it ends with.
    fn run_within_budgets(start: Machine<Comb>) -> u64 {
        let mut timeline = Timeline::new(start);
        let seek = |timeline: &mut Timeline<Comb>, step| {
            let arrived = timeline.seek(step, Instant::now());
            let Checkpoints { even, spacing, recent, furthest, .. } = &timeline.checkpoints;
            assert!(even.len() <= MOST_EVEN && even.iter().map(bytes).sum::<usize>() <= EVEN_BYTES);
            assert!(even.iter().map(Machine::step).eq((0..=furthest.counts.steps).step_by(*spacing as usize)));
            assert!(recent.len() <= MOST_RECENT);
            assert!(recent.len() == 1 || recent.iter().map(bytes).sum::<usize>() <= RECENT_BYTES);
            arrived.then_some(())
        };
        finish(|| seek(&mut timeline, u64::MAX));
        let total = timeline.now().step();
        finish(|| seek(&mut timeline, total - 2000));
        assert_eq!(timeline.now().step(), total - 2000);
        timeline.checkpoints.spacing
    }

    #[test]
    fn a_long_run_stays_within_the_budgets() {
        assert_eq!(run_within_budgets(Comb::start(10, 500_000, 2)), 4096);
    }

    #[test]
    fn a_deep_wide_stack_stays_within_the_budgets() {
        // At its deepest, one clone is larger than the whole budget for recent ones.
        assert!(run_within_budgets(Comb::start(500, 0, 400)) > 8 * SLICE);
    }
}
