//! Items that stand together on a line.

use serde_json::{Value as Json, json};

use super::piece::Piece;
use super::sentences;

enum Token<'a> {
    Word(&'a str),
    Open,
    Close,
    /// It ends a list, and another may follow.
    Bar,
    /// What stands before it is a heading.
    Colon,
}

/// Each run of items is a piece. A number is read as one.
pub fn lists(lines: &[String], is_item: &dyn Fn(&str) -> bool) -> Vec<Piece> {
    let as_value = |word: &str| word.parse::<i64>().map_or_else(|_| json!(word), Json::from);
    let mut pieces = Vec::new();
    for (items, piece) in runs(lines, "", is_item) {
        pieces.push(Piece { value: items.into_iter().map(as_value).collect(), ..piece });
    }
    pieces
}

/// Each item is a piece.
pub fn words(lines: &[String], marks: &str, is_item: &dyn Fn(&str) -> bool) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (items, piece) in runs(lines, marks, is_item) {
        pieces.extend(items.iter().map(|word| Piece { value: json!(word), is_in_brackets: false, ..piece.clone() }));
    }
    pieces
}

/// The items of each run, with a piece that so far holds only what is around them.
fn runs<'a>(lines: &'a [String], marks: &str, is_item: &dyn Fn(&str) -> bool) -> Vec<(Vec<&'a str>, Piece)> {
    let mut runs = Vec::new();
    for line in lines.iter().filter(|line| !sentences::denies(line)) {
        let mut items = Vec::new();
        let mut around = Piece::default();
        let mut tokens = tokens(without_numbering(line), marks).into_iter().peekable();
        while let Some(token) = tokens.next() {
            let after = match token {
                Token::Word(word) if is_item(word) => {
                    items.push(word);
                    continue;
                }
                Token::Word(word) => without_digits(word),
                Token::Colon if !around.is_in_brackets => ":".into(),
                Token::Close if !around.is_in_brackets => ":".into(),
                _ => String::new(),
            };
            let closes_a_list = matches!(token, Token::Close) && around.is_in_brackets;
            if !items.is_empty() || closes_a_list {
                let after_brackets = match tokens.peek() {
                    Some(Token::Word(word)) if closes_a_list && !is_item(word) => without_digits(word),
                    _ => String::new(),
                };
                runs.push((
                    std::mem::take(&mut items),
                    Piece { after: after.clone(), after_brackets, ..around.clone() },
                ));
            }
            match token {
                Token::Word(_) if !after.is_empty() => around = Piece { before: after, ..Piece::default() },
                Token::Open => around.is_in_brackets = true,
                Token::Close => around.is_in_brackets = false,
                _ => {}
            }
        }
        if !items.is_empty() {
            runs.push((items, around));
        }
    }
    runs
}

fn without_digits(word: &str) -> String {
    word.replace(|letter: char| letter.is_ascii_digit(), "")
}

/// Without the `1.` of a numbered list.
fn without_numbering(line: &str) -> &str {
    match line.trim_start().split_once(". ") {
        Some((number, rest)) if number.parse::<u64>().is_ok() => rest,
        _ => line,
    }
}

fn tokens<'a>(line: &'a str, marks: &str) -> Vec<Token<'a>> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || marks.contains(letter);
    // Chinese has no spaces, so its words end where a number begins.
    let is_foreign = |letter: char| letter.is_alphabetic() && !letter.is_ascii();
    let mut tokens = Vec::new();
    let mut rest = line;
    let mut follows_a_word = false;
    while let Some(first) = rest.chars().next() {
        let tail = &rest[first.len_utf8()..];
        let is_minus = first == '-' && !follows_a_word && tail.starts_with(|next: char| next.is_ascii_digit());
        let after_word = if is_plain(first) || is_minus {
            Some(tail.trim_start_matches(is_plain))
        } else {
            is_foreign(first).then(|| tail.trim_start_matches(is_foreign))
        };
        follows_a_word = after_word.is_some();
        match (after_word, first) {
            (Some(after), _) => tokens.push(Token::Word(&rest[..rest.len() - after.len()])),
            (None, '(' | '[' | '{' | '（') => tokens.push(Token::Open),
            (None, ')' | ']' | '}' | '）') => tokens.push(Token::Close),
            (None, '|' | ';') => tokens.push(Token::Bar),
            (None, ':' | '：' | '=') => tokens.push(Token::Colon),
            (None, _) => {}
        }
        rest = after_word.unwrap_or(tail);
    }
    tokens
}
