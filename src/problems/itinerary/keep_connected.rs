//! Never take a flight that strands a ticket. This is Fleury's way to walk every edge of a graph.
//!
//! If a route exists, it still does after any flight from which all the unused tickets can be reached.

use std::collections::HashMap;

use super::{HOME, Itinerary};
use crate::search::Choice;

/// A route leaves each airport as often as it lands there, but for its two ends.
pub fn is_balanced(tickets: &[[String; 2]]) -> bool {
    let mut landings = HashMap::from([(HOME, 1)]);
    for [from, to] in tickets {
        *landings.entry(from).or_default() -= 1;
        *landings.entry(to).or_default() += 1;
    }
    landings.values().all(|&spare| spare >= 0)
}

impl Itinerary {
    /// An unused flight that could never be reached after this one.
    pub(super) fn stranded_by(&self, flight: Choice) -> Option<Choice> {
        let is_unused = |&other: &Choice| self.left[other as usize] > u16::from(other == flight);
        let mut reached = vec![false; self.flights.len()];
        let mut to_visit = vec![flight];
        while let Some(arrival) = to_visit.pop() {
            let onward = self.flight(arrival).onward.clone();
            if !onward.is_empty() && !reached[onward.start as usize] {
                reached[onward.start as usize..onward.end as usize].fill(true);
                to_visit.extend(onward.filter(is_unused));
            }
        }
        (0..self.flights.len() as Choice).filter(is_unused).find(|&other| !reached[other as usize])
    }
}
