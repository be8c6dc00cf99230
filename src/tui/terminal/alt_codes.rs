//! The old Windows console pastes a character that has no key, such as `·`, as if it were typed with Alt and the number
//! pad. All that comes of that is the release of a key that was never pressed.

use std::collections::HashSet;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};

#[derive(Default)]
pub struct AltCodes {
    held: HashSet<char>,
}

impl AltCodes {
    /// Makes a press of such a release, and passes on any other event.
    pub fn translate(&mut self, event: Event) -> Event {
        let Event::Key(KeyEvent { code: KeyCode::Char(character), kind, .. }) = event else { return event };
        if kind != KeyEventKind::Release {
            self.held.insert(character);
        } else if self.held.is_empty() && !character.is_ascii() {
            return Event::Key(KeyCode::Char(character).into());
        } else if !self.held.remove(&character) {
            // Shift was let go first, so the key came up as another character than it went down.
            self.held.clear();
        }
        event
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{Press, Release};
    use crossterm::event::KeyModifiers;

    use super::*;

    fn pressed(events: &[(char, KeyEventKind)]) -> String {
        let mut codes = AltCodes::default();
        let mut text = String::new();
        for &(character, kind) in events {
            let event = Event::Key(KeyEvent::new_with_kind(KeyCode::Char(character), KeyModifiers::NONE, kind));
            text.extend(codes.translate(event).as_key_press_event().and_then(|key| key.code.as_char()));
        }
        text
    }

    #[test]
    fn each_character_is_typed_once() {
        assert_eq!(pressed(&[('5', Press), ('5', Release), ('·', Release), ('·', Release)]), "5··");
        assert_eq!(pressed(&[('é', Press), ('a', Press), ('a', Release), ('é', Release)]), "éa");
        assert_eq!(pressed(&[('É', Press), ('é', Release), ('·', Release)]), "É·");
    }
}
