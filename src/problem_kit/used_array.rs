//! The strategy `used-array`: a repeated value is told by `used[i - 1]`, where the default tests `i > start`.
//!
//! The tree is the same. An equal neighbour that is not on the path can only have been tried by this very loop.

use std::rc::Rc;

use super::notation::list;
use super::{Answer, Moment, Watchable};
use crate::run::{Board, Cell, DUPLICATE, Part, Role, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;

pub const STRATEGY: &str = "used-array";

#[derive(Clone)]
struct UsedArray<S> {
    search: S,
    nums: Rc<[i64]>,
    used: Vec<bool>,
}

/// The search's choices are indexes into the sorted `nums`, and it skips a repeat wherever `i > start`.
pub fn over(search: impl Watchable + Clone + 'static, nums: Rc<[i64]>) -> Box<dyn Watchable> {
    Box::new(UsedArray { search, used: vec![false; nums.len()], nums })
}

impl<S: Watchable + Clone> Problem for UsedArray<S> {
    #[inline]
    fn call(&self) -> Call {
        self.search.call()
    }

    #[inline]
    fn test(&self, i: Choice, _start: Choice) -> Test {
        let looks_for_a_repeat = i > 0 && !self.used[i as usize - 1];
        self.search.test(i, if looks_for_a_repeat { i - 1 } else { i })
    }

    #[inline]
    fn place(&mut self, i: Choice) {
        self.used[i as usize] = true;
        self.search.place(i);
    }

    #[inline]
    fn undo(&mut self, i: Choice) {
        self.search.undo(i);
        self.used[i as usize] = false;
    }

    #[inline]
    fn spot(&self, i: Choice) -> usize {
        self.search.spot(i)
    }
}

impl<S: Watchable + Clone> UsedArray<S> {
    /// The index before this step's, if it holds the same value. Its flag decides the step.
    fn equal_neighbour(&self, moment: Moment) -> Option<usize> {
        let i = moment.choice_of(Kind::Place).or(moment.rejected_for(DUPLICATE))? as usize;
        i.checked_sub(1).filter(|&before| self.nums[before] == self.nums[i])
    }

    fn flag(&self, i: usize) -> char {
        if self.used[i] { 'T' } else { 'F' }
    }
}

#[deny(clippy::missing_trait_methods)]
impl<S: Watchable + Clone> Watchable for UsedArray<S> {
    fn label(&self, i: Choice) -> String {
        self.search.label(i)
    }

    fn short_label(&self, i: Choice) -> String {
        self.search.short_label(i)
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
        let used = list((0..self.used.len()).map(|i| self.flag(i)));
        let mut variables = self.search.variables(moment);
        variables.push(("used", used));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        let cell = |(i, number): (usize, &i64)| {
            let role = match self.used[i] {
                _ if self.equal_neighbour(moment) == Some(i) => Role::Culprit,
                true => moment.role_of_standing(),
                false => Role::Plain,
            };
            // As wide as its number, so that the two rows line up.
            Cell::new(format!("{:^1$}", self.flag(i), number.to_string().len()), role)
        };
        let mut board = self.search.board(moment);
        let cells = self.nums.iter().enumerate().map(cell).collect();
        let focus = if let Some(Part::Strip(nums)) = board.first() { nums.focus } else { 0 };
        board.insert(1, Part::Strip(Strip { title: "used".into(), cells, focus }));
        board
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        match self.equal_neighbour(moment) {
            Some(earlier) if self.used[earlier] => {
                Some(t!("used-array-neighbour-used", value = self.nums[earlier], earlier = earlier))
            }
            Some(earlier) => Some(t!("used-array-neighbour-free", value = self.nums[earlier], earlier = earlier)),
            None => self.search.explain(moment),
        }
    }

    fn failed_test(&self, moment: Moment) -> Option<String> {
        self.search.failed_test(moment)
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        self.search.culprit(moment)
    }
}
