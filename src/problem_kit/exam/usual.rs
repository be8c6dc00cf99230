//! What the forms of several problems share.

use serde_json::{Value as Json, json};

use super::form::{Field, Form};
use super::given::{Given, Shape};
use super::notation::Notation;
use super::picker::Picker;
use super::spec::ExamSpec;

pub const NAMES_OF_N: &[&str] = &["n", "num", "size", "side", "dim", "queen", "pairs"];
pub const NAMES_OF_ITEMS: &[&str] =
    &["items", "a", "s", "w", "arr", "num", "set", "list", "lst", "element", "data", "candidates", "weight", "input"];
pub const NAMES_OF_TEXT: &[&str] = &["s", "str", "text", "word", "letters", "chars", "digits", "input"];

pub const SIDE: Given = Given { shape: Shape::Side, names: NAMES_OF_N };
pub const NUMBERS: Given = Given { shape: Shape::Numbers, names: NAMES_OF_ITEMS };
pub const TEXT: Given = Given { shape: Shape::Text, names: NAMES_OF_TEXT };
pub const K: Given = Given { shape: Shape::Number, names: &["k", "r", "m"] };
pub const TARGET: Given = Given { shape: Shape::Number, names: &["target", "sum", "d", "m", "t", "c", "k", "x"] };

pub const ONE_VALUE: &[&[Field]] = &[&[Field::Value(0)]];
pub const TWO_VALUES: &[&[Field]] = &[&[Field::Value(0), Field::Value(1)], &[Field::Value(1), Field::Value(0)]];
pub const A_LIST: &[&[Field]] = &[&[Field::Length(0), Field::Value(0)], &[Field::Value(0)]];
pub const A_LIST_AND_A_NUMBER: &[&[Field]] = &[
    &[Field::Length(0), Field::Value(0), Field::Value(1)],
    &[Field::Length(0), Field::Value(1), Field::Value(0)],
    &[Field::Value(1), Field::Length(0), Field::Value(0)],
    &[Field::Value(0), Field::Value(1)],
    &[Field::Value(1), Field::Value(0)],
];

/// The forms of a problem that takes any items: numbers, the letters of a string, a list of strings, or 1 to n.
pub const fn of_items(
    exam: &'static ExamSpec,
    name_hints: &'static [&'static str],
    notations: &'static [Notation],
) -> [Form; 5] {
    let of_numbers = Form {
        exam,
        name_hints,
        givens: &[NUMBERS],
        layouts: A_LIST,
        random_input: Some(|picker, size| vec![json!(digits(picker, size))]),
        notations,
        ..Form::PLAIN
    };
    let of_letters = Form {
        givens: &[Given { shape: Shape::Letters, names: NAMES_OF_TEXT }],
        layouts: &[&[Field::Value(0)], &[Field::Length(0), Field::Value(0)]],
        random_input: Some(|picker, size| vec![json!(String::from_iter(letters(picker, size)))]),
        ..of_numbers
    };
    let of_names = Form {
        givens: &[Given { shape: Shape::Names, names: NAMES_OF_ITEMS }],
        random_input: Some(|picker, size| vec![json!(letters(picker, size))]),
        ..of_numbers
    };
    let from_one = Form {
        variant_message: Some("variant-from-one"),
        givens: &[Given { shape: Shape::Range { first: 1 }, names: NAMES_OF_N }],
        layouts: ONE_VALUE,
        random_input: Some(|_, size| vec![json!(length_for(size))]),
        ..of_numbers
    };
    let from_zero = Form {
        variant_message: Some("variant-from-zero"),
        givens: &[Given { shape: Shape::Range { first: 0 }, names: NAMES_OF_N }],
        ..from_one
    };
    [of_numbers, of_letters, of_names, from_one, from_zero]
}

/// The same, for items that may repeat, which 1 to n do not.
pub const fn of_items_that_repeat(
    exam: &'static ExamSpec,
    name_hints: &'static [&'static str],
    notations: &'static [Notation],
) -> [Form; 3] {
    let [of_numbers, of_letters, of_names, ..] = of_items(exam, name_hints, notations);
    [of_numbers, of_letters, of_names]
}

/// From 2 to 5.
fn length_for(size: usize) -> usize {
    1 + size.div_ceil(2)
}

/// Half of the lists have repeats. Where the problem has none, its constraints drop those.
fn digits(picker: &mut Picker, size: usize) -> Vec<i64> {
    let length = length_for(size);
    if picker.one_in(2) { picker.distinct(length, 1..=9) } else { picker.repeating(length, 1..=9) }
}

pub fn letters(picker: &mut Picker, size: usize) -> Vec<char> {
    digits(picker, size).into_iter().map(|digit| char::from(b'a' + digit as u8 - 1)).collect()
}

/// The numbers of a given, or none if it is no list of them.
pub fn numbers_in(given: &Json) -> Vec<i64> {
    super::rules::read(given).unwrap_or_default()
}
