//! The airports and the flights between them, as a graph.

use std::cell::OnceCell;

pub const HOME: &str = "JFK";

pub struct Map {
    /// Home, and then the others in alphabetical order.
    pub airports: Vec<String>,
    /// For each flight, the airports at its two ends.
    pub ends: Vec<[usize; 2]>,
    /// Worked out when the map is first drawn.
    pub places: OnceCell<Vec<[usize; 2]>>,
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
