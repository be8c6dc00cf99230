//! N-Queens: one queen in each row, and none attacking another.

use std::ops::Range;

use crate::lesson::{Answer, Arguments, Bug, Family, Lesson, Moment, Param, ParamType, Spec, Value, Variant};
use crate::run::{Board, Cell, Part, Role, Squares};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::{Refusal, t};

const ROW_BY_ROW: u8 = 0;
const FORWARD_CHECK: u8 = 1;
const FEWEST_CANDIDATES: u8 = 2;

/// A choice is `row * 64 + turn`, where `turn` counts the turns of the row's loop. A set of squares in a row has bit
/// `col` for each. The strategy is part of the type so that the plain search pays nothing for the others.
#[derive(Clone)]
struct Queens<const STRATEGY: u8> {
    n: usize,
    /// The rows that hold a queen, and the column of each.
    filled: u64,
    cols: [u8; 64],
    taken: u64,
    /// The diagonals under attack: bit `col + row`, and bit `col + 63 - row`.
    rising: u128,
    falling: u128,
    forgets_undo: bool,
    /// With that bug, the row of the queen that left each column marked.
    left_by: [u8; 64],
}

impl<const STRATEGY: u8> Queens<STRATEGY> {
    fn new(n: usize, variant: &Variant) -> Self {
        Self {
            n,
            filled: 0,
            cols: [0; 64],
            taken: 0,
            rising: 0,
            falling: 0,
            forgets_undo: variant.has("no-undo"),
            left_by: [0; 64],
        }
    }

    /// Counts from the middle of the board outwards, to each side in turn.
    fn middle_out(&self, turn: usize) -> usize {
        if turn.is_multiple_of(2) { self.n / 2 + turn / 2 } else { self.n / 2 - turn.div_ceil(2) }
    }

    fn square(&self, choice: Choice) -> (usize, usize) {
        let (row, turn) = (choice as usize / 64 % 64, choice as usize % 64);
        (row, if STRATEGY == FEWEST_CANDIDATES { self.middle_out(turn) } else { turn })
    }

    fn whole_row(&self) -> u64 {
        u64::MAX >> (64 - self.n)
    }

    fn free(&self, row: usize) -> u64 {
        let diagonals = (self.rising >> (row % 64)) as u64 | (self.falling >> (63 - row % 64)) as u64;
        !(self.taken | diagonals) & self.whole_row()
    }

    fn has_queen(&self, row: usize) -> bool {
        self.filled >> row & 1 == 1
    }

    /// A later row that a queen on this square would leave without a free square.
    fn row_wiped_out(&self, row: usize, col: usize) -> Option<usize> {
        let queen = 1u64 << col;
        (row + 1..self.n)
            .find(|&later| self.free(later) & !(queen | queen << (later - row) | queen >> (later - row)) == 0)
    }

    /// The row of the highest queen that attacks a square for this reason.
    fn attacker(&self, row: usize, col: usize, reason: &str) -> Option<usize> {
        (0..self.n).filter(|&other| self.has_queen(other)).find(|&other| {
            let across = usize::from(self.cols[other]).abs_diff(col);
            across == if reason == "column" { 0 } else { other.abs_diff(row) }
        })
    }
}

impl<const STRATEGY: u8> Problem for Queens<STRATEGY> {
    #[inline]
    fn call(&self) -> Call {
        if self.filled == self.whole_row() {
            return Call::leaf(true);
        }
        let row = if STRATEGY == FEWEST_CANDIDATES {
            let empty = (0..self.n).map(|turn| self.middle_out(turn)).filter(|&row| !self.has_queen(row));
            empty.min_by_key(|&row| self.free(row).count_ones()).unwrap_or(0) as Choice
        } else {
            self.filled.trailing_ones()
        };
        Call::over(row * 64..row * 64 + self.n as Choice)
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        let (row, col) = self.square(choice);
        if self.free(row) >> col & 1 == 0 {
            Test::Reject(if self.taken >> col & 1 == 1 { "column" } else { "diagonal" })
        } else if STRATEGY == FORWARD_CHECK && self.row_wiped_out(row, col).is_some() {
            Test::Reject("wipe-out")
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let (row, col) = self.square(choice);
        self.cols[row] = col as u8;
        self.filled |= 1 << row;
        self.taken |= 1 << col;
        self.rising |= 1 << (col + row);
        self.falling |= 1 << (col + 63 - row);
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        let (row, col) = self.square(choice);
        self.filled ^= 1 << row;
        self.rising ^= 1 << (col + row);
        self.falling ^= 1 << (col + 63 - row);
        if self.forgets_undo {
            self.left_by[col] = row as u8;
        } else {
            self.taken ^= 1 << col;
        }
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        let (row, col) = self.square(choice);
        row * self.n + col
    }

    #[inline]
    fn sure_rejections(&self, choices: Range<Choice>) -> u32 {
        if STRATEGY == FEWEST_CANDIDATES {
            return 0;
        }
        let (row, col) = self.square(choices.start);
        (self.free(row) >> col).trailing_zeros().min(choices.end - choices.start)
    }
}

impl<const STRATEGY: u8> Lesson for Queens<STRATEGY> {
    fn label(&self, choice: Choice) -> String {
        let (row, col) = self.square(choice);
        if STRATEGY == FEWEST_CANDIDATES { format!("{row},{col}") } else { col.to_string() }
    }

    fn short_label(&self, choice: Choice) -> String {
        self.square(choice).1.to_string()
    }

    fn arguments(&self, depth: usize, frame: &Frame) -> String {
        format!("row={}", if frame.answer { depth } else { self.square(frame.first).0 })
    }

    fn answer(&self) -> Answer<'_> {
        let row = |&col: &u8| (0..self.n).map(|at| if at == usize::from(col) { 'Q' } else { '.' }).collect();
        Answer::Texts(self.cols[..self.n].iter().map(row).collect())
    }

    fn answer_line(&self) -> String {
        format!("{:?}", &self.cols[..self.n])
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let row = moment.frame.map(|frame| if frame.answer { self.n } else { self.square(frame.first).0 });
        let col = moment.choice.map(|choice| self.square(choice).1);
        let rows = if STRATEGY == FEWEST_CANDIDATES { self.n } else { self.filled.count_ones() as usize };
        let queens: Vec<_> =
            (0..rows).map(|row| if self.has_queen(row) { i32::from(self.cols[row]) } else { -1 }).collect();
        let taken: Vec<_> = (0..self.n).filter(|col| self.taken >> col & 1 == 1).collect();
        let numbers = [("row", row), ("col", col)].into_iter().filter_map(|(name, n)| Some((name, n?.to_string())));
        let taken = format!("{taken:?}").replace('[', "{").replace(']', "}");
        numbers.chain([("queens", format!("{queens:?}")), ("taken", taken)]).collect()
    }

    fn board(&self, moment: Moment) -> Board {
        let n = self.n;
        let cell = |spot: usize| {
            let (row, col) = (spot / n, spot % n);
            let stale = self.taken >> col & 1 == 1 && self.attacker(row, col, "column").is_none();
            let attacked = STRATEGY != ROW_BY_ROW && !self.has_queen(row) && self.free(row) >> col & 1 == 0;
            if self.has_queen(row) && usize::from(self.cols[row]) == col {
                Cell::new('♛', if moment.shows_answer() { Role::Answer } else { Role::Placed })
            } else if stale || attacked {
                Cell::new('×', Role::Out)
            } else {
                Cell::default()
            }
        };
        let mut cells: Vec<_> = (0..n * n).map(|spot| cell(spot).at(spot)).collect();
        let mut draw =
            |row: usize, col: usize, text: char, role| cells[row * n + col] = Cell::new(text, role).at(row * n + col);
        let next_row = moment.frame.filter(|frame| !frame.answer).map(|frame| self.square(frame.first).0);
        let (row, col) = moment.choice.map_or((next_row.unwrap_or(n - 1), 0), |choice| self.square(choice));
        match (moment.kind, moment.reason) {
            (Kind::Place, _) => draw(row, col, '♛', Role::Current),
            (Kind::Undo, _) => draw(row, col, '↩', Role::Undone),
            (_, Some(reason)) => {
                if let Some(other) = self.attacker(row, col, reason) {
                    let other_col = usize::from(self.cols[other]);
                    let line = if other_col == col {
                        '│'
                    } else if (other < row) == (other_col < col) {
                        '╲'
                    } else {
                        '╱'
                    };
                    for between in other.min(row) + 1..other.max(row) {
                        let moved = if other_col == col { 0 } else { between.abs_diff(row) };
                        draw(between, if other_col < col { col - moved } else { col + moved }, line, Role::Between);
                    }
                    draw(other, other_col, '♛', Role::Culprit);
                } else if let Some(later) = self.row_wiped_out(row, col).filter(|_| reason == "wipe-out") {
                    (0..n).for_each(|col| draw(later, col, '×', Role::Between));
                }
                draw(row, col, '✗', Role::Rejected);
            }
            _ => {}
        }
        let focus = if moment.kind == Kind::Start { 0 } else { row * n + col };
        let squares = Part::Squares(Squares { cols: n, cells, numbered_from: Some(0), boxes: None, focus });
        let note = (STRATEGY != ROW_BY_ROW && !moment.shows_answer()).then(|| Part::Note(t!("queens-note-attacked")));
        [squares].into_iter().chain(note).collect()
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("queens-start", n = self.n)) };
        let (row, col) = self.square(moment.choice.unwrap_or(frame.first));
        Some(match (moment.kind, moment.reason) {
            (Kind::Call, _) if frame.answer => t!("queens-call-full"),
            (Kind::Call, _) if STRATEGY == FEWEST_CANDIDATES => {
                t!("queens-call-fewest", row = row, free = self.free(row).count_ones())
            }
            (Kind::Call, _) => t!("queens-call", row = row),
            (Kind::Solution, _) => t!("queens-solution", number = moment.walk.counts.solutions),
            (Kind::Place, _) => t!("queens-place", row = row, col = col),
            (Kind::Undo, _) if self.forgets_undo => t!("queens-undo-forgotten", row = row, col = col),
            (Kind::Undo, _) => t!("queens-undo", row = row, col = col),
            (_, Some("wipe-out")) => t!("queens-wipe-out", col = col, later = self.row_wiped_out(row, col)?),
            (_, Some(reason)) => match self.attacker(row, col, reason) {
                Some(other) if reason == "column" => t!("queens-column", col = col, other = other),
                Some(other) => t!("queens-diagonal", col = col, other = other),
                None => t!("queens-column-stale", col = col),
            },
            _ if frame.answer || frame.solutions_before < moment.walk.counts.solutions => return None,
            _ => t!("queens-dead-end", row = row),
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let ((row, col), reason) = (self.square(moment.choice?), moment.reason?);
        let path = moment.walk.path();
        match self.attacker(row, col, reason) {
            Some(other) => path.into_iter().find(|&choice| self.square(choice).0 == other),
            None if reason == "wipe-out" => path.last().copied(),
            None => Some(Choice::from(self.left_by[col]) * 64 + col as Choice),
        }
    }
}

pub static SPEC: Spec = Spec {
    name: "queens",
    leetcode: &[(51, "n-queens"), (52, "n-queens-ii")],
    family: Family::Boards,
    params: &[Param { name: "n", aliases: &[], shape: ParamType::Number { least: 1, most: 64 } }],
    example: &["8"],
    strategies: &["row-by-row", "forward-check", "fewest-candidates"],
    bugs: &[Bug { name: "no-undo", example: &["4"] }],
    build,
    #[cfg(test)]
    oracle: tests::ORACLE,
    ..Spec::PLAIN
};

fn build(input: &Arguments, variant: &Variant) -> Result<Box<dyn Lesson>, Refusal> {
    let &[Value::Number(n)] = &input.0[..] else { return Err(Arguments::mismatch()) };
    Ok(match variant.strategy {
        None => Box::new(Queens::<ROW_BY_ROW>::new(n as usize, variant)),
        Some("forward-check") => Box::new(Queens::<FORWARD_CHECK>::new(n as usize, variant)),
        Some(_) => Box::new(Queens::<FEWEST_CANDIDATES>::new(n as usize, variant)),
    })
}

#[cfg(test)]
mod tests;
