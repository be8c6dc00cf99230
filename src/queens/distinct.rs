//! How many solutions there are when those that are rotations or reflections of each other count as one.
//!
//! By Burnside's lemma, that is the average over the board's eight symmetries of how many solutions each leaves as
//! they are. Doing nothing leaves them all, a reflection leaves none, and so few survive a turn that they can be listed.

/// `all` is the number of solutions on a board of `n`.
pub fn distinct(n: usize, all: u64) -> u64 {
    if n == 1 {
        // The only solution that is its own reflection.
        return all;
    }
    let lines = (0..n / 2).map(|row| (0..n).map(|column| lines_through(n, row, column)).collect()).collect();
    let mut search = SymmetricSearch { n, lines, columns: vec![n / 2; n], by_half_turn: 0, by_quarter_turn: 0 };
    // On an odd board the queen of the middle row is her own image, so she stands in the centre.
    let attacked = if n % 2 == 1 { lines_through(n, n / 2, n / 2) } else { 0 };
    search.fill(0, attacked);
    (all + search.by_half_turn + 2 * search.by_quarter_turn) / 8
}

/// A set of lines: a bit for each column, then for each rising diagonal, then for each falling one.
///
/// A half turn takes a line to its opposite. Queens come with their images, so the two share a bit, which is numbered
/// by their distance from the centre.
type Lines = u128;

fn lines_through(n: usize, row: usize, column: usize) -> Lines {
    let upright = (2 * column).abs_diff(n - 1);
    let rising = (row + column).abs_diff(n - 1);
    let falling = row.abs_diff(column);
    1 << upright | 1 << (n + rising) | 1 << (2 * n + falling)
}

/// Finds the solutions that a half turn leaves as they are, by placing each queen of the top half with her image.
struct SymmetricSearch {
    n: usize,
    /// The lines through each square of the top half.
    lines: Vec<Vec<Lines>>,
    /// The column of each row's queen.
    columns: Vec<usize>,
    by_half_turn: u64,
    by_quarter_turn: u64,
}

impl SymmetricSearch {
    fn fill(&mut self, row: usize, attacked: Lines) {
        let last = self.n - 1;
        if row == self.n / 2 {
            self.by_half_turn += 1;
            let survives_quarter_turn = (0..self.n).all(|row| self.columns[self.columns[row]] == last - row);
            self.by_quarter_turn += u64::from(survives_quarter_turn);
            return;
        }
        for column in 0..self.n {
            let lines = self.lines[row][column];
            // On a long diagonal, a queen attacks her own image.
            if lines & attacked == 0 && column != row && column != last - row {
                self.columns[row] = column;
                self.columns[last - row] = last - column;
                self.fill(row + 1, attacked | lines);
            }
        }
    }
}
