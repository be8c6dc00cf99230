//! Measuring and fitting text by the cells that it takes on screen.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::words::printable;

/// Each piece of the text as it is drawn, with its width. Nothing in it is obeyed by the terminal, or invisible.
pub fn glyphs(text: &str) -> Vec<(String, i32)> {
    let glyph = |glyph: &str| match glyph.width() {
        0 => (format!("◌{glyph}"), 1),
        width => (glyph.into(), width as i32),
    };
    printable(text).graphemes(true).map(glyph).collect()
}

pub fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| (b' '..=b'~').contains(&byte))
}

pub fn width(text: &str) -> i32 {
    if is_plain(text) { text.len() as i32 } else { glyphs(text).iter().map(|(_, width)| width).sum() }
}

/// The text, or as much of its start as fits with an ellipsis.
pub fn fit(text: &str, room: i32) -> String {
    // No glyph that is worth showing has this many characters, so the rest of a long text need not be measured.
    let text = text.char_indices().nth((room.max(0) as usize + 1) * 8).map_or(text, |(end, _)| &text[..end]);
    if width(text) <= room {
        return text.into();
    }
    let mut left = room - 1;
    let start = glyphs(text).into_iter().take_while(|(_, width)| {
        left -= width;
        left >= 0
    });
    start.map(|(glyph, _)| glyph).chain((room > 0).then(|| "…".into())).collect()
}

/// Breaks at spaces and between wide characters, but not before their punctuation.
pub fn wrap(text: &str, room: i32) -> Vec<String> {
    let (mut lines, mut line, mut break_at) = (Vec::new(), String::new(), 0);
    let (mut used, mut after_wide) = (0, false);
    for (glyph, glyph_width) in glyphs(text) {
        if line.ends_with(' ') || ((glyph_width > 1 || after_wide) && !"，。：；、！？）".contains(&glyph)) {
            break_at = line.len();
        }
        if used + glyph_width > room && glyph != " " && !line.is_empty() {
            let rest = line.split_off(if break_at == 0 { line.len() } else { break_at });
            lines.push(line.trim_end().into());
            (used, line, break_at) = (width(&rest), rest, 0);
        }
        line += &glyph;
        (used, after_wide) = (used + glyph_width, glyph_width > 1);
    }
    lines.push(line);
    lines
}
