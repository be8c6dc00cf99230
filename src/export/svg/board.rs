//! Any board as SVG, its parts from top to bottom.

use super::cell::{Shapes, TEXT_COLUMNS, TEXT_SIZE, TILE, centred, colours, outline, tile, words};
use super::graph::graph;
use super::{INK, KEY_SIZE, MARGIN, MONO, NOTE_SIZE, QUIET, SQUARES};
use super::{heading_width, measure, page, queen, rectangle, stroke, text};
use crate::export::looks::LINE;
use crate::export::text::{Heading, fitted};
use crate::run::{Bar, Board, Candidates, Cell, Content, Meter, Part, Role, Shade, Slope, Squares, Strip};

const TOP: i32 = 100;
const GAP: i32 = 20;
/// A strip goes on in a new row past this width, and a bar is this long.
const WIDEST_STRIP: i32 = 900;
const BAR: i32 = 360;

fn square(cell: &Cell, x: i32, y: i32, side: i32, ground: &str) -> String {
    let (ink, fill) = colours(cell.role);
    let middle = (x + side / 2, y + side / 2);
    let fill = if cell.content == Content::Wall { "#475569" } else { fill.unwrap_or(ground) };
    let mut shapes = rectangle([x, y, side, side], 0, fill, &outline("#cbd5e1", 0.6));
    if cell.shade != Shade::None && fill == ground {
        shapes += &rectangle([x, y, side, side], 0, "#334155", r#" opacity="0.22""#);
    }
    let right = x + side;
    let bottom = y + side;
    shapes
        + &match cell.content {
            Content::Queen if cell.role != Role::Undone => queen(middle.0, middle.1, side, ink),
            Content::Wall => String::new(),
            Content::Line(Slope::Upright) => stroke(&format!("M{} {y}V{bottom}", middle.0), ink, 3.0),
            Content::Line(Slope::Falling) => stroke(&format!("M{x} {y}L{right} {bottom}"), ink, 3.0),
            Content::Line(Slope::Rising) => stroke(&format!("M{right} {y}L{x} {bottom}"), ink, 3.0),
            Content::Candidates(fitting) => candidates(fitting, x, y, side),
            Content::Empty => centred(middle.0, middle.1, side / 3, side - 4, QUIET, &fitted(&cell.note, TEXT_COLUMNS)),
            _ => {
                let label = centred(middle.0, middle.1, side * 11 / 20, side - 4, ink, &words(cell));
                if cell.role == Role::Given { format!(r#"<g font-weight="bold">{label}</g>"#) } else { label }
            }
        }
}

fn candidates(fitting: Candidates, x: i32, y: i32, side: i32) -> String {
    let across = if fitting.digits >> 9 == 0 { 3 } else { 4 };
    let at = |start: i32, index: i32| start + 3 + (side - 6) * (2 * index + 1) / (2 * across);
    let write = |bit: i32| {
        let digit = fitting.key(bit as u8 + 1).to_string();
        centred(at(x, bit % across), at(y, bit / across), side / (across + 1), side, "#7c8798", &digit)
    };
    (0..16).filter(|bit| fitting.digits >> bit & 1 == 1).map(write).collect()
}

fn squares(grid: &Squares) -> Shapes {
    let cols = grid.cols.max(1) as i32;
    let rows = (grid.cells.len() as i32 + cols - 1) / cols;
    let side = (720 / cols.max(rows)).clamp(20, 60);
    let rim = if grid.numbered_from.is_some() { 24 } else { 0 };
    let width = cols * side;
    let height = rows * side;
    let mut shapes = Vec::new();
    for (index, cell) in (0..).zip(&grid.cells) {
        let row = index / cols;
        let col = index % cols;
        let ground = if grid.is_chessboard() { SQUARES[(row + col) as usize % 2] } else { "#fff" };
        shapes.push(square(cell, rim + col * side, rim + row * side, side, ground));
    }
    if let Some(first) = grid.numbered_from {
        let number = |x, y, index| centred(x, y, NOTE_SIZE, side, QUIET, &(first + index as usize).to_string());
        shapes.extend((0..cols).map(|col| number(rim + col * side + side / 2, 10, col)));
        shapes.extend((0..rows).map(|row| number(10, rim + row * side + side / 2, row)));
    }
    let (high, wide) = grid.boxes().unwrap_or((rows.max(1) as usize, cols as usize));
    let across = (0..=rows).step_by(high).map(|row| format!("M{rim} {}h{width}", rim + row * side));
    let down = (0..=cols).step_by(wide).map(|col| format!("M{} {rim}v{height}", rim + col * side));
    shapes.push(stroke(&across.chain(down).collect::<String>(), "#334155", 2.0));
    Shapes { shapes, width: rim + width, height: rim + height }
}

fn title(title: &str) -> String {
    format!(r#"<g text-anchor="start">{}</g>"#, text(0, TILE / 2 + 5, KEY_SIZE, QUIET, &fitted(title, TEXT_COLUMNS)))
}

fn strip(strip: &Strip, indent: i32) -> Shapes {
    let row = TILE + if strip.cells.iter().any(|cell| !cell.note.is_empty()) { NOTE_SIZE + 6 } else { 0 };
    let mut drawn = Shapes { shapes: vec![title(&strip.title)], width: indent, height: row };
    let mut x = indent;
    let mut y = 0;
    for cell in &strip.cells {
        let label = words(cell);
        let note = fitted(&cell.note, TEXT_COLUMNS);
        let least = if cell.role == Role::Between { 0 } else { (measure(&label, TEXT_SIZE) + 14).max(TILE) };
        let wide = least.max(measure(&note, NOTE_SIZE)).max(measure(&label, TEXT_SIZE));
        if x + wide > WIDEST_STRIP {
            (x, y) = (indent, y + row + 8);
        }
        drawn.shapes.push(match cell.role {
            Role::Between => centred(x + wide / 2, y + TILE / 2, TEXT_SIZE, wide, colours(cell.role).0, &label),
            _ => tile(cell, &label, [x, y, wide, TILE], 6),
        });
        drawn.shapes.extend((!note.is_empty()).then(|| text(x + wide / 2, y + row - 2, NOTE_SIZE, QUIET, &note)));
        x += wide + 6;
        (drawn.width, drawn.height) = (drawn.width.max(x), y + row);
    }
    drawn
}

/// Pieces to scale in a container. What sticks out past its end is cut short.
fn container<'a>(
    name: &str,
    pieces: impl Iterator<Item = (i128, &'a Cell)>,
    capacity: i128,
    figures: &str,
    indent: i32,
) -> Shapes {
    const OVERFLOW: i32 = 50;
    let mut shapes = vec![title(name), rectangle([indent, 0, BAR, TILE], 4, "#f1f5f9", &outline(LINE, 1.0))];
    let mut total = 0;
    let mut left = 0;
    for (size, cell) in pieces {
        total += size;
        let right = (total * i128::from(BAR) / capacity.max(1)).clamp(0, (BAR + OVERFLOW).into()) as i32;
        let right = if total > capacity { right.max(BAR + 8) } else { right };
        shapes.extend((right > left).then(|| tile(cell, &words(cell), [indent + left, 3, right - left, TILE - 6], 4)));
        left = right;
    }
    let figures = fitted(figures, 2 * TEXT_COLUMNS);
    let x = indent + BAR + OVERFLOW + 10;
    let wide = measure(&figures, KEY_SIZE);
    shapes.push(stroke(&format!("M{} -3v{}", indent + BAR, TILE + 6), INK, 2.0));
    shapes.push(centred(x + wide / 2, TILE / 2, KEY_SIZE, wide, INK, &figures));
    Shapes { shapes, width: x + wide, height: TILE }
}

pub fn lines(heading: &Heading, board: &Board) -> Vec<String> {
    let title_width = |part: &Part| match part {
        Part::Strip(Strip { title, .. }) | Part::Bar(Bar { title, .. }) | Part::Meter(Meter { title, .. }) => {
            measure(&fitted(title, TEXT_COLUMNS), KEY_SIZE) + 14
        }
        _ => 0,
    };
    let indent = board.iter().map(title_width).max().unwrap_or(0);
    let mut lines = Vec::new();
    let mut inner = heading_width(heading);
    let mut y = TOP;
    for part in board {
        let drawn = match part {
            Part::Squares(grid) => squares(grid),
            Part::Graph(nodes) => graph(nodes),
            Part::Strip(items) => strip(items, indent),
            Part::Bar(Bar { title, cells, sizes, capacity, figures }) => {
                container(title, sizes.iter().map(|&size| size.into()).zip(cells), (*capacity).into(), figures, indent)
            }
            Part::Meter(Meter { title, value, extra, target }) => {
                let cells = [Cell::new(value, Role::Placed), Cell::new(extra, Role::Rejected)];
                let pieces = [*value, *extra].into_iter().zip(&cells).filter(|&(size, _)| size != 0);
                container(title, pieces, *target, &format!("{value} / {target}"), indent)
            }
            Part::Note(note) => {
                let note = fitted(note, 4 * TEXT_COLUMNS);
                let width = measure(&note, KEY_SIZE);
                Shapes { shapes: vec![text(width / 2, KEY_SIZE, KEY_SIZE, QUIET, &note)], width, height: KEY_SIZE }
            }
        };
        lines.push(format!(r#"<g transform="translate({MARGIN} {y})" font-family="{MONO}" text-anchor="middle">"#));
        lines.extend(drawn.shapes.into_iter().chain(["</g>".into()]));
        (inner, y) = (inner.max(drawn.width), y + drawn.height + GAP);
    }
    page(heading, inner, y - GAP, lines)
}
