//! Finds the way of each edge of a graph: along rows and columns, around the nodes, and clear of the edges before it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What a step of a wire costs on top of its length.
const BEND: i32 = 5;
const CROSSING: i32 = 14;
const OVERLAP: i32 = 60;
/// For running along a node's side, where a wire would seem to belong to that node.
const BRUSHING: i32 = 2;
/// In a tree, for leaving a node downward. So the wires to its two children mirror each other.
const DROPPING: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bearing {
    Up,
    Right,
    Down,
    Left,
}

use Bearing::{Down, Left, Right, Up};

impl Bearing {
    const ALL: [Self; 4] = [Up, Right, Down, Left];

    fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    fn is_upright(self) -> bool {
        matches!(self, Up | Down)
    }

    fn from(self, (x, y): WirePoint) -> WirePoint {
        [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)][self as usize]
    }

    pub fn arrow(self) -> &'static str {
        ["▴", "▸", "▾", "◂"][self as usize]
    }
}

pub type WirePoint = (i32, i32);

/// The cells that a node covers.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub x: i32,
    pub y: i32,
    pub wide: i32,
    pub high: i32,
}

impl Block {
    fn points(self) -> impl Iterator<Item = WirePoint> {
        (self.y..self.y + self.high).flat_map(move |y| (self.x..self.x + self.wide).map(move |x| (x, y)))
    }

    /// In columns, of which a row is worth two.
    fn distance(self, (x, y): WirePoint) -> i32 {
        (x - x.clamp(self.x, self.x + self.wide - 1)).abs() + 2 * (y - y.clamp(self.y, self.y + self.high - 1)).abs()
    }

    /// Wires leave and arrive as near to the middle of a side as they can.
    fn off_centre(self, (x, y): WirePoint, bearing: Bearing) -> i32 {
        if bearing.is_upright() {
            (x - self.x - self.wide / 2).abs() * 2
        } else {
            (y - self.y - self.high / 2).abs() * 6
        }
    }
}

/// One cell of a wire.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub at: WirePoint,
    pub enters: Bearing,
    pub leaves: Bearing,
}

impl Segment {
    pub fn glyph(self, heavy: bool) -> &'static str {
        let glyphs = match (self.enters, self.leaves) {
            (Right, Down) | (Up, Left) => ["╮", "┓"],
            (Right, Up) | (Down, Left) => ["╯", "┛"],
            (Left, Down) | (Up, Right) => ["╭", "┏"],
            (Left, Up) | (Down, Right) => ["╰", "┗"],
            (Up | Down, _) => ["│", "┃"],
            (Left | Right, _) => ["─", "━"],
        };
        glyphs[usize::from(heavy)]
    }
}

#[derive(Clone, Copy, Default)]
struct Ground {
    node: bool,
    upright_wire: bool,
    level_wire: bool,
}

pub struct Router {
    size: WirePoint,
    ground: Vec<Ground>,
    is_tree: bool,
}

impl Router {
    pub fn new(size: WirePoint, nodes: &[Block], is_tree: bool) -> Self {
        let mut router = Self { size, ground: vec![Ground::default(); (size.0 * size.1) as usize], is_tree };
        for point in nodes.iter().flat_map(|node| node.points()) {
            if let Some(index) = router.index(point) {
                router.ground[index].node = true;
            }
        }
        router
    }

    fn index(&self, (x, y): WirePoint) -> Option<usize> {
        ((0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)).then(|| (y * self.size.0 + x) as usize)
    }

    fn is_node(&self, point: WirePoint) -> bool {
        self.index(point).is_some_and(|index| self.ground[index].node)
    }

    fn cost(&self, ground: Ground, Segment { at, enters, leaves }: Segment) -> i32 {
        let overlaps = |bearing: Bearing| if bearing.is_upright() { ground.upright_wire } else { ground.level_wire };
        let sides = Bearing::ALL.into_iter().filter(|&side| side != leaves && side != enters.reversed());
        let brushed = sides.filter(|side| self.is_node(side.from(at))).count() as i32;
        let meeting = match ground.upright_wire || ground.level_wire {
            true if overlaps(enters) || overlaps(leaves) => OVERLAP,
            true => CROSSING,
            false => 0,
        };
        1 + i32::from(leaves.is_upright()) + BEND * i32::from(enters != leaves) + BRUSHING * brushed + meeting
    }

    /// The cheapest wire between two nodes, by A* search. It then stands in the way of later ones.
    pub fn lay(&mut self, from: Block, to: Block) -> Vec<Segment> {
        // For each cell and each bearing that a wire can enter it with, the bearing that it had a cell earlier.
        let mut reached: Vec<[Option<Option<Bearing>>; 4]> = vec![[None; 4]; self.ground.len()];
        let mut queue = BinaryHeap::new();
        for (point, bearing) in from.points().flat_map(|point| Bearing::ALL.map(|bearing| (point, bearing))) {
            let at = bearing.from(point);
            let cost = from.off_centre(point, bearing) + if self.is_tree && bearing == Down { DROPPING } else { 0 };
            if !self.is_node(at) {
                queue.push(Reverse((cost + to.distance(at), cost, at, bearing, None)));
            }
        }
        while let Some(Reverse((_, cost, at, enters, before))) = queue.pop() {
            let Some(index) = self.index(at).filter(|&index| reached[index][enters as usize].is_none()) else {
                continue;
            };
            reached[index][enters as usize] = Some(before);
            if self.ground[index].node {
                return self.trace_back(at, enters, &reached);
            }
            for leaves in Bearing::ALL.into_iter().filter(|&leaves| leaves != enters.reversed()) {
                let next = leaves.from(at);
                let mut cost = cost + self.cost(self.ground[index], Segment { at, enters, leaves });
                match to.distance(next) {
                    // An arrow's head needs a straight cell.
                    0 => cost += to.off_centre(next, leaves) + BEND * i32::from(enters != leaves),
                    _ if self.is_node(next) => continue,
                    _ => {}
                }
                queue.push(Reverse((cost + to.distance(next), cost, next, leaves, Some(enters))));
            }
        }
        Vec::new()
    }

    fn trace_back(
        &mut self,
        mut at: WirePoint,
        mut leaves: Bearing,
        reached: &[[Option<Option<Bearing>>; 4]],
    ) -> Vec<Segment> {
        let mut wire = Vec::new();
        while let Some(enters) = self.index(at).and_then(|index| reached[index][leaves as usize].flatten()) {
            at = leaves.reversed().from(at);
            wire.push(Segment { at, enters, leaves });
            if let Some(index) = self.index(at) {
                self.ground[index].upright_wire |= enters.is_upright() || leaves.is_upright();
                self.ground[index].level_wire |= !enters.is_upright() || !leaves.is_upright();
            }
            leaves = enters;
        }
        wire.reverse();
        wire
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn wires_join_their_nodes_without_a_gap_and_share_no_stretch() {
        let nodes = [(1, 1), (12, 1), (23, 1), (12, 5)].map(|(x, y)| Block { x, y, wide: 6, high: 1 });
        let mut router = Router::new((30, 7), &nodes, false);
        let mut taken = HashSet::new();
        for (from, to) in [(0, 1), (1, 0), (1, 2), (0, 2), (0, 3), (1, 3), (2, 3)] {
            let wire = router.lay(nodes[from], nodes[to]);
            let first = wire[0];
            let last = wire[wire.len() - 1];
            assert_eq!(nodes[from].distance(first.enters.reversed().from(first.at)), 0);
            assert_eq!(nodes[to].distance(last.leaves.from(last.at)), 0);
            assert!(wire.windows(2).all(|pair| pair[0].leaves.from(pair[0].at) == pair[1].at));
            for segment in wire {
                assert!(nodes.iter().all(|node| node.distance(segment.at) > 0));
                assert!(taken.insert((segment.at, segment.leaves.is_upright())), "{from}-{to}");
            }
        }
    }
}
