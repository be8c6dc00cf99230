//! Sudoku: fill the empty cells so that no digit repeats in a row, a column or a box.

mod bugs;
mod cells;
mod exact_cover;
mod exam;
mod fewest_candidates;
mod picture;
mod strategy;

use std::marker::PhantomData;
use std::ops::Range;

use crate::problem_kit::{Answer, Arguments, Bug, Family, Moment, Param, ParamType, Spec, Value, Variant, Watchable};
use crate::run::Board;
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::sudoku::{Grid, MOST_CELLS, digit_char};
use crate::values::{BoardKind, DisplayHints};
use crate::words::{Refusal, t};
use cells::Cells;
use exact_cover::ExactCover;
use fewest_candidates::FewestCandidates;
use strategy::{FirstEmpty, Strategy};

/// A choice is `cell * 16 + digit - 1`.
#[derive(Clone)]
struct Sudoku<S> {
    cells: Cells,
    strategy: PhantomData<S>,
}

impl Problem for Sudoku<FirstEmpty> {
    #[inline]
    fn call(&self) -> Call {
        match self.cells.first_empty() {
            Some(cell) => Call::over(self.digits_for(cell)),
            None => Call::leaf(true),
        }
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        let (cell, digit) = self.cell_and_digit(choice);
        self.test_digit(cell, digit)
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let (cell, digit) = self.cell_and_digit(choice);
        self.cells.write(cell, digit);
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        let (cell, digit) = self.cell_and_digit(choice);
        self.cells.erase(cell, digit);
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        self.cell_and_digit(choice).0
    }

    #[inline]
    fn sure_rejections(&self, choices: Range<Choice>) -> u32 {
        let (cell, digit) = self.cell_and_digit(choices.start);
        self.cells.distance_to_a_fit(cell, digit).min(choices.end - choices.start)
    }
}

impl<S: Strategy> Sudoku<S> {
    #[inline]
    fn test_digit(&self, cell: usize, digit: u8) -> Test {
        let [row, column, square] = self.cells.units_of(cell);
        if self.cells.unit_has(row, digit) {
            Test::Reject("row")
        } else if self.cells.unit_has(column, digit) {
            Test::Reject("column")
        } else if self.cells.unit_has(square, digit) {
            Test::Reject("box")
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn digits_for(&self, cell: usize) -> Range<Choice> {
        let first = cell as Choice * 16;
        first..first + self.cells.side() as Choice
    }

    #[inline]
    fn cell_and_digit(&self, choice: Choice) -> (usize, u8) {
        match S::asks_where(choice) {
            None => (choice as usize / 16 % MOST_CELLS, choice as u8 % 16 + 1),
            Some((unit, digit)) => (self.cells.nth_in(unit, choice as usize % 16), digit),
        }
    }

    fn new(givens: &Grid) -> Self {
        Self { cells: Cells::new(givens), strategy: PhantomData }
    }
}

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

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        match S::asks_where(frame.first) {
            _ if frame.first == frame.end => String::new(),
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
            let side = self.cells.side();
            variables.extend([("row", (cell / side).to_string()), ("col", (cell % side).to_string())]);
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
        let (spot, digit) = self.cell_and_digit(choice);
        let clash = moment.reason.map(|reason| self.cells.clash(spot, digit, reason));
        let cell = self.cells.name(spot);
        let digit = self.cells.symbol(digit);
        let fitting =
            || (frame.first..frame.end).filter(|&choice| self.test(choice, frame.first) == Test::Fits).count();
        let asked = S::asks_where(choice).map(|(unit, _)| self.cells.unit_name(unit));
        Some(match (moment.kind, clash, asked) {
            (Kind::Call, ..) if frame.answer => t!("sudoku-call-full"),
            (Kind::Call, _, Some(unit)) => {
                t!("sudoku-call-where", digit = digit, unit = unit, count = fitting())
            }
            (Kind::Call, ..) if !S::COUNTS_CANDIDATES => t!("sudoku-call", cell = cell),
            (Kind::Call, ..) => t!("sudoku-call-fewest", cell = cell, count = fitting()),
            (Kind::Solution, ..) => t!("sudoku-solution", number = moment.walk.counts.solutions),
            (Kind::Place, ..) => t!("sudoku-place", digit = digit, cell = cell),
            (Kind::Undo, ..) => t!("sudoku-undo", digit = digit, cell = cell),
            (_, Some((other, Some(unit))), _) => {
                let id = if self.cells.is_given(other) { "sudoku-clash-given" } else { "sudoku-clash-placed" };
                t!(id, digit = digit, cell = cell, unit = self.cells.unit_name(unit), other = self.cells.name(other))
            }
            (_, Some((_, None)), _) => t!("sudoku-filled", digit = digit, cell = cell),
            _ if frame.answer || frame.solutions_before < moment.walk.counts.solutions => return None,
            (.., Some(unit)) => t!("sudoku-dead-end-where", digit = digit, unit = unit),
            _ => t!("sudoku-dead-end", cell = cell),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let (cell, digit) = self.cell_and_digit(moment.choice?);
        let (other, _) = self.cells.clash(cell, digit, moment.reason?);
        moment.walk.path().into_iter().find(|&choice| self.spot(choice) == other)
    }
}

const NEWSPAPER: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub static SPEC: Spec = Spec {
    name: "sudoku",
    leetcode: &[(37, "sudoku-solver")],
    family: Family::Boards,
    params: &[Param { name: "board", aliases: &["puzzle"], shape: ParamType::Puzzle }],
    example: &[NEWSPAPER],
    exams: &[exam::EXAM],
    stops_at_first: true,
    strategies: &["first-empty", "fewest-candidates", "exact-cover"],
    quickest: Some("exact-cover"),
    keeps_order: true,
    bugs: &[
        Bug { name: "no-undo", example: &[NEWSPAPER] },
        Bug { name: "ignore-result", example: &["easy-4x4"] },
        Bug { name: "no-return-false", example: &[NEWSPAPER] },
    ],
    boolean_bugs: &["ignore-result", "no-return-false"],
    build,
    #[cfg(test)]
    oracle: tests::ORACLE,
    hints: DisplayHints { board: Some(BoardKind::Sudoku), ..DisplayHints::NONE },
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Watchable>, Refusal> {
    let [Value::Puzzle(grid)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    grid.check()?;
    Ok(match variant.strategy {
        Some("fewest-candidates") => Box::new(Sudoku::<FewestCandidates>::new(grid)),
        Some("exact-cover") => Box::new(Sudoku::<ExactCover>::new(grid)),
        _ => bugs::plant(Sudoku::new(grid), variant.bug),
    })
}

#[cfg(test)]
mod tests;
