//! Reads the words, strings and lists of a line such as `nums = [1,2], k = 3`.
//!
//! Punctuation may be full-width or curly; what it encloses is left as it is.

use super::literal::Literal;
use crate::words::{Refusal, ascii_form, refusal};

/// The most items in a list, a string, a board of letters or a set of tickets.
pub const MOST_INPUT_ITEMS: usize = 1000;
const DEEPEST_LIST: usize = 8;
/// More than any input within the limits has, and few enough that a huge paste is refused at once.
const MOST_LITERALS: usize = 16 * MOST_INPUT_ITEMS;

fn starts_with_output(line: &str) -> bool {
    ["output", "输出"].into_iter().any(|heading| {
        let (start, rest) = line.split_at_checked(heading.len()).unwrap_or_default();
        start.eq_ignore_ascii_case(heading) && rest.trim_start().starts_with([':', '：'])
    })
}

/// An argument that is a string: what is inside its quotes if it is exactly one quoted string, and else all of it.
pub fn whole_string(argument: &str) -> Literal<'_> {
    let mut scanner = Scanner::new(argument);
    if argument.starts_with(is_quote)
        && let Ok(string) = scanner.quoted()
        && scanner.rest.is_empty()
    {
        return string;
    }
    Literal::Word(argument)
}

fn is_quote(character: char) -> bool {
    matches!(ascii_form(character), '"' | '\'')
}

fn ends_a_word(character: char) -> bool {
    character.is_whitespace() || matches!(ascii_form(character), ',' | '=' | '[' | ']' | '(' | ')' | '{' | '}')
}

#[derive(Clone)]
pub struct Scanner<'a> {
    line: &'a str,
    rest: &'a str,
    literals_read: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, rest: line, literals_read: 0 }
    }

    /// Nothing is left, or only the `Output:` of an example that was pasted whole.
    pub fn is_done(&mut self) -> bool {
        self.peek().is_none() || starts_with_output(self.rest)
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Takes `name =`, if that comes next.
    pub fn name(&mut self) -> Option<&'a str> {
        let mut ahead = self.clone();
        if !ahead.peek()?.is_alphabetic() {
            return None;
        }
        let name = ahead.word();
        if !ahead.take('=') {
            return None;
        }
        *self = ahead;
        Some(name)
    }

    pub fn is_at_name(&self) -> bool {
        self.clone().name().is_some()
    }

    /// Takes one value and the comma after it. Where a list is wanted, `2,3,6` is one without its brackets.
    pub fn value(&mut self, wants_list: bool) -> Result<Option<Literal<'a>>, Refusal> {
        if self.is_done() {
            return Ok(None);
        }
        let first = self.literal(0)?;
        let mut goes_on = self.take(',');
        if !wants_list || matches!(first, Literal::List(_)) || !goes_on {
            return Ok(Some(first));
        }
        let mut items = vec![first];
        while goes_on && !self.is_done() && !self.is_at_name() {
            items.push(self.literal(0)?);
            goes_on = self.take(',');
        }
        Ok(Some(Literal::List(items)))
    }

    fn literal(&mut self, depth: usize) -> Result<Literal<'a>, Refusal> {
        self.literals_read += 1;
        if self.literals_read > MOST_LITERALS {
            return Err(refusal!("input-far-too-many", most = MOST_INPUT_ITEMS));
        }
        match self.peek() {
            Some('[') => self.list(']', depth),
            Some('(') => self.list(')', depth),
            Some('{') => self.list('}', depth),
            Some('"' | '\'') => self.quoted(),
            Some(',') => Err(refusal!("input-empty-item", place = self.column())),
            Some(character) if ends_a_word(character) => {
                Err(refusal!("input-stray", mark = character, place = self.column()))
            }
            _ => Ok(Literal::Word(self.word())),
        }
    }

    fn list(&mut self, closer: char, depth: usize) -> Result<Literal<'a>, Refusal> {
        if depth == DEEPEST_LIST {
            return Err(refusal!("input-too-deep", most = DEEPEST_LIST, place = self.column()));
        }
        let opened = self.clone();
        let mut items = Vec::new();
        self.advance();
        while !self.take(closer) {
            if self.is_done() || self.is_at_name() {
                return Err(refusal!("input-unclosed-bracket", place = opened.column()));
            }
            items.push(self.literal(depth + 1)?);
            self.take(',');
        }
        Ok(Literal::List(items))
    }

    /// Straight double quotes hold JSON's escapes. Between any others a backslash is itself.
    fn quoted(&mut self) -> Result<Literal<'a>, Refusal> {
        let opened = self.clone();
        let opener = self.advance();
        let is_json = opener == Some('"');
        let body = self.rest;
        let closes = |character| match opener {
            Some(straight @ ('"' | '\'')) => character == straight,
            _ => Some(ascii_form(character)) == opener.map(ascii_form),
        };
        loop {
            let inside = &body[..body.len() - self.rest.len()];
            match self.advance() {
                None => return Err(refusal!("input-unclosed-quote", place = opened.column())),
                // The escaped character is skipped, since it may be a quote.
                Some('\\') if is_json => drop(self.advance()),
                Some('"') if is_json && inside.contains('\\') => {
                    let with_both_quotes = &opened.rest[..inside.len() + 2];
                    let text = serde_json::from_str(with_both_quotes);
                    return text
                        .map(Literal::Quoted)
                        .map_err(|_| refusal!("input-bad-escape", place = opened.column()));
                }
                Some(character) if closes(character) => return Ok(Literal::Quoted(inside.into())),
                Some(_) => {}
            }
        }
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.find(ends_a_word).unwrap_or(self.rest.len());
        let word = &self.rest[..end];
        self.rest = &self.rest[end..];
        word
    }

    /// The next character that is not a space, in its ASCII form.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next().map(ascii_form)
    }

    fn take(&mut self, character: char) -> bool {
        self.peek() == Some(character) && self.advance().is_some()
    }

    fn advance(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    /// Which character comes next, from 1.
    fn column(&self) -> usize {
        self.line[..self.line.len() - self.rest.len()].chars().count() + 1
    }
}
