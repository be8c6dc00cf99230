//! The player's picture: the header, the panels, the sentence, the controls.

use ratatui::layout::{Constraint, Layout, Rect};

use super::layout::{Planner, Slot};
use super::panels::Targets;
use super::{Chosen, Panel, Player};
use crate::debugger::Breakpoint;
use crate::run::Board;
use crate::tui::screens::status;
use crate::tui::widgets::board::{self, Magnifier, Overlay};
use crate::tui::widgets::code::{CodeSize, CodeView};
use crate::tui::widgets::stack::Stack;
use crate::tui::widgets::variables::Variables;
use crate::tui::widgets::{Hits, Page, frame, output, width};
use crate::words::t;

fn as_chosen<T>(hits: Hits<T>, chosen: fn(T) -> Chosen) -> Hits<Chosen> {
    hits.into_iter().map(|(at, thing)| (at, chosen(thing))).collect()
}

impl Player {
    pub(super) fn draw_all(&mut self, page: &mut Page) {
        let screen = page.buffer.area;
        let (sentence, controls) = match screen.height {
            ..12 => (1, 0),
            12..24 => (1, 1),
            24..44 => (2, 1),
            _ => (2, 3),
        };
        let rows = [1, screen.height.saturating_sub(2 + sentence + controls), sentence, controls, 1];
        let [_, body, sentence, controls, _] = Layout::vertical(rows.map(Constraint::Length)).areas(screen);
        let run = self.debugger.timeline.now();
        let total = self.debugger.timeline.total();
        self.debugger.outlook.revise(run);
        let mut state = self.verdict_in_brief(page.theme);
        state.extend(status::state(page, self.debugger.is_moving(), run.position().ending, run.step(), total));
        status::draw_header(page, &self.subject.title(), &state);
        self.draw_panels(page, body);
        self.draw_sentence(page, sentence);
        self.draw_controls(page, controls);
        frame::footer(page, &self.hints());
        self.draw_dialog(page);
    }

    /// Lays out only these panels from now on.
    pub fn show_only(&mut self, panels: &[Panel]) {
        self.panels.view.focus.show_only(panels);
    }

    pub fn draw_panels(&mut self, page: &mut Page, area: Rect) {
        page.complete &= self.panels.needs.look_ahead(page.deadline);
        self.panels.needs.make_room_for(self.debugger.now());
        let board = self.panels.board_on_show.clone().or_else(|| self.board(page));
        page.complete &= board.is_some();
        let board = board.unwrap_or_else(|| self.panels.view.board_of(self.debugger.now()));
        self.panels.needs.fit_board(&board);

        let needs = &self.panels.needs;
        let compares = self.findings.comparison().is_some();
        let code = needs.code(&self.panels.listing);
        self.panels.targets = Targets::default();
        for slot in (Planner { focus: &self.panels.view.focus, needs, code: &code, compares }).slots(area) {
            let panel = slot.shown;
            let inside = self.draw_border(page, &slot);
            let hits = match panel {
                Panel::Board => as_chosen(self.draw_board(page, inside, &board), Chosen::Spot),
                Panel::Stack => as_chosen(self.draw_stack(page, inside), Chosen::Frame),
                Panel::Code => self.draw_code(page, inside, &code),
                Panel::Tree => as_chosen(self.draw_tree(page, inside), Chosen::Node),
                Panel::Answers => as_chosen(self.draw_answers(page, inside), Chosen::Answer),
                Panel::Output => {
                    let chosen = if let Some(Chosen::Printed(back)) = self.panels.chosen { Some(back) } else { None };
                    as_chosen(output::draw(page, inside, self.debugger.now(), chosen), Chosen::Printed)
                }
            };
            self.panels.targets.choices.extend(hits.into_iter().map(|(at, chosen)| (at, (panel, chosen))));
        }
    }

    fn title(&self, panel: Panel) -> String {
        let at = self.debugger.now().position();
        let board = t!(match () {
            () if board::is_chess(&self.panels.needs.board) => "board-of-chess",
            () if self.panels.needs.has_grid() => "board-of-squares",
            () => "board-of-items",
        });
        match (panel, &self.panels.chosen) {
            (Panel::Board, _) if self.panels.view.heat => t!("panel-board-heat", board = board),
            (Panel::Board, &Some(Chosen::Frame(depth))) => t!("panel-board-frame", board = board, frame = depth),
            (Panel::Board, _) if let Some(name) = &self.panels.view.board_variable => format!("{board} · {name}"),
            (Panel::Board, _) if let Some(number) = self.answer_on_board() => {
                t!("panel-board-answer", board = board, number = number)
            }
            (Panel::Board, _) => board,
            (Panel::Stack, _) => t!("panel-stack", depth = at.depth()),
            (Panel::Code, _) => t!("panel-code", language = self.panels.listing.syntax.name()),
            (Panel::Output, _) => t!("panel-output"),
            (Panel::Tree, _) if self.panels.view.hides_rejections => t!("panel-tree-no-rejections"),
            (Panel::Tree, _) => t!("panel-tree"),
            (Panel::Answers, _) => t!("panel-answers"),
        }
    }

    /// Returns the room inside it.
    fn draw_border(&mut self, page: &mut Page, slot: &Slot) -> Rect {
        let mut panels = slot.panels.clone();
        // The last tabs give way first.
        while panels.iter().map(|&panel| width(&self.title(panel)) + 2).sum::<i32>() + 2 > slot.area.width.into() {
            let Some(last) = panels.iter().rposition(|&panel| panel != slot.shown) else { break };
            panels.remove(last);
        }
        let titles: Vec<_> = panels.iter().map(|&panel| self.title(panel)).collect();
        let shown = panels.iter().position(|&panel| panel == slot.shown).unwrap_or(0);
        let focus = &self.panels.view.focus;
        let (inside, tabs) = frame::tabs(page, slot.area, &titles, shown, focus.is_marked && slot.shown == focus.panel);
        self.panels.targets.panels.push((slot.area, slot.shown));
        self.panels.targets.panels.extend(tabs.into_iter().map(|(at, tab)| (at, panels[tab])));
        inside
    }

    fn draw_stack(&self, page: &mut Page, area: Rect) -> Hits<usize> {
        let stack = Stack {
            run: self.debugger.now(),
            size: self.panels.needs.stack,
            is_program: self.panels.listing.is_users,
            chosen: if let Some(Chosen::Frame(depth)) = self.panels.chosen { Some(depth) } else { None },
            breakpoints: &self.breakpoints_in(Panel::Stack),
        };
        let is_zoomed = self.panels.view.focus.zoomed && stack.chosen.is_none();
        is_zoomed.then(|| stack.draw_large(page, area)).flatten().unwrap_or_else(|| stack.draw(page, area))
    }

    fn draw_code(&self, page: &mut Page, area: Rect, size: &CodeSize) -> Hits<Chosen> {
        let run = self.debugger.now();
        let listing = &self.panels.listing;
        let (lines, values) = size.split(area);
        let code = CodeView {
            listing,
            function: size.function.clone(),
            running: listing.line_of(run),
            chosen: if let Some(Chosen::Line(line)) = self.panels.chosen { Some(line) } else { None },
            breakpoints: &self.breakpoints_in(Panel::Code),
        };
        let watched = |breakpoint: &_| if let &Breakpoint::Variable(key) = breakpoint { Some(key) } else { None };
        let variables = Variables {
            all: &run.variables(),
            chosen: if let Some(Chosen::Variable(key)) = self.panels.chosen { Some(key) } else { None },
            breakpoints: &self.debugger.breakpoints.iter().filter_map(watched).collect::<Vec<_>>(),
        };
        page.buffer.set_style(values, page.theme.inset());
        let keys =
            if values.x > area.x { variables.draw_column(page, values) } else { variables.draw_rows(page, values) };
        [as_chosen(code.draw(page, lines), Chosen::Line), as_chosen(keys, Chosen::Variable)].concat()
    }

    /// The chosen answer, or the last one of a finished run, whose own board is empty again.
    pub(super) fn answer_on_board(&self) -> Option<u64> {
        let at = self.debugger.now().position();
        match self.panels.chosen {
            Some(Chosen::Answer(number)) => Some(number),
            Some(Chosen::Frame(_) | Chosen::Node(_)) => None,
            _ => {
                at.last_answer_undone().filter(|_| !self.panels.view.heat && self.panels.view.board_variable.is_none())
            }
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
        let view = &self.panels.view;
        match step {
            Some(step) => Some(view.board_of(&*self.debugger.timeline.peek(step, page.deadline)?)),
            None => Some(view.board_of(self.debugger.now())),
        }
    }

    fn draw_board(&self, page: &mut Page, area: Rect, board: &Board) -> Hits<usize> {
        let overlay = Overlay {
            heat: self.panels.view.heat.then_some(self.debugger.now().heat()),
            chosen: if let Some(Chosen::Spot(spot)) = self.panels.chosen { Some(spot) } else { None },
            breakpoints: &self.breakpoints_in(Panel::Board),
        };
        if overlay.heat.is_some() {
            overlay.draw_heat_scale(page, area);
        } else if let Some(note) = board::note(board) {
            frame::footnote(page, area, note);
        }
        if board.is_empty() {
            frame::placeholder(page, area, &t!("board-none"));
        }
        let largest = &self.panels.needs.board;
        let is_zoomed = self.panels.view.focus.zoomed;
        let magnifier =
            is_zoomed.then(|| Magnifier::of(largest, area, page.theme).zip(Magnifier::of(board, area, page.theme)));
        let large =
            magnifier.flatten().and_then(|(magnifier, _)| magnifier.draw(page, area, [board, largest], overlay));
        large.unwrap_or_else(|| board::draw(page, area, board, overlay))
    }
}
