//! Source code as brackets, separators and values, with no regard to its language.

use std::ops::Range;

use crate::sudoku::MOST_CELLS;
use crate::sudoku::formats::marks::is_plain;

/// A quote that does not close within this many bytes is an apostrophe.
const LONGEST_STRING: usize = 4 * MOST_CELLS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenKind<'a> {
    /// `[` or `{`.
    OpenList,
    /// `(`, or a brace that ends its line and so opens a block.
    OpenOther,
    Close,
    Comma,
    Semicolon,
    /// A string, without its quotes.
    String(&'a str),
    Word(&'a str),
}

pub struct Token<'a> {
    pub kind: TokenKind<'a>,
    pub span: Range<usize>,
    pub line: u64,
}

pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    line: u64,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, first_line: u64) -> Self {
        Self { text, at: 0, line: first_line }
    }

    fn skip_spaces_and_comments(&mut self) {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ' | b'\t') => self.at += 1,
                Some(b'\n') => {
                    self.at += 1;
                    self.line += 1;
                }
                Some(b'#' | b'%' | b'/') if self.is_at_comment() => {
                    self.at = self.text[self.at..].find('\n').map_or(self.text.len(), |length| self.at + length);
                }
                _ => return,
            }
        }
    }

    fn is_at_comment(&self) -> bool {
        let (before, rest) = self.text.split_at(self.at);
        let is_set_apart = before.is_empty() || before.ends_with(['\n', ' ', '\t', ',', ';', '[', '{', ']', '}']);
        is_set_apart && (rest.starts_with(['#', '%']) || rest.starts_with("//"))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_spaces_and_comments();
        let start = self.at;
        let line = self.line;
        let rest = &self.text[start..];
        let mut length = 1;
        let kind = match rest.as_bytes() {
            [] => return None,
            [b',', ..] => TokenKind::Comma,
            [b';', ..] => TokenKind::Semicolon,
            [b'(', ..] | [b'{', b'\n', ..] => TokenKind::OpenOther,
            [b'[' | b'{', ..] => TokenKind::OpenList,
            [b']' | b'}' | b')', ..] => TokenKind::Close,
            [b'"' | b'\'', ..] if let Some(string) = string_at_start(rest) => {
                length = string.len() + 2;
                self.line += u64::from(string.contains('\n'));
                TokenKind::String(string)
            }
            bytes => {
                length = bytes.iter().position(|&mark| ends_word(mark)).unwrap_or(bytes.len());
                TokenKind::Word(&rest[..length])
            }
        };
        self.at += length;
        Some(Token { kind, span: start..self.at, line })
    }
}

fn ends_word(mark: u8) -> bool {
    matches!(mark, b' ' | b'\t' | b'\n' | b',' | b';' | b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// A string closes on its own line, unless it is one of cells that an editor has wrapped.
fn string_at_start(text: &str) -> Option<&str> {
    let bytes = text.as_bytes();
    let length = memchr::memchr(bytes[0], &bytes[1..bytes.len().min(LONGEST_STRING)])?;
    let string = &text[1..=length];
    let Some((head, tail)) = string.split_once('\n') else { return Some(string) };
    let is_of_cells = head.trim().chars().chain(tail.trim_matches(' ').chars()).all(is_plain);
    is_of_cells.then_some(string)
}

/// Whether the text is a program, and not just data in brackets.
pub fn has_statements(text: &str) -> bool {
    memchr::memchr2(b'=', b')', text.as_bytes()).is_some()
        && [" = ", "=[", "={", ");"].into_iter().any(|sign| text.contains(sign))
}
