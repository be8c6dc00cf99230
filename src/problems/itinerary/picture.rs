//! The map at a step.

use super::Itinerary;
use super::map::Map;
use crate::problem_kit::Moment;
use crate::problem_kit::graph_layout::{self, MOST_GRAPH_NODES};
use crate::problem_kit::notation::brief;
use crate::run::{Cell, Edge, Graph, Role};
use crate::search::Choice;

impl Itinerary {
    /// `None` if there are too many airports to draw.
    pub(super) fn graph(&self, moment: Moment) -> Option<Graph> {
        let Map { airports, ends, places } = &*self.map;
        if airports.len() > MOST_GRAPH_NODES {
            return None;
        }
        let stranded = moment.rejected_for("strands").and_then(|flight| self.stranded_by(flight));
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
