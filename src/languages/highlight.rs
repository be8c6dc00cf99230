//! Source code in pieces to colour.

use std::ops::Range;

use tree_sitter_highlight::{Highlight, HighlightConfiguration, HighlightEvent, Highlighter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Keyword,
    Function,
    Number,
    Text,
    Comment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub token: Token,
    /// In bytes from the start of its line.
    pub range: Range<usize>,
}

/// What the queries call each token.
const CAPTURES: [(&str, Token); 5] = [
    ("keyword", Token::Keyword),
    ("function", Token::Function),
    ("number", Token::Number),
    ("text", Token::Text),
    ("comment", Token::Comment),
];

pub struct Colours(HighlightConfiguration);

impl Colours {
    /// The grammars come with queries, but C++'s leaves most to another package, and they disagree on what a keyword is.
    pub fn new(grammar: tree_sitter::Language, name: &str, query: &str) -> Self {
        let query = format!("{}\n{query}", keywords(&grammar));
        let mut configuration =
            HighlightConfiguration::new(grammar, name, &query, "", "").expect("the tests compile every query");
        configuration.configure(&CAPTURES.map(|(name, _)| name));
        Self(configuration)
    }

    /// For each of `text.lines()`, spans that cover it whole.
    pub fn spans(&self, text: &str) -> Vec<Vec<Span>> {
        let tokens = self.tokens(text);
        let mut lines = Vec::new();
        let mut start = 0;
        for (line, with_ending) in text.lines().zip(text.split_inclusive('\n')) {
            lines.push(spans_of_line(line, &tokens[start..]));
            start += with_ending.len();
        }
        lines
    }

    /// The token of each byte. What the parser cannot make out stays plain.
    fn tokens(&self, text: &str) -> Vec<Token> {
        let mut tokens = vec![Token::Plain; text.len()];
        let mut open = Vec::new();
        let mut highlighter = Highlighter::new();
        let events = highlighter.highlight(&self.0, text.as_bytes(), None, None, |_| None);
        for event in events.into_iter().flatten().map_while(Result::ok) {
            match event {
                HighlightEvent::HighlightStart(Highlight(index)) => open.push(CAPTURES[index].1),
                HighlightEvent::HighlightEnd => _ = open.pop(),
                HighlightEvent::Source { start, end } => tokens[start..end].fill(*open.last().unwrap_or(&Token::Plain)),
            }
        }
        tokens
    }
}

/// A pattern for every word that the grammar spells out.
fn keywords(grammar: &tree_sitter::Language) -> String {
    let mut words = String::new();
    for id in 0..grammar.node_kind_count() as u16 {
        let kind = grammar.node_kind_for_id(id).unwrap_or_default();
        let is_spelt_out = grammar.node_kind_is_visible(id) && !grammar.node_kind_is_named(id);
        let is_word = kind.trim_start_matches('#').chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
        if is_spelt_out && is_word && kind.len() > 1 {
            words += &format!("{kind:?} ");
        }
    }
    format!("[{words}] @keyword")
}

fn spans_of_line(line: &str, tokens: &[Token]) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for (at, character) in line.char_indices() {
        let token = tokens[at];
        let end = at + character.len_utf8();
        match spans.last_mut() {
            Some(last) if last.token == token => last.range.end = end,
            _ => spans.push(Span { token, range: at..end }),
        }
    }
    spans
}
