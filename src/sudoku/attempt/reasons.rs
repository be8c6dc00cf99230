//! A hint in words: first where to look, then why, then what was done.

use super::{Attempt, Hint};
use crate::sudoku::grader::{Conclusion, Deduction, Technique, Units};
use crate::sudoku::{Unit, digits_in};
use crate::words::t;

/// `a, b and c`
fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("list-and", others = items.join(&t!("list-comma")), last = last) }
}

fn units_in_words(units: Units) -> String {
    listed(units.iter().map(Unit::name))
}

impl Attempt {
    /// The units to look at.
    pub fn area_of(&self, hint: &Hint) -> Vec<Unit> {
        match hint {
            Hint::Deduction(deduction) => deduction.within.iter().collect(),
            &(Hint::Mistake(cell) | Hint::Guess(cell)) => vec![self.givens.size().units_of(cell)[2]],
        }
    }

    /// Gives away no digit, and no technique.
    pub fn where_to_look(&self, hint: &Hint) -> String {
        let units = listed(self.area_of(hint).into_iter().map(Unit::name));
        match hint {
            &Hint::Mistake(cell) => t!("clue-mistake", cell = self.name(cell)),
            Hint::Guess(_) => t!("clue-guess"),
            Hint::Deduction(Deduction { conclusion: Conclusion::Place { .. }, .. }) => t!("clue-place", units = units),
            Hint::Deduction(_) => t!("clue-remove", units = units),
        }
    }

    pub fn reason(&self, hint: &Hint) -> String {
        match hint {
            Hint::Deduction(deduction) => self.reason_for(deduction),
            &Hint::Mistake(cell) => {
                let digit = self.symbols(1 << (self.position.cells()[cell] - 1));
                match self.position.conflicts().into_iter().find(|conflict| conflict.cells.contains(&cell)) {
                    Some(conflict) => {
                        t!("deduction-repeat", digit = digit, cell = self.name(cell), unit = conflict.unit.name())
                    }
                    None => t!("deduction-mistake", digit = digit, cell = self.name(cell)),
                }
            }
            &Hint::Guess(cell) => {
                t!("deduction-guess", cell = self.name(cell), digits = self.symbols(self.position.candidates(cell)))
            }
        }
    }

    fn reason_for(&self, deduction: &Deduction) -> String {
        let digits = self.symbols(deduction.digits);
        let within = units_in_words(deduction.within);
        let cells = self.names(&deduction.cells);
        let across = units_in_words(deduction.across);
        let pattern = match (deduction.technique, &deduction.cells[..]) {
            (Technique::HiddenSingle | Technique::NakedSingle, _) => return self.reason_for_single(deduction),
            (Technique::LockedCandidates, _) => {
                t!("deduction-locked", digit = digits, within = within, across = across)
            }
            (Technique::NakedPair | Technique::NakedTriple, _) => {
                t!("deduction-naked", cells = cells, digits = digits, within = within)
            }
            (Technique::HiddenPair | Technique::HiddenTriple, _) => {
                t!("deduction-hidden", cells = cells, digits = digits, within = within)
            }
            (Technique::XyWing, &[pivot, first, second]) => {
                let [x, y] = [first, second].map(|wing| self.symbols(self.candidates(wing) & !deduction.digits));
                let [pivot, first, second] = [pivot, first, second].map(|cell| self.name(cell));
                t!("deduction-xy-wing", pivot = pivot, first = first, second = second, x = x, y = y, digit = digits)
            }
            _ => t!("deduction-fish", digit = digits, within = within, across = across),
        };
        t!("deduction-and-so", pattern = pattern, conclusion = self.move_in_words(&deduction.conclusion))
    }

    fn reason_for_single(&self, deduction: &Deduction) -> String {
        let Conclusion::Place { cell, .. } = deduction.conclusion else { return String::new() };
        let cell = self.name(cell);
        let digit = self.symbols(deduction.digits);
        let unit = units_in_words(deduction.within);
        let evidence = self.evidence(deduction);
        let reason = match deduction.technique {
            Technique::NakedSingle => t!("deduction-naked-single", cell = cell, digit = digit),
            _ if evidence.ruled_out.is_empty() => t!("deduction-last-cell", cell = cell, digit = digit, unit = unit),
            _ if evidence.culprits.is_empty() => t!("deduction-only-place", cell = cell, digit = digit, unit = unit),
            _ => {
                let culprits = self.names(&evidence.culprits);
                t!(
                    "deduction-hidden-single",
                    cell = cell,
                    digit = digit,
                    unit = unit,
                    culprits = culprits,
                    count = evidence.culprits.len()
                )
            }
        };
        if evidence.needs_earlier_hints { t!("deduction-with-earlier", reason = reason) } else { reason }
    }

    pub fn move_in_words(&self, conclusion: &Conclusion) -> String {
        let removals = match conclusion {
            &Conclusion::Place { cell, digit } => {
                return t!("move-place", cell = self.name(cell), digit = self.givens.symbol(digit));
            }
            Conclusion::Remove(removals) => removals,
        };
        // Neighbours that lose the same digits are named together.
        let group = |group: &[(usize, u16)]| {
            let cells: Vec<usize> = group.iter().map(|&(cell, _)| cell).collect();
            t!("move-from", digits = self.symbols(group[0].1), cells = self.names(&cells))
        };
        let groups: Vec<String> = removals.chunk_by(|one, next| one.1 == next.1).map(group).collect();
        t!("move-remove", removals = groups.join(&t!("list-semicolon")))
    }

    fn symbols(&self, digits: u16) -> String {
        listed(digits_in(digits).map(|digit| self.givens.symbol(digit)))
    }

    fn name(&self, cell: usize) -> String {
        self.givens.size().cell_name(cell)
    }

    fn names(&self, cells: &[usize]) -> String {
        listed(cells.iter().map(|&cell| self.name(cell)))
    }
}
