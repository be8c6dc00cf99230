//! Plants a bug in a search from outside, so that the search itself stays right and reads so.

use std::ops::Range;

use super::{Answer, Moment, Watchable};
use crate::run::Board;
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;

/// What a bug does differently. Whatever it leaves out, the sound search does.
pub trait Mistake<S: Watchable>: Clone {
    #[inline]
    fn call(&self, search: &S) -> Call {
        search.call()
    }

    /// It must still reject what the search's `sure_rejections` counts.
    #[inline]
    fn test(&self, search: &S, choice: Choice, first: Choice) -> Test {
        search.test(choice, first)
    }

    #[inline]
    fn place(&mut self, search: &mut S, choice: Choice) {
        search.place(choice);
    }

    #[inline]
    fn undo(&mut self, search: &mut S, choice: Choice) {
        search.undo(choice);
    }

    fn variables(&self, search: &S, moment: Moment) -> Vec<(&'static str, String)> {
        search.variables(moment)
    }

    fn culprit(&self, search: &S, moment: Moment) -> Option<Choice> {
        search.culprit(moment)
    }

    fn failed_test(&self, search: &S, moment: Moment) -> Option<String> {
        search.failed_test(moment)
    }

    /// A sentence for a step at which the bug shows. `None` leaves the step to the search.
    fn explain(&self, search: &S, moment: Moment) -> Option<String>;
}

pub fn planted<S: Watchable + Clone + 'static>(search: S, mistake: impl Mistake<S> + 'static) -> Box<dyn Watchable> {
    Box::new(Planted { search, mistake })
}

/// The bug of saving the path itself as an answer, where a copy was needed. The search takes the same steps as the
/// right one. Only the saved answers go wrong, as the path changes later, and [`super::Results`] shows that.
#[derive(Clone)]
pub struct NoCopy;

impl<S: Watchable> Mistake<S> for NoCopy {
    fn explain(&self, search: &S, moment: Moment) -> Option<String> {
        if moment.kind != Kind::Solution {
            return None;
        }
        let (_, path) = search.variables(moment).into_iter().find(|&(name, _)| name == "path")?;
        Some(t!("path-not-copied", number = moment.walk.counts.solutions, path = path))
    }
}

#[derive(Clone)]
struct Planted<S, M> {
    search: S,
    mistake: M,
}

impl<S: Watchable + Clone, M: Mistake<S>> Problem for Planted<S, M> {
    #[inline]
    fn call(&self) -> Call {
        self.mistake.call(&self.search)
    }

    #[inline]
    fn test(&self, choice: Choice, first: Choice) -> Test {
        self.mistake.test(&self.search, choice, first)
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        self.mistake.place(&mut self.search, choice);
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        self.mistake.undo(&mut self.search, choice);
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        self.search.spot(choice)
    }

    #[inline]
    fn sure_rejections(&self, choices: Range<Choice>) -> u32 {
        self.search.sure_rejections(choices)
    }
}

/// A method that is added to `Watchable` with a default must be passed on here too.
#[deny(clippy::missing_trait_methods)]
impl<S: Watchable + Clone, M: Mistake<S>> Watchable for Planted<S, M> {
    fn label(&self, choice: Choice) -> String {
        self.search.label(choice)
    }

    fn short_label(&self, choice: Choice) -> String {
        self.search.short_label(choice)
    }

    fn node_label(&self, path: &[Choice]) -> String {
        self.search.node_label(path)
    }

    fn function(&self) -> &'static str {
        self.search.function()
    }

    fn arguments(&self, depth: usize, frame: &Frame) -> String {
        self.search.arguments(depth, frame)
    }

    fn answer(&self) -> Answer<'_> {
        self.search.answer()
    }

    fn answer_line(&self) -> String {
        self.search.answer_line()
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        self.mistake.variables(&self.search, moment)
    }

    fn board(&self, moment: Moment) -> Board {
        self.search.board(moment)
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        self.mistake.explain(&self.search, moment).or_else(|| self.search.explain(moment))
    }

    fn failed_test(&self, moment: Moment) -> Option<String> {
        self.mistake.failed_test(&self.search, moment)
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        self.mistake.culprit(&self.search, moment)
    }
}
