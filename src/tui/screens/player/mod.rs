//! The player: one run, and the debugger around it.

mod answers;
mod breakpoints;
mod choosing;
mod dialogs;
mod draw;
mod goals;
mod layout;
mod motion;
mod tree_view;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::pace::{Pace, Speed};
use super::{FRAME, Reply, Screen, Sheet};
use crate::debugger::Comparison;
use crate::job::{self, Job};
use crate::lesson::listing::{Listing, Syntax};
use crate::lesson::{Lesson, Setup};
use crate::run::Board;
use crate::search::{Choice, Goal, Kinds, Timeline};
use crate::sudoku::verdict;
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Direction, Table};
use crate::tui::theme::{Theme, ThemeName};
use crate::tui::widgets::{Hits, Page, board};
use crate::words::{Refusal, t};
use answers::Answers;
use breakpoints::Breakpoint;
use dialogs::Dialog;
use layout::{Focus, Panel};
use motion::Motion;
use tree_view::TreeView;

/// How far a new run is looked ahead, to learn its size.
const SCOUTED_STEPS: u64 = 20_000;

/// How a player starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    pub paused: bool,
    pub step: Option<u64>,
    pub speed: Speed,
}

/// What the user has picked out in a panel. It lasts until the run moves, or the focus does.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Chosen {
    Spot(usize),
    Frame(usize),
    Line(usize),
    /// By the choices that lead to it.
    Node(Vec<Choice>),
    /// Counted from 1.
    Answer(u64),
}

pub struct Player {
    setup: Setup,
    /// The limit that the user asked for. `n` can lift that of `setup`, for this run only.
    asked_limit: Option<u64>,
    timeline: Timeline<dyn Lesson>,
    motion: Motion,
    direction: Direction,
    pace: Pace,
    /// An `Esc` just after this was meant for the jump, and must not close the run.
    long_jump_ended: Option<Instant>,
    /// Playing pauses for good at this step.
    last_step: u64,
    breakpoints: Vec<Breakpoint>,

    focus: Focus,
    chosen: Option<Chosen>,
    heat: bool,
    /// That of the last picture, for a recording.
    theme: Theme,
    syntax: Syntax,
    listing: Listing,
    tree: TreeView,
    answers: Answers,
    /// How the bug, if there is one, changes the answers.
    harm: Option<Comparison>,
    /// The largest of the first few boards. The layout is made for it, and so holds still.
    sample_board: Board,
    /// The size of the whole tree, going by its start.
    likely_steps: f64,
    /// Shown in place of the step's sentence until the next key.
    notice: Option<String>,
    /// The notice is the copied command, which `Esc` puts away.
    shows_command: bool,
    dialog: Option<Dialog>,
    /// An export under way, which ends in a notice.
    export: Option<Job<String>>,
    /// Looks for a second solution of a sudoku.
    more: Option<Job<bool>>,
    has_more: bool,

    panel_hits: Hits<Panel>,
    choice_hits: Hits<(Panel, Chosen)>,
    plot_area: Rect,
    scrubbing: bool,
}

impl Player {
    pub fn new(setup: Setup, playback: Playback) -> Result<Self, Refusal> {
        let start = setup.start()?;
        let mut scout = start.clone();
        let boards = (0..40).map(|_| (scout.board(), scout.next_step()).0);
        let sample_board = boards.max_by_key(|board| board::size(board, 200, 200).1).unwrap_or_default();
        let mut player = Self {
            sample_board,
            likely_steps: 0.0,
            asked_limit: setup.limit,
            long_jump_ended: None,
            theme: Theme::new(ThemeName::Dark, false),
            timeline: Timeline::new(start),
            motion: if playback.paused { Motion::Paused } else { Motion::Playing },
            direction: Direction::Forward,
            pace: Pace::new(playback.speed),
            last_step: u64::MAX,
            breakpoints: Vec::new(),
            focus: Focus::default(),
            chosen: None,
            heat: false,
            syntax: Syntax::Python,
            listing: Listing::of(&setup, Syntax::Python),
            tree: TreeView::default(),
            answers: Answers::default(),
            harm: Comparison::of(&setup),
            notice: None,
            shows_command: false,
            dialog: None,
            export: None,
            more: setup
                .puzzle()
                .cloned()
                .map(|grid| Job::start(move |stop, _| matches!(verdict::count_solutions(&grid, 2, stop), Ok(2)))),
            has_more: false,
            panel_hits: Hits::new(),
            choice_hits: Hits::new(),
            plot_area: Rect::ZERO,
            scrubbing: false,
            setup,
        };
        player.look_ahead();
        if let Some(step) = playback.step {
            player.jump(Goal::Step(step));
        }
        Ok(player)
    }

    /// Learns the size of the run, for the pace and for the warning.
    fn look_ahead(&mut self) {
        let Ok(mut scout) = self.setup.start() else { return };
        scout.advance(SCOUTED_STEPS, Kinds::NONE);
        self.likely_steps = scout.step() as f64 / scout.share_done();
        self.pace.suit_run_of(scout.step());
    }

    /// What the editor needs to come back to this run's puzzle, or with `is_there`, to the one that it has.
    pub fn sheet(&self, is_there: bool) -> Sheet {
        let puzzle = self.setup.puzzle().filter(|_| !is_there).cloned().map(Sheet::of).unwrap_or_default();
        Sheet { variant: self.setup.variant.clone(), limit: Some(self.asked_limit), ..puzzle }
    }

    pub fn pause_at(&mut self, step: u64) {
        self.last_step = step;
    }

    /// Starts another run from zero, keeping the view and the speed.
    fn restart(&mut self, setup: Setup) -> Result<(), Refusal> {
        let paused = matches!(self.motion, Motion::Paused) && !self.timeline.now().walk.is_finished();
        let setup = Setup { limit: self.asked_limit, ..setup };
        let mut player = Self::new(setup, Playback { paused, step: None, speed: self.pace.speed })?;
        if player.setup.input == self.setup.input {
            player.breakpoints = std::mem::take(&mut self.breakpoints);
        }
        player.export = self.export.take();
        (player.focus, player.heat) = (self.focus, self.heat);
        player.set_syntax(self.syntax);
        *self = player;
        Ok(())
    }

    fn set_syntax(&mut self, syntax: Syntax) {
        (self.syntax, self.listing) = (syntax, Listing::of(&self.setup, syntax));
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Escape => return self.escape(),
            Action::Run => self.run_or_pause(),
            Action::Reverse => self.reverse(),
            Action::Speed(direction) => self.pace.change(direction, self.timeline.now().step()),
            Action::Solution(Direction::Forward) => self.next_solution(),
            Action::SetBreakpoint => self.toggle_breakpoint(),
            Action::Choose(_) | Action::Across(_) | Action::Page(_) | Action::Fold => self.choose(action),
            Action::Confirm => self.go_to_chosen(),
            Action::Panel(direction) => self.focus_on(self.focus.panel.neighbour(direction)),
            Action::Zoom => self.focus.zoomed ^= true,
            Action::Heat => self.heat ^= true,
            Action::Syntax => {
                self.set_syntax(if self.syntax == Syntax::Python { Syntax::Cpp } else { Syntax::Python });
                self.focus.show(Panel::Code);
                self.chosen = None;
            }
            Action::Edit if self.setup.puzzle().is_some() => return Reply::EditThisPuzzle,
            Action::Copy => return self.copy_command(),
            Action::GoTo | Action::About | Action::Variant | Action::Race | Action::Edit | Action::Save => {
                self.open_dialog(action)
            }
            _ => match self.goal_of(action) {
                Ok(goal) => self.jump(goal),
                Err(why_not) => self.stay_put(why_not),
            },
        }
        Reply::Stay
    }

    fn escape(&mut self) -> Reply {
        if matches!(self.motion, Motion::Jumping { .. }) {
            self.pause();
            self.notice = Some(t!("jump-cancelled"));
        } else if self.long_jump_ended.take().is_some_and(|ended| ended.elapsed() < Duration::from_secs(1)) {
            self.notice = Some(t!("jump-already-over"));
        } else if self.chosen.take().is_none() && !std::mem::take(&mut self.focus.zoomed) {
            return Reply::Back;
        }
        Reply::Stay
    }
}

impl Screen for Player {
    fn keys(&self) -> &'static [Table] {
        &[keys::PLAYING, keys::PLAYER]
    }

    fn is_typing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Prompt(..)))
    }

    fn input(&mut self, input: Input) -> Reply {
        if input == Input::Resize {
            return Reply::Stay;
        }
        self.notice = None;
        let showed_command = std::mem::take(&mut self.shows_command);
        match input {
            _ if self.dialog.is_some() => return self.dialog_input(&input),
            Input::Key(key) => {
                let action = keys::action(&[keys::PLAYING, keys::PLAYER, keys::EVERYWHERE], key);
                let action = action.filter(|&action| !(showed_command && action == Action::Escape));
                return action.map_or(Reply::Stay, |action| self.act(action));
            }
            Input::Paste(_) => self.notice = Some(t!("player-paste")),
            _ => self.mouse(&input),
        }
        Reply::Stay
    }

    fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        self.notice = job::poll(&mut self.export).or(self.notice.take());
        self.has_more |= job::poll(&mut self.more) == Some(true);
        let waiting = (self.export.is_some() || self.more.is_some()).then_some(FRAME);
        self.advance(elapsed, deadline).into_iter().chain(waiting).min()
    }

    fn draw(&mut self, page: &mut Page) {
        self.theme = page.theme;
        self.draw_all(page);
    }
}
