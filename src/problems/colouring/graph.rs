//! The graph to colour, as the search needs it.

use std::cell::OnceCell;

use super::node_set::NodeSet;
use crate::problem_kit::graph_layout::{self, MOST_GRAPH_NODES};
use crate::words::{Refusal, excerpt, refusal};

/// Nodes are numbered in the order that the input first names them.
#[derive(Default)]
pub struct Network {
    pub names: Vec<String>,
    pub neighbours: Vec<Vec<usize>>,
    /// The same, as sets.
    pub around: Vec<NodeSet>,
    /// Each once, however often it was given.
    pub edges: Vec<[usize; 2]>,
    places: OnceCell<Vec<[usize; 2]>>,
}

impl Network {
    pub fn of(edges: &[Vec<String>]) -> Result<Self, Refusal> {
        let mut graph = Self::default();
        for ends in edges {
            match ends.iter().map(|name| graph.node(name)).collect::<Result<Vec<_>, _>>()?[..] {
                [one, other] if one == other => return Err(refusal!("colouring-loop", node = excerpt(&ends[0]))),
                [one, other] if !graph.neighbours[one].contains(&other) => {
                    graph.neighbours[one].push(other);
                    graph.neighbours[other].push(one);
                    graph.edges.push([one, other]);
                }
                _ => {}
            }
        }
        graph.around = graph.neighbours.iter().map(|nodes| NodeSet::of(nodes.iter().copied())).collect();
        Ok(graph)
    }

    /// Adds it if it is new.
    fn node(&mut self, name: &str) -> Result<usize, Refusal> {
        if let Some(node) = self.names.iter().position(|known| known == name) {
            return Ok(node);
        }
        if self.names.len() == MOST_GRAPH_NODES {
            return Err(refusal!("colouring-too-many-nodes", most = MOST_GRAPH_NODES));
        }
        self.names.push(name.into());
        self.neighbours.push(Vec::new());
        Ok(self.names.len() - 1)
    }

    /// Worked out when the graph is first drawn.
    pub fn places(&self) -> &[[usize; 2]] {
        self.places.get_or_init(|| graph_layout::places(self.names.len(), self.edges.iter().copied()))
    }
}
