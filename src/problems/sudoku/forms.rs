//! The forms in which textbooks and labs set it.

use serde_json::{Value as Json, json};

use super::exam::EXAM;
use crate::problem_kit::Value;
use crate::problem_kit::exam::notation::cells_of;
use crate::problem_kit::exam::{Asked, Field, Form, Given, Notation, Printed, Question, Shape};
use crate::sudoku::digit_char;

const NAMES: &[&str] = &["grid", "board", "puzzle", "sudoku"];

const OF_NUMBERS: Form = Form {
    exam: &EXAM,
    name_hints: &["sudoku", "数独"],
    givens: &[Given { shape: Shape::DigitGrid, names: NAMES }],
    layouts: &[&[Field::Value(0)], &[Field::Length(0), Field::Value(0)]],
    may_give: &[Asked::One],
    notations: &[Notation::new("notation-grids", Printed::Grid, full_grid).unmistakable()],
    convert_answer: |line| Some(rows(&Vec::from_iter(line.as_str()?.chars()))),
    ..Form::PLAIN
};

const OF_CHARACTERS: Form = Form { givens: &[Given { shape: Shape::CharacterGrid, names: NAMES }], ..OF_NUMBERS };

pub const FORMS: &[Form] = &[OF_NUMBERS, OF_CHARACTERS];

/// A grid with an empty cell is only a step on the way, and one that keeps few of the givens is another puzzle's.
fn full_grid(question: &Question, value: &Json) -> Option<Json> {
    let [Value::Puzzle(puzzle)] = &question.values[..] else { return None };
    let digit =
        |cell: &String| cell.parse::<u8>().ok().filter(|&digit| (1..=question.size()).contains(&usize::from(digit)));
    let digits: Vec<u8> = cells_of(question, value)?.iter().map(digit).collect::<Option<_>>()?;
    let kept = digits.iter().zip(puzzle.cells()).filter(|(digit, given)| digit == given).count();
    let characters: Vec<char> = digits.into_iter().map(digit_char).collect();
    (2 * kept >= puzzle.givens()).then(|| rows(&characters))
}

fn rows(cells: &[char]) -> Json {
    json!(Vec::from_iter(cells.chunks(cells.len().isqrt())))
}
