//! Which of a run's decisions are worth asking. A kind that the learner keeps getting right is dull, and is skipped.

use std::collections::HashMap;
use std::rc::Rc;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Decision;
use crate::run::{Kinds, Progress, Run};

/// Only this much of a long run is asked about.
const LAST_STEP_ASKED: u64 = 100_000;
/// This many are asked with no gap, so that the learner sees how one leads to the next.
const OPENING: usize = 9;
/// A kind is dull after this many right answers. A wrong one adds one more.
const ENOUGH: i32 = 2;
/// After this many questions, only a kind that has not come up yet is worth another.
const TIRED: usize = 24;
/// Skipping fewer decisions than this would take longer than answering them.
const SHORTEST_SKIP: usize = 3;

#[derive(Clone)]
pub struct Agenda {
    /// Each with the step that carries it out.
    decisions: Rc<[(u64, Decision)]>,
    /// The index of the one to ask. Past the end when there is none.
    next: usize,
    asked: usize,
    /// Right answers less wrong ones.
    credit: HashMap<Decision, i32>,
    dice: ChaCha8Rng,
}

impl Agenda {
    pub fn of(mut run: Box<dyn Run>, seed: u64) -> Self {
        let mut decisions = Vec::new();
        // After the first `return True`, the rest decide nothing.
        while !matches!(decisions.last(), Some((_, Decision::Stop)))
            && run.advance(LAST_STEP_ASKED, Kinds::ALL) == Progress::Moved
        {
            decisions.extend(Decision::of_step(&*run).map(|decision| (run.step(), decision)));
        }
        let dice = ChaCha8Rng::seed_from_u64(seed);
        Self { decisions: decisions.into(), next: 0, asked: 0, credit: HashMap::new(), dice }
    }

    pub fn next(&self) -> Option<(u64, Decision)> {
        self.decisions.get(self.next).copied()
    }

    fn is_worth_asking(&self, decision: Decision) -> bool {
        self.credit.get(&decision).is_none_or(|&credit| credit < ENOUGH && self.asked < TIRED)
    }

    /// Moves on from a decision that has been answered. True if that skips any.
    pub fn pass(&mut self, was_right: bool) -> bool {
        let Some((_, decision)) = self.next() else { return false };
        let credit = self.credit.entry(decision).or_default();
        *credit = if was_right { *credit + 1 } else { ENOUGH.min(*credit) - 1 };
        self.next += 1;
        self.asked += 1;
        // What follows an undo or an answer is the heart of the method: the loop goes on, or even an answer is undone.
        let next_matters = matches!(decision, Decision::GoBack | Decision::Record) && self.asked < TIRED;
        if self.asked < OPENING || next_matters {
            return false;
        }
        let rest = &self.decisions[self.next..];
        let Some(dull) = rest.iter().position(|&(_, decision)| self.is_worth_asking(decision)) else {
            self.next = self.decisions.len();
            return false;
        };
        // Landing a little early keeps the learner from knowing that the answer is the kind they have seen least.
        let skipped = dull.saturating_sub(self.dice.next_u32() as usize % SHORTEST_SKIP);
        if skipped >= SHORTEST_SKIP {
            self.next += skipped;
        }
        skipped >= SHORTEST_SKIP
    }

    /// How many questions there will have been, if every answer from here on is right.
    pub fn length(&self) -> usize {
        let mut rest = self.clone();
        while rest.next().is_some() {
            rest.pass(true);
        }
        rest.asked
    }
}
