//! Swapping: the list itself is the path. What lies before `start` is chosen, and what lies after it is still free.

use std::rc::Rc;

use crate::problem_kit::notation::{NODE_WIDTH, list, tail_of_node};
use crate::problem_kit::{Answer, Moment, Watchable};
use crate::run::{Board, Cell, Part, Role, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;

/// More than the longest list.
const STRIDE: usize = 1024;

/// A choice is `start * STRIDE + i`: the two positions to swap.
#[derive(Clone)]
pub struct Swapping {
    original: Rc<[i64]>,
    nums: Vec<i64>,
    start: usize,
}

impl Problem for Swapping {
    #[inline]
    fn call(&self) -> Call {
        if self.start == self.nums.len() {
            return Call::leaf(true);
        }
        let choice = |i| (self.start * STRIDE + i) as Choice;
        Call::over(choice(self.start)..choice(self.nums.len()))
    }

    #[inline]
    fn test(&self, _choice: Choice, _first: Choice) -> Test {
        Test::Fits
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let (start, i) = positions(choice);
        self.nums.swap(start, i);
        self.start = start + 1;
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        let (start, i) = positions(choice);
        self.nums.swap(start, i);
        self.start = start;
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        positions(choice).1
    }
}

#[inline]
fn positions(choice: Choice) -> (usize, usize) {
    (choice as usize / STRIDE, choice as usize % STRIDE)
}

impl Swapping {
    pub fn new(original: Rc<[i64]>) -> Self {
        Self { nums: original.to_vec(), original, start: 0 }
    }
}

impl Watchable for Swapping {
    fn label(&self, choice: Choice) -> String {
        let (start, i) = positions(choice);
        format!("swap {start},{i}")
    }

    fn short_label(&self, choice: Choice) -> String {
        positions(choice).1.to_string()
    }

    /// The list after these swaps, with a bar after its fixed part. A long one shows only that part.
    fn node_label(&self, path: &[Choice]) -> String {
        let mut nums = self.original.to_vec();
        for &choice in path {
            let (start, i) = positions(choice);
            nums.swap(start, i);
        }
        let (fixed, free) = nums.split_at(path.len());
        let fixed = tail_of_node(fixed.iter(), ",");
        let free = tail_of_node(free.iter(), ",");
        if free.is_empty() || fixed.len() + free.len() > NODE_WIDTH { fixed } else { format!("{fixed}|{free}") }
    }

    fn arguments(&self, depth: usize, _frame: &Frame) -> String {
        format!("start={depth}")
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Numbers(self.nums[..].into())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if moment.frame.is_some() {
            variables.push(("start", moment.walk.depth().to_string()));
        }
        if let Some(choice) = moment.choice {
            variables.push(("i", self.short_label(choice)));
        }
        variables.push(("nums", list(&self.nums)));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        let start = moment.walk.depth();
        let i = moment.choice.map(|choice| self.spot(choice));
        let cell = |(at, number)| {
            let role = match i {
                Some(i) if at == i || at == start => moment.role_of_choice(),
                _ if at < self.start => moment.role_of_standing(),
                _ => Role::Plain,
            };
            Cell::new(number, role).at(at).noted(if at == start { "start".into() } else { at.to_string() })
        };
        let cells: Vec<_> = self.nums.iter().enumerate().map(cell).collect();
        let focus = i.unwrap_or(start).min(cells.len().saturating_sub(1));
        vec![Part::Strip(Strip { title: "nums".into(), cells, focus })]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let nums = list(&self.nums);
        let Some(frame) = moment.frame else { return Some(t!("permutations-swap-start", nums = nums)) };
        Some(match (moment.kind, moment.choice.map(positions)) {
            (Kind::Call, _) if frame.answer => t!("permutations-swap-call-full"),
            (Kind::Call, _) => t!("permutations-swap-call", start = self.start),
            (Kind::Solution, _) => t!("path-recorded", number = moment.walk.counts.solutions, path = nums),
            (Kind::Place, Some((start, i))) if start == i => {
                t!("permutations-swap-stay", value = self.nums[i], start = start)
            }
            (Kind::Place, Some((start, i))) => {
                t!("permutations-swap", value = self.nums[start], other = self.nums[i], nums = nums)
            }
            (Kind::Undo, Some((start, i))) if start == i => t!("permutations-swap-undo-stay", value = self.nums[i]),
            (Kind::Undo, _) => t!("permutations-swap-undo", nums = nums),
            _ => return None,
        })
    }

    fn culprit(&self, _moment: Moment) -> Option<Choice> {
        None
    }
}
