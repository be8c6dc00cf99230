//! A rating as `rate --format json` prints it.

use serde::Serialize;

use crate::sudoku::grader::{Conclusion, Deduction};
use crate::sudoku::rating::Rating;
use crate::sudoku::{Grid, Size, digit_char, digits_in};

#[derive(Serialize)]
pub struct RatingRecord {
    puzzle: String,
    givens: usize,
    solutions: u8,
    #[serde(flatten)]
    proper: Option<ProperRecord>,
}

#[derive(Serialize)]
struct ProperRecord {
    difficulty: &'static str,
    techniques: Vec<&'static str>,
    minimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<DeductionRecord>>,
}

#[derive(Serialize)]
pub struct DeductionRecord {
    technique: &'static str,
    pub place: Vec<String>,
    pub remove: Vec<String>,
}

impl RatingRecord {
    pub fn of(puzzle: &Grid, rating: &Rating, steps: Option<Vec<DeductionRecord>>) -> Self {
        let (solutions, proper) = match rating {
            Rating::NoSolution => (0, None),
            Rating::Several => (2, None),
            &Rating::Proper { ref grade, minimal } => {
                let techniques = grade.techniques.iter().map(|technique| technique.keyword()).collect();
                (1, Some(ProperRecord { difficulty: grade.difficulty.keyword(), techniques, minimal, steps }))
            }
        };
        Self { puzzle: puzzle.to_string(), givens: puzzle.givens(), solutions, proper }
    }
}

impl DeductionRecord {
    pub fn of(deduction: &Deduction, size: Size) -> Self {
        let name = |cell, digit| format!("{}={}", size.cell_name(cell), digit_char(digit));
        let mut record = Self { technique: deduction.technique.keyword(), place: Vec::new(), remove: Vec::new() };
        match &deduction.conclusion {
            &Conclusion::Place { cell, digit } => record.place.push(name(cell, digit)),
            Conclusion::Remove(removals) => {
                for &(cell, digits) in removals {
                    record.remove.extend(digits_in(digits).map(|digit| name(cell, digit)));
                }
            }
        }
        record
    }
}
