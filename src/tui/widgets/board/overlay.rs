//! What is laid over a board: the heat map, the cursor and the breakpoints.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::run::Cell;
use crate::tui::theme::{HEAT_LEVELS, Theme};
use crate::tui::widgets::Page;
use crate::words::{brief, grouped};

#[derive(Clone, Copy, Default)]
pub struct Overlay<'a> {
    /// The placements on each spot.
    pub heat: Option<&'a [u64]>,
    /// The cursor's spot.
    pub chosen: Option<usize>,
    /// The spots that have one.
    pub breakpoints: &'a [usize],
    /// A sudoku's cells keep room for so many pencil marks, so that the grid holds still as they thin out.
    pub marks_to_hold: i32,
}

impl Overlay<'_> {
    /// A cell's count and colour in the heat map.
    pub(super) fn heat(&self, cell: &Cell, theme: Theme) -> Option<(String, Style)> {
        let count = *self.heat?.get(cell.spot?).filter(|&&count| count > 0)?;
        // Halfway between a linear scale, which suits a small run, and a logarithmic one, which suits a large.
        let count_here = count as f64;
        let hottest = self.hottest() as f64;
        let share = (count_here / hottest + count_here.ln_1p() / hottest.ln_1p()) / 2.0;
        Some((brief(count), theme.heat(share)))
    }

    pub(super) fn hottest(&self) -> u64 {
        self.heat.into_iter().flatten().copied().max().unwrap_or(0)
    }

    /// The heat map's colours from 1 to the highest count, on the bottom border of the panel.
    pub fn draw_heat_scale(&self, page: &mut Page, inside: Rect) {
        let theme = page.theme;
        let hottest = self.hottest();
        if hottest < 2 || !theme.has_colour() {
            return;
        }
        let mut canvas = page.canvas(Rect { y: inside.bottom(), height: 1, ..inside });
        let mut end = canvas.put_before(canvas.width(), 0, &format!(" {} ", grouped(hottest)), theme.text());
        for level in (0..HEAT_LEVELS).rev() {
            let share = (level as f64 + 0.5) / HEAT_LEVELS as f64;
            end = canvas.put_before(end, 0, "  ", theme.heat(share));
        }
        canvas.put_before(end, 0, " 1 ", theme.text());
    }

    pub(super) fn has_breakpoint(&self, cell: &Cell) -> bool {
        cell.spot.is_some_and(|spot| self.breakpoints.contains(&spot))
    }

    pub(super) fn is_chosen(&self, cell: &Cell) -> bool {
        self.chosen.is_some() && cell.spot == self.chosen
    }
}
