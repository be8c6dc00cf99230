//! A sudoku grid: its cells, and the rule that no digit repeats in a unit.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::alphabet::{Alphabet, digit_char};
use super::size::{MOST_CELLS, Size, Unit};
use crate::words::{Refusal, refusal};

/// One digit given twice in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub digit: u8,
    pub unit: Unit,
    pub cells: [usize; 2],
}

/// How a run of cells moves by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// An empty cell comes in at the start, and the last falls off.
    Push,
    /// The first falls off, and an empty cell comes in at the end.
    Pull,
}

/// The set that holds only this digit.
pub fn digit_bit(digit: u8) -> u16 {
    1 << (digit - 1)
}

/// The positions of a set's bits, lowest first.
pub fn members(mut set: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}

/// The digits of a set, lowest first.
pub fn digits_in(set: u16) -> impl Iterator<Item = u8> + Clone {
    members(set).map(|bit| bit as u8 + 1)
}

/// Cells go row after row and hold 0 when empty. They are inline, so a stream of grids allocates nothing.
#[derive(Clone, Eq)]
pub struct Grid {
    size: Size,
    /// How it came written. Two grids that differ only in this are equal.
    alphabet: Alphabet,
    cells: [u8; MOST_CELLS],
}

impl Grid {
    pub fn empty(size: Size) -> Self {
        Self { size, alphabet: Alphabet::Usual, cells: [0; MOST_CELLS] }
    }

    /// `None` unless the cells make a supported size and every digit belongs to it.
    pub fn from_cells(cells: &[u8]) -> Option<Self> {
        let mut grid = Self::empty(Size::of_cells(cells.len())?);
        grid.cells[..cells.len()].copy_from_slice(cells);
        let highest = cells.iter().fold(0, |highest, &digit| digit.max(highest));
        (usize::from(highest) <= grid.size.side()).then_some(grid)
    }

    /// Reads exactly what `Display` writes, and `0` as empty. Users' text goes through the reader instead.
    pub fn from_line(line: &str) -> Option<Self> {
        let digit = |mark: char| if mark == '.' { Some(0) } else { mark.to_digit(17).map(|digit| digit as u8) };
        Self::from_cells(&line.chars().map(digit).collect::<Option<Vec<u8>>>()?)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    pub fn written_in(self, alphabet: Alphabet) -> Self {
        Self { alphabet: if self.size.side() > 9 { alphabet } else { Alphabet::Usual }, ..self }
    }

    /// A digit as this grid's alphabet writes it.
    pub fn symbol(&self, digit: u8) -> String {
        self.alphabet.symbol(digit)
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    pub fn set(&mut self, cell: usize, digit: u8) {
        debug_assert!(cell < self.size.cells() && usize::from(digit) <= self.size.side());
        self.cells[cell] = digit;
    }

    /// A copy with one cell changed.
    pub fn with(&self, cell: usize, digit: u8) -> Self {
        let mut changed = self.clone();
        changed.set(cell, digit);
        changed
    }

    /// A copy in which a run of at least one cell has moved.
    pub fn shifted(&self, shift: Shift, cells: Range<usize>) -> Self {
        let falls_off = if shift == Shift::Push { cells.end - 1 } else { cells.start };
        let mut shifted = self.with(falls_off, 0);
        match shift {
            Shift::Push => shifted.cells[cells].rotate_right(1),
            Shift::Pull => shifted.cells[cells].rotate_left(1),
        }
        shifted
    }

    pub fn givens(&self) -> usize {
        self.cells().iter().filter(|&&digit| digit != 0).count()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.size.cells()).filter(|&cell| self.cells[cell] == 0)
    }

    /// The set of digits that no cell in the same row, column or box holds.
    pub fn candidates(&self, cell: usize) -> u16 {
        // Bit 0 stands for the empty cells, and is shifted out.
        let seen = self.size.peers_of(cell).fold(0u32, |seen, peer| seen | 1 << self.cells[peer]);
        self.size.all_digits() & !((seen >> 1) as u16)
    }

    /// The first of those that tie. `None` if the grid is full.
    pub fn cell_with_fewest_candidates(&self) -> Option<usize> {
        self.empty_cells().min_by_key(|&cell| self.candidates(cell).count_ones())
    }

    /// Every repeat: those in rows first, then columns, then boxes.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for unit in self.size.units() {
            let mut first = [None; 17];
            for cell in self.size.cells_of(unit).filter(|&cell| self.cells[cell] != 0) {
                let digit = self.cells[cell];
                match first[usize::from(digit)] {
                    Some(earlier) => conflicts.push(Conflict { digit, unit, cells: [earlier, cell] }),
                    None => first[usize::from(digit)] = Some(cell),
                }
            }
        }
        conflicts
    }

    /// Quick enough to ask of each puzzle in a file of millions. Each unit is the set of the digits seen in it so far.
    pub fn has_repeat(&self) -> bool {
        let side = self.size.side();
        let mut columns = [0u32; 16];
        let mut repeats = 0;
        for band in self.cells().chunks(side * self.size.box_rows()) {
            let mut boxes = [0u32; 4];
            for cells in band.chunks(side) {
                let mut row = 0;
                let box_by_box = cells.chunks(self.size.box_cols()).zip(columns.chunks_mut(self.size.box_cols()));
                for ((cells, columns), its_box) in box_by_box.zip(&mut boxes) {
                    for (digit, column) in cells.iter().map(|&digit| 1 << digit).zip(columns) {
                        repeats |= (row | *column | *its_box) & digit;
                        row |= digit;
                        *column |= digit;
                        *its_box |= digit;
                    }
                }
            }
        }
        // Bit 0 is the empty cell.
        repeats > 1
    }

    /// Refuses a grid with a repeated given, naming the digit, the unit and both cells.
    pub fn check(&self) -> Result<(), Refusal> {
        if self.has_repeat() { Err(self.refuse(self.conflicts()[0])) } else { Ok(()) }
    }

    pub fn refuse(&self, Conflict { digit, unit, cells }: Conflict) -> Refusal {
        let [first, second] = cells.map(|cell| self.size.cell_name(cell));
        refusal!("grid-conflict", digit = self.symbol(digit), unit = unit.name(), first = first, second = second)
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells()
    }
}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cells().hash(state);
    }
}

/// One line, always in the usual alphabet.
impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.cells().iter().map(|&digit| digit_char(digit)).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
