//! The size at which a grid of squares is drawn: the largest that fits.

use crate::run::Squares;
use crate::tui::widgets::width;

/// How a grid is laid out. Each pair is across, then down.
#[derive(Clone, Copy)]
pub struct Scale {
    pub count: [i32; 2],
    pub cell: [i32; 2],
    /// How many cells lie between two lines, if there are lines.
    pub between_lines: Option<[i32; 2]>,
    /// There is a line around the outside.
    pub outlined: bool,
    /// The room for the numbers of the rows, and of the columns.
    pub margin: [i32; 2],
}

impl Scale {
    pub fn of(squares: &Squares, columns: i32, rows: i32) -> Self {
        let count = [squares.cols as i32, squares.cells.len().div_ceil(squares.cols.max(1)) as i32];
        let text = squares.cells.iter().map(|cell| width(cell.text())).max().unwrap_or(0).clamp(1, 8);
        let margin = if squares.numbered_from.is_some() { [3, 1] } else { [0, 0] };
        let scale = |cell, between_lines, margin| Self {
            count,
            cell,
            between_lines,
            outlined: between_lines == Some([1, 1]),
            margin,
        };
        let scales = match squares.boxes().map(|(high, wide)| [wide as i32, high as i32]) {
            Some(boxes @ [wide, high]) => vec![
                scale([(2 * wide + 1).max(7), high.max(3)], Some([1, 1]), margin),
                scale([2 * wide + 1, high], Some([1, 1]), margin),
                Self { outlined: true, ..scale([2 * wide + 1, high], Some(boxes), margin) },
                scale([2 * wide + 1, high], Some(boxes), margin),
                scale([2 * wide + 1, high], Some(boxes), [3, 0]),
                scale([3, 1], Some([1, 1]), margin),
                scale([3, 1], Some(boxes), margin),
                scale([3, 1], Some(boxes), [3, 0]),
                scale([3, 1], None, margin),
            ],
            None => [[text + 6, 3], [text + 4, 2], [text + 2, 1]].map(|cell| scale(cell, None, margin)).into(),
        };
        // A digit is off centre in a cell of two rows, and only lines around it show which cell it is in.
        let is_clear = |scale: &Self| scale.cell[1] != 2 || scale.between_lines.is_none_or(|between| between == [1, 1]);
        let fits = |scale: &&Self| is_clear(scale) && scale.size().0 <= columns && scale.size().1 <= rows;
        let smallest = scale([text + 2, 1], squares.boxes().map(|(high, wide)| [wide as i32, high as i32]), margin);
        scales.iter().find(fits).copied().unwrap_or(smallest)
    }

    /// For a theme without colour, where only lines can show a sudoku's boxes. The grid may then have to scroll.
    pub fn with_lines(self, boxes: Option<(usize, usize)>) -> Self {
        Self { between_lines: self.between_lines.or(boxes.map(|(high, wide)| [wide as i32, high as i32])), ..self }
    }

    /// Where the cell of this index begins, along an axis.
    pub fn start(&self, axis: usize, index: i32) -> i32 {
        let lines = self.between_lines.map_or(0, |between| index / between[axis]);
        self.frame() + index * self.cell[axis] + lines
    }

    /// Squares two rows high take half a row more at each end, which puts their text in the middle.
    pub fn frame(&self) -> i32 {
        i32::from(self.outlined || self.is_halved())
    }

    pub fn is_halved(&self) -> bool {
        self.cell[1] == 2 && self.between_lines.is_none()
    }

    pub fn length(&self, axis: usize) -> i32 {
        let end = self.start(axis, (self.count[axis] - 1).max(0)) + self.cell[axis];
        end + if self.is_halved() { 0 } else { self.frame() }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.margin[0] + self.length(0) + 1, self.margin[1] + self.length(1))
    }
}
