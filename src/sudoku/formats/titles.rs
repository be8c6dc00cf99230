//! The names of puzzles: the last title or comment before each.

use std::collections::VecDeque;

use crate::words::printable;

const LONGEST_TITLE: usize = 80;

/// The headings whose puzzles have not been read yet. Rows are read only once their run has ended.
#[derive(Default)]
pub struct Headings<'a> {
    /// Each with its line.
    waiting: VecDeque<(u64, &'a str)>,
    /// No puzzle and no row has come since the last of them, so the next one takes its place.
    last_is_open: bool,
}

impl<'a> Headings<'a> {
    pub fn add(&mut self, line: u64, text: &'a str) {
        let mut name = name_in(text);
        if self.last_is_open
            && let Some((_, earlier)) = self.waiting.pop_back()
            && name.is_empty()
        {
            name = earlier;
        }
        self.waiting.push_back((line, name));
        self.last_is_open = true;
    }

    pub fn close(&mut self) {
        self.last_is_open = false;
    }

    /// The heading of the puzzle that starts at this line. It is empty if it names nothing.
    pub fn take_before(&mut self, line: u64) -> Option<&'a str> {
        let mut last = None;
        while let Some((_, name)) = self.waiting.pop_front_if(|(at, _)| *at <= line) {
            last = Some(name);
        }
        last
    }
}

fn name_in(heading: &str) -> &str {
    let text = heading.trim().trim_end_matches([',', ';', ':']);
    let is_statistic_or_code = text.contains(": ") || text.contains('=');
    let is_csv_header = text.contains(',') && !text.contains(", ");
    match text.as_bytes() {
        // SadMan's comments have a letter for their kind. Only the description, `#D`, names the puzzle.
        [b'#', b'D', ..] if !text[2..].starts_with(char::is_lowercase) => &text[2..],
        [b'#', b'A'..=b'Z', next, ..] if !next.is_ascii_lowercase() || text.starts_with("#Uhttp") => "",
        _ if is_statistic_or_code || is_csv_header => "",
        _ => text,
    }
}

/// A user's text, fit to show in a list.
pub fn title(text: &str) -> Option<String> {
    let text = text.trim_start_matches(['#', '%', '/', ' ', '\t']);
    if text.is_empty() {
        return None;
    }
    let short: String = text.chars().take(LONGEST_TITLE).collect();
    Some(printable(short.replace('\t', " ").trim_end()))
}
