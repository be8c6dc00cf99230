//! Tests a probe against 512 keys at once. The keys are turned on their side, so that a row has one bit for each:
//!
//! ```text
//!                        key 0 1 2 3 4 … 511
//!   holds diagonal 0         1 0 0 1 0 … 0
//!   holds diagonal 1         0 0 1 1 0 … 1
//!
//!   tables[0][0b00011]       0 1 0 0 1 … 0      the keys that hold neither
//! ```
//!
//! Each group of five diagonals has a table of its 32 subsets. A probe's bytes pick one row from each table, and the
//! AND of those rows is the keys that fit it. All is inlined into each processor's `probe`, to use its vectors.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

use crate::queens::keys::{BELOW_GROUP, GROUP};

const WORDS: usize = 8;
pub const BLOCK: usize = 64 * WORDS;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([u64; WORDS]);

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Row {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Row {
    const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self(from_fn(|word| change(self.0[word])))
    }

    #[inline(always)]
    fn count(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }
}

#[inline(always)]
pub fn probe(keys: &[u64], probes: &[u64], groups: usize) -> u64 {
    match groups {
        ..=6 => probe_groups::<6>(keys, probes),
        7 => probe_groups::<7>(keys, probes),
        _ => probe_groups::<8>(keys, probes),
    }
}

#[inline(always)]
fn probe_groups<const GROUPS: usize>(keys: &[u64], probes: &[u64]) -> u64 {
    let lacking = on_their_side(keys);
    let mut tables = [[Row::EMPTY; 1 << GROUP]; GROUPS];
    for (group, table) in tables.iter_mut().enumerate() {
        // No key has bit 0, so those that lack it are the keys that are there.
        table[0] = lacking[0];
        for place in 0..GROUP {
            for subset in 0..1 << place {
                table[subset | 1 << place] = table[subset] & lacking[8 * group + BELOW_GROUP + place];
            }
        }
    }
    let (mut ones, mut twos, mut fours, mut eights) = (Row::EMPTY, Row::EMPTY, Row::EMPTY, 0);
    let (runs, rest) = probes.as_chunks::<8>();
    for run in runs {
        let a = add(&mut ones, fitting(&tables, &run[0]), fitting(&tables, &run[1]));
        let b = add(&mut ones, fitting(&tables, &run[2]), fitting(&tables, &run[3]));
        let first = add(&mut twos, a, b);
        let a = add(&mut ones, fitting(&tables, &run[4]), fitting(&tables, &run[5]));
        let b = add(&mut ones, fitting(&tables, &run[6]), fitting(&tables, &run[7]));
        let second = add(&mut twos, a, b);
        eights += add(&mut fours, first, second).count();
    }
    let mut found = 8 * eights + 4 * fours.count() + 2 * twos.count() + ones.count();
    for probe in rest {
        found += fitting(&tables, probe).count();
    }
    found
}

#[inline(always)]
fn fitting<const GROUPS: usize>(tables: &[[Row; 1 << GROUP]; GROUPS], probe: &u64) -> Row {
    let bytes = probe.to_le_bytes();
    let mut row = tables[0][usize::from(bytes[0] >> BELOW_GROUP)];
    for group in 1..GROUPS {
        row = row & tables[group][usize::from(bytes[group] >> BELOW_GROUP)];
    }
    row
}

/// Adds two rows to `sum`, each bit on its own, and returns the carries.
#[inline(always)]
fn add(sum: &mut Row, a: Row, b: Row) -> Row {
    let odd = a ^ b;
    let carries = (a & b) | (odd & *sum);
    *sum = *sum ^ odd;
    carries
}

/// For each bit, the keys that lack it.
#[inline(always)]
fn on_their_side(keys: &[u64]) -> [Row; 64] {
    let mut rows = [Row::EMPTY; 64];
    for (row, keys) in rows.iter_mut().zip(keys.chunks(WORDS)) {
        row.0.iter_mut().zip(keys).for_each(|(word, key)| *word = !key);
    }
    swap_corners::<32>(&mut rows);
    swap_corners::<16>(&mut rows);
    swap_corners::<8>(&mut rows);
    swap_corners::<4>(&mut rows);
    swap_corners::<2>(&mut rows);
    swap_corners::<1>(&mut rows);
    rows
}

/// One round of transposing 64 by 64 bits, in each word of the rows: swaps the off-diagonal squares of side `SIDE`.
#[inline(always)]
fn swap_corners<const SIDE: usize>(rows: &mut [Row; 64]) {
    let low = u64::MAX / ((1 << SIDE) + 1);
    for pair in 0..32 {
        let upper = pair / SIDE * 2 * SIDE + pair % SIDE;
        let differ = (rows[upper].map(|word| word >> SIDE) ^ rows[upper + SIDE]).map(|word| word & low);
        rows[upper] = rows[upper] ^ differ.map(|word| word << SIDE);
        rows[upper + SIDE] = rows[upper + SIDE] ^ differ;
    }
}
