//! The sentence about a step, on a band of its own.

use ratatui::layout::Rect;

use super::{Canvas, Page, fit, wrap};
use crate::run::Role;
use crate::tui::theme::Theme;
use crate::watching::{Gloss, Sentence};

/// A text that needs more rows than this is cut short.
const MOST_ROWS: usize = 5;

pub struct Narration {
    /// Its role colours the band's edge. Its gloss has the last row, if the text leaves that free.
    pub sentence: Sentence,
    /// Takes the place of the gloss, and a row of its own if it must.
    pub warning: Option<String>,
    /// The run is waiting for this to be read.
    pub is_resting: bool,
}

impl Narration {
    /// A long text grows upwards over the panels, so that the layout holds still.
    pub fn draw(&self, page: &mut Page, area: Rect) {
        let theme = page.theme;
        let room = i32::from(area.width) - 3;
        let mut lines = wrap(&fit(&self.sentence.text, room * (MOST_ROWS as i32 - 1)), room);
        lines.truncate(usize::from(area.y).clamp(1, MOST_ROWS));
        let rows_wanted = lines.len() as u16 + u16::from(self.warning.is_some());
        let height = area.height.max(rows_wanted).min(area.bottom());
        let mut canvas = page.canvas(Rect { y: area.bottom() - height, height, ..area });
        canvas.wipe(theme.page().patch(theme.inset()));
        for y in 0..height.into() {
            canvas.put(0, y, "▌", theme.role(self.sentence.role).not_underlined().not_bold());
        }
        draw_lines(&mut canvas, &lines, theme);
        if let Some(warning) = &self.warning {
            canvas.put(1, canvas.height() - 1, &format!(" {} ", fit(warning, room)), theme.filled(Role::Current));
        } else if let Some(gloss) = &self.sentence.gloss
            && lines.len() < height.into()
        {
            self.draw_gloss(&mut canvas, gloss, theme);
        }
    }

    fn draw_gloss(&self, canvas: &mut Canvas, gloss: &Gloss, theme: Theme) {
        let (name_style, meaning_style) = if self.is_resting {
            (theme.filled(self.sentence.role), theme.text())
        } else {
            (theme.role(self.sentence.role).not_underlined().not_bold(), theme.dim())
        };
        let y = canvas.height() - 1;
        let x = canvas.put(1, y, &format!(" {} ", gloss.name), name_style) + 1;
        canvas.put(x, y, &fit(&gloss.meaning, canvas.width() - 1 - x), meaning_style);
    }
}

/// What stands between backticks is the user's code.
fn draw_lines(canvas: &mut Canvas, lines: &[String], theme: Theme) {
    let mut is_code = false;
    for (y, line) in (0..).zip(lines) {
        let mut x = 2;
        for (index, piece) in line.split('`').enumerate() {
            if index > 0 {
                x = canvas.put(x, y, "`", theme.faint());
                is_code = !is_code;
            }
            x = canvas.put(x, y, piece, if is_code { theme.role(Role::Duplicate).bold() } else { theme.strong() });
        }
    }
}
