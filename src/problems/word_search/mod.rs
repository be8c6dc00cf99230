//! Word search: a path of neighbouring squares that spells a word, and uses no square twice.

mod bugs;
mod exam;
mod forms;
mod spec;

use std::ops::Range;
use std::rc::Rc;

use crate::problem_kit::notation::{brief, joined, list};
use crate::problem_kit::{Answer, Moment, Watchable};
use crate::run::{Board, Cell, Part, Role, Shade, Squares, Strip, USED};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

/// What never changes during a run. Squares are numbered row after row.
struct Puzzle {
    letters: Vec<char>,
    cols: usize,
    word: Vec<char>,
    /// The square that each move leads to: first every square, for the first letter, then each square's neighbours.
    moves: Vec<usize>,
    /// The moves from each square: up, right, down, left.
    around: Vec<Range<Choice>>,
}

/// A choice is an index into the puzzle's `moves`.
#[derive(Clone)]
struct WordSearch {
    puzzle: Rc<Puzzle>,
    path: Vec<usize>,
    /// For each square that is marked as used, the move that marked it.
    used: Vec<Option<Choice>>,
}

impl Problem for WordSearch {
    #[inline]
    fn call(&self) -> Call {
        match self.path.last() {
            _ if self.path.len() == self.puzzle.word.len() => Call::leaf(true),
            Some(&square) => Call::over(self.puzzle.around[square].clone()),
            None => Call::over(0..self.puzzle.letters.len() as Choice),
        }
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        let square = self.spot(choice);
        if self.used[square].is_some() {
            Test::Reject(USED)
        } else if self.puzzle.letters[square] != self.puzzle.word[self.path.len()] {
            Test::Reject("wrong-letter")
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let square = self.spot(choice);
        self.used[square] = Some(choice);
        self.path.push(square);
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        let square = self.spot(choice);
        self.path.pop();
        self.used[square] = None;
    }

    /// The square.
    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        self.puzzle.moves[choice as usize]
    }
}

impl WordSearch {
    fn row_and_col(&self, square: usize) -> [usize; 2] {
        [square / self.puzzle.cols, square % self.puzzle.cols]
    }

    fn name(&self, square: usize) -> String {
        let [row, col] = self.row_and_col(square);
        format!("({row},{col})")
    }

    fn squares(&self, moment: Moment) -> Squares {
        let cell = |(square, letter): (usize, &char)| {
            // Only a forgotten undo leaves a mark on a square that is not on the path.
            Cell::new(letter, if self.used[square].is_some() { Role::Out } else { Role::Plain }).at(square)
        };
        let mut cells: Vec<_> = self.puzzle.letters.iter().enumerate().map(cell).collect();
        for &square in &self.path {
            cells[square].role = moment.role_of_standing();
        }
        // The first call tries every square, and each later one the neighbours of the last.
        if moment.is_searching()
            && moment.walk.depth() > 0
            && let Some(frame) = moment.frame
        {
            for choice in frame.first..frame.end {
                cells[self.spot(choice)].shade = Shade::Related;
            }
        }
        let tried = moment.choice.map(|choice| self.spot(choice));
        if let Some(square) = tried {
            cells[square].role = moment.role_of_choice();
        }
        let focus = tried.or(self.path.last().copied()).unwrap_or(0);
        Squares { cols: self.puzzle.cols, cells, numbered_from: Some(0), focus, ..Squares::default() }
    }
}

impl Watchable for WordSearch {
    fn label(&self, choice: Choice) -> String {
        let [row, col] = self.row_and_col(self.spot(choice));
        format!("{row},{col}")
    }

    fn node_label(&self, path: &[Choice]) -> String {
        let square = path.last().map(|&choice| self.spot(choice));
        square.map(|square| format!("{}{}", self.puzzle.letters[square], self.name(square))).unwrap_or_default()
    }

    fn arguments(&self, depth: usize, _frame: &Frame) -> String {
        format!("index={depth}")
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Squares(self.path.iter().map(|&square| self.row_and_col(square)).collect())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if moment.frame.is_some() {
            variables.push(("index", moment.walk.depth().to_string()));
        }
        if let Some(choice) = moment.choice {
            let [row, col] = self.row_and_col(self.spot(choice));
            variables.extend([("row", row.to_string()), ("col", col.to_string())]);
        }
        variables.push(("path", list(self.path.iter().map(|&square| self.name(square)))));
        let used = (0..self.used.len()).filter(|&square| self.used[square].is_some()).map(|square| self.name(square));
        variables.push(("used", format!("{{{}}}", joined(used, ", "))));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        let mut board = Vec::new();
        if !self.puzzle.letters.is_empty() {
            board.push(Part::Squares(self.squares(moment)));
        }
        board.push(Part::Strip(Strip::spelled(moment, "word", &self.puzzle.word, self.path.len())));
        board.push(Part::Strip(Strip::path(self, moment)));
        board
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let word = brief(&String::from_iter(&self.puzzle.word));
        let wanted = self.puzzle.word.get(moment.walk.depth()).copied();
        let Some(square) = moment.choice.map(|choice| self.spot(choice)) else {
            return Some(match (moment.kind, wanted, self.path.last()) {
                (Kind::Start, ..) => t!("word-search-start", word = word),
                (Kind::Call, None, _) => t!("word-search-call-full", word = word),
                (Kind::Call, Some(wanted), None) => t!("word-search-call-first", wanted = wanted),
                (Kind::Call, Some(wanted), Some(&last)) => {
                    t!("word-search-call", wanted = wanted, square = self.name(last))
                }
                (Kind::Solution, ..) => t!("word-search-solution", number = moment.walk.counts.solutions, word = word),
                _ => return None,
            });
        };
        let name = self.name(square);
        let letter = self.puzzle.letters[square];
        Some(match (moment.kind, moment.reason) {
            (Kind::Place, _) => t!("word-search-place", square = name, letter = letter),
            (Kind::Undo, _) => t!("word-search-undo", square = name),
            (_, Some(USED)) => t!("word-search-used", square = name, letter = letter),
            _ => t!("word-search-wrong-letter", square = name, letter = letter, wanted = wanted?),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        self.used[self.spot(moment.rejected()?)]
    }
}

#[cfg(test)]
mod tests;
