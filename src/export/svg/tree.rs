//! A sketch as SVG, drawn as a textbook draws it: each loop is a bar across, and each call hangs down from it.

use quick_xml::escape::escape;

use super::{INK, KEY_SIZE, MARGIN, MONO, NOTE_SIZE, QUIET, SQUARES, measure, page, queen, rectangle, stroke, text};
use crate::export::looks::{CURRENT, FRUITFUL, LINE, Link, Look};
use crate::export::nodes::SketchNode;
use crate::export::sketch::{LegendSample, Sketch};
use crate::run::{Spacing, TreeLayout};
use crate::words::t;

/// Room for the arrow down the left side.
const AXIS: i32 = 36;
/// Where the root is, below the heading and the arrow across.
const TOP: i32 = 128;
const BOX: i32 = 28;
const SPACING: Spacing = Spacing { siblings: 7, cousins: 16, snap: 14 };
const LABEL_SIZE: i32 = 15;
const EDGE_SIZE: i32 = 14;
/// A square of the chessboard in a node, and the room around that board.
const SQUARE: i32 = 14;
const RIM: i32 = 4;
const MARK: i32 = 16;

/// The mark of a look, about its middle.
fn mark(look: Look, x: i32, y: i32) -> String {
    let (ink, fill) = look.colours();
    let (shape, fill, width) = match look {
        Look::Solution => ("m0 -6.5l1.8 4.3 4.6 .4 -3.5 3 1.1 4.5 -4 -2.4 -4 2.4 1.1 -4.5 -3.5 -3 4.6 -.4z", ink, 1.0),
        Look::DeadEnd => ("m0 -5h2a3.5 3.5 0 0 1 0 7h-7.5m3 -3l-3 3 3 3", "none", 1.6),
        Look::Rejected => ("m-4.5 -4.5l9 9m0 -9l-9 9", "none", 2.0),
        Look::Duplicate => ("m-5 -2.5h10m-10 5h10", "none", 1.8),
        Look::Cut => ("m7 -5l-10 7.5a2.4 2.4 0 1 0 .1 .1m9.9 2.4l-10 -7.5a2.4 2.4 0 1 1 .1 -.1", "none", 1.4),
        Look::CutOff => ("m-4 0h8", "none", 1.6),
        Look::Untried => ("m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0", "none", 1.0),
        Look::Folded => ("m0 -7l10 14h-20z", fill, 1.2),
        Look::Call | Look::Skipped => return String::new(),
    };
    format!(r#"<path d="M{x} {y}{shape}" fill="{fill}" stroke="{ink}" stroke-width="{width}"/>"#)
}

/// What a node says in its box. One with children has no room below for its totals.
fn label(node: &SketchNode) -> String {
    if node.look == Look::Skipped { node.lines().join(" · ") } else { node.label.clone() }
}

/// The width and the height of its box. A choice that led to no call has only a mark.
fn box_size(node: &SketchNode) -> (i32, i32) {
    let label = measure(&label(node), LABEL_SIZE);
    let label = if matches!(node.look, Look::Solution | Look::DeadEnd) { label + MARK + 16 } else { label + 14 };
    match (&node.queens, &node.left) {
        _ if node.look.is_bare() => (MARK, MARK),
        (Some(rows), _) => [rows.len() as i32 * SQUARE + 2 * RIM; 2].into(),
        (_, Some(left)) => (label.max(measure(left, NOTE_SIZE) + 14), BOX + NOTE_SIZE + 3),
        _ => (label.max(BOX), BOX),
    }
}

fn notes(node: &SketchNode) -> Vec<String> {
    if node.look == Look::Folded { node.totals() } else { Vec::new() }
}

fn width(node: &SketchNode) -> i32 {
    let notes = notes(node).into_iter().map(|note| measure(&note, NOTE_SIZE));
    notes
        .chain(node.edge.iter().map(|edge| measure(edge, EDGE_SIZE)))
        .fold(box_size(node).0, |wide, text| wide.max(text + 4))
}

fn height(node: &SketchNode) -> i32 {
    box_size(node).1
        + match node.look {
            Look::Folded => MARK + notes(node).len() as i32 * (NOTE_SIZE + 2),
            Look::Solution | Look::DeadEnd if node.queens.is_some() && node.children.is_empty() => MARK + 4,
            _ => 0,
        }
}

/// Where a node goes: its middle, the top and the bottom of its box, and the bar that it hangs from.
#[derive(Clone, Copy)]
struct NodePlace {
    x: i32,
    top: i32,
    bottom: i32,
    bar: i32,
}

/// Each row is as high as its nodes need. Returns the bottom of the last one too.
fn places(sketch: &Sketch, middles: &[i32], left: i32) -> (Vec<NodePlace>, i32) {
    let mut places = Vec::new();
    let mut row = 0..1;
    let mut bottom = TOP;
    while !row.is_empty() {
        let nodes = &sketch.nodes[row.clone()];
        let bar = bottom + 12;
        let drop = if nodes.iter().any(|node| node.edge.is_some()) { 38 } else { 14 };
        let top = if row.start == 0 { TOP } else { bar + drop };
        let place =
            |(middle, node): (&i32, _)| NodePlace { x: left + middle, top, bottom: top + box_size(node).1, bar };
        places.extend(middles[row.clone()].iter().zip(nodes).map(place));
        bottom = top + nodes.iter().map(height).max().unwrap_or(0);
        row = row.end..row.end + nodes.iter().map(|node| node.children.len()).sum::<usize>();
    }
    (places, bottom)
}

fn edge(from: NodePlace, to: NodePlace) -> String {
    let start = format!("M{} {}", from.x, from.bottom);
    let bend = (to.x - from.x).clamp(-6, 6);
    match bend {
        0 => format!("{start}V{}", to.top),
        _ => format!("{start}V{}H{}q{bend} 0 {bend} {}V{}", to.bar, to.x - bend, bend.abs(), to.top),
    }
}

fn link(path: &str, link: Link) -> String {
    let (colour, width) = link.pen();
    let stroke = stroke(path, colour, width);
    if link == Link::Untried { format!(r#"<g stroke-dasharray="2 4">{stroke}</g>"#) } else { stroke }
}

fn chessboard(rows: &[Vec<bool>], left: i32, top: i32) -> String {
    let mut parts = Vec::new();
    for (row, squares) in (0..).zip(rows) {
        for (col, &has_queen) in (0..).zip(squares) {
            let x = left + col * SQUARE;
            let y = top + row * SQUARE;
            parts.push(rectangle([x, y, SQUARE, SQUARE], 0, SQUARES[(row + col) as usize % 2], ""));
            parts.extend(has_queen.then(|| queen(x + SQUARE / 2, y + SQUARE / 2, SQUARE + 1, INK)));
        }
    }
    parts.concat()
}

fn draw(node: &SketchNode, NodePlace { x, top, bottom, .. }: NodePlace) -> String {
    let (ink, fill) = node.look.colours();
    let (width, height) = box_size(node);
    let mut parts: Vec<_> = node.hint.iter().map(|hint| format!("<title>{}</title>", escape(hint))).collect();
    if let Some(edge) = &node.edge {
        let width = measure(edge, EDGE_SIZE) + 4;
        let y = top - 28;
        parts.push(rectangle([x - width / 2, y, width, 18], 0, "#fff", ""));
        parts.push(text(x, y + 14, EDGE_SIZE, if node.look.is_bare() { ink } else { INK }, edge));
    }
    if node.look.is_bare() {
        return format!("<g>{}{}</g>", parts.concat(), mark(node.look, x, top + MARK / 2 + 1));
    }
    let left = x - width / 2;
    let round = if node.queens.is_some() { RIM + 1 } else { 9 };
    let (line, weight) = if node.on_path { (CURRENT, 3.0) } else { (ink, 1.4) };
    let dashes = if node.look == Look::Skipped { r#" stroke-dasharray="5 5""# } else { "" };
    let outline = format!(r#" stroke="{line}" stroke-width="{weight}"{dashes}"#);
    parts.push(rectangle([left, top, width, height], round, fill, &outline));
    let under = mark(node.look, x, bottom + if node.look == Look::Folded { 8 } else { 12 });
    parts.extend(match (&node.queens, node.look) {
        // Under a call with children the mark would lie on their bar, so it stands on top.
        (Some(rows), Look::DeadEnd) if !node.children.is_empty() => {
            [chessboard(rows, left + RIM, top + RIM), mark(node.look, x + width / 2 - 6, top - 9)]
        }
        (Some(rows), _) => [chessboard(rows, left + RIM, top + RIM), under],
        (_, Look::Solution | Look::DeadEnd) => {
            let start = x - (measure(&node.label, LABEL_SIZE) + MARK) / 2;
            [text(x + MARK / 2, top + 19, LABEL_SIZE, INK, &node.label), mark(node.look, start + 6, top + BOX / 2)]
        }
        _ => [text(x, top + 19, LABEL_SIZE, INK, &label(node)), under],
    });
    parts.extend(node.left.iter().map(|left| text(x, bottom - 8, NOTE_SIZE, QUIET, left)));
    for (note, line) in notes(node).iter().zip(1..) {
        let colour = if line == 1 { QUIET } else { FRUITFUL };
        parts.push(text(x, bottom + MARK + line * (NOTE_SIZE + 2), NOTE_SIZE, colour, note));
    }
    format!("<g>{}</g>", parts.concat())
}

/// The legend on one line, and where it ends.
fn legend(sketch: &Sketch, y: i32) -> (Vec<String>, i32) {
    let mut lines = Vec::new();
    let mut x = MARGIN;
    for (sample, key) in sketch.legend() {
        let sample = match sample {
            LegendSample::Look(look) => mark(look, x + 10, y),
            LegendSample::Left => text(x + 2, y + 5, KEY_SIZE, QUIET, "{ }"),
            LegendSample::Link(kind) => link(&format!("M{} {y}h16", x + 2), kind),
        };
        lines.push(sample + &text(x + 26, y + 5, KEY_SIZE, QUIET, &key));
        x += 26 + measure(&key, KEY_SIZE) * 5 / 6 + 20;
    }
    (lines, x)
}

/// The two arrows that say which way the loop and the recursion go.
fn axes(bottom: i32) -> [String; 3] {
    let across = t!("figure-across");
    let down = t!("figure-down");
    let x = MARGIN + 4;
    let y = TOP - 16;
    let width = measure(&across, NOTE_SIZE) + 30;
    let height = (measure(&down, NOTE_SIZE) + 30).min(bottom - y + 20);
    [
        stroke(&format!("M{x} {y}h{width}m-6 -4l6 4l-6 4M{x} {y}v{height}m-4 -6l4 6l4 -6"), LINE, 1.2),
        text(x + 12, y - 7, NOTE_SIZE, QUIET, &across),
        // Unlike a rotation, this leaves Chinese characters upright.
        format!(r#"<g writing-mode="tb">{}</g>"#, text(x + 13, y + 12, NOTE_SIZE, QUIET, &down)),
    ]
}

pub fn lines(sketch: &Sketch) -> Vec<String> {
    let widths: Vec<_> = sketch.nodes.iter().map(width).collect();
    let layout = TreeLayout::of(|index| &sketch.nodes[index].children, &widths, SPACING);
    let inner = (AXIS + layout.width).max(legend(sketch, 0).1 - MARGIN).max(super::heading_width(&sketch.heading));
    let (places, bottom) = places(sketch, &layout.middles, MARGIN + AXIS + (inner - AXIS - layout.width) / 2);
    let bottom = bottom.max(TOP + 90);
    let mut lines = axes(bottom).to_vec();
    lines.extend(legend(sketch, bottom + 38).0);
    lines.push(format!(r#"<g font-family="{MONO}" text-anchor="middle">"#));
    // Neighbours share a bar: one path for each kind keeps it even, and those that matter most come last.
    for kind in Link::ALL {
        let edges = sketch.edges().filter(|&(_, child)| sketch.nodes[child].link() == kind);
        let path: String = edges.map(|(parent, child)| edge(places[parent], places[child])).collect();
        lines.extend((!path.is_empty()).then(|| link(&path, kind)));
    }
    lines.extend(sketch.nodes.iter().zip(places).map(|(node, place)| draw(node, place)));
    lines.push("</g>".into());
    page(&sketch.heading, inner, bottom + 44, lines)
}
