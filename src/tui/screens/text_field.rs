//! Text that is being typed, on one line or on several.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::layout::Rect;
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use crate::run::Role;
use crate::tui::widgets::{Page, list, width};

/// The cursor keeps this far from the right edge.
const SCROLL_MARGIN: i32 = 4;

#[derive(Default)]
pub struct TextField {
    /// The lines before the cursor's, the cursor's own, and those after it.
    above: Vec<String>,
    line: tui_input::Input,
    below: Vec<String>,
    /// All of it is selected, so typing replaces it.
    is_selected: bool,
}

impl TextField {
    /// With the cursor at the end.
    pub fn new(text: &str) -> Self {
        let mut field = Self::default();
        field.insert(text);
        field
    }

    pub fn selected(text: &str) -> Self {
        Self { is_selected: !text.is_empty(), ..Self::new(text) }
    }

    pub fn text(&self) -> String {
        [&self.above[..], &[self.line.value().into()], &self.below[..]].concat().join("\n")
    }

    pub fn rows(&self) -> usize {
        self.above.len() + 1 + self.below.len()
    }

    /// The bytes that would stay if more were inserted.
    pub fn bytes_kept(&self) -> usize {
        if self.is_selected { 0 } else { self.text().len() }
    }

    /// The cursor's line, before the cursor and from it on.
    fn halves(&self) -> (&str, &str) {
        let text = self.line.value();
        let cursor = text.char_indices().nth(self.line.cursor()).map_or(text.len(), |(at, _)| at);
        text.split_at(cursor)
    }

    fn set_line(&mut self, before: &str, after: &str) {
        self.line = tui_input::Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
    }

    pub fn insert(&mut self, text: &str) {
        if self.is_selected {
            *self = Self::default();
        }
        let (before, after) = self.halves();
        let mut lines: Vec<String> = format!("{before}{text}").split('\n').map(String::from).collect();
        let after = after.to_owned();
        self.set_line(&lines.pop().unwrap_or_default(), &after);
        self.above.extend(lines);
    }

    /// From the last line, it goes to a new one.
    pub fn go_down(&mut self) {
        let next = if self.below.is_empty() { String::new() } else { self.below.remove(0) };
        self.above.push(self.line.value().into());
        self.set_line(&next, "");
        self.is_selected = false;
    }

    pub fn go_up(&mut self) {
        if let Some(previous) = self.above.pop() {
            self.below.insert(0, self.line.value().into());
            self.set_line(&previous, "");
        }
        self.is_selected = false;
    }

    /// Any key that edits a line, or moves along it.
    pub fn press(&mut self, key: KeyEvent) {
        let Some(request) = to_input_request(&Event::Key(key)) else { return };
        let replaces =
            matches!(request, InputRequest::InsertChar(_) | InputRequest::DeletePrevChar | InputRequest::DeleteLine);
        if self.is_selected && replaces {
            *self = Self::default();
        }
        self.is_selected = false;
        if key.code == KeyCode::Backspace
            && self.line.cursor() == 0
            && let Some(previous) = self.above.pop()
        {
            let rest = self.line.value().to_owned();
            self.set_line(&previous, &rest);
        } else {
            self.line.handle(request);
        }
    }

    /// It scrolls to the cursor.
    pub fn draw(&self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        let style = if self.is_selected { theme.filled(Role::Placed) } else { theme.strong() };
        let (before, after) = self.halves();
        let (under_cursor, after) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
        let left = (width(before) + SCROLL_MARGIN - i32::from(area.width)).max(0);
        let in_view = list::window(self.above.len(), self.rows(), area);
        page.buffer.set_style(area, theme.tint(2));
        let mut canvas = page.canvas(area).scrolled(left, in_view.start as i32);
        for row in in_view {
            let y = row as i32;
            if row < self.above.len() {
                canvas.put(1, y, &self.above[row], style);
            } else if row > self.above.len() {
                canvas.put(1, y, &self.below[row - self.above.len() - 1], style);
            } else {
                let x = canvas.put(1, y, before, style);
                let x = canvas.put(
                    x,
                    y,
                    if under_cursor.is_empty() { " " } else { under_cursor },
                    theme.filled(Role::Plain),
                );
                canvas.put(x, y, after, style);
            }
        }
    }
}
