//! The answers found so far. Only those in view are kept: any other is found again by replay.

use std::collections::BTreeMap;
use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Style;

use super::body::{Click, PanelBody, Selection, distance};
use super::gallery::Gallery;
use crate::check::Flaw;
use crate::run::{Board, Ending, Goal, Kind, Part, Role, Run, Squares};
use crate::tui::keys::Action;
use crate::tui::screens::moved;
use crate::tui::screens::player::session::Session;
use crate::tui::theme::Theme;
use crate::tui::widgets::board::{self, Overlay};
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{Page, border, fit, prose, width};
use crate::watching::Comparison;
use crate::words::{brief, grouped, t};

/// The least room for the list, beside a board.
const LIST_COLUMNS: i32 = 28;
const LONGEST_ANSWER: i32 = 300;
/// The steps line up here, which is not so far from the answers that the eye loses its row.
const END_OF_STEPS: i32 = 44;
/// In a narrower panel, two lists stand one over the other.
const COLUMNS_FOR_TWO_LISTS: u16 = 60;

struct Answer {
    step: u64,
    text: String,
    /// Only where it is drawn.
    board: Option<Board>,
}

#[derive(Default)]
pub struct AnswersPanel {
    /// The board's panel shows an answer, so the list need not.
    pub is_on_the_board: bool,
    /// They are numbered from 1.
    numbers: Selection<u64>,
    kept: BTreeMap<u64, Answer>,
}

impl AnswersPanel {
    pub fn is_gallery(session: &Session, theme: Theme) -> bool {
        board::is_chess(&session.needs.board) && theme.can_paint() && session.findings.comparison().is_none()
    }

    /// The run may have gone back since the picture in which it was clicked.
    pub fn chosen(&self, session: &Session) -> Option<u64> {
        self.numbers.chosen.filter(|&number| number <= session.run().found())
    }

    /// The number to keep in view. Flat out it is the first, since each new answer would cost a replay.
    fn focus(&self, last: u64, session: &Session) -> u64 {
        self.chosen(session).unwrap_or(if session.is_flat_out() { 1 } else { last })
    }

    /// `None` if time ran out.
    fn fetch(&mut self, number: u64, with_board: bool, page: &mut Page, session: &mut Session) -> Option<&Answer> {
        let is_kept = self.kept.get(&number).is_some_and(|answer| answer.board.is_some() || !with_board);
        if !is_kept {
            let Some(run) = session.debugger.timeline.peek_answer(number, page.deadline) else {
                page.complete = false;
                return None;
            };
            let text = fit(&run.answer(number).unwrap_or_default(), LONGEST_ANSWER);
            self.kept.insert(number, Answer { step: run.step(), text, board: with_board.then(|| run.board()) });
        }
        self.kept.get(&number)
    }

    fn keep_only(&mut self, in_view: &Range<u64>) {
        self.kept.retain(|number, _| in_view.contains(number));
    }

    /// While the search goes on, an empty board waits for the next solution. False, with nothing drawn, if there is no
    /// room for a board.
    fn draw_gallery(&mut self, page: &mut Page, area: Rect, session: &mut Session) -> bool {
        let theme = page.theme;
        let at = session.run().position();
        let found = at.counts.solutions;
        let is_searching = at.ending.is_none() && !at.has_enough;
        let count = found + u64::from(is_searching);
        let n = board::chessboard_of(&session.needs.board).map_or(0, |squares| squares.cols);
        let Some(gallery) = Gallery::of(area, n, count) else { return false };
        let chosen = self.chosen(session);
        let in_view = gallery.in_view(self.focus(count, session), count);
        self.keep_only(&in_view);
        for (index, number) in (0..).zip(in_view) {
            let (place, label) = gallery.place(index);
            if number > found {
                let caption = if found == 0 { t!("answers-gallery-first") } else { t!("answers-gallery-next") };
                draw_empty_board(page, place, &caption);
                break;
            }
            let Some(answer) = self.fetch(number, true, page, session) else { break };
            if let Some(squares) = answer.board.as_ref().and_then(board::chessboard_of) {
                let unnumbered = Squares { numbered_from: None, ..squares.clone() };
                board::draw(page, place, &vec![Part::Squares(unnumbered)], Overlay::default());
            }
            if chosen == Some(number) {
                border::footnote(page, area, &format!("{}  {}", answer.text, t!("state-step", step = answer.step)));
            }
            let is_new = number == found && at.is(Kind::Solution);
            let style = match chosen {
                Some(chosen) if chosen == number => theme.filled(Role::Placed),
                None if is_new => theme.filled(Role::Answer),
                _ => theme.role(Role::Answer).not_underlined(),
            };
            let mut canvas = page.canvas(label);
            canvas.put_within(0, label.width.into(), 0, &format!(" {} ", brief(number)), style);
            self.numbers.hits.push((place.union(label), number));
        }
        if chosen.is_none() {
            border::footnote(
                page,
                area,
                &if found == 0 { t!("answers-gallery-empty") } else { t!("answers-gallery-keys") },
            );
        }
        true
    }

    /// Draws an answer at the right of the area if it fits whole, and returns what is left.
    fn draw_answer_beside(&mut self, page: &mut Page, area: Rect, number: u64, session: &mut Session) -> Rect {
        let columns = i32::from(area.width) - LIST_COLUMNS;
        let rows = i32::from(area.height);
        let (wide, high) = board::size(&session.needs.board, columns, rows);
        if wide >= columns || high == 0 || !board::fits_in(&session.needs.board, columns, rows) {
            return area;
        }
        let [list, beside] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(wide as u16)]).areas(area);
        if let Some(Answer { board: Some(board), .. }) = self.fetch(number, true, page, session) {
            board::draw(page, beside, board, Overlay::default());
        }
        list
    }

    fn draw_list(&mut self, page: &mut Page, area: Rect, session: &mut Session) {
        let theme = page.theme;
        let found = session.run().found();
        let chosen = self.chosen(session);
        let rows = list::window(self.focus(found, session).saturating_sub(1) as usize, found as usize, area);
        let in_view = rows.start as u64 + 1..rows.end as u64 + 1;
        self.keep_only(&in_view);
        for (y, number) in (0..).zip(in_view) {
            let Some(answer) = self.fetch(number, false, page, session) else { break };
            // An answer that was not copied has changed since it was recorded.
            let text = session.run().answer(number).map_or(answer.text.clone(), |now| fit(&now, LONGEST_ANSWER));
            let flaws = session.findings.comparison().map_or(&[][..], |comparison| &comparison.flaws);
            let row = vec![
                (format!(" {:>1$} ", grouped(number), grouped(found).len()), theme.role(Role::Answer).not_underlined()),
                flag(flaws.get(number as usize - 1).copied().flatten(), theme),
                (text, theme.text()),
            ];
            let is_chosen = chosen == Some(number);
            let at = list::draw_row(page, area, y, &row, is_chosen);
            let step = format!("  {}", t!("state-step", step = answer.step));
            let end = list::width_of(&row) + width(&step);
            if end <= area.width.into() {
                let end = end.max((i32::from(area.width) - 1).min(END_OF_STEPS));
                page.canvas(area).put_before(end, y, &step, if is_chosen { theme.dim() } else { theme.faint() });
            }
            self.numbers.hits.push((at, number));
        }
    }
}

/// The place of the solution that is being looked for.
fn draw_empty_board(page: &mut Page, place: Rect, caption: &str) {
    let theme = page.theme;
    let mut canvas = page.canvas(place);
    canvas.paint(0, 0, place.width.into(), place.height.into(), theme.tint(0));
    canvas.put_within(0, place.width.into(), i32::from(place.height) / 2, caption, theme.dim());
}

fn flag(flaw: Option<Flaw>, theme: Theme) -> (String, Style) {
    match flaw {
        Some(Flaw::Missing) => (format!("{} ", t!("flaw-missing")), theme.role(Role::Rejected)),
        Some(Flaw::Extra) => (format!("{} ", t!("flaw-extra")), theme.role(Role::Culprit)),
        Some(Flaw::Repeated) => (format!("{} ", t!("flaw-repeated")), theme.role(Role::Duplicate)),
        None => Default::default(),
    }
}

/// Draws the summary and the right run's answers, and returns the room that is left for this run's.
fn draw_comparison(page: &mut Page, area: Rect, comparison: &Comparison, run: &dyn Run) -> Rect {
    let theme = page.theme;
    let style = theme.role(Role::Culprit).not_bold();
    // Once the run has returned, the summary is its sentence.
    let is_said_below = run.position().ending == Some(Ending::Returned) && !comparison.heading.is_empty();
    let inside = area.inner(Margin::new(1, 0));
    let used = if is_said_below { 0 } else { prose::paragraph(page, inside, 0, &comparison.summary, style) };
    let [_, rest] = Layout::vertical([Constraint::Length(used as u16), Constraint::Fill(1)]).areas(area);
    // A crash, or a single result, has no list to set beside this one.
    let halves = if comparison.heading.is_empty() {
        Layout::vertical([Constraint::Fill(1), Constraint::Length(0)])
    } else if rest.width < COLUMNS_FOR_TWO_LISTS {
        Layout::vertical([Constraint::Fill(1); 2])
    } else {
        Layout::horizontal([Constraint::Fill(1); 2])
    };
    let [ours, right] = halves.areas(rest);

    let mut rows: Vec<Row> = vec![vec![(format!(" {}", comparison.heading), theme.dim())]];
    for (text, flaw) in comparison.right.iter().take(right.height.into()) {
        rows.push(vec![(" ".into(), theme.text()), flag(*flaw, theme), (text.clone(), theme.text())]);
    }
    list::draw(page, right, &rows, 0, None);
    page.canvas(ours).put(1, 0, &t!("comparison-this-run", count = run.found()), theme.dim());
    let [_, list] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(ours);
    list
}

impl PanelBody for AnswersPanel {
    fn title(&self, _session: &Session) -> String {
        t!("panel-answers")
    }

    fn draw(&mut self, page: &mut Page, area: Rect, session: &mut Session, is_zoomed: bool) {
        self.numbers.hits.clear();
        let found = session.run().found();
        if let Some(comparison) = session.findings.comparison() {
            let list = draw_comparison(page, area, comparison, session.run());
            return self.draw_list(page, list, session);
        }
        if found == 0 && session.run().is_finished() {
            return prose::placeholder(page, area, &t!("answers-none-at-all"));
        }
        if Self::is_gallery(session, page.theme) && self.draw_gallery(page, area, session) {
            return;
        }
        if found == 0 {
            return prose::placeholder(page, area, &t!("answers-none"));
        }
        let mut list = area;
        if is_zoomed || !self.is_on_the_board {
            list = self.draw_answer_beside(page, area, self.focus(found, session), session);
        }
        self.draw_list(page, list, session);
    }

    fn move_selection(&mut self, action: Action, session: &mut Session) {
        let found = session.run().found() as usize;
        let by = distance(action);
        let start = if by > 0 { 0 } else { found };
        let index = self.numbers.chosen.map(|number| number as usize - 1);
        self.numbers.chosen = moved(index, by, start, found).map(|index| index as u64 + 1);
    }

    fn click(&mut self, at: Position) -> Click {
        self.numbers.click(at)
    }

    fn hints_for_selection(&self) -> Option<&'static [&'static str]> {
        self.numbers.chosen.is_some().then_some(&["choose", "go-there"])
    }

    fn clear_selection(&mut self) {
        self.numbers.chosen = None;
    }

    fn goal(&mut self, _session: &mut Session) -> Option<Goal> {
        self.numbers.chosen.map(Goal::Answer)
    }
}
