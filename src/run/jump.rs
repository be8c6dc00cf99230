//! Jumps: finding a step by what happens at it, a slice of time at a go.

use std::time::Instant;

use super::{Kind, Kinds, Pattern, Run, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

impl Direction {
    pub fn sign(self) -> isize {
        if self == Self::Forward { 1 } else { -1 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// This step, or the last if there are fewer.
    Step(u64),
    /// The step that records this answer, counted from 1.
    Answer(u64),
    /// The nearest step that matches any of these.
    Next(Vec<Pattern>),
    Previous(Vec<Pattern>),
}

impl Goal {
    pub fn nearest(direction: Direction, patterns: Vec<Pattern>) -> Self {
        if direction == Direction::Forward { Self::Next(patterns) } else { Self::Previous(patterns) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Arrived,
    /// There is no such step, and the timeline is back where it was.
    Nowhere,
}

/// A jump under way. Going forward it moves the timeline as it goes, so dropping it leaves the run where it got to.
pub struct Jump {
    goal: Goal,
    origin: Box<dyn Run>,
    /// Going back: no step from here to the origin matches.
    clear_from: u64,
    stretch: Option<Stretch>,
}

/// The part of a backward search that is being replayed: from a checkpoint up to the steps known to be clear.
struct Stretch {
    start: u64,
    scout: Box<dyn Run>,
    last_match: Option<u64>,
}

impl Jump {
    pub fn new(goal: Goal, timeline: &Timeline) -> Self {
        Self { goal, origin: timeline.now.clone(), clear_from: timeline.now.step(), stretch: None }
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// How many steps have been searched so far.
    pub fn searched(&self, timeline: &Timeline) -> u64 {
        self.origin.step() - self.clear_from + timeline.now.step().saturating_sub(self.origin.step())
    }

    /// `None` while there is more to do.
    pub fn work(&mut self, timeline: &mut Timeline, deadline: Instant) -> Option<Landing> {
        let found = match &self.goal {
            &Goal::Step(step) => return timeline.seek(step, deadline).then_some(Landing::Arrived),
            Goal::Answer(0) => return Some(Landing::Nowhere),
            &Goal::Answer(number) if number <= self.origin.found() => {
                timeline.now = timeline.peek_answer(number, deadline)?;
                true
            }
            &Goal::Answer(number) => {
                timeline.catch_up(|at| at.counts.solutions < number);
                let arrived = |run: &dyn Run| run.found() >= number;
                timeline.checkpoints.carry(&mut *timeline.now, None, Kinds::of([Kind::Solution]), arrived, deadline)
            }
            Goal::Next(patterns) => {
                let arrived = |run: &dyn Run| Pattern::any(patterns, run);
                timeline.checkpoints.carry(&mut *timeline.now, None, Pattern::kinds_of(patterns), arrived, deadline)
            }
            Goal::Previous(patterns) => return self.search_back(&patterns.clone(), timeline, deadline),
        };
        if found {
            return Some(Landing::Arrived);
        }
        timeline.now.is_finished().then(|| {
            timeline.now = self.origin.clone();
            Landing::Nowhere
        })
    }

    /// Replays the stretches between checkpoints, latest first.
    fn search_back(&mut self, patterns: &[Pattern], timeline: &mut Timeline, deadline: Instant) -> Option<Landing> {
        while self.clear_from > 1 {
            let last = self.clear_from - 1;
            let stretch = self.stretch.get_or_insert_with(|| {
                let scout = dyn_clone::clone_box(timeline.checkpoints.latest(|at| at.counts.steps < last));
                Stretch { start: scout.step(), scout, last_match: None }
            });
            let note = |run: &dyn Run| {
                if Pattern::any(patterns, run) {
                    stretch.last_match = Some(run.step());
                }
                false
            };
            timeline.checkpoints.carry(&mut *stretch.scout, Some(last), Pattern::kinds_of(patterns), note, deadline);
            if stretch.scout.step() < last {
                return None;
            }
            if let Some(step) = stretch.last_match {
                self.goal = Goal::Step(step);
                return self.work(timeline, deadline);
            }
            self.clear_from = stretch.start + 1;
            self.stretch = None;
            if Instant::now() >= deadline {
                return None;
            }
        }
        Some(Landing::Nowhere)
    }
}
