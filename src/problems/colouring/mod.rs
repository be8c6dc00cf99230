//! Graph colouring: one of k colours for each node, and never the same one at both ends of an edge.

mod bugs;
mod forms;
mod graph;
mod node_set;
mod spec;

use std::cmp::Reverse;
use std::rc::Rc;

use crate::problem_kit::notation::{brief, joined, quoted};
use crate::problem_kit::{Answer, Moment, Watchable, strips};
use crate::run::{Board, Cell, Content, Edge, Graph, Part, Role};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
use graph::Network;
use node_set::NodeSet;
pub use spec::SPEC;

/// More than the most colours.
const STRIDE: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    InOrder,
    ForwardCheck,
    FewestCandidates,
}

/// A choice is `node * STRIDE + colour`.
#[derive(Clone)]
struct Colouring {
    graph: Rc<Network>,
    k: usize,
    strategy: Strategy,
    /// Each node's colour, from 1. It is 0 while the node has none.
    colours: Vec<usize>,
    /// The nodes that have each colour, and first those that have none.
    nodes_of: Vec<NodeSet>,
    coloured: usize,
}

impl Problem for Colouring {
    #[inline]
    fn call(&self) -> Call {
        if self.coloured == self.colours.len() {
            return Call::leaf(true);
        }
        let node = if self.strategy == Strategy::FewestCandidates { self.most_constrained() } else { self.coloured };
        Call::over(choice(node, 1)..choice(node, self.k + 1))
    }

    #[inline]
    fn test(&self, choice: Choice, _first: Choice) -> Test {
        let (node, colour) = node_and_colour(choice);
        if self.is_next_to(node, colour) {
            Test::Reject("same-colour")
        } else if self.strategy == Strategy::ForwardCheck && self.neighbour_left_with_none(choice).is_some() {
            Test::Reject("no-colour-left")
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        let (node, colour) = node_and_colour(choice);
        self.paint(node, colour);
        self.coloured += 1;
    }

    #[inline]
    fn undo(&mut self, choice: Choice) {
        self.paint(self.spot(choice), 0);
        self.coloured -= 1;
    }

    /// The node.
    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        node_and_colour(choice).0
    }
}

#[inline]
fn choice(node: usize, colour: usize) -> Choice {
    (node * STRIDE + colour) as Choice
}

#[inline]
fn node_and_colour(choice: Choice) -> (usize, usize) {
    (choice as usize / STRIDE, choice as usize % STRIDE)
}

impl Colouring {
    #[inline]
    fn paint(&mut self, node: usize, colour: usize) {
        self.nodes_of[self.colours[node]].remove(node);
        self.nodes_of[colour].insert(node);
        self.colours[node] = colour;
    }

    /// Whether a neighbour has this colour.
    #[inline]
    fn is_next_to(&self, node: usize, colour: usize) -> bool {
        self.graph.around[node].meets(self.nodes_of[colour])
    }

    fn neighbour_of_that_colour(&self, choice: Choice) -> Option<usize> {
        let (node, colour) = node_and_colour(choice);
        self.graph.neighbours[node].iter().copied().find(|&other| self.colours[other] == colour)
    }

    /// How many colours it could still take.
    #[inline]
    fn candidates(&self, node: usize) -> u32 {
        let neighbours = self.graph.around[node];
        self.nodes_of[1..].iter().filter(|&&nodes| !nodes.meets(neighbours)).count() as u32
    }

    /// An uncoloured neighbour for which this colour is the only one left.
    fn neighbour_left_with_none(&self, choice: Choice) -> Option<usize> {
        let (node, colour) = node_and_colour(choice);
        let needs_it = |other: usize| !self.is_next_to(other, colour) && self.candidates(other) == 1;
        self.graph.neighbours[node].iter().copied().find(|&other| self.colours[other] == 0 && needs_it(other))
    }

    /// The node with the fewest candidates. A tie goes to the one with the most neighbours.
    fn most_constrained(&self) -> usize {
        let rank = |&node: &usize| (self.candidates(node), Reverse(self.graph.neighbours[node].len()));
        self.nodes_of[0].nodes().min_by_key(rank).unwrap_or(0)
    }

    fn name(&self, node: usize) -> String {
        brief(&self.graph.names[node])
    }

    /// The neighbour that a rejection is about.
    fn neighbour_in_the_way(&self, moment: Moment) -> Option<usize> {
        let choice = moment.rejected()?;
        self.neighbour_of_that_colour(choice).or_else(|| self.neighbour_left_with_none(choice))
    }

    fn picture(&self, moment: Moment) -> Graph {
        let painted = |node, colour, role| {
            Cell::of(Content::Coloured { name: self.name(node).to_string(), colour }, role).noted(colour)
        };
        let cell = |node: usize| match self.colours[node] {
            0 if self.strategy == Strategy::InOrder => Cell::new(self.name(node), Role::Plain).noted(' '),
            0 => Cell::new(self.name(node), Role::Plain).noted(strips::superscript(self.candidates(node))),
            colour => painted(node, colour, moment.role_of_standing()),
        };
        let mut cells: Vec<_> = (0..self.colours.len()).map(|node| cell(node).at(node)).collect();
        let frame = moment.frame.filter(|frame| !frame.answer && !moment.shows_answer());
        let node = frame.map(|frame| self.spot(frame.first));
        let in_the_way = self.neighbour_in_the_way(moment);
        if let Some(node) = node {
            cells[node] = match moment.choice.map(node_and_colour) {
                Some((_, colour)) if moment.kind != Kind::Undo => {
                    painted(node, colour, moment.role_of_choice()).at(node)
                }
                Some(_) => Cell { role: Role::Undone, ..cells[node].clone() },
                None => Cell { role: Role::Current, ..cells[node].clone() },
            };
        }
        if let Some(in_the_way) = in_the_way {
            cells[in_the_way].role = Role::Culprit;
        }
        let edge = |&[from, to]: &[usize; 2]| {
            let touches = |end: Option<usize>| end == Some(from) || end == Some(to);
            let role = match (touches(node), touches(in_the_way)) {
                (true, true) => Role::Rejected,
                (true, false) => Role::Plain,
                _ => Role::Out,
            };
            Edge { from, to, role }
        };
        let places = self.graph.places().to_vec();
        let edges = self.graph.edges.iter().map(edge).collect();
        Graph { cells, places, edges, directed: false, focus: node.unwrap_or(0) }
    }
}

impl Watchable for Colouring {
    fn label(&self, choice: Choice) -> String {
        let (node, colour) = node_and_colour(choice);
        format!("{}={colour}", self.graph.names[node])
    }

    fn short_label(&self, choice: Choice) -> String {
        node_and_colour(choice).1.to_string()
    }

    fn node_label(&self, path: &[Choice]) -> String {
        let last = path.last().map(|&choice| node_and_colour(choice));
        last.map(|(node, colour)| format!("{}={colour}", self.name(node))).unwrap_or_default()
    }

    fn arguments(&self, _depth: usize, frame: &Frame) -> String {
        if frame.answer { String::new() } else { self.name(self.spot(frame.first)) }
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Colours(self.graph.names.iter().cloned().zip(self.colours.iter().copied()).collect())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if let Some(frame) = moment.frame.filter(|frame| !frame.answer) {
            variables.push(("node", quoted(&self.name(self.spot(frame.first)))));
        }
        if let Some(choice) = moment.choice {
            variables.push(("colour", self.short_label(choice)));
        }
        let coloured = self.colours.iter().enumerate().filter(|(_, colour)| **colour != 0);
        let colours = joined(coloured.map(|(node, colour)| format!("{}: {colour}", self.name(node))), ", ");
        variables.push(("colours", format!("{{{colours}}}")));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        let shows_counts = self.strategy != Strategy::InOrder && !moment.shows_answer();
        [Part::Graph(self.picture(moment))]
            .into_iter()
            .chain(shows_counts.then(|| Part::Note(t!("colouring-note"))))
            .collect()
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else {
            return Some(t!("colouring-start", nodes = self.colours.len(), k = self.k));
        };
        let number = moment.walk.counts.solutions;
        if frame.answer {
            return match moment.kind {
                Kind::Call => Some(t!("colouring-call-full")),
                Kind::Solution => Some(t!("colouring-solution", number = number)),
                _ => None,
            };
        }
        let (at, colour) = node_and_colour(moment.choice.unwrap_or(frame.first));
        let node = self.name(at);
        Some(match (moment.kind, moment.reason) {
            (Kind::Call, _) if self.strategy == Strategy::FewestCandidates => {
                t!("colouring-call-fewest", node = node, count = self.candidates(at))
            }
            (Kind::Call, _) => t!("colouring-call", node = node),
            (Kind::Place, _) => t!("colouring-place", node = node, colour = colour),
            (Kind::Undo, _) => t!("colouring-undo", node = node, colour = colour),
            (_, Some(reason)) => {
                let other = self.name(self.neighbour_in_the_way(moment)?);
                if reason == "same-colour" {
                    t!("colouring-same-colour", node = node, colour = colour, other = other)
                } else {
                    t!("colouring-no-colour-left", node = node, colour = colour, other = other)
                }
            }
            _ if moment.is_dead_end() => t!("colouring-dead-end", node = node),
            _ => return None,
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        let neighbour = self.neighbour_in_the_way(moment)?;
        if self.colours[neighbour] != 0 {
            return Some(choice(neighbour, self.colours[neighbour]));
        }
        // It would be left with no colour: the latest to take one from it is to blame.
        let around = &self.graph.neighbours[neighbour];
        moment.walk.path().into_iter().rfind(|&earlier| around.contains(&self.spot(earlier)))
    }
}

#[cfg(test)]
mod tests;
