//! What each cell of the editor's grid means. A role means here what it means in the player.

use super::state::View;
use crate::problem_kit::strips::superscript;
use crate::run::{Candidates, Cell, Content, GridKind, Role, Shade, Squares};
use crate::sudoku::attempt::{Attempt, Evidence, Hint};
use crate::sudoku::grader::Technique;
use crate::sudoku::verdict::{Finding, Fix, Suspect, Verdict};
use crate::sudoku::{Cause, Unit};
use crate::tui::screens::editor::solver::Aid;
use crate::tui::widgets::marks::Mark;

/// More marks than this would hide the likeliest among the rest.
const MOST_SUSPECTS: usize = 3;

/// For the help.
pub fn marks() -> Vec<Mark> {
    vec![
        Mark::new("5", Role::Placed, "mark-own-digit"),
        Mark::new("5¹", Role::Undecided, "mark-guessed"),
        Mark::new("₁₅", Role::Placed, "mark-pencilled"),
        Mark::new("✗", Role::Rejected, "mark-wrong"),
        Mark::new("( )", Role::Culprit, "mark-suspect"),
        Mark::new("?", Role::Undecided, "mark-undecided"),
        Mark::NO_CANDIDATE,
    ]
}

/// The digits and the marks, and nothing else.
pub fn sketch(attempt: &Attempt) -> Squares {
    Painter::new(attempt).finish(None, 0)
}

pub fn of(view: View) -> Squares {
    let sheet = view.sheet;
    let attempt = sheet.attempt();
    let mut painter = Painter::new(attempt);
    if sheet.shows_candidates {
        painter.add_candidates();
    }
    if view.solver.is_guessing && attempt.digit(sheet.cursor) == 0 {
        painter.pencil_in(sheet.cursor, attempt.candidates(sheet.cursor), Role::Plain);
    }
    // A cell with no candidate gives a mistake away, so it shows only where the user is looking for one.
    let is_checking_givens = sheet.is_typing() && !attempt.has_work() && view.verdict_with_doubts().is_some();
    if sheet.shows_candidates || is_checking_givens || !attempt.guesses().is_empty() {
        painter.add_dead_cells();
    }
    if sheet.is_solved() {
        painter.add_success();
    } else if sheet.shows_answer {
        painter.add_answer(sheet.judge.verdict());
    }
    match &view.solver.aid {
        Some(Aid::Hint { hint, is_explained }) => painter.add_hint(hint, *is_explained, sheet.shows_candidates),
        Some(Aid::Check(wrong)) => painter.set_role(wrong, Role::Rejected),
        _ if !sheet.is_typing() && !sheet.is_solved() => painter.add_same_digits(sheet.cursor),
        _ => {}
    }
    if sheet.is_typing()
        && let Some(verdict) = view.verdict_with_doubts()
    {
        painter.add_differences(verdict);
        painter.add_suspects(suspects_to_mark(verdict, view.typist.shown_typo()));
    }
    painter.add_repeats(sheet.shows_answer);
    painter.finish(Some(1), sheet.cursor)
}

/// The cells on which several solutions differ, unless they are so many that marking them would be only noise.
pub fn differences_to_mark(verdict: &Verdict) -> &[usize] {
    match &verdict.finding {
        Finding::Several { differing, .. } if differing.len() * 2 <= verdict.grid.size().cells() => differing,
        _ => &[],
    }
}

fn suspects_to_mark(verdict: &Verdict, shown: Option<usize>) -> &[Suspect] {
    if let Some(index) = shown {
        return verdict.suspects.get(index..=index).unwrap_or_default();
    }
    let prime = verdict.prime_suspects();
    match prime {
        [Suspect { fix: Fix::Shift { .. }, .. }, ..] => &prime[..1],
        _ => &prime[..prime.len().min(MOST_SUSPECTS)],
    }
}

/// Lays one thing after another over the cells.
struct Painter<'a> {
    attempt: &'a Attempt,
    cells: Vec<Cell>,
}

impl<'a> Painter<'a> {
    fn new(attempt: &'a Attempt) -> Self {
        let mut painter = Self { attempt, cells: vec![Cell::default(); attempt.cells().len()] };
        for cell in attempt.cells() {
            let symbol = attempt.givens().symbol(attempt.digit(cell));
            let depth = attempt.depth_of(cell);
            if attempt.digit(cell) == 0 {
                match (attempt.marks(cell), attempt.crossed_off(cell)) {
                    (0, 0) => painter.pencil_in(cell, 0, Role::Plain),
                    // After a guess has failed, what matters is what is left to try.
                    (0, _) => painter.pencil_in(cell, attempt.candidates(cell), Role::Plain),
                    (marks, _) => painter.pencil_in(cell, marks, Role::Placed),
                }
            } else if attempt.is_given(cell) {
                painter.cells[cell] = Cell::new(symbol, Role::Given);
            } else if depth == 0 {
                painter.cells[cell] = Cell::new(symbol, Role::Placed);
            } else {
                painter.cells[cell] = Cell::new(symbol, Role::Undecided).noted(superscript(depth as u32));
            }
        }
        painter
    }

    fn finish(self, numbered_from: Option<usize>, focus: usize) -> Squares {
        let size = self.attempt.givens().size();
        let cells = self.cells.into_iter().enumerate().map(|(spot, cell)| cell.at(spot)).collect();
        let kind = GridKind::Sudoku { box_rows: size.box_rows(), box_cols: size.box_cols() };
        Squares { kind, cols: size.side(), cells, numbered_from, focus, ..Squares::default() }
    }

    fn pencil_in(&mut self, cell: usize, digits: u16, role: Role) {
        let struck = self.attempt.crossed_off(cell);
        let keys = self.attempt.givens().alphabet().keys();
        self.cells[cell].content = Content::Candidates(Candidates { digits, struck, pencilled: true, keys });
        self.cells[cell].role = role;
    }

    fn set_role(&mut self, cells: &[usize], role: Role) {
        for &cell in cells {
            self.cells[cell].role = role;
        }
    }

    fn shade(&mut self, units: impl IntoIterator<Item = Unit>) {
        let size = self.attempt.givens().size();
        for cell in units.into_iter().flat_map(|unit| size.cells_of(unit)) {
            self.cells[cell].shade = Shade::Related;
        }
    }

    fn add_candidates(&mut self) {
        let attempt = self.attempt;
        for cell in attempt.position().empty_cells().filter(|&cell| attempt.marks(cell) == 0) {
            self.pencil_in(cell, attempt.candidates(cell), Role::Plain);
        }
    }

    fn add_dead_cells(&mut self) {
        let attempt = self.attempt;
        for cell in attempt.position().empty_cells().filter(|&cell| attempt.candidates(cell) == 0) {
            self.cells[cell] = Cell::of(Content::NoCandidate, Role::Rejected);
        }
    }

    fn add_success(&mut self) {
        for cell in self.attempt.filled() {
            self.cells[cell] = Cell::new(self.cells[cell].text(), Role::Answer);
        }
    }

    fn add_answer(&mut self, verdict: Option<&Verdict>) {
        let Some(answer) = verdict.and_then(Verdict::solution) else { return };
        for (cell, &digit) in answer.cells().iter().enumerate() {
            if self.attempt.digit(cell) != digit {
                self.cells[cell] = Cell::new(self.attempt.givens().symbol(digit), Role::Answer);
            }
        }
    }

    fn add_same_digits(&mut self, cursor: usize) {
        let attempt = self.attempt;
        let digit = attempt.digit(cursor);
        for cell in attempt.cells().filter(|&cell| digit != 0 && attempt.digit(cell) == digit) {
            self.cells[cell].shade = Shade::Matching;
        }
    }

    fn add_hint(&mut self, hint: &Hint, is_explained: bool, shows_candidates: bool) {
        let attempt = self.attempt;
        self.shade(hint.area(attempt));
        match *hint {
            Hint::Mistake(cell) | Hint::GuessFailed(Cause::NoCandidate { cell }) => {
                self.set_role(&[cell], Role::Rejected);
            }
            Hint::Guess(cell) => self.pencil_in(cell, attempt.candidates(cell), Role::Culprit),
            Hint::Deduction(ref deduction) if is_explained => {
                let evidence = Evidence::of(deduction, attempt.position());
                // Where only one digit matters, the others would crowd it out of a small cell.
                let is_of_one_digit = deduction.digits.count_ones() == 1 && deduction.technique != Technique::XyWing;
                let shown = if is_of_one_digit && !shows_candidates { deduction.digits } else { u16::MAX };
                for &cell in &deduction.cells {
                    self.pencil_in(cell, attempt.candidates(cell) & shown, Role::Plain);
                }
                for &(cell, digits) in &evidence.ruled_out {
                    if let Content::Candidates(candidates) = &mut self.cells[cell].content {
                        candidates.struck = digits;
                    }
                }
                self.set_role(&evidence.culprits, Role::Culprit);
                self.shade(deduction.across.iter());
            }
            _ => {}
        }
    }

    fn add_differences(&mut self, verdict: &Verdict) {
        for &cell in differences_to_mark(verdict) {
            let is_answer = self.cells[cell].role == Role::Answer;
            let shown = if is_answer { self.cells[cell].text() } else { "" };
            self.cells[cell] = Cell::new(format!("{shown}?"), Role::Undecided);
        }
    }

    fn add_suspects(&mut self, suspects: &[Suspect]) {
        let side = self.attempt.givens().size().side();
        for suspect in suspects {
            let row_end = (suspect.cell / side + 1) * side;
            let end = if matches!(suspect.fix, Fix::Shift { .. }) { row_end } else { suspect.cell + 1 };
            let givens: Vec<usize> = (suspect.cell..end).filter(|&cell| self.attempt.is_given(cell)).collect();
            self.set_role(&givens, Role::Culprit);
        }
    }

    /// A digit of the player's is the one rejected, and the given that it repeats is the culprit.
    fn add_repeats(&mut self, of_givens_only: bool) {
        let attempt = self.attempt;
        let grid = if of_givens_only { attempt.givens() } else { attempt.position() };
        for conflict in grid.conflicts() {
            let are_both_given = conflict.cells.iter().all(|&cell| attempt.is_given(cell));
            for cell in conflict.cells {
                let is_culprit = attempt.is_given(cell) && !are_both_given;
                self.cells[cell].role = if is_culprit { Role::Culprit } else { Role::Rejected };
            }
        }
    }
}
