//! Queens by hand: set n, put some queens on the board, and let the search go on from there.
//!
//! This file takes the keys, `completions` counts the ways to finish the board, and `draw` shows both.

mod completions;
mod draw;

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};

use super::prompt::{Asks, Prompt};
use super::{DialogReply, FRAME, Reply, Screen};
use crate::job::{self, Job};
use crate::problem_kit::{Arguments, Setup, Value};
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Direction, Table};
use crate::tui::widgets::{Hits, Page, hit};
use crate::words::{Refusal, t};
use completions::Completions;

/// A row and a column, from 0.
type ChessSquare = [usize; 2];

pub struct QueensByHand {
    /// The run that it was opened from, whose way of searching stays.
    setup: Setup,
    n: usize,
    queens: Vec<ChessSquare>,
    distinct: bool,
    cursor: ChessSquare,
    /// The figures of n typed so far.
    number: String,
    /// The whole input as a line of text, as other problems take it.
    prompt: Option<Prompt>,
    error: Option<Refusal>,
    /// `None` until the count has begun, and while queens attack each other.
    completions: Option<Completions>,
    counting: Option<Job<Completions>>,
    hits: Hits<usize>,
}

impl QueensByHand {
    /// `None` for any other problem.
    pub fn of(setup: &Setup) -> Option<Self> {
        let (n, queens, distinct) = match setup.input.0[..] {
            _ if !std::ptr::eq(setup.spec, &crate::problems::QUEENS) => return None,
            [Value::Number(n), Value::Squares(ref given), Value::Switch(distinct)] => (n, given.clone(), distinct),
            [Value::Number(n), ..] => (n, Vec::new(), false),
            _ => return None,
        };
        Some(Self {
            setup: setup.clone(),
            n: n as usize,
            queens,
            distinct,
            cursor: [0, 0],
            number: String::new(),
            prompt: None,
            error: None,
            completions: None,
            counting: None,
            hits: Hits::new(),
        })
    }

    fn input_of_board(&self) -> Arguments {
        let mut queens = self.queens.clone();
        queens.sort_unstable();
        Setup::of_queens(self.setup.spec, self.n, &queens, self.distinct).input
    }

    /// Each pair of queens that attack each other.
    fn attacks(&self) -> Vec<[ChessSquare; 2]> {
        let pairs = self
            .queens
            .iter()
            .enumerate()
            .flat_map(|(at, &one)| self.queens[..at].iter().map(move |&other| [other, one]));
        let attack = |&[one, other]: &[ChessSquare; 2]| {
            let [rows, cols] = [0, 1].map(|axis| one[axis].abs_diff(other[axis]));
            rows == 0 || cols == 0 || rows == cols
        };
        pairs.filter(attack).collect()
    }

    fn change(&mut self, n: usize, mut queens: Vec<ChessSquare>) {
        queens.retain(|square| square.iter().all(|&at| at < n));
        (self.n, self.queens, self.cursor) = (n, queens, self.cursor.map(|at| at.min(n - 1)));
        (self.completions, self.counting) = (None, None);
    }

    fn toggle(&mut self, square: ChessSquare) {
        let mut queens = self.queens.clone();
        match queens.iter().position(|&queen| queen == square) {
            Some(at) => _ = queens.remove(at),
            None if queens.len() == self.n => return self.error = Some(Refusal(t!("by-hand-enough", n = self.n))),
            None => queens.push(square),
        }
        self.change(self.n, queens);
    }

    /// The problem says which sizes there are.
    fn size_of(&self, text: &str) -> Result<usize, Refusal> {
        match Arguments::from_line(self.setup.spec, text)?.0[..] {
            [Value::Number(n), ..] => Ok(n as usize),
            _ => Err(Arguments::mismatch()),
        }
    }

    /// A number stands for the whole input, so its board is empty.
    fn type_number(&mut self, number: String) {
        match self.size_of(&number) {
            Ok(n) => self.change(n, Vec::new()),
            Err(_) if number.is_empty() => {}
            Err(refusal) => self.error = Some(refusal),
        }
        self.number = number;
    }

    fn run(&self, input: Arguments) -> Result<Reply, Refusal> {
        let setup = Setup { input, ..self.setup.clone() };
        setup.start()?;
        Ok(Reply::Rerun(setup))
    }

    fn press(&mut self, key: KeyEvent) -> Result<Reply, Refusal> {
        let mut number = std::mem::take(&mut self.number);
        let typed = if key.modifiers.is_empty() { key.code.as_char() } else { None };
        let moved = |at: usize, way: Direction| at.saturating_add_signed(way.sign()).min(self.n - 1);
        match keys::action(&[keys::QUEENS_BY_HAND, keys::EVERYWHERE], key) {
            Some(Action::Write) if number.len() < 9 => self.type_number(number + &String::from_iter(typed)),
            Some(Action::RubOut(_)) if key.code == KeyCode::Backspace && number.pop().is_some() => {
                self.type_number(number)
            }
            Some(Action::RubOut(_)) if self.queens.contains(&self.cursor) => self.toggle(self.cursor),
            Some(Action::Queen) => self.toggle(self.cursor),
            Some(Action::Choose(way)) => self.cursor[0] = moved(self.cursor[0], way),
            Some(Action::Across(way)) => self.cursor[1] = moved(self.cursor[1], way),
            Some(Action::Grow(way)) => {
                self.change(self.size_of(&self.n.saturating_add_signed(way.sign()).to_string())?, self.queens.clone());
            }
            Some(Action::Clear) => self.change(self.n, Vec::new()),
            Some(Action::Edit) => _ = self.open_prompt(),
            Some(Action::Confirm) if !number.is_empty() => {
                return self.run(Arguments::from_line(self.setup.spec, &number)?);
            }
            Some(Action::Confirm) => return self.run(self.input_of_board()),
            Some(Action::Escape) => return Ok(Reply::Back),
            // Such as the `n` of `n = 6`.
            None if typed.is_some() => _ = self.open_prompt().input(&Input::Key(key)),
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn open_prompt(&mut self) -> &mut Prompt {
        let hint = t!("edit-hint", example = "n = 8, given = [[0,1]]");
        let line = self.input_of_board().line(self.setup.spec);
        self.prompt.insert(Prompt::new(Asks::Text, t!("edit-title"), hint, line))
    }

    fn prompt_input(&mut self, mut prompt: Prompt, input: &Input) -> Reply {
        match prompt.input(input) {
            DialogReply::Cancel => return Reply::Stay,
            DialogReply::Nothing => {}
            DialogReply::Chose(line) => {
                match Arguments::from_line(self.setup.spec, &line).and_then(|input| self.run(input)) {
                    Ok(reply) => return reply,
                    Err(refusal) => prompt.error = Some(refusal.0),
                }
            }
        }
        self.prompt = Some(prompt);
        Reply::Stay
    }
}

impl Screen for QueensByHand {
    fn keys(&self) -> &'static [Table] {
        &[keys::QUEENS_BY_HAND]
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    fn input(&mut self, input: Input) -> Reply {
        if let Some(prompt) = self.prompt.take() {
            return self.prompt_input(prompt, &input);
        }
        match input {
            Input::Key(key) => {
                self.error = None;
                match self.press(key) {
                    Ok(reply) => return reply,
                    Err(refusal) => self.error = Some(refusal),
                }
            }
            Input::Click(at) if let Some(spot) = hit(&self.hits, at) => {
                (self.cursor, self.number, self.error) = ([spot / self.n, spot % self.n], String::new(), None);
                self.toggle(self.cursor);
            }
            Input::Paste(_) => _ = self.open_prompt().input(&input),
            _ => {}
        }
        Reply::Stay
    }

    fn tick(&mut self, _elapsed: Duration, _deadline: Instant) -> Option<Duration> {
        if self.completions.is_none() && self.counting.is_none() && self.attacks().is_empty() {
            let setup = Setup { input: self.input_of_board(), ..self.setup.clone() };
            self.counting = Some(completions::count(setup, self.n - self.queens.len()));
        }
        self.completions = job::poll(&mut self.counting).or(self.completions.take());
        self.counting.is_some().then_some(FRAME)
    }

    fn draw(&mut self, page: &mut Page) {
        self.draw_all(page);
    }
}
