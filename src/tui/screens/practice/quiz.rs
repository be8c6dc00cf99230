//! The quiz: the run's panels, and under them the question and the answers to pick from.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::hunt::HuntScreen;
use super::score::{self, AfterScore};
use crate::practice::{Decision, Feedback, Quiz, Stage};
use crate::problem_kit::Setup;
use crate::run::Role;
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::screens::{Panel, Player, Reply, Screen, moved, status};
use crate::tui::theme::Theme;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::marks::Mark;
use crate::tui::widgets::{Hits, Page, border, draw_footer, hit, prose};
use crate::words::{Refusal, t};

/// The room for the feedback is the same for each, so that the answers hold still.
const FEEDBACK_ROWS: usize = 2;
const WIDEST_TEXT: u16 = 120;

pub struct QuizScreen {
    setup: Setup,
    seed: u64,
    quiz: Quiz,
    /// Only shows the step that the quiz is at.
    player: Player,
    /// Nothing is chosen until an arrow is pressed, so that one `Enter` too many answers nothing.
    chosen: Option<usize>,
    /// How often `Tab` has brought up another panel.
    tabs: isize,
    hits: Hits<usize>,
    /// The lesson lies under it, and goes on afterwards.
    is_in_lesson: bool,
}

impl QuizScreen {
    pub fn new(setup: Setup, seed: u64) -> Result<Self, Refusal> {
        let quiz = Quiz::new(&setup, seed)?;
        let mut player = Player::paused(setup.clone(), quiz.run().step())?;
        player.show_board(quiz.board());
        player.hide_focus();
        Ok(Self { setup, seed, quiz, player, chosen: None, tabs: 0, hits: Hits::new(), is_in_lesson: false })
    }

    pub fn in_lesson(setup: Setup, seed: u64) -> Result<Self, Refusal> {
        Ok(Self { is_in_lesson: true, ..Self::new(setup, seed)? })
    }

    fn what_follows(&self) -> AfterScore {
        if self.is_in_lesson {
            AfterScore::Lesson
        } else if self.setup.spec.bugs.is_empty() {
            AfterScore::Watching
        } else {
            AfterScore::WatchingOrHunt
        }
    }

    fn play(&mut self, turn: impl FnOnce(&mut Quiz)) {
        turn(&mut self.quiz);
        if self.quiz.stage != Stage::Asking {
            self.chosen = None;
        }
        self.player.show_step(self.quiz.run().step());
        self.player.show_board(self.quiz.board());
    }

    fn answer(&mut self, index: Option<usize>) {
        if let Some(said) = index.and_then(|index| self.quiz.tallies.get(index)).map(|tally| tally.decision) {
            self.play(|quiz| quiz.answer(said));
        }
    }

    fn act_on_score(&self, action: Action) -> Reply {
        match action {
            Action::Confirm if self.is_in_lesson => Reply::Back,
            Action::Confirm => Reply::open(Player::paused(self.setup.clone(), score::step_to_watch(&self.quiz))),
            Action::Again => {
                let again = Self::new(self.setup.clone(), self.seed.wrapping_add(1));
                Reply::replace(again.map(|again| Self { is_in_lesson: self.is_in_lesson, ..again }))
            }
            Action::FindBug => {
                let hunt = |input| HuntScreen::new(self.setup.spec, input, self.seed);
                Reply::replace(hunt(Some(self.setup.input.clone())).or_else(|_| hunt(None)))
            }
            _ => Reply::Stay,
        }
    }

    /// The board, and as many of the others as there is room for. `Tab` brings up the rest.
    fn panels(&self, area: Rect) -> Vec<Panel> {
        let (always, in_turn): (&[Panel], &[Panel]) = match (area.width, area.height) {
            (150.., 34..) => (&[Panel::Board, Panel::Stack, Panel::Code], &[Panel::Tree]),
            (100.., 17..) => (&[Panel::Board, Panel::Stack], &[Panel::Code, Panel::Tree]),
            _ => (&[Panel::Board], &[Panel::Stack, Panel::Code, Panel::Tree]),
        };
        [always, &[in_turn[self.tabs.rem_euclid(in_turn.len() as isize) as usize]]].concat()
    }

    fn feedback(&self, theme: Theme) -> Row {
        let (word, role, text) = match &self.quiz.feedback {
            Feedback::Remark(text) => return vec![(text.clone(), theme.text())],
            Feedback::Right(text) => (t!("quiz-right"), Role::Answer, text),
            Feedback::Close(text) => (t!("quiz-close"), Role::Current, text),
            Feedback::Wrong(text) => (t!("quiz-wrong"), Role::Rejected, text),
        };
        vec![(format!("{word} "), theme.role(role).not_underlined().bold()), (text.clone(), theme.text())]
    }

    fn answers(&self, theme: Theme) -> Vec<Row> {
        let row = |(index, decision): (usize, Decision)| {
            let is_open = !self.quiz.tried.contains(&decision) && self.quiz.stage == Stage::Asking;
            let key = if is_open { theme.filled(decision.role()) } else { theme.faint() };
            let name = if is_open { theme.text() } else { theme.faint() };
            vec![(format!(" {} ", index + 1), key), (format!(" {} ", decision.name()), name)]
        };
        self.quiz.tallies.iter().map(|tally| tally.decision).enumerate().map(row).collect()
    }

    fn draw_question(&mut self, page: &mut Page) {
        let theme = page.theme;
        let screen = page.buffer.area;
        let room = i32::from(screen.width.saturating_sub(4).min(WIDEST_TEXT));
        let mut feedback = prose::wrapped(&self.feedback(theme), room);
        feedback.truncate(FEEDBACK_ROWS + 2);
        let question = match self.quiz.stage {
            Stage::Asking => vec![(self.quiz.question(), theme.role(Role::Current))],
            Stage::Skipping(steps) => {
                prose::marked_up(&t!("quiz-will-skip", steps = steps), theme.role(Role::Current), theme)
            }
            _ => prose::marked_up(&t!("quiz-will-end"), theme.role(Role::Current), theme),
        };
        let mut question = prose::wrapped(&question, room);
        question.truncate(3);
        let answers = self.answers(theme);
        let pitch = answers.iter().map(|row| list::width_of(row) + 1).max().unwrap_or(1);
        let rows = answers.len().div_ceil(((room + 2) / pitch).clamp(1, 2) as usize);
        let air = usize::from(screen.height >= 30);
        let top = feedback.len().max(if screen.height < 20 { 0 } else { FEEDBACK_ROWS });
        let card = (top + question.len() + air + rows + 2) as u16;
        let heights = [1, screen.height.saturating_sub(2 + card), card, 1];
        let [_, body, card, _] = Layout::vertical(heights.map(Constraint::Length)).areas(screen);

        self.player.show_only(&self.panels(body));
        self.player.draw_panels(page, body);
        let number = self.quiz.score().1 + usize::from(self.quiz.stage == Stage::Asking);
        let inside = border::panel(page, card, &t!("quiz-number", number = number, length = self.quiz.length), true);
        if self.quiz.tallies.iter().any(|tally| tally.right < tally.asked) {
            border::footnote(page, inside, &t!("quiz-grows"));
        }
        let inside = inside.inner(Margin::new(1, 0));
        prose::draw(page, inside, 0, &feedback);
        let y = prose::draw(page, inside, top as i32, &question) + air as i32;
        let draw = |(index, row): (usize, &Row)| {
            let at = page.canvas(inside).on_screen((index / rows) as i32 * pitch, y + (index % rows) as i32, pitch, 1);
            let key = Rect { width: at.width.min(3), ..at };
            list::draw_row(page, at, 0, row, self.chosen == Some(index));
            // The bar of the chosen row would hide its number.
            page.buffer.set_style(key, row[0].1);
            (at, index)
        };
        self.hits = answers.iter().enumerate().map(draw).collect();
        draw_footer(
            page,
            match self.quiz.stage {
                Stage::Asking if self.chosen.is_some() => &["quiz-go-on/quiz-take", "quiz-choose", "other-panel"],
                Stage::Asking => &["quiz-answer", "quiz-choose", "other-panel"],
                _ => &["quiz-go-on", "other-panel"],
            },
        );
    }
}

impl Screen for QuizScreen {
    fn keys(&self) -> &'static [Table] {
        &[keys::QUIZ]
    }

    fn marks(&self) -> Vec<Mark> {
        [self.player.marks_of_panels(), vec![Mark::new("?", Role::Current, "mark-asked")]].concat()
    }

    fn input(&mut self, input: Input) -> Reply {
        let key = match input {
            Input::Key(key) => key,
            Input::Click(at) if self.quiz.stage == Stage::Asking => {
                self.answer(hit(&self.hits, at));
                return Reply::Stay;
            }
            _ => return Reply::Stay,
        };
        match (keys::action(&[keys::QUIZ, keys::EVERYWHERE], key), self.quiz.stage) {
            (Some(Action::Escape), _) => return Reply::Back,
            (Some(action), Stage::Over) => return self.act_on_score(action),
            (Some(Action::Panel(direction)), _) => self.tabs += direction.sign(),
            (Some(Action::Write), Stage::Asking) if let KeyCode::Char(digit) = key.code => {
                self.answer(digit.to_digit(10).map(|number| number as usize - 1));
            }
            (Some(Action::Choose(direction)), Stage::Asking) => {
                self.chosen = moved(self.chosen, direction.sign(), 0, self.quiz.tallies.len());
            }
            (Some(Action::Confirm), Stage::Asking) => self.answer(self.chosen),
            (Some(Action::Confirm), _) => self.play(Quiz::go_on),
            _ => {}
        }
        Reply::Stay
    }

    fn tick(&mut self, elapsed: Duration, deadline: Instant) -> Option<Duration> {
        self.player.tick(elapsed, deadline)
    }

    fn draw(&mut self, page: &mut Page) {
        let theme = page.theme;
        let (right, asked) = self.quiz.score();
        let so_far = (asked > 0).then(|| {
            (
                t!("quiz-so-far", right = right, asked = asked),
                theme.role(score::role_of(right, asked)).not_underlined().not_bold(),
            )
        });
        let step = (format!("  {}", t!("state-step", step = self.quiz.run().step())), theme.strong());
        let title = format!("{} · {}", t!("practice-title"), self.setup.title());
        status::draw_header(page, &title, &so_far.into_iter().chain([step]).collect());
        if self.quiz.stage == Stage::Over {
            score::draw(page, &self.quiz, self.what_follows());
        } else {
            self.draw_question(page);
        }
    }
}
