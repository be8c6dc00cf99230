//! The strategy `include-exclude`: each call decides on one number, and has two branches where the default has a loop.

use std::rc::Rc;

use super::notation::{list, tail_of_node};
use super::{Answer, Moment, Watchable};
use crate::run::{Board, Cell, Part, Role, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;

pub const STRATEGY: &str = "include-exclude";

/// What has been decided so far.
#[derive(Clone)]
pub struct Selection {
    pub nums: Rc<[i64]>,
    pub path: Vec<i64>,
    /// The index of the number to decide on next.
    pub i: usize,
}

/// What one problem wants of a selection.
pub trait Requirement: Clone {
    /// What the listings call the first index.
    const FIRST_INDEX: usize = 0;

    /// The base case. A selection that is not finished needs a number to decide on.
    fn is_finished(&self, selection: &Selection) -> bool;

    /// Asked only of a finished selection.
    fn is_answer(&self, selection: &Selection) -> bool;

    /// The index that the call below is handed.
    #[inline]
    fn next(&self, _nums: &[i64], i: usize, _takes: bool) -> usize {
        i + 1
    }

    fn explain_ending(&self, selection: &Selection) -> String;

    /// How near the selection is to being an answer.
    fn meter(&self, _selection: &Selection) -> Option<Part> {
        None
    }
}

/// A choice is `i * 2` to take the number at `i`, and one more to skip it.
#[derive(Clone)]
struct TakeOrSkip<R> {
    requirement: R,
    selection: Selection,
}

pub fn search(requirement: impl Requirement + 'static, nums: Rc<[i64]>) -> Box<dyn Watchable> {
    Box::new(TakeOrSkip { requirement, selection: Selection { nums, path: Vec::new(), i: 0 } })
}

impl<R: Requirement> Problem for TakeOrSkip<R> {
    #[inline]
    fn call(&self) -> Call {
        let take = self.selection.i as Choice * 2;
        if self.requirement.is_finished(&self.selection) {
            return Call { answer: self.requirement.is_answer(&self.selection), choices: take..take };
        }
        Call::over(take..take + 2)
    }

    #[inline]
    fn test(&self, _choice: Choice, _first: Choice) -> Test {
        Test::Fits
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let number = self.number(choice);
        if takes(choice) {
            self.selection.path.push(number);
        }
        self.selection.i = self.requirement.next(&self.selection.nums, index(choice), takes(choice));
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        if takes(choice) {
            self.selection.path.pop();
        }
        self.selection.i = index(choice);
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        index(choice)
    }
}

#[inline]
fn index(choice: Choice) -> usize {
    choice as usize / 2
}

#[inline]
fn takes(choice: Choice) -> bool {
    choice.is_multiple_of(2)
}

impl<R: Requirement> TakeOrSkip<R> {
    #[inline]
    fn number(&self, choice: Choice) -> i64 {
        self.selection.nums[index(choice)]
    }

    /// Each number, as taken, passed by or still to come.
    fn nums_row(&self, moment: Moment) -> Strip {
        let passed = |at| if at < self.selection.i { Role::Out } else { Role::Plain };
        let cell = |(at, number)| Cell::new(number, passed(at)).at(at).noted(at + R::FIRST_INDEX);
        let mut cells: Vec<_> = self.selection.nums.iter().enumerate().map(cell).collect();
        for choice in moment.standing().into_iter().filter(|&choice| takes(choice)) {
            cells[index(choice)].role = moment.role_of_standing();
        }
        if let Some(choice) = moment.choice {
            cells[index(choice)].role = moment.role_of_choice();
        }
        let focus = moment.frame.map_or(0, |frame| index(frame.first));
        match cells.get_mut(focus) {
            Some(cell) => cell.note = "i".into(),
            None => cells.push(Cell::new("", Role::Out).noted("i")),
        }
        Strip { title: "nums".into(), cells, focus }
    }

    fn path_row(&self, moment: Moment) -> Strip {
        let mut cells: Vec<_> =
            self.selection.path.iter().map(|number| Cell::new(number, moment.role_of_standing())).collect();
        if let Some(choice) = moment.choice.filter(|&choice| takes(choice)) {
            if moment.kind == Kind::Place {
                cells.pop();
            }
            cells.push(Cell::new(self.number(choice), moment.role_of_choice()));
        }
        Strip { title: "path".into(), focus: cells.len().saturating_sub(1), cells }
    }
}

impl<R: Requirement> Watchable for TakeOrSkip<R> {
    fn label(&self, choice: Choice) -> String {
        format!("{} {}", if takes(choice) { "take" } else { "skip" }, self.number(choice))
    }

    fn short_label(&self, choice: Choice) -> String {
        if takes(choice) { t!("choice-take") } else { t!("choice-skip") }
    }

    /// What has been taken, so a skip repeats its parent's label.
    fn node_label(&self, path: &[Choice]) -> String {
        let taken = path.iter().filter(|&&choice| takes(choice)).map(|&choice| self.number(choice));
        format!("[{}]", tail_of_node(taken, ","))
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        format!("i={}", index(frame.first) + R::FIRST_INDEX)
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Numbers(self.selection.path[..].into())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if let Some(frame) = moment.frame {
            variables.push(("i", (index(frame.first) + R::FIRST_INDEX).to_string()));
        }
        variables.push(("path", list(&self.selection.path)));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        let mut board = vec![Part::Strip(self.nums_row(moment)), Part::Strip(self.path_row(moment))];
        board.extend(self.requirement.meter(&self.selection));
        board
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("take-or-skip-start")) };
        let path = list(&self.selection.path);
        if frame.first == frame.end {
            return match moment.kind {
                Kind::Call => Some(self.requirement.explain_ending(&self.selection)),
                Kind::Solution => Some(t!("path-recorded", number = moment.walk.counts.solutions, path = path)),
                _ => None,
            };
        }
        let i = index(frame.first);
        let number = self.number(frame.first);
        Some(match (moment.kind, moment.choice.is_some_and(takes)) {
            (Kind::Call, _) => t!("take-or-skip-call", number = number),
            (Kind::Place, true) if self.selection.i == i => {
                t!("take-or-skip-take-and-stay", number = number, path = path)
            }
            (Kind::Place, true) => t!("take-or-skip-take", number = number, path = path),
            (Kind::Place, false) if self.selection.i > i + 1 => t!("take-or-skip-skip-all", number = number),
            (Kind::Place, false) => t!("take-or-skip-skip", number = number, path = path),
            (Kind::Undo, true) => t!("take-or-skip-undo-take", number = number),
            (Kind::Undo, false) => t!("take-or-skip-undo-skip", number = number),
            _ => t!("take-or-skip-return", number = number),
        })
    }

    fn culprit(&self, _moment: Moment) -> Option<Choice> {
        None
    }
}
