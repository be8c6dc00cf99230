//! A chessboard in colour, with queens as large as its squares.
//!
//! The squares keep their wood. An attacked one has a dot, and one that the step is about has its role's colour.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::overlay::Overlay;
use super::pixels;
use super::sprites::Sprite;
use crate::run::{Cell, Content, Role, Shade, Slope, Squares};
use crate::tui::theme::{ChessPaint, Theme};
use crate::tui::widgets::{Canvas, Hits, Page};

const TALLEST_SQUARE: i32 = 10;
const LEAST_ROWS_FOR_LARGE_DOT: i32 = 6;
/// In pixels, along a row.
const DIAGONAL_HALF_WIDTH: f64 = 1.5;
/// The columns and rows for the numbers along two sides.
const MARGIN: [i32; 2] = [3, 1];

#[derive(Clone, Copy)]
pub struct ChessScale {
    count: i32,
    /// The columns and rows of a square.
    square: [i32; 2],
    margin: [i32; 2],
}

impl ChessScale {
    /// The largest that fits, if any does.
    pub fn of(squares: &Squares, columns: i32, rows: i32) -> Option<Self> {
        // An odd width has a middle column.
        let sizes = (1..=TALLEST_SQUARE).rev().map(|high| [2 * high + 1, high]).chain([[2, 1]]);
        let margin = if squares.numbered_from.is_some() { MARGIN } else { [0, 0] };
        let mut scales = sizes.map(|square| Self { count: squares.cols as i32, square, margin });
        scales.find(|scale| scale.size().0 <= columns && scale.size().1 <= rows)
    }

    pub fn size(self) -> (i32, i32) {
        let right_margin = self.margin[0].min(1);
        (self.margin[0] + self.count * self.square[0] + right_margin, self.margin[1] + self.count * self.square[1])
    }

    fn corner(self, row: usize, col: usize) -> [i32; 2] {
        [col as i32 * self.square[0], row as i32 * self.square[1]]
    }

    /// Where a square's text goes.
    fn middle(self, row: usize, col: usize) -> [i32; 2] {
        let [left, top] = self.corner(row, col);
        [left + (self.square[0] - 1) / 2, top + self.square[1] / 2]
    }
}

pub fn draw(page: &mut Page, area: Rect, squares: &Squares, scale: ChessScale, overlay: Overlay) -> Hits<usize> {
    let theme = page.theme;
    let (columns, rows) = scale.size();
    let left = (i32::from(area.width) - columns) / 2 + scale.margin[0];
    let top = (i32::from(area.height) - rows) / 2 + scale.margin[1];
    let mut canvas = page.canvas(area).scrolled(-left, -top);
    // A solution is shown clean.
    let is_solution = squares.cells.iter().any(|cell| cell.role == Role::Answer);
    draw_numbers(&mut canvas, squares, scale, !is_solution, theme);
    let mut hits = Hits::new();
    for (index, cell) in squares.cells.iter().enumerate() {
        let row = index / squares.cols;
        let col = index % squares.cols;
        let square =
            Square { corner: scale.corner(row, col), middle: scale.middle(row, col), size: scale.square, theme };
        let [x, y] = square.corner;
        let [wide, high] = scale.square;
        let ground = if overlay.is_chosen(cell) { ChessPaint::Cursor } else { ground(cell, row, col) };
        canvas.paint(x, y, wide, high, Style::new().bg(theme.chess(ground)));
        square.draw_content(&mut canvas, cell, !is_solution);
        if overlay.has_breakpoint(cell) {
            canvas.put(x, y, "●", Style::new().fg(theme.chess(ChessPaint::Attack)));
        }
        hits.extend(cell.spot.map(|spot| (canvas.on_screen(x, y, wide, high), spot)));
    }
    hits
}

/// A queen that only stands there leaves her square as it is.
fn ground(cell: &Cell, row: usize, col: usize) -> ChessPaint {
    let stands_out = match cell.role {
        Role::Plain | Role::Out | Role::Between => false,
        Role::Placed => cell.content != Content::Queen,
        Role::Given => cell.content == Content::Queen,
        _ => true,
    };
    if stands_out {
        ChessPaint::Highlight(cell.role)
    } else if (row + col) % 2 == 1 {
        ChessPaint::DarkSquare
    } else {
        ChessPaint::LightSquare
    }
}

fn draw_numbers(canvas: &mut Canvas, squares: &Squares, scale: ChessScale, marks_focus: bool, theme: Theme) {
    let Some(first) = squares.numbered_from else { return };
    let are_crowded = scale.square[0] <= 2 && scale.count > 10;
    for index in 0..squares.cols {
        let style = |focus: usize| if marks_focus && index == focus { theme.strong() } else { theme.faint() };
        let number = (first + index).to_string();
        let [x, y] = scale.middle(index, index);
        canvas.put_before(-1, y, &number, style(squares.focus / squares.cols));
        if !are_crowded || index % 2 == 0 {
            canvas.put(x, -1, &number, style(squares.focus % squares.cols));
        }
    }
}

/// Where one square is on the canvas.
struct Square {
    corner: [i32; 2],
    middle: [i32; 2],
    size: [i32; 2],
    theme: Theme,
}

impl Square {
    fn draw_content(&self, canvas: &mut Canvas, cell: &Cell, shows_attacks: bool) {
        let rows = self.size[1];
        let piece = self.theme.chess(ChessPaint::Piece);
        let has_pixels = rows > 1 && !self.theme.ascii;
        match cell.content {
            Content::Queen if self.theme.ascii => self.draw_lettered_queen(canvas, cell),
            Content::Queen | Content::Cross if has_pixels && let Some(queen) = Sprite::queen(rows) => {
                self.draw_queen(canvas, queen, cell)
            }
            Content::Line(slope) if has_pixels => self.draw_line(canvas, slope),
            Content::Line(_) => self.write(canvas, cell.text(), self.theme.chess(ChessPaint::Attack)),
            Content::Queen if cell.role == Role::Undone => self.write(canvas, "↩", piece),
            // A user's program points at a square before it has decided.
            Content::Empty if cell.role == Role::Current => self.write(canvas, "?", piece),
            Content::Empty if cell.shade == Shade::Attacked && shows_attacks => self.draw_dot(canvas),
            Content::Empty => self.write(canvas, &cell.note, piece),
            _ => self.write(canvas, cell.text(), piece),
        }
    }

    fn write(&self, canvas: &mut Canvas, text: &str, ink: Color) {
        canvas.put_within(self.corner[0], self.size[0], self.middle[1], text, Style::new().fg(ink).bold());
    }

    /// One that cannot stand here is red, with a cross on her. One that is taken back has an arrow.
    fn draw_queen(&self, canvas: &mut Canvas, sprite: Sprite, cell: &Cell) {
        let body =
            self.theme.chess(if cell.content == Content::Cross { ChessPaint::Attack } else { ChessPaint::Piece });
        pixels::stamp(canvas, self.corner, self.size, body, |x, y| sprite.covers(x, y, self.size));
        let marked = Style::new().bg(body).fg(self.theme.chess(ChessPaint::LightSquare)).bold();
        let [x, y] = self.middle;
        match (&cell.content, cell.role) {
            (Content::Cross, _) => canvas.put(x, y, cell.text(), marked),
            (_, Role::Undone) => canvas.put(x, y, "↩", marked),
            // Unseen inside the picture, for text that is copied or read aloud.
            _ => canvas.put(x, y, cell.text(), marked.fg(body)),
        };
    }

    /// ASCII has no blocks, so she is a letter on a dark tile.
    fn draw_lettered_queen(&self, canvas: &mut Canvas, cell: &Cell) {
        let letter = if cell.role == Role::Undone { "↩" } else { cell.text() };
        let tile = if self.size[0] > 3 { format!(" {letter} ") } else { letter.into() };
        let style = Style::new().fg(self.theme.chess(ChessPaint::LightSquare)).bg(self.theme.chess(ChessPaint::Piece));
        canvas.put_within(self.corner[0], self.size[0], self.middle[1], &tile, style.bold());
    }

    fn draw_dot(&self, canvas: &mut Canvas) {
        let style = Style::new().fg(self.theme.chess(ChessPaint::Attack));
        let [x, y] = self.middle;
        match self.size[1] {
            1 => _ = canvas.put(x, y, "·", style.bold()),
            LEAST_ROWS_FOR_LARGE_DOT.. if !self.theme.ascii => {
                let [columns, rows] = self.size;
                let is_inked =
                    |x: i32, y: i32| (columns - 2..columns + 2).contains(&x) && (rows - 1..rows + 1).contains(&y);
                pixels::stamp(canvas, self.corner, self.size, self.theme.chess(ChessPaint::Attack), is_inked);
            }
            // The middle of the square lies between two rows.
            rows if rows % 2 == 0 && !self.theme.ascii => {
                canvas.put(x, y - 1, "▃", style);
                canvas.put(x, y, "▔", style);
            }
            _ => _ = canvas.put(x, y, "■", style),
        }
    }

    /// It runs right across the square, so that it meets the next.
    fn draw_line(&self, canvas: &mut Canvas, slope: Slope) {
        let ink = self.theme.chess(ChessPaint::Attack);
        pixels::stamp(canvas, self.corner, self.size, ink, |x, y| self.is_on_line(slope, x, y));
    }

    fn is_on_line(&self, slope: Slope, x: i32, y: i32) -> bool {
        let [columns, rows] = self.size;
        // From the middle of the square, where its sides are at -1 and 1.
        let across = (f64::from(x) + 0.5) / f64::from(columns) - 1.0;
        let down = (f64::from(y) + 0.5) / f64::from(rows) - 1.0;
        let pixel_width = 1.0 / f64::from(columns);
        match slope {
            Slope::Level => y == rows,
            Slope::Upright => across.abs() < pixel_width,
            Slope::Falling => (across - down).abs() < DIAGONAL_HALF_WIDTH * pixel_width,
            Slope::Rising => (across + down).abs() < DIAGONAL_HALF_WIDTH * pixel_width,
        }
    }
}
