//! Two ways to search one input, side by side on one clock: each takes a step for every step of the other.

use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::{Reply, Screen, status};
use crate::debugger::{Pace, Speed};
use crate::problem_kit::{Setup, Variant};
use crate::run::{Counted, Ending, Role, Timeline};
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Direction, Table};
use crate::tui::widgets::{Page, board, border, draw_footer, list, prose};
use crate::words::{Refusal, t};

/// How far the clock moves at a go at `max`.
const LAP: u64 = 1 << 16;

/// The counters, and the step's sentence.
const ROWS_UNDER_BOARD: u16 = 4;

struct Runner {
    name: String,
    timeline: Timeline,
}

pub struct Race {
    title: String,
    runners: [Runner; 2],
    clock: u64,
    pace: Pace,
    running: bool,
    /// `End` was pressed: run flat out until both have finished.
    sprinting: bool,
}

impl Race {
    pub fn new(setup: &Setup, rival: Variant, speed: Speed) -> Result<Self, Refusal> {
        let runner = |setup: &Setup| {
            Ok::<_, Refusal>(Runner { name: setup.variant_label(), timeline: Timeline::new(setup.watch()?) })
        };
        let runners = [runner(setup)?, runner(&setup.with(rival))?];
        Ok(Self {
            title: setup.short_title(),
            runners,
            clock: 0,
            pace: Pace::new(speed),
            running: true,
            sprinting: false,
        })
    }

    fn is_over(&self) -> bool {
        self.runners.iter().all(|runner| runner.timeline.now().is_finished())
    }

    /// False if a runner has not yet caught up with the clock.
    fn set_clock(&mut self, clock: u64, deadline: Instant) -> bool {
        let arrived = self.runners.each_mut().map(|runner| runner.timeline.seek(clock, deadline));
        let latest = self.runners.iter().map(|runner| runner.timeline.now().step()).max().unwrap_or(0);
        self.clock = if self.is_over() { clock.min(latest) } else { clock };
        arrived == [true; 2]
    }

    fn sentence(&self) -> String {
        let mut order = self.runners.each_ref();
        order.sort_by_key(|runner| runner.timeline.now().step());
        let [winner, loser] = order;
        let won_in = winner.timeline.now().step();
        let lost_in = loser.timeline.now().step();
        let times = format!("{:.1}", lost_in as f64 / won_in.max(1) as f64);
        match (winner.timeline.now().is_finished(), loser.timeline.now().is_finished()) {
            (true, true) if won_in == lost_in => t!("race-tie", steps = won_in),
            (true, true) => t!("race-over", winner = &winner.name, loser = &loser.name, times = times),
            (true, false) => t!("race-one-done", winner = &winner.name, steps = won_in),
            _ => t!("race-on"),
        }
    }
}

impl Runner {
    fn draw(&mut self, page: &mut Page, area: Rect, is_too_fast: bool) {
        let theme = page.theme;
        let inside = border::panel(page, area, &self.name, false);
        let [top, bottom] = Layout::vertical([Constraint::Fill(1), Constraint::Length(ROWS_UNDER_BOARD)]).areas(inside);
        let last = self.timeline.now().position().last_answer_undone();
        let answer = last.and_then(|number| self.timeline.peek_answer(number, page.deadline));
        page.complete &= answer.is_some() == last.is_some();
        let now = self.timeline.now();
        let counts = now.position().counts;
        let mut board = answer.as_deref().unwrap_or(now).board();
        if is_too_fast {
            board::keep_only_queens(&mut board);
        }
        board::draw(page, top, &board, board::Overlay::default());
        border::styled_footnote(page, inside, &board::legend(&board, top, theme));

        let steps = t!("race-steps", steps = counts.steps, calls = counts.calls);
        let mut first = vec![(format!(" {steps}  "), theme.strong())];
        first.extend(now.is_finished().then(|| (format!(" {} ", t!("state-finished")), theme.filled(Role::Answer))));
        let counted = if counts.cuts > 0 { Counted::RejectionsAndCuts } else { Counted::Rejections };
        let mut counters = status::counters(counts, counted, theme, i32::from(inside.width) + 1);
        counters[0].0.remove(0);
        list::draw(page, bottom, &[first, counters], 0, None);
        if !now.is_finished() && !is_too_fast {
            prose::paragraph(page, bottom.inner(Margin::new(1, 0)), 2, &now.sentence(), theme.dim());
        }
    }
}

impl Screen for Race {
    fn keys(&self) -> &'static [Table] {
        &[keys::PLAYING]
    }

    fn input(&mut self, input: Input) -> Reply {
        let Input::Key(key) = input else { return Reply::Stay };
        let Some(action) = keys::action(&[keys::PLAYING, keys::EVERYWHERE], key) else { return Reply::Stay };
        let was_moving = self.running || self.sprinting;
        match action {
            Action::Escape if !self.sprinting => return Reply::Back,
            Action::Speed(direction) => self.pace.change(direction, self.clock),
            _ => self.pause(),
        }
        match action {
            Action::Run => {
                self.running = !was_moving;
                self.pace.start_slowly(self.clock);
            }
            Action::Step(direction) => self.clock = self.clock.saturating_add_signed(direction.sign() as i64),
            Action::Extreme(Direction::Back) => self.clock = 0,
            Action::Extreme(Direction::Forward) => self.sprinting = true,
            _ => {}
        }
        self.set_clock(self.clock, Instant::now());
        Reply::Stay
    }

    fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        if !self.set_clock(self.clock, deadline) {
            return Some(Duration::ZERO);
        }
        if self.running || self.sprinting {
            let due = if self.sprinting { None } else { self.pace.due(elapsed, self.clock) };
            let goal = due.map_or(u64::MAX, |due| self.clock.saturating_add(due));
            while self.set_clock(goal.min(self.clock + LAP), deadline)
                && self.clock < goal
                && !self.is_over()
                && Instant::now() < deadline
            {}
        }
        if self.is_over() {
            self.pause();
        }
        if self.sprinting { Some(Duration::ZERO) } else { self.running.then(|| self.pace.wait(self.clock)) }
    }

    fn pause(&mut self) {
        self.running = false;
        self.sprinting = false;
    }

    fn draw(&mut self, page: &mut Page) {
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
        let [_, body, sentence, _] = Layout::vertical(rows).areas(page.buffer.area);
        let mut state = status::state(
            page,
            self.running || self.sprinting,
            self.is_over().then_some(Ending::Returned),
            self.clock,
            None,
        );
        if !self.is_over() {
            state.insert(0, (format!("{}  ", self.pace.describe(self.clock)), page.theme.dim()));
        }
        status::draw_header(page, &self.title, &state);
        let lanes: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(body);
        let is_too_fast = self.sprinting || (self.running && self.pace.is_too_fast_to_follow(self.clock));
        for (runner, lane) in self.runners.iter_mut().zip(lanes) {
            runner.draw(page, lane, is_too_fast);
        }
        prose::sentence(page, sentence, &self.sentence(), page.theme.strong());
        let space = if self.running || self.sprinting { "run/pause" } else { "run" };
        let hints: &[&str] = if self.is_over() { &["step", "ends"] } else { &[space, "speed", "step", "ends"] };
        draw_footer(page, hints);
    }
}
