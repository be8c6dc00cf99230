//! A hint in words: first where to look, then why, then what was done.

use super::evidence::Evidence;
use super::hint::Hint;
use super::state::Attempt;
use crate::sudoku::grader::{Conclusion, Deduction, Technique, Units};
use crate::sudoku::{Grid, Unit, digits_in};
use crate::words::t;

impl Hint {
    /// Gives away no digit, and no technique.
    pub fn where_to_look(&self, attempt: &Attempt) -> String {
        let size = attempt.givens().size();
        let units = listed(self.area(attempt).into_iter().map(Unit::name));
        match *self {
            Self::Mistake(cell) => t!("clue-mistake", cell = size.cell_name(cell)),
            Self::CrossedOffTooSoon(cell) => t!("clue-too-soon", cell = size.cell_name(cell)),
            Self::GuessFailed(_) => t!("clue-failed", units = units),
            Self::Guess(cell) => t!("clue-guess", cell = size.cell_name(cell)),
            Self::Deduction(Deduction { conclusion: Conclusion::Place { .. }, .. }) => t!("clue-place", units = units),
            Self::Deduction(_) => t!("clue-remove", units = units),
        }
    }

    pub fn reason(&self, attempt: &Attempt) -> String {
        let position = attempt.position();
        let size = position.size();
        match *self {
            Self::Deduction(ref deduction) => reason_for_deduction(deduction, attempt),
            Self::Mistake(cell) => reason_for_mistake(cell, position),
            Self::CrossedOffTooSoon(cell) => t!("deduction-too-soon", cell = size.cell_name(cell)),
            Self::GuessFailed(cause) => t!("deduction-failed", cause = cause.in_words(position)),
            Self::Guess(cell) => {
                t!("deduction-guess", cell = size.cell_name(cell), digits = symbols(position, attempt.candidates(cell)))
            }
        }
    }
}

/// Its technique, unless that is too grand a name for it.
pub fn name_of_deduction(deduction: &Deduction, position: &Grid) -> String {
    let is_last_cell =
        deduction.technique == Technique::HiddenSingle && Evidence::of(deduction, position).ruled_out.is_empty();
    if is_last_cell { t!("clue-last-cell-name") } else { deduction.technique.name() }
}

pub fn conclusion_in_words(conclusion: &Conclusion, grid: &Grid) -> String {
    let removals = match conclusion {
        &Conclusion::Place { cell, digit } => {
            return t!("move-place", cell = grid.size().cell_name(cell), digit = grid.symbol(digit));
        }
        Conclusion::Remove(removals) => removals,
    };
    // Cells that lose the same digits are named together.
    let mut groups = Vec::new();
    for group in removals.chunk_by(|(_, digits), (_, next_digits)| digits == next_digits) {
        let (_, digits) = group[0];
        let cells: Vec<usize> = group.iter().map(|&(cell, _)| cell).collect();
        groups.push(t!("move-from", digits = symbols(grid, digits), cells = names(grid, &cells)));
    }
    t!("move-remove", removals = groups.join(&t!("list-semicolon")))
}

/// `4 or 6`. `None` if the cell has no candidate.
pub fn candidates_in_words(attempt: &Attempt, cell: usize) -> Option<String> {
    let mut others: Vec<String> =
        digits_in(attempt.candidates(cell)).map(|digit| attempt.givens().symbol(digit)).collect();
    let last = others.pop()?;
    Some(if others.is_empty() { last } else { t!("list-or", others = others.join(&t!("list-comma")), last = last) })
}

fn reason_for_mistake(cell: usize, position: &Grid) -> String {
    let digit = position.symbol(position.cells()[cell]);
    let name = position.size().cell_name(cell);
    match position.conflicts().into_iter().find(|conflict| conflict.cells.contains(&cell)) {
        Some(conflict) => t!("deduction-repeat", digit = digit, cell = name, unit = conflict.unit.name()),
        None => t!("deduction-mistake", digit = digit, cell = name),
    }
}

fn reason_for_deduction(deduction: &Deduction, attempt: &Attempt) -> String {
    let position = attempt.position();
    if let Conclusion::Place { cell, .. } = deduction.conclusion {
        let failed = attempt.crossed_off(cell);
        if failed != 0 && deduction.technique == Technique::NakedSingle {
            let name = position.size().cell_name(cell);
            let digit = symbols(position, deduction.digits);
            return t!("deduction-after-guess", failed = symbols(position, failed), cell = name, digit = digit);
        }
        return reason_for_single(deduction, cell, position);
    }
    let digits = symbols(position, deduction.digits);
    let within = unit_names(deduction.within);
    let across = unit_names(deduction.across);
    let cells = names(position, &deduction.cells);
    let pattern = match (deduction.technique, &deduction.cells[..]) {
        (Technique::LockedCandidates, _) => t!("deduction-locked", digit = digits, within = within, across = across),
        (Technique::NakedPair | Technique::NakedTriple, _) => {
            t!("deduction-naked", cells = cells, digits = digits, within = within)
        }
        (Technique::HiddenPair | Technique::HiddenTriple, _) => {
            t!("deduction-hidden", cells = cells, digits = digits, within = within)
        }
        (Technique::XyWing, &[pivot, first, second]) => {
            let name = |cell| position.size().cell_name(cell);
            let other_digit = |wing| symbols(position, attempt.candidates(wing) & !deduction.digits);
            t!(
                "deduction-xy-wing",
                pivot = name(pivot),
                first = name(first),
                second = name(second),
                x = other_digit(first),
                y = other_digit(second),
                digit = digits
            )
        }
        _ => t!("deduction-fish", digit = digits, within = within, across = across),
    };
    t!("deduction-and-so", pattern = pattern, conclusion = conclusion_in_words(&deduction.conclusion, position))
}

fn reason_for_single(deduction: &Deduction, cell: usize, position: &Grid) -> String {
    let cell = position.size().cell_name(cell);
    let digit = symbols(position, deduction.digits);
    let unit = unit_names(deduction.within);
    let evidence = Evidence::of(deduction, position);
    let reason = if deduction.technique == Technique::NakedSingle {
        t!("deduction-naked-single", cell = cell, digit = digit)
    } else if evidence.ruled_out.is_empty() {
        t!("deduction-last-cell", cell = cell, digit = digit, unit = unit)
    } else if evidence.culprits.is_empty() {
        t!("deduction-only-place", cell = cell, digit = digit, unit = unit)
    } else {
        let culprits = names(position, &evidence.culprits);
        let count = evidence.culprits.len();
        t!("deduction-hidden-single", cell = cell, digit = digit, unit = unit, culprits = culprits, count = count)
    };
    if evidence.needs_earlier_removals { t!("deduction-with-earlier", reason = reason) } else { reason }
}

/// `a, b and c`
fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("list-and", others = items.join(&t!("list-comma")), last = last) }
}

fn unit_names(units: Units) -> String {
    listed(units.iter().map(Unit::name))
}

fn symbols(grid: &Grid, digits: u16) -> String {
    listed(digits_in(digits).map(|digit| grid.symbol(digit)))
}

fn names(grid: &Grid, cells: &[usize]) -> String {
    listed(cells.iter().map(|&cell| grid.size().cell_name(cell)))
}
