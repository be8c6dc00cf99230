//! Sudoku: fill the empty cells so that no digit repeats in a row, a column or a box.

use std::ops::Range;
use std::rc::Rc;

use crate::lesson::{Answer, Arguments, Bug, Family, Lesson, Moment, Param, ParamType, Spec, Value, Variant};
use crate::run::{Board, Cell, Part, Role, Squares};
use crate::search::{Call, Choice, Frame, Kind, Problem, Reason, Test};
use crate::sudoku::{Grid, MOST_CELLS, Unit, digit_char};
use crate::words::{Refusal, t};

const FIRST_EMPTY: u8 = 0;
const FEWEST_CANDIDATES: u8 = 1;
const EXACT_COVER: u8 = 2;

/// In the order that a cell's units are tested.
const REASONS: [Reason; 3] = ["row", "column", "box"];

/// What never changes during a run. Units are numbered rows first, then columns, then boxes.
struct Puzzle {
    givens: Grid,
    side: usize,
    empty: Vec<u8>,
    units_of: [[u8; 3]; MOST_CELLS],
    cells_of: Vec<Vec<u8>>,
    units: Vec<Unit>,
}

/// A choice is `question * 16 + turn`. A question below 256 is "which digit goes in this cell?". Exact cover also
/// asks "where in this unit does this digit go?", which is `256 + unit * 16 + digit - 1`.
#[derive(Clone)]
struct Sudoku<const STRATEGY: u8> {
    puzzle: Rc<Puzzle>,
    cells: [u8; MOST_CELLS],
    /// The digits in each unit, as bit `digit - 1`.
    seen: [u16; 64],
    /// How many cells have been filled.
    filled: usize,
    forgets_undo: bool,
}

impl Puzzle {
    fn new(givens: &Grid) -> Self {
        let (size, side) = (givens.size(), givens.size().side());
        let units: Vec<_> = size.units().collect();
        let cells_of: Vec<Vec<u8>> =
            units.iter().map(|&unit| size.cells_of(unit).map(|cell| cell as u8).collect()).collect();
        let mut units_of = [[0; 3]; MOST_CELLS];
        for (unit, cells) in cells_of.iter().enumerate() {
            cells.iter().for_each(|&cell| units_of[usize::from(cell)][unit / side] = unit as u8);
        }
        let empty = (0..size.cells()).filter(|&cell| givens.cells()[cell] == 0).map(|cell| cell as u8).collect();
        Self { givens: givens.clone(), side, empty, units_of, cells_of, units }
    }
}

impl<const STRATEGY: u8> Sudoku<STRATEGY> {
    fn new(givens: &Grid, variant: &Variant) -> Self {
        let (puzzle, forgets_undo) = (Rc::new(Puzzle::new(givens)), variant.has("no-undo"));
        let mut sudoku = Self { puzzle, cells: [0; MOST_CELLS], seen: [0; 64], filled: 0, forgets_undo };
        for (cell, &digit) in givens.cells().iter().enumerate().filter(|(_, digit)| **digit != 0) {
            sudoku.cells[cell] = digit;
            sudoku.toggle(cell, digit);
        }
        sudoku
    }

    fn units(&self, cell: usize) -> [usize; 3] {
        self.puzzle.units_of[cell % MOST_CELLS].map(|unit| usize::from(unit) % 64)
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        self.units(cell).into_iter().for_each(|unit| self.seen[unit] ^= 1 << (digit - 1));
    }

    /// The digits that a cell's units lack. Bits past the puzzle's highest digit are set too.
    fn unseen(&self, cell: usize) -> u16 {
        !self.units(cell).into_iter().fold(0, |seen, unit| seen | self.seen[unit])
    }

    fn candidates(&self, cell: usize) -> u16 {
        if self.cells[cell] == 0 { self.unseen(cell) & self.puzzle.givens.size().all_digits() } else { 0 }
    }

    /// The unit and the digit, if the choice answers "where does it go?".
    fn place_question(&self, choice: Choice) -> Option<(usize, u8)> {
        let question = (choice as usize / 16).checked_sub(MOST_CELLS).filter(|_| STRATEGY == EXACT_COVER)?;
        Some((question / 16, question as u8 % 16 + 1))
    }

    fn cell_and_digit(&self, choice: Choice) -> (usize, u8) {
        match self.place_question(choice) {
            Some((unit, digit)) => (usize::from(self.puzzle.cells_of[unit][choice as usize % 16]), digit),
            None => (choice as usize / 16 % MOST_CELLS, choice as u8 % 16 + 1),
        }
    }

    /// The question with the fewest answers that fit. A cell wins a tie.
    fn narrowest_question(&self) -> usize {
        let empty = self.puzzle.empty.iter().map(|&cell| usize::from(cell)).filter(|&cell| self.cells[cell] == 0);
        let mut best = empty.map(|cell| (self.candidates(cell).count_ones(), cell)).min().unwrap_or_default();
        if STRATEGY == EXACT_COVER && best.0 > 0 {
            for (unit, cells) in self.puzzle.cells_of.iter().enumerate() {
                let mut places = [0; 16];
                for &cell in cells {
                    let candidates = self.candidates(usize::from(cell));
                    (0..16).for_each(|bit| places[bit] += u32::from(candidates >> bit & 1));
                }
                let missing = (0..self.puzzle.side).filter(|bit| self.seen[unit] >> bit & 1 == 0);
                best = missing.map(|bit| (places[bit], MOST_CELLS + unit * 16 + bit)).fold(best, Ord::min);
            }
        }
        best.1
    }

    /// The cell that rules a choice out, and the unit that they share.
    fn clash(&self, choice: Choice, reason: Reason) -> (usize, Option<usize>) {
        let (cell, digit) = self.cell_and_digit(choice);
        let unit = REASONS.iter().position(|&known| known == reason).map(|kind| self.units(cell)[kind]);
        let peers = unit.iter().flat_map(|&unit| &self.puzzle.cells_of[unit]).map(|&peer| usize::from(peer));
        (peers.into_iter().find(|&peer| self.cells[peer] == digit).unwrap_or(cell), unit)
    }

    fn name(&self, cell: usize) -> String {
        self.puzzle.givens.size().cell_name(cell)
    }

    fn is_given(&self, cell: usize) -> bool {
        self.puzzle.givens.cells()[cell] != 0
    }

    fn fitting(&self, frame: &Frame) -> usize {
        (frame.first..frame.end).filter(|&choice| self.test(choice, frame.first) == Test::Fits).count()
    }
}

impl<const STRATEGY: u8> Problem for Sudoku<STRATEGY> {
    #[inline]
    fn call(&self) -> Call {
        let Some(&first_empty) = self.puzzle.empty.get(self.filled) else { return Call::leaf(true) };
        let question = if STRATEGY == FIRST_EMPTY { first_empty.into() } else { self.narrowest_question() as Choice };
        Call::over(question * 16..question * 16 + self.puzzle.side as Choice)
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        let (cell, digit) = self.cell_and_digit(choice);
        if STRATEGY == EXACT_COVER && self.cells[cell] != 0 {
            return Test::Reject("filled");
        }
        let clashes = |&kind: &usize| self.seen[self.units(cell)[kind]] >> (digit - 1) & 1 == 1;
        (0..3).find(clashes).map_or(Test::Fits, |kind| Test::Reject(REASONS[kind]))
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let (cell, digit) = self.cell_and_digit(choice);
        match self.cells[cell] {
            0 => self.filled += 1,
            left_behind => self.toggle(cell, left_behind),
        }
        self.cells[cell] = digit;
        self.toggle(cell, digit);
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        if !self.forgets_undo {
            let (cell, digit) = self.cell_and_digit(choice);
            self.cells[cell] = 0;
            self.filled -= 1;
            self.toggle(cell, digit);
        }
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        self.cell_and_digit(choice).0
    }

    #[inline]
    fn sure_rejections(&self, choices: Range<Choice>) -> u32 {
        if self.place_question(choices.start).is_some() {
            return 0;
        }
        let (cell, digit) = self.cell_and_digit(choices.start);
        (self.unseen(cell) >> (digit - 1)).trailing_zeros().min(choices.end - choices.start)
    }
}

impl<const STRATEGY: u8> Lesson for Sudoku<STRATEGY> {
    fn label(&self, choice: Choice) -> String {
        let (cell, digit) = self.cell_and_digit(choice);
        format!("{}={}", self.name(cell), digit_char(digit))
    }

    fn short_label(&self, choice: Choice) -> String {
        let (cell, digit) = self.cell_and_digit(choice);
        if self.place_question(choice).is_some() { self.name(cell) } else { digit_char(digit).into() }
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        match self.place_question(frame.first) {
            _ if frame.answer => String::new(),
            Some((unit, digit)) => t!("sudoku-where", digit = digit_char(digit), unit = self.puzzle.units[unit].name()),
            None => self.name(self.spot(frame.first)),
        }
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Text(self.cells[..self.puzzle.side.pow(2)].iter().map(|&digit| digit_char(digit)).collect())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let Some(frame) = moment.frame.filter(|frame| !frame.answer) else { return Vec::new() };
        let (cell, digit) = self.cell_and_digit(moment.choice.unwrap_or(frame.first));
        let asks_where = self.place_question(frame.first).is_some();
        let mut variables = Vec::new();
        if moment.choice.is_some() || !asks_where {
            let side = self.puzzle.side;
            variables.extend([("row", (cell / side).to_string()), ("col", (cell % side).to_string())]);
        }
        if moment.choice.is_some() || asks_where {
            variables.push(("digit", format!("\"{}\"", digit_char(digit))));
        }
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        let size = self.puzzle.givens.size();
        let placed = if moment.shows_answer() { Role::Answer } else { Role::Placed };
        let cell = |spot: usize| match self.cells[spot] {
            0 if STRATEGY == FIRST_EMPTY => Cell { candidates: self.candidates(spot), ..Cell::default() },
            0 => {
                let count = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(self.candidates(spot).count_ones() as usize).unwrap_or('⁺');
                Cell { candidates: self.candidates(spot), ..Cell::default().noted(count) }
            }
            digit => Cell::new(digit_char(digit), if self.is_given(spot) { Role::Given } else { placed }),
        };
        let mut cells: Vec<_> = (0..size.cells()).map(|spot| cell(spot).at(spot)).collect();
        let mut focus = 0;
        if let Some(frame) = moment.frame.filter(|frame| !frame.answer && !moment.shows_answer()) {
            let (spot, digit) = self.cell_and_digit(moment.choice.unwrap_or(frame.first));
            let clash = moment.choice.zip(moment.reason).map(|(choice, reason)| self.clash(choice, reason));
            let asked = self.place_question(frame.first).map(|(unit, _)| unit).filter(|_| moment.choice.is_none());
            for &peer in clash.and_then(|(_, unit)| unit).or(asked).iter().flat_map(|&unit| &self.puzzle.cells_of[unit])
            {
                cells[usize::from(peer)].shaded = true;
            }
            let tried = |role| Cell::new(digit_char(digit), role).at(spot);
            match (moment.kind, clash) {
                (_, Some((culprit, _))) if culprit == spot => cells[spot].role = Role::Rejected,
                (_, Some((culprit, _))) => (cells[culprit].role, cells[spot]) = (Role::Culprit, tried(Role::Rejected)),
                (Kind::Undo, _) => cells[spot] = tried(Role::Undone),
                _ if asked.is_none() => cells[spot].role = Role::Current,
                _ => {}
            }
            focus = spot;
        }
        let boxes = Some((size.box_rows(), size.box_cols()));
        let squares = Part::Squares(Squares { cols: size.side(), cells, numbered_from: Some(1), boxes, focus });
        let note = (STRATEGY != FIRST_EMPTY && !moment.shows_answer()).then(|| Part::Note(t!("sudoku-note-counts")));
        [squares].into_iter().chain(note).collect()
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("sudoku-start", empty = self.puzzle.empty.len())) };
        let choice = moment.choice.unwrap_or(frame.first);
        let (spot, digit) = self.cell_and_digit(choice);
        let (cell, digit) = (self.name(spot), digit_char(digit));
        let asked = self.place_question(choice).map(|(unit, _)| self.puzzle.units[unit].name());
        Some(match (moment.kind, moment.reason, asked) {
            (Kind::Call, ..) if frame.answer => t!("sudoku-call-full"),
            (Kind::Call, _, Some(unit)) => {
                t!("sudoku-call-where", digit = digit, unit = unit, count = self.fitting(frame))
            }
            (Kind::Call, ..) if STRATEGY == FIRST_EMPTY => t!("sudoku-call", cell = cell),
            (Kind::Call, ..) => t!("sudoku-call-fewest", cell = cell, count = self.fitting(frame)),
            (Kind::Solution, ..) => t!("sudoku-solution", number = moment.walk.counts.solutions),
            (Kind::Place, ..) => t!("sudoku-place", digit = digit, cell = cell),
            (Kind::Undo, ..) if self.forgets_undo => t!("sudoku-undo-forgotten", digit = digit, cell = cell),
            (Kind::Undo, ..) => t!("sudoku-undo", digit = digit, cell = cell),
            (_, Some(reason), _) => match self.clash(choice, reason) {
                (other, Some(unit)) => {
                    let id = if self.is_given(other) { "sudoku-clash-given" } else { "sudoku-clash-placed" };
                    t!(id, digit = digit, cell = cell, unit = self.puzzle.units[unit].name(), other = self.name(other))
                }
                (_, None) => t!("sudoku-filled", digit = digit, cell = cell),
            },
            _ if frame.answer || frame.solutions_before < moment.walk.counts.solutions => return None,
            (.., Some(unit)) => t!("sudoku-dead-end-where", digit = digit, unit = unit),
            _ => t!("sudoku-dead-end", cell = cell),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let (cell, _) = self.clash(moment.choice?, moment.reason?);
        let on_path = moment.walk.path().into_iter().find(|&choice| self.spot(choice) == cell);
        // Only a forgotten undo leaves a digit that is neither given nor on the path.
        on_path.or((!self.is_given(cell)).then(|| cell as Choice * 16 + Choice::from(self.cells[cell]) - 1))
    }
}

const NEWSPAPER: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub static SPEC: Spec = Spec {
    name: "sudoku",
    leetcode: &[(37, "sudoku-solver")],
    family: Family::Boards,
    params: &[Param { name: "board", aliases: &["puzzle"], shape: ParamType::Puzzle }],
    example: &[NEWSPAPER],
    stops_at_first: true,
    strategies: &["first-empty", "fewest-candidates", "exact-cover"],
    bugs: &[Bug { name: "no-undo", example: &[NEWSPAPER] }],
    build,
    #[cfg(test)]
    oracle: tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Lesson>, Refusal> {
    let [Value::Puzzle(grid)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    grid.check()?;
    Ok(match variant.strategy {
        None => Box::new(Sudoku::<FIRST_EMPTY>::new(grid, variant)),
        Some("fewest-candidates") => Box::new(Sudoku::<FEWEST_CANDIDATES>::new(grid, variant)),
        Some(_) => Box::new(Sudoku::<EXACT_COVER>::new(grid, variant)),
    })
}

#[cfg(test)]
mod tests;
