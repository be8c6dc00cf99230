//! A sudoku's steps in words: labels, variables and sentences.

use super::grid_search::Sudoku;
use super::picture;
use super::strategy::Strategy;
use crate::problem_kit::{Answer, Moment, Watchable};
use crate::run::Board;
use crate::search::{Choice, Frame, Kind, Problem, Reason, Test};
use crate::sudoku::digit_char;
use crate::words::t;

impl<S: Strategy> Watchable for Sudoku<S>
where
    Self: Problem,
{
    fn label(&self, choice: Choice) -> String {
        let (cell, digit) = self.cell_and_digit(choice);
        format!("{}={}", self.cells.name(cell), self.cells.symbol(digit))
    }

    fn short_label(&self, choice: Choice) -> String {
        let (cell, digit) = self.cell_and_digit(choice);
        if S::asks_where(choice).is_some() { self.cells.name(cell) } else { self.cells.symbol(digit) }
    }

    fn function(&self) -> &'static str {
        ""
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        if frame.first == frame.end {
            return String::new();
        }
        match S::asks_where(frame.first) {
            Some((unit, digit)) => {
                t!("sudoku-where", digit = self.cells.symbol(digit), unit = self.cells.unit_name(unit))
            }
            None => self.cells.name(self.spot(frame.first)),
        }
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Text(self.cells.digits().iter().map(|&digit| digit_char(digit)).collect())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let Some(frame) = moment.frame.filter(|frame| frame.first < frame.end) else { return Vec::new() };
        let (cell, digit) = self.cell_and_digit(moment.choice.unwrap_or(frame.first));
        let asks_where = S::asks_where(frame.first).is_some();
        let mut variables = Vec::new();
        if moment.choice.is_some() || !asks_where {
            // The code counts from 0, and the board from 1.
            let row = cell / self.cells.side();
            let col = cell % self.cells.side();
            variables.push(("row", format!("{row} (r{})", row + 1)));
            variables.push(("col", format!("{col} (c{})", col + 1)));
        }
        if moment.choice.is_some() || asks_where {
            variables.push(("digit", format!("\"{}\"", self.cells.symbol(digit))));
        }
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        picture::of(self, moment)
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("sudoku-start", empty = self.cells.empty().count())) };
        let choice = moment.choice.unwrap_or(frame.first);
        if let Some(reason) = moment.reason {
            return Some(self.explain_rejection(choice, reason));
        }
        let (cell, digit) = self.cell_and_digit(choice);
        let cell = self.cells.name(cell);
        let digit = self.cells.symbol(digit);
        let unit = S::asks_where(choice).map(|(unit, _)| self.cells.unit_name(unit));
        let fitting = (frame.first..frame.end).filter(|&choice| self.test(choice, frame.first) == Test::Fits).count();
        let has_found_one = frame.answer || frame.solutions_before < moment.walk.counts.solutions;
        Some(match (moment.kind, unit) {
            (Kind::Call, _) if frame.answer => t!("sudoku-call-full"),
            (Kind::Call, Some(unit)) => t!("sudoku-call-where", digit = digit, unit = unit, count = fitting),
            (Kind::Call, None) if S::GOES_BY_CANDIDATES => t!("sudoku-call-fewest", cell = cell, count = fitting),
            (Kind::Call, None) => t!("sudoku-call", cell = cell),
            (Kind::Solution, _) => t!("sudoku-solution", number = moment.walk.counts.solutions),
            (Kind::Place, _) => t!("sudoku-place", digit = digit, cell = cell),
            (Kind::Undo, _) => t!("sudoku-undo", digit = digit, cell = cell),
            _ if has_found_one => return None,
            (_, Some(unit)) => t!("sudoku-dead-end-where", digit = digit, unit = unit),
            (_, None) => t!("sudoku-dead-end", cell = cell),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let (cell, digit) = self.cell_and_digit(moment.choice?);
        let (other, _) = self.cells.clash(cell, digit, moment.reason?);
        moment.walk.path().into_iter().find(|&choice| self.spot(choice) == other)
    }
}

impl<S: Strategy> Sudoku<S> {
    fn explain_rejection(&self, choice: Choice, reason: Reason) -> String {
        let (cell, digit) = self.cell_and_digit(choice);
        let (holder, unit) = self.cells.clash(cell, digit, reason);
        let cell = self.cells.name(cell);
        let digit = self.cells.symbol(digit);
        let Some(unit) = unit else { return t!("sudoku-filled", digit = digit, cell = cell) };
        let unit = self.cells.unit_name(unit);
        let other = self.cells.name(holder);
        if self.cells.is_given(holder) {
            t!("sudoku-clash-given", digit = digit, cell = cell, unit = unit, other = other)
        } else {
            t!("sudoku-clash-placed", digit = digit, cell = cell, unit = unit, other = other)
        }
    }
}
