//! Writing puzzles so that they read back the same.

use std::path::Path;

use super::Format;
use super::found::keeps_givens;
use crate::sudoku::{Grid, digit_char};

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

/// Appends one puzzle, with a newline at its end. Several go through a [`Collection`].
pub fn write(grid: &Grid, format: Format, out: &mut Vec<u8>) {
    let rows = || grid.cells().chunks(grid.size().side());
    match format {
        Format::Line => write_line(grid.cells(), out),
        Format::Grid => write_boxes(grid, " ", " | ", "-+-", out),
        Format::Ss => write_boxes(grid, "", "|", "-", out),
        Format::Sdk => {
            // Without the heading, these rows could be sixteen 4×4 puzzles.
            if grid.size().side() == 16 && rows().filter(|row| row.iter().all(|&digit| digit <= 4)).count() > 8 {
                out.extend(b"[Puzzle]\n");
            }
            rows().for_each(|row| write_line(row, out));
        }
        Format::Csv => {
            for row in rows() {
                out.extend(numbers(row, "").bytes().chain(*b"\n"));
            }
        }
        Format::Json => {
            let rows: Vec<String> = rows().map(|row| numbers(row, "0")).collect();
            out.extend(format!("[[{}]]\n", rows.join("],[")).bytes());
        }
    }
}

/// Arithmetic in place of `digit_char`'s table, so that it compiles to vector instructions.
#[inline(never)]
fn write_line(cells: &[u8], out: &mut Vec<u8>) {
    let mark = |digit: u8| {
        let (dot, letter) = (if digit == 0 { b'0' - b'.' } else { 0 }, if digit > 9 { b'A' - b'9' - 1 } else { 0 });
        digit.wrapping_add(b'0').wrapping_sub(dot).wrapping_add(letter)
    };
    out.extend(cells.iter().map(|&digit| mark(digit)));
    out.push(b'\n');
}

fn numbers(row: &[u8], empty: &str) -> String {
    row.iter().map(|&digit| if digit == 0 { empty.into() } else { digit.to_string() }).collect::<Vec<_>>().join(",")
}

fn write_boxes(grid: &Grid, gap: &str, bar: &str, crossing: &str, out: &mut Vec<u8>) {
    let size = grid.size();
    let join = |cells: &[u8]| cells.iter().map(|&digit| digit_char(digit).to_string()).collect::<Vec<_>>().join(gap);
    for (index, row) in grid.cells().chunks(size.side()).enumerate() {
        let boxes: Vec<String> = row.chunks(size.box_cols()).map(join).collect();
        if index > 0 && index % size.box_rows() == 0 {
            let dashes: Vec<String> = boxes.iter().map(|cells| "-".repeat(cells.len())).collect();
            out.extend(dashes.join(crossing).bytes().chain(*b"\n"));
        }
        out.extend(boxes.join(bar).bytes().chain(*b"\n"));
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
