//! The editor's picture.
//!
//! ```text
//! ╭ Puzzle ─────╮╭ Verdict, or Progress ╮
//! │             │╰──────────────────────╯
//! │             │╭ the hint, or keys ───╮
//! ╰─────────────╯╰──────────────────────╯
//! ```

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::panels::SidePanel;
use super::{Editor, EditorMode};
use crate::run::Role;
use crate::tui::screens::status;
use crate::tui::widgets::board::{self, Overlay};
use crate::tui::widgets::{Page, frame, list};
use crate::words::t;

/// The side panels' least and greatest width. A screen with no room for the least has none.
const SIDE: (u16, u16) = (23, 60);

impl Editor {
    pub(super) fn draw_all(&mut self, page: &mut Page) {
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [_, body, last] = Layout::vertical(rows).areas(page.buffer.area);
        let (board, has_side) = (self.board(), body.width >= 60);
        let most = i32::from(body.width - if has_side { SIDE.0 } else { 0 });
        let wanted = board::size(&board, most - 2, i32::from(body.height) - 2).0 + 4;
        let columns = if has_side { wanted.max(i32::from(body.width) - i32::from(SIDE.1)).min(most) } else { most };
        let [left, right] = Layout::horizontal([Constraint::Length(columns as u16), Constraint::Fill(1)]).areas(body);

        self.draw_header(page, has_side);
        let inside =
            frame::panel(page, left, &t!(if self.shows_answer { "editor-answer" } else { "editor-puzzle" }), true);
        self.hits = board::draw(page, inside, &board, Overlay::default());
        if has_side {
            self.draw_side(page, right);
        }
        self.draw_last_line(page, last, has_side);
        self.draw_dialog(page);
    }

    fn draw_header(&self, page: &mut Page, has_side: bool) {
        let theme = page.theme;
        let (side, givens) = (self.size().side(), self.attempt.givens().givens());
        let pill = |id, role| (format!(" {} ", t!(id)), theme.filled(role));
        let mut right = match self.mode {
            EditorMode::Typing if !has_side => vec![(self.headline().0, theme.role(self.headline().1))],
            EditorMode::Typing => vec![pill("editor-mode-typing", Role::Current)],
            EditorMode::Solving => vec![pill("editor-mode-solving", Role::Placed)],
            EditorMode::Marking => vec![pill("editor-mode-marking", Role::Placed)],
        };
        let title = if has_side {
            right.push((format!("  {}", self.size().cell_name(self.cursor)), theme.strong()));
            t!("editor-title", side = side, givens = givens)
        } else {
            t!("editor-givens", givens = givens)
        };
        status::draw_header(page, &title, &right);
    }

    /// The verdict comes before the keys, and a hint before the progress.
    fn draw_side(&self, page: &mut Page, area: Rect) {
        let [standing, next] = self.side_panels(page.theme, i32::from(area.width) - 4);
        let padding = u16::from(area.height >= 30);
        let [top, bottom] = [&standing, &next].map(|panel| panel.rows.len().min(200) as u16 + 2 + 2 * padding);
        let top = match area.height.saturating_sub(bottom) {
            _ if self.mode == EditorMode::Typing => top.max(9 + 2 * padding),
            ..3 if self.aid.is_some() => 0,
            left if self.aid.is_some() => top.min(left),
            _ => top,
        };
        let top = if top + 3 > area.height { area.height } else { top };
        let areas: [Rect; 2] = Layout::vertical([Constraint::Length(top), Constraint::Fill(1)]).areas(area);
        for (SidePanel { title, rows, .. }, area) in
            [standing, next].iter().zip(areas).filter(|(_, area)| !area.is_empty())
        {
            let inside = frame::panel(page, area, title, false).inner(Margin::new(1, padding));
            list::draw(page, inside, rows, 0, None);
        }
    }

    fn draw_last_line(&self, page: &mut Page, line: Rect, has_side: bool) {
        let aid = || self.aid_in_words().map(|(_, (heading, _), text)| format!("{heading} · {text}"));
        let unshown = if has_side { None } else { self.draft.trouble().map(ToString::to_string).or_else(aid) };
        let working = self.fetching.is_some().then(|| t!("editor-working"));
        match self.notice.clone().or(working).or(unshown) {
            Some(notice) => _ = frame::sentence(page, line, &notice, page.theme.role(Role::Current).not_bold()),
            None if self.mode == EditorMode::Typing => frame::footer(
                page,
                &["watch", "solve", "history", "new-puzzle", "open", "save", "reveal", "resize", "clear", "copy-line"],
            ),
            None => frame::footer(
                page,
                &["hint", "pencil", "history", "watch", "save", "new-puzzle", "open", "reveal", "clear"],
            ),
        }
    }
}
