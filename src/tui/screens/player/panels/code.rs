//! The code, and the variables of the running call.

use ratatui::layout::{Position, Rect};

use super::body::{Click, PanelBody, Selection, distance};
use crate::debugger::Breakpoint;
use crate::problem_kit::listing::Listing;
use crate::run::Goal;
use crate::tui::keys::Action;
use crate::tui::screens::moved;
use crate::tui::screens::player::session::Session;
use crate::tui::widgets::Page;
use crate::tui::widgets::code::CodeView;
use crate::tui::widgets::variables::Variables;
use crate::words::t;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// By its index.
    Line(usize),
    /// By its key. It stays chosen when the run moves, so that it can be followed.
    Variable(u64),
}

#[derive(Default)]
pub struct CodePanel {
    items: Selection<Item>,
}

impl CodePanel {
    fn chosen_line(&self) -> Option<usize> {
        if let Some(Item::Line(line)) = self.items.chosen { Some(line) } else { None }
    }

    pub fn chosen_variable(&self) -> Option<u64> {
        if let Some(Item::Variable(key)) = self.items.chosen { Some(key) } else { None }
    }

    /// The first to be chosen is the one that this step changed.
    pub fn choose_variable(&mut self, by: isize, session: &Session) {
        let mut variables = session.run().variables();
        variables.retain(|variable| variable.key.is_some());
        let chosen = variables.iter().position(|variable| variable.key == self.chosen_variable());
        let changed = variables.iter().position(|variable| variable.changed).unwrap_or(0);
        let next = moved(chosen, by, changed, variables.len());
        self.items.chosen = next.and_then(|index| variables[index].key).map(Item::Variable);
    }
}

/// On this line, or on the next that takes a step: an `if` stops at what it guards.
fn breakpoint_from(line: usize, listing: &Listing) -> Option<Breakpoint> {
    let mut patterns = (line..listing.lines.len()).map(|line| listing.patterns(line));
    patterns.find(|patterns| !patterns.is_empty()).map(Breakpoint::Line)
}

/// The index of the line that a breakpoint is marked on.
fn line_of(breakpoint: &Breakpoint, listing: &Listing) -> Option<usize> {
    let Breakpoint::Line(patterns) = breakpoint else { return None };
    if listing.is_users {
        return patterns.first()?.line?.checked_sub(1);
    }
    (0..listing.lines.len()).find(|&line| listing.patterns(line).iter().any(|own| patterns.contains(own)))
}

fn variable_of(breakpoint: &Breakpoint) -> Option<u64> {
    if let Breakpoint::Variable(key) = *breakpoint { Some(key) } else { None }
}

impl PanelBody for CodePanel {
    fn title(&self, session: &Session) -> String {
        t!("panel-code", language = session.listing.language)
    }

    fn draw(&mut self, page: &mut Page, area: Rect, session: &mut Session, _is_zoomed: bool) {
        let run = session.run();
        let listing = &session.listing;
        let breakpoints = &session.debugger.breakpoints;
        let size = session.needs.code(listing);
        let (for_lines, for_variables) = size.split(area);
        let code = CodeView {
            listing,
            function: size.function.clone(),
            running: listing.line_of(run),
            chosen: self.chosen_line(),
            breakpoints: &breakpoints.iter().filter_map(|breakpoint| line_of(breakpoint, listing)).collect::<Vec<_>>(),
        };
        let variables = Variables {
            all: &run.variables(),
            chosen: self.chosen_variable(),
            breakpoints: &breakpoints.iter().filter_map(variable_of).collect::<Vec<_>>(),
        };
        let lines = code.draw(page, for_lines).into_iter().map(|(at, line)| (at, Item::Line(line)));
        let keys = variables.draw_beside_or_under(page, for_variables, for_lines);
        self.items.hits = lines.chain(keys.into_iter().map(|(at, key)| (at, Item::Variable(key)))).collect();
    }

    fn move_selection(&mut self, action: Action, session: &mut Session) {
        if matches!(action, Action::Across(_)) && session.is_program() {
            return self.choose_variable(distance(action), session);
        }
        let running = session.listing.line_of(session.run()).unwrap_or(0);
        self.items.chosen =
            moved(self.chosen_line(), distance(action), running, session.listing.lines.len()).map(Item::Line);
    }

    fn click(&mut self, at: Position) -> Click {
        self.items.click(at)
    }

    fn hints_for_selection(&self) -> Option<&'static [&'static str]> {
        Some(match self.items.chosen? {
            Item::Line(_) => &["choose", "go-there", "set-breakpoint"],
            Item::Variable(_) => &["why/last-change", "next-change", "across/variables", "set-breakpoint"],
        })
    }

    fn clear_selection(&mut self) {
        self.items.chosen = None;
    }

    fn goal(&mut self, session: &mut Session) -> Option<Goal> {
        Some(Goal::Next(breakpoint_from(self.chosen_line()?, &session.listing)?.patterns()))
    }

    fn breakpoint(&self, session: &Session) -> Option<Breakpoint> {
        match self.items.chosen {
            Some(Item::Variable(key)) => Some(Breakpoint::Variable(key)),
            Some(Item::Line(line)) => breakpoint_from(line, &session.listing),
            None => breakpoint_from(session.listing.line_of(session.run())?, &session.listing),
        }
    }

    fn run_has_moved(&mut self) {
        if self.chosen_line().is_some() {
            self.clear_selection();
        }
    }
}
