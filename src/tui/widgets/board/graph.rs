//! A graph: its nodes on a lattice, and a wire for each edge. It spreads over the room that it has, or else scrolls.

use ratatui::layout::Rect;

use super::cell_marks::marks;
use super::overlay::Overlay;
use super::wires::{Block, Router};
use crate::run::{Cell, Content, Edge, Graph, Role};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, Hits, Page, fit, scroll_to, width};

/// More wires than this cannot be told apart. A graph that has more shows only those of the node in focus.
const MOST_WIRES: usize = 48;
const LONGEST_NAME: i32 = 10;

/// How a graph is laid out. Each pair is across, then down.
#[derive(Clone, Copy)]
pub struct Lattice {
    count: [i32; 2],
    node: [i32; 2],
    gap: [i32; 2],
}

impl Lattice {
    /// The room around the nodes, for wires that pass outside them.
    const MARGIN: [i32; 2] = [2, 1];

    pub fn of(graph: &Graph, columns: i32, rows: i32) -> Self {
        let count = [1, 0].map(|axis| graph.places.iter().map(|place| place[axis] as i32 + 1).max().unwrap_or(1));
        let text = graph.cells.iter().map(|cell| width(&text(cell))).max().unwrap_or(0);
        let lattice = |node, gap| Self { count, node, gap };
        let tall = [[10, 3], [7, 3], [7, 2], [5, 2]].map(|gap| lattice([text + 4, 3], gap));
        let low = [[7, 3], [5, 3], [5, 2], [3, 2], [5, 1], [3, 1]].map(|gap| lattice([text + 2, 1], gap));
        let fits = |lattice: &Self| lattice.size().0 <= columns && lattice.size().1 <= rows;
        tall.into_iter().chain(low).find(fits).unwrap_or(lattice([text + 2, 1], [3, 2]))
    }

    pub fn size(&self) -> (i32, i32) {
        [0, 1].map(|axis| self.start(axis, self.count[axis]) - self.gap[axis] + Self::MARGIN[axis]).into()
    }

    fn start(&self, axis: usize, index: i32) -> i32 {
        Self::MARGIN[axis] + index * (self.node[axis] + self.gap[axis])
    }

    fn block(&self, [row, col]: [usize; 2]) -> Block {
        Block { x: self.start(0, col as i32), y: self.start(1, row as i32), wide: self.node[0], high: self.node[1] }
    }
}

fn text(cell: &Cell) -> String {
    let name = fit(cell.text(), LONGEST_NAME);
    if cell.note.is_empty() { name } else { format!("{name} {}", cell.note) }
}

pub fn draw(page: &mut Page, area: Rect, graph: &Graph, overlay: Overlay) -> Hits<usize> {
    let theme = page.theme;
    let room = [i32::from(area.width), i32::from(area.height)];
    let lattice = Lattice::of(graph, room[0], room[1]);
    let blocks: Vec<_> = graph.places.iter().map(|&place| lattice.block(place)).collect();
    let focus = graph.cells.iter().position(|cell| overlay.is_chosen(cell)).unwrap_or(graph.focus);
    let Some(&Block { x, y, wide, high }) = blocks.get(focus) else { return Hits::new() };
    let size = <[i32; 2]>::from(lattice.size());
    let middle = [x + wide / 2, y + high / 2];
    let [left, top] =
        [0, 1].map(|axis| scroll_to(middle[axis], size[axis], room[axis]) - (room[axis] - size[axis]).max(0) / 2);
    let mut canvas = page.canvas(area).scrolled(left, top);

    let mut edges = graph.edges.clone();
    if edges.len() > MOST_WIRES {
        edges.retain(|edge| edge.from == focus || edge.to == focus);
        if edges.len() > MOST_WIRES / 2 {
            edges.sort_by_key(|edge| !is_loud(edge.role));
            edges.truncate(MOST_WIRES / 2);
        }
    }
    let router = Router::new(lattice.size(), &blocks, is_tree(graph));
    draw_edges(&mut canvas, theme, edges, graph.directed, &blocks, router);

    let mut hits = Hits::new();
    for (cell, &block) in graph.cells.iter().zip(&blocks) {
        draw_node(&mut canvas, theme, cell, block, overlay);
        hits.extend(cell.spot.map(|spot| (canvas.on_screen(block.x, block.y, block.wide, block.high), spot)));
    }
    hits
}

/// Each node but one hangs from a node on the row above it.
fn is_tree(graph: &Graph) -> bool {
    let leads_down = |edge: &Edge| graph.places[edge.to][0] == graph.places[edge.from][0] + 1;
    graph.edges.len() + 1 == graph.cells.len() && graph.edges.iter().all(leads_down)
}

fn is_loud(role: Role) -> bool {
    !matches!(role, Role::Plain | Role::Out)
}

fn draw_edges(
    canvas: &mut Canvas,
    theme: Theme,
    mut edges: Vec<Edge>,
    directed: bool,
    blocks: &[Block],
    mut router: Router,
) {
    // Short edges take the straight ways. Roles have no say, so that a wire stays where it is from step to step.
    edges.sort_by_key(|edge| {
        let from = blocks[edge.from];
        let to = blocks[edge.to];
        (from.x - to.x).abs() + 2 * (from.y - to.y).abs()
    });
    let mut lay =
        |edge: &Edge| if edge.from == edge.to { Vec::new() } else { router.lay(blocks[edge.from], blocks[edge.to]) };
    let mut wires: Vec<_> = edges.iter().map(|edge| (edge, lay(edge))).collect();
    wires.sort_by_key(|(edge, _)| is_loud(edge.role));
    for (edge, wire) in wires {
        let style = theme.role(edge.role).not_underlined();
        if edge.from == edge.to {
            canvas.put(blocks[edge.to].x + blocks[edge.to].wide, blocks[edge.to].y - 1, "↻", style);
        }
        for (index, segment) in wire.iter().enumerate() {
            let glyph = match is_loud(edge.role) {
                _ if directed && index + 1 == wire.len() => segment.leaves.arrow(),
                // ASCII has no heavy lines.
                true if theme.ascii => "*",
                heavy => segment.glyph(heavy),
            };
            canvas.put(segment.at.0, segment.at.1, glyph, style);
        }
    }
}

fn draw_node(canvas: &mut Canvas, theme: Theme, cell: &Cell, Block { x, y, wide, high }: Block, overlay: Overlay) {
    let heat = overlay.heat(cell, theme);
    let style = match (&heat, &cell.content) {
        _ if overlay.is_chosen(cell) => theme.filled(Role::Plain),
        (Some((_, style)), _) => *style,
        (_, &Content::Coloured { colour, .. }) if cell.role != Role::Rejected => theme.colour(colour),
        _ if is_loud(cell.role) => theme.filled(cell.role),
        _ => theme.strong().patch(theme.tint(2)),
    };
    let middle = y + high / 2;
    match style.bg {
        _ if high == 1 => {}
        Some(colour) if !theme.ascii => canvas.tile_rims(x, y, wide, high, colour),
        _ => {
            let line = "─".repeat(wide as usize - 2);
            canvas.put(x, y, &format!("╭{line}╮"), theme.dim());
            canvas.put(x, middle, &format!("│{}│", " ".repeat(wide as usize - 2)), theme.dim());
            canvas.put(x, y + 2, &format!("╰{line}╯"), theme.dim());
        }
    }
    canvas.paint(x, middle, wide, 1, style);
    let (before, after) = marks(cell);
    let text = heat.map_or_else(|| format!("{before}{}{after}", text(cell).trim_end()), |(count, _)| count);
    canvas.put_within(x, wide, middle, &text, style);
    if overlay.has_breakpoint(cell) {
        canvas.put(x - 1, y, "●", theme.role(Role::Rejected));
    }
}
