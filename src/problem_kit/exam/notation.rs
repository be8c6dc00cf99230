//! The ways in which people write an answer down.

use serde_json::{Value as Json, json};

use super::question::{Question, items_of};
use super::rules::read;

#[derive(Debug)]
pub struct Notation {
    /// The id of the message that names it.
    pub name: &'static str,
    pub printed_as: Printed,
    /// The answer that a value stands for, be it right or wrong. `None` if it does not look like one.
    pub read: fn(&Question, &Json) -> Option<Json>,
    /// Nothing but an answer looks like this, so a wrong one is no misreading.
    pub is_unmistakable: bool,
}

/// What to look for in printed text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    /// Items on one line, or within brackets.
    List,
    /// Items on one line, each of which may have brackets of its own.
    Line,
    /// Items with one space between them, and more between two lists.
    Run,
    /// Items on the lines up to a blank one.
    Paragraph,
    /// One word, which may have these marks besides letters and digits.
    Word { marks: &'static str },
    /// As many rows and columns as the input has.
    Grid,
    /// A line for each row or node, that ends in a number.
    Column,
    /// A row and a column for each row of the board.
    Squares,
    /// Rows and columns, from a start that is always the same.
    Route,
    /// The name of each node, and a word after it.
    Labels,
}

impl Notation {
    pub const fn new(name: &'static str, printed_as: Printed, read: fn(&Question, &Json) -> Option<Json>) -> Self {
        Self { name, printed_as, read, is_unmistakable: false }
    }

    pub const fn unmistakable(self) -> Self {
        Self { is_unmistakable: true, ..self }
    }

    pub const LIST: Self = Self::new("notation-lists", Printed::List, list);
    /// `(a) (bb)`.
    pub const LINE: Self = Self { printed_as: Printed::Line, ..Self::LIST };
    /// `1 2  3`.
    pub const RUN: Self = Self { printed_as: Printed::Run, ..Self::LIST };
    pub const PARAGRAPH: Self = Self { printed_as: Printed::Paragraph, ..Self::LIST };
    /// `abc` or `123`.
    pub const JOINED: Self = Self::new("notation-strings", Printed::Word { marks: "" }, joined);
    /// A 1 for each item that is taken, and a 0 for each other.
    pub const FLAGS: Self = Self::new("notation-flags", Printed::List, flags);
}

fn list(question: &Question, value: &Json) -> Option<Json> {
    let items = value.as_array()?;
    let item = |item: &Json| match item {
        // A digit of a string is printed as a number is.
        Json::Number(number) if question.has_letters() => Some(json!(number.to_string())),
        Json::Number(_) | Json::String(_) => Some(item.clone()),
        _ => None,
    };
    Some(question.answer_of(items.iter().map(item).collect::<Option<_>>()?))
}

fn joined(question: &Question, value: &Json) -> Option<Json> {
    let mut items = Vec::new();
    for letter in value.as_str()?.chars() {
        if !question.may_be_item(&letter.to_string()) {
            return None;
        }
        items.push(letter.to_digit(10).map_or(json!(letter), |digit| json!(digit)));
    }
    list(question, &json!(items))
}

fn flags(question: &Question, value: &Json) -> Option<Json> {
    let flags: Vec<u8> = read(value)?;
    let items = items_of(&question.givens[0]);
    if flags.len() != items.len() || flags.iter().any(|&flag| flag > 1) {
        return None;
    }
    let taken = items.into_iter().zip(flags).filter(|&(_, flag)| flag == 1);
    Some(question.answer_of(taken.map(|(item, _)| item).collect()))
}

/// A word that is made of these characters alone.
pub fn word_of(value: &Json, characters: &str) -> Option<Json> {
    let word = value.as_str()?;
    (!word.is_empty() && word.chars().all(|character| characters.contains(character))).then(|| value.clone())
}

/// A grid's cells as texts, row by row. It may be one flat list, or lie in the corner of an array with room to spare.
pub fn cells_of(question: &Question, value: &Json) -> Option<Vec<String>> {
    let rows = value.as_array()?;
    let is_one_cell = |item: &Json| !item.is_array() && item.as_str().is_none_or(|text| text.chars().count() == 1);
    if rows.len() == question.size() * question.width() && rows.iter().all(is_one_cell) {
        return rows.iter().map(text_of_cell).collect();
    }
    let (used_rows, spare_rows) = rows.split_at_checked(question.size())?;
    let mut cells = Vec::new();
    let mut spare: Vec<String> = spare_rows.iter().filter_map(cells_of_row).flatten().collect();
    for row in used_rows {
        let all = cells_of_row(row)?;
        let (used, rest) = all.split_at_checked(question.width())?;
        cells.extend_from_slice(used);
        spare.extend_from_slice(rest);
    }
    // Room that is spare has not been written in. Anything else may be a list of several answers.
    spare.iter().all(|cell| *cell == spare[0]).then_some(cells)
}

fn cells_of_row(row: &Json) -> Option<Vec<String>> {
    match row {
        Json::String(text) if text.trim().contains(' ') => Some(text.split_whitespace().map(String::from).collect()),
        _ => items_of(row).iter().map(text_of_cell).collect(),
    }
}

fn text_of_cell(cell: &Json) -> Option<String> {
    match cell {
        Json::String(text) => Some(text.trim().into()),
        Json::Bool(is_set) => Some(u8::from(*is_set).to_string()),
        Json::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// Rows and columns that count from `first`, as ones that count from 0.
pub fn squares_from(first: usize, question: &Question, value: &Json) -> Option<Vec<[usize; 2]>> {
    let mut squares = Vec::new();
    for [row, col] in read::<Vec<[usize; 2]>>(value)? {
        let square = [row.checked_sub(first)?, col.checked_sub(first)?];
        if square[0] >= question.size() || square[1] >= question.width() {
            return None;
        }
        squares.push(square);
    }
    Some(squares)
}
