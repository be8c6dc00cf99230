//! What the user did, with the differences between terminals ironed out.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::sudoku::formats::{self, Entry};
use crate::words::half_width;

/// How Windows reports the key that a German keyboard, among others, needs for `[` and `]`.
const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyEvent),
    Paste(String),
    Click(Position),
    Drag(Position),
    /// By -1 for up, or 1.
    Scroll(Position, isize),
    Resize,
}

impl Input {
    /// `None` for what nobody acts on, such as a key's release or a bare move of the mouse.
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::Key(plain(key)),
            Event::Paste(text) => Self::Paste(pasted(text)),
            Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Self::Click(at),
                    MouseEventKind::Drag(MouseButton::Left) => Self::Drag(at),
                    MouseEventKind::ScrollUp => Self::Scroll(at, -1),
                    MouseEventKind::ScrollDown => Self::Scroll(at, 1),
                    _ => return None,
                }
            }
            Event::Resize(..) => Self::Resize,
            _ => return None,
        })
    }

    /// For anywhere but a text field, where the character itself may be meant.
    pub fn in_ascii(self) -> Self {
        match self {
            Self::Key(key @ KeyEvent { code: KeyCode::Char(typed), .. }) => {
                Self::Key(KeyEvent { code: KeyCode::Char(key_under(typed)), ..key })
            }
            other => other,
        }
    }
}

/// The key that was pressed, when a Chinese input method has made a full-width character of it.
fn key_under(typed: char) -> char {
    let punctuation = "　。、《》【】「」".chars().zip(" ./<>[][]".chars());
    punctuation.into_iter().find(|&(wide, _)| wide == typed).map_or(half_width(typed), |(_, key)| key)
}

/// Of a paste that nothing would take, only enough is kept for it to be refused.
fn pasted(text: String) -> String {
    match text.len() {
        ..=formats::MOST_BYTES => text.replace("\r\n", "\n").replace('\r', "\n"),
        _ => text[..text.ceil_char_boundary(formats::MOST_BYTES + 1)].into(),
    }
}

/// Terminals disagree on Shift with a character, and some send Backspace as Ctrl-H and Enter as Ctrl-J.
fn plain(key: KeyEvent) -> KeyEvent {
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace.into(),
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter.into(),
        (KeyCode::Char(character), ALT_GR) if is_from_alt_gr(character) => KeyCode::Char(character).into(),
        (code, modifiers) => KeyEvent::new(code, modifiers),
    }
}

/// With a letter or a digit, Control and Alt are meant as themselves.
fn is_from_alt_gr(character: char) -> bool {
    !character.is_ascii_alphanumeric() && character != ' '
}

/// The character that an event would put in a text.
pub fn typed(event: &Event) -> Option<char> {
    let Event::Key(key) = event else { return None };
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Char(character), KeyModifiers::NONE) => Some(character),
        (KeyCode::Char(character), ALT_GR) if is_from_alt_gr(character) => Some(character),
        (KeyCode::Enter, KeyModifiers::NONE) => Some('\r'),
        (KeyCode::Tab, KeyModifiers::NONE) => Some('\t'),
        _ => None,
    }
}

/// Characters that came faster than anyone types. Without bracketed paste (on Windows, for one) a paste arrives so,
/// and its letters must not run as commands. But so do the keys of a script, or of a slow connection.
pub fn burst(text: &str) -> Vec<Input> {
    let line = text.trim_end_matches(['\r', '\n']);
    let several_lines = line.contains(['\r', '\n']);
    let marks = line.chars().filter(|&mark| mark.is_numeric() || ".*_,\t".contains(mark)).count();
    let pressed = || line.chars().map(key_under);
    let could_be_typing = pressed().all(|key| key.is_ascii_alphanumeric() || ". ?<>".contains(key));
    // Rows with Enter after each, which may leave out their last blanks.
    let could_be_rows = || {
        pressed().all(|key| key.is_ascii_digit() || ". \r\n".contains(key))
            && line.split(['\r', '\n']).all(|row| row.chars().count() <= 9)
            && line.len() < 256
    };
    // The keys for part of a 9×9 grid could be read as a whole small one.
    let is_large = |entry: &Entry| entry.grid.as_ref().is_ok_and(|grid| grid.size().side() >= 9);
    let is_puzzle = || formats::read_text(line).is_ok_and(|entries| entries.iter().any(is_large));
    let key = |character| match character {
        '\r' | '\n' => Input::Key(KeyCode::Enter.into()),
        '\t' => Input::Key(KeyCode::Tab.into()),
        _ => Input::Key(KeyCode::Char(character).into()),
    };
    if marks < 16 || (could_be_typing && !is_puzzle()) || (could_be_rows() && formats::read_text(line).is_err()) {
        return text.chars().map(key).collect();
    }
    let paste = Input::of(Event::Paste(if several_lines { text } else { line }.into()));
    paste.into_iter().chain((!several_lines && line != text).then(|| key('\r'))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_gr_gives_its_character() {
        let pressed = |character| Event::Key(KeyEvent::new(KeyCode::Char(character), ALT_GR));
        assert_eq!(Input::of(pressed('[')), Some(Input::Key(KeyCode::Char('[').into())));
        assert_eq!([']', '€', 'q'].map(|character| typed(&pressed(character))), [Some(']'), Some('€'), None]);
    }

    #[test]
    fn a_huge_paste_is_cut_to_just_over_the_limit() {
        let kept = pasted("题".repeat(formats::MOST_BYTES / 2));
        assert!(kept.len() < formats::MOST_BYTES + 4 && formats::read_text(&kept).unwrap_err().0.contains("16 MiB"));
    }
}
