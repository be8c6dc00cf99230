//! One node of a tree as SVG: its size, its box or its mark, and the choice on the edge above it.

use quick_xml::escape::escape;

use super::shapes::{
    Area, INK, NOTE_SIZE, QUIET, WHITE, chess_square_colour, measure, outline, queen, rectangle, text,
};
use crate::export::looks::{CURRENT, FRUITFUL, Look};
use crate::export::nodes::SketchNode;

/// The height of a box with one line, and the side of a mark.
const BOX: i32 = 28;
const MARK: i32 = 16;
const LABEL_SIZE: i32 = 15;
const LABEL_BASELINE: i32 = 19;
/// The space on both sides of a text together: in a box, and outside one.
const PADDING: i32 = 14;
const SPACE: i32 = 4;
const EDGE_SIZE: i32 = 15;
/// How far above its node the choice on an edge begins.
const EDGE_LABEL_RISE: i32 = 28;
const NOTE_HEIGHT: i32 = NOTE_SIZE + 3;
/// The chessboard in a node: its squares, its whole side at most, and the room around it.
const SQUARE: i32 = 14;
const LARGEST_BOARD: i32 = 112;
const RIM: i32 = 4;

/// The mark of a look, about its middle.
pub fn mark(look: Look, x: i32, y: i32) -> String {
    const STAR: &str = "m0 -6.5l1.8 4.3 4.6 .4 -3.5 3 1.1 4.5 -4 -2.4 -4 2.4 1.1 -4.5 -3.5 -3 4.6 -.4z";
    let (ink, fill) = look.colours();
    let (shape, fill, width) = match look {
        Look::Solution => (STAR, ink, 1.0),
        Look::Beaten => (STAR, "none", 1.0),
        Look::DeadEnd => ("m0 -5h2a3.5 3.5 0 0 1 0 7h-7.5m3 -3l-3 3 3 3", "none", 1.6),
        Look::Rejected => ("m-4.5 -4.5l9 9m0 -9l-9 9", "none", 2.0),
        Look::Bounded => ("m-6 0a6 6 0 1 0 12 0a6 6 0 1 0 -12 0m1.8 4.2l8.4 -8.4", "none", 1.6),
        Look::Duplicate => ("m-5 -2.5h10m-10 5h10", "none", 1.8),
        Look::Cut => ("m7 -5l-10 7.5a2.4 2.4 0 1 0 .1 .1m9.9 2.4l-10 -7.5a2.4 2.4 0 1 1 .1 -.1", "none", 1.4),
        Look::CutOff => ("m-4 0h8", "none", 1.6),
        Look::Untried => ("m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0", "none", 1.0),
        Look::Folded => ("m0 -7l10 14h-20z", fill, 1.2),
        Look::Call | Look::Skipped => return String::new(),
    };
    format!(r#"<path d="M{x} {y}{shape}" fill="{fill}" stroke="{ink}" stroke-width="{width}"/>"#)
}

/// A call that has come to an end has a mark that says how.
fn has_ending_mark(node: &SketchNode) -> bool {
    matches!(node.look, Look::Solution | Look::Beaten | Look::DeadEnd)
}

/// What a node says in its box. One with children has no room below for its totals.
fn label(node: &SketchNode) -> String {
    if node.look == Look::Skipped { node.lines().join(" · ") } else { node.label.clone() }
}

/// The lines under its mark.
fn notes(node: &SketchNode) -> Vec<String> {
    if node.look == Look::Folded { node.totals() } else { Vec::from_iter(node.why.clone()) }
}

fn square_side(rows: &[Vec<bool>]) -> i32 {
    SQUARE.min(LARGEST_BOARD / rows.len() as i32)
}

/// The width and the height of its box. A choice that led to no call has only a mark.
pub fn box_size(node: &SketchNode) -> (i32, i32) {
    if node.look.is_bare() {
        return (MARK, MARK);
    }
    if let Some(rows) = &node.queens {
        let side = rows.len() as i32 * square_side(rows) + 2 * RIM;
        return (side, side);
    }
    let mark_width = if has_ending_mark(node) { MARK } else { 0 };
    let width = mark_width + measure(&label(node), LABEL_SIZE) + PADDING;
    match &node.left {
        Some(left) => (width.max(measure(left, NOTE_SIZE) + PADDING), BOX + NOTE_HEIGHT),
        None => (width.max(BOX), BOX),
    }
}

/// With all that stands over and under its box.
pub fn width(node: &SketchNode) -> i32 {
    let widest_note = notes(node).iter().map(|note| measure(note, NOTE_SIZE)).max().unwrap_or(0);
    let edge = node.edge.as_ref().map_or(0, |edge| measure(edge, EDGE_SIZE));
    box_size(node).0.max(widest_note + SPACE).max(edge + SPACE)
}

/// With all that stands under its box.
pub fn height(node: &SketchNode) -> i32 {
    let is_marked_board = node.queens.is_some() && has_ending_mark(node) && node.children.is_empty();
    let mark_height = if node.look == Look::Folded || is_marked_board { MARK + SPACE } else { 0 };
    box_size(node).1 + mark_height + notes(node).len() as i32 * NOTE_HEIGHT
}

/// `x` is its middle, and `top` the top of its box.
pub fn draw(node: &SketchNode, x: i32, top: i32) -> String {
    let (ink, _) = node.look.colours();
    let (width, height) = box_size(node);
    let mut elements = Vec::from_iter(node.tooltip.iter().map(|tooltip| format!("<title>{}</title>", escape(tooltip))));
    if let Some(edge) = &node.edge {
        let width = measure(edge, EDGE_SIZE) + SPACE;
        let area = Area { x: x - width / 2, y: top - EDGE_LABEL_RISE, width, height: EDGE_SIZE + SPACE };
        elements.push(rectangle(area, 0, WHITE, ""));
        elements.push(text(x, area.y + EDGE_SIZE, EDGE_SIZE, if node.look.is_bare() { ink } else { INK }, edge));
    }
    let mut baseline = top + MARK;
    if node.look.is_bare() {
        elements.push(mark(node.look, x, top + MARK / 2 + 1));
    } else {
        elements.extend(call(node, Area { x: x - width / 2, y: top, width, height }));
        baseline += height;
    }
    for (index, note) in notes(node).iter().enumerate() {
        baseline += NOTE_HEIGHT;
        let counts_answers = index > 0;
        elements.push(text(x, baseline, NOTE_SIZE, if counts_answers { FRUITFUL } else { ink }, note));
    }
    format!("<g>{}</g>", elements.concat())
}

/// A call's box, with what is in it and its mark.
fn call(node: &SketchNode, area: Area) -> Vec<String> {
    let (ink, fill) = node.look.colours();
    let mut border = if node.on_path { outline(CURRENT, 3.0) } else { outline(ink, 1.4) };
    if node.look == Look::Skipped {
        border += r#" stroke-dasharray="5 5""#;
    }
    let round = if node.queens.is_some() { RIM + 1 } else { BOX / 3 };
    let mut elements = vec![rectangle(area, round, fill, &border)];

    let (x, _) = area.middle();
    let bottom = area.y + area.height;
    let below = if node.look == Look::Folded { (x, bottom + MARK / 2) } else { (x, bottom + MARK / 2 + SPACE) };
    let (mark_x, mark_y) = if let Some(rows) = &node.queens {
        elements.push(chessboard(rows, area.x + RIM, area.y + RIM));
        // Under a call with children the mark would lie on their edges, so it stands on top.
        if node.children.is_empty() { below } else { (area.x + area.width - MARK / 2, area.y - MARK / 2) }
    } else if has_ending_mark(node) {
        elements.push(text(x + MARK / 2, area.y + LABEL_BASELINE, LABEL_SIZE, INK, &node.label));
        (x - (measure(&node.label, LABEL_SIZE) + SPACE) / 2, area.y + BOX / 2)
    } else {
        elements.push(text(x, area.y + LABEL_BASELINE, LABEL_SIZE, INK, &label(node)));
        below
    };
    elements.push(mark(node.look, mark_x, mark_y));
    if let Some(left) = &node.left {
        elements.push(text(x, bottom - 2 * SPACE, NOTE_SIZE, QUIET, left));
    }
    elements
}

fn chessboard(rows: &[Vec<bool>], left: i32, top: i32) -> String {
    let side = square_side(rows);
    let mut elements = String::new();
    for (row, squares) in (0..).zip(rows) {
        for (col, &has_queen) in (0..).zip(squares) {
            let area = Area::square(left + col * side, top + row * side, side);
            elements += &rectangle(area, 0, chess_square_colour(row, col), "");
            if has_queen {
                elements += &queen(area, INK);
            }
        }
    }
    elements
}
