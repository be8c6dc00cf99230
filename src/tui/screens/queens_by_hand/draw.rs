//! The picture: the board, and the verdict beside it.

use ratatui::layout::Rect;

use super::{ChessSquare, QueensByHand};
use crate::run::{Board, Cell, Part, Role, Squares};
use crate::tui::screens::side_panel::{self, SidePanel};
use crate::tui::screens::status;
use crate::tui::widgets::board::{self, Overlay};
use crate::tui::widgets::{Page, frame};
use crate::words::t;

/// More attacks than this are counted rather than named.
const MOST_NAMED: usize = 3;

fn name([row, col]: ChessSquare) -> String {
    format!("({row},{col})")
}

/// The squares between two queens that attack each other, and the stroke that runs through them.
fn line_between([from, to]: [ChessSquare; 2]) -> (impl Iterator<Item = ChessSquare>, char) {
    let step = [0, 1].map(|axis| (to[axis] as isize - from[axis] as isize).signum());
    let length = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])) as isize;
    let stroke = match step {
        [0, _] => '─',
        [_, 0] => '│',
        [down, across] if down == across => '╲',
        _ => '╱',
    };
    ((1..length).map(move |by| [0, 1].map(|axis| from[axis].saturating_add_signed(by * step[axis]))), stroke)
}

impl QueensByHand {
    fn board(&self, attacks: &[[ChessSquare; 2]]) -> Board {
        let n = self.n;
        let spot = |[row, col]: ChessSquare| row * self.n + col;
        let mut cells: Vec<Cell> = (0..n * n).map(|spot| Cell::default().at(spot)).collect();
        let mut put = |square, text: &str, role| cells[spot(square)] = Cell::new(text, role).at(spot(square));
        for (squares, stroke) in attacks.iter().map(|&pair| line_between(pair)) {
            squares.for_each(|square| put(square, &stroke.to_string(), Role::Between));
        }
        let standing = if self.queens.len() == n && attacks.is_empty() { Role::Answer } else { Role::Given };
        self.queens.iter().for_each(|&queen| put(queen, Cell::QUEEN, standing));
        // As in the player: the later queen is the one rejected, and the earlier is the culprit.
        attacks.iter().for_each(|&[earlier, _]| put(earlier, Cell::QUEEN, Role::Culprit));
        attacks.iter().for_each(|&[_, later]| put(later, Cell::QUEEN, Role::Rejected));
        let mut squares =
            Squares { cols: n, cells, numbered_from: Some(0), focus: spot(self.cursor), ..Squares::default() };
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
        next.keys(&[("queen", "queen"), ("board-size", "board-size"), ("grow", "grow"), ("search-on", "search-on")]);
        side_panel::draw_stack(page, area, vec![verdict.at_least(7), next], 0);
    }

    pub(super) fn draw_all(&mut self, page: &mut Page) {
        let theme = page.theme;
        let attacks = self.attacks();
        let board = self.board(&attacks);
        let (left, side, last) = side_panel::places(page.buffer.area, &board);
        let right = if side.is_some() { (name(self.cursor), Role::Given) } else { self.headline(&attacks) };
        let title = t!("by-hand-title", n = self.n, queens = self.queens.len());
        status::draw_header(page, &title, &vec![(right.0, theme.role(right.1))]);
        let inside = frame::panel(page, left, &t!("by-hand-board"), true);
        let chosen = Some(self.cursor[0] * self.n + self.cursor[1]);
        self.hits = board::draw(page, inside, &board, Overlay { chosen, ..Overlay::default() });
        if let Some(side) = side {
            self.draw_side(page, side, &attacks);
        }
        match &self.error {
            Some(error) => _ = frame::sentence(page, last, &format!("✗ {error}"), theme.role(Role::Rejected)),
            None => frame::footer(page, &["queen", "search-on/watch", "grow/resize", "clear-queens/clear"]),
        }
        if let Some(prompt) = &mut self.prompt {
            prompt.draw(page);
        }
    }
}
