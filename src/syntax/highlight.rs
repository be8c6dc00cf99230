//! Source code in pieces to colour.

use std::ops::Range;
use std::sync::OnceLock;

use tree_sitter_highlight::{Highlight, HighlightConfiguration, HighlightEvent, Highlighter};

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

/// The grammars come with queries, but C++'s leaves most to another package, and they disagree on what a keyword is.
fn query(syntax: Syntax) -> &'static str {
    match syntax {
        Syntax::Python => {
            "[(true) (false) (none)] @keyword
            (function_definition name: (identifier) @function)
            (call function: [(identifier) @function (attribute attribute: (identifier) @function)])
            [(integer) (float)] @number
            (string) @text
            (comment) @comment"
        }
        Syntax::Cpp => {
            "[(true) (false) (this) (auto) (primitive_type)] @keyword
            (function_declarator declarator: [(identifier) (field_identifier)] @function)
            (call_expression function: [(identifier) @function (field_expression field: (_) @function)])
            (number_literal) @number
            [(string_literal) (raw_string_literal) (char_literal) (system_lib_string)] @text
            (comment) @comment"
        }
        Syntax::Java => {
            "[(true) (false) (null_literal) (this) (super) (void_type) (boolean_type)] @keyword
            (method_declaration name: (identifier) @function)
            (method_invocation name: (identifier) @function)
            [(decimal_integer_literal) (hex_integer_literal) (octal_integer_literal) (binary_integer_literal)
             (decimal_floating_point_literal) (hex_floating_point_literal)] @number
            [(string_literal) (character_literal)] @text
            [(line_comment) (block_comment)] @comment"
        }
    }
}

/// A pattern for every word that the grammar spells out.
fn keywords(grammar: &tree_sitter::Language) -> String {
    let kinds = (0..grammar.node_kind_count() as u16)
        .filter(|&id| grammar.node_kind_is_visible(id) && !grammar.node_kind_is_named(id))
        .filter_map(|id| grammar.node_kind_for_id(id));
    let is_word = |kind: &&str| kind.trim_start_matches('#').chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let words: String = kinds.filter(|kind| kind.len() > 1).filter(is_word).map(|word| format!("{word:?} ")).collect();
    format!("[{words}] @keyword")
}

fn configuration(syntax: Syntax) -> &'static HighlightConfiguration {
    static COMPILED: [OnceLock<HighlightConfiguration>; Syntax::ALL.len()] = [const { OnceLock::new() }; _];
    COMPILED[syntax as usize].get_or_init(|| {
        let query = format!("{}\n{}", keywords(&syntax.grammar()), query(syntax));
        let mut configuration = HighlightConfiguration::new(syntax.grammar(), syntax.name(), &query, "", "")
            .expect("the tests compile every query");
        configuration.configure(&CAPTURES.map(|(name, _)| name));
        configuration
    })
}

/// The token of each byte. What the parser cannot make out stays plain.
fn tokens(syntax: Syntax, source: &str) -> Vec<Token> {
    let mut tokens = vec![Token::Plain; source.len()];
    let mut open = Vec::new();
    let mut highlighter = Highlighter::new();
    let events = highlighter.highlight(configuration(syntax), source.as_bytes(), None, None, |_| None);
    for event in events.into_iter().flatten().map_while(Result::ok) {
        match event {
            HighlightEvent::HighlightStart(Highlight(index)) => open.push(CAPTURES[index].1),
            HighlightEvent::HighlightEnd => _ = open.pop(),
            HighlightEvent::Source { start, end } => tokens[start..end].fill(*open.last().unwrap_or(&Token::Plain)),
        }
    }
    tokens
}

/// For each of `source.lines()`, spans that cover it whole.
pub fn highlight(syntax: Syntax, source: &str) -> Vec<Vec<Span>> {
    let tokens = tokens(syntax, source);
    let mut start = 0;
    let spans = |(line, with_ending): (&str, &str)| {
        let mut spans: Vec<Span> = Vec::new();
        for (at, character) in line.char_indices() {
            let token = tokens[start + at];
            let end = at + character.len_utf8();
            match spans.last_mut() {
                Some(last) if last.token == token => last.range.end = end,
                _ => spans.push(Span { token, range: at..end }),
            }
        }
        start += with_ending.len();
        spans
    };
    source.lines().zip(source.split_inclusive('\n')).map(spans).collect()
}
