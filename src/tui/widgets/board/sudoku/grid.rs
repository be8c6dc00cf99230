//! The whole grid, with the numbers of its rows and columns. One that does not fit scrolls.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::cell::DrawnCell;
use super::lines;
use super::scale::{ColumnNumbers, Lines, Scale};
use crate::run::{Role, Shade, Squares};
use crate::tui::theme::Theme;
use crate::tui::widgets::board::Overlay;
use crate::tui::widgets::{Canvas, Hits, Page, scroll_to};

/// As large as fits. Returns where each cell went.
pub fn draw(page: &mut Page, area: Rect, squares: &Squares, overlay: Overlay) -> Hits<usize> {
    let columns = i32::from(area.width);
    let scale = Scale::largest(squares, columns, area.height.into()).widened(overlay.marks_to_hold, columns);
    draw_at_scale(page, area, squares, scale, overlay)
}

pub fn draw_at_scale(
    page: &mut Page,
    area: Rect,
    squares: &Squares,
    mut scale: Scale,
    overlay: Overlay,
) -> Hits<usize> {
    let theme = page.theme;
    if scale.lines == Lines::None && !theme.has_colour() {
        // Only lines can show the boxes, even if the grid must then scroll.
        scale.lines = Lines::AroundBoxes;
    }
    let chosen = squares.cells.iter().position(|cell| overlay.is_chosen(cell));
    let focus = chosen.unwrap_or(squares.focus) as i32;
    let focus_row = focus / scale.across.cells;
    let focus_col = focus % scale.across.cells;

    let left = scale.left_margin + (i32::from(area.width) - scale.width()).max(0) / 2;
    let top = scale.top_margin() + (i32::from(area.height) - scale.height()).max(0) / 2;
    let grid = page.canvas(area).on_screen(left, top, area.width.into(), area.height.into());
    let scroll_x = scroll_to(scale.start(scale.across, focus_col), scale.length(scale.across), grid.width.into());
    let scroll_y = scroll_to(scale.start(scale.down, focus_row), scale.length(scale.down), grid.height.into());

    let mut canvas = page.canvas(grid).scrolled(scroll_x, scroll_y);
    lines::draw(&mut canvas, theme, scale);
    shade_between_cells(&mut canvas, theme, scale, squares);
    let mut hits = Hits::new();
    for (index, cell) in (0..).zip(&squares.cells) {
        let row = index / scale.across.cells;
        let col = index % scale.across.cells;
        let drawn = DrawnCell { cell, row, col, scale, theme, overlay };
        drawn.draw(&mut canvas);
        // A click on the line after a cell counts for that cell, so that none misses.
        let place = canvas.on_screen(drawn.x(), drawn.y(), scale.across.cell_length + 1, scale.down.cell_length + 1);
        hits.extend(cell.spot.map(|spot| (place, spot)));
    }

    if let Some(first) = squares.numbered_from {
        let is_pointing = chosen.is_some() || squares.cells.iter().any(|cell| is_about_this_step(cell.role));
        let numbers = Numbers { first: first as i32, scale, theme, is_pointing };
        let beside = Rect { x: area.x, width: grid.x - area.x, ..grid };
        numbers.draw_rows(&mut page.canvas(beside).scrolled(0, scroll_y), focus_row);
        let above = Rect { y: grid.y.saturating_sub(scale.top_margin() as u16), height: 1, ..grid };
        if scale.column_numbers != ColumnNumbers::None {
            numbers.draw_columns(&mut page.canvas(above.intersection(area)).scrolled(scroll_x, 0), focus_col);
        }
    }
    hits
}

fn is_about_this_step(role: Role) -> bool {
    matches!(role, Role::Current | Role::Rejected | Role::Undone)
}

/// Shades the lines between shaded cells too, so that a row or a box is one band.
fn shade_between_cells(canvas: &mut Canvas, theme: Theme, scale: Scale, squares: &Squares) {
    let side = scale.across.cells;
    let is_shaded = |row: i32, col: i32| {
        col < side && squares.cells.get((row * side + col) as usize).is_some_and(|cell| cell.shade == Shade::Related)
    };
    for row in 0..side {
        for col in (0..side).filter(|&col| is_shaded(row, col)) {
            for (last_row, last_col) in [(row, col + 1), (row + 1, col), (row + 1, col + 1)] {
                if is_shaded(last_row, last_col) && is_shaded(row, last_col) && is_shaded(last_row, col) {
                    let x = scale.start(scale.across, col);
                    let y = scale.start(scale.down, row);
                    let right = scale.start(scale.across, last_col) + scale.across.cell_length;
                    let bottom = scale.start(scale.down, last_row) + scale.down.cell_length;
                    canvas.paint(x, y, right - x, bottom - y, theme.tint(1));
                }
            }
        }
    }
}

struct Numbers {
    first: i32,
    scale: Scale,
    theme: Theme,
    /// The row and the column of the cell in focus stand out.
    is_pointing: bool,
}

impl Numbers {
    /// Counted from 1 they are `r2` and `c3`, as in the name `r2c3`. Counted from 0 they are a program's indexes.
    fn label(&self, letter: char, index: i32) -> String {
        let number = self.first + index;
        if self.first == 1 { format!("{letter}{number}") } else { number.to_string() }
    }

    fn style(&self, index: i32, focus: i32) -> Style {
        if self.is_pointing && index == focus { self.theme.role(Role::Current) } else { self.theme.faint() }
    }

    fn draw_rows(&self, canvas: &mut Canvas, focus: i32) {
        let down = self.scale.down;
        for row in 0..down.cells {
            let y = self.scale.start(down, row) + (down.cell_length - 1) / 2;
            canvas.put_before(canvas.width() - 1, y, &self.label('r', row), self.style(row, focus));
        }
    }

    fn draw_columns(&self, canvas: &mut Canvas, focus: i32) {
        let across = self.scale.across;
        // Labels of three characters would run into each other.
        let is_crowded = across.cells > 9 && across.cell_length == 3;
        for col in 0..across.cells {
            let label = match self.scale.column_numbers {
                ColumnNumbers::InOutline if across.cell_length > 3 => format!(" {} ", self.first + col),
                ColumnNumbers::Above if !is_crowded => self.label('c', col),
                _ => (self.first + col).to_string(),
            };
            canvas.put_within(self.scale.start(across, col), across.cell_length, 0, &label, self.style(col, focus));
        }
    }
}
