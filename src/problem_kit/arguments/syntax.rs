//! The words, strings and lists of a line. Punctuation may be full-width or curly; what it encloses is left as it is.

use super::MOST_ITEMS;
use crate::words::{Refusal, excerpt, refusal};

const DEEPEST: usize = 8;
/// More than any input within the limits has, and few enough that a huge paste is refused at once.
const MOST_NODES: usize = 16 * MOST_ITEMS;

#[derive(Clone, Debug)]
pub enum Typed<'a> {
    Word(&'a str),
    Quoted(String),
    List(Vec<Typed<'a>>),
}

impl Typed<'_> {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            Self::Quoted(text) => Some(text),
            Self::List(_) => None,
        }
    }

    /// Much as it was typed, and short enough for a message.
    pub fn excerpt(&self) -> String {
        excerpt(&match self {
            Self::Word(word) => excerpt(word),
            Self::Quoted(text) => format!("'{}'", excerpt(text)),
            Self::List(items) => format!("[{}]", items.iter().map(Self::excerpt).collect::<Vec<_>>().join(",")),
        })
    }
}

/// The ASCII character that a full-width or typeset one stands for.
pub fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        _ => character,
    }
}

fn starts_with_output(line: &str) -> bool {
    ["output", "输出"].into_iter().any(|heading| {
        let (start, rest) = line.split_at_checked(heading.len()).unwrap_or_default();
        start.eq_ignore_ascii_case(heading) && rest.trim_start().starts_with([':', '：'])
    })
}

/// An argument that is a string: what is inside its quotes if it is exactly one quoted string, and else all of it.
pub fn whole_string(argument: &str) -> Typed<'_> {
    let mut scanner = Scanner::new(argument);
    match argument.starts_with(is_quote).then(|| scanner.quoted()) {
        Some(Ok(node)) if scanner.rest.is_empty() => node,
        _ => Typed::Word(argument),
    }
}

fn is_quote(character: char) -> bool {
    matches!(plain(character), '"' | '\'')
}

fn ends_a_word(character: char) -> bool {
    character.is_whitespace() || matches!(plain(character), ',' | '=' | '[' | ']' | '(' | ')' | '{' | '}')
}

#[derive(Clone)]
pub struct Scanner<'a> {
    line: &'a str,
    rest: &'a str,
    nodes: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, rest: line, nodes: 0 }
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
        let name = ahead.peek().filter(|&first| first.is_alphabetic()).map(|_| ahead.word())?;
        ahead.take('=').then(|| {
            *self = ahead;
            name
        })
    }

    /// Takes one value and the comma after it. Where a list is wanted, `2,3,6` is one without its brackets.
    pub fn value(&mut self, wants_list: bool) -> Result<Option<Typed<'a>>, Refusal> {
        if self.is_done() {
            return Ok(None);
        }
        let first = self.node(0)?;
        let mut goes_on = self.take(',');
        if !wants_list || matches!(first, Typed::List(_)) || !goes_on {
            return Ok(Some(first));
        }
        let mut items = vec![first];
        while goes_on && !self.is_done() && self.clone().name().is_none() {
            items.push(self.node(0)?);
            goes_on = self.take(',');
        }
        Ok(Some(Typed::List(items)))
    }

    fn node(&mut self, depth: usize) -> Result<Typed<'a>, Refusal> {
        self.nodes += 1;
        if self.nodes > MOST_NODES {
            return Err(refusal!("input-far-too-many", most = MOST_ITEMS));
        }
        match self.peek() {
            Some('[') => self.list(']', depth),
            Some('(') => self.list(')', depth),
            Some('{') => self.list('}', depth),
            Some('"' | '\'') => self.quoted(),
            Some(',') => Err(refusal!("input-empty-item", place = self.place())),
            Some(mark) if ends_a_word(mark) => Err(refusal!("input-stray", mark = mark, place = self.place())),
            _ => Ok(Typed::Word(self.word())),
        }
    }

    fn list(&mut self, closer: char, depth: usize) -> Result<Typed<'a>, Refusal> {
        if depth == DEEPEST {
            return Err(refusal!("input-too-deep", most = DEEPEST, place = self.place()));
        }
        let opened = self.clone();
        let mut items = Vec::new();
        self.advance();
        while !self.take(closer) {
            if self.is_done() || self.clone().name().is_some() {
                return Err(refusal!("input-unclosed-bracket", place = opened.place()));
            }
            items.push(self.node(depth + 1)?);
            self.take(',');
        }
        Ok(Typed::List(items))
    }

    /// Straight double quotes hold JSON's escapes. Between any others a backslash is itself.
    fn quoted(&mut self) -> Result<Typed<'a>, Refusal> {
        let opened = self.clone();
        let opener = self.advance();
        let is_json = opener == Some('"');
        let body = self.rest;
        let closes = |character| match opener {
            Some(straight @ ('"' | '\'')) => character == straight,
            _ => Some(plain(character)) == opener.map(plain),
        };
        loop {
            let inside = &body[..body.len() - self.rest.len()];
            match self.advance() {
                None => return Err(refusal!("input-unclosed-quote", place = opened.place())),
                Some('\\') if is_json => drop(self.advance()),
                Some('"') if is_json && inside.contains('\\') => {
                    let text = serde_json::from_str(&opened.rest[..inside.len() + 2]);
                    return text.map(Typed::Quoted).map_err(|_| refusal!("input-bad-escape", place = opened.place()));
                }
                Some(character) if closes(character) => return Ok(Typed::Quoted(inside.into())),
                Some(_) => {}
            }
        }
    }

    fn word(&mut self) -> &'a str {
        let word;
        (word, self.rest) = self.rest.split_at(self.rest.find(ends_a_word).unwrap_or(self.rest.len()));
        word
    }

    /// The next character that is not a space, made plain.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next().map(plain)
    }

    fn take(&mut self, mark: char) -> bool {
        self.peek() == Some(mark) && self.advance().is_some()
    }

    fn advance(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    /// Which character comes next, from 1.
    fn place(&self) -> usize {
        self.line[..self.line.len() - self.rest.len()].chars().count() + 1
    }
}
