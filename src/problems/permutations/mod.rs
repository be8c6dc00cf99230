//! Permutations: every order of a list. In the second problem some values may be equal, and no order may come twice.

mod bugs;
mod exam;
mod forms;
mod spec;
mod swap;

use std::ops::Range;
use std::rc::Rc;

use crate::problem_kit::flags::Flags;
use crate::problem_kit::notation::{self, list};
use crate::problem_kit::{Answer, Moment, Watchable, duplicates, sentences};
use crate::run::{Board, Cell, DUPLICATE, Part, Role, Strip, USED};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::{SPEC, SPEC_2};

/// A choice is an index into `nums`.
#[derive(Clone)]
struct Permutations {
    nums: Rc<[i64]>,
    path: Vec<i64>,
    used: Flags,
    /// The second problem, in which `nums` is sorted.
    may_repeat: bool,
    /// A number is ruled out when its equal neighbour to the left is on the path. The usual test is that the neighbour
    /// is not, since this very loop has then tried it. Both give each order once, but the usual one cuts sooner.
    dedupes_on_branch: bool,
}

impl Problem for Permutations {
    #[inline]
    fn call(&self) -> Call {
        if self.path.len() == self.nums.len() {
            return Call::leaf(true);
        }
        Call::over(0..self.nums.len() as Choice)
    }

    #[inline]
    fn test(&self, i: Choice, _first: Choice) -> Test {
        let i = i as usize;
        if self.used.is_set(i) {
            Test::Reject(USED)
        } else if self.may_repeat && self.is_duplicate(i) {
            Test::Reject(DUPLICATE)
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, i: Choice) {
        self.path.push(self.nums[i as usize]);
        self.used.set(i as usize);
    }

    #[inline]
    fn undo(&mut self, i: Choice) {
        self.path.pop();
        self.used.clear(i as usize);
    }

    #[inline]
    fn spot(&self, i: Choice) -> usize {
        i as usize
    }

    #[inline]
    fn sure_rejections(&self, choices: Range<Choice>) -> u32 {
        self.used.set_from(choices.start as usize)
    }
}

impl Permutations {
    #[inline]
    fn is_duplicate(&self, i: usize) -> bool {
        i > 0 && self.nums[i] == self.nums[i - 1] && self.used.is_set(i - 1) == self.dedupes_on_branch
    }

    /// The equal neighbour on the path for which this step rejects a number.
    fn equal_on_branch(&self, moment: Moment) -> Option<Choice> {
        let i = moment.rejected_for(DUPLICATE)?;
        self.dedupes_on_branch.then(|| i - 1)
    }
}

impl Watchable for Permutations {
    fn label(&self, i: Choice) -> String {
        self.nums[i as usize].to_string()
    }

    fn node_label(&self, path: &[Choice]) -> String {
        notation::node(self, path, ",")
    }

    fn arguments(&self, _depth: usize, _frame: &Frame) -> String {
        String::new()
    }

    #[inline]
    fn answer(&self) -> Answer<'_> {
        Answer::Numbers(self.path[..].into())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if let Some(i) = moment.choice {
            variables.push(("i", i.to_string()));
        }
        let flags = (0..self.nums.len()).map(|i| if self.used.is_set(i) { 'T' } else { 'F' });
        variables.push(("path", list(&self.path)));
        variables.push(("used", list(flags)));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        let mut nums = Strip::choices(self, moment, "nums", 0..self.nums.len() as Choice).indexed();
        let mut flags = Vec::new();
        for (i, cell) in nums.cells.iter_mut().enumerate() {
            // Only a forgotten undo leaves a flag set on a number that is not on the path.
            if self.used.is_set(i) && cell.role == Role::Plain {
                cell.role = Role::Out;
            }
            let (flag, role) = if self.used.is_set(i) { ('T', moment.role_of_standing()) } else { ('F', Role::Plain) };
            // As wide as its number, so that the two rows line up.
            flags.push(Cell::new(format!("{flag:^0$}", cell.text().len()), role));
        }
        let used = Strip { title: "used".into(), cells: flags, focus: nums.focus };
        vec![Part::Strip(nums), Part::Strip(used), Part::Strip(Strip::path(self, moment))]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else {
            return Some(t!("permutations-start", nums = list(&*self.nums)));
        };
        if let Some(earlier) = self.equal_on_branch(moment) {
            return Some(t!("permutations-2-equal-on-branch", value = self.label(earlier), earlier = earlier));
        }
        duplicates::explain(self, moment).or_else(|| match (moment.kind, moment.choice) {
            (Kind::Call, _) if frame.answer => Some(t!("permutations-call-full")),
            (Kind::Call, _) => Some(t!("permutations-call", position = self.path.len())),
            (Kind::Undo, Some(i)) => Some(t!("permutations-undo", value = self.label(i), i = i)),
            (Kind::Reject, Some(i)) => {
                let position = moment.walk.path().iter().position(|&placed| placed == i)?;
                Some(t!("permutations-used", value = self.label(i), i = i, position = position))
            }
            _ => sentences::of_path(self, moment, list(&self.path)),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        match moment.reason? {
            DUPLICATE => self.equal_on_branch(moment).or_else(|| duplicates::tried_before(self, moment)),
            _ => moment.choice,
        }
    }
}

#[cfg(test)]
mod tests;
