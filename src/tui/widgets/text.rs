//! Measuring and fitting text by the cells that it takes on screen.

use textwrap::{Options, WordSplitter, WrapAlgorithm};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::words::{printable, shortened};

/// Terminals disagree on how wide a character is once it is joined to the next, or given a skin tone or the look of an
/// emoji, and the rest of the row then slips. So a joiner is shown as a dotted circle, and the others only if they stand alone.
fn unjoined(text: &str) -> String {
    let plain = |(at, character)| match character {
        '\u{200d}' => Some('◌'),
        '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' => (at == 0).then_some('◌'),
        _ => Some(character),
    };
    printable(text).char_indices().filter_map(plain).collect()
}

/// Each piece of the text as it is drawn, with its width. Nothing in it is obeyed by the terminal, or invisible.
pub fn glyphs(text: &str) -> Vec<(String, i32)> {
    let glyph = |glyph: &str| match glyph.width() {
        0 => (format!("◌{glyph}"), 1),
        width => (glyph.into(), width as i32),
    };
    unjoined(text).graphemes(true).map(glyph).collect()
}

pub fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| (b' '..=b'~').contains(&byte))
}

pub fn width(text: &str) -> i32 {
    if is_plain(text) { text.len() as i32 } else { glyphs(text).iter().map(|(_, width)| width).sum() }
}

/// The text, or as much of its start as fits with an ellipsis.
pub fn fit(text: &str, room: i32) -> String {
    if text.len() as i32 <= room && is_plain(text) {
        return text.into();
    }
    // No glyph that is worth showing has this many characters, so the rest of a long text need not be measured.
    let room = room.max(0) as usize;
    let text = text.char_indices().nth((room + 1) * 8).map_or(text, |(end, _)| &text[..end]);
    shortened(&unjoined(text), room)
}

/// The text in exactly `room` columns: cut short, or with spaces after it.
pub fn padded(text: &str, room: i32) -> String {
    let text = fit(text, room);
    let spaces = (room - width(&text)).max(0) as usize;
    text + &" ".repeat(spaces)
}

/// Breaks where Unicode allows: at spaces and between wide characters, but not before their punctuation.
pub fn wrap(text: &str, room: i32) -> Vec<String> {
    let drawn: String = glyphs(text).into_iter().map(|(glyph, _)| glyph).collect();
    // An option such as `--bug no-undo` is not broken at its hyphens.
    let options = Options::new(room.max(1) as usize).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&drawn, options.wrap_algorithm(WrapAlgorithm::FirstFit)).into_iter().map(String::from).collect()
}
