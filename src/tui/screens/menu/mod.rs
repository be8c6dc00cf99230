//! The menu: where to start, what to try, and then the problems in the order of a course.
//!
//! This file takes the keys. An `entry` is one row, `list` draws the rows, and `preview` the chosen one.

mod entry;
mod list;
mod preview;

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::{Constraint, Layout};

use super::prompt::{Asks, Prompt};
use super::{DialogReply, Reply, Screen, chooser, moved, status};
use crate::problem_kit::{Arguments, Setup, Variant};
use crate::tui::input::Input;
use crate::tui::keys::{self, Action, Table};
use crate::tui::widgets::{Hits, Page, draw_outermost_footer, hit};
use crate::words::{Refusal, t};
use entry::MenuEntry;

/// A longer paste is taken for a sudoku.
const LONGEST_FILTER: usize = 30;
/// A narrower screen has only the list.
const LEAST_COLUMNS_FOR_PREVIEW: u16 = 64;
const NARROWEST_LIST: u16 = 34;
const WIDEST_LIST: u16 = 40;

pub struct Menu {
    entries: Vec<MenuEntry>,
    filter: Option<String>,
    /// Counted among the entries that pass the filter.
    chosen: usize,
    /// Asks for the chosen problem's input.
    prompt: Option<Prompt>,
    hits: Hits<usize>,
}

impl Menu {
    pub fn new() -> Self {
        Self { entries: MenuEntry::all(), filter: None, chosen: 0, prompt: None, hits: Hits::new() }
    }

    pub fn choose(&mut self, problem: &str) {
        let is_it = |at: usize| self.entries[at].problem().is_some_and(|setup| setup.spec.name == problem);
        let place = self.shown().position(is_it);
        self.chosen = place.unwrap_or(0);
    }

    /// The indexes of the entries that pass the filter.
    fn shown(&self) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(|&at| self.filter.as_ref().is_none_or(|filter| self.entries[at].passes(filter)))
    }

    fn entry(&self) -> Option<&MenuEntry> {
        self.shown().nth(self.chosen).map(|at| &self.entries[at])
    }

    fn open(&self) -> Reply {
        self.entry().map_or(Reply::Stay, MenuEntry::open)
    }

    /// Any row but a plain problem asks for its input itself.
    fn ask_for_input(&mut self) -> Reply {
        let Some(Setup { spec, input, .. }) = self.entry().and_then(MenuEntry::problem_with_input) else {
            return self.open();
        };
        let example = Setup::example(spec, Variant::default()).map(|example| example.input.line(spec));
        let hint = t!("edit-hint", example = example.unwrap_or_default());
        self.prompt = Some(Prompt::new(Asks::Text, t!("edit-title"), hint, input.line(spec)));
        Reply::Stay
    }

    fn set_input(&mut self, line: &str) -> Result<(), Refusal> {
        let chosen = self.shown().nth(self.chosen);
        if let Some(MenuEntry::WatchQueens(setup) | MenuEntry::Problem(setup)) = chosen.map(|at| &mut self.entries[at])
        {
            let changed = Setup { input: Arguments::from_line(setup.spec, line)?, ..setup.clone() };
            changed.start()?;
            *setup = changed;
        }
        Ok(())
    }

    fn answer(&mut self, mut prompt: Prompt, input: &Input) -> Reply {
        match prompt.input(input) {
            DialogReply::Cancel => return Reply::Stay,
            DialogReply::Nothing => {}
            DialogReply::Chose(line) => match self.set_input(&line) {
                Ok(()) => return self.open(),
                Err(refusal) => prompt.error = Some(refusal.0),
            },
        }
        self.prompt = Some(prompt);
        Reply::Stay
    }

    fn filter_by(&mut self, change: impl FnOnce(&mut String)) {
        let filter = self.filter.get_or_insert_default();
        change(filter);
        *filter = filter.chars().take(LONGEST_FILTER).collect();
        self.chosen = 0;
    }
}

impl Screen for Menu {
    fn keys(&self) -> &'static [Table] {
        &[keys::LIST, keys::MENU]
    }

    fn is_typing(&self) -> bool {
        self.filter.is_some() || self.prompt.is_some()
    }

    fn input(&mut self, input: Input) -> Reply {
        if let Some(prompt) = self.prompt.take() {
            return self.answer(prompt, &input);
        }
        match &input {
            Input::Key(key) => match (key.code, keys::action(self.keys(), *key)) {
                (KeyCode::Esc, _) => self.filter = None,
                (KeyCode::Backspace, _) if self.filter.is_some() => self.filter_by(|filter| _ = filter.pop()),
                (_, Some(Action::Confirm)) => return self.open(),
                (_, Some(Action::Edit)) => return self.ask_for_input(),
                (_, Some(Action::Filter)) if self.filter.is_none() => self.filter_by(|_| {}),
                (KeyCode::Char(typed), action)
                    if key.modifiers == KeyModifiers::NONE && (action.is_none() || self.is_typing()) =>
                {
                    self.filter_by(|filter| filter.push(typed));
                    return Reply::Stay;
                }
                _ => {}
            },
            Input::Paste(text) if text.trim().len() > LONGEST_FILTER => return Reply::PasteInEditor(text.clone()),
            Input::Paste(text) => self.filter_by(|filter| filter.push_str(text.trim())),
            Input::Click(at) => match hit(&self.hits, *at) {
                Some(index) if index == self.chosen => return self.open(),
                clicked => self.chosen = clicked.unwrap_or(self.chosen),
            },
            _ => {}
        }
        let by = chooser::distance(&input).unwrap_or(0);
        self.chosen = moved(Some(self.chosen), by, 0, self.shown().count()).unwrap_or(0);
        Reply::Stay
    }

    fn draw(&mut self, page: &mut Page) {
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [_, body, last] = Layout::vertical(rows).areas(page.buffer.area);
        status::draw_header(page, &format!("tui-backtrack · {}", t!("menu-tagline")), &Vec::new());
        let list_columns = match body.width {
            ..LEAST_COLUMNS_FOR_PREVIEW => body.width,
            columns => (columns / 3).clamp(NARROWEST_LIST, WIDEST_LIST),
        };
        let [left, right] = Layout::horizontal([Constraint::Length(list_columns), Constraint::Fill(1)]).areas(body);
        let shown: Vec<_> = self.shown().map(|at| &self.entries[at]).collect();
        self.hits = list::draw(page, left, &shown, self.chosen, self.filter.as_deref());
        if !right.is_empty() {
            preview::draw(page, right, self.entry());
        }
        if self.filter.is_some() {
            let style = page.theme.dim();
            page.canvas(last).put(1, 0, &t!("menu-filter-keys"), style);
        } else {
            draw_outermost_footer(page, &["list-move", "list-open", "set-input", "filter"]);
        }
        if let Some(prompt) = &mut self.prompt {
            prompt.draw(page);
        }
    }
}
