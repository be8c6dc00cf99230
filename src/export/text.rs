//! Users' text, made fit for any figure. Each format then escapes its own syntax.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::words::printable;

/// The text with its control characters written out, and without its middle if it is wider than `columns`.
pub fn fitted(text: &str, columns: usize) -> String {
    // XML has no way to hold these two.
    let text = printable(text).replace('\u{fffe}', "\\u{fffe}").replace('\u{ffff}', "\\u{ffff}");
    if room(&text) <= columns {
        return text;
    }
    let half = (columns - 1) / 2;
    let head = bytes_within(text.graphemes(true), half);
    let tail = bytes_within(text.graphemes(true).rev(), half);
    format!("{}…{}", &text[..head], &text[text.len() - tail..])
}

/// Its width in columns. A heap of combining marks has none, so length counts too.
fn room(text: &str) -> usize {
    text.graphemes(true).map(|grapheme| grapheme.width().max(grapheme.len().div_ceil(16))).sum()
}

fn bytes_within<'a>(graphemes: impl Iterator<Item = &'a str>, mut columns: usize) -> usize {
    let fitting = graphemes.map_while(|grapheme| {
        columns = columns.checked_sub(room(grapheme))?;
        Some(grapheme.len())
    });
    fitting.sum()
}
