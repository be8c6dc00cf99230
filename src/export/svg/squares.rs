//! A board that is a grid, as SVG.

use super::cell::{TEXT_COLUMNS, colours, marked_text};
use super::shapes::{
    Area, Drawing, NOTE_SIZE, QUIET, SANS, WHITE, centred, chess_square_colour, outline, queen, rectangle, stroke,
};
use crate::export::text::fitted;
use crate::run::{Candidates, Cell, Content, Role, Shade, Slope, Squares};

/// Room for the numbers of the rows and columns.
const RIM: i32 = 24;
/// Kept free inside a square.
const PADDING: i32 = 3;
const DARK: &str = "#334155";
const GRID_LINE: &str = "#cbd5e1";
const WALL: &str = "#475569";
const CANDIDATE: &str = "#7c8798";

pub fn squares(grid: &Squares, side: i32) -> Drawing {
    let cols = grid.cols.max(1) as i32;
    let rows = grid.cells.len().div_ceil(cols as usize) as i32;
    let rim = if grid.numbered_from.is_some() { RIM } else { 0 };
    let width = cols * side;
    let height = rows * side;
    // On a full board every square is attacked, which says nothing.
    let is_answer = grid.cells.iter().any(|cell| cell.role == Role::Answer);
    let mut elements = Vec::new();
    for (index, cell) in (0..).zip(&grid.cells) {
        let row = index / cols;
        let col = index % cols;
        let area = Area::square(rim + col * side, rim + row * side, side);
        let ground = if grid.is_chessboard() { chess_square_colour(row, col) } else { WHITE };
        let fill = fill(grid, cell, ground);
        let mut square = rectangle(area, 0, fill, &outline(GRID_LINE, 0.8));
        if cell.shade != Shade::None && fill == ground && !is_answer {
            square += &rectangle(area, 0, DARK, r#" opacity="0.22""#);
        }
        elements.push(square + &content(cell, area));
    }
    if let Some(first) = grid.numbered_from {
        let number = |middle, index| centred(middle, NOTE_SIZE, side, QUIET, &(first + index as usize).to_string());
        elements.extend((0..cols).map(|col| number((rim + col * side + side / 2, rim / 2), col)));
        elements.extend((0..rows).map(|row| number((rim / 2, rim + row * side + side / 2), row)));
    }
    let (box_rows, box_cols) = grid.boxes().unwrap_or((rows.max(1) as usize, cols as usize));
    let across = (0..=rows).step_by(box_rows).map(|row| format!("M{rim} {}h{width}", rim + row * side));
    let down = (0..=cols).step_by(box_cols).map(|col| format!("M{} {rim}v{height}", rim + col * side));
    elements.push(stroke(&across.chain(down).collect::<String>(), DARK, 2.0));
    if grid.boxes().is_some() {
        elements.insert(0, format!(r#"<g font-family="{SANS}">"#));
        elements.push("</g>".into());
    }
    Drawing { elements, width: rim + width, height: rim + height }
}

fn fill(grid: &Squares, cell: &Cell, ground: &'static str) -> &'static str {
    match cell.role {
        _ if cell.content == Content::Wall => WALL,
        // In a sudoku these are most of the cells, and the colour of their digits is enough.
        Role::Placed | Role::Answer if grid.boxes().is_some() => ground,
        role => colours(role).1.unwrap_or(ground),
    }
}

fn content(cell: &Cell, area: Area) -> String {
    let (ink, _) = colours(cell.role);
    let Area { x, y, width: side, .. } = area;
    let line = |path: String| stroke(&path, ink, 3.0);
    let room = side - PADDING;
    match cell.content {
        Content::Queen if cell.role != Role::Undone => queen(area, ink),
        Content::Wall => String::new(),
        Content::Line(Slope::Level) => line(format!("M{x} {}h{side}", y + side / 2)),
        Content::Line(Slope::Upright) => line(format!("M{} {y}v{side}", x + side / 2)),
        Content::Line(Slope::Falling) => line(format!("M{x} {y}l{side} {side}")),
        Content::Line(Slope::Rising) => line(format!("M{} {y}l-{side} {side}", x + side)),
        Content::Candidates(fitting) => candidates(fitting, area),
        Content::Empty if cell.note.is_empty() => String::new(),
        Content::Empty => centred(area.middle(), side / 3, room, QUIET, &fitted(&cell.note, TEXT_COLUMNS)),
        _ => {
            let label = centred(area.middle(), side * 3 / 5, room, ink, &marked_text(cell));
            if cell.role == Role::Given { format!(r#"<g font-weight="bold">{label}</g>"#) } else { label }
        }
    }
}

/// Each digit has its own place in a small grid inside the square.
fn candidates(fitting: Candidates, area: Area) -> String {
    let has_digit_over_9 = fitting.digits >> 9 != 0;
    let across = if has_digit_over_9 { 4 } else { 3 };
    let offset = |index: i32| PADDING + (area.width - 2 * PADDING) * (2 * index + 1) / (2 * across);
    let mut elements = String::new();
    for bit in (0..u16::BITS as i32).filter(|bit| fitting.digits >> bit & 1 == 1) {
        let digit = fitting.key(bit as u8 + 1).to_string();
        let middle = (area.x + offset(bit % across), area.y + offset(bit / across));
        elements += &centred(middle, area.width / (across + 1), area.width, CANDIDATE, &digit);
    }
    elements
}
