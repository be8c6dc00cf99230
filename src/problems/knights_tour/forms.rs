//! The forms in which textbooks and labs set it.

use serde_json::{Value as Json, json};

use crate::problem_kit::Value;
use crate::problem_kit::exam::Field::{self, Fixed};
use crate::problem_kit::exam::notation::{cells_of, squares_from};
use crate::problem_kit::exam::usual::SIDE;
use crate::problem_kit::exam::{Asked, ExamSpec, Form, Notation, Printed, Question, rules};
use crate::words::t;

const N: Field = Field::Value(0);

/// On a larger board, whether a plain search ever ends is a matter of luck.
const EXAM: ExamSpec = ExamSpec {
    allows: |input| matches!(input, [Value::Number(3..=5)]),
    broken_rule,
    literals: || vec![json!(8)],
    ..ExamSpec::PLAIN
};

pub const FORMS: &[Form] = &[Form {
    exam: &EXAM,
    name_hints: &["knight", "骑士"],
    givens: &[SIDE],
    layouts: &[&[N], &[N, Fixed("0 0")], &[N, Fixed("1 1")], &[N, N]],
    random_input: Some(|_, size| vec![json!(size)]),
    may_give: &[Asked::One],
    notations: &[
        Notation::new("notation-move-numbers", Printed::Grid, move_numbers).unmistakable(),
        Notation::new("notation-squares-from-zero", Printed::Route, squares::<0>),
        Notation::new("notation-squares-from-one", Printed::Route, squares::<1>),
    ],
    may_start_anywhere: true,
    ..Form::PLAIN
}];

/// The numbers count from 0 or from 1.
fn move_numbers(question: &Question, value: &Json) -> Option<Json> {
    let n = question.size();
    let numbers: Vec<usize> = cells_of(question, value)?.iter().map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
    let first = *numbers.iter().min().filter(|&&first| first <= 1)?;
    let mut tour = Vec::new();
    for number in first..first + n * n {
        let square = numbers.iter().position(|&other| other == number)?;
        tour.push([square / n, square % n]);
    }
    Some(json!(tour))
}

fn squares<const FIRST: usize>(question: &Question, value: &Json) -> Option<Json> {
    let tour = squares_from(FIRST, question, value)?;
    (tour.len() == question.size().pow(2)).then(|| json!(tour))
}

/// A tour may start on any square.
fn broken_rule(_: &[Value], answer: &Json) -> Option<String> {
    let tour: Vec<[usize; 2]> = rules::read(answer)?;
    for number in 1..tour.len() {
        let [row, col] = tour[number];
        let [last_row, last_col] = tour[number - 1];
        if row.abs_diff(last_row).saturating_mul(col.abs_diff(last_col)) != 2 {
            return Some(t!("rule-no-knights-move", number = number));
        }
        if tour[..number].contains(&tour[number]) {
            return Some(t!("rule-square-twice", row = row, col = col));
        }
    }
    None
}
