//! The player as a screen: what each key does, and where its parts go.

use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Rect};

use super::controls::Controls;
use super::dialog::{Dialog, Request};
use super::focus::Panel;
use super::panels::Panels;
use super::session::{Notice, Session};
use super::{guide, sentence};
use crate::debugger::{Debugger, Move, Playback, Speed};
use crate::problem_kit::Setup;
use crate::problem_kit::listing::Dialect;

use crate::run::{Board, Direction, Goal, Role, Run};
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::screens::{DialogReply, QueensByHand, Race, Reply, Screen, status};
use crate::tui::theme::Theme;
use crate::tui::widgets::list::Row;
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Page, draw_footer};
use crate::watching::{OwnRun, Subject};
use crate::words::{Refusal, t};

pub struct Player {
    session: Session,
    panels: Panels,
    controls: Controls,
    dialog: Option<Dialog>,
}

impl Player {
    pub fn new(setup: Setup, playback: Playback) -> Result<Self, Refusal> {
        Self::of(Subject::Problem(setup), playback)
    }

    pub fn paused(setup: Setup, step: u64) -> Result<Self, Refusal> {
        Self::new(setup, Playback { paused: true, step: Some(step), speed: Speed::Auto })
    }

    pub fn of(subject: Subject, playback: Playback) -> Result<Self, Refusal> {
        let session = Session::new(subject, playback, Dialect::default())?;
        Ok(Self { panels: Panels::new(&session), session, controls: Controls::default(), dialog: None })
    }

    /// Starts another run from zero, keeping the view and the speed.
    pub fn restart(&mut self, subject: Subject) -> Result<(), Refusal> {
        self.session = self.session.successor(subject)?;
        self.panels.forget_run();
        self.dialog = None;
        Ok(())
    }

    pub fn own_run(&self) -> Option<&OwnRun> {
        if let Subject::Program(own) = &self.session.subject { Some(own) } else { None }
    }

    pub fn run(&self) -> &dyn Run {
        self.session.run()
    }

    pub fn step(&self) -> u64 {
        self.run().step()
    }

    pub fn is_moving(&self) -> bool {
        self.session.debugger.is_moving()
    }

    pub fn say(&mut self, remark: String) {
        self.session.say(remark);
    }

    fn act(&mut self, action: Action) -> Reply {
        let session = &mut self.session;
        match action {
            Action::Escape => return self.escape(),
            Action::Run => session.steer(Debugger::run_or_pause),
            Action::Reverse => session.steer(Debugger::reverse),
            Action::Speed(direction) => session.debugger.pace.change(direction, session.debugger.timeline.now().step()),
            Action::Step(direction) => session.go(Move::Step(direction)),
            Action::Over(direction) => session.go(Move::Over(direction)),
            Action::Out(direction) => session.go(Move::Out(direction)),
            Action::Solution(direction) => session.go(Move::Solution(direction)),
            Action::Backtrack(direction) => session.go(Move::Backtrack(direction)),
            Action::Breakpoint(direction) => session.go(Move::Breakpoint(direction)),
            Action::Extreme(direction) => session.go(Move::Extreme(direction)),
            Action::Parting => session.go_to_fault(),
            Action::FailingInput => self.switch_to_failing_input(),
            Action::Helpers => self.toggle_helpers(),
            Action::Syntax | Action::Variant | Action::Race if session.is_program() => session.say(t!("only-built-in")),
            Action::Syntax => {
                session.list_in(session.dialect.next());
                self.panels.show_new_listing();
            }
            Action::Edit if session.setup().and_then(Setup::puzzle).is_some() => return Reply::EditThisPuzzle,
            Action::Edit if let Some(board) = session.setup().and_then(QueensByHand::of) => {
                return Reply::Open(Box::new(board));
            }
            Action::Copy => return self.copy_command(),
            Action::About | Action::GoTo | Action::Edit | Action::Save | Action::Variant | Action::Race => {
                self.dialog = Dialog::open(action, session);
            }
            _ => self.panels.act(action, session),
        }
        Reply::Stay
    }

    /// It ends one thing at a time: a jump, a choice, the zoom, and last the player.
    fn escape(&mut self) -> Reply {
        if self.session.cancel_jump() || self.panels.escape() { Reply::Stay } else { Reply::Back }
    }

    fn toggle_helpers(&mut self) {
        let enters = !self.session.debugger.enters_helpers;
        self.session.debugger.enters_helpers = enters;
        self.say(if enters { t!("helpers-entered") } else { t!("helpers-passed") });
    }

    fn switch_to_failing_input(&mut self) {
        let Some(input) = self.session.findings.other_failing_input() else {
            return self.session.go_to_fault();
        };
        match self.session.subject.with_our_input(input).and_then(|subject| self.restart(subject)) {
            Ok(()) => self.pause(),
            Err(refusal) => self.say(refusal.0),
        }
    }

    fn copy_command(&mut self) -> Reply {
        self.pause();
        let Some(command) = self.session.running().command(self.step()) else {
            self.say(t!("copy-impossible"));
            return Reply::Stay;
        };
        self.session.notice = Some(Notice::Command(t!("copied", text = &command)));
        Reply::Copy(command)
    }

    fn dialog_input(&mut self, mut dialog: Dialog, input: &Input) -> Reply {
        match dialog.input(input, &self.session) {
            DialogReply::Cancel => {}
            DialogReply::Nothing => self.dialog = Some(dialog),
            DialogReply::Chose(request) => match request.and_then(|request| self.grant(request)) {
                Ok(reply) => return reply,
                Err(refusal) => self.dialog = dialog.refused(refusal, &mut self.session),
            },
        }
        Reply::Stay
    }

    fn grant(&mut self, request: Request) -> Result<Reply, Refusal> {
        match request {
            Request::GoTo(step) => self.session.jump(Goal::Step(step)),
            Request::Restart(subject) => self.restart(subject)?,
            Request::Export(order) => return Ok(Reply::Export(order)),
            Request::Race(setup, rival) => {
                let race = Race::new(&setup, rival, self.session.debugger.pace.speed)?;
                self.pause();
                return Ok(Reply::Open(Box::new(race)));
            }
        }
        Ok(Reply::Stay)
    }

    fn take_input(&mut self, input: Input) -> Reply {
        let showed_command = matches!(self.session.dismiss_notice(), Some(Notice::Command(_)));
        if let Some(dialog) = self.dialog.take() {
            return self.dialog_input(dialog, &input);
        }
        match input {
            Input::Key(key) => match keys::action(self.keys(), key).or(keys::action(&[keys::EVERYWHERE], key)) {
                Some(Action::Escape) if showed_command => {}
                Some(action) => return self.act(action),
                None => {}
            },
            Input::Paste(_) => self.say(t!("player-paste")),
            _ if let Some(step) = self.controls.scrub(&input, &self.session) => self.session.jump(Goal::Step(step)),
            Input::Click(at) => self.panels.click(at, &mut self.session),
            Input::Scroll(at, by) => {
                let direction = if by > 0 { Direction::Forward } else { Direction::Back };
                self.panels.scroll(at, direction, &mut self.session);
            }
            Input::Drag(_) | Input::Resize => {}
        }
        Reply::Stay
    }

    fn keep_panels_up_to_date(&mut self) {
        if self.session.take_has_moved() {
            self.panels.run_has_moved();
        }
    }

    fn draw_header(&self, page: &mut Page) {
        let run = self.run();
        let total = self.session.debugger.timeline.total();
        let mut state = self.panels.board.note_for_header.clone();
        state.extend(verdict_in_brief(&self.session, page.theme));
        state.extend(status::state(page, self.is_moving(), run.position().ending, run.step(), total));
        status::draw_header(page, &self.session.subject.title(), &state);
    }
}

/// Empty unless a user's code is being judged.
fn verdict_in_brief(session: &Session, theme: Theme) -> Row {
    let (word, style) = match session.findings.judgement() {
        Some(judgement) if judgement.is_right => (t!("own-right"), theme.role(Role::Answer).not_underlined()),
        Some(_) => (t!("own-wrong"), theme.role(Role::Rejected).bold()),
        None if session.is_program() && session.is_finding_out() => (t!("own-checking"), theme.faint()),
        None => return Row::new(),
    };
    vec![(format!("{word}  "), style)]
}

/// For those who hold a player and drive it: the lesson, the exercises, and a recording.
impl Player {
    /// As if its key had been pressed. It must be one that opens no dialog and no other screen.
    pub fn press(&mut self, action: Action) {
        self.session.dismiss_notice();
        self.act(action);
        self.keep_panels_up_to_date();
    }

    pub fn show_step(&mut self, step: u64) {
        self.session.dismiss_notice();
        self.session.jump(Goal::Step(step));
        self.keep_panels_up_to_date();
    }

    pub fn pause_at(&mut self, step: u64) {
        self.session.debugger.last_step = step;
    }

    /// Something is still being worked out in the background.
    pub fn is_finding_out(&self) -> bool {
        self.session.is_finding_out()
    }

    pub fn hear_findings(&mut self) {
        self.session.hear_findings();
    }

    /// Lays out only these panels from now on.
    pub fn show_only(&mut self, panels: &[Panel]) {
        self.panels.focus.show_only(panels);
    }

    /// For a screen whose keys go to a panel of its own.
    pub fn hide_focus(&mut self) {
        self.panels.focus.is_marked = false;
    }

    /// Shows this in place of the run's own board.
    pub fn show_board(&mut self, board: Board) {
        self.panels.board.stand_in = Some(board);
    }

    pub fn marks_of_panels(&self) -> Vec<Mark> {
        guide::marks_of_panels(&self.session)
    }

    pub fn draw_panels(&mut self, page: &mut Page, area: Rect) {
        self.panels.draw(page, area, &mut self.session);
    }

    pub fn draw_sentence(&self, page: &mut Page, area: Rect) {
        sentence::of(&self.session).draw(page, area);
    }

    pub fn draw_controls(&mut self, page: &mut Page, area: Rect) {
        self.controls.draw(page, area, &self.session);
    }
}

impl Screen for Player {
    fn keys(&self) -> &'static [Table] {
        if self.session.is_program() {
            &[keys::PLAYING, keys::PLAYER, keys::PROGRAM]
        } else {
            &[keys::PLAYING, keys::PLAYER]
        }
    }

    fn marks(&self) -> Vec<Mark> {
        guide::marks(&self.session)
    }

    fn is_typing(&self) -> bool {
        self.dialog.as_ref().is_some_and(Dialog::is_typing)
    }

    fn input(&mut self, input: Input) -> Reply {
        if input == Input::Resize {
            return Reply::Stay;
        }
        let reply = self.take_input(input);
        self.keep_panels_up_to_date();
        reply
    }

    fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        let wait = self.session.tick(elapsed, deadline);
        self.keep_panels_up_to_date();
        wait
    }

    fn draw(&mut self, page: &mut Page) {
        let screen = page.buffer.area;
        let (sentence_rows, control_rows) = match screen.height {
            ..12 => (1, 0),
            12..24 => (1, 1),
            24..44 => (2, 1),
            _ => (2, 3),
        };
        let body_rows = screen.height.saturating_sub(2 + sentence_rows + control_rows);
        let rows = [1, body_rows, sentence_rows, control_rows, 1];
        let [_, body, sentence, controls, _] = Layout::vertical(rows.map(Constraint::Length)).areas(screen);
        let debugger = &mut self.session.debugger;
        debugger.outlook.revise(debugger.timeline.now());
        self.draw_panels(page, body);
        self.draw_header(page);
        self.draw_sentence(page, sentence);
        self.draw_controls(page, controls);
        draw_footer(page, &guide::hints(&self.session, &self.panels));
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(page, &self.session);
        }
    }

    fn pause(&mut self) {
        self.session.debugger.pause();
    }

    fn setup(&self) -> Option<&Setup> {
        self.session.setup()
    }

    fn rerun(&mut self, setup: Setup) {
        if let Err(refusal) = self.restart(Subject::Problem(setup)) {
            self.say(refusal.0);
        }
    }
}
