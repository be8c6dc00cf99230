//! The player's last rows: the plot, the speed and the counters.

use ratatui::layout::{Constraint, Layout, Rect};

use super::session::Session;
use crate::run::{Counted, Direction};
use crate::tui::input::Input;
use crate::tui::screens::status;
use crate::tui::theme::Theme;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{Page, plot};

/// For the share done and the speed.
const PROGRESS_COLUMNS: i32 = 18;
const FEWEST_COUNTER_COLUMNS: i32 = 36;
const MOST_COUNTER_COLUMNS: i32 = 52;
const CUT_COUNTER_COLUMNS: i32 = 8;

#[derive(Default)]
pub struct Controls {
    /// Where the plot was in the last picture.
    plot: Rect,
    /// The mouse button went down on the plot.
    is_scrubbing: bool,
}

impl Controls {
    /// The step that a click or a drag on the plot asks for.
    pub fn scrub(&mut self, input: &Input, session: &Session) -> Option<u64> {
        let at = match *input {
            Input::Click(at) => {
                self.is_scrubbing = self.plot.contains(at);
                at
            }
            Input::Drag(at) => at,
            _ => return None,
        };
        self.is_scrubbing.then(|| plot::step_at(&session.debugger.timeline, session.total_steps(), self.plot, at.x))
    }

    /// In one row or three.
    pub fn draw(&mut self, page: &mut Page, area: Rect, session: &Session) {
        let theme = page.theme;
        let wide = i32::from(area.width);
        let is_one_row = area.height <= 1;
        let counted = counted(session);
        let mut room = (wide * 2 / 5).clamp(FEWEST_COUNTER_COLUMNS, MOST_COUNTER_COLUMNS);
        if counted == Counted::RejectionsAndCuts {
            room += CUT_COUNTER_COLUMNS;
        }
        if is_one_row {
            room += PROGRESS_COLUMNS;
        }
        let room = room.min(wide);
        let [plot, text] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(room as u16)]).areas(area);

        let counts = session.run().position().counts;
        let progress = progress(session, theme);
        if is_one_row {
            let room = room - 1 - list::width_of(&progress);
            let counters = status::counters(counts, counted, theme, room);
            let gap = " ".repeat((room - list::width_of(&counters)).max(0) as usize);
            list::draw_row(page, text, 0, &[progress, vec![(gap, theme.text())], counters].concat(), false);
        } else {
            let counters = status::counters(counts, counted, theme, room - 1);
            list::draw_row(page, text, 1, &[vec![(" ".into(), theme.text())], counters].concat(), false);
            list::draw_row(page, text, 2, &progress, false);
        }
        self.plot = plot::draw(page, plot, &session.debugger.timeline, session.total_steps());
    }
}

fn counted(session: &Session) -> Counted {
    if session.is_program() {
        Counted::Calls
    } else if session.needs.has_cuts {
        Counted::RejectionsAndCuts
    } else {
        Counted::Rejections
    }
}

/// The share done, and the speed.
fn progress(session: &Session, theme: Theme) -> Row {
    let debugger = &session.debugger;
    let share = debugger.share_done().map(|share| format!("{}%", (share * 100.0).floor())).unwrap_or_default();
    let speed = debugger.pace.describe(session.run().step());
    let speed = match debugger.direction {
        Direction::Back => format!("◂ {speed}"),
        // Once the run is over its speed is of no interest, and the totals are.
        Direction::Forward if session.run().is_finished() => String::new(),
        Direction::Forward => speed,
    };
    vec![(format!("{share:>5}"), theme.text()), (format!("  {speed}"), theme.dim())]
}
