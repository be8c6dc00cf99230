//! Choosing in a panel, by key or by mouse, and going to the step of what was chosen.

use std::time::{Duration, Instant};

use super::{Chosen, Panel, Player};
use crate::debugger::Breakpoint;
use crate::run::{Goal, Part};
use crate::tui::input::Input;
use crate::tui::keys::{Action, Direction};
use crate::tui::screens::moved;
use crate::tui::widgets::{hit, plot};
use crate::words::t;

impl Player {
    pub(super) fn choose(&mut self, action: Action) {
        let by = match action {
            Action::Choose(direction) | Action::Across(direction) => direction.sign(),
            Action::Page(direction) => direction.sign() * 10,
            _ if self.panels.view.focus.panel == Panel::Tree => 0,
            _ => return self.say(t!("fold-not-here")),
        };
        self.debugger.pause();
        let run = self.debugger.now();
        let index = match self.panels.chosen {
            Some(Chosen::Frame(index) | Chosen::Line(index) | Chosen::Printed(index)) => Some(index),
            Some(Chosen::Answer(number)) => Some(number as usize - 1),
            _ => None,
        };
        self.panels.chosen = match self.panels.view.focus.panel {
            Panel::Board => self.next_spot(action, by).map(Chosen::Spot),
            Panel::Stack => moved(index, by, run.position().depth(), run.position().calls_open).map(Chosen::Frame),
            Panel::Code if matches!(action, Action::Across(_)) && self.setup().is_none() => self.next_variable(by),
            Panel::Output => moved(index, -by, 0, run.printed(index.unwrap_or(0) + 11).len()).map(Chosen::Printed),
            Panel::Code => {
                moved(index, by, self.panels.listing.line_of(run).unwrap_or(0), self.panels.listing.lines.len())
                    .map(Chosen::Line)
            }
            Panel::Answers => {
                let found = run.found() as usize;
                moved(index, by, if by > 0 { 0 } else { found }, found).map(|index| Chosen::Answer(index as u64 + 1))
            }
            Panel::Tree => {
                let cursor = if let Some(Chosen::Node(path)) = self.panels.chosen.take() { Some(path) } else { None };
                let deadline = Instant::now() + Duration::from_millis(12);
                Some(Chosen::Node(self.panels.tree.walk(action, cursor, &mut self.debugger.timeline, deadline)))
            }
        };
    }

    /// On a grid, up and down go by rows, and `[` and `]` go along them.
    fn next_spot(&self, action: Action, by: isize) -> Option<usize> {
        let run = self.debugger.now();
        let (cells, columns) = self.panels.view.board_of(run).into_iter().find_map(|part| {
            let (cells, columns) = match part {
                Part::Squares(squares) => (squares.cells, squares.cols),
                Part::Strip(strip) => (strip.cells, 1),
                _ => return None,
            };
            cells.iter().any(|cell| cell.spot.is_some()).then_some((cells, columns as isize))
        })?;
        let spots: Vec<_> = cells.iter().filter_map(|cell| cell.spot).collect();
        let place_of = |spot| spots.iter().position(|&known| known == spot);
        let index = if let Some(Chosen::Spot(spot)) = self.panels.chosen { place_of(spot) } else { None };
        let start = run.spot().and_then(place_of).unwrap_or(0);
        let by = if matches!(action, Action::Across(_)) || spots.len() < cells.len() { by } else { by * columns };
        moved(index, by, start, spots.len()).map(|index| spots[index])
    }

    pub(super) fn go_to_chosen(&mut self) {
        let goal = match &self.panels.chosen {
            &Some(Chosen::Frame(depth)) => self.debugger.now().call(depth).map(|frame| Goal::Step(frame.called_at)),
            &Some(Chosen::Answer(number)) => Some(Goal::Answer(number)),
            Some(Chosen::Node(path)) => {
                self.panels.tree.step_of(path, &mut self.debugger.timeline, Instant::now()).map(Goal::Step)
            }
            &Some(Chosen::Line(line)) => self.breakpoint_from(line).map(|line| Goal::Next(line.patterns())),
            &Some(Chosen::Spot(spot)) => Some(Goal::Next(Breakpoint::Spot(spot).patterns())),
            &Some(Chosen::Variable(_)) => return self.follow_variable(Direction::Back),
            Some(Chosen::Printed(_)) => None,
            None => return self.say(t!("choose-first")),
        };
        match goal {
            Some(goal) => self.jump(goal),
            None => self.say(t!("chosen-has-no-step")),
        }
    }

    /// A click chooses, and a second click on the same thing goes to its step.
    pub(super) fn mouse(&mut self, input: &Input) {
        match *input {
            Input::Click(at) | Input::Drag(at) => {
                if matches!(input, Input::Click(_)) {
                    self.panels.scrubbing = self.panels.targets.plot.contains(at);
                }
                if self.panels.scrubbing {
                    let timeline = &self.debugger.timeline;
                    let plot = self.panels.targets.plot;
                    return self.jump(Goal::Step(plot::step_at(timeline, self.total_steps(), plot, at.x)));
                }
                let Some(panel) = hit(&self.panels.targets.panels, at).filter(|_| matches!(input, Input::Click(_)))
                else {
                    return;
                };
                self.panels.focus_on(panel);
                match hit(&self.panels.targets.choices, at)
                    .filter(|(drawn_in, _)| *drawn_in == panel)
                    .map(|(_, chosen)| chosen)
                {
                    Some(chosen) if self.panels.chosen.as_ref() == Some(&chosen) => self.go_to_chosen(),
                    Some(chosen) if self.is_current(&chosen) => {
                        self.debugger.pause();
                        self.panels.chosen = Some(chosen);
                    }
                    _ => self.panels.chosen = None,
                }
            }
            Input::Scroll(at, by) => {
                let direction = if by > 0 { Direction::Forward } else { Direction::Back };
                match hit(&self.panels.targets.panels, at).filter(|&panel| panel != Panel::Board) {
                    Some(panel) => {
                        self.panels.focus_on(panel);
                        self.choose(Action::Choose(direction));
                    }
                    None => _ = self.act(Action::Step(direction)),
                }
            }
            _ => {}
        }
    }

    /// The run may have moved since the picture that was clicked.
    fn is_current(&self, chosen: &Chosen) -> bool {
        let at = self.debugger.now().position();
        match *chosen {
            Chosen::Frame(depth) => depth < at.calls_open,
            Chosen::Answer(number) => number <= at.counts.solutions,
            Chosen::Line(line) => line < self.panels.listing.lines.len(),
            Chosen::Spot(_) | Chosen::Node(_) | Chosen::Variable(_) | Chosen::Printed(_) => true,
        }
    }
}
