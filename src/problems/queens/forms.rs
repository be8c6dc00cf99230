//! The forms in which textbooks and labs set it.

use serde_json::{Value as Json, json};

use super::exam::EXAM;
use crate::problem_kit::exam::notation::{cells_of, squares_from};
use crate::problem_kit::exam::usual::{ONE_VALUE, SIDE};
use crate::problem_kit::exam::{Asked, Form, Notation, Printed, Question, rules};

const SIGNS_OF_A_QUEEN: [&str; 7] = ["Q", "q", "♛", "♕", "👑", "True", "true"];

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["queen", "皇后"],
    givens: &[SIDE],
    layouts: ONE_VALUE,
    // Many programs turn away a board of one square.
    random_input: Some(|_, size| vec![json!(size.max(2))]),
    may_give: &[Asked::All, Asked::One, Asked::SomeAndCount, Asked::Count, Asked::Exists],
    notations: &[
        Notation::new("notation-boards", Printed::Grid, board).unmistakable(),
        Notation::new("notation-columns-from-zero", Printed::List, columns::<0>),
        Notation::new("notation-columns-from-one", Printed::List, columns::<1>),
        Notation::new("notation-columns-from-zero", Printed::Word { marks: "" }, columns::<0>),
        Notation::new("notation-columns-from-one", Printed::Word { marks: "" }, columns::<1>),
        Notation::new("notation-squares-from-zero", Printed::Squares, squares::<0>),
        Notation::new("notation-squares-from-one", Printed::Squares, squares::<1>),
        Notation::new("notation-squares-from-zero", Printed::List, squares_in_a_row::<0>),
        Notation::new("notation-squares-from-one", Printed::List, squares_in_a_row::<1>),
    ],
    ..Form::PLAIN
}];

/// One with fewer queens than rows is only a step on the way.
fn board(question: &Question, value: &Json) -> Option<Json> {
    let n = question.size();
    let cells = cells_of(question, value)?;
    let is_queen = |cell: &&String| SIGNS_OF_A_QUEEN.contains(&cell.as_str());
    let times = |sign: &String| cells.iter().filter(|cell| *cell == sign).count();
    let has_queen: Vec<bool> = if cells.iter().any(|cell| is_queen(&cell)) {
        cells.iter().map(|cell| is_queen(&cell)).collect()
    } else if cells.iter().all(|cell| cell == "0" || cell == "1") {
        cells.iter().map(|cell| cell == "1").collect()
    } else {
        // Any other sign must be told from the one for an empty square by how often it stands.
        let empty = cells.iter().find(|cell| n > 2 && times(cell) == n * n - n)?;
        cells.iter().map(|cell| cell != empty).collect()
    };
    let queens = has_queen.iter().filter(|&&has| has).count();
    (queens >= n).then(|| rows(n, |row, col| has_queen[row * n + col]))
}

fn columns<const FIRST: usize>(question: &Question, value: &Json) -> Option<Json> {
    let n = question.size();
    let mut cols: Vec<usize> = match value.as_str() {
        Some(digits) => digits.chars().map(|digit| Some(digit.to_digit(10)? as usize)).collect::<Option<_>>()?,
        None => rules::read(value)?,
    };
    // An array that is used from 1 has a spare place at its start.
    if FIRST == 1 && cols.len() == n + 1 && cols[0] == 0 {
        cols.remove(0);
    }
    let fits = cols.len() == n && cols.iter().all(|col| (FIRST..FIRST + n).contains(col));
    fits.then(|| rows(n, |row, col| cols[row] == col + FIRST))
}

fn squares<const FIRST: usize>(question: &Question, value: &Json) -> Option<Json> {
    let squares = squares_from(FIRST, question, value)?;
    (squares.len() == question.size()).then(|| rows(question.size(), |row, col| squares.contains(&[row, col])))
}

/// `0-1, 1-3, 2-0, 3-2`, or `01 13 20 32`.
fn squares_in_a_row<const FIRST: usize>(question: &Question, value: &Json) -> Option<Json> {
    let mut numbers: Vec<usize> = rules::read(value)?;
    if numbers.len() == question.size() && numbers.iter().any(|&number| number >= 10) {
        numbers = numbers.iter().flat_map(|number| [number / 10, number % 10]).collect();
    }
    let pairs: Vec<&[usize]> = numbers.chunks(2).collect();
    // A row of a wider board has as many numbers.
    let are_different = (1..pairs.len()).all(|index| !pairs[..index].contains(&pairs[index]));
    if are_different { squares::<FIRST>(question, &json!(pairs)) } else { None }
}

fn rows(n: usize, has_queen: impl Fn(usize, usize) -> bool) -> Json {
    let text_of = |row| (0..n).map(|col| if has_queen(row, col) { 'Q' } else { '.' }).collect::<String>();
    (0..n).map(text_of).collect()
}
