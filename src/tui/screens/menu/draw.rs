//! The menu's picture: the list, and a preview of the chosen row.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::Menu;
use crate::run::Role;
use crate::tui::screens::status;
use crate::tui::widgets::board::{self, Magnifier, Overlay};
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{Page, fit, frame, width};
use crate::words::t;

impl Menu {
    pub(super) fn draw_all(&mut self, page: &mut Page) {
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [_, body, last] = Layout::vertical(rows).areas(page.buffer.area);
        status::draw_header(page, &format!("tui-backtrack · {}", t!("menu-tagline")), &Row::new());
        if body.width < 64 {
            self.draw_list(page, body);
        } else {
            let columns = [Constraint::Length(if body.width < 100 { 35 } else { 40 }), Constraint::Fill(1)];
            let [list, preview] = Layout::horizontal(columns).areas(body);
            self.draw_list(page, list);
            self.draw_preview(page, preview);
        }
        if self.filter.is_some() {
            let style = page.theme.dim();
            page.canvas(last).put(1, 0, &t!("menu-filter-keys"), style);
        } else {
            frame::outermost_footer(page, &["list-move", "list-open", "set-input", "filter"]);
        }
        if let Some(prompt) = &mut self.prompt {
            prompt.draw(page);
        }
    }

    fn draw_list(&mut self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        let title = self.filter.as_ref().map_or_else(|| t!("menu-problems"), |filter| format!("/ {filter}_"));
        let inside = frame::panel(page, area, &title, true);
        if width(&title) + 14 <= inside.width.into() {
            page.canvas(area).put_before(i32::from(area.width) - 1, 0, " LeetCode ", theme.dim().not_dim());
        }
        let mut rows: Vec<Row> = Vec::new();
        let mut indexes: Vec<_> = Vec::new();
        let mut last_group = String::new();
        for (index, entry) in self.shown().map(|at| &self.entries[at]).enumerate() {
            let (group, title) = entry.heading();
            if group != last_group {
                rows.push(vec![(format!(" {group}"), theme.accent().bold())]);
                indexes.push(None);
                last_group = group;
            }
            let number = entry.problem().and_then(|setup| setup.spec.number());
            let number = number.map(|number| format!(" {number}")).unwrap_or_default();
            let room = i32::from(inside.width) - 4 - width(&number);
            let title = fit(&title, room);
            rows.push(vec![
                (if index == self.chosen { " ▸ " } else { "   " }.into(), theme.role(Role::Current)),
                (format!("{title}{}", " ".repeat((room - width(&title)).max(0) as usize)), theme.text()),
                (number, theme.dim()),
            ]);
            indexes.push(Some(index));
        }
        if rows.is_empty() {
            frame::paragraph(page, inside, 0, &format!(" {}", t!("menu-nothing")), theme.dim());
        }
        let chosen = indexes.iter().position(|&index| index == Some(self.chosen));
        // The list stays in view from its top for as long as the choice does too.
        let focus = chosen.unwrap_or(0).saturating_sub(usize::from(inside.height / 2).saturating_sub(2));
        let hits = list::draw(page, inside, &rows, focus, chosen);
        let in_view = list::window(focus, rows.len(), inside);
        let below = indexes[in_view.end..].iter().flatten().count();
        if below > 0 {
            frame::footnote(page, inside, &t!("menu-more", count = below));
        }
        frame::scroll_bar(page, inside, in_view, rows.len());
        self.hits = hits.into_iter().filter_map(|(at, row)| Some((at, indexes[row]?))).collect();
    }

    fn draw_preview(&self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        let entry = self.entry();
        let title =
            entry.map(|entry| entry.problem().map_or(entry.heading().1, |setup| setup.spec.title_and_numbers()));
        let inside = frame::panel(page, area, &title.unwrap_or_default(), false);
        let Some(entry) = entry else { return };
        frame::footnote(page, inside, &format!("tui-backtrack {}", entry.command()));
        let text = Rect { width: inside.width.min(100), ..inside }.inner(Margin::new(1, 0));
        let mut used = frame::paragraph(page, text, 0, &entry.about(), theme.text());
        if let Some(setup) = entry.problem().filter(|setup| setup.puzzle().is_none()) {
            let row = vec![
                (format!("{}  ", t!("edit-title")), theme.dim()),
                (fit(&setup.input.line(setup.spec), 200), theme.strong()),
            ];
            list::draw_row(page, text, used + 1, &row, false);
            used += 2;
        }
        let used = (used as u16 + 1).min(inside.height);
        let rest = Rect { y: inside.y + used, height: inside.height - used, ..inside };
        let board = entry.board();
        let overlay = Overlay::default();
        // A few small tiles would be lost in a large preview.
        let magnifier = Magnifier::of(&board, rest, theme).filter(|_| rest.width >= 70);
        if magnifier.and_then(|magnifier| magnifier.draw(page, rest, [&board, &board], overlay)).is_none() {
            board::draw(page, rest, &board, overlay);
        }
    }
}
