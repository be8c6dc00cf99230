//! Parentheses: every well-nested string of n pairs.

mod exam;
mod forms;
mod spec;

use crate::problem_kit::notation::{self, joined, quoted};
use crate::problem_kit::{Answer, Moment, Watchable, sentences, strips};
use crate::run::{Board, Cell, Part, Role, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

/// A choice is `position * 2` to open a pair there, and one more to close one.
#[derive(Clone)]
struct Parentheses {
    n: u32,
    /// Room for all the brackets, in ASCII. The first `length` are the path.
    brackets: Vec<u8>,
    length: u32,
    opened: u32,
}

impl Problem for Parentheses {
    #[inline]
    fn call(&self) -> Call {
        if self.length as usize == self.brackets.len() {
            return Call::leaf(true);
        }
        let open = self.length * 2;
        Call::over(open..open + 2)
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        match bracket(choice) {
            '(' if self.opened == self.n => Test::Reject("none-left"),
            ')' if position(choice) == 2 * self.opened => Test::Reject("nothing-open"),
            _ => Test::Fits,
        }
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        self.brackets[position(choice) as usize] = bracket(choice) as u8;
        self.length = position(choice) + 1;
        if bracket(choice) == '(' {
            self.opened += 1;
        }
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        self.length = position(choice);
        if bracket(choice) == '(' {
            self.opened -= 1;
        }
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        choice as usize
    }

    #[inline]
    fn has_two_choices(&self) -> bool {
        true
    }
}

#[inline]
fn bracket(choice: Choice) -> char {
    if choice.is_multiple_of(2) { '(' } else { ')' }
}

#[inline]
fn position(choice: Choice) -> u32 {
    choice / 2
}

impl Parentheses {
    fn new(n: u32) -> Self {
        Self { n, brackets: vec![0; 2 * n as usize], length: 0, opened: 0 }
    }

    fn path(&self) -> &[u8] {
        &self.brackets[..self.length as usize]
    }

    fn closed(&self) -> u32 {
        self.length - self.opened
    }

    /// What the frame at this depth was handed.
    fn counts_at(&self, depth: usize) -> [(&'static str, String); 2] {
        let opened = self.path()[..depth].iter().filter(|&&bracket| bracket == b'(').count();
        [("opened", opened.to_string()), ("closed", (depth - opened).to_string())]
    }

    /// Many brackets to a cell: the marks that a cell has around it would drown a single one.
    fn path_strip(&self, moment: Moment) -> Strip {
        const BRACKETS_IN_A_CELL: usize = 16;
        let role = if moment.kind == Kind::Place { Role::Current } else { moment.role_of_standing() };
        let runs = self.path().chunks(BRACKETS_IN_A_CELL).map(|run| Cell::new(String::from_utf8_lossy(run), role));
        let undone = moment.choice_of(Kind::Undo);
        let cells: Vec<_> = runs.chain(undone.map(|choice| Cell::new(bracket(choice), Role::Undone))).collect();
        Strip { title: "path".into(), focus: cells.len().saturating_sub(1), cells }
    }

    fn written(&self) -> String {
        format!("\"{}\"", joined(self.path().iter().copied().map(char::from), ""))
    }
}

impl Watchable for Parentheses {
    fn label(&self, choice: Choice) -> String {
        bracket(choice).into()
    }

    fn node_label(&self, path: &[Choice]) -> String {
        notation::node(self, path, "")
    }

    fn arguments(&self, depth: usize, _frame: &Frame) -> String {
        self.counts_at(depth).map(|(name, count)| format!("{name}={count}")).join(", ")
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Text(String::from_utf8_lossy(self.path()).into_owned())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = self.counts_at(moment.walk.depth()).to_vec();
        if let Some(choice) = moment.choice {
            variables.push(("bracket", quoted(&self.label(choice))));
        }
        variables.push(("path", self.written()));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        vec![
            Part::Strip(Strip::running_loop(self, moment, "bracket")),
            Part::Strip(self.path_strip(moment)),
            strips::count_meter("opened", self.opened as usize, self.n as usize),
            strips::count_meter("closed", self.closed() as usize, self.n as usize),
        ]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("parentheses-start", n = self.n)) };
        Some(match (moment.kind, moment.reason) {
            (Kind::Call, _) if frame.answer => t!("parentheses-call-full"),
            (Kind::Call, _) => t!("parentheses-call", opened = self.opened, closed = self.closed(), n = self.n),
            (_, Some("none-left")) => t!("parentheses-none-left", n = self.n),
            (_, Some(_)) => t!("parentheses-nothing-open", opened = self.opened),
            _ => return sentences::of_path(self, moment, self.written()),
        })
    }

    /// The last bracket of the same kind: it used up the last pair, or closed the last that was open.
    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let rejected = bracket(moment.rejected()?);
        moment.walk.path().into_iter().rfind(|&choice| bracket(choice) == rejected)
    }
}

#[cfg(test)]
mod tests;
