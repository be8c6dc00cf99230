//! Itinerary: a route from JFK that uses every ticket once. Trying destinations in order finds the least one first.

mod exam;
mod forms;
mod keep_connected;
mod map;
mod picture;
mod spec;

use std::iter::{once, repeat_n};
use std::ops::Range;
use std::rc::Rc;

use crate::problem_kit::notation::{brief, joined, list, quoted};
use crate::problem_kit::{Answer, Moment, Watchable, strips};
use crate::run::{Board, Cell, Part, Role, Strip, USED};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
use map::{HOME, Map};
pub use spec::SPEC;

/// Equal tickets are one flight, so that no route is found twice.
struct Flight {
    from: String,
    to: String,
    tickets: usize,
    /// The flights that leave from where this one lands.
    onward: Range<Choice>,
}

/// A choice is an index into `flights`, which are sorted.
#[derive(Clone)]
struct Itinerary {
    flights: Rc<[Flight]>,
    from_home: Range<Choice>,
    tickets: usize,
    /// The tickets not yet used for each flight.
    left: Vec<u16>,
    path: Vec<Choice>,
    keeps_connected: bool,
    /// That strategy has counted the landings, and knows that there is no route.
    is_hopeless: bool,
    map: Rc<Map>,
}

impl Problem for Itinerary {
    #[inline]
    fn call(&self) -> Call {
        if self.path.len() == self.tickets || self.is_hopeless {
            return Call::leaf(!self.is_hopeless);
        }
        match self.path.last() {
            Some(&last) => Call::over(self.flight(last).onward.clone()),
            None => Call::over(self.from_home.clone()),
        }
    }

    #[inline]
    fn test(&self, flight: Choice, _first: Choice) -> Test {
        if self.left[flight as usize] == 0 {
            Test::Reject(USED)
        } else if self.keeps_connected && self.strands_a_ticket(flight) {
            Test::Reject("strands")
        } else {
            Test::Fits
        }
    }

    #[inline]
    fn place(&mut self, flight: Choice) {
        self.left[flight as usize] -= 1;
        self.path.push(flight);
    }

    #[inline]
    fn undo(&mut self, flight: Choice) {
        self.path.pop();
        self.left[flight as usize] += 1;
    }

    #[inline]
    fn spot(&self, flight: Choice) -> usize {
        flight as usize
    }
}

impl Itinerary {
    #[inline]
    fn flight(&self, flight: Choice) -> &Flight {
        &self.flights[flight as usize]
    }

    fn route(&self) -> impl DoubleEndedIterator<Item = &str> {
        once(HOME).chain(self.path.iter().map(|&flight| self.flight(flight).to.as_str()))
    }

    /// Where the frame at this depth stands.
    fn airport(&self, depth: usize) -> String {
        brief(self.route().nth(depth).unwrap_or_default())
    }

    /// The row of tickets. Where some are equal, the first are used first.
    fn tickets_row(&self, moment: Moment) -> Part {
        let mut cells = Vec::new();
        let mut focus = 0;
        for (choice, flight) in (0..).zip(self.flights.iter()) {
            let first = cells.len();
            let left = usize::from(self.left[choice as usize]);
            let in_reach = moment.frame.is_none_or(|frame| (frame.first..frame.end).contains(&choice));
            let used = repeat_n(moment.role_of_standing(), flight.tickets - left);
            let roles = used.chain(repeat_n(if in_reach { Role::Plain } else { Role::Out }, left));
            let text = format!("{}→{}", brief(&flight.from), brief(&flight.to));
            cells.extend(roles.map(|role| Cell::new(&text, role).at(choice as usize)));
            if moment.choice == Some(choice) {
                let is_about_used_ticket = moment.kind == Kind::Place || moment.reason == Some(USED);
                let first_unused = first + flight.tickets - left;
                focus = if is_about_used_ticket { first_unused - 1 } else { first_unused };
                cells[focus].role = moment.role_of_choice();
            } else if moment.choice.is_none() && moment.frame.is_some_and(|frame| frame.first == choice) {
                focus = first;
            }
        }
        Part::Strip(Strip { title: "tickets".into(), cells, focus })
    }
}

impl Watchable for Itinerary {
    fn label(&self, flight: Choice) -> String {
        self.flight(flight).to.clone()
    }

    fn short_label(&self, flight: Choice) -> String {
        brief(&self.flight(flight).to)
    }

    fn arguments(&self, depth: usize, _frame: &Frame) -> String {
        self.airport(depth)
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Texts(self.route().map(String::from).collect())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if moment.frame.is_some() {
            variables.push(("here", quoted(&self.airport(moment.walk.depth()))));
        }
        if let Some(flight) = moment.choice {
            variables.push(("there", quoted(&self.flight(flight).to)));
        }
        variables.push(("path", list(self.route().map(quoted))));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        let mut path = Strip::path(self, moment);
        path.cells.insert(0, Cell::new(HOME, Role::Given));
        path.focus = path.cells.len() - 1;
        let used = strips::count_meter(&t!("itinerary-flown"), self.path.len(), self.tickets);
        let mut board = Vec::from_iter(self.graph(moment).map(Part::Graph));
        board.extend([self.tickets_row(moment), Part::Strip(path), used]);
        board
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let Some(frame) = moment.frame else { return Some(t!("itinerary-start", tickets = self.tickets)) };
        let here = self.airport(moment.walk.depth());
        let left = self.tickets - self.path.len();
        Some(match (moment.kind, moment.choice.map(|flight| self.short_label(flight))) {
            _ if self.is_hopeless => t!("itinerary-unbalanced"),
            (Kind::Call, _) if frame.answer => t!("itinerary-call-full", here = here),
            (Kind::Call, _) if frame.first == frame.end => t!("itinerary-call-stuck", here = here, left = left),
            (Kind::Call, _) => t!("itinerary-call", here = here, left = left),
            (Kind::Solution, _) => {
                t!("path-recorded", number = moment.walk.counts.solutions, path = joined(self.route().map(brief), " "))
            }
            (Kind::Place, Some(there)) => t!("itinerary-place", here = here, there = there),
            (Kind::Undo, Some(there)) => t!("itinerary-undo", here = here, there = there),
            (Kind::Reject, Some(there)) if moment.reason == Some("strands") => {
                let lost = self.flight(self.stranded_by(moment.choice?)?);
                t!("itinerary-strands", there = there, from = brief(&lost.from), to = brief(&lost.to))
            }
            (Kind::Return, _) if !self.keeps_connected && moment.is_dead_end() => {
                t!("itinerary-dead-end", left = left)
            }
            (Kind::Reject, Some(there)) => t!("itinerary-used", here = here, there = there),
            _ => return None,
        })
    }

    fn culprit(&self, moment: Moment) -> Option<Choice> {
        moment.rejected_for(USED)
    }
}

#[cfg(test)]
mod tests;
