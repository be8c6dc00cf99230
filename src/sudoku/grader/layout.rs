//! Which cells belong together, worked out once for each size.
//!
//! A unit is known here by a number: the boxes from 0, the rows from 16, the columns from 32. A place is a cell's
//! position within a unit.

use std::sync::LazyLock;

use crate::sudoku::{MOST_CELLS, Size, Unit};

pub const BOXES: usize = 0;
pub const ROWS: usize = 16;
pub const COLUMNS: usize = 32;
/// A power of two, so that a remainder spares the bounds check.
pub const UNITS: usize = 64;

pub struct Layout {
    pub size: Size,
    /// Boxes first, since that is where a player looks first.
    pub units: Vec<usize>,
    pub all: Units,
    pub crossings: Vec<Crossing>,
    units_of: [Units; MOST_CELLS],
    cells: [[u8; 16]; UNITS],
    homes: [[Home; 3]; MOST_CELLS],
}

/// One of a cell's three units.
#[derive(Clone, Copy, Default)]
pub struct Home {
    pub unit: u16,
    /// The cell's place in it, as a set of one.
    pub place: u16,
}

/// Where a row or a column runs through a box.
pub struct Crossing {
    /// The box, and the line.
    pub units: [usize; 2],
    /// The places of the shared cells in each.
    pub shared: [u16; 2],
}

/// A set of rows, columns and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Units(pub(super) u64);

impl Units {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn of(unit: usize) -> Self {
        Self(1 << unit)
    }

    pub(super) fn from(first: usize, lines: u16) -> Self {
        Self(u64::from(lines) << first)
    }

    pub(super) fn numbers(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }

    pub fn iter(self) -> impl Iterator<Item = Unit> {
        self.numbers().map(unit_of)
    }
}

fn unit_of(number: usize) -> Unit {
    [Unit::Box, Unit::Row, Unit::Column][number / 16](number % 16)
}

impl Layout {
    pub fn of(size: Size) -> &'static Self {
        static LAYOUTS: LazyLock<[Layout; 6]> = LazyLock::new(|| Size::ALL.map(Layout::new));
        &LAYOUTS[Size::ALL.iter().take_while(|&&other| other != size).count()]
    }

    fn new(size: Size) -> Self {
        let side = size.side();
        let units: Vec<usize> = [BOXES, ROWS, COLUMNS].into_iter().flat_map(|first| first..first + side).collect();
        let mut cells = [[0; 16]; UNITS];
        let mut homes = [[Home::default(); 3]; MOST_CELLS];
        for &unit in &units {
            for (place, cell) in size.cells_of(unit_of(unit)).enumerate() {
                cells[unit][place] = cell as u8;
                homes[cell][unit / 16] = Home { unit: unit as u16, place: 1 << place };
            }
        }
        let crossing = |block: usize, line: usize| {
            let shared = homes[..size.cells()].iter().map(|homes| [homes[0], homes[line / 16]]);
            let shared = shared.filter(|homes| homes.map(|home| usize::from(home.unit)) == [block, line]);
            let shared = shared.fold([0, 0], |places, homes| [places[0] | homes[0].place, places[1] | homes[1].place]);
            (shared != [0, 0]).then_some(Crossing { units: [block, line], shared })
        };
        let (boxes, lines) = units.split_at(side);
        let pairs = boxes.iter().flat_map(|&block| lines.iter().map(move |&line| (block, line)));
        let crossings = pairs.filter_map(|(block, line)| crossing(block, line)).collect();
        let all = Units(units.iter().map(|unit| 1 << unit).sum());
        let units_of = homes.map(|homes| Units(homes.iter().fold(0, |set, home| set | 1 << home.unit)));
        Self { size, all, crossings, units_of, units, cells, homes }
    }

    pub fn cell(&self, unit: usize, place: usize) -> usize {
        self.cells[unit % UNITS][place % 16].into()
    }

    pub fn cells(&self, unit: usize) -> impl Iterator<Item = usize> {
        self.cells[unit % UNITS].iter().take(self.size.side()).map(|&cell| cell.into())
    }

    /// The cell's box, row and column.
    pub fn homes(&self, cell: usize) -> [Home; 3] {
        self.homes[cell % MOST_CELLS]
    }

    pub fn units_of(&self, cell: usize) -> Units {
        self.units_of[cell % MOST_CELLS]
    }

    /// Whether two different cells share a unit.
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        (cell != other) & (self.units_of(cell).0 & self.units_of(other).0 != 0)
    }
}
