//! The candidates in an empty cell of a sudoku. They are written small, so that none is taken for the cell's digit.

use ratatui::style::Style;

use crate::run::{Cell, Role};
use crate::sudoku::{Alphabet, digits_in};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, width};

/// Subscripts and small letters. Numbers past 9 are the letters that type them, since two figures would not fit.
fn small(digit: u8, alphabet: Alphabet, theme: Theme) -> char {
    let key = alphabet.key(digit);
    let subscript =
        key.to_digit(10).filter(|_| !theme.ascii).and_then(|figure| "₀₁₂₃₄₅₆₇₈₉".chars().nth(figure as usize));
    subscript.unwrap_or(key.to_ascii_lowercase())
}

/// Each in a place of its own, as the digits lie in a box of `cols` and `rows`.
pub fn draw_spread(
    canvas: &mut Canvas,
    [[x, y], [wide, high]]: [[i32; 2]; 2],
    (rows, cols): (usize, usize),
    cell: &Cell,
    theme: Theme,
    ink: Style,
) {
    let pitch = [(wide - 3) / (cols as i32 - 1).max(1), (high - 1) / (rows as i32 - 1).max(1)];
    for bit in 0..rows * cols {
        let x = x + 1 + (bit % cols) as i32 * pitch[0];
        let y = y + (bit / cols) as i32 * pitch[1];
        let mark = small(bit as u8 + 1, cell.candidates().alphabet, theme).to_string();
        if cell.candidates().struck >> bit & 1 == 1 {
            let style = if theme.has_colour() { theme.filled(Role::Rejected) } else { theme.strong() };
            canvas.put(x - 1, y, &format!("✗{mark}"), style);
        } else if cell.candidates().digits >> bit & 1 == 1 {
            canvas.put(x, y, &mark, ink);
        } else if theme.ascii && cell.candidates().digits != 0 {
            // ASCII has no small figures. Among dots, a lone candidate is still no digit.
            canvas.put(x, y, ".", ink);
        }
    }
}

/// As many as fit in three columns, and those being ruled out if there are any. Empty if there is nothing to show.
pub fn in_a_row(cell: &Cell, theme: Theme) -> String {
    let (sign, set) = match cell.candidates().struck {
        0 if !cell.candidates().pencilled || cell.candidates().digits == 0 => return String::new(),
        0 => (if theme.ascii { "." } else { "" }, cell.candidates().digits),
        struck => ("✗", struck),
    };
    let marks: String =
        sign.chars().chain(digits_in(set).map(|digit| small(digit, cell.candidates().alphabet, theme))).collect();
    if width(&marks) <= 3 {
        marks
    } else {
        marks.chars().take(2).chain([if theme.ascii { '+' } else { '₊' }]).collect()
    }
}
