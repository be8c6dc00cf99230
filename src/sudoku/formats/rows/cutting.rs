//! Cutting rows into cells. All the rows of a grid are cut in the same way.

use csv::StringRecord;

use crate::sudoku::Size;
use crate::sudoku::formats::csv_line::{self, DELIMITERS};
use crate::sudoku::formats::marks::{characters, is_bar, is_cell, words};
use crate::sudoku::formats::table::commonest;

const FEWEST_CELLS: usize = 4;
/// A row of fewer long words than this is boxes, as in `53. .7. ...`, and not pencil marks.
const FEWEST_PENCIL_MARKS: usize = 6;
/// The characters in a row that has up to five words for its boxes, perhaps with a label.
const ROW_OF_BOXES: std::ops::RangeInclusive<usize> = 8..=17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cutting {
    /// A spreadsheet: an empty cell shows by its position.
    Fields(u8),
    /// A table with a bar between any two cells, and perhaps around them.
    Bars {
        outer: bool,
    },
    Words,
    Characters,
}

impl Cutting {
    /// The first of the strict ways that fits most of these rows, or else a lenient one. Also how many cells it finds
    /// in most of them.
    pub fn choose(rows: &[&str]) -> (Self, usize) {
        let is_most = |count: usize| count * 2 > rows.len();
        let has_outer_bars = |row: &&&str| row.trim().starts_with(is_bar) && row.trim().ends_with(is_bar);
        let bars = Self::Bars { outer: is_most(rows.iter().filter(has_outer_bars).count()) };
        for strict in DELIMITERS.map(Self::Fields).into_iter().chain([bars]) {
            if is_most(rows.iter().filter(|row| strict.fits(row)).count()) {
                return (strict, commonest(&strict.widths(rows)));
            }
        }
        let widths_in_words = Self::Words.widths(rows);
        let widths_in_characters = Self::Characters.widths(rows);
        let words = commonest(&widths_in_words);
        let characters = commonest(&widths_in_characters);
        let rows_with = |widths: &[usize], usual| widths.iter().filter(|&&width| width == usual).count();
        let agreeing = rows_with(&widths_in_characters, characters);
        let words_are_boxes = words < FEWEST_CELLS
            || (words < FEWEST_PENCIL_MARKS && ROW_OF_BOXES.contains(&characters) && is_most(agreeing));
        let is_unevenly_spaced = agreeing > rows_with(&widths_in_words, words) && Size::of_side(characters).is_some();
        if words_are_boxes || is_unevenly_spaced { (Self::Characters, characters) } else { (Self::Words, words) }
    }

    /// An empty cell shows only by its place in the row.
    pub fn is_positional(self) -> bool {
        matches!(self, Self::Fields(_) | Self::Bars { .. })
    }

    /// Whether its delimiter stands between the cells of this row, and not between its boxes or in its margin.
    fn fits(self, row: &str) -> bool {
        let width = self.width(row);
        if width < FEWEST_CELLS {
            return false;
        }
        let mut fields = self.split(row);
        if fields.iter().all(|field| is_cell(field)) {
            return true;
        }
        // A comma at the end of a row of pencil marks adds no cell.
        fields.pop_if(|last| last.is_empty());
        width >= FEWEST_PENCIL_MARKS && fields.iter().all(|field| words(field).count() == 1)
    }

    fn widths(self, rows: &[&str]) -> Vec<usize> {
        rows.iter().map(|row| self.width(row)).collect()
    }

    fn width(self, row: &str) -> usize {
        match self {
            Self::Fields(delimiter) => row.bytes().filter(|&mark| mark == delimiter).count() + 1,
            Self::Bars { outer } => inside_bars(row, outer).matches(is_bar).count() + 1,
            Self::Words => words(row).count(),
            Self::Characters => words(row).map(|word| word.chars().count()).sum(),
        }
    }

    /// Its cells as slices of the row. It knows nothing of CSV's quoting, as [`CutRows`] does.
    pub fn split(self, row: &str) -> Vec<&str> {
        let mut cells = Vec::with_capacity(Size::NINE.side());
        match self {
            Self::Fields(delimiter) => cells.extend(row.split(char::from(delimiter)).map(bare_field)),
            Self::Bars { outer } => cells.extend(inside_bars(row, outer).split(is_bar).map(bare_field)),
            Self::Words => cells.extend(words(row)),
            Self::Characters => cells.extend(words(row).flat_map(characters)),
        }
        cells
    }
}

/// Some rows, ready to be given as cells.
pub enum CutRows<'a> {
    Csv(Vec<StringRecord>),
    Other(Cutting, Vec<&'a str>),
}

impl<'a> CutRows<'a> {
    pub fn new(cutting: Cutting, rows: impl Iterator<Item = &'a str>) -> Self {
        match cutting {
            Cutting::Fields(delimiter) => Self::Csv(rows.map(|row| csv_line::fields(row, delimiter)).collect()),
            _ => Self::Other(cutting, rows.collect()),
        }
    }

    pub fn cells(&self, index: usize) -> Vec<&str> {
        match self {
            Self::Csv(records) => records[index].iter().map(bare_field).collect(),
            Self::Other(cutting, rows) => cutting.split(rows[index]),
        }
    }
}

/// Cuts into cells a row that has no others to compare it with.
pub fn cells_of_one_row(row: &str) -> Vec<&str> {
    Cutting::choose(&[row]).0.split(row)
}

fn inside_bars(row: &str, outer: bool) -> &str {
    if !outer {
        return row;
    }
    let row = row.trim();
    let row = row.strip_prefix(is_bar).unwrap_or(row);
    row.strip_suffix(is_bar).unwrap_or(row)
}

/// The field without its quotes, the brackets of a printed list, or Markdown's emphasis.
fn bare_field(field: &str) -> &str {
    if matches!(field.as_bytes(), [] | [b'0'..=b'9']) {
        return field;
    }
    let field = field.trim_matches([' ', '\t', '\n', '"', '\'', '`', '[', ']', '{', '}', '(', ')', ';']);
    let inside_stars = field.trim_matches('*');
    let is_emphasised = field.starts_with('*') && field.ends_with('*') && !inside_stars.is_empty();
    if is_emphasised { inside_stars } else { field }
}
