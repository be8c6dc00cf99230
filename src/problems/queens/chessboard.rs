//! The queens on a board and the lines that they attack, as bits, so that a whole row is judged at once.
//!
//! ```text
//!   taken     bit col              a column
//!   rising    bit col + row        a diagonal like ╱
//!   falling   bit col + 63 - row   a diagonal like ╲
//! ```
//!
//! Shifting the last two by the row lines them up with the first, at bit `col`.

#[derive(Clone)]
pub struct Chessboard {
    pub n: usize,
    /// The rows that hold a queen, and the column of each.
    filled: u64,
    cols: [u8; 64],
    taken: u64,
    rising: u128,
    falling: u128,
    /// The rows whose queens stood there before the search.
    given: u64,
}

impl Chessboard {
    /// `n` is from 1 to 64.
    pub fn new(n: usize) -> Self {
        Self { n, filled: 0, cols: [0; 64], taken: 0, rising: 0, falling: 0, given: 0 }
    }

    /// The square must be safe, and its row empty.
    pub fn give(&mut self, row: usize, col: usize) {
        self.put(row, col);
        self.given |= 1 << row;
    }

    pub fn is_given(&self, row: usize) -> bool {
        self.given >> row & 1 == 1
    }

    pub fn has_givens(&self) -> bool {
        self.given != 0
    }

    /// Stands a queen on any square, or takes her off again, and keeps no account of what she attacks.
    #[inline]
    pub fn toggle_unchecked(&mut self, row: usize, col: usize) {
        self.cols[row] = col as u8;
        self.filled ^= 1 << row;
    }

    /// The square must be safe.
    #[inline]
    pub fn put(&mut self, row: usize, col: usize) {
        self.cols[row] = col as u8;
        self.filled |= 1 << row;
        self.take_column(col);
        self.rising |= 1 << (col + row);
        self.falling |= 1 << (col + 63 - row);
    }

    /// The square must hold a queen.
    #[inline]
    pub fn lift(&mut self, row: usize, col: usize) {
        self.filled ^= 1 << row;
        self.taken ^= 1 << col;
        self.rising ^= 1 << (col + row);
        self.falling ^= 1 << (col + 63 - row);
    }

    #[inline]
    pub fn take_column(&mut self, col: usize) {
        self.taken |= 1 << col;
    }

    #[inline]
    pub fn is_taken(&self, col: usize) -> bool {
        self.taken >> col & 1 == 1
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.filled == self.whole_row()
    }

    #[inline]
    pub fn first_empty_row(&self) -> usize {
        self.filled.trailing_ones() as usize
    }

    /// The column of the queen in this row.
    #[inline]
    pub fn queen_in(&self, row: usize) -> Option<usize> {
        // The remainder spares a bounds check, which a search that scans the rows would feel.
        (self.filled >> row & 1 == 1).then(|| self.cols[row % 64].into())
    }

    #[inline]
    pub fn is_safe(&self, row: usize, col: usize) -> bool {
        self.safe(row) >> col & 1 == 1
    }

    #[inline]
    pub fn safe_squares(&self, row: usize) -> u32 {
        self.safe(row).count_ones()
    }

    /// How far it is from this square to the next safe one in its row. Past the edge if there is none.
    #[inline]
    pub fn distance_to_safety(&self, row: usize, col: usize) -> u32 {
        (self.safe(row) >> col).trailing_zeros()
    }

    /// A later row that a queen on this square would leave without a safe square.
    pub fn row_wiped_out(&self, row: usize, col: usize) -> Option<usize> {
        let queen = 1u64 << col;
        (row + 1..self.n)
            .filter(|&later| !self.is_given(later))
            .find(|&later| self.safe(later) & !(queen | queen << (later - row) | queen >> (later - row)) == 0)
    }

    /// The highest queen that attacks a square for this reason: her row and her column.
    pub fn attacker(&self, row: usize, col: usize, reason: &str) -> Option<(usize, usize)> {
        let mut queens = (0..self.n).filter_map(|other| Some((other, self.queen_in(other)?)));
        queens.find(|&(other, at)| at.abs_diff(col) == if reason == "column" { 0 } else { other.abs_diff(row) })
    }

    #[inline]
    fn whole_row(&self) -> u64 {
        u64::MAX >> (64 - self.n)
    }

    #[inline]
    fn safe(&self, row: usize) -> u64 {
        let diagonals = (self.rising >> (row % 64)) as u64 | (self.falling >> (63 - row % 64)) as u64;
        !(self.taken | diagonals) & self.whole_row()
    }
}
