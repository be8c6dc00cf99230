//! Places a graph's nodes on a lattice, so that nodes a few edges apart stand about as many places apart.

use std::collections::VecDeque;

/// A larger graph is no use as a picture, and slow to lay out.
pub const MOST_GRAPH_NODES: usize = 100;

/// A try can get stuck in a tangle, so a graph of up to so many nodes gets several.
const SMALL_GRAPH: usize = 20;
const TRIES_FOR_SMALL_GRAPH: usize = 8;
/// How many places apart two nodes should stand, and how much that counts.
const DISTANCE_OF_AN_EDGE: f64 = 1.1;
const DISTANCE_IF_UNCONNECTED: f64 = 2.0;
const WEIGHT_IF_CONNECTED: f64 = 1000.0;
const WEIGHT_IF_UNCONNECTED: f64 = 100.0;

/// A row and a column.
type Point = [usize; 2];

/// The same graph always gets the same places.
pub fn places(nodes: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Vec<Point> {
    let mut neighbours = vec![Vec::new(); nodes];
    for [one, other] in edges {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    // Somewhat more places than nodes, so that there is room to move.
    let rows = (nodes * 4 / 3).isqrt().max(2);
    let cols = (nodes * 3 / 2).div_ceil(rows).max(2);
    let plan = Plan {
        lattice: (0..cols).flat_map(|col| (0..rows).map(move |row| [row, col])).collect(),
        hops: (0..nodes).map(|node| hops_from(node, &neighbours)).collect(),
    };
    let try_count = if nodes <= SMALL_GRAPH { TRIES_FOR_SMALL_GRAPH } else { 1 };
    let tries = (0..nodes).take(try_count).map(|first| plan.settle(plan.grow_from(first)));
    let total = |places: &Vec<Point>| (0..nodes).map(|node| plan.strain(node, places)).sum::<u64>();
    closed_up(tries.min_by_key(total).unwrap_or_default())
}

/// How many edges away each node is. `None` if there is no way to it.
fn hops_from(start: usize, neighbours: &[Vec<usize>]) -> Vec<Option<u32>> {
    let mut hops = vec![None; neighbours.len()];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((node, count)) = queue.pop_front() {
        if hops[node].is_none() {
            hops[node] = Some(count);
            queue.extend(neighbours[node].iter().map(|&next| (next, count + 1)));
        }
    }
    hops
}

struct Plan {
    lattice: Vec<Point>,
    hops: Vec<Vec<Option<u32>>>,
}

impl Plan {
    /// How far two nodes are from their right distance. Near nodes count most, and unconnected ones hardly at all.
    fn strain_between(&self, (one, here): (usize, Point), (other, there): (usize, Point)) -> u64 {
        let distance = ((here[0].abs_diff(there[0]).pow(2) + here[1].abs_diff(there[1]).pow(2)) as f64).sqrt();
        let (wanted, weight) = match self.hops[one][other] {
            Some(hops) => (DISTANCE_OF_AN_EDGE * f64::from(hops), WEIGHT_IF_CONNECTED),
            None => (DISTANCE_IF_UNCONNECTED, WEIGHT_IF_UNCONNECTED),
        };
        if one == other { 0 } else { (weight * (distance / wanted - 1.0).powi(2)) as u64 }
    }

    fn strain(&self, node: usize, places: &[Point]) -> u64 {
        places.iter().enumerate().map(|(other, &there)| self.strain_between((node, places[node]), (other, there))).sum()
    }

    /// Puts each node in turn, the nearest to `first` first, on the free place that suits those before it best.
    fn grow_from(&self, first: usize) -> Vec<Point> {
        let mut order: Vec<_> = (0..self.hops.len()).collect();
        order.sort_by_key(|&node| self.hops[first][node].unwrap_or(u32::MAX));
        let mut free = self.lattice.clone();
        let mut placed = Vec::new();
        for node in order {
            let strain =
                |&at: &usize| placed.iter().map(|&other| self.strain_between((node, free[at]), other)).sum::<u64>();
            let best = (0..free.len()).min_by_key(strain).unwrap_or(0);
            placed.push((node, free.remove(best)));
        }
        placed.sort_unstable();
        placed.into_iter().map(|(_, place)| place).collect()
    }

    /// Moves a node to another place, swapping with whichever stands there, for as long as that eases the strain.
    fn settle(&self, mut places: Vec<Point>) -> Vec<Point> {
        const MOST_ROUNDS: usize = 6;
        for _ in 0..MOST_ROUNDS {
            let before = places.clone();
            for node in 0..places.len() {
                for &there in &self.lattice {
                    self.move_if_better(node, there, &mut places);
                }
            }
            if places == before {
                break;
            }
        }
        places
    }

    fn move_if_better(&self, node: usize, there: Point, places: &mut [Point]) {
        const LONGEST_MOVE: usize = 2;
        let here = places[node];
        if here[0].abs_diff(there[0]).max(here[1].abs_diff(there[1])) > LONGEST_MOVE {
            return;
        }
        // If the place is free, the node swaps with itself.
        let other = places.iter().position(|&place| place == there).unwrap_or(node);
        let strain = |places: &[Point]| self.strain(node, places) + self.strain(other, places);
        let old = strain(places);
        places[other] = here;
        places[node] = there;
        if strain(places) >= old {
            places[other] = there;
            places[node] = here;
        }
    }
}

/// The same layout without the rows and columns that hold no node.
fn closed_up(places: Vec<Point>) -> Vec<Point> {
    let is_used = |axis: usize, line: usize| places.iter().any(|place| place[axis] == line);
    places.iter().map(|place| [0, 1].map(|axis| (0..place[axis]).filter(|&line| is_used(axis, line)).count())).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_ring_is_laid_out_with_neighbours_side_by_side_and_no_place_used_twice() {
        for nodes in [0, 1, 4, 6, 8] {
            let ring: Vec<_> = (0..nodes).map(|node| [node * 5 % nodes, (node + 1) * 5 % nodes]).collect();
            let places = places(nodes, ring.clone());
            assert_eq!(HashSet::<&Point>::from_iter(&places).len(), nodes);
            let apart = |&[one, other]: &[usize; 2]| [0, 1].map(|axis| places[one][axis].abs_diff(places[other][axis]));
            assert!(ring.iter().flat_map(apart).all(|lines| lines <= 1), "{places:?}");
        }
    }
}
