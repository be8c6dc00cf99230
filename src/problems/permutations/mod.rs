//! Permutations: every order of a list. In the second problem some values may be equal, and no order may come twice.

use std::ops::Range;
use std::rc::Rc;

use crate::lesson::notation::{self, list};
use crate::lesson::{
    Answer, Arguments, Bug, Family, Lesson, Moment, Param, ParamType, Spec, Value, Variant, checks, duplicates,
    sentences,
};
use crate::run::{Board, Cell, Part, Role, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::{Refusal, t};

/// A choice is an index into `nums`.
#[derive(Clone)]
struct Permutations {
    nums: Rc<[i64]>,
    path: Vec<i64>,
    /// A flag for each index, as bit `i % 64` of word `i / 64`, so that a run of used ones is passed in one go.
    used: [u64; 16],
    dedupes: bool,
    forgets_undo: bool,
    bug: Option<&'static str>,
}

impl Permutations {
    /// The flag of `i` in the lowest bit, and above it those that follow in its word.
    #[inline]
    fn flags_from(&self, i: usize) -> u64 {
        self.used[i / 64] >> (i % 64)
    }

    #[inline]
    fn is_used(&self, i: usize) -> bool {
        self.flags_from(i) & 1 == 1
    }

    #[inline]
    fn flip(&mut self, i: usize) {
        self.used[i / 64] ^= 1 << (i % 64);
    }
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
        if self.is_used(i) {
            Test::Reject("used")
        } else if self.dedupes && i > 0 && self.nums[i] == self.nums[i - 1] && !self.is_used(i - 1) {
            // An equal neighbour that is not on the path has been tried by this very loop.
            Test::Reject(duplicates::REASON)
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, i: Choice) {
        self.path.push(self.nums[i as usize]);
        self.flip(i as usize);
    }

    #[inline]
    fn undo(&mut self, i: Choice) {
        self.path.pop();
        if !self.forgets_undo {
            self.flip(i as usize);
        }
    }

    #[inline]
    fn spot(&self, i: Choice) -> usize {
        i as usize
    }

    #[inline]
    fn sure_rejections(&self, choices: Range<Choice>) -> u32 {
        self.flags_from(choices.start as usize).trailing_ones()
    }
}

impl Lesson for Permutations {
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
        let used = list((0..self.nums.len()).map(|i| if self.is_used(i) { 'T' } else { 'F' }));
        let i = moment.choice.map(|i| ("i", i.to_string()));
        i.into_iter().chain([("path", list(&self.path)), ("used", used)]).collect()
    }

    fn board(&self, moment: Moment) -> Board {
        let mut nums = Strip::choices(self, moment, "nums", 0..self.nums.len() as Choice).indexed();
        let mut flags = Vec::new();
        for (i, cell) in nums.cells.iter_mut().enumerate() {
            // Only a forgotten undo leaves a flag set on a number that is not on the path.
            if self.is_used(i) && cell.role == Role::Plain {
                cell.role = Role::Out;
            }
            let (flag, role) = if self.is_used(i) { ('T', moment.role_of_standing()) } else { ('F', Role::Plain) };
            // As wide as its number, so that the two rows line up.
            flags.push(Cell::new(format!("{flag:^0$}", cell.text.len()), role));
        }
        let used = Strip { title: "used".into(), cells: flags, focus: nums.focus };
        vec![Part::Strip(nums), Part::Strip(used), Part::Strip(Strip::path(self, moment))]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else {
            let id = if self.bug == Some("no-sort") { "subsets-start-unsorted" } else { "permutations-start" };
            return Some(t!(id, nums = list(&*self.nums)));
        };
        duplicates::explain(self, moment, self.bug).or_else(|| match (moment.kind, moment.choice) {
            (Kind::Call, _) if frame.answer => Some(t!("permutations-call-full")),
            (Kind::Call, _) => Some(t!("permutations-call", position = self.path.len())),
            (Kind::Undo, Some(i)) if self.forgets_undo => {
                Some(t!("permutations-undo-forgotten", value = self.label(i), i = i))
            }
            (Kind::Undo, Some(i)) => Some(t!("permutations-undo", value = self.label(i), i = i)),
            (Kind::Reject, Some(i)) => Some(match moment.walk.path().iter().position(|&placed| placed == i) {
                Some(position) => t!("permutations-used", value = self.label(i), i = i, position = position),
                None => t!("permutations-used-stale", value = self.label(i), i = i),
            }),
            _ => sentences::of_path(self, moment, list(&self.path), self.bug),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        match moment.reason? {
            duplicates::REASON => duplicates::twin(self, moment),
            _ => moment.choice,
        }
    }
}

pub static SPEC: Spec = Spec {
    name: "permutations",
    leetcode: &[(46, "permutations")],
    family: Family::Permutations,
    params: &[Param { name: "nums", aliases: &[], shape: ParamType::Numbers }],
    example: &["[1,2,3]"],
    bugs: &[Bug { name: "no-undo", example: &["[1,2,3]"] }, Bug { name: "no-copy", example: &["[1,2,3]"] }],
    build: |input, variant| build(input, variant, false),
    #[cfg(test)]
    oracle: tests::ORACLE,
    ..Spec::PLAIN
};

pub static SPEC_2: Spec = Spec {
    name: "permutations-2",
    leetcode: &[(47, "permutations-ii")],
    example: &["[1,1,2]"],
    bugs: &[
        Bug { name: "no-undo", example: &["[1,1,2]"] },
        Bug { name: "no-copy", example: &["[1,1,2]"] },
        Bug { name: "no-sort", example: &["[1,2,1]"] },
        Bug { name: "no-dedupe", example: &["[1,1,2]"] },
    ],
    build: |input, variant| build(input, variant, true),
    #[cfg(test)]
    oracle: tests::ORACLE_2,
    ..SPEC
};

fn build(input: &Arguments, variant: &Variant, may_repeat: bool) -> Result<Box<dyn Lesson>, Refusal> {
    let [Value::Numbers(nums)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    if !may_repeat {
        checks::distinct("nums", nums, SPEC_2.name)?;
    }
    Ok(Box::new(Permutations {
        nums: if may_repeat { duplicates::sorted(nums, variant) } else { nums[..].into() },
        path: Vec::new(),
        used: [0; 16],
        dedupes: may_repeat && !variant.has("no-dedupe"),
        forgets_undo: variant.has("no-undo"),
        bug: variant.bug,
    }))
}

#[cfg(test)]
mod tests;
