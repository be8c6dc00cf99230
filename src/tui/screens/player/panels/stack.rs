//! The stack. A chosen call shows what became of each of its choices.

use ratatui::layout::{Position, Rect};

use super::body::{Click, PanelBody, Selection, distance};
use crate::debugger::Breakpoint;
use crate::run::{Goal, StackRow};
use crate::tui::keys::Action;
use crate::tui::screens::moved;
use crate::tui::screens::player::session::Session;
use crate::tui::widgets::stack::{self, StackView};
use crate::tui::widgets::{Page, list, prose};
use crate::words::t;

#[derive(Default)]
pub struct StackPanel {
    depths: Selection<usize>,
}

impl StackPanel {
    /// A call may have returned since the picture in which it was clicked.
    pub fn chosen(&self, session: &Session) -> Option<usize> {
        self.depths.chosen.filter(|&depth| depth < session.run().position().calls_open)
    }
}

impl PanelBody for StackPanel {
    fn title(&self, session: &Session) -> String {
        t!("panel-stack", depth = session.run().position().depth())
    }

    fn draw(&mut self, page: &mut Page, area: Rect, session: &mut Session, is_zoomed: bool) {
        let run = session.run();
        let at = run.position();
        if at.calls_open == 0 {
            prose::placeholder(page, area, &t!("stack-empty"));
        }
        let chosen = self.chosen(session);
        let details = chosen.map(|depth| stack::details_of(run, depth, page.theme)).unwrap_or_default();
        let room = Rect { height: area.height.saturating_sub(details.len() as u16).max(1), ..area };
        let in_view = list::window(chosen.unwrap_or(at.depth()), at.calls_open, room);
        let depth_of =
            |breakpoint: &Breakpoint| if let Breakpoint::Depth(depth) = *breakpoint { Some(depth) } else { None };
        let view = StackView {
            rows: &StackRow::at_depths(run, in_view),
            size: session.needs.stack,
            is_program: session.is_program(),
            running: Some(at.depth()),
            chosen,
            breakpoints: &session.debugger.breakpoints.iter().filter_map(depth_of).collect::<Vec<_>>(),
            details: &details,
        };
        let large = if is_zoomed && chosen.is_none() { view.draw_large(page, area) } else { None };
        self.depths.hits = large.unwrap_or_else(|| view.draw(page, area));
    }

    fn move_selection(&mut self, action: Action, session: &mut Session) {
        let at = session.run().position();
        self.depths.chosen = moved(self.depths.chosen, distance(action), at.depth(), at.calls_open);
    }

    fn click(&mut self, at: Position) -> Click {
        self.depths.click(at)
    }

    fn hints_for_selection(&self) -> Option<&'static [&'static str]> {
        self.depths.chosen.is_some().then_some(&["choose", "go-there", "set-breakpoint"])
    }

    fn clear_selection(&mut self) {
        self.depths.chosen = None;
    }

    fn goal(&mut self, session: &mut Session) -> Option<Goal> {
        Some(Goal::Step(session.run().call(self.depths.chosen?)?.called_at))
    }

    fn breakpoint(&self, session: &Session) -> Option<Breakpoint> {
        Some(Breakpoint::Depth(self.depths.chosen.unwrap_or(session.run().position().depth())))
    }
}
