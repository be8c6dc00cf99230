//! What a user's program has printed up to this step.

use ratatui::layout::{Position, Rect};

use super::body::{Click, PanelBody, Selection, distance};
use crate::run::Goal;
use crate::tui::keys::Action;
use crate::tui::screens::moved;
use crate::tui::screens::player::session::Session;
use crate::tui::widgets::{Page, list, prose};
use crate::words::t;

#[derive(Default)]
pub struct OutputPanel {
    /// They are counted back from the last.
    lines: Selection<usize>,
}

impl PanelBody for OutputPanel {
    fn title(&self, _session: &Session) -> String {
        t!("panel-output")
    }

    fn draw(&mut self, page: &mut Page, area: Rect, session: &mut Session, _is_zoomed: bool) {
        let lines = session.run().printed(self.lines.chosen.unwrap_or(0) + usize::from(area.height));
        if lines.is_empty() {
            prose::placeholder(page, area, &t!("output-none"));
        }
        let last = lines.len().saturating_sub(1);
        let rows: Vec<_> = lines.iter().map(|line| vec![(format!(" {line}"), page.theme.text())]).collect();
        let chosen = self.lines.chosen.map(|back| last.saturating_sub(back));
        let hits = list::draw(page, area, &rows, chosen.unwrap_or(last), chosen);
        self.lines.hits = hits.into_iter().map(|(at, index)| (at, last - index)).collect();
    }

    fn move_selection(&mut self, action: Action, session: &mut Session) {
        let by = -distance(action);
        let within_reach = session.run().printed(self.lines.chosen.unwrap_or(0) + by.unsigned_abs() + 1).len();
        self.lines.chosen = moved(self.lines.chosen, by, 0, within_reach);
    }

    fn click(&mut self, at: Position) -> Click {
        self.lines.click(at)
    }

    fn hints_for_selection(&self) -> Option<&'static [&'static str]> {
        self.lines.chosen.is_some().then_some(&["choose"])
    }

    fn clear_selection(&mut self) {
        self.lines.chosen = None;
    }

    fn goal(&mut self, _session: &mut Session) -> Option<Goal> {
        None
    }
}
