//! The size at which a grid of squares is drawn: the largest that fits.

use crate::run::Squares;
use crate::tui::widgets::width;

/// How a grid is laid out. Each pair is across, then down.
#[derive(Clone, Copy)]
pub struct Scale {
    pub count: [i32; 2],
    pub cell: [i32; 2],
    /// The room for the numbers of the rows, and of the columns.
    pub margin: [i32; 2],
    /// Squares two rows high begin half a row down, which puts their text in the middle and takes one row more.
    pub is_halved: bool,
}

impl Scale {
    pub fn of(squares: &Squares, columns: i32, rows: i32) -> Self {
        let count = [squares.cols as i32, squares.cells.len().div_ceil(squares.cols.max(1)) as i32];
        let text = squares.cells.iter().map(|cell| width(cell.text())).max().unwrap_or(0).clamp(1, 8);
        let margin = if squares.numbered_from.is_some() { [3, 1] } else { [0, 0] };
        let scale = |cell, is_halved| Self { count, cell, margin, is_halved };
        let smallest = scale([text + 2, 1], false);
        let larger = [scale([text + 6, 3], false), scale([text + 4, 2], true), scale([text + 4, 2], false)];
        let fits = |scale: &Self| scale.size().0 <= columns && scale.size().1 <= rows;
        larger.into_iter().find(fits).unwrap_or(smallest)
    }

    /// Where the cell of this index begins, along an axis.
    pub fn start(&self, axis: usize, index: i32) -> i32 {
        i32::from(self.is_halved) + index * self.cell[axis]
    }

    pub fn length(&self, axis: usize) -> i32 {
        self.start(axis, self.count[axis].max(1))
    }

    pub fn size(&self) -> (i32, i32) {
        (self.margin[0] + self.length(0) + 1, self.margin[1] + self.length(1))
    }
}
