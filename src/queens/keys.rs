//! Gives the diagonals their bits in a key.
//!
//! ```text
//!            byte 7         byte 1     byte 0
//!   key    sssss...  ···  sssss...   sssss...     s: the seam, diagonals that both halves can hold
//!          39 ← 35         9 ← 5      4 ← 0          their rank, the likeliest to clash first
//! ```
//!
//! The seam has at most `4 * half - 2` diagonals. Those that matter only within a half take any bits left over, and are
//! dropped once the half is whole. Together they are at most `n + 4 * half - 4`, which is 63 on the largest board.

use std::cmp::Reverse;

use super::middle::Middle;

/// The seam's bits in each byte, and the bits below them.
pub const GROUP: usize = 5;
pub const BELOW_GROUP: usize = 8 - GROUP;

pub const fn seam_bit(rank: usize) -> u64 {
    1 << (rank / GROUP * 8 + BELOW_GROUP + rank % GROUP)
}

/// For each free column, the key of a lone queen there, if one may stand there.
pub type RowKeys = Vec<Option<u64>>;

pub struct Keys {
    pub top: Vec<RowKeys>,
    pub bottom: Vec<RowKeys>,
    /// How many diagonals the seam has.
    pub shared: usize,
}

impl Keys {
    pub fn around(middle: &Middle) -> Self {
        let n = middle.geometry.n;
        let half = middle.geometry.half;
        let diagonals = |row: usize, column: usize| {
            middle.allows(row, column).then_some([row + column, 2 * n + row + (n - 1 - column)])
        };
        let squares = |row| middle.free_columns().map(|column| diagonals(row, column)).collect::<Vec<_>>();
        let halves = [0..half, n - half..n].map(|rows| rows.map(squares).collect::<Vec<_>>());
        let lengths = halves.each_ref().map(|rows| {
            let mut lengths = vec![0; 4 * n];
            for &[rising, falling] in rows.iter().flatten().flatten() {
                lengths[rising] += 1;
                lengths[falling] += 1;
            }
            lengths
        });

        let clashes = |diagonal: usize| lengths[0][diagonal] * lengths[1][diagonal];
        let mut seam: Vec<_> = (0..4 * n).filter(|&diagonal| clashes(diagonal) > 0).collect();
        seam.sort_by_key(|&diagonal| Reverse(clashes(diagonal)));

        let [top, bottom] = [0, 1].map(|side| {
            let bits = bits_of_diagonals(&seam, &lengths[side]);
            let key = |square: &Option<[usize; 2]>| square.map(|[rising, falling]| bits[rising] | bits[falling]);
            halves[side].iter().map(|row| row.iter().map(key).collect()).collect()
        });
        Self { top, bottom, shared: seam.len() }
    }

    pub fn seam(&self) -> u64 {
        (0..self.shared).map(seam_bit).sum()
    }
}

/// `lengths` is the number of open squares that each diagonal has in one half.
fn bits_of_diagonals(seam: &[usize], lengths: &[u32]) -> Vec<u64> {
    let mut bits = vec![0; lengths.len()];
    for (rank, &diagonal) in seam.iter().enumerate() {
        bits[diagonal] = seam_bit(rank);
    }
    let mut spare = !bits.iter().sum::<u64>();
    for (bit, _) in bits.iter_mut().zip(lengths).filter(|(bit, length)| **bit == 0 && **length > 1) {
        assert_ne!(spare, 0, "a half's diagonals fit in a key");
        *bit = 1 << spare.trailing_zeros();
        spare ^= *bit;
    }
    bits
}
