//! A sketch as SVG, drawn as a textbook draws it: each loop is a bar across, and each call hangs down from it.

use super::node::{self, mark};
use super::page::{BELOW_HEADING, MARGIN, heading_width, page};
use super::shapes::{CAPTION_SIZE, Drawing, NOTE_SIZE, QUIET, SANS, measure, measure_sans, stroke, text};
use super::way::way;
use crate::export::looks::{LINE, Link};
use crate::export::sketch::{LegendSample, Sketch};
use crate::run::{Spacing, TreeLayout};
use crate::words::t;

/// Room for the arrow down the left side.
const AXIS: i32 = 36;
/// Where the root is, below the arrow across.
const TOP: i32 = BELOW_HEADING + 28;
/// The arrow down needs this much, however small the tree is.
const LEAST_HEIGHT: i32 = 90;
const SPACING: Spacing = Spacing { siblings: 7, cousins: 16, snap: 14 };
/// The distances from a row of nodes down to the bar of their loops, and from there to the next row: with and without a
/// label.
const DOWN_TO_BAR: i32 = 12;
const LABELLED_DROP: i32 = 38;
const BARE_DROP: i32 = 14;
const CORNER: i32 = 6;
const BETWEEN_PARTS: i32 = 28;

pub fn lines(sketch: &Sketch) -> Vec<String> {
    let tree = tree(sketch);
    let legend = legend(sketch);
    let way = if sketch.way.is_empty() { None } else { Some(way(&sketch.way)) };
    let way_width = way.as_ref().map_or(0, |way| way.width);
    let inner = (AXIS + tree.width).max(legend.width).max(way_width).max(heading_width(&sketch.heading));

    let mut bottom = TOP + tree.height.max(LEAST_HEIGHT);
    let mut lines = axes(bottom).to_vec();
    let left = MARGIN + AXIS + (inner - AXIS - tree.width) / 2;
    lines.extend(tree.at(left, TOP));
    for part in [Some(legend), way].into_iter().flatten() {
        let top = bottom + BETWEEN_PARTS;
        bottom = top + part.height;
        lines.extend(part.at(MARGIN, top));
    }
    page(&sketch.heading, inner, bottom, lines)
}

/// Where a node goes: its middle, the top and the bottom of its box, and the bar that it hangs from.
#[derive(Clone, Copy)]
struct NodePlace {
    x: i32,
    top: i32,
    bottom: i32,
    bar: i32,
}

fn tree(sketch: &Sketch) -> Drawing {
    let widths: Vec<_> = sketch.nodes.iter().map(node::width).collect();
    let layout = TreeLayout::of(|index| &sketch.nodes[index].children, &widths, SPACING);
    let (places, height) = places(sketch, &layout.middles);
    let mut elements = Vec::new();
    // Neighbours share a bar: one path for each kind keeps it even, and those that matter most come last.
    for kind in Link::ALL {
        let edges = sketch.edges().filter(|&(_, child)| sketch.nodes[child].link() == kind);
        let path: String = edges.map(|(parent, child)| edge(places[parent], places[child])).collect();
        if !path.is_empty() {
            elements.push(link(&path, kind));
        }
    }
    elements.extend(sketch.nodes.iter().zip(places).map(|(node, place)| node::draw(node, place.x, place.top)));
    Drawing { elements, width: layout.width, height }
}

/// Each row is as high as its nodes need. Returns the bottom of the last one too.
fn places(sketch: &Sketch, middles: &[i32]) -> (Vec<NodePlace>, i32) {
    let mut places = Vec::new();
    let mut row = 0..1;
    let mut bottom = 0;
    while !row.is_empty() {
        let nodes = &sketch.nodes[row.clone()];
        let bar = bottom + DOWN_TO_BAR;
        let drop = if nodes.iter().any(|node| node.edge.is_some()) { LABELLED_DROP } else { BARE_DROP };
        let top = if row.start == 0 { 0 } else { bar + drop };
        for (node, &x) in nodes.iter().zip(&middles[row.clone()]) {
            places.push(NodePlace { x, top, bottom: top + node::box_size(node).1, bar });
        }
        bottom = top + nodes.iter().map(node::height).max().unwrap_or(0);
        let children: usize = nodes.iter().map(|node| node.children.len()).sum();
        row = row.end..row.end + children;
    }
    (places, bottom)
}

/// Down to the bar, along it, round a corner, and down to the child.
fn edge(from: NodePlace, to: NodePlace) -> String {
    let start = format!("M{} {}", from.x, from.bottom);
    match (to.x - from.x).clamp(-CORNER, CORNER) {
        0 => format!("{start}V{}", to.top),
        bend => format!("{start}V{}H{}q{bend} 0 {bend} {}V{}", to.bar, to.x - bend, bend.abs(), to.top),
    }
}

fn link(path: &str, link: Link) -> String {
    let (colour, width) = link.pen();
    let stroke = stroke(path, colour, width);
    if link == Link::Untried { format!(r#"<g stroke-dasharray="2 4">{stroke}</g>"#) } else { stroke }
}

/// The legend, drawn on one line.
fn legend(sketch: &Sketch) -> Drawing {
    const SAMPLE_WIDTH: i32 = 26;
    const BETWEEN_ENTRIES: i32 = 18;
    let middle = CAPTION_SIZE * 2 / 3;
    let mut elements = vec![format!(r#"<g font-family="{SANS}" text-anchor="start">"#)];
    let mut x = 0;
    for (sample, meaning) in sketch.legend() {
        elements.push(match sample {
            LegendSample::Look(look) => mark(look, x + 10, middle),
            LegendSample::Left => text(x + 2, CAPTION_SIZE, CAPTION_SIZE, QUIET, "{ }"),
            LegendSample::Link(kind) => link(&format!("M{} {middle}h16", x + 2), kind),
        });
        elements.push(text(x + SAMPLE_WIDTH, CAPTION_SIZE, CAPTION_SIZE, QUIET, &meaning));
        x += SAMPLE_WIDTH + measure_sans(&meaning, CAPTION_SIZE) + BETWEEN_ENTRIES;
    }
    elements.push("</g>".into());
    Drawing { elements, width: x, height: CAPTION_SIZE }
}

/// The two arrows that say which way the loop and the recursion go.
fn axes(bottom: i32) -> [String; 3] {
    const PAST_THE_LABEL: i32 = 30;
    let across = t!("figure-across");
    let down = t!("figure-down");
    let x = MARGIN + 4;
    let y = TOP - 16;
    let width = measure(&across, NOTE_SIZE) + PAST_THE_LABEL;
    let height = (measure(&down, NOTE_SIZE) + PAST_THE_LABEL).min(bottom - y + 20);
    [
        stroke(&format!("M{x} {y}h{width}m-6 -4l6 4l-6 4M{x} {y}v{height}m-4 -6l4 6l4 -6"), LINE, 1.2),
        text(x + 12, y - 7, NOTE_SIZE, QUIET, &across),
        // Unlike a rotation, this leaves Chinese characters upright.
        format!(r#"<g writing-mode="tb">{}</g>"#, text(x + 13, y + 12, NOTE_SIZE, QUIET, &down)),
    ]
}
