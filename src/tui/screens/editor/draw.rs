//! The editor's picture.

use ratatui::layout::Rect;

use super::{Editor, EditorMode};
use crate::run::Role;
use crate::tui::screens::{side_panel, status};
use crate::tui::widgets::board::{self, Overlay};
use crate::tui::widgets::{Page, frame};
use crate::words::t;

impl Editor {
    pub(super) fn draw_all(&mut self, page: &mut Page) {
        let board = self.board();
        let (left, side, last) = side_panel::places(page.buffer.area, &board);
        self.draw_header(page, side.is_some());
        let inside =
            frame::panel(page, left, &t!(if self.shows_answer { "editor-answer" } else { "editor-puzzle" }), true);
        self.hits = board::draw(page, inside, &board, Overlay::default());
        if let Some(side) = side {
            // A hint comes before the progress, and the verdict before the keys.
            let first = usize::from(self.mode != EditorMode::Typing && self.aid.is_some());
            side_panel::draw_stack(page, side, self.side_panels(page.theme, side), first);
        }
        self.draw_last_line(page, last, side.is_some());
        self.draw_dialog(page);
    }

    fn draw_header(&self, page: &mut Page, has_side: bool) {
        let theme = page.theme;
        let side = self.size().side();
        let givens = self.attempt.givens().givens();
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

    fn draw_last_line(&self, page: &mut Page, line: Rect, has_side: bool) {
        let aid = || self.aid_in_words().map(|(_, (heading, _), text)| format!("{heading} · {text}"));
        let unshown = if has_side { None } else { self.draft.trouble().map(ToString::to_string).or_else(aid) };
        let enter = if self.next_row().is_some() { "watch/next-row" } else { "watch" };
        let working = self.fetching.is_some().then(|| t!("editor-working"));
        match self.notice.clone().or(working).or(unshown) {
            Some(notice) => _ = frame::sentence(page, line, &notice, page.theme.role(Role::Current).not_bold()),
            None if self.mode == EditorMode::Typing => frame::footer(
                page,
                &[enter, "solve", "history", "new-puzzle", "open", "save", "reveal", "resize", "clear", "copy-line"],
            ),
            None => frame::footer(
                page,
                &["hint", "pencil", "history", "watch", "save", "new-puzzle", "open", "reveal", "clear"],
            ),
        }
    }
}
