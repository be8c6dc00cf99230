//! What the text in a cell means. That depends on the whole grid: `0` is a digit in some, and `A` is 1 or 10.

use super::found::miscounted;
use crate::sudoku::{Alphabet, Grid, MOST_CELLS, Size};
use crate::words::{Refusal, excerpt, refusal};

const WORDS_FOR_EMPTY: [&str; 10] = ["-1", "..", "--", "__", "None", "null", "nil", "NaN", "NA", "undefined"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellMark {
    Empty,
    Number(u8),
    /// `A` is 0.
    Letter(u8),
    Other,
}

/// It stands for an empty cell.
pub fn is_blank(mark: char) -> bool {
    matches!(mark, '.' | '*' | '_' | '-' | 'x' | 'X' | '?')
}

/// It is a cell of a grid up to 9×9.
pub fn is_plain(mark: char) -> bool {
    mark.is_ascii_digit() || is_blank(mark)
}

pub fn is_bar(mark: char) -> bool {
    matches!(mark, '|' | '!' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦')
}

/// It may stand between the cells of a row.
pub fn is_frame(mark: char) -> bool {
    is_bar(mark)
        || matches!(mark, ' ' | '\t' | '\n' | ',' | ';' | ':' | '&' | '\\' | '"' | '\'' | '`' | '[' | ']' | '{' | '}')
}

/// What stands between the parts of the frame. A lone `+` joins two strings.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_frame).filter(|&word| !word.is_empty() && word != "+")
}

/// Each character as a cell.
pub fn characters(word: &str) -> impl Iterator<Item = &str> + Clone {
    word.char_indices().map(|(start, mark)| &word[start..start + mark.len_utf8()])
}

pub fn is_cell(text: &str) -> bool {
    CellMark::of(text) != CellMark::Other
}

impl CellMark {
    #[inline]
    pub fn of(cell: &str) -> Self {
        match *cell.as_bytes() {
            [] => Self::Empty,
            [digit @ b'0'..=b'9'] => Self::Number(digit - b'0'),
            [mark] if is_blank(mark.into()) => Self::Empty,
            [letter] if letter.is_ascii_alphabetic() => Self::Letter(letter.to_ascii_uppercase() - b'A'),
            [tens @ (b'0' | b'1'), ones @ b'0'..=b'9'] => Self::Number((tens - b'0') * 10 + ones - b'0'),
            _ => Self::of_word(cell),
        }
    }

    fn of_word(cell: &str) -> Self {
        if WORDS_FOR_EMPTY.iter().any(|word| word.eq_ignore_ascii_case(cell)) {
            return Self::Empty;
        }
        // As numpy's `savetxt` writes them: `5.000000000000000000e+00`.
        if cell.contains('+') && cell.contains(['e', 'E']) {
            return match cell.parse::<f64>() {
                Ok(-1.0) => Self::Empty,
                Ok(number @ 0.0..=16.0) if number.fract() == 0.0 => Self::Number(number as u8),
                _ => Self::Other,
            };
        }
        // `5.` and `5.0`.
        match cell.trim_end_matches('0').strip_suffix('.') {
            Some("-1") => Self::Empty,
            Some(whole)
                if whole.len() <= 2
                    && let number @ Self::Number(_) = Self::of(whole) =>
            {
                number
            }
            _ => Self::Other,
        }
    }

    /// 0 for an empty cell, and more than any side for what is no digit.
    fn digit(self, alphabet: Alphabet) -> u8 {
        let shift = if alphabet == Alphabet::FromZero { 1 } else { 0 };
        match self {
            Self::Empty => 0,
            Self::Number(number) => number + shift,
            Self::Letter(letter) if alphabet == Alphabet::Letters => letter + 1,
            Self::Letter(letter) => letter + 10 + shift,
            Self::Other => u8::MAX,
        }
    }
}

/// The grid of these cells, or the index of the first that holds no digit.
pub fn digits(cells: &[&str], size: Size) -> Result<Grid, usize> {
    // Beside another sign for empty cells, `?` is a digit that was lost.
    if let Some(index) = cells.iter().position(|&cell| cell == "?")
        && cells.iter().any(|&cell| cell == "." || (cell == "0" && size.side() <= 9))
    {
        return Err(index);
    }
    let alphabet = if size.side() > 9 { alphabet(cells, size) } else { Alphabet::Usual };
    let mut grid = Grid::empty(size).written_in(alphabet);
    for (index, cell) in cells.iter().enumerate() {
        let digit = CellMark::of(cell).digit(alphabet);
        if usize::from(digit) > size.side() {
            return Err(index);
        }
        grid.set(index, digit);
    }
    Ok(grid)
}

/// The alphabet in which a grid larger than 9×9 is written.
fn alphabet(cells: &[&str], size: Size) -> Alphabet {
    let marks: Vec<CellMark> = cells.iter().map(|cell| CellMark::of(cell)).collect();
    let has_letter = |letter: u8| marks.contains(&CellMark::Letter(letter));
    let numbers =
        marks.iter().filter_map(|&mark| if let CellMark::Number(number) = mark { Some(number) } else { None });
    let highest_number = numbers.clone().max().unwrap_or(0);
    let zeros = numbers.filter(|&number| number == 0).count();
    // `G`, in a 16×16 grid.
    let last_usual_letter = size.side() as u8 - 10;

    let has_later_letter = (last_usual_letter + 1..26).any(has_letter);
    let has_zero_beside_blanks = zeros > 0 && marks.contains(&CellMark::Empty);
    // A full grid in 0 to F has no other mark to show that its zeros are digits.
    let is_full_from_zero = zeros == size.side() && has_letter(0) && !has_letter(last_usual_letter);
    if highest_number == 0 && has_later_letter {
        Alphabet::Letters
    } else if has_zero_beside_blanks || is_full_from_zero {
        Alphabet::FromZero
    } else if highest_number >= 10 {
        Alphabet::Numbers
    } else {
        Alphabet::Usual
    }
}

pub fn unexpected(text: &str, cell: usize, size: Size) -> Refusal {
    let id = if text.chars().count() == 1 { "read-unexpected-character" } else { "read-unexpected-text" };
    refusal!(id, text = excerpt(text), place = size.cell_name(cell), side = size.side())
}

/// A grid whose cells come in one run.
pub fn read<'a>(mut cells: impl Iterator<Item = &'a str>) -> Result<Grid, Refusal> {
    let first: Vec<&str> = cells.by_ref().take(MOST_CELLS).collect();
    let count = first.len() + cells.count();
    let size = Size::of_cells(count).ok_or_else(|| miscounted(count))?;
    digits(&first, size).map_err(|cell| unexpected(first[cell], cell, size))
}

/// The givens, if the cells are pencil marks: none is empty, and several list candidates or one is a player's.
///
/// Without those signs, `12` in a cell is a slip of the hand and must be refused.
pub fn pencil_marks(cells: &[&str], size: Size) -> Option<Grid> {
    if size.side() > 9 {
        return None;
    }
    let mut givens = Grid::empty(size);
    let mut cells_with_candidates = 0;
    let mut has_players_digit = false;
    for (index, cell) in cells.iter().enumerate() {
        let listed = listed_digits(cell, size)?;
        if is_players_digit(cell) {
            has_players_digit = true;
        } else if listed.count_ones() > 1 {
            cells_with_candidates += 1;
        } else {
            givens.set(index, listed.trailing_zeros() as u8);
        }
    }
    (cells_with_candidates > 1 || has_players_digit).then_some(givens)
}

/// `u7`, in an `.sdx` file.
pub fn is_players_digit(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'u', b'1'..=b'9'])
}

/// Each as bit `digit`. Posters put signs and letters beside a cell, and strike a candidate out as in `12-2`.
fn listed_digits(cell: &str, size: Size) -> Option<u16> {
    let mut listed = 0u16;
    for digit in cell.chars().filter_map(|mark| mark.to_digit(10)) {
        let is_repeated = listed & (1 << digit) != 0 && !cell.contains('-');
        if digit == 0 || digit as usize > size.side() || is_repeated {
            return None;
        }
        listed |= 1 << digit;
    }
    if listed == 0 { None } else { Some(listed) }
}
