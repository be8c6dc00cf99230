//! Finding the input in what was copied from LeetCode: an example, a test case or the result panel, in either language.

use super::scanner::Scanner;
use crate::words::ascii_form;

/// Characters that are searched for a heading: more than a page or an input within the limits has.
const MOST_CHARACTERS_SEARCHED: usize = 40_000;
/// What the site shows after an input.
const HEADINGS_AFTER_INPUT: &[&str] = &[
    "Output",
    "Expected",
    "Explanation",
    "Stdout",
    "Use Testcase",
    "Open Testcase",
    "Source",
    "Example",
    "Constraints",
    "Note",
    "输出",
    "预期",
    "解释",
    "标准输出",
    "添加到测试用例",
    "查看测试用例",
    "源码",
    "示例",
    "提示",
    "说明",
];
const BUTTONS: [&str; 2] = ["Use Testcase", "添加到测试用例"];
/// What a paste starts with that may have no `Input` heading.
const TITLES: [&str; 6] = ["Case ", "Testcase", "Test Result", "Example ", "测试", "示例"];

/// The input alone, if the text has a heading before or after it.
pub fn without_heading(text: &str) -> Option<&str> {
    let starts = || outside_quotes(text).filter(|&at| starts_a_word(text, at));
    let after_title = || {
        let has_title = TITLES.iter().any(|title| text.trim_start().starts_with(title));
        if has_title { starts().map(|at| &text[at..]).find(|rest| has_name(rest)) } else { None }
    };
    match starts().find_map(|at| after_input(text, at)).or_else(after_title) {
        Some(input) => Some(before_output(input).unwrap_or(input)),
        None if text.contains('\n') || has_name(text) => before_output(text),
        None => None,
    }
}

/// The site's panels copy as quoted strings and lists, one to a line. Any other text with line breaks is just that text.
pub fn is_test_case(text: &str) -> bool {
    text.contains('\n')
        && text.lines().any(|line| line.trim_start().starts_with(|character| "\"[".contains(ascii_form(character))))
}

/// Where a heading may start. A string may hold the same words, and it ends with its line at the latest.
fn outside_quotes(text: &str) -> impl Iterator<Item = usize> {
    let mut open_quote = None;
    let mut is_escaped = false;
    text.char_indices().take(MOST_CHARACTERS_SEARCHED).filter_map(move |(at, character)| {
        // Between straight quotes, a curly one is a character like any other.
        let is_quote = ascii_form(character) == '"' && !is_escaped && (character == '"' || open_quote != Some('"'));
        if character == '\n' || (is_quote && open_quote.is_some()) {
            open_quote = None;
        } else if is_quote {
            open_quote = Some(character);
        }
        is_escaped = character == '\\' && !is_escaped;
        open_quote.is_none().then_some(at)
    })
}

fn starts_a_word(text: &str, at: usize) -> bool {
    !text[..at].ends_with(|character: char| character.is_ascii_alphanumeric() || character == '_')
        && text[at..].starts_with(char::is_alphabetic)
}

fn has_name(text: &str) -> bool {
    const MOST_NAME_BYTES: usize = 200;
    Scanner::new(&text[..text.floor_char_boundary(MOST_NAME_BYTES)]).is_at_name()
}

/// What follows the heading, if one is at this place.
fn after_input(text: &str, at: usize) -> Option<&str> {
    let word = ["input", "输入"]
        .into_iter()
        .find(|it| text.get(at..at + it.len()).is_some_and(|word| word.eq_ignore_ascii_case(it)))?;
    let rest = text[at + word.len()..].trim_start_matches([' ', '*']);
    let input = rest.strip_prefix([':', '：']).map_or(rest, |rest| rest.strip_prefix("**").unwrap_or(rest));
    // The panel's button stands between its heading and the input.
    let input = BUTTONS.iter().find_map(|button| input.trim_start().strip_prefix(button)).unwrap_or(input);
    let line = text[..at].rsplit('\n').next().unwrap_or_default();
    let lead = line.trim_start_matches(is_markup);
    let starts_line =
        lead.is_empty() || ["Example", "示例", "Your ", "Last ", "最后"].iter().any(|word| lead.starts_with(word));
    let is_marked = input.len() < rest.len() || rest.starts_with(['\r', '\n']);
    let is_set_apart = !text[at + word.len()..].starts_with(char::is_alphanumeric);
    (is_set_apart && (starts_line && is_marked || !line.contains('=') && has_name(input))).then_some(input)
}

/// Markdown, or the signs of a comment.
fn is_markup(character: char) -> bool {
    character.is_whitespace() || "*#/>`\u{feff}\u{200b}".contains(character)
}

fn before_output(input: &str) -> Option<&str> {
    let end = outside_quotes(input).find(|&at| {
        let is_heading = |rest: &str| {
            !rest.starts_with(|character: char| character.is_ascii_alphanumeric() || ",]".contains(character))
        };
        let follows_a_value = || input[..at].ends_with(is_markup) && !input[..at].trim_end().ends_with(['=', ',']);
        let heading =
            || HEADINGS_AFTER_INPUT.iter().find_map(|word| input[at..].strip_prefix(word)).is_some_and(is_heading);
        heading() && follows_a_value() && !has_name(&input[at..])
    })?;
    Some(input[..end].trim_end_matches(is_markup))
}
