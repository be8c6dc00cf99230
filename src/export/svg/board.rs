//! Any board as SVG, its parts from top to bottom.

use super::cell::{TEXT_SIZE, TILE, colours, tile};
use super::graph::graph;
use super::page::{BELOW_HEADING, MARGIN, heading_width, page};
use super::shapes::{
    Area, CAPTION_SIZE, Drawing, INK, NOTE_SIZE, QUIET, centred, measure, outline, rectangle, stroke, text,
};
use super::squares::squares;
use crate::export::looks::LINE;
use crate::export::text::{Heading, TEXT_COLUMNS, fitted, marked_text};
use crate::run::{Bar, Board, Cell, Meter, Part, Role, Squares, Strip};

const BETWEEN_PARTS: i32 = 20;
const BETWEEN_TILES: i32 = 6;
/// The space on both sides of a text together.
const PADDING: i32 = 14;
/// A grid is about this large, unless its squares would then be too small or too large.
const GRID: i32 = 720;
const SMALLEST_SQUARE: i32 = 20;
const LARGEST_SQUARE: i32 = 60;
/// A strip goes on in a new row past this width.
const WIDEST_STRIP: i32 = 900;
const BAR_LENGTH: i32 = 360;
/// How far the pieces may stick out of a bar that is too full, and how far they do at least.
const MOST_OVERFLOW: i32 = 50;
const LEAST_OVERFLOW: i32 = 8;

pub fn lines(heading: &Heading, board: &Board) -> Vec<String> {
    let indent = board.iter().map(title_width).max().unwrap_or(0);
    let is_chess = matches!(board.first(), Some(Part::Squares(grid)) if grid.is_chessboard());
    let mut parts = Vec::new();
    for part in board {
        parts.push(match part {
            // A chessboard's note explains its dots.
            Part::Note(note) if is_chess => draw(&Part::Note(format!("● {note}")), indent),
            _ => draw(part, indent),
        });
    }
    let widest = parts.iter().map(|part| part.width).max().unwrap_or(0);
    let inner = widest.max(heading_width(heading));
    let mut lines = Vec::new();
    let mut y = BELOW_HEADING;
    for part in parts {
        let height = part.height;
        lines.extend(part.at(MARGIN + (inner - widest) / 2, y));
        y += height + BETWEEN_PARTS;
    }
    page(heading, inner, y - BETWEEN_PARTS, lines)
}

fn title_width(part: &Part) -> i32 {
    match part {
        Part::Strip(Strip { title, .. }) | Part::Bar(Bar { title, .. }) | Part::Meter(Meter { title, .. }) => {
            measure(&fitted(title, TEXT_COLUMNS), CAPTION_SIZE) + PADDING
        }
        _ => 0,
    }
}

/// `indent` is the room for the titles of all parts.
fn draw(part: &Part, indent: i32) -> Drawing {
    match part {
        Part::Squares(grid) => squares(grid, square_side(grid)),
        Part::Graph(nodes) => graph(nodes),
        Part::Strip(items) => strip(items, indent),
        Part::Bar(Bar { title, cells, sizes, capacity, figures }) => {
            let pieces = sizes.iter().map(|&size| i128::from(size)).zip(cells);
            bar(title, pieces, i128::from(*capacity), figures, indent)
        }
        Part::Meter(Meter { title, value, extra, target }) => {
            let cells = [Cell::new(value, Role::Placed), Cell::new(extra, Role::Rejected)];
            let pieces = [*value, *extra].into_iter().zip(&cells).filter(|&(size, _)| size != 0);
            bar(title, pieces, *target, &format!("{value} / {target}"), indent)
        }
        Part::Note(note) => {
            let note = fitted(note, 4 * TEXT_COLUMNS);
            let width = measure(&note, CAPTION_SIZE);
            let elements = vec![text(width / 2, CAPTION_SIZE, CAPTION_SIZE, QUIET, &note)];
            Drawing { elements, width, height: CAPTION_SIZE }
        }
    }
}

fn square_side(grid: &Squares) -> i32 {
    let cols = grid.cols.max(1);
    let longer_side = cols.max(grid.cells.len().div_ceil(cols));
    (GRID / longer_side as i32).clamp(SMALLEST_SQUARE, LARGEST_SQUARE)
}

fn title(title: &str) -> String {
    let label = text(0, TILE / 2 + CAPTION_SIZE / 3, CAPTION_SIZE, QUIET, &fitted(title, TEXT_COLUMNS));
    format!(r#"<g text-anchor="start">{label}</g>"#)
}

fn strip(strip: &Strip, indent: i32) -> Drawing {
    let has_notes = strip.cells.iter().any(|cell| !cell.note.is_empty());
    let row_height = if has_notes { TILE + NOTE_SIZE + BETWEEN_TILES } else { TILE };
    let mut elements = vec![title(&strip.title)];
    let mut right = indent;
    let mut x = indent;
    let mut y = 0;
    for cell in &strip.cells {
        let label = marked_text(cell);
        let note = fitted(&cell.note, TEXT_COLUMNS);
        let is_tile = cell.role != Role::Between;
        let label_width = measure(&label, TEXT_SIZE);
        let width = if is_tile { TILE.max(label_width + PADDING) } else { label_width };
        let width = width.max(measure(&note, NOTE_SIZE));
        if x + width > WIDEST_STRIP {
            x = indent;
            y += row_height + BETWEEN_TILES;
        }
        let area = Area { x, y, width, height: TILE };
        elements.push(if is_tile {
            tile(cell, &label, area, 6)
        } else {
            centred(area.middle(), TEXT_SIZE, width, colours(cell.role).0, &label)
        });
        if !note.is_empty() {
            elements.push(text(x + width / 2, y + row_height - 2, NOTE_SIZE, QUIET, &note));
        }
        x += width + BETWEEN_TILES;
        right = right.max(x);
    }
    Drawing { elements, width: right, height: y + row_height }
}

/// Pieces to scale in a container, each with its size. What sticks far out past its end is cut short.
fn bar<'a>(
    name: &str,
    pieces: impl Iterator<Item = (i128, &'a Cell)>,
    capacity: i128,
    figures: &str,
    indent: i32,
) -> Drawing {
    const INSET: i32 = 3;
    let container = Area { x: indent, y: 0, width: BAR_LENGTH, height: TILE };
    let mut elements = vec![title(name), rectangle(container, 4, "#f1f5f9", &outline(LINE, 1.0))];
    let mut total = 0;
    let mut left = 0;
    for (size, cell) in pieces {
        total += size;
        let to_scale = total * i128::from(BAR_LENGTH) / capacity.max(1);
        let least = if total > capacity { BAR_LENGTH + LEAST_OVERFLOW } else { 0 };
        let right = to_scale.clamp(least.into(), (BAR_LENGTH + MOST_OVERFLOW).into()) as i32;
        if right > left {
            let area = Area { x: indent + left, y: INSET, width: right - left, height: TILE - 2 * INSET };
            elements.push(tile(cell, &marked_text(cell), area, 4));
        }
        left = right;
    }
    elements.push(stroke(&format!("M{} -{INSET}v{}", indent + BAR_LENGTH, TILE + 2 * INSET), INK, 2.0));
    let figures = fitted(figures, 2 * TEXT_COLUMNS);
    let x = indent + BAR_LENGTH + MOST_OVERFLOW + PADDING;
    let width = measure(&figures, CAPTION_SIZE);
    elements.push(centred((x + width / 2, TILE / 2), CAPTION_SIZE, width, INK, &figures));
    Drawing { elements, width: x + width, height: TILE }
}
