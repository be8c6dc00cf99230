//! The solutions of a chessboard as small boards. They are drawn smaller as more of them gather.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::tui::widgets::list;

const GAP: u16 = 2;
const LABEL_ROWS: u16 = 1;
/// A board of fewer squares a side is too small to read at a pixel a square.
const LEAST_FOR_PIXELS: u16 = 5;

/// Where the boards go.
#[derive(Clone, Copy)]
pub struct Gallery {
    area: Rect,
    /// Of one board.
    columns: u16,
    rows: u16,
}

impl Gallery {
    /// For `count` boards of `n` squares a side. `None` if not even one fits.
    pub fn of(area: Rect, n: usize, count: u64) -> Option<Self> {
        let n = u16::try_from(n).ok()?.max(1);
        // A square holds a picture of a queen, or her character, or is one pixel.
        let mut sizes = vec![Self { area, columns: 5 * n, rows: 2 * n }, Self { area, columns: 2 * n, rows: n }];
        if n >= LEAST_FOR_PIXELS {
            sizes.push(Self { area, columns: n, rows: n.div_ceil(2) });
        }
        sizes.retain(|gallery| gallery.capacity() > 0);
        // With room for one alone, the next would make it shrink at once.
        sizes.iter().find(|gallery| gallery.capacity() >= count.max(2)).or(sizes.last()).copied()
    }

    fn across(self) -> u16 {
        self.area.width / (self.columns + GAP)
    }

    fn down(self) -> u16 {
        self.area.height / (self.rows + LABEL_ROWS)
    }

    fn capacity(self) -> u64 {
        u64::from(self.across()) * u64::from(self.down())
    }

    /// The numbers, from 1, of the boards in view when `focus` must be. It scrolls by whole rows, or
    /// slides if it has only one.
    pub fn in_view(self, focus: u64, count: u64) -> Range<u64> {
        let across = u64::from(self.across());
        if self.down() == 1 {
            let last = focus.max(across).min(count);
            return last.saturating_sub(across) + 1..last + 1;
        }
        let room = Rect { height: self.down(), ..self.area };
        let rows = list::window(((focus.max(1) - 1) / across) as usize, count.div_ceil(across) as usize, room);
        rows.start as u64 * across + 1..count.min(rows.end as u64 * across) + 1
    }

    /// Where the board of this index among those in view goes, and where its label does.
    pub fn place(self, index: u16) -> (Rect, Rect) {
        let margin = (self.area.width - self.across() * (self.columns + GAP) + GAP) / 2;
        let x = self.area.x + margin + index % self.across() * (self.columns + GAP);
        let y = self.area.y + index / self.across() * (self.rows + LABEL_ROWS);
        let board = Rect::new(x, y, self.columns, self.rows);
        (board, Rect { y: board.bottom(), height: LABEL_ROWS, ..board })
    }
}
