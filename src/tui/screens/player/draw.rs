//! The player's picture: the header, the panels, the sentence, the controls.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;

use super::layout::Slot;
use super::{Chosen, Motion, Panel, Player};
use crate::run::{Board, Role};
use crate::search::Kind;
use crate::tui::keys::Direction;
use crate::tui::screens::status;
use crate::tui::widgets::board::{self, Overlay};
use crate::tui::widgets::{Hits, Page, code, frame, list, plot, stack, width};
use crate::words::t;

/// About two hours' work at `max`.
const HOPELESS_STEPS: f64 = 2e12;
/// A run that stops at an answer may find it early, however large the tree, so it gets this long first.
const PATIENCE: u64 = 100_000_000;

impl Player {
    pub(super) fn draw_all(&mut self, page: &mut Page) {
        let screen = page.buffer.area;
        let controls = match screen.height {
            ..12 => 0,
            12..40 => 1,
            _ => 3,
        };
        let rows = [1, screen.height.saturating_sub(3 + controls), 1, controls, 1].map(Constraint::Length);
        let [_, body, sentence, controls, _] = Layout::vertical(rows).areas(screen);
        let (walk, moving) = (&self.timeline.now().walk, !matches!(self.motion, Motion::Paused));
        let state = status::state(page, moving, walk.is_finished(), walk.counts.steps, self.timeline.total());
        status::draw_header(page, &self.setup.title(), &state);

        (self.panel_hits, self.choice_hits) = (Hits::new(), Hits::new());
        let share = self.timeline.now().share_done();
        for slot in self.focus.slots(body, &self.sample_board) {
            self.draw_panel(page, &slot);
        }
        let (text, style) = self.sentence(page);
        let above = frame::sentence(page, sentence, &text, style).y.saturating_sub(1);
        self.draw_warning(page, Rect { y: above, ..sentence }, share);
        self.draw_controls(page, controls, share);
        frame::footer(page, &self.hints());
        self.draw_dialog(page);
    }

    fn title(&self, panel: Panel) -> String {
        let walk = &self.timeline.now().walk;
        match (panel, &self.chosen) {
            (Panel::Board, _) if self.heat => t!("panel-board-heat"),
            (Panel::Board, &Some(Chosen::Frame(depth))) => t!("panel-board-frame", frame = depth),
            (Panel::Board, _) => self
                .answer_on_board()
                .map_or_else(|| t!("panel-board"), |number| t!("panel-board-answer", number = number)),
            (Panel::Stack, _) => t!("panel-stack", depth = walk.depth()),
            (Panel::Code, _) => t!("panel-code", language = self.syntax.name()),
            (Panel::Tree, _) => t!("panel-tree"),
            (Panel::Answers, _) => t!("panel-answers"),
        }
    }

    fn draw_panel(&mut self, page: &mut Page, slot: &Slot) {
        let (panel, mut panels) = (slot.shown, slot.panels);
        if panels.iter().map(|&panel| width(&self.title(panel)) + 2).sum::<i32>() + 4 > slot.area.width.into() {
            panels = std::slice::from_ref(&slot.shown);
        }
        let titles: Vec<_> = panels.iter().map(|&panel| self.title(panel)).collect();
        let shown = panels.iter().position(|&known| known == panel).unwrap_or(0);
        let (inside, tabs) = frame::tabs(page, slot.area, &titles, shown, panel == self.focus.panel);
        self.panel_hits.push((slot.area, panel));
        self.panel_hits.extend(tabs.into_iter().map(|(at, tab)| (at, panels[tab])));

        let marked = self.breakpoints_in(panel);
        let index = match (&self.chosen, panel) {
            (&Some(Chosen::Frame(index)), Panel::Stack) | (&Some(Chosen::Line(index)), Panel::Code) => Some(index),
            _ => None,
        };
        fn as_chosen<T>(hits: Hits<T>, chosen: fn(T) -> Chosen) -> Hits<Chosen> {
            hits.into_iter().map(|(at, thing)| (at, chosen(thing))).collect()
        }
        let hits = match panel {
            Panel::Board => as_chosen(self.draw_board(page, inside), Chosen::Spot),
            Panel::Stack => as_chosen(stack::draw(page, inside, self.timeline.now(), index, &marked), Chosen::Frame),
            Panel::Code => {
                as_chosen(code::draw(page, inside, &self.listing, self.timeline.now(), index, &marked), Chosen::Line)
            }
            Panel::Answers => as_chosen(self.draw_answers(page, inside), Chosen::Answer),
            Panel::Tree => {
                let cursor = if let Some(Chosen::Node(path)) = &self.chosen { Some(&path[..]) } else { None };
                let legend = t!(if inside.width >= 70 { "tree-legend" } else { "tree-legend-short" });
                frame::footnote(page, inside, &legend);
                as_chosen(self.tree.draw(page, inside, cursor, &mut self.timeline), Chosen::Node)
            }
        };
        self.choice_hits.extend(hits.into_iter().map(|(at, chosen)| (at, (panel, chosen))));
    }

    /// The chosen answer, or the last one of a finished run, whose own board is empty again.
    fn answer_on_board(&self) -> Option<u64> {
        let walk = &self.timeline.now().walk;
        match self.chosen {
            Some(Chosen::Answer(number)) => Some(number),
            Some(Chosen::Frame(_) | Chosen::Node(_)) => None,
            _ => walk.last_answer_undone().filter(|_| !self.heat),
        }
    }

    /// `None` if time ran out.
    fn board(&mut self, page: &Page) -> Option<Board> {
        let step = match (self.answer_on_board(), &self.chosen) {
            (Some(number), _) => return self.board_of_answer(number, page),
            (_, &Some(Chosen::Frame(depth))) => self.timeline.now().walk.frames.get(depth).map(|frame| frame.called_at),
            (_, Some(Chosen::Node(path))) => self.tree.step_of(path, &mut self.timeline, page.deadline),
            _ => None,
        };
        let Some(step) = step else { return Some(self.timeline.now().board()) };
        self.timeline.peek(step, page.deadline).map(|run| run.board())
    }

    fn draw_board(&mut self, page: &mut Page, area: Rect) -> Hits<usize> {
        let board = self.board(page);
        page.complete &= board.is_some();
        let overlay = Overlay {
            heat: self.heat.then_some(&self.timeline.now().walk.heat),
            chosen: if let Some(Chosen::Spot(spot)) = self.chosen { Some(spot) } else { None },
            breakpoints: &self.breakpoints_in(Panel::Board),
        };
        let board = board.unwrap_or_else(|| self.timeline.now().board());
        if let Some(note) = board::note(&board) {
            frame::footnote(page, area, note);
        }
        board::draw(page, area, &board, overlay)
    }

    /// Written just above the sentence, over the bottom border of the panels.
    fn draw_warning(&self, page: &mut Page, row: Rect, share: f64) {
        let (setup, step) = (&self.setup, self.timeline.now().step());
        let is_hopeless = (setup.limit.is_none() && self.likely_steps > HOPELESS_STEPS)
            || (step >= PATIENCE && step as f64 > HOPELESS_STEPS * share);
        if is_hopeless && self.timeline.total().is_none() {
            let has_better =
                setup.variant.strategy != setup.spec.strategies.last().copied() || !setup.variant.without.is_empty();
            let text = format!(" {} ", if has_better { t!("hours-try-another") } else { t!("hours") });
            let style = page.theme.filled(Role::Current);
            page.canvas(row).wipe(style);
            page.canvas(row).put(0, 0, &text, style);
        }
    }

    fn sentence(&self, page: &Page) -> (String, Style) {
        let (theme, run) = (page.theme, self.timeline.now());
        let (counts, notice) = (run.walk.counts, theme.role(Role::Current).not_bold());
        match (&self.notice, &self.motion) {
            (_, Motion::Jumping { jump, .. }) => (t!("jump-progress", steps = jump.searched(&self.timeline)), notice),
            (Some(text), _) => (text.clone(), notice),
            _ if run.walk.is_finished() => {
                let (found, steps) = (counts.solutions, counts.steps);
                let text = match &self.harm {
                    Some(harm) => harm.summary(),
                    None if found == 0 => t!("finished-none", steps = steps),
                    None if run.walk.has_enough() && found == 1 && self.has_more => t!("finished-more", steps = steps),
                    None if run.walk.has_enough() && found == 1 => t!("finished-first", steps = steps),
                    None if run.walk.has_enough() => t!("finished-enough", found = found, steps = steps),
                    None => t!("finished-all", found = found, steps = steps),
                };
                (
                    text,
                    if found == 0 || self.harm.is_some() {
                        notice
                    } else {
                        theme.role(Role::Answer).not_underlined().bold()
                    },
                )
            }
            _ if run.walk.event.kind == Kind::Solution => {
                (run.sentence(), theme.role(Role::Answer).not_underlined().bold())
            }
            _ => (run.sentence(), theme.strong()),
        }
    }

    fn draw_controls(&mut self, page: &mut Page, area: Rect, share: f64) {
        let (theme, run) = (page.theme, self.timeline.now());
        let share = self.timeline.total().map_or(share, |total| run.step() as f64 / total as f64);
        let share = if run.walk.is_finished() { 1.0 } else { share.min(0.99) };
        let direction = if self.direction == Direction::Back { "◂" } else { "▸" };
        let mut row = vec![
            (format!("{:>4}%", (share * 100.0).floor()), theme.text()),
            (format!("  {direction} {}", self.pace.describe(run.step())), theme.dim()),
        ];
        // Once the run is over its speed is of no interest, and the totals are.
        row.truncate(if run.walk.is_finished() && area.height == 1 { 1 } else { 2 });
        let room = (i32::from(area.width) * 4 / 5).max(i32::from(area.width).min(54)).min(if area.height > 1 {
            62
        } else {
            84
        });
        let taken = if area.height > 1 { 0 } else { row.iter().map(|(text, _)| width(text)).sum() };
        let mut counters = status::counters(run.walk.counts, theme, room - 1 - taken);
        let [plot, text] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(room as u16)]).areas(area);
        if area.height > 1 {
            counters[0].0.insert(0, ' ');
            list::draw(page, Rect { y: text.y + 1, height: 2, ..text }, &[counters, row], 0, None);
        } else {
            let spare = room - 1 - taken - counters.iter().map(|(text, _)| width(text)).sum::<i32>();
            row.push((" ".repeat(spare.max(0) as usize), theme.text()));
            row.append(&mut counters);
            list::draw(page, text, &[row], 0, None);
        }
        self.plot_area = Rect { x: plot.x + 1, width: plot.width.saturating_sub(1), ..plot };
        plot::draw(page, self.plot_area, &self.timeline);
    }

    /// The keys most worth knowing just now.
    fn hints(&self) -> Vec<&'static str> {
        let run = self.timeline.now();
        let mut hints = match (&self.chosen, self.focus.panel) {
            _ if matches!(self.motion, Motion::Jumping { .. }) => vec!["escape"],
            (Some(_), Panel::Tree) => vec!["choose", "across", "fold", "go-there"],
            (Some(_), Panel::Board) => vec!["choose", "across", "set-breakpoint"],
            (Some(_), Panel::Answers) => vec!["choose", "go-there"],
            (Some(_), _) => vec!["choose", "go-there", "set-breakpoint"],
            _ if run.walk.is_finished() => vec!["ends", "step", "edit"],
            _ => vec!["run", "step", "speed"],
        };
        hints.extend(self.harm.is_some().then_some("parting"));
        hints.extend(["panel", "solution", "why", "variant", "zoom", "choose", "race", "heat", "about", "edit"]);
        let mut seen = std::collections::HashSet::new();
        hints.retain(|hint| seen.insert(*hint));
        hints
    }
}
