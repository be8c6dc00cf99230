//! A puzzle that is one field of its line: alone, in a table, in a link, or among words.

use super::bare;
use crate::sudoku::Size;
use crate::sudoku::formats::found::{Found, miscounted};
use crate::sudoku::formats::marks::{self, characters, is_blank, is_cell, is_frame, is_plain};
use crate::sudoku::formats::text::offset_in;
use crate::sudoku::formats::titles::title;

/// A 4×4 puzzle, which is as long as a row of the largest grid.
const SMALLEST: usize = 16;
/// A field this long that is made of cells is meant as a puzzle. No row is as long.
const LONG: usize = 24;
/// From this length on, no name or date is mostly digits, so half of a field may be wrong.
const VERY_LONG: usize = 60;
/// Only a field longer than this is of a grid that has letters for digits.
const LONGEST_WITHOUT_LETTERS: usize = 100;
const HASH_LENGTHS: [usize; 2] = [64, 128];
/// A shorter run of digits beside a puzzle is a rating or a serial number.
const LONGEST_NUMBER: usize = 10;
const FEWEST_GIVENS: usize = 17;

/// The pieces between separators. It goes by bytes, as a file may have millions of lines.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    // Outside a link, a question mark is an empty cell.
    let is_link = memchr::memchr(b'/', text.as_bytes()).is_some();
    let separates = move |mark: u8| match mark {
        b'\t' | b' '..=b'#' | b'&'..=b')' | b',' | b'/' | b':'..=b'>' | b'['..=b']' | b'`' | b'{'..=b'}' => true,
        b'?' => is_link,
        _ => false,
    };
    let mut rest = Some(text);
    let next = move || {
        let text = rest?;
        let known = if text.as_bytes().first_chunk().is_some_and(bare::is_grid) { 81 } else { 0 };
        let end = text.as_bytes()[known..].iter().position(|&mark| separates(mark)).map_or(text.len(), |at| known + at);
        rest = text.get(end + 1..);
        Some(&text[..end])
    };
    std::iter::from_fn(next).filter(|field| !field.is_empty())
}

/// The fields that were meant as puzzles, though they may be broken ones.
pub fn meant_as_puzzles(line: &str) -> Vec<&str> {
    if line.len() < SMALLEST {
        return Vec::new();
    }
    let mut meant: Vec<&str> = split(line).filter(|field| field.len() >= SMALLEST && is_meant(field, line)).collect();
    if meant.is_empty() && has_unknown_blanks(line) {
        meant.push(line.trim());
    }
    meant
}

pub fn has_whole_length(field: &str) -> bool {
    field.len() > SMALLEST && Size::of_cells(field.len()).is_some()
}

/// With a sign such as `#` for its empty cells, a puzzle would pass for a comment or a title, and be dropped in silence.
pub fn has_unknown_blanks(line: &str) -> bool {
    let line = line.trim();
    let is_one_word = line.len() == 81 && !line.contains(|mark| is_frame(mark) || mark.is_alphabetic());
    is_one_word && line.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS
}

fn is_meant(field: &str, line: &str) -> bool {
    if field.chars().count() == 81 && field.contains(char::is_alphanumeric) {
        return true;
    }
    // numpy writes one cell as `5.000000000000000000e+00`.
    if field.contains('+') && is_cell(field) {
        return false;
    }
    let length = field.len();
    let count = |test: fn(char) -> bool| field.chars().filter(|&mark| test(mark)).count();
    let mut givens = count(|mark| mark.is_ascii_digit());
    if length > LONGEST_WITHOUT_LETTERS {
        givens += count(|mark| matches!(mark, 'A'..='P' | 'a'..='p'));
    }
    if givens == 0 {
        // Only dots make an empty grid. Dashes and stars make a rule.
        return count(|mark| mark == '.') == length && (length >= LONG || line.trim() == field);
    }
    let cells = givens + count(is_blank);
    match length {
        SMALLEST => {
            let stands_out = split(line).next() == Some(field) || !line.trim().contains(' ');
            cells == length && !field.contains(['5', '6', '7', '8', '9']) && stands_out
        }
        ..LONG => false,
        LONG..VERY_LONG => cells * 10 >= length * 9,
        _ => {
            let is_hexadecimal = count(|mark| mark.is_ascii_hexdigit()) == length;
            let is_hash = HASH_LENGTHS.contains(&length) && is_hexadecimal && cells < length;
            cells * 2 >= length && !is_hash
        }
    }
}

/// The puzzles among the fields that were `meant` as such.
pub fn read(number: u64, line: &str, mut meant: Vec<&str>) -> Vec<Found> {
    let Some(longest) = meant.iter().map(|field| field.len()).max() else { return Vec::new() };
    // A 9×9 line that a stray separator cut in two must not pass for a smaller size.
    let is_rest = |field: &str| field.len() > LONGEST_NUMBER && field.len() != longest && field.chars().all(is_plain);
    if longest < 81 && Size::of_cells(longest).is_some() && split(line).any(is_rest) {
        return vec![Found::broken(number, miscounted(longest))];
    }
    // Much shorter fields are hashes and serial numbers.
    meant.retain(|field| field.len() * 4 >= longest * 3);
    if meant.len() > 1 {
        drop_solutions(&mut meant);
    }
    let read_field = |field: &&str| match bare::read(field.as_bytes()) {
        Some(grid) => Found::item(number, Ok(grid)),
        None => Found::item(number, marks::read(characters(field))),
    };
    let mut found: Vec<Found> = meant.iter().map(read_field).collect();
    if let [field] = meant[..] {
        found[0].title = remark_after(field, line);
    }
    found
}

/// Beside a puzzle, a full grid is its solution. A spreadsheet takes that for a number, and may add `.0` to it.
fn drop_solutions(fields: &mut Vec<&str>) {
    let empty_cells = |field: &str| field.bytes().filter(|&mark| mark == b'0' || is_blank(mark.into())).count();
    let most = fields.iter().map(|field| empty_cells(field)).max().unwrap_or(0);
    if most > 0 {
        fields.retain(|field| match Size::of_cells(field.len()) {
            Some(_) => empty_cells(field) > 0,
            None => empty_cells(field) * 4 >= most,
        });
    }
}

fn remark_after(field: &str, line: &str) -> Option<String> {
    let after = &line[offset_in(line, field) + field.len()..];
    let is_remark = after.starts_with([' ', '\t']) && split(after).all(|field| field.len() < LONG);
    if is_remark { title(after) } else { None }
}
