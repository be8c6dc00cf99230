//! The template for when only the number of answers is wanted. It keeps no steps, and its work can be shared out.

use std::ops::{ControlFlow, Range};

use super::{Choice, Problem, Test};

/// The loop of an open call. It began at `first`, and has dealt with the choices before `next`.
#[derive(Clone, Copy)]
struct Loop {
    first: Choice,
    next: Choice,
    end: Choice,
}

impl Loop {
    /// The choice that is placed while a call below this one runs.
    #[inline]
    fn in_hand(self) -> Choice {
        self.next - 1
    }
}

/// What is left of a search, or of a part of one: the loops of its open calls, from the root down.
#[derive(Clone)]
pub struct Counter {
    loops: Vec<Loop>,
}

impl Counter {
    /// For all that lies below the first call, whose loop is over these choices.
    pub fn new(choices: Range<Choice>) -> Self {
        let first = choices.start;
        Self { loops: vec![Loop { first, next: first, end: choices.end.max(first) }] }
    }

    pub fn is_finished(&self) -> bool {
        self.loops.is_empty()
    }

    /// The choices that must be placed on a fresh problem before this counter can run on it.
    pub fn path(&self) -> impl Iterator<Item = Choice> {
        let outer_loops = self.loops.len().saturating_sub(1);
        self.loops[..outer_loops].iter().map(|outer| outer.in_hand())
    }

    /// Gives away the rest of the outermost loop that has any, which is likely to be the most work.
    ///
    /// Neither counter then has a choice left above that loop. So a problem that learns from the calls that it has
    /// finished, as word break does, never acts on what it learnt from half a loop.
    pub fn split_off(&mut self) -> Option<Self> {
        let outer_loops = self.loops.len().saturating_sub(1);
        let depth = self.loops[..outer_loops].iter().position(|outer| outer.next < outer.end)?;
        let given_away = Self { loops: self.loops[..=depth].to_vec() };
        self.loops[depth].end = self.loops[depth].next;
        Some(given_away)
    }

    /// Searches on, and returns how many answers it found. It pauses after `calls` calls of [`Recursion::two_levels`].
    #[inline]
    pub(super) fn run(&mut self, problem: &mut impl Problem, calls: u32) -> u64 {
        let mut recursion = Recursion { calls, found: 0, paused: Vec::new() };
        while let Some(Loop { first, next, end }) = self.loops.pop() {
            if recursion.search(problem, first, next..end).is_break() {
                break;
            }
            if let Some(outer) = self.loops.last() {
                problem.undo(outer.in_hand());
            }
        }
        self.loops.extend(recursion.paused.iter().rev());
        recursion.found
    }
}

/// Plain recursion, which breaks off when it has no calls left to make.
struct Recursion {
    calls: u32,
    found: u64,
    /// The loops that were open when it broke off, the innermost first.
    paused: Vec<Loop>,
}

impl Recursion {
    /// Each call of this does four levels of the tree, since a call costs more than most problems' steps do.
    #[inline]
    fn search<P: Problem>(&mut self, problem: &mut P, first: Choice, choices: Range<Choice>) -> ControlFlow<()> {
        self.two_levels(problem, first, choices, |this, problem, first, choices| {
            this.two_levels(problem, first, choices, Self::search)
        })
    }

    /// This is what `calls` counts.
    #[inline(always)]
    fn two_levels<P: Problem>(
        &mut self,
        problem: &mut P,
        first: Choice,
        choices: Range<Choice>,
        go_deeper: impl Fn(&mut Self, &mut P, Choice, Range<Choice>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.calls == 0 {
            self.pause(first, choices);
            return ControlFlow::Break(());
        }
        self.calls -= 1;
        self.go_through(problem, first, choices, |this, problem, first, choices| {
            this.go_through(problem, first, choices, &go_deeper)
        })
    }

    /// The rest of a loop that began at `first`. `go_deeper` runs the loop of a call below it.
    #[inline(always)]
    fn go_through<P: Problem>(
        &mut self,
        problem: &mut P,
        first: Choice,
        choices: Range<Choice>,
        go_deeper: impl Fn(&mut Self, &mut P, Choice, Range<Choice>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Range { start: mut next, end } = choices;
        // With `!=`, the compiler sees how often a loop of fixed length goes round.
        while next != end {
            next += problem.sure_rejections(next..end);
            if next == end {
                break;
            }
            let choice = next;
            next += 1;
            match problem.test(choice, first) {
                Test::Fits => {}
                Test::Reject(_) => continue,
                Test::Cut(_) => break,
            }
            problem.place(choice);
            let call = problem.call();
            if call.answer {
                self.found += 1;
            }
            if call.has_choices() && go_deeper(self, problem, call.choices.start, call.choices).is_break() {
                self.pause(first, next..end);
                return ControlFlow::Break(());
            }
            problem.undo(choice);
        }
        ControlFlow::Continue(())
    }

    #[cold]
    fn pause(&mut self, first: Choice, rest: Range<Choice>) {
        self.paused.push(Loop { first, next: rest.start, end: rest.end });
    }
}
