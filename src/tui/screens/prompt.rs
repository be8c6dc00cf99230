//! A dialog that asks for some text, or for a path.

use std::path::{Path, PathBuf};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

use super::DialogReply;
use super::text_field::TextField;
use crate::run::Role;
use crate::tui::input::Input;
use crate::tui::widgets::{Page, border, fit, prose, wrap};
use crate::words::t;

/// More than the longest input that any problem takes.
const LONGEST: usize = 1 << 16;
const MOST_COMPLETIONS: usize = 40;
const MOST_COLUMNS: i32 = 72;
const FEWEST_LINES: usize = 4;
const MOST_LINES: usize = 12;
const MOST_REMARK_ROWS: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asks {
    Text,
    /// Text of several lines.
    Lines,
    FileToRead,
    /// Asks again before an existing file is given as the answer.
    FileToWrite,
}

pub struct Prompt {
    asks: Asks,
    title: String,
    hint: String,
    field: TextField,
    /// Typed, and not yet in the field, which takes time in proportion to its length for each change.
    typed: String,
    /// It is asking whether to replace a file.
    overwrites: bool,
    /// Shown in place of the hint: why the answer was refused.
    pub error: Option<String>,
    completions: Vec<String>,
}

/// A typed path, with `~` for the home folder.
pub fn path_of(text: &str) -> PathBuf {
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

/// The names in a folder that begin so, in order. Hidden files must be asked for.
fn names_in(folder: &Path, start: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        let is_hidden = name.starts_with('.') && start.is_empty();
        if name.starts_with(start) && !is_hidden {
            names.push(if entry.path().is_dir() { name + "/" } else { name });
        }
    }
    names.sort();
    names
}

impl Prompt {
    /// It opens with `text` selected.
    pub fn new(asks: Asks, title: String, hint: String, text: String) -> Self {
        let field = TextField::selected(&text);
        Self { asks, title, hint, field, typed: String::new(), overwrites: false, error: None, completions: Vec::new() }
    }

    pub(super) fn input(&mut self, input: &Input) -> DialogReply<String> {
        if let Input::Key(KeyEvent { code: KeyCode::Char(typed), modifiers: KeyModifiers::NONE, .. }) = *input
            && !self.overwrites
        {
            self.typed.push(typed);
            return DialogReply::Nothing;
        }
        self.take_in_typed();
        match input {
            Input::Key(key) => return self.press(*key),
            Input::Paste(text) => self.insert(text.trim_end_matches('\n')),
            _ => {}
        }
        DialogReply::Nothing
    }

    fn press(&mut self, key: KeyEvent) -> DialogReply<String> {
        let text = self.field.text().trim_end_matches('\n').to_owned();
        let overwrites = std::mem::take(&mut self.overwrites);
        self.error = None;
        self.completions.clear();
        match (key.code, self.asks) {
            (KeyCode::Char('y' | 'Y'), _) if overwrites => return DialogReply::Chose(text),
            _ if overwrites => {}
            (KeyCode::Esc, _) => return DialogReply::Cancel,
            (KeyCode::Enter, Asks::FileToWrite) if path_of(&text).is_file() => self.overwrites = true,
            (KeyCode::Enter, _) => return DialogReply::Chose(text),
            (KeyCode::Tab, Asks::FileToRead | Asks::FileToWrite) => self.complete(&text),
            (KeyCode::Down, Asks::Lines) => self.field.go_down(),
            (KeyCode::Up, Asks::Lines) => self.field.go_up(),
            _ => self.field.press(key),
        }
        DialogReply::Nothing
    }

    fn take_in_typed(&mut self) {
        if !self.typed.is_empty() {
            let typed = std::mem::take(&mut self.typed);
            self.completions.clear();
            self.insert(&typed);
        }
    }

    fn insert(&mut self, text: &str) {
        if self.field.bytes_kept() + text.len() > LONGEST {
            self.error = Some(t!("prompt-too-long", limit = LONGEST));
            return;
        }
        if self.asks == Asks::Lines {
            self.field.insert(text);
        } else {
            self.field.insert(&text.replace('\n', " "));
        }
        self.overwrites = false;
        self.error = None;
    }

    /// Adds what all the names that could follow have in common, and lists them.
    fn complete(&mut self, text: &str) {
        let (folder, start) = text.split_at(text.rfind(std::path::is_separator).map_or(0, |at| at + 1));
        let mut names = names_in(&Path::new(".").join(path_of(folder)), start);
        let common: String = match (names.first(), names.last()) {
            (Some(first), Some(last)) => {
                first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect()
            }
            _ => start.into(),
        };
        self.field = TextField::new(&format!("{folder}{common}"));
        if names.len() > 1 {
            names.truncate(MOST_COMPLETIONS);
            self.completions = names;
        }
    }

    pub fn draw(&mut self, page: &mut Page) {
        self.take_in_typed();
        let theme = page.theme;
        let columns = (i32::from(page.buffer.area.width) - 8).clamp(10, MOST_COLUMNS);
        let (remark, style) = match &self.error {
            _ if self.overwrites => (t!("prompt-overwrite"), theme.role(Role::Current)),
            Some(error) => (format!("✗ {error}"), theme.role(Role::Rejected)),
            None if self.completions.is_empty() => (self.hint.clone(), theme.dim()),
            None => (self.completions.join("  "), theme.text()),
        };
        let (field_rows, keys) = match self.asks {
            Asks::Text => (1, t!("prompt-keys")),
            Asks::Lines => (self.field.rows().clamp(FEWEST_LINES, MOST_LINES), t!("prompt-lines-keys")),
            Asks::FileToRead | Asks::FileToWrite => (1, t!("prompt-path-keys")),
        };
        let remark = fit(&remark, columns * MOST_REMARK_ROWS);
        let rows = field_rows + 1 + wrap(&remark, columns).len().max(2);
        let inside = border::dialog(page, &self.title, columns, rows as i32);
        border::footnote(page, inside, &keys);
        prose::paragraph(page, inside, field_rows as i32 + 1, &remark, style);
        self.field.draw(page, Rect { height: inside.height.min(field_rows as u16), ..inside });
    }
}
