//! Writing puzzles so that they read back the same.

use std::path::Path;

use super::Format;
use super::found::keeps_givens;
use crate::sudoku::{Alphabet, Grid};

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
    let rows = || grid.cells().chunks(grid.size().side());
    let is_numbers = grid.alphabet() == Alphabet::Numbers;
    // A sheet or a list has room for numbers past 9, so the usual alphabet's letters are not needed there.
    let in_numbers = is_numbers || grid.alphabet() == Alphabet::Usual;
    let listed = |cell: &dyn Fn(u8) -> String| -> Vec<String> {
        rows().map(|row| row.iter().map(|&digit| cell(digit)).collect::<Vec<_>>().join(",")).collect()
    };
    match format {
        Format::Line if grid.alphabet() == Alphabet::Usual => write_line(grid.cells(), out),
        Format::Line if is_numbers => add_line(&listed(&|digit| digit.to_string()).join(","), out),
        Format::Line => add_line(&symbols(grid, grid.cells(), ""), out),
        Format::Grid => write_boxes(grid, " ", " | ", "-+-", out),
        Format::Ss if is_numbers => write_boxes(grid, " ", " | ", "---", out),
        Format::Ss => write_boxes(grid, "", "|", "-", out),
        Format::Sdk => {
            let rows: Vec<String> = rows().map(|row| symbols(grid, row, if is_numbers { " " } else { "" })).collect();
            // Without the heading, these rows could be sixteen 4×4 puzzles.
            let is_small = |row: &&String| row.len() == 16 && row.bytes().all(|mark| mark <= b'4');
            if rows.iter().filter(is_small).count() > 8 {
                add_line("[Puzzle]", out);
            }
            add_line(&rows.join("\n"), out);
        }
        Format::Csv => {
            let cell = |digit: u8| match digit {
                0 => String::new(),
                _ if in_numbers => digit.to_string(),
                _ => grid.symbol(digit),
            };
            add_line(&listed(&cell).join("\n"), out);
        }
        Format::Json => {
            let cell = |digit: u8| if in_numbers { digit.to_string() } else { format!("\"{}\"", grid.symbol(digit)) };
            add_line(&format!("[[{}]]", listed(&cell).join("],[")), out);
        }
    }
}

fn add_line(line: &str, out: &mut Vec<u8>) {
    out.extend(line.bytes().chain(*b"\n"));
}

/// All as wide as the widest.
fn symbols(grid: &Grid, cells: &[u8], gap: &str) -> String {
    let wide = if grid.alphabet() == Alphabet::Numbers { 2 } else { 1 };
    cells.iter().map(|&digit| format!("{:>wide$}", grid.symbol(digit))).collect::<Vec<_>>().join(gap)
}

/// Arithmetic in place of `digit_char`'s table, so that it compiles to vector instructions.
#[inline(never)]
fn write_line(cells: &[u8], out: &mut Vec<u8>) {
    let mark = |digit: u8| {
        let dot = if digit == 0 { b'0' - b'.' } else { 0 };
        let letter = if digit > 9 { b'A' - b'9' - 1 } else { 0 };
        digit.wrapping_add(b'0').wrapping_sub(dot).wrapping_add(letter)
    };
    out.extend(cells.iter().map(|&digit| mark(digit)));
    out.push(b'\n');
}

fn write_boxes(grid: &Grid, gap: &str, bar: &str, crossing: &str, out: &mut Vec<u8>) {
    let size = grid.size();
    for (index, row) in grid.cells().chunks(size.side()).enumerate() {
        let boxes: Vec<String> = row.chunks(size.box_cols()).map(|cells| symbols(grid, cells, gap)).collect();
        if index > 0 && index % size.box_rows() == 0 {
            let dashes: Vec<String> = boxes.iter().map(|cells| "-".repeat(cells.len())).collect();
            add_line(&dashes.join(crossing), out);
        }
        add_line(&boxes.join(bar), out);
    }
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
        if !matches!(self.format, Format::Line | Format::Json)
            && let Some(last) = self.last.replace(grid.clone())
        {
            out.push(b'\n');
            // Untitled, it would read as a player's progress in the last puzzle.
            if last != *grid && keeps_givens(last.cells(), grid.cells()) {
                out.extend(format!("# Puzzle {}\n", self.written).bytes());
            }
        }
        write(grid, self.format, out);
    }
}
