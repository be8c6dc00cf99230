//! A player's progress in SadMan's `.sdk` format. The reader of puzzles passes over all but the givens.
//!
//! ```text
//! [Puzzle]         [State]          [PencilMarks]
//! ..3.             .13.             24,,,24
//! ```

use super::Attempt;
use crate::sudoku::formats::{self, Format};
use crate::sudoku::{Alphabet, Grid, digits_in};
use crate::words::{Refusal, refusal};

/// A comment that names the alphabet to show, where the givens alone would be misread in it.
const SHOWN_AS: &str = "#C Shown as ";

/// In the puzzle's own alphabet, unless its givens would then read as other digits: those of `0` to `F` with no `0`.
pub fn legible(givens: &Grid, format: Format) -> Grid {
    let read =
        formats::read_text(&text_of(givens, format)).ok().and_then(|entries| entries.into_iter().next()?.grid.ok());
    let is_same = read.is_some_and(|read| read == *givens && read.alphabet() == givens.alphabet());
    givens.clone().written_in(if is_same { givens.alphabet() } else { Alphabet::Usual })
}

pub fn text_of(grid: &Grid, format: Format) -> String {
    let mut text = Vec::new();
    formats::write(grid, format, &mut text);
    String::from_utf8_lossy(&text).into()
}

pub fn write(attempt: &Attempt) -> String {
    let givens = legible(&attempt.givens, Format::Sdk);
    let size = attempt.givens.size();
    let alphabet = givens.alphabet();
    let mut text = String::new();
    if alphabet != attempt.givens.alphabet() {
        text += &format!("{SHOWN_AS}{}\n", attempt.givens.alphabet().range(size));
    }
    if !attempt.has_work() {
        return text + &text_of(&givens, Format::Sdk);
    }
    let rows = |grid: &Grid| text_of(grid, Format::Sdk).replace("[Puzzle]\n", "");
    let position = attempt.position.clone().written_in(alphabet);
    text += &format!("[Puzzle]\n{}[State]\n{}[PencilMarks]\n", rows(&givens), rows(&position));
    for row in attempt.marks[..size.cells()].chunks(size.side()) {
        let cells: Vec<String> =
            row.iter().map(|&set| digits_in(set).map(|digit| alphabet.key(digit)).collect()).collect();
        text += &(cells.join(",") + "\n");
    }
    text
}

/// The progress that `text` holds on its one puzzle, `givens`. Any other format holds none.
pub fn read(text: &str, givens: Grid) -> Result<Attempt, Refusal> {
    let size = givens.size();
    let alphabet = givens.alphabet();
    let lines: Vec<&str> = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_named = |known: &Alphabet| lines.contains(&format!("{SHOWN_AS}{}", known.range(size)).as_str());
    let mut attempt = Attempt::from(givens.written_in(Alphabet::ALL.into_iter().find(is_named).unwrap_or(alphabet)));
    let digit_of = |text: &str| {
        let is_written =
            |digit: u8| alphabet.symbol(digit).eq_ignore_ascii_case(text) || text.chars().eq([alphabet.key(digit)]);
        (0..=size.side() as u8).find(|&digit| is_written(digit)).or((text == "0").then_some(0))
    };
    let misfit = |section: &str, cell| refusal!("progress-misfit", section = section, cell = size.cell_name(cell));
    let characters = |text: &'_ str| -> Vec<String> {
        text.chars().filter(|mark| !mark.is_whitespace()).map(String::from).collect()
    };

    let split = |row: &str| {
        if row.contains([' ', '\t']) { row.split_whitespace().map(String::from).collect() } else { characters(row) }
    };
    for (cell, text) in cells_of(&lines, "[State]", size.side(), split)?.iter().enumerate() {
        match digit_of(text) {
            Some(digit) if !attempt.is_given(cell) => attempt.position.set(cell, digit),
            Some(digit) if digit == 0 || digit == attempt.givens.cells()[cell] => {}
            _ => return Err(misfit("[State]", cell)),
        }
    }
    let split = |row: &str| row.split(',').map(String::from).collect();
    for (cell, text) in cells_of(&lines, "[PencilMarks]", size.side(), split)?.iter().enumerate() {
        for mark in characters(text) {
            let digit = digit_of(&mark).filter(|&digit| digit > 0).ok_or_else(|| misfit("[PencilMarks]", cell))?;
            attempt.marks[cell] |= u16::from(attempt.position.cells()[cell] == 0) << (digit - 1);
        }
    }
    Ok(attempt)
}

/// All the cells of a section, or none if the text lacks it.
fn cells_of(
    lines: &[&str],
    section: &str,
    side: usize,
    split: impl Fn(&str) -> Vec<String>,
) -> Result<Vec<String>, Refusal> {
    let after = lines.iter().skip_while(|line| !line.eq_ignore_ascii_case(section)).skip(1);
    let rows = after.take_while(|line| !line.starts_with('[')).filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<String>> = rows.map(|row| split(row)).collect();
    if !rows.is_empty() && (rows.len() != side || rows.iter().any(|row| row.len() != side)) {
        return Err(refusal!("progress-shape", section = section, side = side));
    }
    Ok(rows.concat())
}
