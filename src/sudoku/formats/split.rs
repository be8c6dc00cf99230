//! Cutting the rows of one grid into cells. All its rows are cut the same way.

use std::cmp::Reverse;

use super::marks::{CellMark, characters, is_bar, is_blank, words};
use crate::sudoku::Size;

#[derive(Clone, Copy, Debug)]
pub struct RowLine<'a> {
    pub text: &'a str,
    pub line: u64,
    pub after_gap: bool,
    /// It may be an empty row, or no row at all.
    pub void: bool,
    /// A rule follows it, as one does the header of a Markdown table.
    pub underlined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// A spreadsheet: an empty cell shows by its position.
    Fields(u8),
    /// A table with a bar between any two cells, and perhaps around them.
    Bars {
        outer: bool,
    },
    Words,
    Characters,
}

impl Split {
    /// The way that suits these rows, and how many cells it finds in most of them.
    pub fn choose(rows: &[&str]) -> (Self, usize) {
        let framed = |row: &&&str| row.trim().starts_with(is_bar) && row.trim().ends_with(is_bar);
        let bars = Self::Bars { outer: rows.iter().filter(framed).count() * 2 > rows.len() };
        for split in [Self::Fields(b'\t'), Self::Fields(b','), Self::Fields(b';'), bars] {
            let (width, _) = split.usual_width(rows);
            if width >= 4 && split.parts_cells(rows, width) {
                return (split, width);
            }
        }
        let (words, with_words) = Self::Words.usual_width(rows);
        let (marks, with_marks) = Self::Characters.usual_width(rows);
        // A few long words of the same total in each row are boxes: `53. .7. ...`.
        let are_boxes = words < 4 || (words < 6 && (8..=17).contains(&marks) && with_marks * 2 > rows.len());
        let are_steadier = with_marks > with_words && Size::of_side(marks).is_some();
        if are_boxes || are_steadier { (Self::Characters, marks) } else { (Self::Words, words) }
    }

    pub fn cells(self, row: &str) -> Vec<&str> {
        match self {
            Self::Fields(delimiter) => row.split(char::from(delimiter)).map(unquoted).collect(),
            Self::Bars { outer: false } => row.split(is_bar).map(unquoted).collect(),
            Self::Bars { outer: true } => {
                let row = row.trim();
                let row = row.strip_prefix(is_bar).unwrap_or(row);
                row.strip_suffix(is_bar).unwrap_or(row).split(is_bar).map(unquoted).collect()
            }
            Self::Words => words(row).collect(),
            Self::Characters => words(row).flat_map(characters).collect(),
        }
    }

    pub fn is_positional(self) -> bool {
        matches!(self, Self::Fields(_) | Self::Bars { .. })
    }

    /// The commonest number of cells, and how many rows have it.
    fn usual_width(self, rows: &[&str]) -> (usize, usize) {
        let width = |row: &&str| match self {
            Self::Fields(delimiter) => row.bytes().filter(|&mark| mark == delimiter).count() + 1,
            Self::Bars { .. } if !row.contains(is_bar) => 1,
            _ => self.cells(row).len(),
        };
        commonest(&rows.iter().map(width).collect::<Vec<usize>>())
    }

    /// Whether the delimiter stands between cells, rather than between boxes or in the margin.
    fn parts_cells(self, rows: &[&str], width: usize) -> bool {
        let fields: Vec<&str> = rows.iter().flat_map(|row| self.cells(row)).filter(|field| !field.is_empty()).collect();
        let single = fields.iter().filter(|field| CellMark::of(field) != CellMark::Other).count();
        let listed = fields.iter().filter(|field| words(field).count() == 1).count();
        let are_pencil_marks = width >= 6 && listed * 4 > rows.len() * width * 3;
        // A slip or two is for the refusal to name, but not if most of a row is in one field.
        let are_slips = fields.len() - single <= 2 && fields.iter().all(|field| field.len() <= 4);
        single * 4 >= fields.len() * 3 || are_pencil_marks || (are_slips && width >= 6)
    }
}

/// The commonest of some lengths, and how often it occurs. A tie goes to the side of a sudoku.
pub fn commonest(lengths: &[usize]) -> (usize, usize) {
    let counted = lengths.iter().map(|&length| (length, lengths.iter().filter(|&&other| other == length).count()));
    let rank =
        |&(length, count): &(usize, usize)| (count, Size::of_side(length).is_some(), Reverse(length.abs_diff(9)));
    counted.max_by_key(rank).unwrap_or_default()
}

/// A field without its quotes, the brackets of a printed list, or Markdown's emphasis.
fn unquoted(field: &str) -> &str {
    let field = field.trim_matches([' ', '\t', '"', '\'', '`', '[', ']', '{', '}', '(', ')', ';']);
    let bare = field.trim_matches('*');
    if bare.is_empty() || !field.starts_with('*') || !field.ends_with('*') { field } else { bare }
}

/// The cells of a drawing with bars between boxes `wide` cells wide and spaces for empty cells, if all of it lines up.
pub fn by_column<'a>(rows: &[RowLine<'a>], wide: usize) -> Option<Vec<Vec<&'a str>>> {
    let side = rows.len();
    let across = rows.len() / wide;
    let marks_empty = |mark: char| is_blank(mark) || (mark == '0' && side <= 9);
    let mut drawn: Vec<Vec<&str>> = Vec::new();
    for row in rows {
        let mut boxes: Vec<&str> = row.text.split(is_bar).collect();
        if boxes.len() == across + 2 && boxes[0].trim().is_empty() && boxes[across + 1].trim().is_empty() {
            boxes = boxes[1..=across].to_vec();
        }
        if boxes.len() != across || boxes.iter().any(|text| !text.is_ascii() || text.contains(marks_empty)) {
            return None;
        }
        drawn.push(boxes);
    }
    let mut cells = vec![vec![""; side]; side];
    for index in 0..across {
        // An editor may have cut the spaces from the end of each row.
        let is_last = index + 1 == across && rows[0].text.matches(is_bar).count() < across;
        let width = drawn.iter().map(|boxes| boxes[index].len()).max()?;
        let width = if is_last { width.max(drawn[0][0].len()) } else { width };
        if width != wide && width < 2 * wide - 1 || !is_last && drawn.iter().any(|boxes| boxes[index].len() != width) {
            return None;
        }
        let mut columns = vec![None; wide];
        for (boxes, row) in drawn.iter().zip(&mut cells) {
            let text = boxes[index];
            let givens: Vec<&str> = if width == wide { characters(text).collect() } else { text.split(' ').collect() };
            for given in givens.into_iter().filter(|given| !given.trim().is_empty()) {
                let column = given.as_ptr().addr() - text.as_ptr().addr() + given.len() - 1;
                let place = column * wide / width;
                if given.len() > 1 + usize::from(side > 9) || *columns[place].get_or_insert(column) != column {
                    return None;
                }
                row[index * wide + place] = given;
            }
        }
    }
    Some(cells)
}
