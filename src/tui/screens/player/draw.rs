//! The player's picture: the header, the panels, the sentence, the controls.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;

use super::layout::Slot;
use super::panels::Targets;
use super::{Chosen, Notice, Panel, Player};
use crate::run::{Board, Kind, Role};
use crate::tui::keys::Direction;
use crate::tui::screens::status;
use crate::tui::widgets::board::{self, Overlay};
use crate::tui::widgets::{Hits, Page, code, frame, list, output, plot, stack, width};
use crate::words::t;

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
        let (run, total) = (self.debugger.timeline.now(), self.debugger.timeline.total());
        self.debugger.outlook.revise(run);
        let state = status::state(page, self.debugger.is_moving(), run.is_finished(), run.step(), total);
        status::draw_header(page, &self.subject.title(), &state);

        self.panels.targets = Targets::default();
        for slot in self.panels.view.focus.slots(body, &self.panels.sample_board) {
            self.draw_panel(page, &slot);
        }
        let (text, style) = self.sentence(page);
        let above = frame::sentence(page, sentence, &text, style).y.saturating_sub(1);
        self.draw_warning(page, Rect { y: above, ..sentence });
        self.draw_controls(page, controls);
        frame::footer(page, &self.hints());
        self.draw_dialog(page);
    }

    fn title(&self, panel: Panel) -> String {
        let at = self.debugger.now().position();
        match (panel, &self.panels.chosen) {
            (Panel::Board, _) if self.panels.view.heat => t!("panel-board-heat"),
            (Panel::Board, &Some(Chosen::Frame(depth))) => t!("panel-board-frame", frame = depth),
            (Panel::Board, _) if let Some(name) = &self.panels.view.board_variable => {
                t!("panel-board-variable", name = name)
            }
            (Panel::Board, _) => self
                .answer_on_board()
                .map_or_else(|| t!("panel-board"), |number| t!("panel-board-answer", number = number)),
            (Panel::Stack, _) => t!("panel-stack", depth = at.depth()),
            (Panel::Code, _) => t!("panel-code", language = self.panels.listing.syntax.name()),
            (Panel::Output, _) => t!("panel-output"),
            (Panel::Tree, _) => t!("panel-tree"),
            (Panel::Answers, _) => t!("panel-answers"),
        }
    }

    fn draw_panel(&mut self, page: &mut Page, slot: &Slot) {
        let (panel, mut panels) = (slot.shown, &slot.panels[..]);
        if panels.iter().map(|&panel| width(&self.title(panel)) + 2).sum::<i32>() + 4 > slot.area.width.into() {
            panels = std::slice::from_ref(&slot.shown);
        }
        let titles: Vec<_> = panels.iter().map(|&panel| self.title(panel)).collect();
        let shown = panels.iter().position(|&known| known == panel).unwrap_or(0);
        let (inside, tabs) = frame::tabs(page, slot.area, &titles, shown, panel == self.panels.view.focus.panel);
        self.panels.targets.panels.push((slot.area, panel));
        self.panels.targets.panels.extend(tabs.into_iter().map(|(at, tab)| (at, panels[tab])));

        let marked = self.breakpoints_in(panel);
        let index = match (&self.panels.chosen, panel) {
            (&Some(Chosen::Frame(index)), Panel::Stack) | (&Some(Chosen::Line(index)), Panel::Code) => Some(index),
            _ => None,
        };
        fn as_chosen<T>(hits: Hits<T>, chosen: fn(T) -> Chosen) -> Hits<Chosen> {
            hits.into_iter().map(|(at, thing)| (at, chosen(thing))).collect()
        }
        let hits = match panel {
            Panel::Board => as_chosen(self.draw_board(page, inside), Chosen::Spot),
            Panel::Stack => as_chosen(stack::draw(page, inside, self.debugger.now(), index, &marked), Chosen::Frame),
            Panel::Code => as_chosen(
                code::draw(page, inside, &self.panels.listing, self.debugger.now(), index, &marked),
                Chosen::Line,
            ),
            Panel::Answers => as_chosen(self.draw_answers(page, inside), Chosen::Answer),
            Panel::Output => {
                let chosen = if let Some(Chosen::Printed(back)) = self.panels.chosen { Some(back) } else { None };
                as_chosen(output::draw(page, inside, self.debugger.now(), chosen), Chosen::Printed)
            }
            Panel::Tree => {
                let cursor = if let Some(Chosen::Node(path)) = &self.panels.chosen { Some(&path[..]) } else { None };
                let legend = t!(if inside.width >= 70 { "tree-legend" } else { "tree-legend-short" });
                frame::footnote(page, inside, &legend);
                as_chosen(self.panels.tree.draw(page, inside, cursor, &mut self.debugger.timeline), Chosen::Node)
            }
        };
        self.panels.targets.choices.extend(hits.into_iter().map(|(at, chosen)| (at, (panel, chosen))));
    }

    /// The chosen answer, or the last one of a finished run, whose own board is empty again.
    fn answer_on_board(&self) -> Option<u64> {
        let at = self.debugger.now().position();
        match self.panels.chosen {
            Some(Chosen::Answer(number)) => Some(number),
            Some(Chosen::Frame(_) | Chosen::Node(_)) => None,
            _ => at.last_answer_undone().filter(|_| !self.panels.view.heat),
        }
    }

    /// `None` if time ran out.
    fn board(&mut self, page: &Page) -> Option<Board> {
        let step = match (self.answer_on_board(), &self.panels.chosen) {
            (Some(number), _) => return self.board_of_answer(number, page),
            (_, &Some(Chosen::Frame(depth))) => self.debugger.now().call(depth).map(|frame| frame.called_at),
            (_, Some(Chosen::Node(path))) => self.panels.tree.step_of(path, &mut self.debugger.timeline, page.deadline),
            _ => None,
        };
        let Some(step) = step else {
            return Some(self.debugger.now().board(self.panels.view.board_variable.as_deref()));
        };
        self.debugger
            .timeline
            .peek(step, page.deadline)
            .map(|run| run.board(self.panels.view.board_variable.as_deref()))
    }

    fn draw_board(&mut self, page: &mut Page, area: Rect) -> Hits<usize> {
        let board = self.board(page);
        page.complete &= board.is_some();
        let overlay = Overlay {
            heat: self.panels.view.heat.then_some(self.debugger.now().heat()),
            chosen: if let Some(Chosen::Spot(spot)) = self.panels.chosen { Some(spot) } else { None },
            breakpoints: &self.breakpoints_in(Panel::Board),
        };
        let board = board.unwrap_or_else(|| self.debugger.now().board(self.panels.view.board_variable.as_deref()));
        if let Some(note) = board::note(&board) {
            frame::footnote(page, area, note);
        }
        board::draw(page, area, &board, overlay)
    }

    /// Written just above the sentence, over the bottom border of the panels.
    fn draw_warning(&self, page: &mut Page, row: Rect) {
        let Some(setup) = self.setup() else { return };
        let wants_all = setup.limit.is_none() || self.debugger.has_lifted_limit();
        if self.debugger.outlook.is_hopeless(&self.debugger.timeline, wants_all) {
            let better = setup.quickest();
            let advice = if better.variant == setup.variant {
                t!("hours")
            } else {
                t!("hours-try-another", strategy = better.way())
            };
            let text = format!(" {advice} ");
            let style = page.theme.filled(Role::Current);
            page.canvas(row).wipe(style);
            page.canvas(row).put(0, 0, &text, style);
        }
    }

    fn sentence(&self, page: &Page) -> (String, Style) {
        let (theme, run) = (page.theme, self.debugger.now());
        let (counts, notice) = (run.position().counts, theme.role(Role::Current).not_bold());
        match (&self.notice, self.debugger.searched()) {
            (_, Some(steps)) => (t!("jump-progress", steps = steps), notice),
            (Some(Notice::Remark(text) | Notice::Command(text)), _) => (text.clone(), notice),
            _ if run.is_finished() => {
                let (found, steps) = (counts.solutions, counts.steps);
                let text = match &self.findings.comparison {
                    Some(comparison) => comparison.summary.clone(),
                    None if found == 0 => t!("finished-none", steps = steps),
                    None if run.position().has_enough && found == 1 && self.findings.has_more => {
                        t!("finished-more", steps = steps)
                    }
                    None if run.position().has_enough && found == 1 => t!("finished-first", steps = steps),
                    None if run.position().has_enough => t!("finished-enough", found = found, steps = steps),
                    None => t!("finished-all", found = found, steps = steps),
                };
                (
                    text,
                    if found == 0 || self.findings.comparison.is_some() {
                        notice
                    } else {
                        theme.role(Role::Answer).not_underlined().bold()
                    },
                )
            }
            _ if run.position().is(Kind::Solution) => {
                (run.sentence(), theme.role(Role::Answer).not_underlined().bold())
            }
            _ => (run.sentence(), theme.strong()),
        }
    }

    fn draw_controls(&mut self, page: &mut Page, area: Rect) {
        let (theme, run) = (page.theme, self.debugger.now());
        let share = self.debugger.share_done().map(|share| format!("{}%", (share * 100.0).floor()));
        let direction = if self.debugger.direction == Direction::Back { "◂" } else { "▸" };
        let mut row = vec![
            (format!("{:>5}", share.unwrap_or_default()), theme.text()),
            (format!("  {direction} {}", self.debugger.pace.describe(run.step())), theme.dim()),
        ];
        // Once the run is over its speed is of no interest, and the totals are.
        row.truncate(if run.is_finished() && area.height == 1 { 1 } else { 2 });
        let room = (i32::from(area.width) * 4 / 5).max(i32::from(area.width).min(54)).min(if area.height > 1 {
            62
        } else {
            84
        });
        let taken = if area.height > 1 { 0 } else { row.iter().map(|(text, _)| width(text)).sum() };
        let mut counters = status::counters(run.position().counts, theme, room - 1 - taken);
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
        self.panels.targets.plot = Rect { x: plot.x + 1, width: plot.width.saturating_sub(1), ..plot };
        plot::draw(page, self.panels.targets.plot, &self.debugger.timeline);
    }

    /// The keys most worth knowing just now.
    fn hints(&self) -> Vec<&'static str> {
        let run = self.debugger.now();
        let mut hints = match (&self.panels.chosen, self.panels.view.focus.panel) {
            _ if self.debugger.searched().is_some() => vec!["escape"],
            (Some(_), Panel::Tree) => vec!["choose", "across", "fold", "go-there"],
            (Some(_), Panel::Board) => vec!["choose", "across", "set-breakpoint"],
            (Some(_), Panel::Answers) => vec!["choose", "go-there"],
            (Some(_), _) => vec!["choose", "go-there", "set-breakpoint"],
            _ if run.is_finished() => vec!["ends", "step", "edit"],
            _ => vec!["run", "step", "speed"],
        };
        hints.extend(self.findings.comparison.is_some().then_some("parting"));
        hints.extend(["panel", "solution", "why", "variant", "zoom", "choose", "race", "heat", "about", "edit"]);
        let mut seen = std::collections::HashSet::new();
        hints.retain(|hint| seen.insert(*hint));
        hints
    }
}
