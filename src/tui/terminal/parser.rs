//! A terminal's bytes into events. Of a paste past the limit, only enough is kept for it to be refused.

use std::collections::VecDeque;

use crossterm::event::{Event, KeyCode};

use crate::sudoku::formats::MOST_BYTES;

const ESCAPE: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const MOST_PASTED: usize = MOST_BYTES + 1;
/// No key and no report of the mouse is longer.
const LONGEST_SEQUENCE: usize = 64;

#[derive(Default)]
pub struct Parser {
    pub events: VecDeque<Event>,
    /// The start of an event that is not yet complete.
    sequence: Vec<u8>,
    /// The text of a paste that has not yet ended.
    paste: Option<Vec<u8>>,
}

impl Parser {
    /// `has_more` says that further bytes are waiting, so an escape at the end of these is not the `Esc` key.
    pub fn feed(&mut self, bytes: &[u8], has_more: bool) {
        for (index, &byte) in bytes.iter().enumerate() {
            if self.paste.is_some() {
                self.add_to_paste(byte);
            } else {
                self.add_to_sequence(byte, has_more || index + 1 < bytes.len());
            }
        }
    }

    fn add_to_paste(&mut self, byte: u8) {
        let Some(paste) = &mut self.paste else { return };
        // Past the limit the last few bytes slide along, in which to find the end.
        if paste.len() == MOST_PASTED + PASTE_END.len() {
            paste.remove(MOST_PASTED);
        }
        paste.push(byte);
        if let Some(text) = paste.strip_suffix(PASTE_END) {
            self.events.push_back(Event::Paste(String::from_utf8_lossy(text).into()));
            self.paste = None;
        }
    }

    fn add_to_sequence(&mut self, byte: u8, has_more: bool) {
        if byte == ESCAPE && self.sequence == [ESCAPE] {
            self.events.push_back(Event::Key(KeyCode::Esc.into()));
            self.sequence.clear();
        }
        self.sequence.push(byte);
        if self.sequence == [ESCAPE] && has_more {
            return;
        }
        if self.sequence == PASTE_START {
            self.paste = Some(Vec::new());
        } else {
            match terminput::Event::parse_from(&self.sequence) {
                Ok(None) if self.sequence.len() < LONGEST_SEQUENCE => return,
                Ok(Some(event)) => self.events.extend(terminput_crossterm::to_crossterm(event)),
                // Nobody acts on a sequence that is not known.
                _ => {}
            }
        }
        self.sequence.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_may_be_cut_anywhere_between_two_reads() {
        let bytes = "\x1b[C题\x1b\x1b[200~1\r2\x1b[201~\x1b".as_bytes();
        let key = |code: KeyCode| Event::Key(code.into());
        let pasted = Event::Paste("1\r2".into());
        let expected = [key(KeyCode::Right), key(KeyCode::Char('题')), key(KeyCode::Esc), pasted, key(KeyCode::Esc)];
        for cut in 0..bytes.len() {
            let mut parser = Parser::default();
            parser.feed(&bytes[..cut], true);
            parser.feed(&bytes[cut..], false);
            assert_eq!(parser.events, expected, "{cut}");
        }
    }

    #[test]
    fn a_paste_is_not_kept_past_the_limit_and_its_end_is_still_found() {
        let mut parser = Parser { paste: Some(vec![b'1'; MOST_BYTES - 10]), ..Parser::default() };
        parser.feed(&[b'2'; 10_000], true);
        assert!(parser.paste.as_ref().unwrap().len() < MOST_BYTES + 10);
        parser.feed(b"\x1b[201~q", false);
        assert!(matches!(&parser.events[0], Event::Paste(text) if text.len() == MOST_BYTES + 1));
        assert_eq!(parser.events[1], Event::Key(KeyCode::Char('q').into()));
    }
}
