//! A board that is a graph, as SVG.

use std::fmt;

use super::cell::{TEXT_SIZE, TILE, colours, tile};
use super::shapes::{Area, Drawing, QUIET, measure, stroke};
use crate::export::text::{TEXT_COLUMNS, fitted, marked_text};
use crate::run::{Cell, Edge, Graph, Role};

const BETWEEN_NODES: i32 = 70;
const RIM: i32 = 30;
/// The space on both sides of a node's text together.
const PADDING: i32 = 20;
/// An edge that passes a node's middle closer than this goes round it.
const CLEARANCE: f64 = 30.0;
/// An edge bends out in steps of this: one to pass its opposite, and more to go round a node.
const BEND: f64 = 22.0;
const BENDS_ROUND_A_NODE: usize = 4;
const MOST_PARALLEL_EDGES: usize = 4;
/// Half the width of an edge from a node to itself.
const LOOP_HALF_WIDTH: f64 = 30.0;
const LOOP_HEIGHT: f64 = 55.0;
const BARB_LENGTH: f64 = 11.0;
const BARB_RADIANS: f64 = 0.45;

#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

impl Point {
    fn moved(self, right: f64, down: f64) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.0} {:.0}", self.x, self.y)
    }
}

/// As an element of a web page, which scales it.
pub fn element(nodes: &Graph) -> String {
    let drawing = graph(nodes);
    format!(r#"<svg viewBox="0 0 {} {}">"#, drawing.width, drawing.height) + &drawing.at(0, 0).concat() + "</svg>"
}

pub fn graph(graph: &Graph) -> Drawing {
    let width = graph.cells.iter().map(|cell| measure(&label(cell), TEXT_SIZE) + PADDING).fold(TILE, i32::max);
    let area = |&[row, col]: &[usize; 2]| Area {
        x: RIM + col as i32 * (width + BETWEEN_NODES),
        y: RIM + row as i32 * (TILE + BETWEEN_NODES),
        width,
        height: TILE,
    };
    let nodes: Vec<Area> = graph.places.iter().map(area).collect();
    let mut elements = Vec::new();
    for (index, edge) in graph.edges.iter().enumerate() {
        let path = edge_path(graph, index, &nodes);
        elements.push(match colours(edge.role) {
            (ink, Some(_)) => stroke(&path, ink, 3.0),
            (_, None) if edge.role == Role::Plain => stroke(&path, QUIET, 1.4),
            (ink, None) => stroke(&path, ink, 1.4),
        });
    }
    elements.extend(graph.cells.iter().zip(&nodes).map(|(cell, &area)| tile(cell, &label(cell), area, 12)));
    let right = nodes.iter().map(|node| node.x + node.width).max().unwrap_or(0);
    let bottom = nodes.iter().map(|node| node.y + node.height).max().unwrap_or(0);
    Drawing { elements, width: right + RIM, height: bottom + RIM }
}

fn label(cell: &Cell) -> String {
    format!("{} {}", marked_text(cell), fitted(&cell.note, TEXT_COLUMNS)).trim().to_owned()
}

fn middle(node: Area) -> Point {
    let (x, y) = node.middle();
    Point { x: x.into(), y: y.into() }
}

/// It ends at the borders of its nodes, so that its arrow shows.
fn edge_path(graph: &Graph, index: usize, nodes: &[Area]) -> String {
    let Edge { from, to, .. } = graph.edges[index];
    let (start, curve, last_control) = if from == to {
        let left = middle(nodes[to]).moved(-LOOP_HALF_WIDTH, -LOOP_HEIGHT);
        let right = middle(nodes[to]).moved(LOOP_HALF_WIDTH, -LOOP_HEIGHT);
        (border(nodes[from], left), format!("C{left} {right}"), right)
    } else {
        let control = control_point(graph, index, nodes);
        (border(nodes[from], control), format!("Q{control}"), control)
    };
    let end = border(nodes[to], last_control);
    let mut path = format!("M{start}{curve} {end}");
    if graph.directed {
        let backwards = (last_control.y - end.y).atan2(last_control.x - end.x);
        let barb = |angle: f64| end.moved(BARB_LENGTH * angle.cos(), BARB_LENGTH * angle.sin());
        path += &format!("M{}L{end}L{}", barb(backwards + BARB_RADIANS), barb(backwards - BARB_RADIANS));
    }
    path
}

/// An edge bends if it would run over a node, its opposite or an earlier copy of itself.
fn control_point(graph: &Graph, index: usize, nodes: &[Area]) -> Point {
    let edge = graph.edges[index];
    let from = middle(nodes[edge.from]);
    let to = middle(nodes[edge.to]);
    let dx = to.x - from.x;
    let dy = to.y - from.y;
    let length = dx.hypot(dy).max(1.0);
    let is_in_the_way = |&node: &Area| {
        let Point { x, y } = middle(node).moved(-from.x, -from.y);
        let along = (x * dx + y * dy) / length;
        let beside = (x * dy - y * dx).abs() / length;
        along > 1.0 && along < length - 1.0 && beside < CLEARANCE
    };
    let has_opposite = graph.edges.iter().any(|other| other.from == edge.to && other.to == edge.from);
    let copies = graph.edges[..index].iter().filter(|other| other.from == edge.from && other.to == edge.to).count();
    let detour = if nodes.iter().any(is_in_the_way) { BENDS_ROUND_A_NODE } else { usize::from(has_opposite) };
    let bend = (detour + copies.min(MOST_PARALLEL_EDGES)) as f64 * BEND / length;
    from.moved(dx / 2.0 + dy * bend, dy / 2.0 - dx * bend)
}

/// Where the line from a node's middle towards a point leaves the node.
fn border(node: Area, towards: Point) -> Point {
    const GAP: i32 = 2;
    let middle = middle(node);
    let dx = towards.x - middle.x;
    let dy = towards.y - middle.y;
    let share_to_side = f64::from(node.width / 2 + GAP) / dx.abs();
    let share_to_top = f64::from(node.height / 2 + GAP) / dy.abs();
    let share = share_to_side.min(share_to_top);
    middle.moved(dx * share, dy * share)
}
