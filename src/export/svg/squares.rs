//! A board that is a grid, as SVG.

use super::cell::colours;
use super::shapes::{
    Area, Drawing, NOTE_SIZE, QUIET, SANS, WHITE, centred, chess_square_colour, outline, queen, rectangle, stroke,
};
use crate::export::text::{TEXT_COLUMNS, fitted, marked_text};
use crate::run::{Candidates, Cell, Content, Role, Shade, Slope, Squares};

/// Room for the numbers of the rows and columns.
const RIM: i32 = 24;
/// Kept free inside a square.
const PADDING: i32 = 3;
const DARK: &str = "#334155";
const GRID_LINE: &str = "#cbd5e1";
const WALL: &str = "#475569";
const TRAIL: &str = "#a9c9f5";
const ATTACKED: &str = "#dc5a5a";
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
    let mut contents = Vec::new();
    for (index, cell) in (0..).zip(&grid.cells) {
        let row = index / cols;
        let col = index % cols;
        let area = Area::square(rim + col * side, rim + row * side, side);
        let ground = if grid.is_chessboard() { chess_square_colour(row, col) } else { WHITE };
        let fill = fill(grid, cell, ground);
        let mut square = rectangle(area, 0, fill, &outline(GRID_LINE, 0.8));
        if fill == ground && !is_answer {
            square += &shade(cell, area);
        }
        elements.push(square);
        contents.push(content(cell, area));
    }
    if grid.trail.len() > 1 {
        let middle = |&cell: &usize| {
            let cell = cell as i32;
            format!("{} {}", rim + cell % cols * side + side / 2, rim + cell / cols * side + side / 2)
        };
        let points: Vec<_> = grid.trail.iter().map(middle).collect();
        elements.push(stroke(&format!("M{}", points.join("L")), TRAIL, 2.5));
    }
    elements.extend(contents.into_iter().filter(|content| !content.is_empty()));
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

/// An attacked square has a dot, so that the board stays a chessboard.
fn shade(cell: &Cell, area: Area) -> String {
    let (x, y) = area.middle();
    match cell.shade {
        Shade::Attacked if cell.content == Content::Empty && cell.note.is_empty() => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{}" fill="{ATTACKED}"/>"#, area.width / 10)
        }
        Shade::Related | Shade::Matching => rectangle(area, 0, DARK, r#" opacity="0.12""#),
        Shade::Attacked | Shade::None => String::new(),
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
