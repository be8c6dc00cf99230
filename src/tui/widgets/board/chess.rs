//! A chessboard in colour. It is painted in half rows, so that a square can hold a queen of its own size.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::Overlay;
use crate::run::{Cell, Content, Role, Shade, Slope, Squares};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, Hits, Page};

/// The columns and rows of a square, largest first.
const SCALES: [[i32; 2]; 7] = [[13, 6], [11, 5], [9, 4], [7, 3], [5, 2], [3, 1], [2, 1]];

/// Pictures, each with as much detail as there is room for. A character is a column by half a row.
type Sprite = &'static [&'static str];

const QUEENS: &[Sprite] = &[
    &["#   #   #", "#   #   #", "## ### ##", "#########", " ####### ", " ####### ", "         ", " ####### "],
    &["#  #  #", "## # ##", "#######", " ##### ", "       ", " ##### "],
    &["# # #", "#####", "#####", " ### "],
];
/// It fills its square from side to side.
const SMALLEST_QUEEN: Sprite = &["# # #", "#####", " ### "];
const CROSSES: &[Sprite] = &[
    &["##     ##", " ##   ## ", "  ## ##  ", "   ###   ", "   ###   ", "  ## ##  ", " ##   ## ", "##     ##"],
    &["##   ##", " ## ## ", "  ###  ", "  ###  ", " ## ## ", "##   ##"],
];

#[derive(Clone, Copy)]
pub struct ChessScale {
    count: i32,
    cell: [i32; 2],
}

impl ChessScale {
    /// The room for the numbers of the rows and columns.
    const MARGIN: [i32; 2] = [3, 1];

    /// `None` if even the smallest is too large.
    pub fn of(squares: &Squares, columns: i32, rows: i32) -> Option<Self> {
        let mut scales = SCALES.into_iter().map(|cell| Self { count: squares.cols as i32, cell });
        scales.find(|scale| scale.size().0 <= columns && scale.size().1 <= rows)
    }

    /// Squares of an even height begin half a row down, which puts their text in the middle.
    fn shift(self) -> i32 {
        1 - self.cell[1] % 2
    }

    pub fn size(self) -> (i32, i32) {
        (Self::MARGIN[0] + self.count * self.cell[0] + 1, Self::MARGIN[1] + self.count * self.cell[1] + self.shift())
    }

    /// The column and row of a square's text.
    fn middle(self, index: usize) -> [i32; 2] {
        let [wide, high] = self.cell;
        let index = index as i32;
        [index % self.count * wide + (wide - 1) / 2, index / self.count * high + high / 2]
    }

    /// A queen that is taken back is still drawn, with its mark on it.
    fn sprite(self, content: &Content) -> Option<Sprite> {
        let fits = |it: &Sprite| it[0].len() as i32 + 2 <= self.cell[0] && it.len() as i32 + 2 <= self.cell[1] * 2;
        match content {
            Content::Queen => QUEENS.iter().copied().find(fits).or((self.cell[1] > 1).then_some(SMALLEST_QUEEN)),
            Content::Cross => CROSSES.iter().copied().find(fits),
            _ => None,
        }
    }
}

/// The columns and rows from one character of a line to the next.
pub fn step_along(slope: Slope) -> [i32; 2] {
    match slope {
        Slope::Level => [1, 0],
        Slope::Upright => [0, 1],
        Slope::Rising => [-2, 1],
        Slope::Falling => [2, 1],
    }
}

/// The colour behind a cell.
pub fn ground(cell: &Cell, [col, row]: [usize; 2], theme: Theme) -> Color {
    theme.chess((col + row) % 2 == 1, cell.shade == Shade::Attacked)
}

/// Paints two rows of pixels into each row of the canvas.
pub fn paint(canvas: &mut Canvas, [left, top]: [i32; 2], [columns, rows]: [i32; 2], pixel: impl Fn(i32, i32) -> Color) {
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let upper = pixel(x, 2 * y);
        let lower = pixel(x, 2 * y + 1);
        canvas.put(left + x, top + y, if upper == lower { " " } else { "▄" }, Style::new().bg(upper).fg(lower));
    }
}

pub fn draw(page: &mut Page, area: Rect, squares: &Squares, scale: ChessScale, overlay: Overlay) -> Hits<usize> {
    let theme = page.theme;
    let [wide, high] = scale.cell;
    let count = scale.count;
    let size = scale.size();
    let corner = [(i32::from(area.width) - size.0) / 2, (i32::from(area.height) - size.1) / 2];
    let mut canvas = page.canvas(area).scrolled(-corner[0] - ChessScale::MARGIN[0], -corner[1] - ChessScale::MARGIN[1]);
    let sprite_of = |cell: &Cell| scale.sprite(&cell.content);
    let cover = |cell: &Cell| match cell.role {
        _ if overlay.is_chosen(cell) => Some(theme.filled(Role::Plain)),
        Role::Plain | Role::Out | Role::Between => None,
        role => Some(theme.filled(role)),
    };
    let looks = |(index, cell): (usize, &Cell)| {
        let ground = ground(cell, [index % squares.cols, index / squares.cols], theme);
        let colour = cover(cell).and_then(|style| style.bg).unwrap_or(ground);
        match sprite_of(cell) {
            // The cursor fills the square, and its picture is cut out of that.
            Some(sprite) if overlay.is_chosen(cell) => (colour, ground, Some(sprite)),
            sprite => (ground, colour, sprite),
        }
    };
    let looks: Vec<_> = squares.cells.iter().enumerate().map(looks).collect();
    paint(&mut canvas, [0, 0], [count * wide, count * high + scale.shift()], |x, y| {
        let y = y - scale.shift();
        let square = usize::try_from(y.div_euclid(2 * high) * count + x / wide).ok().and_then(|index| looks.get(index));
        match square {
            Some(&(ground, colour, Some(sprite))) => {
                let line = y % (2 * high) - (2 * high - sprite.len() as i32 + 1) / 2;
                let column = x % wide - (wide - sprite[0].len() as i32) / 2;
                let pixel = sprite.get(line as usize).and_then(|line| line.as_bytes().get(column as usize));
                if pixel == Some(&b'#') { colour } else { ground }
            }
            Some(&(_, colour, None)) => colour,
            None => theme.page().bg.unwrap_or_default(),
        }
    });

    let mut hits = Hits::new();
    let first = squares.numbered_from.unwrap_or(0);
    for index in 0..squares.cols {
        let style = |focus: usize| if index == focus { theme.strong() } else { theme.faint() };
        let number = (first + index).to_string();
        let [x, y] = scale.middle(index * (squares.cols + 1));
        canvas.put_before(-1, y, &number, style(squares.focus / squares.cols));
        if wide > 2 || count <= 10 || index % 2 == 0 {
            canvas.put(x, -1, &number, style(squares.focus % squares.cols));
        }
    }
    for (index, cell) in squares.cells.iter().enumerate() {
        let [x, y] = scale.middle(index);
        let ink = match sprite_of(cell) {
            // Unseen inside the picture, for text that is copied or read aloud.
            Some(_) if cell.role != Role::Undone => Style::new().fg(looks[index].1).bg(looks[index].1),
            _ => cover(cell).unwrap_or(theme.role(cell.role)),
        };
        // A user's program points at a square before it has decided.
        let text = match cell.role {
            Role::Current if cell.content == Content::Empty => "?",
            Role::Undone => "↩",
            _ => cell.text(),
        };
        canvas.put(x, y, text, ink);
        // A stroke runs right across a large square, so that it meets the next.
        if let Content::Line(slope) = cell.content {
            let [across, down] = step_along(slope);
            let reach = (high - 1) / 2;
            (-reach..=reach).for_each(|by| _ = canvas.put(x + by * across, y + by * down, cell.text(), ink));
        }
        let left = x - (wide - 1) / 2;
        if overlay.has_breakpoint(cell) {
            canvas.put(left, y, "●", theme.role(Role::Rejected));
        }
        hits.extend(cell.spot.map(|spot| (canvas.on_screen(left, y - (high - 1) / 2, wide, high), spot)));
    }
    hits
}
