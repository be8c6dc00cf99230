//! A grid of squares: a chessboard, a sudoku, letters. It takes the largest scale that fits, or else scrolls.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Overlay, marks};
use crate::problems::{Cell, Role, Squares};
use crate::sudoku::digit_char;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, Hits, Page, scroll_to, width};

/// How a grid is laid out. Each pair is across, then down.
#[derive(Clone, Copy)]
pub struct Scale {
    count: [i32; 2],
    cell: [i32; 2],
    /// How many cells lie between two lines, if there are lines.
    between_lines: Option<[i32; 2]>,
    /// The room for the numbers of the rows, and of the columns.
    margin: [i32; 2],
}

impl Scale {
    pub fn of(squares: &Squares, columns: i32, rows: i32) -> Self {
        let count = [squares.cols as i32, squares.cells.len().div_ceil(squares.cols.max(1)) as i32];
        let text = squares.cells.iter().map(|cell| width(&cell.text)).max().unwrap_or(0).clamp(1, 8);
        let margin = if squares.numbered_from.is_some() { [3, 1] } else { [0, 0] };
        let scale = |cell, between_lines, margin| Self { count, cell, between_lines, margin };
        let scales = match squares.boxes.map(|(high, wide)| [wide as i32, high as i32]) {
            Some(boxes @ [wide, high]) => vec![
                scale([2 * wide + 1, high], Some(boxes), margin),
                scale([2 * wide + 1, high], Some(boxes), [3, 0]),
                scale([3, 1], Some([1, 1]), margin),
                scale([3, 1], Some(boxes), margin),
                scale([3, 1], Some(boxes), [3, 0]),
                scale([3, 1], None, margin),
            ],
            None => [[text + 6, 3], [text + 4, 2], [text + 2, 1]].map(|cell| scale(cell, None, margin)).into(),
        };
        let fits = |scale: &&Self| scale.size().0 <= columns && scale.size().1 <= rows;
        let smallest = scale([text + 2, 1], squares.boxes.map(|(high, wide)| [wide as i32, high as i32]), margin);
        scales.iter().find(fits).copied().unwrap_or(smallest)
    }

    /// Where the cell of this index begins, along an axis.
    fn start(&self, axis: usize, index: i32) -> i32 {
        let lines = self.between_lines.map_or(0, |between| index / between[axis]);
        self.frame() + index * self.cell[axis] + lines
    }

    /// A grid that has a line around every cell has one around the outside too. Squares two rows high take half a row
    /// more at each end, which puts their text in the middle.
    fn frame(&self) -> i32 {
        i32::from(self.between_lines == Some([1, 1]) || self.is_halved())
    }

    fn is_halved(&self) -> bool {
        self.cell[1] == 2 && self.between_lines.is_none()
    }

    fn length(&self, axis: usize) -> i32 {
        let end = self.start(axis, (self.count[axis] - 1).max(0)) + self.cell[axis];
        end + if self.is_halved() { 0 } else { self.frame() }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.margin[0] + self.length(0) + 1, self.margin[1] + self.length(1))
    }
}

pub fn draw(page: &mut Page, area: Rect, squares: &Squares, overlay: Overlay) -> Hits<usize> {
    let theme = page.theme;
    let room = [i32::from(area.width), i32::from(area.height)];
    let scale = Scale::of(squares, room[0], room[1]);
    let chosen = squares.cells.iter().position(|cell| overlay.is_chosen(cell));
    let place = |index: usize| [index % squares.cols.max(1), index / squares.cols.max(1)].map(|at| at as i32);
    let focus = place(chosen.unwrap_or(squares.focus));
    let spare = [0, 1].map(|axis| room[axis] - scale.margin[axis] - scale.length(axis));
    let corner = [0, 1].map(|axis| (scale.margin[axis] + spare[axis].max(0) / 2).min(room[axis]));
    let scroll =
        [0, 1].map(|axis| scroll_to(scale.start(axis, focus[axis]), scale.length(axis), room[axis] - corner[axis]));
    let window =
        |x: i32, y: i32| Rect::new(area.x + x as u16, area.y + y as u16, area.width - x as u16, area.height - y as u16);

    if let Some(first) = squares.numbered_from {
        let style = |axis: usize, index| if index == focus[axis] { theme.dim() } else { theme.faint() };
        let number = |index: i32| (first as i32 + index).to_string();
        let mut canvas = page.canvas(window(0, corner[1])).scrolled(0, scroll[1]);
        for row in 0..scale.count[1] {
            canvas.put_before(
                corner[0] - 1,
                scale.start(1, row) + (scale.cell[1] - 1) / 2,
                &number(row),
                style(1, row),
            );
        }
        let mut canvas = page.canvas(window(corner[0], 0)).scrolled(scroll[0], 0);
        for col in (0..scale.count[0]).filter(|_| scale.margin[1] > 0) {
            canvas.put_within(scale.start(0, col), scale.cell[0], corner[1] - 1, &number(col), style(0, col));
        }
    }

    let mut canvas = page.canvas(window(corner[0], corner[1])).scrolled(scroll[0], scroll[1]);
    if let Some(boxes) = squares.boxes {
        draw_lines(&mut canvas, theme, scale, [boxes.1 as i32, boxes.0 as i32]);
    }
    let mut hits = Hits::new();
    for (index, cell) in squares.cells.iter().enumerate() {
        let [col, row] = place(index);
        let (x, y) = (scale.start(0, col), scale.start(1, row));
        if !canvas.on_screen(x, y - 1, scale.cell[0], scale.cell[1] + 1).is_empty() {
            Square { cell, x, y, col, row, scale, boxes: squares.boxes }.draw(&mut canvas, theme, overlay);
            hits.extend(cell.spot.map(|spot| (canvas.on_screen(x, y, scale.cell[0], scale.cell[1]), spot)));
        }
    }
    hits
}

/// The lines of a sudoku. Those around a box are heavy when there are others.
fn draw_lines(canvas: &mut Canvas, theme: Theme, scale: Scale, boxes: [i32; 2]) {
    let Some(between) = scale.between_lines else { return };
    let lines = |axis: usize| -> Vec<(i32, bool)> {
        let ends = 1 - scale.frame()..scale.count[axis] + scale.frame();
        let indexes = ends.filter(|index| index % between[axis] == 0);
        indexes.map(|index| (scale.start(axis, index) - 1, index % boxes[axis] == 0)).collect()
    };
    let (columns, rows) = (lines(0), lines(1));
    let framed = scale.frame() == 1;
    let (right, bottom) = (scale.length(0) - 1, scale.length(1) - 1);
    for y in 0..=bottom {
        let row = rows.iter().find(|line| line.0 == y).map(|line| line.1);
        for x in 0..=right {
            let column = columns.iter().find(|line| line.0 == x).map(|line| line.1);
            let glyph = match (column.map(|heavy| heavy && framed), row.map(|heavy| heavy && framed)) {
                (None, None) => continue,
                (Some(heavy), None) => ['│', '┃'][usize::from(heavy)],
                (None, Some(heavy)) => ['─', '━'][usize::from(heavy)],
                (Some(down), Some(across)) => {
                    let edge = |at, last| if at == 0 { 0 } else { 1 + usize::from(at == last) };
                    let crossings = match (down, across) {
                        (true, true) => [['┏', '┳', '┓'], ['┣', '╋', '┫'], ['┗', '┻', '┛']],
                        (true, false) => [['┠', '╂', '┨']; 3],
                        (false, true) => [['┯'; 3], ['┿'; 3], ['┷'; 3]],
                        (false, false) => [['┼'; 3]; 3],
                    };
                    crossings[edge(y, bottom)][edge(x, right)]
                }
            };
            let heavy = framed && (column == Some(true) || row == Some(true));
            canvas.put(x, y, &glyph.to_string(), if heavy { theme.dim() } else { theme.faint() });
        }
    }
}

struct Square<'a> {
    cell: &'a Cell,
    x: i32,
    y: i32,
    col: i32,
    row: i32,
    scale: Scale,
    boxes: Option<(usize, usize)>,
}

impl Square<'_> {
    /// The style of the whole square, and of its text.
    fn styles(&self, theme: Theme) -> (Style, Style) {
        let (cell, [_, high]) = (self.cell, self.scale.cell);
        let dark = (self.col + self.row) % 2 == 1;
        let filled = match cell.role {
            Role::Current | Role::Culprit | Role::Rejected | Role::Duplicate => theme.has_colour(),
            // Half of a sudoku is placed digits, and so many filled squares would drown the rest.
            Role::Placed | Role::Answer => self.boxes.is_none(),
            _ => false,
        };
        let ground = match self.boxes {
            _ if filled => return (theme.filled(cell.role), Style::new()),
            _ if cell.shaded && cell.role != Role::Between => theme.tint(2),
            Some((rows, cols)) if self.scale.between_lines.is_none() => {
                theme.tint(((self.row / rows as i32 + self.col / cols as i32) % 2) as usize)
            }
            Some(_) if high > 1 && dark => theme.tint(0),
            None if high > 1 => theme.tint(if dark { 1 } else { 2 }),
            _ => Style::new(),
        };
        (ground, theme.role(cell.role))
    }

    fn draw(&self, canvas: &mut Canvas, theme: Theme, overlay: Overlay) {
        let (cell, x, y, [wide, high]) = (self.cell, self.x, self.y, self.scale.cell);
        let heat = overlay.heat(cell, theme);
        let (ground, ink) = match &heat {
            _ if overlay.is_chosen(cell) => (theme.filled(Role::Plain), Style::new()),
            Some((_, style)) => (*style, Style::new()),
            None => self.styles(theme),
        };
        self.paint(canvas, theme, ground);
        let middle = y + (high - 1) / 2;
        let (left, right) = marks(cell);
        match (heat, self.boxes) {
            (Some((count, _)), _) if cell.text.is_empty() || high == 1 || self.scale.is_halved() => {
                let rough =
                    format!("e{}", overlay.heat.and_then(|heat| heat.get(cell.spot?)?.checked_ilog10()).unwrap_or(0));
                canvas.put_within(x, wide, middle, if width(&count) < wide { &count } else { &rough }, ink);
            }
            (Some((count, _)), _) => {
                canvas.put_within(x, wide, middle, &cell.text, ink);
                canvas.put_within(x, wide, y + high - 1, &count, ink);
            }
            (None, Some((_, cols))) if cell.text.is_empty() && high > 1 => {
                let ink = if ground.fg.is_some() { ink } else { theme.faint() };
                for bit in (0..16).filter(|bit| cell.candidates >> bit & 1 == 1) {
                    let digit = digit_char(bit as u8 + 1).to_string();
                    canvas.put(x + 1 + bit % cols as i32 * 2, y + bit / cols as i32, &digit, ink);
                }
                if left != " " {
                    canvas.put(x, middle, left, ink);
                    canvas.put(x + wide - 1, middle, right, ink);
                }
            }
            _ if cell.text.is_empty() && left == " " => {
                let is_outlined = theme.has_colour() && high > 1 || self.scale.between_lines == Some([1, 1]);
                let dot = if cell.shaded && !theme.has_colour() {
                    "•"
                } else if is_outlined {
                    ""
                } else {
                    "·"
                };
                canvas.put_within(x, wide, middle, dot, if ground.fg.is_some() { ink } else { theme.faint() });
            }
            _ => {
                let text = if cell.text.trim().is_empty() {
                    if cell.text.is_empty() { " " } else { "␣" }
                } else {
                    &cell.text
                };
                let start = x + (wide - width(text)) / 2;
                canvas.put(start - 1, middle, left.trim(), ink);
                let end = canvas.put(start, middle, text, ink);
                canvas.put(end, middle, right.trim(), ink);
            }
        }
        if overlay.has_breakpoint(cell) {
            canvas.put(x, y, "●", theme.role(Role::Rejected));
        }
    }

    fn paint(&self, canvas: &mut Canvas, theme: Theme, ground: Style) {
        let (x, y, [wide, high]) = (self.x, self.y, self.scale.cell);
        let Some(colour) = ground.bg.filter(|_| self.scale.is_halved() && !theme.ascii) else {
            return canvas.paint(x, y, wide, high, ground);
        };
        // The row above is shared: its lower half is this square's, and its upper half that of the square above.
        canvas.put(x, y - 1, &"▄".repeat(wide as usize), Style::new().fg(colour));
        canvas.paint(x, y, wide, 1, ground);
        if self.row + 1 == self.scale.count[1] {
            canvas.put(x, y + 1, &"▀".repeat(wide as usize), Style::new().fg(colour));
        } else {
            canvas.paint(x, y + 1, wide, 1, Style::new().bg(colour));
        }
    }
}
