//! A grid with the candidates that a player would pencil in.

use std::sync::LazyLock;

use crate::sudoku::{Grid, MOST_CELLS, Size};

/// Which cells belong together, worked out once for each size.
pub struct Layout {
    /// All rows, then all columns, then all boxes.
    pub units: Vec<Vec<usize>>,
    pub peers: Vec<Vec<usize>>,
    pub crossings: Vec<Crossing>,
}

/// Where a row or a column runs through a box.
pub struct Crossing {
    pub shared: Vec<usize>,
    /// The other cells of the line, and those of the box.
    pub rests: [Vec<usize>; 2],
}

impl Layout {
    fn of(size: Size) -> &'static Self {
        static LAYOUTS: LazyLock<[Layout; 6]> = LazyLock::new(|| Size::ALL.map(Layout::new));
        &LAYOUTS[Size::ALL.iter().take_while(|&&other| other != size).count()]
    }

    fn new(size: Size) -> Self {
        let units: Vec<Vec<usize>> = size.units().map(|unit| size.cells_of(unit).collect()).collect();
        let peers_of = |cell| {
            let mut peers: Vec<usize> = size.units_of(cell).into_iter().flat_map(|unit| size.cells_of(unit)).collect();
            peers.sort_unstable();
            peers.dedup();
            peers.retain(|&peer| peer != cell);
            peers
        };
        let (lines, boxes) = units.split_at(2 * size.side());
        let mut crossings = Vec::new();
        for line in lines {
            for block in boxes.iter().filter(|block| block.iter().any(|cell| line.contains(cell))) {
                let (shared, rest_of_line) = line.iter().partition(|cell| block.contains(cell));
                let rest_of_box = block.iter().copied().filter(|cell| !line.contains(cell)).collect();
                crossings.push(Crossing { shared, rests: [rest_of_line, rest_of_box] });
            }
        }
        Self { peers: (0..size.cells()).map(peers_of).collect(), units, crossings }
    }
}

/// The positions of a set's bits, lowest first.
pub fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub struct Notes {
    pub grid: Grid,
    pub layout: &'static Layout,
    /// A filled cell has none.
    pub candidates: [u16; MOST_CELLS],
}

impl Notes {
    pub fn new(grid: &Grid) -> Self {
        let layout = Layout::of(grid.size());
        let mut candidates = [0; MOST_CELLS];
        for (set, _) in candidates.iter_mut().zip(grid.cells()).filter(|(_, digit)| **digit == 0) {
            *set = grid.size().all_digits();
        }
        for unit in &layout.units {
            let given = unit.iter().fold(0u32, |given, &cell| given | 1 << grid.cells()[cell]);
            unit.iter().for_each(|&cell| candidates[cell] &= !((given >> 1) as u16));
        }
        Self { grid: grid.clone(), layout, candidates }
    }

    pub fn is_full(&self) -> bool {
        !self.grid.cells().contains(&0)
    }

    /// `digit` is a set of one.
    pub fn place(&mut self, cell: usize, digit: u16) {
        self.grid.set(cell, digit.trailing_zeros() as u8 + 1);
        self.candidates[cell] = 0;
        self.layout.peers[cell].iter().for_each(|&peer| self.candidates[peer] &= !digit);
    }

    /// Whether any of `digits` was there to strike out.
    pub fn strike(&mut self, cells: impl IntoIterator<Item = usize>, digits: u16) -> bool {
        let mut struck = 0;
        for cell in cells {
            struck |= self.candidates[cell] & digits;
            self.candidates[cell] &= !digits;
        }
        struck != 0
    }

    pub fn candidates_in(&self, cells: &[usize]) -> u16 {
        cells.iter().fold(0, |all, &cell| all | self.candidates[cell])
    }

    /// For each digit, the set of its places in a unit.
    pub fn places_in(&self, unit: &[usize]) -> [u16; 16] {
        let mut places = [0; 16];
        for (place, &cell) in unit.iter().enumerate() {
            members(self.candidates[cell]).for_each(|digit| places[digit] |= 1 << place);
        }
        places
    }
}
