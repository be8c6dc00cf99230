//! The lesson's screen: a player that is led from stop to stop, with a few lines to read and a key to press at each.

use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Rect};

use super::card::Card;
use super::first_solution::FirstSolution;
use super::script::{self, FOUR_QUEENS, MAIN_STOPS, STOPS, Task, TourStop, goal};
use crate::debugger::{FRAME, Playback, Speed};
use crate::practice::fresh_seed;
use crate::run::Direction;
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::screens::{Panel, Player, QuizScreen, Reply, Screen, status};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Page, border, draw_footer};
use crate::words::{Refusal, t};

const SPEED: Speed = Speed::PerSecond(8);

pub struct TourScreen {
    index: usize,
    player: Player,
}

impl TourScreen {
    pub fn new() -> Result<Self, Refusal> {
        Self::at(0)
    }

    /// A stop looks the same however it was reached, so its player is made anew, and given the keys that led to it.
    fn at(index: usize) -> Result<Self, Refusal> {
        let scene = STOPS[index].scene;
        let mut player = Player::new(scene.setup()?, Playback { paused: true, step: None, speed: SPEED })?;
        let first = STOPS[..index].iter().rposition(|stop| stop.scene != scene).map_or(0, |other| other + 1);
        for (earlier, stop) in STOPS.iter().enumerate().take(index + 1).skip(first) {
            player.show_only(&[Panel::Board, stop.panel]);
            player.show_step(stop.step);
            while player.is_moving() {
                player.tick(Duration::ZERO, Instant::now() + FRAME);
            }
            let has_changed_the_view = earlier < index && goal(earlier).is_none();
            if has_changed_the_view && let Task::Press(action) = stop.task {
                player.press(action);
            }
        }
        player.pause_at(goal(index).unwrap_or(u64::MAX));
        player.hide_focus();
        Ok(Self { index, player })
    }

    fn stop(&self) -> &'static TourStop {
        &STOPS[self.index]
    }

    fn go_to(&mut self, index: usize) {
        if let Ok(tour) = Self::at(index.min(STOPS.len() - 1)) {
            *self = tour;
        }
    }

    /// An exercise opens on top of the lesson, which waits for it at the next stop.
    fn go_on(&mut self) -> Reply {
        let task = self.stop().task;
        self.go_to(self.index + 1);
        match task {
            Task::Read | Task::Press(_) => Reply::Stay,
            Task::Practise => {
                Reply::open(FOUR_QUEENS.setup().and_then(|setup| QuizScreen::in_lesson(setup, fresh_seed())))
            }
            Task::Write => Reply::Open(Box::new(FirstSolution::new())),
            Task::Leave => Reply::Back,
        }
    }

    fn go_on_if_there(&mut self) {
        if goal(self.index) == Some(self.player.step()) && !self.player.is_moving() {
            self.go_to(self.index + 1);
        }
    }

    /// To the start of the next chapter, or to the last start before this stop.
    fn turn_chapter(&mut self, direction: Direction) {
        let start = match direction {
            Direction::Forward => (self.index + 1..STOPS.len()).find(|&index| script::begins_chapter(index)),
            Direction::Back => (0..self.index).rfind(|&index| script::begins_chapter(index)),
        };
        self.go_to(start.unwrap_or(self.index));
    }

    /// The board and the stop's own panel, and where there is room, those that have been brought in before.
    fn panels(&self, area: Rect) -> Vec<Panel> {
        let own = self.stop().panel;
        let is_known = |panel| STOPS[..self.index].iter().any(|stop| stop.panel == panel);
        let others: &[Panel] = match (area.width, area.height) {
            _ if own == Panel::Board => &[],
            (150.., 36..) if own == Panel::Answers => &[Panel::Stack, Panel::Code],
            (150.., 36..) => &[Panel::Stack, Panel::Code, Panel::Tree],
            (100.., 22..) => &[Panel::Stack],
            _ => &[],
        };
        let others = others.iter().copied().filter(|&panel| panel != own && is_known(panel));
        [Panel::Board].into_iter().chain(others).chain([own]).collect()
    }

    fn what_to_do(&self) -> String {
        match (self.stop().task, script::instruction(self.index, self.player.step())) {
            (Task::Practise, _) => t!("tour-press-to-practise"),
            (Task::Write, _) => t!("tour-press-to-write"),
            (Task::Leave, _) => t!("tour-press-to-leave"),
            (_, Some(_)) if self.player.is_moving() => t!("tour-watch"),
            (_, Some(instruction)) => instruction,
            (_, None) => t!("tour-press-to-go-on"),
        }
    }

    fn progress(&self) -> String {
        match self.index.checked_sub(MAIN_STOPS) {
            None => format!("{} / {MAIN_STOPS}", self.index + 1),
            Some(extra) => t!("tour-progress-more", number = extra + 1, count = STOPS.len() - MAIN_STOPS),
        }
    }
}

impl Screen for TourScreen {
    fn keys(&self) -> &'static [Table] {
        &[keys::TOUR, keys::PLAYING]
    }

    fn marks(&self) -> Vec<Mark> {
        self.player.marks_of_panels()
    }

    fn input(&mut self, input: Input) -> Reply {
        let Input::Key(key) = input else { return Reply::Stay };
        let Some(action) = keys::action(&[keys::TOUR, keys::PLAYING, keys::PLAYER, keys::EVERYWHERE], key) else {
            return Reply::Stay;
        };
        let is_asked_for = self.stop().task == Task::Press(action);
        match action {
            Action::Escape => return Reply::Back,
            Action::Confirm => return self.go_on(),
            Action::History(_) => self.go_to(self.index.saturating_sub(1)),
            Action::Page(direction) => self.turn_chapter(direction),
            _ if is_asked_for && goal(self.index).is_none() => return self.go_on(),
            _ if is_asked_for || action.moves_the_run() || action == Action::Parting => {
                self.player.press(action);
                self.go_on_if_there();
            }
            _ => {}
        }
        Reply::Stay
    }

    fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        let index = self.index;
        let wait = self.player.tick(elapsed, deadline);
        self.go_on_if_there();
        if self.index == index { wait } else { Some(Duration::ZERO) }
    }

    fn draw(&mut self, page: &mut Page) {
        let screen = page.buffer.area;
        let card = Card::new(page, &t!(&format!("tour-{}", self.stop().id)), &self.what_to_do());
        let sentence_rows = if screen.height < 20 { 1 } else { 2 };
        // The plot is worth a row only while it is being explained.
        let control_rows = u16::from(self.stop().id == "plot" && screen.height >= 20);
        let body_rows = screen.height.saturating_sub(2 + sentence_rows + control_rows + card.rows);
        let rows = [1, body_rows, sentence_rows, control_rows, card.rows, 1];
        let [_, body, sentence, controls, foot, _] = Layout::vertical(rows.map(Constraint::Length)).areas(screen);

        let run = self.player.run();
        let subject = self.player.setup().map(|setup| setup.title()).unwrap_or_default();
        let state = status::state(page, self.player.is_moving(), run.position().ending, run.step(), None);
        status::draw_header(page, &format!("{} · {subject}", t!("tour-title")), &state);
        self.player.show_only(&self.panels(body));
        self.player.draw_panels(page, body);
        self.player.draw_sentence(page, sentence);
        self.player.draw_controls(page, controls);
        let inside = card.draw(page, foot, &script::chapter_title(self.index));
        border::footnote(page, inside, &self.progress());
        draw_footer(page, &["tour-next", "tour-back", "step", "tour-chapter"]);
    }

    fn pause(&mut self) {
        self.player.pause();
    }
}
