//! The editor's picture: the grid, and the verdict beside it.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::Editor;
use crate::run::{Board, Cell, Part, Role, Squares};
use crate::sudoku::digit_char;
use crate::sudoku::verdict::{Finding, Verdict};
use crate::tui::screens::status;
use crate::tui::widgets::board::{self, Overlay};
use crate::tui::widgets::{Page, frame};
use crate::words::t;

impl Editor {
    fn board(&self) -> Board {
        let (size, digits) = (self.grid.size(), self.grid.cells());
        let answer = self.verdict.as_ref().and_then(Verdict::solution).filter(|_| self.revealed);
        let near = |spot| size.units_of(spot).iter().any(|unit| size.units_of(self.cursor).contains(unit));
        let cell = |spot: usize| {
            let cell = match (digits[spot], answer) {
                (0, Some(answer)) => Cell::new(digit_char(answer.cells()[spot]), Role::Answer),
                (0, None) => Cell { candidates: self.grid.candidates(spot), ..Cell::default() },
                (digit, _) => {
                    Cell::new(digit_char(digit), if digit == digits[self.cursor] { Role::Placed } else { Role::Given })
                }
            };
            Cell { shaded: near(spot), ..cell.at(spot) }
        };
        let mut cells: Vec<_> = (0..size.cells()).map(cell).collect();
        match self.verdict.as_ref().map(|verdict| &verdict.finding) {
            Some(Finding::Unsolvable { suspects, .. }) => {
                suspects.iter().for_each(|suspect| cells[suspect.cell].role = Role::Culprit)
            }
            // While most of the grid is still to be typed, nearly every cell differs, and saying so is only noise.
            Some(Finding::Several { differing, .. }) if differing.len() * 2 <= size.cells() => {
                for &spot in differing {
                    let text = if answer.is_some() { format!("{}?", cells[spot].text) } else { "?".into() };
                    cells[spot] = Cell { text, role: Role::Undecided, ..cells[spot].clone() };
                }
            }
            _ => {}
        }
        self.grid
            .conflicts()
            .iter()
            .flat_map(|conflict| conflict.cells)
            .for_each(|spot| cells[spot].role = Role::Rejected);
        // A fault outranks the cursor, which the shaded row and column still point to.
        if !matches!(cells[self.cursor].role, Role::Rejected | Role::Culprit) {
            cells[self.cursor].role = Role::Current;
        }
        let boxes = Some((size.box_rows(), size.box_cols()));
        vec![Part::Squares(Squares { cols: size.side(), cells, numbered_from: Some(1), boxes, focus: self.cursor })]
    }

    /// The verdict in a few words, and the role whose colour it takes.
    fn headline(&self) -> (String, Role) {
        let Some(verdict) = &self.verdict else { return (t!("editor-judging"), Role::Out) };
        let role = match verdict.finding {
            Finding::One(_) => Role::Answer,
            Finding::Several { .. } => Role::Undecided,
            Finding::Unknown => Role::Out,
            Finding::Conflict(_) | Finding::Unsolvable { .. } => Role::Rejected,
        };
        (verdict.headline(), role)
    }

    fn draw_verdict(&self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        let inside = frame::panel(page, area, &t!("editor-verdict"), false).inner(Margin::new(1, 0));
        let (headline, role) = self.headline();
        let mut y = frame::paragraph(page, inside, 1, &headline, theme.role(role).not_underlined().bold()) + 1;
        let details = self.verdict.iter().filter(|_| self.grid.givens() > 0).flat_map(Verdict::details);
        let advice = match self.verdict.as_ref().map(|verdict| &verdict.finding) {
            _ if self.grid.givens() == 0 => Some(t!("editor-advice-empty")),
            Some(Finding::One(_)) => Some(t!("editor-advice-one")),
            Some(Finding::Several { .. }) if self.grid.givens() * 5 < self.grid.size().cells() => {
                Some(t!("editor-advice-empty"))
            }
            Some(Finding::Several { .. }) => Some(t!("editor-advice-several")),
            Some(Finding::Unsolvable { suspects, .. }) if !suspects.is_empty() => Some(t!("editor-advice-typo")),
            _ => None,
        };
        let trouble = self.draft_trouble.iter().map(|trouble| (format!("✗ {trouble}"), theme.role(Role::Rejected)));
        for (text, style) in
            trouble.chain(details.map(|text| (text, theme.text()))).chain(advice.map(|text| (text, theme.dim())))
        {
            y = frame::paragraph(page, inside, y, &text, style) + 1;
        }
    }

    pub(super) fn draw_all(&mut self, page: &mut Page) {
        let (theme, size) = (page.theme, self.grid.size());
        let [_, body, last] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
            .areas(page.buffer.area);
        let board = self.board();
        let has_verdict_panel = body.width >= 60;
        let title = t!("editor-title", side = size.side(), givens = self.grid.givens());
        let (headline, role) = self.headline();
        let right = if has_verdict_panel {
            (size.cell_name(self.cursor), theme.strong())
        } else {
            (headline, theme.role(role))
        };
        status::draw_header(page, &title, &vec![right]);

        let columns = i32::from(body.width) - if has_verdict_panel { 25 } else { 0 };
        let wanted = board::size(&board, columns - 2, i32::from(body.height) - 2).0 + 4;
        let columns = wanted.max(i32::from(body.width) - 48).min(columns);
        let [left, right] = Layout::horizontal([
            Constraint::Length(if has_verdict_panel { columns as u16 } else { body.width }),
            Constraint::Fill(1),
        ])
        .areas(body);
        let inside = frame::panel(page, left, &t!(if self.revealed { "editor-answer" } else { "editor-puzzle" }), true);
        self.hits = board::draw(page, inside, &board, Overlay::default());
        if has_verdict_panel {
            self.draw_verdict(page, right);
        }

        let trouble = self.draft_trouble.as_ref().filter(|_| !has_verdict_panel).map(ToString::to_string);
        match self.notice.clone().or(self.fetching.is_some().then(|| t!("editor-working"))).or(trouble) {
            Some(notice) => _ = frame::sentence(page, last, &notice, theme.role(Role::Current).not_bold()),
            None => frame::footer(
                page,
                &["watch", "reveal", "history", "new-puzzle", "open", "save", "resize", "clear", "copy-line"],
            ),
        }
        self.draw_dialog(page);
    }
}
