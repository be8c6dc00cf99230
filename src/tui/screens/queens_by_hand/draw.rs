//! The picture: the board, and the verdict beside it.

use ratatui::layout::{Constraint, Flex, Layout, Rect};

use super::{ChessSquare, QueensByHand};
use crate::run::{Board, Cell, Content, Part, Role, Squares};
use crate::tui::screens::side_panel::{BORDER, SidePanel};
use crate::tui::screens::status;
use crate::tui::widgets::board::{self, Overlay};
use crate::tui::widgets::{Page, draw_footer, marks, prose};
use crate::words::t;

/// More attacks than this are counted rather than named.
const MOST_NAMED: usize = 3;
/// So that the panel under the verdict holds still while its text changes.
const VERDICT_ROWS: usize = 7;
const NARROWEST_SIDE: i32 = 23;
const WIDEST_SIDE: i32 = 50;
const WIDEST_GAP: i32 = 4;
/// A narrower screen has only the board.
const NARROW: u16 = 60;

/// The board's, and the side's if there is room for one. On a wide screen the two stay together, in the middle.
fn places(body: Rect, board: &Board) -> (Rect, Option<Rect>) {
    if body.width < NARROW {
        return (body, None);
    }
    let columns = i32::from(body.width);
    let room = columns - NARROWEST_SIDE - 1;
    let for_board = board::size(board, room, body.height.into()).0.min(room);
    let gap = (columns - for_board - WIDEST_SIDE).clamp(1, WIDEST_GAP);
    let for_side = (columns - for_board - gap).min(WIDEST_SIDE);
    let widths = [for_board, gap, for_side].map(|width| Constraint::Length(width as u16));
    let [left, _, side] = Layout::horizontal(widths).flex(Flex::Center).areas(body);
    (left, Some(side))
}

fn name([row, col]: ChessSquare) -> String {
    format!("({row},{col})")
}

impl QueensByHand {
    fn board(&self, attacks: &[[ChessSquare; 2]]) -> Board {
        let n = self.n;
        let cells = (0..n * n).map(|spot| Cell::default().at(spot)).collect();
        let focus = self.cursor[0] * n + self.cursor[1];
        let mut squares = Squares { cols: n, cells, numbered_from: Some(0), focus, ..Squares::default() };
        for &[earlier, later] in attacks {
            squares.put_line_between(earlier, later);
        }
        let is_solved = self.queens.len() == n && attacks.is_empty();
        for &queen in &self.queens {
            // As in the player: the later queen is the one rejected, and the earlier is the culprit.
            let role = if attacks.iter().any(|&[_, later]| later == queen) {
                Role::Rejected
            } else if attacks.iter().any(|&[earlier, _]| earlier == queen) {
                Role::Culprit
            } else if is_solved {
                Role::Answer
            } else {
                Role::Given
            };
            squares.put(queen, Content::Queen, role);
        }
        squares.mark_attacks();
        vec![Part::Squares(squares)]
    }

    fn headline(&self, attacks: &[[ChessSquare; 2]]) -> (String, Role) {
        match self.completions {
            _ if !attacks.is_empty() => (t!("verdict-conflict"), Role::Rejected),
            Some(completions) => completions.headline(),
            None => (t!("editor-judging"), Role::Out),
        }
    }

    fn draw_side(&self, page: &mut Page, area: Rect, attacks: &[[ChessSquare; 2]]) {
        let theme = page.theme;
        let (headline, role) = self.headline(attacks);
        let mut verdict = SidePanel::new(t!("editor-verdict"), theme, area);
        verdict.heading(&headline, role);
        for &[earlier, later] in attacks.iter().take(MOST_NAMED) {
            let line = match [0, 1].map(|axis| earlier[axis] == later[axis]) {
                [true, _] => "row",
                [_, true] => "column",
                _ => "diagonal",
            };
            verdict.paragraph(
                &t!("by-hand-attack", earlier = name(earlier), later = name(later), line = line),
                theme.text(),
            );
        }
        let more = (attacks.len() > MOST_NAMED).then(|| t!("by-hand-more-attacks", count = attacks.len() - MOST_NAMED));
        let detail = self.completions.and_then(|completions| completions.detail());
        let distinct = self.distinct.then(|| t!("by-hand-distinct"));
        [more, detail, distinct].into_iter().flatten().for_each(|text| verdict.paragraph(&text, theme.text()));
        let mut next = SidePanel::new(t!("editor-next"), theme, area);
        next.keys(&[
            ("queen", "guide-queen"),
            ("board-size", "guide-board-size"),
            ("grow", "guide-grow"),
            ("search-on", "guide-search-on"),
        ]);
        let verdict = verdict.at_least(VERDICT_ROWS);
        let verdict_height = ((verdict.rows.len() + BORDER) as u16).min(area.height);
        let next_height = ((next.rows.len() + BORDER) as u16).min(area.height - verdict_height);
        let heights = [verdict_height, next_height].map(Constraint::Length);
        let [upper, lower] = Layout::vertical(heights).flex(Flex::Center).areas(area);
        verdict.draw(page, upper);
        next.draw(page, lower);
    }

    pub(super) fn draw_all(&mut self, page: &mut Page) {
        let theme = page.theme;
        let attacks = self.attacks();
        let board = self.board(&attacks);
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [_, body, last] = Layout::vertical(rows).areas(page.buffer.area);
        let (left, side) = places(body, &board);
        let mut right = Vec::new();
        if side.is_some() && (1..self.n).contains(&self.queens.len()) {
            right = marks::attack_legend(&t!("queens-note-attacked"), theme);
        }
        let (text, role) = if side.is_some() { (name(self.cursor), Role::Given) } else { self.headline(&attacks) };
        right.push((format!(" {text}"), theme.role(role)));
        status::draw_header(page, &t!("by-hand-title", n = self.n, queens = self.queens.len()), &right);
        let chosen = Some(self.cursor[0] * self.n + self.cursor[1]);
        self.hits = board::draw(page, left, &board, Overlay { chosen, ..Overlay::default() });
        if let Some(side) = side {
            self.draw_side(page, side, &attacks);
        }
        match &self.error {
            Some(error) => _ = prose::sentence(page, last, &format!("✗ {error}"), theme.role(Role::Rejected)),
            None => draw_footer(page, &["queen", "search-on/watch", "grow/resize", "clear-queens/clear"]),
        }
        if let Some(prompt) = &mut self.prompt {
            prompt.draw(page);
        }
    }
}
