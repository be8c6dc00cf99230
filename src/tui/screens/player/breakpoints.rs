//! Breakpoints: on a line of the listing, a cell of the board, or a depth.

use super::{Chosen, Panel, Player};
use crate::search::{Kind, Pattern};
use crate::words::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breakpoint {
    /// Known by the steps that the line takes, so that it holds in either language.
    Line(Vec<Pattern>),
    /// Stops at each placement there.
    Spot(usize),
    /// Stops at each call there.
    Depth(usize),
}

impl Player {
    pub(super) fn breakpoint_patterns(&self) -> Vec<Pattern> {
        let patterns = |breakpoint: &Breakpoint| match *breakpoint {
            Breakpoint::Line(ref patterns) => patterns.clone(),
            Breakpoint::Spot(spot) => vec![Pattern { spot: Some(spot), ..Pattern::of([Kind::Place]) }],
            Breakpoint::Depth(depth) => vec![Pattern::of([Kind::Call]).at_depth(depth)],
        };
        self.breakpoints.iter().flat_map(patterns).collect()
    }

    /// The lines, spots or depths to mark in a panel.
    pub(super) fn breakpoints_in(&self, panel: Panel) -> Vec<usize> {
        let marked = |breakpoint: &Breakpoint| match (breakpoint, panel) {
            (Breakpoint::Line(patterns), Panel::Code) => {
                let shares =
                    |line: &usize| self.listing.patterns(*line).iter().any(|pattern| patterns.contains(pattern));
                (0..self.listing.lines.len()).find(shares)
            }
            (&Breakpoint::Spot(at), Panel::Board) | (&Breakpoint::Depth(at), Panel::Stack) => Some(at),
            _ => None,
        };
        self.breakpoints.iter().filter_map(marked).collect()
    }

    /// The steps of this line, or of the next that takes any: an `if` stops at what it guards.
    pub(super) fn patterns_from(&self, line: usize) -> Option<Vec<Pattern>> {
        (line..self.listing.lines.len()).map(|line| self.listing.patterns(line)).find(|patterns| !patterns.is_empty())
    }

    /// On what is chosen in the focused panel, or else on what the current step is about there.
    fn breakpoint_here(&self) -> Option<Breakpoint> {
        let run = self.timeline.now();
        let line = |line| self.patterns_from(line).map(Breakpoint::Line);
        match (&self.chosen, self.focus.panel) {
            (&Some(Chosen::Line(chosen)), _) => line(chosen),
            (&Some(Chosen::Spot(spot)), _) => Some(Breakpoint::Spot(spot)),
            (&Some(Chosen::Frame(depth)), _) => Some(Breakpoint::Depth(depth)),
            (Some(Chosen::Node(path)), _) => Some(Breakpoint::Depth(path.len())),
            (_, Panel::Code) => line(self.listing.line_of(run)?),
            (_, Panel::Board) => Some(Breakpoint::Spot(run.problem.spot(run.moment().choice?))),
            _ => Some(Breakpoint::Depth(run.walk.depth())),
        }
    }

    pub(super) fn toggle_breakpoint(&mut self) {
        let Some(breakpoint) = self.breakpoint_here() else {
            self.notice = Some(t!("breakpoint-nowhere"));
            return;
        };
        self.notice = Some(if self.breakpoints.contains(&breakpoint) {
            self.breakpoints.retain(|known| *known != breakpoint);
            t!("breakpoint-cleared")
        } else {
            self.breakpoints.push(breakpoint.clone());
            match breakpoint {
                Breakpoint::Line(_) => t!("breakpoint-line"),
                Breakpoint::Spot(_) => t!("breakpoint-spot"),
                Breakpoint::Depth(depth) => t!("breakpoint-depth", depth = depth),
            }
        });
    }
}
