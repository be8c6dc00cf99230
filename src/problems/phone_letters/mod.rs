//! Phone letters: every string that a row of digits could spell on a keypad.

mod exam;
mod forms;
mod spec;

use std::rc::Rc;

use crate::problem_kit::notation::{self, joined, quoted};
use crate::problem_kit::{Answer, Moment, Watchable, sentences};
use crate::run::{Board, Cell, Part, Role, Squares, Strip};
use crate::search::{Call, Choice, Frame, Kind, Problem, Test};
use crate::words::t;
pub use spec::SPEC;

const KEYS: [&str; 10] = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

/// A choice is `index * 128 + letter`: which digit it stands for, and the letter's ASCII code.
#[derive(Clone)]
struct PhoneLetters {
    digits: Rc<[char]>,
    /// The letters so far, in ASCII.
    path: Vec<u8>,
}

impl Problem for PhoneLetters {
    #[inline]
    fn call(&self) -> Call {
        let index = self.path.len();
        if index == self.digits.len() {
            // No digits spell nothing, not even the empty string.
            return Call::leaf(index > 0);
        }
        let letters = letters_on(self.digits[index]).as_bytes();
        let first = index as Choice * 128 + Choice::from(letters[0]);
        Call::over(first..first + letters.len() as Choice)
    }

    #[inline]
    fn test(&self, _choice: Choice, _first: Choice) -> Test {
        Test::Fits
    }

    #[inline]
    fn place(&mut self, choice: Choice) {
        self.path.push(letter(choice) as u8);
    }

    #[inline]
    fn undo(&mut self, _choice: Choice) {
        self.path.pop();
    }

    #[inline]
    fn spot(&self, choice: Choice) -> usize {
        letter(choice) as usize - 'a' as usize
    }
}

#[inline]
fn letters_on(key: char) -> &'static str {
    key.to_digit(10).map_or("", |digit| KEYS[digit as usize])
}

#[inline]
fn letter(choice: Choice) -> char {
    char::from(choice as u8 % 128)
}

impl PhoneLetters {
    fn written(&self) -> String {
        format!("\"{}\"", joined(self.path.iter().copied().map(char::from), ""))
    }

    fn keypad(&self, moment: Moment) -> Squares {
        let pressed = if moment.is_searching() { self.digits.get(moment.walk.depth()) } else { None };
        let cell = |key: char| {
            let role = match pressed {
                Some(&pressed) if pressed == key => Role::Current,
                _ if self.digits.contains(&key) => Role::Plain,
                _ => Role::Out,
            };
            Cell::new(format!("{key} {:4}", letters_on(key)), role)
        };
        let focus = pressed.map_or(0, |&key| key as usize - '1' as usize);
        Squares { cols: 3, cells: ('1'..='9').map(cell).collect(), focus, ..Squares::default() }
    }
}

impl Watchable for PhoneLetters {
    fn label(&self, choice: Choice) -> String {
        letter(choice).into()
    }

    fn node_label(&self, path: &[Choice]) -> String {
        notation::node(self, path, "")
    }

    fn arguments(&self, depth: usize, _frame: &Frame) -> String {
        format!("index={depth}")
    }

    fn answer(&self) -> Answer<'_> {
        Answer::Text(String::from_utf8_lossy(&self.path).into_owned())
    }

    fn variables(&self, moment: Moment) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if moment.frame.is_some() {
            variables.push(("index", moment.walk.depth().to_string()));
        }
        if let Some(choice) = moment.choice {
            variables.push(("letter", quoted(&self.label(choice))));
        }
        variables.push(("path", self.written()));
        variables
    }

    fn board(&self, moment: Moment) -> Board {
        vec![
            Part::Squares(self.keypad(moment)),
            Part::Strip(Strip::spelled(moment, "digits", &self.digits, self.path.len())),
            Part::Strip(Strip::running_loop(self, moment, "letter")),
            Part::Strip(Strip::path(self, moment)),
        ]
    }

    fn explain(&self, moment: Moment) -> Option<String> {
        let index = moment.walk.depth();
        Some(match (moment.kind, self.digits.get(index)) {
            (Kind::Start | Kind::Call, _) if self.digits.is_empty() => t!("phone-letters-empty"),
            (Kind::Start, _) => t!("phone-letters-start", digits = notation::brief(&String::from_iter(&*self.digits))),
            (Kind::Call, Some(&key)) => {
                t!("phone-letters-call", index = index, key = key, letters = joined(letters_on(key).chars(), ", "))
            }
            (Kind::Call, None) => t!("phone-letters-call-full"),
            _ => return sentences::of_path(self, moment, self.written()),
        })
    }

    fn culprit(&self, _moment: Moment) -> Option<Choice> {
        None
    }
}

#[cfg(test)]
mod tests;
