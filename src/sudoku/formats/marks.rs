//! What the text in a cell means. That depends on the whole grid: `0` is a digit in some, and `A` is 1 or 10.

use crate::sudoku::Size;
use crate::words::{Refusal, excerpt, refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Number(u8),
    /// `A` is 0.
    Letter(u8),
    Other,
}

pub fn is_blank(mark: char) -> bool {
    matches!(mark, '.' | '*' | '_' | '-' | 'x' | 'X')
}

pub fn is_plain(mark: char) -> bool {
    mark.is_ascii_digit() || is_blank(mark)
}

pub fn is_bar(mark: char) -> bool {
    matches!(mark, '|' | '!' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦')
}

/// What may stand between the cells of a row.
pub fn is_frame(mark: char) -> bool {
    is_bar(mark) || matches!(mark, ' ' | '\t' | ',' | ';' | ':' | '&' | '\\' | '"' | '\'' | '`' | '[' | ']' | '{' | '}')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_frame).filter(|&word| !word.is_empty() && word != "+")
}

/// Each character as a cell.
pub fn characters(word: &str) -> impl Iterator<Item = &str> + Clone {
    word.matches(|_| true)
}

impl Mark {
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

/// The digits of a grid, or the first cell that holds none.
pub fn digits(marks: &[Mark], size: Size) -> Result<Vec<u8>, usize> {
    let side = size.side() as u8;
    let (mut from_zero, mut first_letter) = (false, 10);
    if side > 9 {
        let zeros = marks.iter().filter(|&&mark| mark == Mark::Number(0)).count();
        let has_numbers = marks.iter().any(|mark| matches!(mark, Mark::Number(1..)));
        if !has_numbers && marks.iter().any(|mark| matches!(mark, Mark::Letter(letter) if letter + 10 > side)) {
            first_letter = 1;
        } else if marks.contains(&Mark::Empty) {
            from_zero = zeros > 0;
        } else {
            // A full grid in 0 to F has no other mark to show that its zeros are digits.
            let has_letter = |letter: u8| marks.contains(&Mark::Letter(letter));
            from_zero = zeros == size.side() && has_letter(0) && !has_letter(side - 10);
        }
    }
    let digit = |mark: &Mark| match *mark {
        Mark::Empty => 0,
        Mark::Number(number) => number + u8::from(from_zero),
        Mark::Letter(letter) => letter + first_letter + u8::from(from_zero),
        Mark::Other => u8::MAX,
    };
    let digits: Vec<u8> = marks.iter().map(digit).collect();
    digits.iter().position(|&digit| digit > side).map_or(Ok(digits), Err)
}

pub fn unexpected(text: &str, cell: usize, size: Size) -> Refusal {
    let (place, side) = (size.cell_name(cell), size.side());
    if text.chars().count() == 1 {
        refusal!("read-unexpected-character", text = text, place = place, side = side)
    } else {
        refusal!("read-unexpected-text", text = excerpt(text), place = place, side = side)
    }
}

/// The digits of a grid whose cells come in one run.
pub fn read<'a>(mut cells: impl Iterator<Item = &'a str> + Clone) -> Result<Vec<u8>, Refusal> {
    let marks: Vec<Mark> = cells.clone().map(Mark::of).collect();
    let size = Size::of_cells(marks.len()).ok_or_else(|| super::found::miscounted(marks.len()))?;
    digits(&marks, size).map_err(|cell| unexpected(cells.nth(cell).unwrap_or_default(), cell, size))
}

/// The givens, if the cells are pencil marks: none is empty, and several list candidates.
///
/// Without those two signs, `12` in a cell is a slip of the hand and must be refused.
pub fn pencil_marks(cells: &[&str], size: Size) -> Option<Vec<u8>> {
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
        match listed.count_ones() {
            0 => None,
            1 if !entered => Some(listed.trailing_zeros() as u8),
            _ => {
                open += if entered { 2 } else { 1 };
                Some(0)
            }
        }
    };
    let givens = cells.iter().map(&mut given).collect::<Option<Vec<u8>>>()?;
    (open >= 2).then_some(givens)
}
