//! The airports and the flights between them, as a graph.

use std::cell::OnceCell;

use super::{HOME, Itinerary};
use crate::problem_kit::Moment;
use crate::problem_kit::graph_layout::{self, MOST_NODES};
use crate::problem_kit::notation::brief;
use crate::run::{Cell, Edge, Graph, Role};
use crate::search::Choice;

pub struct Map {
    /// Home, and then the others in alphabetical order.
    airports: Vec<String>,
    /// For each flight, the airports at its two ends.
    ends: Vec<[usize; 2]>,
    places: OnceCell<Vec<[usize; 2]>>,
}

impl Map {
    pub fn of(flights: &[&[String; 2]]) -> Self {
        let mut airports: Vec<_> =
            flights.iter().copied().flatten().filter(|&airport| airport != HOME).cloned().collect();
        airports.sort();
        airports.dedup();
        let index = |airport: &String| airports.binary_search(airport).map_or(0, |at| at + 1);
        let ends = flights.iter().map(|ends| ends.each_ref().map(index)).collect();
        airports.insert(0, HOME.into());
        Self { airports, ends, places: OnceCell::new() }
    }
}

impl Itinerary {
    /// `None` if there are too many airports to draw.
    pub(super) fn graph(&self, moment: Moment) -> Option<Graph> {
        let Map { airports, ends, places } = &*self.map;
        if airports.len() > MOST_NODES {
            return None;
        }
        let stranded =
            moment.choice.filter(|_| moment.reason == Some("strands")).and_then(|flight| self.stranded_by(flight));
        let edge = |(flight, &[from, to]): (Choice, &[usize; 2])| {
            let role = match self.left[flight as usize] {
                _ if moment.choice == Some(flight) => moment.role_of_choice(),
                _ if stranded == Some(flight) => Role::Culprit,
                0 => moment.role_of_standing(),
                _ => Role::Plain,
            };
            Edge { from, to, role }
        };
        let here = self.path.last().map_or(0, |&last| ends[last as usize][1]);
        let cell = |(at, airport): (usize, &String)| {
            Cell::new(brief(airport), if at == here { moment.role_of_standing() } else { Role::Plain })
        };
        Some(Graph {
            cells: airports.iter().enumerate().map(cell).collect(),
            places: places.get_or_init(|| graph_layout::places(airports.len(), ends.iter().copied())).clone(),
            edges: (0..).zip(ends).map(edge).collect(),
            directed: true,
            focus: here,
        })
    }
}
