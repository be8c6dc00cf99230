//! Propagation on many 9×9 boards at once, one in each lane of a vector.
//!
//! ```text
//!               lane 0      lane 1            lane N-1
//! cells[0]    [ 000010110 | 100000000 | ... | 111111111 ]   the candidates of r1c1 on each board
//! cells[1]    [ 000000001 | 011000100 | ... | 000110000 ]   those of r1c2
//!   ...
//! cells[80]
//! ```
//!
//! All geometry is in which vector is read, so no bit ever changes lanes, and no branch depends on a board.
//!
//! A sweep visits the boxes in turn. Of the other boxes, a visit reads only the triads. A triad is the candidates of
//! three cells in a line, taken together:
//!
//! ```text
//!   this box   near   far
//!   [ a b c ]  [ . ]  [ . ]     A digit may be in a, b or c only if the other two boxes of the band can
//!   [ . . . ]  [ p ]  [ q ]     take it in the other two rows: in p and s, or in r and q.
//!   [ . . . ]  [ r ]  [ s ]     Columns work in the same way.
//! ```
//!
//! With singles inside the box, that one rule yields the singles of rows and columns and all locked candidates.

use super::vector::Vector;

pub const ALL_DIGITS: u16 = 0x1ff;

/// The cell to guess at is the one with the lowest key:
///
/// ```text
///  15        12 11                          7 6      0
/// [ options - 2 | solved in its box + cost   |  cell  ]     A solved cell wraps round to the top.
/// ```
///
/// A cell's cost falls when a guess at it meets a dead end at once, since such a guess cuts the tree short.
pub const CELL_BITS: u16 = 7;
pub const FIRST_COST: u16 = 22;
const OPTIONS_SHIFT: u16 = 12;

#[repr(C, align(64))]
pub struct Boards<const N: usize> {
    pub cells: [[u16; N]; 81],
    /// `cost << CELL_BITS | cell`
    pub ranks: [[u16; N]; 81],
}

/// Sets of lanes, a bit each. A lane that is in none is still making progress.
pub struct LaneReport<const N: usize> {
    pub dead: u32,
    pub solved: u32,
    pub stuck: u32,
    /// The lowest key of each lane that is stuck.
    pub keys: [u16; N],
}

/// What is known of a box after a visit.
#[derive(Clone, Copy)]
struct BoxSummary<V> {
    rows: [V; 3],
    columns: [V; 3],
    solved: V,
}

/// A box's first cell, the other boxes of its band, and those of its stack.
const BOXES: [(usize, [usize; 2], [usize; 2]); 9] = [
    (0, [1, 2], [3, 6]),
    (3, [0, 2], [4, 7]),
    (6, [0, 1], [5, 8]),
    (27, [4, 5], [0, 6]),
    (30, [3, 5], [1, 7]),
    (33, [3, 4], [2, 8]),
    (54, [7, 8], [0, 3]),
    (57, [6, 8], [1, 4]),
    (60, [6, 7], [2, 5]),
];

/// The distance from a box's first cell to each of its cells.
const PLACES: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// Two sweeps. A lane is stuck when the second solves no cell: waiting until nothing at all changes costs more.
#[inline(always)]
pub fn round<const N: usize, V: Vector<N>>(boards: &mut Boards<N>, busy: u32) -> LaneReport<N> {
    let zero = V::splat(0);
    let mut boxes = [BoxSummary { rows: [zero; 3], columns: [zero; 3], solved: zero }; 9];
    for (summary, &(corner, ..)) in boxes.iter_mut().zip(&BOXES) {
        (summary.rows, summary.columns) = triads(&load_box(boards, corner));
    }
    let mut faults = zero;
    let mut solved = [zero; 2];
    for total in &mut solved {
        for (index, &(corner, band, stack)) in BOXES.iter().enumerate() {
            let rows = allowed(&boxes[band[0]].rows, &boxes[band[1]].rows);
            let columns = allowed(&boxes[stack[0]].columns, &boxes[stack[1]].columns);
            let mut cells: [V; 9] = load_box(boards, corner);
            for place in 0..9 {
                cells[place] = cells[place] & rows[place / 3] & columns[place % 3];
            }
            take_hidden_singles(&mut cells);
            let solved = remove_solved_digits(&mut cells, &mut faults);
            let (rows, columns) = triads(&cells);
            faults = faults | V::splat(ALL_DIGITS).without(rows[0] | rows[1] | rows[2]);
            for place in 0..9 {
                boards.cells[corner + PLACES[place]] = cells[place].lanes();
            }
            boxes[index] = BoxSummary { rows, columns, solved };
            *total = *total + solved;
        }
    }
    let alive = busy & faults.zeros();
    // The count never falls, so it has changed if and only if it has gained a bit.
    let unchanged = solved[1].without(solved[0]).zeros();
    let solved = alive & V::splat(81).without(solved[1]).zeros();
    let stuck = alive & unchanged & !solved;
    let keys = if stuck == 0 { zero } else { lowest_keys(boards, &boxes) };
    LaneReport { dead: busy & !alive, solved, stuck, keys: keys.lanes() }
}

#[inline(always)]
fn load_box<const N: usize, V: Vector<N>>(boards: &Boards<N>, corner: usize) -> [V; 9] {
    let from = &boards.cells[corner..corner + 21];
    let mut cells = [V::splat(0); 9];
    for place in 0..9 {
        cells[place] = V::load(&from[PLACES[place]]);
    }
    cells
}

#[inline(always)]
fn triads<const N: usize, V: Vector<N>>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> ([V; 3], [V; 3]) {
    ([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
}

/// The digits that two boxes leave to each line of the third.
#[inline(always)]
fn allowed<const N: usize, V: Vector<N>>(near: &[V; 3], far: &[V; 3]) -> [V; 3] {
    [near[1] & far[2] | near[2] & far[1], near[0] & far[2] | near[2] & far[0], near[0] & far[1] | near[1] & far[0]]
}

/// A cell that is a digit's only place in the box loses its other candidates.
#[inline(always)]
fn take_hidden_singles<const N: usize, V: Vector<N>>(cells: &mut [V; 9]) {
    let ([top, middle, bottom], [left, centre, right]) = triads(cells);
    let other_rows = [middle | bottom, top | bottom, top | middle];
    let other_columns = [centre | right, left | right, left | centre];
    for place in 0..9 {
        let only_here = cells[place].without(other_rows[place / 3] | other_columns[place % 3]);
        cells[place] = only_here | cells[place].where_zero(only_here);
    }
}

/// Takes the digits of solved cells from the rest of the box, and counts them. An empty cell or a repeat is a fault.
#[inline(always)]
fn remove_solved_digits<const N: usize, V: Vector<N>>(cells: &mut [V; 9], faults: &mut V) -> V {
    let zero = V::splat(0);
    let minus_one = V::splat(u16::MAX);
    let mut singles = [zero; 9];
    let mut taken = zero;
    let mut minus_count = zero;
    for place in 0..9 {
        let beyond_one = cells[place] & (cells[place] + minus_one);
        singles[place] = cells[place].where_zero(beyond_one);
        taken = taken | singles[place];
        minus_count = minus_count + minus_one.where_zero(beyond_one);
    }
    for place in 0..9 {
        cells[place] = cells[place].without(taken) | singles[place];
    }
    // Cells with at most one candidate should be as many as the digits that they hold.
    let count = taken.count_ones();
    *faults = *faults | (count + minus_count);
    count
}

#[inline(always)]
fn lowest_keys<const N: usize, V: Vector<N>>(boards: &Boards<N>, boxes: &[BoxSummary<V>; 9]) -> V {
    let mut lowest = V::splat(u16::MAX);
    for (summary, &(corner, ..)) in boxes.iter().zip(&BOXES) {
        let shared = summary.solved.shift_left(CELL_BITS) + V::splat((2u16 << OPTIONS_SHIFT).wrapping_neg());
        let cells = &boards.cells[corner..corner + 21];
        let ranks = &boards.ranks[corner..corner + 21];
        for place in PLACES {
            let options = V::load(&cells[place]).count_ones().shift_left(OPTIONS_SHIFT);
            lowest = lowest.min(options + shared + V::load(&ranks[place]));
        }
    }
    lowest
}
