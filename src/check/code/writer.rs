//! Writing new statements as the author writes theirs.

use crate::languages::idioms::Idioms;
use crate::languages::tree::Node;

pub struct Writer<'a> {
    idioms: &'static Idioms,
    has_braces: bool,
    /// One level of the author's indentation.
    indent: &'a str,
    /// The author's quote for a character literal.
    quote: char,
}

impl<'a> Writer<'a> {
    pub(super) fn like(function: Node<'a>) -> Self {
        let idioms = function.idioms();
        let inner = function.body().first().map_or("", |first| first.indent());
        let indent = inner.strip_prefix(function.indent()).filter(|indent| !indent.is_empty());
        let prefers_double = idioms.semantics.letters_are_texts && !function.file_text().contains('\'');
        Self {
            idioms,
            has_braces: function.language().has_braces(),
            indent: indent.unwrap_or("    "),
            quote: if prefers_double { '"' } else { '\'' },
        }
    }

    pub fn statement(&self, text: impl AsRef<str>) -> String {
        format!("{}{}", text.as_ref().trim_end(), self.idioms.words.statement_end)
    }

    pub fn returning(&self, value: &str) -> String {
        self.statement(format!("return {value}"))
    }

    pub fn truth(&self, value: bool) -> &'static str {
        if value { self.idioms.words.yes } else { self.idioms.words.no }
    }

    pub fn character(&self, character: char) -> String {
        format!("{0}{character}{0}", self.quote)
    }

    pub fn not(&self, test: &str) -> String {
        let not = self.idioms.words.not;
        if has_operator(test) { format!("{not}({test})") } else { format!("{not}{test}") }
    }

    pub fn and(&self, first: &str, second: &str) -> String {
        let or = self.idioms.words.or;
        // A word needs spaces around it, or it may be a part of a name. A sign needs none.
        let or = if or.starts_with(char::is_alphabetic) { format!(" {or} ") } else { or.into() };
        let bracketed = |test: &str| if test.contains(&or) { format!("({test})") } else { test.to_owned() };
        format!("{} {} {}", bracketed(first), self.idioms.words.and, bracketed(second))
    }

    pub fn or(&self, first: &str, second: &str) -> String {
        format!("{first} {} {second}", self.idioms.words.or)
    }

    pub fn if_then(&self, test: &str, statement: &str) -> String {
        self.inline_or_indented(&self.idioms.spell.if_head(test), statement)
    }

    pub fn while_do(&self, test: &str, statement: &str) -> String {
        self.inline_or_indented(&self.idioms.spell.while_head(test), statement)
    }

    pub fn count_to(&self, counter: &str, end: &str, statement: &str) -> String {
        self.indented_under(&self.idioms.spell.counting_head(counter, end), statement)
    }

    fn inline_or_indented(&self, head: &str, statement: &str) -> String {
        if self.has_braces { format!("{head} {statement}") } else { self.indented_under(head, statement) }
    }

    fn indented_under(&self, head: &str, statement: &str) -> String {
        format!("{head}\n{}", textwrap::indent(statement, self.indent))
    }
}

/// Whether it is more than a name with calls, indexes and members: it has a space or a sign outside all brackets.
fn has_operator(expression: &str) -> bool {
    let mut depth = 0;
    for character in expression.replace("->", ".").chars() {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            ' ' | '=' | '<' | '>' | '&' | '|' | '^' | '+' | '-' | '*' | '/' | '%' | '?' if depth == 0 => return true,
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::has_operator;

    #[test]
    fn an_operator_is_seen_with_or_without_spaces() {
        assert!(["a==b", "a||b", "i<n", "x in seen"].into_iter().all(has_operator));
        assert!(!["used[i - 1]", "node->left", "seen.count(a+b)"].into_iter().any(has_operator));
    }
}
