//! A dialog that asks for a line of text, or for a path.

use std::path::{Path, PathBuf};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use super::Said;
use crate::run::Role;
use crate::tui::input::Input;
use crate::tui::widgets::{Page, fit, frame, width, wrap};
use crate::words::t;

/// More than the longest input that any problem takes.
const LONGEST: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asks {
    Text,
    FileToRead,
    /// Asks again before an existing file is given as the answer.
    FileToWrite,
}

pub struct Prompt {
    asks: Asks,
    title: String,
    hint: String,
    field: tui_input::Input,
    /// Typed, and not yet in the field, which takes time in proportion to its length for each change.
    typed: String,
    /// The text that it opened with is selected, so typing replaces it.
    selected: bool,
    overwrites: bool,
    /// Shown in place of the hint: why the answer was refused.
    pub error: Option<String>,
    completions: Vec<String>,
}

/// A typed path, with `~` for the home folder.
pub fn path_of(text: &str) -> PathBuf {
    let home = text.strip_prefix("~/").zip(std::env::home_dir());
    home.map_or_else(|| text.into(), |(rest, home)| home.join(rest))
}

impl Prompt {
    pub fn new(asks: Asks, title: String, hint: String, text: String) -> Self {
        let selected = !text.is_empty();
        let field = tui_input::Input::new(text);
        Self {
            asks,
            title,
            hint,
            field,
            typed: String::new(),
            selected,
            overwrites: false,
            error: None,
            completions: Vec::new(),
        }
    }

    pub(super) fn input(&mut self, input: &Input) -> Said<String> {
        if let Input::Key(KeyEvent { code: KeyCode::Char(typed), modifiers: KeyModifiers::NONE, .. }) = *input
            && !self.overwrites
        {
            self.typed.push(typed);
            return Said::Nothing;
        }
        self.take_in_typed();
        let key = match input {
            Input::Key(key) => *key,
            Input::Paste(text) => {
                self.paste(text.trim_end_matches('\n'));
                return Said::Nothing;
            }
            _ => return Said::Nothing,
        };
        let text = self.field.value().to_owned();
        let overwrites = std::mem::take(&mut self.overwrites);
        (self.error, self.completions) = (None, Vec::new());
        match key.code {
            KeyCode::Char('y' | 'Y') if overwrites => return Said::Chose(text),
            _ if overwrites => {}
            KeyCode::Esc => return Said::Cancel,
            KeyCode::Enter if self.asks == Asks::FileToWrite && path_of(&text).is_file() => self.overwrites = true,
            KeyCode::Enter => return Said::Chose(text),
            KeyCode::Tab if self.asks != Asks::Text => self.complete(&text),
            _ => {
                let Some(request) = to_input_request(&Event::Key(key)) else { return Said::Nothing };
                let replaces = matches!(request, InputRequest::InsertChar(_) | InputRequest::DeletePrevChar);
                if std::mem::take(&mut self.selected) && replaces {
                    self.field.reset();
                }
                self.field.handle(request);
            }
        }
        Said::Nothing
    }

    fn take_in_typed(&mut self) {
        if !self.typed.is_empty() {
            let typed = std::mem::take(&mut self.typed);
            self.completions.clear();
            self.paste(&typed);
        }
    }

    fn cursor(&self) -> usize {
        let text = self.field.value();
        text.char_indices().nth(self.field.cursor()).map_or(text.len(), |(at, _)| at)
    }

    fn paste(&mut self, pasted: &str) {
        let (before, after) = if self.selected { ("", "") } else { self.field.value().split_at(self.cursor()) };
        if before.len() + pasted.len() + after.len() > LONGEST {
            self.error = Some(t!("prompt-too-long", limit = LONGEST));
            return;
        }
        let start = format!("{before}{}", pasted.replace('\n', " "));
        self.field = tui_input::Input::new(format!("{start}{after}")).with_cursor(start.chars().count());
        (self.selected, self.overwrites, self.error) = (false, false, None);
    }

    /// Adds what all the names that could follow have in common, and lists them.
    fn complete(&mut self, text: &str) {
        let (folder, start) = text.split_at(text.rfind(std::path::is_separator).map_or(0, |at| at + 1));
        let entries = std::fs::read_dir(Path::new(".").join(path_of(folder))).into_iter().flatten().flatten();
        let name = |entry: std::fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let wanted = name.starts_with(start) && (!name.starts_with('.') || !start.is_empty());
            wanted.then(|| if entry.path().is_dir() { name + "/" } else { name })
        };
        let mut names: Vec<_> = entries.filter_map(name).collect();
        names.sort();
        if let (Some(first), Some(last)) = (names.first(), names.last()) {
            let common: String = first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
            self.field = tui_input::Input::new(format!("{folder}{common}"));
        }
        self.selected = false;
        if names.len() > 1 {
            names.truncate(40);
            self.completions = names;
        }
    }

    pub fn draw(&mut self, page: &mut Page) {
        self.take_in_typed();
        let theme = page.theme;
        let columns = (i32::from(page.buffer.area.width) - 8).clamp(10, 72);
        let (remark, style) = match &self.error {
            _ if self.overwrites => (t!("prompt-overwrite"), theme.role(Role::Current)),
            Some(error) => (format!("✗ {error}"), theme.role(Role::Rejected)),
            None if self.completions.is_empty() => (self.hint.clone(), theme.dim()),
            None => (self.completions.join("  "), theme.text()),
        };
        let remark = fit(&remark, columns * 4);
        let inside = frame::dialog(page, &self.title, columns, 2 + wrap(&remark, columns).len().max(2) as i32);
        frame::footnote(page, inside, &t!(if self.asks == Asks::Text { "prompt-keys" } else { "prompt-path-keys" }));
        frame::paragraph(page, inside, 2, &remark, style);

        let (before, after) = self.field.value().split_at(self.cursor());
        let (under, after) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
        let left = (width(before) + 4 - i32::from(inside.width)).max(0);
        let mut canvas = page.canvas(inside).scrolled(left, 0);
        canvas.paint(left, 0, canvas.width(), 1, theme.tint(2));
        let x = canvas.put(1, 0, before, if self.selected { theme.filled(Role::Placed) } else { theme.strong() });
        let x = canvas.put(x, 0, if under.is_empty() { " " } else { under }, theme.filled(Role::Plain));
        canvas.put(x, 0, after, theme.strong());
    }
}
