//! The answers found so far. Only those in view are kept: any other is found again by replay.

use std::collections::BTreeMap;

use ratatui::layout::{Constraint, Layout, Rect};

use super::{Chosen, Player};
use crate::check::Flaw;
use crate::run::{Board, Role};
use crate::tui::theme::Theme;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{Hits, Page, board, fit, frame, width};
use crate::watching::Comparison;
use crate::words::{grouped, t};

/// The least room for the list, beside a board.
const LIST_WIDTH: i32 = 28;

#[derive(Default)]
pub struct AnswerList {
    /// For each answer's number, the step that found it and its text.
    lines: BTreeMap<u64, (u64, String)>,
    /// The answer that was drawn last.
    board: Option<(u64, Board)>,
}

fn flagged(flaw: Option<Flaw>, theme: Theme) -> (String, ratatui::style::Style) {
    match flaw {
        Some(Flaw::Missing) => (format!("{} ", t!("flaw-missing")), theme.role(Role::Rejected)),
        Some(Flaw::Extra) => (format!("{} ", t!("flaw-extra")), theme.role(Role::Culprit)),
        Some(Flaw::Repeated) => (format!("{} ", t!("flaw-repeated")), theme.role(Role::Duplicate)),
        None => Default::default(),
    }
}

/// The right run's answers, the missing ones first.
fn draw_right_run(page: &mut Page, area: Rect, comparison: &Comparison) {
    let theme = page.theme;
    let row = |(text, flaw): &(String, Option<Flaw>)| {
        vec![(" ".into(), theme.text()), flagged(*flaw, theme), (text.clone(), theme.text())]
    };
    let heading: Row = vec![(format!(" {}", comparison.heading), theme.dim())];
    let rows: Vec<_> = [heading].into_iter().chain(comparison.right.iter().take(area.height.into()).map(row)).collect();
    list::draw(page, area, &rows, 0, None);
}

impl Player {
    /// `None` if time ran out.
    pub(super) fn board_of_answer(&mut self, number: u64, page: &Page) -> Option<Board> {
        if self.panels.answers.board.as_ref().is_none_or(|(kept, _)| *kept != number) {
            self.panels.answers.board =
                Some((number, self.debugger.timeline.peek_answer(number, page.deadline)?.board()));
        }
        self.panels.answers.board.clone().map(|(_, board)| board)
    }

    /// Draws an answer at the right of the area if it fits whole, and returns what is left.
    fn draw_answer_beside(&mut self, page: &mut Page, area: Rect, number: u64) -> Rect {
        let columns = i32::from(area.width) - LIST_WIDTH;
        let rows = i32::from(area.height);
        let (wide, high) = board::size(&self.panels.needs.board, columns, rows);
        if number == 0 || wide >= columns || !board::is_whole(&self.panels.needs.board, columns, rows) || high == 0 {
            return area;
        }
        let [list, beside] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(wide as u16)]).areas(area);
        match self.board_of_answer(number, page) {
            Some(board) => _ = board::draw(page, beside, &board, board::Overlay::default()),
            None => page.complete = false,
        }
        list
    }

    /// Returns where each answer went.
    pub(super) fn draw_answers(&mut self, page: &mut Page, mut area: Rect) -> Hits<u64> {
        let theme = page.theme;
        let found = self.debugger.now().found();
        if let Some(comparison) = self.findings.comparison() {
            let text = area.inner(ratatui::layout::Margin::new(1, 0));
            let used = frame::paragraph(page, text, 0, &comparison.summary, theme.role(Role::Culprit).not_bold());
            let [_, rest] = Layout::vertical([Constraint::Length(used as u16), Constraint::Fill(1)]).areas(area);
            // A crash, or a single result, has no list to set beside this one.
            let halves = if comparison.heading.is_empty() {
                Layout::vertical([Constraint::Fill(1), Constraint::Length(0)])
            } else if rest.width < 60 {
                Layout::vertical([Constraint::Fill(1); 2])
            } else {
                Layout::horizontal([Constraint::Fill(1); 2])
            };
            let [ours, right] = halves.areas(rest);
            draw_right_run(page, right, comparison);
            page.canvas(ours).put(1, 0, &t!("comparison-this-run", count = found), theme.dim());
            [_, area] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(ours);
        } else if found == 0 {
            page.canvas(area).put(1, 0, &t!("answers-none"), theme.faint());
        }

        let chosen = if let Some(Chosen::Answer(number)) = self.panels.chosen { Some(number) } else { None };
        let is_on_the_board = self.answer_on_board().is_some() && !self.panels.view.focus.zoomed;
        if self.findings.comparison().is_none() && !is_on_the_board {
            area = self.draw_answer_beside(page, area, chosen.unwrap_or(found));
        }
        let shown = list::window(chosen.unwrap_or(found).saturating_sub(1) as usize, found as usize, area);
        let numbers = shown.start as u64 + 1..shown.end as u64 + 1;
        self.panels.answers.lines.retain(|number, _| numbers.contains(number));
        let mut hits = Hits::new();
        for (y, number) in (0..).zip(numbers) {
            if !self.panels.answers.lines.contains_key(&number) {
                let Some(run) = self.debugger.timeline.peek_answer(number, page.deadline) else {
                    page.complete = false;
                    break;
                };
                self.panels
                    .answers
                    .lines
                    .insert(number, (run.step(), fit(&run.answer(number).unwrap_or_default(), 300)));
            }
            let (step, text) = &self.panels.answers.lines[&number];
            let mut row = vec![(
                format!(" {:>1$} ", grouped(number), grouped(found).len()),
                theme.role(Role::Answer).not_underlined(),
            )];
            let flaw = self.findings.comparison().and_then(|comparison| comparison.flaws.get(number as usize - 1));
            row.extend(flaw.map(|&flaw| flagged(flaw, theme)));
            let step = format!("  {}", t!("state-step", step = *step));
            let text = self.debugger.now().answer(number).map_or_else(|| text.clone(), |changed| fit(&changed, 300));
            row.push((text, theme.text()));
            let has_room = row.iter().map(|(text, _)| width(text)).sum::<i32>() + width(&step) <= area.width.into();
            hits.push((list::draw_row(page, area, y, &row, chosen == Some(number)), number));
            if has_room {
                // The steps line up, and not so far from the answers that the eye loses its row.
                let end = row.iter().map(|(text, _)| width(text)).sum::<i32>() + width(&step);
                let style = if chosen == Some(number) { theme.dim() } else { theme.faint() };
                page.canvas(area).put_before(end.max((i32::from(area.width) - 1).min(44)), y, &step, style);
            }
        }
        hits
    }
}
