//! Which breakpoint the user means, and where each is marked.

use super::{Chosen, Panel, Player};
use crate::debugger::Breakpoint;
use crate::words::t;

impl Player {
    /// The lines, spots or depths to mark in a panel.
    pub(super) fn breakpoints_in(&self, panel: Panel) -> Vec<usize> {
        let listing = &self.panels.listing;
        let marked = |breakpoint: &Breakpoint| match (breakpoint, panel) {
            (Breakpoint::Line(patterns), Panel::Code) if listing.is_users => patterns.first()?.line?.checked_sub(1),
            (Breakpoint::Line(patterns), Panel::Code) => {
                (0..listing.lines.len()).find(|&line| listing.patterns(line).iter().any(|own| patterns.contains(own)))
            }
            (&Breakpoint::Spot(at), Panel::Board) | (&Breakpoint::Depth(at), Panel::Stack) => Some(at),
            _ => None,
        };
        self.debugger.breakpoints.iter().filter_map(marked).collect()
    }

    /// On this line, or on the next that takes a step: an `if` stops at what it guards.
    pub(super) fn breakpoint_from(&self, line: usize) -> Option<Breakpoint> {
        let listing = &self.panels.listing;
        let mut patterns = (line..listing.lines.len()).map(|line| listing.patterns(line));
        patterns.find(|patterns| !patterns.is_empty()).map(Breakpoint::Line)
    }

    /// On what is chosen in the focused panel, or else on what the current step is about there.
    fn breakpoint_here(&self) -> Option<Breakpoint> {
        let run = self.debugger.now();
        match (&self.panels.chosen, self.panels.view.focus.panel) {
            (&Some(Chosen::Line(line)), _) => self.breakpoint_from(line),
            (&Some(Chosen::Variable(key)), _) => Some(Breakpoint::Variable(key)),
            (&Some(Chosen::Spot(spot)), _) => Some(Breakpoint::Spot(spot)),
            (&Some(Chosen::Frame(depth)), _) => Some(Breakpoint::Depth(depth)),
            (Some(Chosen::Node(path)), _) => {
                let root = (0..).map_while(|depth| run.call(depth)).position(|call| call.level.is_some());
                Some(Breakpoint::Depth(root.unwrap_or(0) + path.len()))
            }
            (_, Panel::Code) => self.breakpoint_from(self.panels.listing.line_of(run)?),
            (_, Panel::Board) => run.spot().map(Breakpoint::Spot),
            _ => Some(Breakpoint::Depth(run.position().depth())),
        }
    }

    pub(super) fn toggle_breakpoint(&mut self) {
        let remark = match self.breakpoint_here() {
            Some(breakpoint) => self.debugger.breakpoints.toggle(breakpoint),
            None => t!("breakpoint-nowhere"),
        };
        self.say(remark);
    }
}
