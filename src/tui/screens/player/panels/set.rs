//! All the panels together: which has the keys, what one tells another, and their borders.

use ratatui::layout::{Position, Rect};

use super::answers::AnswersPanel;
use super::board::{BoardPanel, Showing};
use super::body::{Click, PanelBody};
use super::code::CodePanel;
use super::output::OutputPanel;
use super::stack::StackPanel;
use super::tree::TreePanel;
use crate::debugger::Move;
use crate::run::Direction;
use crate::tui::keys::Action;
use crate::tui::screens::player::focus::{Focus, Panel};
use crate::tui::screens::player::layout::{self, Slot, Wants};
use crate::tui::screens::player::session::Session;
use crate::tui::widgets::{Hits, Page, board, border, hit, width};
use crate::words::t;

pub struct Panels {
    pub focus: Focus,
    pub board: BoardPanel,
    stack: StackPanel,
    code: CodePanel,
    tree: TreePanel,
    answers: AnswersPanel,
    output: OutputPanel,
    /// Where each panel and each tab was in the last picture.
    hits: Hits<Panel>,
}

impl Panels {
    pub fn new(session: &Session) -> Self {
        let first = if session.is_program() {
            Panel::Code
        } else if board::is_chess_or_sudoku(&session.needs.board) {
            Panel::Board
        } else {
            Panel::Stack
        };
        Self {
            focus: Focus::new(first, session.is_program()),
            board: BoardPanel::default(),
            stack: StackPanel::default(),
            code: CodePanel::default(),
            tree: TreePanel::default(),
            answers: AnswersPanel::default(),
            output: OutputPanel::default(),
            hits: Hits::new(),
        }
    }

    fn body(&self, panel: Panel) -> &dyn PanelBody {
        match panel {
            Panel::Board => &self.board,
            Panel::Stack => &self.stack,
            Panel::Code => &self.code,
            Panel::Tree => &self.tree,
            Panel::Answers => &self.answers,
            Panel::Output => &self.output,
        }
    }

    fn body_mut(&mut self, panel: Panel) -> &mut dyn PanelBody {
        match panel {
            Panel::Board => &mut self.board,
            Panel::Stack => &mut self.stack,
            Panel::Code => &mut self.code,
            Panel::Tree => &mut self.tree,
            Panel::Answers => &mut self.answers,
            Panel::Output => &mut self.output,
        }
    }

    fn focused(&mut self) -> &mut dyn PanelBody {
        self.body_mut(self.focus.panel)
    }

    /// `None` if nothing is chosen.
    pub fn hints_for_selection(&self) -> Option<&'static [&'static str]> {
        self.body(self.focus.panel).hints_for_selection()
    }

    /// For another run. How the user likes to look at a run stays.
    pub fn forget_run(&mut self) {
        self.focused().clear_selection();
        self.board.forget_run();
        self.tree.forget_run();
        self.answers = AnswersPanel::default();
    }

    pub fn run_has_moved(&mut self) {
        for &panel in Panel::ALL {
            self.body_mut(panel).run_has_moved();
        }
    }

    /// Only the panel that has the focus keeps a choice.
    fn show(&mut self, panel: Panel) {
        self.focus.show(panel);
        for &other in Panel::ALL {
            if other != self.focus.panel {
                self.body_mut(other).clear_selection();
            }
        }
    }

    fn focus_on(&mut self, panel: Panel) {
        self.focus.panel = panel;
        self.show(panel);
    }

    pub fn show_new_listing(&mut self) {
        self.code.clear_selection();
        self.show(Panel::Code);
    }

    /// Ends the choice, or else the zoom. False if there was neither.
    pub fn escape(&mut self) -> bool {
        if self.hints_for_selection().is_some() {
            self.focused().clear_selection();
            true
        } else {
            std::mem::take(&mut self.focus.zoomed)
        }
    }

    pub fn act(&mut self, action: Action, session: &mut Session) {
        match action {
            Action::Panel(direction) => self.focus_on(self.focus.neighbour(direction)),
            Action::Zoom => self.focus.zoomed = !self.focus.zoomed,
            Action::Fold if self.focus.panel != Panel::Tree => session.say(t!("fold-not-here")),
            Action::Choose(_) | Action::Across(_) | Action::Page(_) | Action::Fold => {
                session.debugger.pause();
                self.focused().move_selection(action, session);
            }
            Action::Confirm => self.go_to_chosen(session),
            Action::SetBreakpoint => self.toggle_breakpoint(session),
            Action::Why => self.follow_variable(Direction::Back, session),
            Action::NextChange => self.follow_variable(Direction::Forward, session),
            Action::Heat => self.board.shows_heat = !self.board.shows_heat,
            Action::BoardVariable => self.board.show_next_variable(session),
            Action::Rejections => {
                self.tree.hides_rejections = !self.tree.hides_rejections;
                self.show(Panel::Tree);
            }
            _ => {}
        }
    }

    fn go_to_chosen(&mut self, session: &mut Session) {
        if self.hints_for_selection().is_none() {
            session.say(t!("choose-first"));
        } else if self.code.chosen_variable().is_some() {
            self.follow_variable(Direction::Back, session);
        } else if let Some(goal) = self.focused().goal(session) {
            session.jump(goal);
        } else {
            session.say(t!("chosen-has-no-step"));
        }
    }

    fn toggle_breakpoint(&mut self, session: &mut Session) {
        let remark = match self.focused().breakpoint(session) {
            Some(breakpoint) => session.debugger.breakpoints.toggle(breakpoint),
            None => t!("breakpoint-nowhere"),
        };
        session.say(remark);
    }

    /// Without a variable to follow, this asks why a choice was rejected, or in a user's program offers a variable.
    fn follow_variable(&mut self, direction: Direction, session: &mut Session) {
        if let Some(key) = self.code.chosen_variable() {
            session.go(Move::Change(key, direction));
        } else if session.is_program() {
            session.debugger.pause();
            self.focus_on(Panel::Code);
            self.code.choose_variable(0, session);
            session.say(if self.code.chosen_variable().is_some() {
                t!("variable-choose")
            } else {
                t!("variable-none")
            });
        } else {
            session.go(Move::Why);
        }
    }

    /// A click chooses, and a second click on the same thing goes to its step.
    pub fn click(&mut self, at: Position, session: &mut Session) {
        let Some(panel) = hit(&self.hits, at) else { return };
        self.focus_on(panel);
        match self.focused().click(at) {
            Click::Missed => {}
            Click::Chose => session.debugger.pause(),
            Click::Again => self.go_to_chosen(session),
        }
    }

    /// The wheel moves the choice in a list, and anywhere else the run.
    pub fn scroll(&mut self, at: Position, direction: Direction, session: &mut Session) {
        match hit(&self.hits, at) {
            None | Some(Panel::Board) => session.go(Move::Step(direction)),
            Some(panel) => {
                self.focus_on(panel);
                self.act(Action::Choose(direction), session);
            }
        }
    }

    /// The board shows what is chosen in another panel. A finished run shows its last answer, since its own board is
    /// empty again.
    fn wanted_on_board(&mut self, page: &Page, session: &mut Session) -> Showing {
        if let Some(number) = self.answers.chosen(session) {
            Showing::Answer(number)
        } else if let Some(depth) = self.stack.chosen(session) {
            Showing::Call(depth)
        } else if self.tree.hints_for_selection().is_some() {
            self.tree.step_of_chosen(session, page.deadline).map_or(Showing::Now, Showing::Step)
        } else if self.board.is_plain() {
            session.run().position().last_answer_undone().map_or(Showing::Now, Showing::Answer)
        } else {
            Showing::Now
        }
    }

    pub fn draw(&mut self, page: &mut Page, area: Rect, session: &mut Session) {
        page.complete &= session.needs.look_ahead(page.deadline);
        session.needs.make_room_for(session.debugger.now());
        let showing = self.wanted_on_board(page, session);
        self.board.prepare(showing, page, session);
        self.answers.is_on_the_board = matches!(showing, Showing::Answer(_));

        let wants = Wants {
            focus: &self.focus,
            needs: &session.needs,
            code: &session.needs.code(&session.listing),
            compares: session.findings.comparison().is_some(),
            has_gallery: AnswersPanel::is_gallery(session, page.theme),
        };
        self.hits.clear();
        for slot in layout::slots(&wants, area) {
            self.hits.push((slot.area, slot.shown));
            let is_focused = self.focus.is_marked && slot.shown == self.focus.panel;
            let is_zoomed = self.focus.zoomed;
            let hides_no_tab = slot.panels.len() == 1 || is_zoomed;
            if slot.shown == Panel::Board && hides_no_tab && self.board.is_larger_without_border(slot.area, session) {
                self.board.draw_without_border(page, slot.area, session);
            } else {
                let inside = self.draw_border(page, &slot, session, is_focused);
                self.body_mut(slot.shown).draw(page, inside, session, is_zoomed);
            }
        }
    }

    /// Returns the room inside it.
    fn draw_border(&mut self, page: &mut Page, slot: &Slot, session: &Session, is_focused: bool) -> Rect {
        let mut panels = slot.panels.clone();
        let mut titles: Vec<_> = panels.iter().map(|&panel| self.body(panel).title(session)).collect();
        // The last tabs give way first.
        while titles.iter().map(|title| width(title) + 2).sum::<i32>() + 2 > slot.area.width.into() {
            let Some(last) = panels.iter().rposition(|&panel| panel != slot.shown) else { break };
            panels.remove(last);
            titles.remove(last);
        }
        let shown = panels.iter().position(|&panel| panel == slot.shown).unwrap_or(0);
        let (inside, tabs) = border::tabs(page, slot.area, &titles, shown, is_focused);
        self.hits.extend(tabs.into_iter().map(|(at, tab)| (at, panels[tab])));
        inside
    }
}
