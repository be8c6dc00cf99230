//! A scanner that knows just enough of both languages to colour the listings.

use super::Syntax;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Keyword,
    Function,
    Number,
    Text,
    Comment,
}

const PYTHON_KEYWORDS: &str =
    "False None True and break continue def elif else for if in is lambda not or return while";
const CPP_KEYWORDS: &str = "__int128 auto bool break char char32_t const continue else false for if int long return \
                            size_t true using void while";

pub fn scan(line: &str, syntax: Syntax) -> Vec<(Token, &str)> {
    let mut tokens: Vec<(Token, &str)> = Vec::new();
    let mut at = 0;
    while at < line.len() {
        let (token, length) = first_token(&line[at..], syntax);
        let same = tokens.pop_if(|(last, _)| *last == token).map_or(0, |(_, text)| text.len());
        tokens.push((token, &line[at - same..at + length]));
        at += length;
    }
    tokens
}

/// Its kind, and its length in bytes.
fn first_token(text: &str, syntax: Syntax) -> (Token, usize) {
    let word = &text[..text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len())];
    let keywords = syntax.pick(PYTHON_KEYWORDS, CPP_KEYWORDS);
    match text.chars().next() {
        _ if text.starts_with(syntax.comment()) => (Token::Comment, text.len()),
        Some(quote @ ('"' | '\'')) => (Token::Text, text[1..].find(quote).map_or(text.len(), |end| end + 2)),
        Some(other) if word.is_empty() => (Token::Plain, other.len_utf8()),
        Some('0'..='9') => (Token::Number, word.len()),
        _ if keywords.split(' ').any(|keyword| keyword == word) => (Token::Keyword, word.len()),
        _ if text[word.len()..].starts_with('(') => (Token::Function, word.len()),
        _ => (Token::Plain, word.len()),
    }
}
