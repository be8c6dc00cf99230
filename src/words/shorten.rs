//! Cutting a text down to a width, never through a character.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The text, or as much of its start as fits with an ellipsis.
pub fn shortened(text: &str, columns: usize) -> String {
    shortened_with("…", text, columns)
}

/// The start of a user's text, short enough to quote in a message. Its dots suit any terminal.
pub fn excerpt(text: &str) -> String {
    const COLUMNS: usize = 35;
    shortened_with("...", text, COLUMNS)
}

/// The text, or as much of both its ends as fits around an ellipsis.
pub fn without_middle(text: &str, columns: usize) -> String {
    if fits(text, columns) {
        return text.into();
    }
    let half = columns.saturating_sub(1) / 2;
    let head = bytes_within(text.graphemes(true), half);
    let tail = bytes_within(text.graphemes(true).rev(), half);
    format!("{}…{}", &text[..head], &text[text.len() - tail..])
}

fn shortened_with(ellipsis: &str, text: &str, columns: usize) -> String {
    if fits(text, columns) {
        return text.into();
    }
    let Some(left) = columns.checked_sub(ellipsis.width()) else { return String::new() };
    format!("{}{ellipsis}", &text[..bytes_within(text.graphemes(true), left)])
}

fn fits(text: &str, columns: usize) -> bool {
    bytes_within(text.graphemes(true), columns) == text.len()
}

/// A heap of combining marks has no width, so a character's length counts too.
fn bytes_within<'a>(graphemes: impl Iterator<Item = &'a str>, mut columns: usize) -> usize {
    const MOST_BYTES_A_COLUMN: usize = 16;
    let fitting = graphemes.map_while(|grapheme| {
        columns = columns.checked_sub(grapheme.width().max(grapheme.len().div_ceil(MOST_BYTES_A_COLUMN)))?;
        Some(grapheme.len())
    });
    fitting.sum()
}
