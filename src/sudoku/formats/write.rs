//! Writing puzzles so that they read back the same.

use std::path::Path;

use super::found::keeps_givens;
use crate::sudoku::{Alphabet, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Line,
    Grid,
    Sdk,
    Ss,
    Csv,
    Json,
}

impl Format {
    /// The format that a file's extension asks for.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "sdm" => Some(Self::Line),
            "txt" => Some(Self::Grid),
            "sdk" => Some(Self::Sdk),
            "ss" => Some(Self::Ss),
            "csv" => Some(Self::Csv),
            "json" | "jsonl" => Some(Self::Json),
            _ => None,
        }
    }
}

/// Appends one puzzle in its own alphabet, with a newline at its end. Several go through a [`Collection`].
pub fn write(grid: &Grid, format: Format, out: &mut Vec<u8>) {
    let alphabet = grid.alphabet();
    let is_numbers = alphabet == Alphabet::Numbers;
    // A sheet or a list has room for numbers past 9, so the usual alphabet's letters are not needed there.
    let lists_numbers = is_numbers || alphabet == Alphabet::Usual;
    let symbol = |digit, out: &mut Vec<u8>| write_symbol(digit, alphabet, out);
    match format {
        Format::Line if alphabet == Alphabet::Usual => write_usual_line(grid.cells(), out),
        Format::Line if is_numbers => write_rows(grid, ",", ",", write_number, out),
        Format::Line => write_rows(grid, "", "", symbol, out),
        Format::Grid => write_boxes(grid, " ", " | ", "-+-", out),
        Format::Ss if is_numbers => write_boxes(grid, " ", " | ", "---", out),
        Format::Ss => write_boxes(grid, "", "|", "-", out),
        Format::Sdk => {
            if rows_look_like_small_puzzles(grid) {
                out.extend(b"[Puzzle]\n");
            }
            if alphabet == Alphabet::Usual {
                write_usual_rows(grid, out);
            } else {
                write_rows(grid, if is_numbers { " " } else { "" }, "\n", symbol, out);
            }
        }
        Format::Csv => {
            let field = |digit, out: &mut Vec<u8>| match digit {
                0 => {}
                _ if lists_numbers => write_number(digit, out),
                _ => symbol(digit, out),
            };
            write_rows(grid, ",", "\n", field, out);
        }
        Format::Json => {
            let string = |digit, out: &mut Vec<u8>| out.extend([b'"', alphabet.key(digit) as u8, b'"']);
            out.extend(b"[[");
            if lists_numbers {
                write_rows(grid, ",", "],[", write_number, out);
            } else {
                write_rows(grid, ",", "],[", string, out);
            }
            out.extend(b"]]");
        }
    }
    out.push(b'\n');
}

fn write_number(number: u8, out: &mut Vec<u8>) {
    if number >= 10 {
        out.push(b'0' + number / 10);
    }
    out.push(b'0' + number % 10);
}

/// The symbols of one alphabet are all as wide.
fn write_symbol(digit: u8, alphabet: Alphabet, out: &mut Vec<u8>) {
    match alphabet {
        Alphabet::Numbers if digit >= 10 => write_number(digit, out),
        Alphabet::Numbers => out.extend([b' ', alphabet.key(digit) as u8]),
        _ => out.push(alphabet.key(digit) as u8),
    }
}

/// Arithmetic in place of a table, so that it compiles to vector instructions.
#[inline(never)]
fn write_usual_line(cells: &[u8], out: &mut Vec<u8>) {
    let mark = |digit: u8| {
        let dot = if digit == 0 { b'0' - b'.' } else { 0 };
        let letter = if digit > 9 { b'A' - b'9' - 1 } else { 0 };
        digit.wrapping_add(b'0').wrapping_sub(dot).wrapping_add(letter)
    };
    out.extend(cells.iter().map(|&digit| mark(digit)));
}

/// Writes one line, and then breaks it into rows, from the last up.
fn write_usual_rows(grid: &Grid, out: &mut Vec<u8>) {
    let side = grid.size().side();
    let start = out.len();
    write_usual_line(grid.cells(), out);
    for row in (1..side).rev() {
        out.insert(start + row * side, b'\n');
    }
}

fn write_rows(
    grid: &Grid,
    between_cells: &str,
    between_rows: &str,
    write_cell: impl Fn(u8, &mut Vec<u8>),
    out: &mut Vec<u8>,
) {
    for (row, digits) in grid.cells().chunks(grid.size().side()).enumerate() {
        if row > 0 {
            out.extend(between_rows.bytes());
        }
        for (col, &digit) in digits.iter().enumerate() {
            if col > 0 {
                out.extend(between_cells.bytes());
            }
            write_cell(digit, out);
        }
    }
}

/// `crossing` stands in a rule where `bar` stands in a row.
fn write_boxes(grid: &Grid, gap: &str, bar: &str, crossing: &str, out: &mut Vec<u8>) {
    let size = grid.size();
    let cell_width = if grid.alphabet() == Alphabet::Numbers { 2 } else { 1 };
    let dashes = "-".repeat(size.box_cols() * (cell_width + gap.len()) - gap.len());
    let rule = vec![dashes; size.side() / size.box_cols()].join(crossing) + "\n";
    for (row, digits) in grid.cells().chunks(size.side()).enumerate() {
        if row > 0 {
            out.push(b'\n');
        }
        if row > 0 && row % size.box_rows() == 0 {
            out.extend(rule.bytes());
        }
        for (col, &digit) in digits.iter().enumerate() {
            if col > 0 {
                let starts_box = col % size.box_cols() == 0;
                out.extend(if starts_box { bar } else { gap }.bytes());
            }
            write_symbol(digit, grid.alphabet(), out);
        }
    }
}

/// Most rows of this 16×16 grid could each be a 4×4 puzzle.
fn rows_look_like_small_puzzles(grid: &Grid) -> bool {
    let is_small = |row: &&[u8]| row.iter().all(|&digit| grid.alphabet().key(digit) <= '4');
    grid.size().side() == 16
        && grid.alphabet() != Alphabet::Numbers
        && grid.cells().chunks(16).filter(is_small).count() > 8
}

/// Writes puzzle after puzzle, with what must stand between them.
pub struct Collection {
    format: Format,
    written: u64,
    last: Option<Grid>,
}

impl Collection {
    pub fn new(format: Format) -> Self {
        Self { format, written: 0, last: None }
    }

    pub fn write(&mut self, grid: &Grid, out: &mut Vec<u8>) {
        self.written += 1;
        let takes_several_lines = !matches!(self.format, Format::Line | Format::Json);
        if takes_several_lines && let Some(last) = self.last.replace(grid.clone()) {
            out.push(b'\n');
            // Untitled, it could be taken for a player's progress in the last puzzle.
            if last != *grid && keeps_givens(&last, grid) {
                out.extend(format!("# Puzzle {}\n", self.written).bytes());
            }
        }
        write(grid, self.format, out);
    }
}
