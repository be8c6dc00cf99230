//! A sketch as SVG, drawn as a textbook draws it: each loop is a bar across, and each call hangs down from it.
//!
//! Styles are attributes and marks are paths, since slide programs read little CSS and lack some glyphs.

use quick_xml::escape::escape;
use unicode_width::UnicodeWidthStr;

use super::looks::{CURRENT, FRUITFUL, LINE, Link, Look};
use super::sketch::{Node, Sample, Sketch};
use crate::run::{Spacing, TreeLayout};
use crate::words::t;

const INK: &str = "#0f172a";
const QUIET: &str = "#556274";
const SANS: &str = "'Helvetica Neue', Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', sans-serif";
const MONO: &str = "Menlo, Consolas, 'DejaVu Sans Mono', monospace";

const MARGIN: i32 = 28;
/// Room for the arrow down the left side.
const AXIS: i32 = 36;
/// Where the root is, below the heading and the arrow across.
const TOP: i32 = 128;
const BOX: i32 = 28;
const SPACING: Spacing = Spacing { siblings: 5, cousins: 16, snap: 14 };
const LABEL_SIZE: i32 = 15;
const NOTE_SIZE: i32 = 12;
const KEY_SIZE: i32 = 14;
const MARK: i32 = 16;

/// A column of a monospaced font is 0.6 of its size, and a wide character takes two. No sans-serif text is much wider.
fn measure(text: &str, size: i32) -> i32 {
    (text.width() as i32 * size * 61 + 99) / 100
}

fn text(x: i32, y: i32, size: i32, colour: &str, content: &str) -> String {
    let content = escape(content);
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" xml:space="preserve">{content}</text>"#)
}

fn stroke(path: &str, colour: &str, width: f32) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
}

/// The mark of a look, about its middle.
fn mark(look: Look, x: i32, y: i32) -> String {
    let (ink, fill) = look.colours();
    let (shape, fill, width) = match look {
        Look::Solution => ("m0 -6.5l1.8 4.3 4.6 .4 -3.5 3 1.1 4.5 -4 -2.4 -4 2.4 1.1 -4.5 -3.5 -3 4.6 -.4z", ink, 1.0),
        Look::DeadEnd => ("m0 -5v9m-5 0h10", "none", 2.0),
        Look::Rejected => ("m-4.5 -4.5l9 9m0 -9l-9 9", "none", 2.0),
        Look::Duplicate => ("m-5 -4h10m-10 4h10m-10 4h10", "none", 1.8),
        Look::Cut => ("m7 -5l-10 7.5a2.4 2.4 0 1 0 .1 .1m9.9 2.4l-10 -7.5a2.4 2.4 0 1 1 .1 -.1", "none", 1.4),
        Look::Untried => ("m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0", "none", 1.0),
        Look::Folded => ("m0 -7l10 14h-20z", fill, 1.2),
        Look::Call | Look::Skipped => return String::new(),
    };
    format!(r#"<path d="M{x} {y}{shape}" fill="{fill}" stroke="{ink}" stroke-width="{width}"/>"#)
}

/// What a node says in its box. One with children has no room below for its totals.
fn label(node: &Node) -> String {
    if node.look == Look::Skipped { node.lines().join(" · ") } else { node.label.clone() }
}

fn box_width(node: &Node) -> i32 {
    let text = measure(&label(node), LABEL_SIZE);
    match node.look {
        look if look.is_bare() => text + 8,
        Look::Solution | Look::DeadEnd => text + MARK + 16,
        _ => (text + 14).max(BOX),
    }
}

fn notes(node: &Node) -> Vec<String> {
    if node.look == Look::Folded { node.totals() } else { Vec::new() }
}

fn width(node: &Node) -> i32 {
    notes(node).iter().chain(&node.edge).map(|note| measure(note, NOTE_SIZE) + 4).fold(box_width(node), i32::max)
}

fn height(node: &Node) -> i32 {
    match node.look {
        Look::Folded => BOX + MARK + notes(node).len() as i32 * (NOTE_SIZE + 2),
        look if look.is_bare() => BOX + 6,
        _ => BOX,
    }
}

/// Where a node goes: its middle, its top, and the bar that it hangs from.
#[derive(Clone, Copy)]
struct Place {
    x: i32,
    top: i32,
    bar: i32,
}

/// Each row is as high as its nodes need. Returns the bottom of the last one too.
fn places(sketch: &Sketch, middles: &[i32], left: i32) -> (Vec<Place>, i32) {
    let (mut places, mut row, mut bottom) = (Vec::new(), 0..1, TOP);
    while !row.is_empty() {
        let nodes = &sketch.nodes[row.clone()];
        let bar = bottom + 12;
        let drop = if nodes.iter().any(|node| node.edge.is_some()) { 34 } else { 14 };
        let top = if row.start == 0 { TOP } else { bar + drop };
        places.extend(middles[row.clone()].iter().map(|middle| Place { x: left + middle, top, bar }));
        bottom = top + nodes.iter().map(height).max().unwrap_or(0);
        row = row.end..row.end + nodes.iter().map(|node| node.children.len()).sum::<usize>();
    }
    (places, bottom)
}

fn edge(from: Place, to: Place) -> String {
    let (start, bend) = (format!("M{} {}", from.x, from.top + BOX), (to.x - from.x).clamp(-6, 6));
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

fn draw(node: &Node, Place { x, top, .. }: Place) -> String {
    let ((ink, fill), width, label) = (node.look.colours(), box_width(node), label(node));
    let mut parts: Vec<_> = node.hint.iter().map(|hint| format!("<title>{}</title>", escape(hint))).collect();
    if node.look.is_bare() {
        parts.extend([text(x, top + 15, LABEL_SIZE, ink, &label), mark(node.look, x, top + BOX)]);
        return format!("<g>{}</g>", parts.concat());
    }
    if let Some(edge) = &node.edge {
        let (width, y) = (measure(edge, NOTE_SIZE) + 4, top - 24);
        parts.push(format!(r##"<rect x="{}" y="{y}" width="{width}" height="16" fill="#fff"/>"##, x - width / 2));
        parts.push(text(x, y + 12, NOTE_SIZE, QUIET, edge));
    }
    let (left, round) = (x - width / 2, if node.look == Look::DeadEnd { 2 } else { 9 });
    let (line, weight) = if node.on_path { (CURRENT, 3.0) } else { (ink, 1.4) };
    let dashes = if node.look == Look::Skipped { r#" stroke-dasharray="5 5""# } else { "" };
    let shape = format!(r#"x="{left}" y="{top}" width="{width}" height="{BOX}" rx="{round}""#);
    parts.push(format!(r#"<rect {shape} fill="{fill}" stroke="{line}" stroke-width="{weight}"{dashes}/>"#));
    let (middle, mark) = match node.look {
        Look::Solution | Look::DeadEnd => (x + MARK / 2, mark(node.look, left + 14, top + BOX / 2)),
        look => (x, mark(look, x, top + BOX + 8)),
    };
    parts.extend([text(middle, top + 19, LABEL_SIZE, INK, &label), mark]);
    for (note, line) in notes(node).iter().zip(1..) {
        let colour = if line == 1 { QUIET } else { FRUITFUL };
        parts.push(text(x, top + BOX + MARK + line * (NOTE_SIZE + 2), NOTE_SIZE, colour, note));
    }
    format!("<g>{}</g>", parts.concat())
}

/// The legend on one line, and where it ends.
fn legend(sketch: &Sketch, y: i32) -> (Vec<String>, i32) {
    let (mut lines, mut x) = (Vec::new(), MARGIN);
    for (sample, key) in sketch.legend() {
        let sample = match sample {
            Sample::Look(look) => mark(look, x + 10, y),
            Sample::Link(kind) => link(&format!("M{} {y}h16", x + 2), kind),
        };
        lines.push(sample + &text(x + 26, y + 5, KEY_SIZE, QUIET, &key));
        x += 26 + measure(&key, KEY_SIZE) * 5 / 6 + 20;
    }
    (lines, x)
}

/// The two arrows that say which way the loop and the recursion go.
fn axes(bottom: i32) -> [String; 3] {
    let (across, down, x, y) = (t!("figure-across"), t!("figure-down"), MARGIN + 4, TOP - 16);
    let (width, height) = (measure(&across, NOTE_SIZE) + 30, (measure(&down, NOTE_SIZE) + 30).min(bottom - y + 20));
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
    let heading = measure(&sketch.title, 24) + 16 + measure(&sketch.subject, 16);
    let inner =
        [AXIS + layout.width, heading, measure(&sketch.caption, KEY_SIZE) * 5 / 6, legend(sketch, 0).1 - MARGIN];
    let inner = inner.into_iter().max().unwrap_or(0);
    let (places, bottom) = places(sketch, &layout.middles, MARGIN + AXIS + (inner - AXIS - layout.width) / 2);
    let bottom = bottom.max(TOP + 90);
    let (width, height) = (inner + 2 * MARGIN, bottom + 44 + MARGIN);

    let (title, subject) = (escape(&sketch.title), escape(&sketch.subject));
    let size = format!(r#"width="{width}" height="{height}""#);
    let subject_style = format!(r#"dx="16" font-family="{MONO}" font-size="16" xml:space="preserve""#);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.into(),
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" role="img">"#),
        format!("<title>{title} · {subject}</title><desc>{}</desc>", escape(&sketch.caption)),
        format!(r##"<rect {size} fill="#fff"/>"##),
        format!(r#"<g font-family="{SANS}" stroke-linecap="round" stroke-linejoin="round">"#),
        format!(r#"<text x="{MARGIN}" y="46" fill="{INK}"><tspan font-size="24" font-weight="bold">{title}</tspan>"#)
            + &format!("<tspan {subject_style}>{subject}</tspan></text>"),
        text(MARGIN, 70, KEY_SIZE, QUIET, &sketch.caption),
    ];
    lines.extend(axes(bottom));
    lines.extend(legend(sketch, bottom + 38).0);
    lines.push(format!(r#"<g font-family="{MONO}" text-anchor="middle">"#));
    // Neighbours share a bar: one path for each kind keeps it even, and those that matter most come last.
    for kind in Link::ALL {
        let edges = sketch.edges().filter(|&(_, child)| sketch.nodes[child].link() == kind);
        let path: String = edges.map(|(parent, child)| edge(places[parent], places[child])).collect();
        lines.extend((!path.is_empty()).then(|| link(&path, kind)));
    }
    lines.extend(sketch.nodes.iter().zip(places).map(|(node, place)| draw(node, place)));
    lines.push("</g></g></svg>".into());
    lines
}
