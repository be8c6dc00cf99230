//! A row of a table of puzzles that has lost its puzzle. Taken for a title, it would put each later answer on the
//! wrong row.

use super::read::read;
use crate::sudoku::formats::csv_line::{self, DELIMITERS};
use crate::sudoku::formats::found::Found;
use crate::sudoku::formats::marks::{CellMark, is_cell};
use crate::sudoku::formats::text::SPREADSHEET_ERRORS;
use crate::words::{Refusal, excerpt, refusal};

/// How many lines are searched for a whole row, when a table's first rows have lost their puzzles.
const LINES_AHEAD: usize = 8;
const SHORTEST_PUZZLE: usize = 16;
/// Even a 4×4 puzzle is at least this large, as a number.
const SMALLEST_PUZZLE: f64 = 1e10;
/// A sheet that holds one grid has at least this many fields in a row.
const FEWEST_CELLS_IN_A_ROW: usize = 4;

/// What is wrong with a line that holds no puzzle, if it is such a row. The table's columns are known from the last
/// line that held a puzzle, or else from one of the lines `after` it.
pub fn lost_puzzle<'a>(line: &str, row_before: Option<&str>, after: impl Iterator<Item = &'a str>) -> Option<Refusal> {
    if line.trim().is_empty() {
        return None;
    }
    if let Some(delimiter) = DELIMITERS.into_iter().find(|delimiter| line.as_bytes().contains(delimiter)) {
        if is_row_of_one_grid(line, delimiter) && row_before.is_none() {
            return None;
        }
        let column = row_before.and_then(|model| puzzle_column(model, line, delimiter));
        if let Some(column) = column.or_else(|| column_of_rows_after(line, after, delimiter)) {
            return lost_from_column(line, delimiter, column);
        }
        if is_row_of_one_grid(line, delimiter) {
            return None;
        }
    } else if row_before.is_some() {
        let only_field = line.trim_matches([' ', '"']);
        if line.trim() == r#""""# || is_word_for_nothing(only_field) {
            return Some(no_puzzle(only_field));
        }
    }
    mangled_field(line).map(no_puzzle)
}

/// Such a row is for the reader of rows, even with `#N/A` for one of its cells.
fn is_row_of_one_grid(line: &str, delimiter: u8) -> bool {
    let fields = || line.split(char::from(delimiter)).map(|field| field.trim_matches([' ', '"']));
    let is_cell_or_error = |field: &str| is_cell(field) || SPREADSHEET_ERRORS.contains(&field);
    fields().count() >= FEWEST_CELLS_IN_A_ROW && fields().all(is_cell_or_error)
}

/// The puzzle's column in the table that `line` begins. A line above a table's header is no row of it.
fn column_of_rows_after<'a>(line: &str, after: impl Iterator<Item = &'a str>, delimiter: u8) -> Option<usize> {
    let after: Vec<&str> = after.take(LINES_AHEAD).collect();
    let column_in = |(index, model): (usize, &&str)| Some((index, puzzle_column(model, line, delimiter)?));
    let (first_whole, column) = after.iter().enumerate().find_map(column_in)?;
    let are_all_lost = after[..first_whole].iter().all(|row| lost_from_column(row, delimiter, column).is_some());
    are_all_lost.then_some(column)
}

/// Which field of `model` is its puzzle, if it is a row of a table, with as many fields as `line`.
fn puzzle_column(model: &str, line: &str, delimiter: u8) -> Option<usize> {
    if model.len() < SHORTEST_PUZZLE {
        return None;
    }
    let fields = csv_line::fields(model, delimiter);
    let has_columns = fields.iter().filter(|field| !field.is_empty()).count() > 1;
    if !has_columns || fields.len() != csv_line::fields(line, delimiter).len() {
        return None;
    }
    // In a sentence or a program, a comma has a space after it and words around it.
    let is_column = |field: &str| is_json_object(model) || !field.contains([' ', '"', '(', '[']);
    let first_where =
        |test: fn(&Found) -> bool| fields.iter().position(|field| is_column(field) && read(0, field).iter().any(test));
    first_where(|found| found.grid.is_ok() && !found.is_full()).or_else(|| first_where(Found::is_full))
}

fn is_json_object(line: &str) -> bool {
    line.starts_with("{\"") && line.ends_with('}')
}

fn lost_from_column(line: &str, delimiter: u8, column: usize) -> Option<Refusal> {
    let record = csv_line::fields(line, delimiter);
    let fields: Vec<&str> = record.iter().map(str::trim).collect();
    let field = *fields.get(column)?;
    let is_blank_row = fields.iter().all(|field| field.is_empty());
    // A spreadsheet pads a title with empty fields. In a table of two columns, that is a name with no puzzle.
    let is_padded_title =
        fields.len() > 2 && column > 0 && fields[0].contains(char::is_alphabetic) && fields[1..].concat().is_empty();
    if is_blank_row || is_padded_title || !read(0, field).is_empty() {
        return None;
    }
    // A header or a title has words in this column, and numbers in none.
    let has_words =
        field.contains(char::is_alphabetic) && !is_word_for_nothing(field) && mangled_field(field).is_none();
    let has_number = fields.iter().any(|field| field.parse::<f64>().is_ok());
    if has_words && !has_number && !is_json_object(line) { None } else { Some(no_puzzle(field)) }
}

/// `NaN`, `null` and the like.
fn is_word_for_nothing(field: &str) -> bool {
    field.len() > 1 && field.chars().all(char::is_alphabetic) && CellMark::of(field) == CellMark::Empty
}

/// What only a spreadsheet leaves of a puzzle: an error, or a rounded number such as `2.5E+79`.
fn mangled_field(line: &str) -> Option<&str> {
    memchr::memchr2(b'#', b'+', line.as_bytes())?;
    let mut fields = line.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"']));
    let mut words = line.split([',', ';', '\t', ' ', '"']);
    words.find(|word| is_rounded(word)).or_else(|| fields.find(|field| SPREADSHEET_ERRORS.contains(field)))
}

fn is_rounded(field: &str) -> bool {
    let has_exponent = field.contains("E+") || field.contains("e+");
    // Some languages write a comma for the point.
    has_exponent && field.replace(',', ".").parse::<f64>().is_ok_and(|number| number >= SMALLEST_PUZZLE)
}

fn no_puzzle(field: &str) -> Refusal {
    if field.is_empty() {
        refusal!("read-empty-field")
    } else if is_rounded(field) {
        refusal!("read-rounded-field", text = excerpt(field))
    } else {
        refusal!("read-other-field", text = excerpt(field))
    }
}
