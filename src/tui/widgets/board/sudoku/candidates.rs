//! The candidates in an empty cell. They are written small, so that none is taken for the cell's digit.

use ratatui::style::Style;

use super::scale::Scale;
use crate::run::Candidates;
use crate::sudoku::{digit_bit, digits_in};
use crate::tui::theme::Theme;
use crate::tui::widgets::Canvas;

const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

pub struct Pencil {
    pub candidates: Candidates,
    pub scale: Scale,
    pub theme: Theme,
    pub ink: Style,
    pub struck_ink: Style,
    pub has_cursor: bool,
}

impl Pencil {
    /// Whether the cell has room for each candidate in a place of its own, as the digits lie in a box, and for a cross
    /// before each.
    fn has_places(&self) -> bool {
        let Scale { across, down, .. } = self.scale;
        across.cell_length >= 2 * across.cells_in_box && down.cell_length >= down.cells_in_box
    }

    /// In a cell of one row, candidates that nobody asked for would only be clutter.
    pub fn has_something_to_show(&self) -> bool {
        let is_wanted = self.candidates.pencilled || self.scale.down.cell_length > 1;
        self.candidates.struck != 0 || (is_wanted && self.candidates.digits != 0)
    }

    pub fn draw(&self, canvas: &mut Canvas, x: i32, y: i32) {
        if self.has_places() { self.draw_in_places(canvas, x, y) } else { self.draw_as_list(canvas, x, y) }
    }

    /// A subscript or a small letter. Numbers past 9 are the letters that type them, since two figures would not fit.
    fn small(&self, digit: u8) -> char {
        let key = self.candidates.key(digit);
        match key.to_digit(10) {
            Some(figure) if !self.theme.ascii => SUBSCRIPTS[figure as usize],
            _ => key.to_ascii_lowercase(),
        }
    }

    fn draw_in_places(&self, canvas: &mut Canvas, x: i32, y: i32) {
        let Scale { across, down, .. } = self.scale;
        let left = x + (across.cell_length - (2 * across.cells_in_box - 1)) / 2;
        for place in 0..across.cells {
            let digit = place as u8 + 1;
            let mark_x = left + 2 * (place % across.cells_in_box);
            let mark_y = y + place / across.cells_in_box + (down.cell_length - down.cells_in_box) / 2;
            let mark = self.small(digit).to_string();
            if self.candidates.struck & digit_bit(digit) != 0 {
                canvas.put(mark_x, mark_y, &mark, self.struck_ink);
                canvas.put(mark_x - 1, mark_y, "✗", self.struck_ink);
            } else if self.candidates.digits & digit_bit(digit) != 0 {
                canvas.put(mark_x, mark_y, &mark, self.ink);
            } else if self.theme.ascii && self.candidates.digits != 0 {
                // ASCII has no small figures. Among dots, a lone candidate is still no digit.
                canvas.put(mark_x, mark_y, ".", self.ink);
            }
        }
    }

    /// One after another, in rows of about equal length.
    fn draw_as_list(&self, canvas: &mut Canvas, x: i32, y: i32) {
        let columns = self.scale.across.cell_length as usize;
        let mut marks = self.list(columns * self.scale.down.cell_length as usize);
        if self.has_cursor && marks.len() + "[]".len() <= columns {
            marks.insert(0, ('[', self.ink));
            marks.push((']', self.ink));
        }
        let in_a_row = marks.len().div_ceil(marks.len().div_ceil(columns));
        for (row_y, row) in (y..).zip(marks.chunks(in_a_row)) {
            let left = x + (columns - row.len()) as i32 / 2;
            for (mark_x, (mark, ink)) in (left..).zip(row) {
                canvas.put(mark_x, row_y, &mark.to_string(), *ink);
            }
        }
    }

    /// At least one mark and at most `room`. Those that are struck come last, after a cross, and are the last to go.
    fn list(&self, room: usize) -> Vec<(char, Style)> {
        let Candidates { digits, struck, .. } = self.candidates;
        let mut crossed = Vec::new();
        if struck != 0 {
            crossed.push('✗');
            crossed.extend(self.written(struck, room - 1));
        }
        let mut kept = self.written(digits & !struck, room - crossed.len());
        if struck != 0 && kept == ['…'] {
            // The cross speaks for itself, and an ellipsis before it would only puzzle.
            kept.clear();
        }
        if self.theme.ascii && struck == 0 && digits.count_ones() == 1 {
            kept.insert(0, '.');
        }
        let kept = kept.into_iter().map(|mark| (mark, self.ink));
        kept.chain(crossed.into_iter().map(|mark| (mark, self.struck_ink))).collect()
    }

    /// In at most `room` marks: each digit, or else with ranges. Part of a list would mislead, so the last resort is an
    /// ellipsis alone.
    fn written(&self, digits: u16, room: usize) -> Vec<char> {
        let digits: Vec<u8> = digits_in(digits).collect();
        let one_by_one = digits.iter().map(|&digit| self.small(digit)).collect();
        let mut with_ranges = Vec::new();
        for run in digits.chunk_by(|&digit, &next| digit + 1 == next) {
            if let [first, _, _, .., last] = *run {
                with_ranges.extend([self.small(first), if self.theme.ascii { '-' } else { '₋' }, self.small(last)]);
            } else {
                with_ranges.extend(run.iter().map(|&digit| self.small(digit)));
            }
        }
        [one_by_one, with_ranges, vec!['…']].into_iter().find(|marks| marks.len() <= room).unwrap_or_default()
    }
}
