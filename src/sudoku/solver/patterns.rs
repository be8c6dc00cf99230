//! Counting the solutions of a grid that has very many, a whole digit at a time.
//!
//! ```text
//!   3 . | . .
//!   . . | 3 .      A *pattern* is the cells that one digit could take: one in each row, column and box.
//!   ----+----      It is kept as a set, with a bit for each of the grid's empty cells.
//!   . 3 | . .
//!   . . | . 3      A solution is a pattern for each digit, of which no two share a cell.
//! ```
//!
//! The search takes the digit with the fewest patterns, tries each, and drops those of the other digits that overlap it.
//! The cells that all digits but one leave over are always a pattern, so the digit with the most is left out.

use crate::sudoku::{Grid, digit_bit, members};

/// A larger grid with so few empty cells has few solutions.
pub const LONGEST_SIDE: usize = 9;
pub const MOST_EMPTY_CELLS: usize = Pattern::BITS as usize;

type Pattern = u64;

/// For each digit that is still to be placed, the patterns that it could take.
type Lists = Vec<Vec<Pattern>>;

/// How many solutions there are, up to `limit`. No given may be repeated.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    let mut lists = patterns_of_each_digit(grid);
    lists.sort_by_key(Vec::len);
    lists.pop();
    // Each level of the search has one list fewer. They are made once, and filled again and again.
    let mut levels_below: Vec<Lists> = (2..lists.len()).rev().map(|digits| vec![Vec::new(); digits]).collect();
    count_disjoint(&mut lists, &mut levels_below, limit).min(limit)
}

/// The ways to take a pattern from each list, so that no two overlap. It may stop once it has found `wanted`.
fn count_disjoint(lists: &mut Lists, levels_below: &mut [Lists], wanted: u64) -> u64 {
    let Some((next_lists, levels_below)) = levels_below.split_first_mut() else {
        return disjoint_pairs(&lists[0], &lists[1]);
    };
    lists.sort_by_key(Vec::len);
    let mut found = 0;
    'patterns: for &pattern in &lists[0] {
        for (list, next_list) in lists[1..].iter().zip(next_lists.iter_mut()) {
            keep_disjoint(list, pattern, next_list);
            if next_list.is_empty() {
                continue 'patterns;
            }
        }
        found += count_disjoint(next_lists, levels_below, wanted - found);
        if found >= wanted {
            break;
        }
    }
    found
}

#[inline]
fn disjoint_pairs(some: &[Pattern], others: &[Pattern]) -> u64 {
    let partners_of = |one: &Pattern| others.iter().filter(|&other| one & other == 0).count() as u64;
    some.iter().map(partners_of).sum()
}

/// Every pattern is written, and the next overwrites one that is not kept. A branch here could not be predicted.
#[inline]
fn keep_disjoint(list: &[Pattern], taken: Pattern, kept: &mut Vec<Pattern>) {
    kept.clear();
    kept.extend_from_slice(list);
    let slots = kept.as_mut_slice();
    let mut length = 0;
    for &pattern in list {
        slots[length] = pattern;
        length += usize::from(pattern & taken == 0);
    }
    kept.truncate(length);
}

fn patterns_of_each_digit(grid: &Grid) -> Lists {
    let side = grid.size().side();
    let mut bit_of_cell = vec![0; grid.cells().len()];
    for (index, cell) in grid.empty_cells().enumerate() {
        bit_of_cell[cell] = 1 << index;
    }
    let digits_of = |cell: usize| match grid.cells()[cell] {
        0 => grid.candidates(cell),
        given => digit_bit(given),
    };
    // For each digit and row, the set of the columns that it could take.
    let mut columns = vec![vec![0; side]; side];
    for cell in 0..grid.cells().len() {
        for digit in members(digits_of(cell)) {
            columns[digit][cell / side] |= 1 << (cell % side);
        }
    }
    let box_cols = grid.size().box_cols();
    let columns_of_box: Vec<u16> = (0..side).map(|col| ((1 << box_cols) - 1) << (col - col % box_cols)).collect();
    let starts_band: Vec<bool> = (0..side).map(|row| row % grid.size().box_rows() == 0).collect();
    let mut lists = Vec::new();
    for columns_in_row in &columns {
        let lister = Lister {
            columns_in_row,
            bit_of_cell: &bit_of_cell,
            columns_of_box: &columns_of_box,
            starts_band: &starts_band,
        };
        let mut list = Vec::new();
        lister.fill(0, 0, 0, 0, &mut list);
        lists.push(list);
    }
    lists
}

/// Lists the patterns of one digit, by placing it row after row. A set of columns has a bit for each.
struct Lister<'a> {
    columns_in_row: &'a [u16],
    /// It is 0 for a given.
    bit_of_cell: &'a [Pattern],
    /// For each column, those that share its boxes.
    columns_of_box: &'a [u16],
    /// For each row, whether it is the first of its boxes.
    starts_band: &'a [bool],
}

impl Lister<'_> {
    /// `boxed` is the columns of the boxes that have the digit, in the band of the row above.
    fn fill(&self, row: usize, taken: u16, boxed: u16, pattern: Pattern, list: &mut Vec<Pattern>) {
        let side = self.columns_in_row.len();
        if row == side {
            list.push(pattern);
            return;
        }
        let boxed = if self.starts_band[row] { 0 } else { boxed };
        for col in members(self.columns_in_row[row] & !taken & !boxed) {
            let pattern = pattern | self.bit_of_cell[row * side + col];
            self.fill(row + 1, taken | 1 << col, boxed | self.columns_of_box[col], pattern, list);
        }
    }
}
