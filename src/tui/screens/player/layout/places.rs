//! Cutting a screen into the places of panels.

use ratatui::layout::Rect;

use crate::tui::screens::player::focus::Panel;

/// The panels that have a place of their own, and the room that is left.
pub struct Places {
    pub own: Vec<(Panel, Rect)>,
    pub rest: Rect,
}

impl Places {
    pub fn give(&mut self, panel: Panel, area: Rect) {
        self.own.push((panel, area));
    }

    pub fn columns_left(&self) -> i32 {
        self.rest.width.into()
    }

    pub fn rows_left(&self) -> i32 {
        self.rest.height.into()
    }

    pub fn take_left(&mut self, columns: i32) -> Rect {
        let (left, rest) = split_left(self.rest, columns);
        self.rest = rest;
        left
    }

    pub fn take_top(&mut self, rows: i32) -> Rect {
        let (top, rest) = split_top(self.rest, rows);
        self.rest = rest;
        top
    }

    /// Gives a panel the top rows of what is left.
    pub fn give_top(&mut self, panel: Panel, rows: i32) {
        let top = self.take_top(rows);
        self.give(panel, top);
    }
}

/// The first columns of an area, and the rest of it.
pub fn split_left(area: Rect, columns: i32) -> (Rect, Rect) {
    let left = Rect { width: columns.clamp(0, area.width.into()) as u16, ..area };
    (left, Rect { x: left.right(), width: area.width - left.width, ..area })
}

/// The first rows of an area, and the rest of it.
pub fn split_top(area: Rect, rows: i32) -> (Rect, Rect) {
    let top = Rect { height: rows.clamp(0, area.height.into()) as u16, ..area };
    (top, Rect { y: top.bottom(), height: area.height - top.height, ..area })
}
