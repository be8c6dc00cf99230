//! The sentence about a step, on a band of its own.

use ratatui::layout::Rect;

use super::{Page, fit, wrap};
use crate::run::Role;

/// A text that needs more rows than this is cut short.
const MOST_ROWS: usize = 5;

pub struct Narration {
    /// Colours the band's edge.
    pub role: Role,
    pub text: String,
    /// The name of this kind of step, and what it means. It has the last row if the text leaves that free.
    pub gloss: Option<(String, String)>,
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
        let mut lines = wrap(&fit(&self.text, room * (MOST_ROWS as i32 - 1)), room);
        lines.truncate(usize::from(area.y).clamp(1, MOST_ROWS));
        let height = area.height.max(lines.len() as u16 + u16::from(self.warning.is_some())).min(area.bottom());
        let mut canvas = page.canvas(Rect { y: area.bottom() - height, height, ..area });
        canvas.wipe(theme.page().patch(theme.inset()));
        let colour = theme.role(self.role).not_underlined().not_bold();
        (0..height.into()).for_each(|y| _ = canvas.put(0, y, "▌", colour));
        // What stands between backticks is the user's code.
        let mut is_code = false;
        for (y, line) in (0..).zip(&lines) {
            let mut x = 2;
            for (index, piece) in line.split('`').enumerate() {
                if index > 0 {
                    (x, is_code) = (canvas.put(x, y, "`", theme.faint()), !is_code);
                }
                x = canvas.put(x, y, piece, if is_code { theme.role(Role::Duplicate).bold() } else { theme.strong() });
            }
        }
        let last = i32::from(height) - 1;
        if let Some(warning) = &self.warning {
            canvas.put(1, last, &format!(" {} ", fit(warning, room)), theme.filled(Role::Current));
        } else if let Some((name, meaning)) = self.gloss.as_ref().filter(|_| lines.len() < height.into()) {
            let x = match self.is_resting {
                true => canvas.put(1, last, &format!(" {name} "), theme.filled(self.role)),
                false => canvas.put(2, last, name, colour) + 1,
            };
            let style = if self.is_resting { theme.text() } else { theme.dim() };
            canvas.put(x + 1, last, &fit(meaning, room + 1 - x), style);
        }
    }
}
