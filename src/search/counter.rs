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
        let root = Loop { first, next: first, end: choices.end };
        Self { loops: if choices.is_empty() { Vec::new() } else { vec![root] } }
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

    /// Searches on, and returns how many answers it found. It pauses after `calls` calls, each of two levels of the tree.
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
    /// Each call of this does several levels of the tree, since a call costs more than most problems' steps do.
    #[inline]
    fn search<P: Problem>(&mut self, problem: &mut P, first: Choice, choices: Range<Choice>) -> ControlFlow<()> {
        if problem.has_two_choices() {
            return self.two_levels_of_pairs(problem, first, choices);
        }
        self.two_levels(problem, first, choices, |this, problem, first, choices| {
            this.two_levels(problem, first, choices, Self::search)
        })
    }

    #[inline(always)]
    fn two_levels<P: Problem>(
        &mut self,
        problem: &mut P,
        first: Choice,
        choices: Range<Choice>,
        go_deeper: impl Fn(&mut Self, &mut P, Choice, Range<Choice>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.spend_a_call(first, &choices)?;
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
            self.follow(problem, Loop { first, next, end }, &go_deeper)?;
        }
        ControlFlow::Continue(())
    }

    /// The same as [`Self::two_levels`], with each loop written out. The compiler will not do that for so large a body.
    #[inline(always)]
    fn two_levels_of_pairs<P: Problem>(
        &mut self,
        problem: &mut P,
        first: Choice,
        choices: Range<Choice>,
    ) -> ControlFlow<()> {
        self.spend_a_call(first, &choices)?;
        self.go_through_pair(
            problem,
            first,
            choices,
            #[inline(always)]
            |this, problem, first, choices| this.go_through_pair(problem, first, choices, Self::search),
        )
    }

    #[inline(always)]
    fn go_through_pair<P: Problem>(
        &mut self,
        problem: &mut P,
        first: Choice,
        choices: Range<Choice>,
        go_deeper: impl Fn(&mut Self, &mut P, Choice, Range<Choice>) -> ControlFlow<()> + Copy,
    ) -> ControlFlow<()> {
        let Range { start, end } = choices;
        if start == first && problem.test(first, first) == Test::Fits {
            self.follow(problem, Loop { first, next: first + 1, end }, go_deeper)?;
        }
        if start != end && problem.test(first + 1, first) == Test::Fits {
            self.follow(problem, Loop { first, next: end, end }, go_deeper)?;
        }
        ControlFlow::Continue(())
    }

    /// Places the loop's choice in hand, counts what lies below it, and takes it back.
    #[inline(always)]
    fn follow<P: Problem>(
        &mut self,
        problem: &mut P,
        open: Loop,
        go_deeper: impl Fn(&mut Self, &mut P, Choice, Range<Choice>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        problem.place(open.in_hand());
        let call = problem.call();
        if call.answer {
            self.found += 1;
        }
        if call.has_choices() && go_deeper(self, problem, call.choices.start, call.choices).is_break() {
            self.pause(open.first, open.next..open.end);
            return ControlFlow::Break(());
        }
        problem.undo(open.in_hand());
        ControlFlow::Continue(())
    }

    /// Breaks off before this loop if there is no call left.
    #[inline(always)]
    fn spend_a_call(&mut self, first: Choice, choices: &Range<Choice>) -> ControlFlow<()> {
        if self.calls == 0 {
            self.pause(first, choices.clone());
            return ControlFlow::Break(());
        }
        self.calls -= 1;
        ControlFlow::Continue(())
    }

    #[cold]
    fn pause(&mut self, first: Choice, rest: Range<Choice>) {
        self.paused.push(Loop { first, next: rest.start, end: rest.end });
    }
}
