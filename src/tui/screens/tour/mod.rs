//! The lesson: a player that is led from stop to stop, with a few lines to read and a key to press at each.

#[cfg(test)]
mod manual;
mod script;

use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::{Panel, Player, QuizScreen, Reply, Screen, status};
use crate::debugger::{Playback, Speed};
use crate::practice::fresh_seed;
use crate::run::{Direction, Role};
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Page, frame, prose};
use crate::words::{Refusal, t};
pub use script::QUEENS;
use script::{STOPS, TourStop};

/// The longest text takes this many rows at 80 columns. The room is the same at each stop, so that the panels hold still.
const TEXT_ROWS: usize = 4;
const WIDEST_TEXT: u16 = 110;
const SPEED: Speed = Speed::PerSecond(8);

pub struct TourScreen {
    index: usize,
    player: Player,
}

/// The step that the task of this stop leads to, unless it only changes the view.
fn goal(index: usize) -> Option<u64> {
    let stop = &STOPS[index];
    let next = STOPS.get(index + 1)?;
    Some(next.step).filter(|&step| stop.task.is_some() && step != stop.step)
}

/// What to press at a stop, when its run is at this step. `None` if the task cannot be done from there.
fn instruction(index: usize, step: u64) -> Option<String> {
    let task = STOPS[index].task?;
    let key = keys::name_of(task);
    match (task, goal(index)) {
        (_, Some(goal)) if step > goal => None,
        (Action::Step(_), Some(goal)) if goal > step + 1 => {
            Some(t!("tour-press-times", key = key, times = goal - step))
        }
        _ => Some(t!("tour-press", key = key)),
    }
}

/// With its number, from 1.
fn chapter_title(index: usize) -> String {
    let number = STOPS[..=index].chunk_by(|a, b| a.chapter == b.chapter).count();
    format!("{number}. {}", t!(&format!("tour-chapter-{}", STOPS[index].chapter)))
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
                player.tick(Duration::ZERO, Instant::now() + super::FRAME);
            }
            if let Some(task) = stop.task.filter(|_| earlier < index && goal(earlier).is_none()) {
                player.press(task);
            }
        }
        player.pause_at(goal(index).unwrap_or(u64::MAX));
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

    fn go_on_if_there(&mut self) {
        if goal(self.index) == Some(self.player.step()) && !self.player.is_moving() {
            self.go_to(self.index + 1);
        }
    }

    /// The start of the next chapter, or the last one before this stop.
    fn turn_chapter(&mut self, direction: Direction) {
        let is_start = |&index: &usize| index == 0 || STOPS[index - 1].chapter != STOPS[index].chapter;
        let start = match direction {
            Direction::Forward => (self.index + 1..STOPS.len()).find(is_start),
            Direction::Back => (0..self.index).rfind(is_start),
        };
        self.go_to(start.unwrap_or(self.index));
    }

    /// The board and the stop's own panel, and where there is room, those that have been brought in before.
    fn panels(&self, area: Rect) -> Vec<Panel> {
        let own = self.stop().panel;
        let is_known = |panel| STOPS[..self.index].iter().any(|stop| stop.panel == panel);
        let others: &[Panel] = match (area.width, area.height) {
            _ if own == Panel::Board => &[],
            (150.., 36..) if own != Panel::Answers => &[Panel::Stack, Panel::Code, Panel::Tree],
            (100.., 22..) => &[Panel::Stack],
            _ => &[],
        };
        let others = others.iter().copied().filter(|&panel| panel != own && is_known(panel));
        [Panel::Board].into_iter().chain(others).chain([own]).collect()
    }

    fn task(&self) -> String {
        match instruction(self.index, self.player.step()) {
            _ if self.index + 1 == STOPS.len() => t!("tour-press-to-practise"),
            Some(_) if self.player.is_moving() => t!("tour-watch"),
            Some(instruction) => instruction,
            None => t!("tour-press-to-go-on"),
        }
    }
}

impl Screen for TourScreen {
    fn keys(&self) -> &'static [Table] {
        &[keys::TOUR, keys::PLAYING]
    }

    fn marks(&self) -> Vec<Mark> {
        self.player.marks()
    }

    fn input(&mut self, input: Input) -> Reply {
        let Input::Key(key) = input else { return Reply::Stay };
        let Some(action) = keys::action(&[keys::TOUR, keys::PLAYING, keys::PLAYER, keys::EVERYWHERE], key) else {
            return Reply::Stay;
        };
        match action {
            Action::Escape => return Reply::Back,
            Action::Confirm if self.index + 1 == STOPS.len() => {
                return Reply::study(QUEENS.setup().and_then(|setup| QuizScreen::new(setup, fresh_seed())));
            }
            Action::Confirm => self.go_to(self.index + 1),
            Action::History(_) => self.go_to(self.index.saturating_sub(1)),
            Action::Page(direction) => self.turn_chapter(direction),
            _ if self.stop().task == Some(action) && goal(self.index).is_none() => self.go_to(self.index + 1),
            _ if action.moves_the_run() || action == Action::Parting || self.stop().task == Some(action) => {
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
        let theme = page.theme;
        let screen = page.buffer.area;
        let room = i32::from(screen.width.saturating_sub(4).min(WIDEST_TEXT));
        let text = prose::marked_up(&t!(&format!("tour-{}", self.stop().id)), theme.text(), theme);
        let text = prose::wrapped(&text, room);
        let shows_plot = STOPS[..=self.index].iter().any(|stop| stop.id == "plot");
        let (sentence, controls) = match screen.height {
            ..20 => (1, 0),
            // The plot is worth a row of a small screen only while it is being explained.
            20..30 => (2, u16::from(self.stop().id == "plot")),
            _ => (2, u16::from(shows_plot)),
        };
        let card = text.len().max(if screen.height < 20 { 0 } else { TEXT_ROWS }) as u16 + 3;
        let rows = [1, screen.height.saturating_sub(2 + sentence + controls + card), sentence, controls, card, 1];
        let [_, body, sentence, controls, card, _] = Layout::vertical(rows.map(Constraint::Length)).areas(screen);

        let run = self.player.run();
        let subject = self.player.setup().map(|setup| setup.title()).unwrap_or_default();
        let state = status::state(page, self.player.is_moving(), run.position().ending, run.step(), None);
        status::draw_header(page, &format!("{} · {subject}", t!("tour-title")), &state);
        self.player.show_only(&self.panels(body));
        self.player.draw_panels(page, body);
        self.player.draw_sentence(page, sentence);
        self.player.draw_controls(page, controls);

        let inside = frame::panel(page, card, &chapter_title(self.index), true);
        frame::footnote(page, inside, &format!("{} / {}", self.index + 1, STOPS.len()));
        let inside = inside.inner(Margin::new(1, 0));
        prose::draw(page, inside, 0, &text);
        let task = prose::marked_up(&self.task(), theme.role(Role::Current), theme);
        prose::draw(page, inside, i32::from(inside.height) - 1, &[task]);
        frame::footer(page, &["tour-next", "tour-back", "step", "tour-chapter"]);
    }
}
