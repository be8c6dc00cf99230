//! Telling a row of a grid from a title, a comment or a rule, by the line alone.

use std::ops::RangeInclusive;

use crate::sudoku::formats::marks::{CellMark, is_bar, is_cell, is_frame, is_plain, is_players_digit, words};
use crate::sudoku::formats::text::{split_comment, starts_with_spreadsheet_error};

/// Between the cells of the shortest row, and around the boxes of any.
const FEWEST_DELIMITERS: usize = 3;
const FEWEST_BARS: usize = 2;
const SHORTEST_DATE: usize = "1.1.2000".len();
const LONGEST_DATE: usize = "2000-01-01".len();
const YEARS: RangeInclusive<u32> = 1900..=2099;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind<'a> {
    Blank,
    Comment,
    /// `[Puzzle]`, without its brackets.
    Section(&'a str),
    /// A horizontal line of a frame.
    Rule,
    /// Nothing but this mark, which is a rule in some grids and an empty cell in others.
    Dashes(char),
    /// Delimiters or bars with nothing between them: an empty row, or padding.
    Delimiters,
    /// The row, less its comment.
    Row(&'a str),
    Title,
}

impl<'a> LineKind<'a> {
    pub fn of(line: &'a str) -> Self {
        if is_usual_row(line) {
            return Self::Row(line);
        }
        let start = line.trim_start();
        let is_comment = start.starts_with(['#', '%']) || start.starts_with("//");
        if is_comment && !starts_with_spreadsheet_error(start) {
            return Self::Comment;
        }
        let row = without_prefix(split_comment(line).0);
        if let Some(name) = section_name(row) {
            return Self::Section(name);
        }
        let delimiters = row.matches([',', ';', '\t']).count();
        let bars = row.matches(is_bar).count();
        if row.chars().all(is_frame) {
            return if delimiters >= FEWEST_DELIMITERS || bars >= FEWEST_BARS { Self::Delimiters } else { Self::Blank };
        }
        if let Some(rule) = as_rule(row) {
            return rule;
        }
        let is_sheet_row = delimiters >= FEWEST_DELIMITERS && has_one_bad_field(row);
        if is_sheet_row || (has_cells(row, delimiters, bars) && !is_date(row)) { Self::Row(row) } else { Self::Title }
    }
}

/// Nearly all rows are just digits and dots with spaces, bars or commas between them, and need no closer look.
fn is_usual_row(line: &str) -> bool {
    let mut cells = 0;
    let mut commas = 0;
    for mark in line.bytes() {
        match mark {
            b'0'..=b'9' | b'.' => cells += 1,
            b',' => commas += 1,
            b' ' | b'|' => {}
            _ => return false,
        }
    }
    let is_long_enough = cells > FEWEST_DELIMITERS || (cells > 0 && commas >= FEWEST_DELIMITERS);
    is_long_enough && !is_date(line)
}

/// `r1` and `Row 1` become the label `1`. A string of several lines may start with its first row.
fn without_prefix(row: &str) -> &str {
    for word in ["row ", "row", "r"] {
        if let Some((start, rest)) = row.trim_start_matches(' ').split_at_checked(word.len())
            && start.eq_ignore_ascii_case(word)
            && rest.starts_with(|mark: char| mark.is_ascii_digit())
        {
            return rest;
        }
    }
    [r#"= """"#, "= '''", "= `"].iter().find_map(|quote| row.split_once(quote)).map_or(row, |(_, rest)| rest)
}

fn section_name(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_word = name.len() > 3 && name.chars().all(|letter| letter.is_ascii_alphabetic() && !is_plain(letter));
    is_word.then_some(name)
}

/// A line with no digit and no letter, unless it is a row of dots or question marks.
fn as_rule(line: &str) -> Option<LineKind<'static>> {
    if line.contains(char::is_alphanumeric) {
        return None;
    }
    let marks = || line.chars().filter(|&mark| !is_frame(mark));
    let first = marks().next()?;
    let is_one_mark = marks().all(|mark| mark == first);
    // Dots with a stray sign among them are a broken row.
    let is_mostly_dots = line.matches('.').count() * 2 > marks().map(char::len_utf8).sum() && !line.contains('+');
    match first {
        '?' if is_one_mark => None,
        '-' | '*' | '_' if is_one_mark => Some(LineKind::Dashes(first)),
        _ if is_mostly_dots => None,
        _ => Some(LineKind::Rule),
    }
}

/// A stray character or two leave it a row, so that the refusal can point at them.
fn has_cells(row: &str, delimiters: usize, bars: usize) -> bool {
    let is_move_of_simple_sudoku = row.starts_with(['I', 'E']) && row[1..].bytes().all(|mark| mark.is_ascii_digit());
    if row.contains('=') {
        return false;
    }
    let mut plain = 0;
    let mut letters = 0;
    let mut strays = 0;
    for word in words(row) {
        let is_word_for_a_cell = word.len() > 1 && word.contains(char::is_alphabetic) && is_cell(word);
        if is_word_for_a_cell || is_players_digit(word) {
            plain += 1;
            continue;
        }
        if is_prose(word) {
            return false;
        }
        for mark in word.chars() {
            match mark {
                _ if is_plain(mark) => plain += 1,
                'A'..='P' | 'a'..='p' => letters += 1,
                _ => strays += 1,
            }
        }
    }
    // Between the walls of a large grid, spaces may stand for most of the cells.
    if bars >= FEWEST_BARS && strays == 0 && words(row).all(|word| word.len() == 1) {
        return true;
    }
    // An O may have been typed for zero, or misread by a scanner.
    let other_letters = letters - row.matches(['O', 'o']).count().min(letters);
    // Letters are digits from 12×12 up, and slips below that.
    match (plain + letters + strays).max(delimiters + 1).max(bars.saturating_sub(1)) {
        cells @ 12.. => strays * 4 <= cells,
        8.. => other_letters + strays <= 2,
        4.. => letters + strays <= 1 && !is_move_of_simple_sudoku,
        _ => bars > 0 && letters + strays == 0,
    }
}

/// A spreadsheet's row with `#N/A` or the like among its digits. A title with a number after it is none.
fn has_one_bad_field(row: &str) -> bool {
    let marks: Vec<_> = row.split([',', ';', '\t']).map(|field| CellMark::of(field.trim_matches([' ', '"']))).collect();
    let digits = marks.iter().filter(|mark| matches!(mark, CellMark::Number(_))).count();
    let fewest_digits = if marks[0] == CellMark::Other { 2 } else { 1 };
    marks.iter().filter(|&&mark| mark == CellMark::Other).count() == 1 && digits >= fewest_digits
}

/// It has three letters in a row that are not all digits of one alphabet, or two in another script.
fn is_prose(word: &str) -> bool {
    let is_whole_large_row = word.len() >= 12;
    word.split(|mark: char| !mark.is_alphabetic()).any(|letters| {
        let is_long = if letters.is_ascii() { letters.len() >= 3 } else { letters.len() >= 4 };
        let last_small_digit = if is_whole_large_row { 'p' } else { 'g' };
        let are_capital_digits = letters.chars().all(|letter| matches!(letter, 'A'..='P' | 'X'));
        let are_small_digits =
            letters.chars().all(|letter| ('a'..=last_small_digit).contains(&letter) || matches!(letter, 'x' | 'o'));
        is_long && !are_capital_digits && !are_small_digits
    })
}

/// `2021-03-14` or `14.3.2021`, and whatever follows a space after it. `25.3.1987` could be a row, and is taken as one.
fn is_date(line: &str) -> bool {
    let word = words(line).next().unwrap_or_default();
    let parts = word.split(['-', '.', '/']).map(|part| part.parse::<u32>().ok());
    if !(SHORTEST_DATE..=LONGEST_DATE).contains(&word.len()) {
        return false;
    }
    let Some(&[first, second, third]) = parts.collect::<Option<Vec<_>>>().as_deref() else { return false };
    let is_day_or_month = |number| (1..=31).contains(&number);
    let has_year =
        (YEARS.contains(&first) && is_day_or_month(third)) || (YEARS.contains(&third) && is_day_or_month(first));
    let repeats_a_digit = ('1'..='9').any(|digit| word.matches(digit).count() > 1);
    let could_be_row = word.len() == 9 && !word.contains(['0', '/']) && !repeats_a_digit;
    has_year && is_day_or_month(second) && !could_be_row
}
