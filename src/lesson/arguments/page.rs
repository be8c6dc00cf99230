//! Finding the input in what was copied from LeetCode: an example, a test case or the result panel, in either language.

use super::syntax::{Scanner, plain};

/// Characters that are searched for a heading: more than a page or an input within the limits has.
const FARTHEST: usize = 40_000;
/// What the site shows after an input.
const AFTER: [&str; 16] = [
    "Output",
    "Expected",
    "Explanation",
    "Stdout",
    "Use Testcase",
    "Example",
    "Constraints",
    "Note",
    "输出",
    "预期",
    "解释",
    "标准输出",
    "添加到测试用例",
    "示例",
    "提示",
    "说明",
];
const BUTTONS: [&str; 2] = ["Use Testcase", "添加到测试用例"];
/// What a paste of a test case starts with, which has no `Input` heading.
const TABS: [&str; 4] = ["Case ", "Testcase", "Test Result", "测试"];

/// The input alone, if the text has a heading before or after it.
pub fn without_heading(text: &str) -> Option<&str> {
    let starts = || text.char_indices().take(FARTHEST).map(|(at, _)| at).filter(|&at| starts_a_word(text, at));
    let after_tabs = || {
        let has_tabs = TABS.iter().any(|tab| text.trim_start().starts_with(tab));
        starts().filter(|_| has_tabs).map(|at| &text[at..]).find(|rest| has_name(rest))
    };
    match starts().find_map(|at| after_input(text, at)).or_else(after_tabs) {
        Some(input) => Some(before_output(input).unwrap_or(input)),
        None => before_output(text).filter(|_| text.contains('\n') || has_name(text)),
    }
}

/// The site's panels copy as quoted strings and lists, one to a line. Any other text with line breaks is just that text.
pub fn is_test_case(text: &str) -> bool {
    text.contains('\n') && text.lines().any(|line| line.trim_start().starts_with(|mark| "\"[".contains(plain(mark))))
}

fn starts_a_word(text: &str, at: usize) -> bool {
    !text[..at].ends_with(|mark: char| mark.is_ascii_alphanumeric() || mark == '_')
        && text[at..].starts_with(char::is_alphabetic)
}

fn has_name(text: &str) -> bool {
    Scanner::new(&text[..text.floor_char_boundary(200)]).name().is_some()
}

/// What follows the heading, if one is at this place. A string may hold the same word.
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
    (is_set_apart && (starts_line && is_marked || !line.contains(['"', '“', '=']) && has_name(input))).then_some(input)
}

/// Markdown, or the signs of a comment.
fn is_markup(mark: char) -> bool {
    mark.is_whitespace() || "*#/>`\u{feff}\u{200b}".contains(mark)
}

fn before_output(input: &str) -> Option<&str> {
    let (mut opener, mut is_escaped) = (None, false);
    let (end, _) = input.char_indices().take(FARTHEST).find(|&(at, mark)| {
        // Curly quotes are text between straight ones, and the other way round.
        if plain(mark) == '"' && !is_escaped && opener.is_none_or(|opener| (opener == '"') == (mark == '"')) {
            opener = opener.xor(Some(mark));
        }
        is_escaped = mark == '\\' && !is_escaped;
        let is_heading =
            |rest: &str| !rest.starts_with(|mark: char| mark.is_ascii_alphanumeric() || ",]".contains(mark));
        let follows_a_value = || input[..at].ends_with(is_markup) && !input[..at].trim_end().ends_with(['=', ',']);
        let heading = || AFTER.iter().find_map(|word| input[at..].strip_prefix(word)).is_some_and(is_heading);
        opener.is_none() && heading() && follows_a_value() && !has_name(&input[at..])
    })?;
    Some(input[..end].trim_end_matches(is_markup))
}
