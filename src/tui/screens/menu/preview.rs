//! What the menu shows of the chosen row: a few words, its input, and its board.

use ratatui::layout::{Margin, Rect};

use super::entry::MenuEntry;
use crate::tui::widgets::board::{self, Magnifier, Overlay};
use crate::tui::widgets::{Page, border, list, prose};
use crate::words::t;

const WIDEST_TEXT: u16 = 100;
/// In a preview this wide, a few small tiles would be lost.
const LEAST_COLUMNS_TO_MAGNIFY: u16 = 70;

pub fn draw(page: &mut Page, area: Rect, entry: Option<&MenuEntry>) {
    let theme = page.theme;
    let title = match entry {
        Some(MenuEntry::Problem(setup)) => setup.spec.title_and_numbers(),
        Some(entry) => entry.title(),
        None => String::new(),
    };
    let inside = border::panel(page, area, &title, false);
    let Some(entry) = entry else { return };
    border::footnote(page, inside, &format!("tui-backtrack {}", entry.command()));

    let text = Rect { width: inside.width.min(WIDEST_TEXT), ..inside }.inner(Margin::new(1, 0));
    let mut rows_used = prose::paragraph(page, text, 0, &entry.about(), theme.text());
    if let MenuEntry::Problem(setup) = entry
        && setup.puzzle().is_none()
    {
        let row =
            vec![(format!("{}  ", t!("edit-title")), theme.dim()), (setup.input.line(setup.spec), theme.strong())];
        list::draw_row(page, text, rows_used + 1, &row, false);
        rows_used += 3;
    }

    let rows_used = (rows_used as u16).min(inside.height);
    let rest = Rect { y: inside.y + rows_used, height: inside.height - rows_used, ..inside };
    let board = entry.preview();
    let overlay = Overlay::default();
    if rest.width >= LEAST_COLUMNS_TO_MAGNIFY
        && let Some(magnifier) = Magnifier::of(&board, rest, theme)
        && magnifier.draw(page, rest, [&board, &board], overlay).is_some()
    {
        return;
    }
    board::draw(page, rest, &board, overlay);
}
