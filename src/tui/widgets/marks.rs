//! The legends that explain the marks in a panel.

use ratatui::layout::Rect;

use super::list::Row;
use super::{Page, border, width};
pub use crate::run::Mark;
use crate::tui::theme::Theme;

/// Explains the mark of an attacked square.
pub fn attack_legend(meaning: &str, theme: Theme) -> Row {
    let sample = if theme.has_colour() { Mark::ATTACKED.sample } else { "░" };
    vec![(format!(" {sample}"), theme.role(Mark::ATTACKED.role)), (format!(" {meaning} "), theme.dim())]
}

/// Names the marks that a panel has drawn, as many as fit on its bottom border.
pub fn draw_legend(page: &mut Page, inside: Rect, drawn: &[Mark]) {
    let theme = page.theme;
    let mut canvas = page.canvas(Rect { y: inside.bottom(), height: 1, ..inside });
    let mut left = canvas.width();
    let mut fitting = Vec::new();
    for mark in Mark::LEGEND.into_iter().filter(|mark| drawn.contains(mark)) {
        let word = format!(" {} ", mark.short_name());
        let wide = 1 + width(mark.sample) + width(&word);
        if wide <= left {
            left -= wide;
            fitting.push((mark, word));
        }
    }
    for (mark, word) in fitting {
        let style = theme.role(mark.role).not_underlined().not_bold();
        left = canvas.put(left, 0, &format!(" {}", mark.sample), style);
        left = canvas.put(left, 0, &word, border::on_border(theme.dim()));
    }
}
