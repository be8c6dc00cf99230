//! Never step into a cell from which the path so far has cut off the exit.

use super::Maze;
use crate::search::Choice;

impl Maze {
    /// `from` is an open neighbour of the cell that the path has come to.
    pub(super) fn reaches_exit(&self, from: usize) -> bool {
        // The last step passed this test, so one of the ways on from here does too.
        let has_stepped = self.path.len() > 1;
        if has_stepped && self.open_neighbours(self.here).count() == 1 {
            return true;
        }
        let mut flood = self.flood.borrow_mut();
        flood.clear(self.cells.len());
        flood.reach(from);
        let mut visited = 0;
        while let Some(&cell) = flood.reached.get(visited) {
            if self.cells[cell] == b'E' {
                return true;
            }
            for neighbour in self.open_neighbours(cell) {
                flood.reach(neighbour);
            }
            visited += 1;
        }
        false
    }

    #[inline]
    fn open_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let first_step = cell as Choice * 4;
        let neighbours = (first_step..first_step + 4).filter_map(|step| self.target(step));
        neighbours.filter(|&neighbour| self.cells[neighbour] != b'#' && !self.marked[neighbour])
    }
}
