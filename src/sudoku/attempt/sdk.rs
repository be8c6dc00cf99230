//! A player's progress in SadMan's `.sdk` format. The reader of puzzles passes over all but the givens.
//!
//! ```text
//! [Puzzle]         [State]          [PencilMarks]
//! ..3.             .13.             24,,,24
//! ```

use super::guess_lines;
use super::state::Attempt;
use crate::sudoku::formats::{self, Format};
use crate::sudoku::{Alphabet, Grid, digit_bit, digits_in};
use crate::words::{Refusal, refusal};

const PUZZLE: &str = "[Puzzle]";
const STATE: &str = "[State]";
const MARKS: &str = "[PencilMarks]";
/// A comment that names the alphabet to show, where the text is written in another.
const SHOWN_AS: &str = "#C Shown as ";
/// More than a 16×16 grid takes with a guess in every cell.
pub const MOST_BYTES: usize = 4 << 20;

pub fn text_of(grid: &Grid, format: Format) -> String {
    let mut text = Vec::new();
    formats::write(grid, format, &mut text);
    String::from_utf8_lossy(&text).into()
}

/// All of an attempt, with its digits written in `alphabet`.
pub fn write(attempt: &Attempt, alphabet: Alphabet) -> String {
    let size = attempt.givens.size();
    let rows = |grid: &Grid| {
        let text = text_of(&grid.clone().written_in(alphabet), Format::Sdk);
        text.replace(&format!("{PUZZLE}\n"), "")
    };
    let mut text = String::new();
    if alphabet != attempt.givens.alphabet() {
        text += &format!("{SHOWN_AS}{}\n", attempt.givens.alphabet().range(size));
    }
    if !attempt.has_work() {
        return text + &text_of(&attempt.givens.clone().written_in(alphabet), Format::Sdk);
    }
    text += &guess_lines::write(attempt);
    text += &format!("{PUZZLE}\n{}", rows(&attempt.givens));
    text += &format!("{STATE}\n{}", rows(attempt.position()));
    text += &format!("{MARKS}\n");
    let keys = |&marks: &u16| digits_in(marks).map(|digit| alphabet.key(digit)).collect::<String>();
    for row in attempt.work.marks[..size.cells()].chunks(size.side()) {
        text += &row.iter().map(keys).collect::<Vec<_>>().join(",");
        text += "\n";
    }
    text
}

/// The progress that `text` holds on its one puzzle, `givens`. Any other format holds none.
pub fn read(text: &str, givens: Grid) -> Result<Attempt, Refusal> {
    let size = givens.size();
    let written_in = givens.alphabet();
    let lines: Vec<&str> = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_named = |alphabet: &Alphabet| lines.contains(&format!("{SHOWN_AS}{}", alphabet.range(size)).as_str());
    let shown_in = Alphabet::ALL.into_iter().find(is_named).unwrap_or(written_in);
    let mut attempt = Attempt::from(givens.written_in(shown_in));
    read_digits(&lines, written_in, &mut attempt)?;
    read_marks(&lines, written_in, &mut attempt)?;
    guess_lines::read(&lines, &mut attempt)?;
    Ok(attempt)
}

fn read_digits(lines: &[&str], alphabet: Alphabet, attempt: &mut Attempt) -> Result<(), Refusal> {
    let side = attempt.givens.size().side();
    let split = |row: &str| {
        if row.contains([' ', '\t']) { row.split_whitespace().map(String::from).collect() } else { characters(row) }
    };
    for (cell, text) in cells_of(lines, STATE, side, split)?.iter().enumerate() {
        match digit_of(text, alphabet, side) {
            Some(digit) if !attempt.is_given(cell) => attempt.work.position.set(cell, digit),
            Some(digit) if digit == 0 || digit == attempt.digit(cell) => {}
            _ => return Err(misfit(STATE, attempt, cell)),
        }
    }
    Ok(())
}

fn read_marks(lines: &[&str], alphabet: Alphabet, attempt: &mut Attempt) -> Result<(), Refusal> {
    let side = attempt.givens.size().side();
    let split = |row: &str| row.split(',').map(String::from).collect();
    for (cell, text) in cells_of(lines, MARKS, side, split)?.iter().enumerate() {
        for mark in characters(text) {
            let Some(digit @ 1..) = digit_of(&mark, alphabet, side) else { return Err(misfit(MARKS, attempt, cell)) };
            if attempt.digit(cell) == 0 {
                attempt.work.marks[cell] |= digit_bit(digit);
            }
        }
    }
    Ok(())
}

fn misfit(section: &str, attempt: &Attempt, cell: usize) -> Refusal {
    refusal!("progress-misfit", section = section, cell = attempt.givens.size().cell_name(cell))
}

/// 0 for an empty cell.
fn digit_of(text: &str, alphabet: Alphabet, side: usize) -> Option<u8> {
    let is_meant =
        |&digit: &u8| alphabet.symbol(digit).eq_ignore_ascii_case(text) || text.chars().eq([alphabet.key(digit)]);
    match (0..=side as u8).find(is_meant) {
        None if text == "0" => Some(0),
        digit => digit,
    }
}

fn characters(text: &str) -> Vec<String> {
    text.chars().filter(|character| !character.is_whitespace()).map(String::from).collect()
}

/// All the cells of a section, or none if the text lacks it.
fn cells_of(
    lines: &[&str],
    section: &str,
    side: usize,
    split: impl Fn(&str) -> Vec<String>,
) -> Result<Vec<String>, Refusal> {
    let after_title = lines.iter().skip_while(|line| !line.eq_ignore_ascii_case(section)).skip(1);
    let rows = after_title.take_while(|line| !line.starts_with('[')).filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<String>> = rows.map(|row| split(row)).collect();
    let is_square = rows.len() == side && rows.iter().all(|row| row.len() == side);
    if !rows.is_empty() && !is_square {
        return Err(refusal!("progress-shape", section = section, side = side));
    }
    Ok(rows.concat())
}
