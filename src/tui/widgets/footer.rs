//! The screen's last row: the keys that matter most, as many as fit.

use ratatui::layout::Rect;

use super::{Page, width};
use crate::tui::keys;

const LEFT_MARGIN: i32 = 1;
/// Between two hints.
const GAP: i32 = 2;

/// Names the keys of these bindings in the last row, as many as fit, and always those for going back, help and quitting.
pub fn draw_footer(page: &mut Page, bindings: &[&str]) {
    draw_hints(page, bindings, &["escape", "help", "quit"]);
}

/// For a screen that has none to go back to.
pub fn draw_outermost_footer(page: &mut Page, bindings: &[&str]) {
    draw_hints(page, bindings, &["help", "quit"]);
}

fn draw_hints(page: &mut Page, bindings: &[&str], always: &[&str]) {
    let theme = page.theme;
    let screen = page.buffer.area;
    let bindings: Vec<&str> = bindings.iter().copied().filter(|id| !always.contains(id)).collect();
    page.hints = bindings.iter().map(|&id| id.to_owned()).collect();

    let columns_of = |(key, word): &(String, String)| width(key) + 1 + width(word) + GAP;
    let last_hints: Vec<_> = always.iter().map(|id| keys::hint(id)).collect();
    // The last hint needs no gap after it.
    let mut room = i32::from(screen.width) - LEFT_MARGIN + GAP - last_hints.iter().map(columns_of).sum::<i32>();
    let mut hints = Vec::new();
    for hint in bindings.into_iter().map(keys::hint) {
        room -= columns_of(&hint);
        if room < 0 {
            break;
        }
        hints.push(hint);
    }
    hints.extend(last_hints);

    let mut canvas = page.canvas(Rect { y: screen.bottom().saturating_sub(1), height: 1, ..screen });
    let mut x = LEFT_MARGIN;
    for (key, word) in hints {
        x = canvas.put(x, 0, &key, theme.accent());
        x = canvas.put(x + 1, 0, &word, theme.dim()) + GAP;
    }
}
