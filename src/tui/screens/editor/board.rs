//! What each cell of the editor's grid means. A role means here what it means in the player.

use super::{Aid, Editor, EditorMode};
use crate::run::{Board, Candidates, Cell, Content, GridKind, Part, Role, Shade, Squares};
use crate::sudoku::attempt::{Attempt, Hint};
use crate::sudoku::verdict::{Finding, Fix, Suspect, Verdict};
use crate::sudoku::{Size, Unit};

/// More marks than this would hide the likeliest among the rest.
const MOST_MARKED: usize = 3;

fn pencilled(attempt: &Attempt, digits: u16) -> Content {
    Content::Candidates(Candidates { digits, struck: 0, pencilled: true, alphabet: attempt.givens().alphabet() })
}

/// The digits and the marks, and nothing else.
fn plain_cells(attempt: &Attempt) -> Vec<Cell> {
    let position = attempt.position();
    let cell = |spot: usize| match (position.cells()[spot], attempt.marks(spot)) {
        (0, 0) => Cell::default(),
        (0, marks) => Cell::of(pencilled(attempt, marks), Role::Placed),
        (digit, _) => {
            Cell::new(position.symbol(digit), if attempt.is_given(spot) { Role::Given } else { Role::Placed })
        }
    };
    (0..position.size().cells()).map(|spot| cell(spot).at(spot)).collect()
}

fn board_of(size: Size, cells: Vec<Cell>, numbered_from: Option<usize>, focus: usize) -> Board {
    vec![Part::Squares(Squares { kind: GridKind::sudoku(size), cols: size.side(), cells, numbered_from, focus })]
}

/// For a list.
pub fn sketch(attempt: &Attempt) -> Board {
    board_of(attempt.givens().size(), plain_cells(attempt), None, 0)
}

impl Editor {
    pub(super) fn board(&self) -> Board {
        let mut cells = plain_cells(&self.attempt);
        self.add_candidates(&mut cells);
        self.add_answer(&mut cells);
        if let Some(Aid::Hint { hint, is_explained }) = &self.aid {
            self.shade(&mut cells, self.attempt.area_of(hint));
            self.add_hint(&mut cells, hint, *is_explained);
        } else {
            self.add_surroundings(&mut cells);
        }
        match (&self.aid, self.judge.verdict()) {
            (Some(Aid::Check(wrong)), _) => wrong.iter().for_each(|&cell| cells[cell].role = Role::Rejected),
            (_, Some(verdict)) if self.mode == EditorMode::Typing => self.add_verdict(&mut cells, verdict),
            _ => {}
        }
        self.add_repeats(&mut cells);
        // A fault outranks the cursor, which the shaded row and column still point to.
        let cursor = &mut cells[self.cursor];
        if !matches!(cursor.role, Role::Rejected | Role::Culprit) && cursor.candidates().struck == 0
            || cursor.content == Content::NoCandidate
        {
            cursor.role = Role::Current;
        }
        board_of(self.size(), cells, Some(1), self.cursor)
    }

    fn shade(&self, cells: &mut [Cell], units: impl IntoIterator<Item = Unit>) {
        units
            .into_iter()
            .flat_map(|unit| self.size().cells_of(unit))
            .for_each(|cell| cells[cell].shade = Shade::Related);
    }

    fn add_candidates(&self, cells: &mut [Cell]) {
        // While solving, a dead cell gives a mistake away, so it shows only with the candidates.
        let shows_dead = self.shows_candidates || self.mode == EditorMode::Typing && !self.attempt.has_work();
        for (spot, cell) in cells.iter_mut().enumerate().filter(|(_, cell)| cell.role == Role::Plain) {
            match self.attempt.candidates(spot) {
                0 if shows_dead => *cell = Cell::of(Content::NoCandidate, Role::Rejected).at(spot),
                candidates if self.shows_candidates => cell.content = pencilled(&self.attempt, candidates),
                _ => {}
            }
        }
    }

    fn add_answer(&self, cells: &mut [Cell]) {
        let solved = (self.attempt.has_work() && self.attempt.is_solved()).then(|| self.attempt.position());
        let Some(answer) = solved.or(self.judge.verdict().and_then(Verdict::solution).filter(|_| self.shows_answer))
        else {
            return;
        };
        for (spot, &digit) in answer.cells().iter().enumerate().filter(|&(spot, _)| !self.attempt.is_given(spot)) {
            if solved.is_some() || self.attempt.position().cells()[spot] != digit {
                cells[spot] = Cell::new(self.attempt.givens().symbol(digit), Role::Answer).at(spot);
            }
        }
    }

    /// What the cursor's cell sees, and the other cells with its digit.
    fn add_surroundings(&self, cells: &mut [Cell]) {
        if self.attempt.has_work() && self.attempt.is_solved() {
            return;
        }
        let digits = self.attempt.position().cells();
        let units = self.size().units_of(self.cursor);
        self.shade(cells, units);
        for (cell, _) in cells.iter_mut().zip(digits).filter(|&(_, &digit)| digit != 0 && digit == digits[self.cursor])
        {
            cell.shade = Shade::Matching;
        }
    }

    fn add_hint(&self, cells: &mut [Cell], hint: &Hint, is_explained: bool) {
        let mut pencil_in = |spot: usize, candidates| {
            cells[spot] =
                Cell { content: pencilled(&self.attempt, candidates), role: Role::Plain, ..cells[spot].clone() };
        };
        match *hint {
            Hint::Mistake(cell) => cells[cell].role = Role::Rejected,
            Hint::Guess(cell) if is_explained => pencil_in(cell, self.attempt.position().candidates(cell)),
            Hint::Deduction(ref deduction) if is_explained => {
                let evidence = self.attempt.evidence(deduction);
                for &cell in &deduction.cells {
                    pencil_in(cell, self.attempt.candidates(cell));
                }
                for &(cell, struck) in &evidence.ruled_out {
                    let alphabet = self.attempt.givens().alphabet();
                    cells[cell].content =
                        Content::Candidates(Candidates { struck, alphabet, ..cells[cell].candidates() });
                }
                evidence.culprits.iter().for_each(|&cell| cells[cell].role = Role::Culprit);
                self.shade(cells, deduction.across.iter());
            }
            _ => {}
        }
    }

    fn add_verdict(&self, cells: &mut [Cell], verdict: &Verdict) {
        // While most of the grid is still to be typed, nearly every cell differs, and saying so is only noise.
        if let Finding::Several { differing, .. } = &verdict.finding
            && differing.len() * 2 <= cells.len()
        {
            for &spot in differing {
                let digit = if self.shows_answer { cells[spot].text() } else { "" };
                cells[spot].content = Content::Text(format!("{digit}?"));
                cells[spot].role = Role::Undecided;
            }
        }
        let marked = match (&self.aid, verdict.prime_suspects()) {
            (&Some(Aid::Typo(index)), _) => verdict.suspects.get(index..=index).unwrap_or_default(),
            // A grid with several solutions may only be unfinished, so its guesses wait for `t`.
            (_, prime) if verdict.solution().is_some() && !prime.iter().any(|one| verdict.is_probable(one)) => &[],
            (_, [shifted @ Suspect { fix: Fix::Shift { .. }, .. }, ..]) => std::slice::from_ref(shifted),
            (_, prime) => &prime[..prime.len().min(MOST_MARKED)],
        };
        let side = self.size().side();
        for suspect in marked {
            let row_end = (suspect.cell / side + 1) * side;
            let end = if matches!(suspect.fix, Fix::Shift { .. }) { row_end } else { suspect.cell + 1 };
            (suspect.cell..end)
                .filter(|&cell| self.attempt.is_given(cell))
                .for_each(|cell| cells[cell].role = Role::Culprit);
        }
    }

    /// A digit of the player's is the one rejected, and the given that it repeats is the culprit.
    fn add_repeats(&self, cells: &mut [Cell]) {
        let grid = if self.shows_answer { self.attempt.givens() } else { self.attempt.position() };
        for pair in grid.conflicts().into_iter().map(|conflict| conflict.cells) {
            let are_givens = pair.iter().all(|&cell| self.attempt.is_given(cell));
            for cell in pair {
                cells[cell].role =
                    if self.attempt.is_given(cell) && !are_givens { Role::Culprit } else { Role::Rejected };
            }
        }
    }
}
