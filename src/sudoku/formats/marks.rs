//! What the text in a cell means. That depends on the whole grid: `0` is a digit in some, and `A` is 1 or 10.

use crate::sudoku::{Alphabet, Grid, Size};
use crate::words::{Refusal, excerpt, refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellMark {
    Empty,
    Number(u8),
    /// `A` is 0.
    Letter(u8),
    Other,
}

pub fn is_blank(mark: char) -> bool {
    matches!(mark, '.' | '*' | '_' | '-' | 'x' | 'X' | '?')
}

pub fn is_plain(mark: char) -> bool {
    mark.is_ascii_digit() || is_blank(mark)
}

pub fn is_bar(mark: char) -> bool {
    matches!(mark, '|' | '!' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦')
}

/// What may stand between the cells of a row.
pub fn is_frame(mark: char) -> bool {
    is_bar(mark)
        || matches!(mark, ' ' | '\t' | '\n' | ',' | ';' | ':' | '&' | '\\' | '"' | '\'' | '`' | '[' | ']' | '{' | '}')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_frame).filter(|&word| !word.is_empty() && word != "+")
}

/// Each character as a cell.
pub fn characters(word: &str) -> impl Iterator<Item = &str> + Clone {
    word.matches(|_| true)
}

impl CellMark {
    pub fn of(cell: &str) -> Self {
        match *cell.as_bytes() {
            [] => Self::Empty,
            [mark] if is_blank(mark.into()) => Self::Empty,
            [digit @ b'0'..=b'9'] => Self::Number(digit - b'0'),
            [letter] if letter.is_ascii_alphabetic() => Self::Letter(letter.to_ascii_uppercase() - b'A'),
            [tens @ (b'0' | b'1'), ones @ b'0'..=b'9'] => Self::Number((tens - b'0') * 10 + ones - b'0'),
            _ => Self::of_word(cell),
        }
    }

    fn of_word(cell: &str) -> Self {
        const NOTHING: [&str; 11] = ["-1", "..", "--", "__", "None", "null", "nil", "nan", "NaN", "NA", "undefined"];
        let whole = cell.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        match whole {
            _ if NOTHING.iter().any(|word| word.eq_ignore_ascii_case(cell)) => Self::Empty,
            Some(("-1", _)) => Self::Empty,
            // As numpy's `savetxt` writes them: `5.000000000000000000e+00`.
            _ if cell.contains('+') && cell.contains(['e', 'E']) => match cell.parse::<f64>() {
                Ok(-1.0) => Self::Empty,
                Ok(number @ 0.0..=16.0) if number.fract() == 0.0 => Self::Number(number as u8),
                _ => Self::Other,
            },
            Some((whole, _)) if let number @ Self::Number(_) = Self::of(whole) => number,
            _ => Self::Other,
        }
    }
}

/// The grid of these cells, or the first cell that holds no digit.
pub fn digits(cells: &[&str], size: Size) -> Result<Grid, usize> {
    let marks: Vec<CellMark> = cells.iter().map(|cell| CellMark::of(cell)).collect();
    // Beside another sign for empty cells, `?` is a digit that was lost.
    if let Some(cell) = cells.iter().position(|&cell| cell == "?")
        && cells.iter().any(|&cell| cell == "." || (cell == "0" && size.side() <= 9))
    {
        return Err(cell);
    }
    let side = size.side() as u8;
    let alphabet = if size.side() > 9 { alphabet(&marks, size) } else { Alphabet::Usual };
    let digit = |mark: &CellMark| match (*mark, u8::from(alphabet == Alphabet::FromZero)) {
        (CellMark::Empty, _) => 0,
        (CellMark::Number(number), shift) => number + shift,
        (CellMark::Letter(letter), shift) => letter + shift + if alphabet == Alphabet::Letters { 1 } else { 10 },
        (CellMark::Other, _) => u8::MAX,
    };
    let digits: Vec<u8> = marks.iter().map(digit).collect();
    let grid = Grid::from_cells(&digits).map(|grid| grid.written_in(alphabet));
    grid.ok_or_else(|| digits.iter().position(|&digit| digit > side).unwrap_or_default())
}

fn alphabet(marks: &[CellMark], size: Size) -> Alphabet {
    let side = size.side() as u8;
    let has_letter = |letter: u8| marks.contains(&CellMark::Letter(letter));
    let zeros = marks.iter().filter(|&&mark| mark == CellMark::Number(0)).count();
    // A full grid in 0 to F has no other mark to show that its zeros are digits.
    let is_full_from_zero = zeros == size.side() && has_letter(0) && !has_letter(side - 10);
    match marks.iter().filter_map(|mark| if let CellMark::Number(number) = mark { Some(number) } else { None }).max() {
        None | Some(0) if (side - 9..26).any(has_letter) => Alphabet::Letters,
        _ if (zeros > 0 && marks.contains(&CellMark::Empty)) || is_full_from_zero => Alphabet::FromZero,
        Some(10..) => Alphabet::Numbers,
        _ => Alphabet::Usual,
    }
}

pub fn unexpected(text: &str, cell: usize, size: Size) -> Refusal {
    let id = if text.chars().count() == 1 { "read-unexpected-character" } else { "read-unexpected-text" };
    refusal!(id, text = excerpt(text), place = size.cell_name(cell), side = size.side())
}

/// A grid whose cells come in one run.
pub fn read<'a>(cells: impl Iterator<Item = &'a str>) -> Result<Grid, Refusal> {
    let cells: Vec<&str> = cells.collect();
    let size = Size::of_cells(cells.len()).ok_or_else(|| super::found::miscounted(cells.len()))?;
    digits(&cells, size).map_err(|cell| unexpected(cells[cell], cell, size))
}

/// The givens, if the cells are pencil marks: none is empty, and several list candidates.
///
/// Without those two signs, `12` in a cell is a slip of the hand and must be refused.
pub fn pencil_marks(cells: &[&str], size: Size) -> Option<Grid> {
    if size.side() > 9 {
        return None;
    }
    let mut open = 0;
    let mut given = |cell: &&str| {
        let mut listed = 0u16;
        // Posters strike out a candidate as in `12-2`, and put signs and letters beside cells.
        let struck = cell.contains('-');
        for digit in cell.chars().filter_map(|mark| mark.to_digit(10)) {
            if digit == 0 || digit as usize > size.side() || (listed & 1 << digit != 0 && !struck) {
                return None;
            }
            listed |= 1 << digit;
        }
        let entered = cell.len() == 2 && cell.starts_with('u');
        let is_given = listed.count_ones() == 1 && !entered;
        open += usize::from(!is_given) + usize::from(entered);
        (listed != 0).then_some(if is_given { listed.trailing_zeros() as u8 } else { 0 })
    };
    let givens = cells.iter().map(&mut given).collect::<Option<Vec<u8>>>()?;
    Grid::from_cells(&givens).filter(|_| open >= 2)
}
