//! A board that is a graph, as SVG.

use super::cell::{Shapes, TEXT_COLUMNS, TEXT_SIZE, TILE, colours, tile, words};
use super::{QUIET, measure, stroke};
use crate::export::text::fitted;
use crate::run::{Cell, Graph, Role};

/// An edge bends if it would run over its opposite, its twin or a node.
pub fn graph(graph: &Graph) -> Shapes {
    let label = |cell: &Cell| format!("{} {}", words(cell), fitted(&cell.note, TEXT_COLUMNS)).trim().to_owned();
    let wide = graph.cells.iter().map(|cell| measure(&label(cell), TEXT_SIZE) + 20).fold(TILE + 8, i32::max);
    let pitch = [wide + 70, TILE + 70];
    let rim = 30;
    let middle = |node: usize| {
        let [row, col] = graph.places[node].map(|index| index as i32);
        [rim + wide / 2 + col * pitch[0], rim + TILE / 2 + row * pitch[1]]
    };
    let mut shapes = Vec::new();
    for (index, edge) in graph.edges.iter().enumerate() {
        let [from, to] = [edge.from, edge.to].map(|node| middle(node).map(f64::from));
        let (ink, fill) = colours(edge.role);
        let (ink, weight) = if edge.role == Role::Plain { (QUIET, 1.4) } else { (ink, fill.map_or(1.4, |_| 3.0)) };
        let dx = to[0] - from[0];
        let dy = to[1] - from[1];
        let length = dx.hypot(dy).max(1.0);
        let is_in_the_way = |node| {
            let [x, y] = middle(node).map(f64::from);
            let along = ((x - from[0]) * dx + (y - from[1]) * dy) / length;
            along > 1.0 && along < length - 1.0 && ((x - from[0]) * dy - (y - from[1]) * dx).abs() / length < 30.0
        };
        let twins = graph.edges[..index].iter().filter(|other| (other.from, other.to) == (edge.from, edge.to)).count();
        let has_opposite = graph.edges.iter().any(|other| (other.to, other.from) == (edge.from, edge.to));
        let detour = if (0..graph.cells.len()).any(is_in_the_way) { 4 } else { usize::from(has_opposite) };
        let bend = (detour + twins.min(4)) as f64 * 22.0 / length;
        let control = [from[0].midpoint(to[0]) + dy * bend, from[1].midpoint(to[1]) - dx * bend];
        // An edge ends at the border of its node, so that its arrow shows.
        let border = |node: [f64; 2], towards: [f64; 2]| {
            let dx = towards[0] - node[0];
            let dy = towards[1] - node[1];
            let share = (f64::from(wide / 2 + 2) / dx.abs()).min(f64::from(TILE / 2 + 2) / dy.abs());
            [node[0] + dx * share, node[1] + dy * share]
        };
        let point = |[x, y]: [f64; 2]| format!("{x:.0} {y:.0}");
        let controls =
            if edge.from == edge.to { [-30.0, 30.0].map(|x| [to[0] + x, to[1] - 55.0]) } else { [control; 2] };
        let start = border(from, controls[0]);
        let end = border(to, controls[1]);
        let curve = if edge.from == edge.to {
            format!("C{} {}", point(controls[0]), point(controls[1]))
        } else {
            format!("Q{}", point(control))
        };
        let mut path = format!("M{}{curve} {}", point(start), point(end));
        if graph.directed {
            let back = (controls[1][1] - end[1]).atan2(controls[1][0] - end[0]);
            let barb = |turn: f64| point([end[0] + 11.0 * (back + turn).cos(), end[1] + 11.0 * (back + turn).sin()]);
            path += &format!("M{}L{}L{}", barb(0.45), point(end), barb(-0.45));
        }
        shapes.push(stroke(&path, ink, weight));
    }
    for (node, cell) in graph.cells.iter().enumerate() {
        let [x, y] = middle(node);
        shapes.push(tile(cell, &label(cell), [x - wide / 2, y - TILE / 2, wide, TILE], 12));
    }
    let last = |axis: usize| (0..graph.cells.len()).map(|node| middle(node)[axis]).max().unwrap_or(0);
    Shapes { shapes, width: last(0) + wide / 2 + rim, height: last(1) + TILE / 2 + rim }
}
