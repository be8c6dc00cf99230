//! The player: a debugger, the panels that show its run, and at times a dialog.

mod answers;
mod breakpoints;
mod choosing;
mod controls;
mod dialogs;
mod draw;
mod faults;
mod focus;
mod guided;
mod layout;
mod needs;
mod panels;
mod sentence;
mod tree_view;
mod variables;

use std::time::{Duration, Instant};

use super::{FRAME, Reply, Screen};
use crate::debugger::{Debugger, Move, Playback};
use crate::job::Job;
use crate::problem_kit::Setup;
use crate::problem_kit::listing::syntax_after;
use crate::run::{Direction, Goal};
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::widgets::Page;
use crate::tui::widgets::marks::Mark;
use crate::watching::{Findings, OwnRun, Subject};
use crate::words::{Refusal, t};
use dialogs::PlayerDialog;
pub use focus::Panel;
use panels::{Chosen, Panels, View};

/// A jump that takes this long may be met with an `Esc` that comes this much too late.
const LONG_JUMP: Duration = Duration::from_millis(500);
const LATE_ESCAPE: Duration = Duration::from_secs(1);

pub struct Player {
    /// As the user asked for it. The debugger may have lifted its limit since.
    subject: Subject,
    debugger: Debugger,
    findings: Findings,
    finding: Option<Job<Findings>>,
    panels: Panels,
    dialog: Option<PlayerDialog>,
    /// Shown in place of the step's sentence until the next key.
    notice: Option<Notice>,
    /// When the last jump began, and when it was last seen under way.
    last_jump: Option<(Instant, Instant)>,
}

enum Notice {
    Remark(String),
    /// `Esc` only puts this one away.
    Command(String),
}

impl Player {
    pub fn new(setup: Setup, playback: Playback) -> Result<Self, Refusal> {
        Self::of(Subject::Problem(setup), playback)
    }

    pub fn of(subject: Subject, playback: Playback) -> Result<Self, Refusal> {
        let view = View::of(&subject);
        Self::with_view(subject, playback, view)
    }

    fn with_view(subject: Subject, playback: Playback, view: View) -> Result<Self, Refusal> {
        let start = subject.start()?;
        let notes = Some(subject.notes().join(" ")).filter(|notes| !notes.is_empty());
        let mut debugger = Debugger::new(start.clone(), playback, subject.has_soft_limit());
        Ok(Self {
            notice: debugger.take_remark().or(notes).map(Notice::Remark),
            debugger,
            findings: Findings::default(),
            finding: subject.investigate(),
            panels: Panels::new(&subject, start, view),
            dialog: None,
            last_jump: None,
            subject,
        })
    }

    pub fn setup(&self) -> Option<&Setup> {
        self.subject.setup()
    }

    pub fn own_run(&self) -> Option<&OwnRun> {
        if let Subject::Program(own) = &self.subject { Some(own) } else { None }
    }

    /// What is really running.
    fn running(&self) -> Subject {
        if self.debugger.has_lifted_limit() { self.subject.without_limit() } else { self.subject.clone() }
    }

    pub fn step(&self) -> u64 {
        self.debugger.now().step()
    }

    pub fn is_moving(&self) -> bool {
        self.debugger.is_moving()
    }

    pub fn pause_at(&mut self, step: u64) {
        self.debugger.last_step = step;
    }

    /// Starts another run from zero, keeping the view and the speed.
    pub fn restart(&mut self, subject: Subject) -> Result<(), Refusal> {
        let paused = !self.debugger.is_moving() && !self.debugger.now().is_finished();
        let playback = Playback { paused, step: None, speed: self.debugger.pace.speed };
        let mut player = Self::with_view(subject, playback, self.panels.view.clone())?;
        if player.setup().map(|setup| &setup.input) == self.setup().map(|setup| &setup.input) {
            let listing = &player.panels.listing;
            let lines: Vec<_> = (0..listing.lines.len()).map(|line| listing.patterns(line)).collect();
            player.debugger.breakpoints = self.debugger.breakpoints.carried_over(&lines);
        }
        player.debugger.enters_helpers = self.debugger.enters_helpers;
        *self = player;
        Ok(())
    }

    pub fn say(&mut self, remark: String) {
        self.notice = Some(Notice::Remark(remark));
    }

    /// All that may move the run goes through here, so that the panels keep up with it.
    fn steer<T>(&mut self, order: impl FnOnce(&mut Debugger) -> T) -> T {
        let step = self.debugger.now().step();
        let was_lifted = self.debugger.has_lifted_limit();
        let result = order(&mut self.debugger);
        if self.debugger.is_moving() || self.debugger.now().step() != step {
            self.panels.run_has_moved();
        }
        if self.debugger.has_lifted_limit() != was_lifted {
            self.panels.listing = self.running().listing(self.panels.view.syntax);
        }
        if self.debugger.searched().is_some() {
            let now = Instant::now();
            let began = self.last_jump.filter(|(_, seen)| seen.elapsed() < LONG_JUMP).map_or(now, |(began, _)| began);
            self.last_jump = Some((began, now));
        }
        self.notice = self.debugger.take_remark().map(Notice::Remark).or(self.notice.take());
        result
    }

    fn go(&mut self, wanted: Move) {
        self.steer(|debugger| debugger.go(wanted));
    }

    fn jump(&mut self, goal: Goal) {
        self.steer(|debugger| debugger.jump(goal));
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Escape => return self.escape(),
            Action::Run => self.steer(Debugger::run_or_pause),
            Action::Reverse => self.steer(Debugger::reverse),
            Action::Speed(direction) => self.debugger.pace.change(direction, self.debugger.timeline.now().step()),
            Action::Step(direction) => self.go(Move::Step(direction)),
            Action::Over(direction) => self.go(Move::Over(direction)),
            Action::Out(direction) => self.go(Move::Out(direction)),
            Action::Solution(direction) => self.go(Move::Solution(direction)),
            Action::Backtrack(direction) => self.go(Move::Backtrack(direction)),
            Action::Breakpoint(direction) => self.go(Move::Breakpoint(direction)),
            Action::Extreme(direction) => self.go(Move::Extreme(direction)),
            Action::Why => self.follow_variable(Direction::Back),
            Action::NextChange => self.follow_variable(Direction::Forward),
            Action::Helpers => self.toggle_helpers(),
            Action::BoardVariable => self.show_next_variable(),
            Action::Parting => self.go_to_fault(),
            Action::FailingInput => self.switch_to_failing_input(),
            Action::SetBreakpoint => self.toggle_breakpoint(),
            Action::Choose(_) | Action::Across(_) | Action::Page(_) | Action::Fold => self.choose(action),
            Action::Confirm => self.go_to_chosen(),
            Action::Panel(direction) => self.panels.focus_on(self.panels.view.focus.neighbour(direction)),
            Action::Zoom => self.panels.view.focus.zoomed ^= true,
            Action::Rejections => self.panels.toggle_rejections(),
            Action::Heat => self.panels.view.heat ^= true,
            Action::Syntax | Action::Variant | Action::Race if self.setup().is_none() => self.say(t!("only-built-in")),
            Action::Syntax => self.switch_syntax(),
            Action::Edit if self.setup().and_then(Setup::puzzle).is_some() => return Reply::EditThisPuzzle,
            Action::Edit if let Some(board) = self.setup().and_then(super::QueensByHand::of) => {
                return Reply::PlaceQueens(Box::new(board));
            }
            Action::Copy => return self.copy_command(),
            _ => self.open_dialog(action),
        }
        Reply::Stay
    }

    fn switch_syntax(&mut self) {
        let syntax = syntax_after(self.panels.view.syntax);
        (self.panels.view.syntax, self.panels.listing) = (syntax, self.running().listing(syntax));
        self.panels.view.focus.show(Panel::Code);
        self.panels.chosen = None;
    }

    fn escape(&mut self) -> Reply {
        let came_too_late =
            |(began, seen): (Instant, Instant)| seen - began > LONG_JUMP && seen.elapsed() < LATE_ESCAPE;
        let last_jump = self.last_jump.take();
        if self.debugger.searched().is_some() {
            self.debugger.pause();
            self.say(t!("jump-cancelled"));
        } else if last_jump.is_some_and(came_too_late) {
            self.say(t!("jump-already-over"));
        } else if self.panels.chosen.take().is_none() && !std::mem::take(&mut self.panels.view.focus.zoomed) {
            return Reply::Back;
        }
        Reply::Stay
    }
}

impl Screen for Player {
    fn keys(&self) -> &'static [Table] {
        if self.setup().is_some() {
            &[keys::PLAYING, keys::PLAYER]
        } else {
            &[keys::PLAYING, keys::PLAYER, keys::PROGRAM]
        }
    }

    fn marks(&self) -> Vec<Mark> {
        self.marks_in_use()
    }

    fn is_typing(&self) -> bool {
        matches!(self.dialog, Some(PlayerDialog::Prompt(..)))
    }

    fn input(&mut self, input: Input) -> Reply {
        if input == Input::Resize {
            return Reply::Stay;
        }
        let showed_command = matches!(self.notice.take(), Some(Notice::Command(_)));
        match input {
            _ if self.dialog.is_some() => return self.dialog_input(&input),
            Input::Key(key) => {
                let action = keys::action(self.keys(), key).or(keys::action(&[keys::EVERYWHERE], key));
                let action = action.filter(|&action| !(showed_command && action == Action::Escape));
                return action.map_or(Reply::Stay, |action| self.act(action));
            }
            Input::Paste(_) => self.say(t!("player-paste")),
            _ => self.mouse(&input),
        }
        Reply::Stay
    }

    fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        self.hear_findings();
        let waiting = self.is_finding_out().then_some(FRAME);
        self.steer(|debugger| debugger.tick(elapsed, deadline)).into_iter().chain(waiting).min()
    }

    fn draw(&mut self, page: &mut Page) {
        self.draw_all(page);
    }
}
