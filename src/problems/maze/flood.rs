//! The notes of a flood fill, kept from one fill to the next so that a step allocates nothing.

/// The cells that a flood has reached: in the order that it did, and as a flag for each cell.
#[derive(Default)]
pub struct Flood {
    pub reached: Vec<usize>,
    is_reached: Vec<bool>,
}

impl Flood {
    #[inline]
    pub fn reach(&mut self, cell: usize) {
        if !self.is_reached[cell] {
            self.is_reached[cell] = true;
            self.reached.push(cell);
        }
    }

    #[inline]
    pub fn clear(&mut self, cells: usize) {
        self.is_reached.resize(cells, false);
        for cell in self.reached.drain(..) {
            self.is_reached[cell] = false;
        }
    }
}
