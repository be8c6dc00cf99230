//! The queens of the middle rows, and the symmetries that let one middle and split stand for several.
//!
//! Mirroring and flipping take a middle and split to another with as many solutions, so only the least of the four is
//! counted. An odd board also uses the transposition, which swaps the centre row's queen with the centre column's:
//! only solutions where the first is the farther from the centre are counted, twice. (They are never equally far, as
//! they would share a diagonal, unless they are one queen on the centre square.)

use std::cmp::Ordering;

/// An `n` by `n` board whose halves have `half` rows each.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub n: usize,
    pub half: usize,
}

impl Geometry {
    fn middle_rows(self) -> usize {
        self.n - 2 * self.half
    }

    /// The ways to put a queen in each middle row, clashes included.
    pub fn middles(self) -> u64 {
        (self.n as u64).pow(self.middle_rows() as u32)
    }

    /// A split has one bit for each column that the middle leaves free.
    pub fn other_columns(self, split: u32) -> u32 {
        split ^ ((1 << (2 * self.half)) - 1)
    }

    /// Splits of one kind are skipped alike and hold about as many solutions: they have lesser images under the same
    /// symmetries, and lean as far to one side.
    pub fn kind_of_split(self, split: u32) -> ([bool; 4], usize) {
        let lean = |split: u32| (0..2 * self.half).filter(|column| split >> column & 1 == 1).sum::<usize>();
        let lesser = Symmetry::ALL.map(|symmetry| symmetry.of_split(split, self) < split);
        (lesser, lean(split).abs_diff(lean(self.other_columns(split))))
    }
}

#[derive(Clone, Copy)]
struct Symmetry {
    /// Left for right.
    mirror: bool,
    /// Top for bottom.
    flip: bool,
}

impl Symmetry {
    const ALL: [Self; 4] = [
        Self { mirror: false, flip: false },
        Self { mirror: true, flip: false },
        Self { mirror: false, flip: true },
        Self { mirror: true, flip: true },
    ];

    fn of_columns(self, columns: &[usize], n: usize) -> impl Iterator<Item = usize> {
        (0..columns.len()).map(move |row| {
            let column = columns[if self.flip { columns.len() - 1 - row } else { row }];
            if self.mirror { n - 1 - column } else { column }
        })
    }

    fn of_split(self, split: u32, geometry: Geometry) -> u32 {
        let split = if self.flip { geometry.other_columns(split) } else { split };
        if self.mirror { split.reverse_bits().unbounded_shr(32 - 2 * geometry.half as u32) } else { split }
    }
}

pub struct Middle {
    pub geometry: Geometry,
    /// The queen's column in each middle row.
    columns: Vec<usize>,
    /// The symmetries that leave this middle as it is.
    symmetries: Vec<Symmetry>,
}

impl Middle {
    /// The middle whose columns are the digits of `number`, unless its queens clash or another stands for it.
    pub fn numbered(geometry: Geometry, number: u64) -> Option<Self> {
        let n = geometry.n as u64;
        let columns = (0..geometry.middle_rows() as u32).map(|row| (number / n.pow(row) % n) as usize).collect();
        let mut middle = Self { geometry, columns, symmetries: Vec::new() };
        for symmetry in Symmetry::ALL {
            match symmetry.of_columns(&middle.columns, geometry.n).cmp(middle.columns.iter().copied()) {
                Ordering::Less => return None,
                Ordering::Equal => middle.symmetries.push(symmetry),
                Ordering::Greater => {}
            }
        }
        let stands = (geometry.half..).zip(&middle.columns).all(|(row, &column)| middle.allows(row, column));
        stands.then_some(middle)
    }

    pub fn free_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.geometry.n).filter(|column| !self.columns.contains(column))
    }

    /// Whether a solution that is counted can have a queen here, as far as the other middle rows tell.
    pub fn allows(&self, row: usize, column: usize) -> bool {
        let attacked = (self.geometry.half..).zip(&self.columns).any(|(queen_row, &queen_column)| {
            let columns_apart = queen_column.abs_diff(column);
            queen_row != row && (columns_apart == 0 || columns_apart == queen_row.abs_diff(row))
        });
        let centre = self.geometry.n / 2;
        !attacked && self.off_centre().is_none_or(|distance| column != centre || row.abs_diff(centre) < distance)
    }

    /// How many solutions each one with this split stands for. `None` if another split stands for this one.
    pub fn weight(&self, split: u32) -> Option<u64> {
        let mut unchanged = 0;
        for symmetry in &self.symmetries {
            match symmetry.of_split(split, self.geometry).cmp(&split) {
                Ordering::Less => return None,
                Ordering::Equal => unchanged += 1,
                Ordering::Greater => {}
            }
        }
        // The transposition doubles the four.
        let images = if self.off_centre().is_some() { 8 } else { 4 };
        Some(images / unchanged)
    }

    /// How far the centre row's queen is from the centre square, if there is such a square and she is not on it.
    fn off_centre(&self) -> Option<usize> {
        let Geometry { n, half } = self.geometry;
        if n.is_multiple_of(2) {
            return None;
        }
        let distance = self.columns[n / 2 - half].abs_diff(n / 2);
        (distance > 0).then_some(distance)
    }
}
