//! Counting a problem's answers with nobody watching, on one thread or on several.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::{Scope, ThreadPool, ThreadPoolBuilder};

use super::{Setup, Variant};
use crate::search::Counter;
use crate::words::{Refusal, refusal};

/// A thread looks at the others' progress, and shares out its work, after this many calls.
///
/// It is several times the longest input. A part starts with an empty memo, and must not be split while it only finds
/// the same dead ends again.
const CALLS_IN_A_SLICE: u32 = 1 << 12;

/// A search that makes more calls than this for each answer would be quicker if it looked ahead.
const MOST_CALLS_FOR_AN_ANSWER: u64 = 64;
/// On top of those, so that it can get to its first answers.
const CALLS_ON_CREDIT: u64 = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Patience {
    ToTheEnd,
    WhileAnswersCome,
}

impl Setup {
    /// How many answers there are, up to the limit, on at most this many threads.
    pub fn count(&self, threads: usize) -> Result<u64, Refusal> {
        Ok(self.tally(threads, Patience::ToTheEnd)?.total())
    }

    /// The same, but it tries the textbook's search first. Looking ahead costs more than it saves where dead ends are few.
    pub fn count_soonest(&self, threads: usize) -> Result<u64, Refusal> {
        if self.variant != Variant::default() {
            let tally = self.with(Variant::default()).tally(threads, Patience::WhileAnswersCome)?;
            if !tally.has_given_up.load(Relaxed) {
                return Ok(tally.total());
            }
        }
        self.count(threads)
    }

    fn tally(&self, threads: usize, patience: Patience) -> Result<Tally, Refusal> {
        let run = self.start()?;
        // A search for the best has one answer if it has any.
        let limit = if self.spec.keeps_best { 1 } else { run.walk.limit };
        let mut problem = run.problem;
        let first_call = problem.call();
        let new_tally = || Tally::new(u64::from(first_call.answer), limit, patience);
        let new_counter = || Counter::new(first_call.choices.clone());
        // What a bug leaves behind changes the rest of the search, so only a sound one can be split.
        let stays_alone = threads == 1 || self.variant.bug.is_some();

        let tally = new_tally();
        let mut counter = new_counter();
        while tally.wants_more() && !counter.is_finished() {
            tally.add_slice(problem.count(&mut counter, CALLS_IN_A_SLICE));
            if !stays_alone && !counter.is_finished() {
                // It is long enough to start threads for, and they start it afresh.
                let pool = ThreadPoolBuilder::new().num_threads(threads).build();
                let pool = pool.map_err(|error| refusal!("no-threads", cause = error.to_string()))?;
                let shared = SharedCount { setup: self, pool: &pool, tally: new_tally() };
                let whole = new_counter();
                pool.scope(|scope| shared.count_part(whole, scope));
                return Ok(shared.tally);
            }
        }
        Ok(tally)
    }
}

/// How far a count has come, on all its threads together.
struct Tally {
    found: AtomicU64,
    calls: AtomicU64,
    limit: u64,
    patience: Patience,
    has_given_up: AtomicBool,
}

impl Tally {
    fn new(found: u64, limit: u64, patience: Patience) -> Self {
        Self { found: found.into(), calls: 0.into(), limit, patience, has_given_up: false.into() }
    }

    fn add_slice(&self, answers: u64) {
        let found = self.found.fetch_add(answers, Relaxed) + answers;
        if self.patience == Patience::WhileAnswersCome {
            let calls = self.calls.fetch_add(CALLS_IN_A_SLICE.into(), Relaxed);
            if calls > CALLS_ON_CREDIT + found * MOST_CALLS_FOR_AN_ANSWER {
                self.has_given_up.store(true, Relaxed);
            }
        }
    }

    fn wants_more(&self) -> bool {
        self.total() < self.limit && !self.has_given_up.load(Relaxed)
    }

    /// The last slice may have gone past the limit.
    fn total(&self) -> u64 {
        self.found.load(Relaxed).min(self.limit)
    }
}

/// What the threads of a count have in common. A problem cannot pass between threads, so each part builds its own.
struct SharedCount<'a> {
    setup: &'a Setup,
    pool: &'a ThreadPool,
    tally: Tally,
}

impl SharedCount<'_> {
    fn count_part<'scope>(&'scope self, mut part: Counter, scope: &Scope<'scope>) {
        if !self.tally.wants_more() {
            return;
        }
        let mut problem = self.setup.start().expect("this setup has started before").problem;
        for choice in part.path() {
            problem.place(choice);
        }
        while self.tally.wants_more() && !part.is_finished() {
            self.tally.add_slice(problem.count(&mut part, CALLS_IN_A_SLICE));
            // Each thread keeps one part on offer, for any other that runs out of work.
            if self.pool.current_thread_has_pending_tasks() == Some(false)
                && let Some(rest) = part.split_off()
            {
                scope.spawn(move |scope| self.count_part(rest, scope));
            }
        }
    }
}
