//! Never take a flight that strands a ticket. This is Fleury's way to walk every edge of a graph.
//!
//! If a route exists, it still does after any flight from which all the unused tickets can be reached.

use std::collections::HashMap;

use super::{HOME, Itinerary};
use crate::problem_kit::flags::Flags;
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
    /// Inlined, this would make `test` too large to be inlined itself, and slow the plain search.
    #[inline(never)]
    pub(super) fn strands_a_ticket(&self, flight: Choice) -> bool {
        let Some(&last) = self.path.last() else { return self.stranded_by(flight).is_some() };
        // The last flight stranded none, so all can be reached from here. That stays so if no other ticket leaves from
        // here, or if there is a way back.
        let from_here = self.flight(last).onward.clone();
        let is_the_only_way_out = from_here.clone().all(|other| !self.is_unused_after(flight, other));
        !is_the_only_way_out && !self.leads_back(flight, flight, &mut Flags::default())
    }

    /// Whether unused tickets lead from where `arrival` lands to where `flight` left, by airports not yet `seen`.
    fn leads_back(&self, flight: Choice, arrival: Choice, seen: &mut Flags) -> bool {
        let mut onward = self.flight(arrival).onward.clone();
        if onward.contains(&flight) {
            return true;
        }
        // An airport goes by the number of its first flight.
        if onward.is_empty() || seen.is_set(onward.start as usize) {
            return false;
        }
        seen.set(onward.start as usize);
        onward.any(|next| self.left[next as usize] > 0 && self.leads_back(flight, next, seen))
    }

    #[inline]
    fn is_unused_after(&self, flight: Choice, other: Choice) -> bool {
        self.left[other as usize] > u16::from(other == flight)
    }

    /// An unused flight that could never be reached after this one.
    pub(super) fn stranded_by(&self, flight: Choice) -> Option<Choice> {
        let is_unused = |&other: &Choice| self.is_unused_after(flight, other);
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
