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
    positions: [[Position; 3]; MOST_CELLS],
}

/// Where a cell is in one of its three units.
#[derive(Clone, Copy, Default)]
pub struct Position {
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

impl Crossing {
    /// `None` if the two share no cell.
    fn of(its_box: usize, line: usize, positions: &[[Position; 3]]) -> Option<Self> {
        let mut shared = [0, 0];
        for of_cell in positions {
            let in_box = of_cell[0];
            let in_line = of_cell[line / 16];
            if usize::from(in_box.unit) == its_box && usize::from(in_line.unit) == line {
                shared[0] |= in_box.place;
                shared[1] |= in_line.place;
            }
        }
        (shared != [0, 0]).then_some(Self { units: [its_box, line], shared })
    }
}

/// A set of rows, columns and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Units(pub(super) u64);

impl Units {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn of(unit: usize) -> Self {
        Self(1 << unit)
    }

    /// A set of rows if `first` is `ROWS`, or of columns if it is `COLUMNS`.
    pub(super) fn of_lines(first: usize, lines: u16) -> Self {
        Self(u64::from(lines) << first)
    }

    pub(super) fn numbers(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            if self.0 == 0 {
                return None;
            }
            let lowest = self.0.trailing_zeros() as usize;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }

    pub fn iter(self) -> impl Iterator<Item = Unit> {
        self.numbers().map(unit_of)
    }
}

fn unit_of(number: usize) -> Unit {
    match number {
        BOXES..ROWS => Unit::Box(number - BOXES),
        ROWS..COLUMNS => Unit::Row(number - ROWS),
        _ => Unit::Column(number - COLUMNS),
    }
}

impl Layout {
    pub fn of(size: Size) -> &'static Self {
        static LAYOUTS: LazyLock<[Layout; 6]> = LazyLock::new(|| Size::ALL.map(Layout::new));
        &LAYOUTS[Size::ALL.iter().position(|&other| other == size).unwrap_or(0)]
    }

    fn new(size: Size) -> Self {
        let side = size.side();
        let units: Vec<usize> = [BOXES, ROWS, COLUMNS].into_iter().flat_map(|first| first..first + side).collect();
        let mut cells = [[0; 16]; UNITS];
        let mut positions = [[Position::default(); 3]; MOST_CELLS];
        for &unit in &units {
            for (place, cell) in size.cells_of(unit_of(unit)).enumerate() {
                cells[unit][place] = cell as u8;
                positions[cell][unit / 16] = Position { unit: unit as u16, place: 1 << place };
            }
        }
        let (boxes, lines) = units.split_at(side);
        let mut crossings = Vec::new();
        for &its_box in boxes {
            for &line in lines {
                crossings.extend(Crossing::of(its_box, line, &positions[..size.cells()]));
            }
        }
        let all = Units(units.iter().map(|unit| 1 << unit).sum());
        let units_of =
            positions.map(|positions| Units(positions.iter().fold(0, |set, position| set | 1 << position.unit)));
        Self { size, all, crossings, units_of, units, cells, positions }
    }

    pub fn cell(&self, unit: usize, place: usize) -> usize {
        self.cells[unit % UNITS][place % 16].into()
    }

    pub fn cells(&self, unit: usize) -> impl Iterator<Item = usize> {
        self.cells[unit % UNITS].iter().take(self.size.side()).map(|&cell| cell.into())
    }

    /// The cell's box, row and column.
    pub fn positions(&self, cell: usize) -> [Position; 3] {
        self.positions[cell % MOST_CELLS]
    }

    pub fn units_of(&self, cell: usize) -> Units {
        self.units_of[cell % MOST_CELLS]
    }

    /// Whether two different cells share a unit.
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        (cell != other) & (self.units_of(cell).0 & self.units_of(other).0 != 0)
    }
}
