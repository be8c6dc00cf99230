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
struct KeySet([u64; WORDS]);

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for KeySet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl KeySet {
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

/// A group's rows, end to end. A row is eight words and a key's byte is eight times its subset, so the byte is the
/// row's offset as it stands. The spare row keeps any byte in bounds, which saves the check.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct GroupTable([[u64; WORDS]; (1 << GROUP) + 1]);

/// Working memory, kept between blocks so that it need not be cleared.
pub struct Tables {
    /// For each bit, the keys that lack it.
    lacking: [KeySet; 64],
    groups: [GroupTable; 8],
}

impl Default for Tables {
    fn default() -> Self {
        Self { lacking: [KeySet::EMPTY; 64], groups: [GroupTable([[0; WORDS]; _]); 8] }
    }
}

#[inline(always)]
pub fn probe(keys: &[u64], probes: &[u64], groups: usize, tables: &mut Tables) -> u64 {
    turn_on_side(keys, &mut tables.lacking);
    for (table, lacking) in tables.groups.iter_mut().zip(tables.lacking.as_chunks::<8>().0).take(groups.max(5)) {
        // No key has bit 0, so those that lack it are the keys that are there.
        table.0[0] = tables.lacking[0].0;
        for place in 0..GROUP {
            for subset in 0..1 << place {
                table.0[subset | 1 << place] = (KeySet(table.0[subset]) & lacking[BELOW_GROUP + place]).0;
            }
        }
        keep_turns_apart();
    }
    match groups {
        ..=5 => count_fitting::<5>(tables, probes),
        6 => count_fitting::<6>(tables, probes),
        7 => count_fitting::<7>(tables, probes),
        _ => count_fitting::<8>(tables, probes),
    }
}

#[inline(always)]
fn count_fitting<const GROUPS: usize>(tables: &Tables, probes: &[u64]) -> u64 {
    let mut ones = KeySet::EMPTY;
    let mut twos = KeySet::EMPTY;
    let mut fours = KeySet::EMPTY;
    let mut eights = 0;
    let (runs, rest) = probes.as_chunks::<8>();
    for run in runs {
        let a = add(&mut ones, fitting::<GROUPS>(tables, &run[0]), fitting::<GROUPS>(tables, &run[1]));
        let b = add(&mut ones, fitting::<GROUPS>(tables, &run[2]), fitting::<GROUPS>(tables, &run[3]));
        let first = add(&mut twos, a, b);
        let a = add(&mut ones, fitting::<GROUPS>(tables, &run[4]), fitting::<GROUPS>(tables, &run[5]));
        let b = add(&mut ones, fitting::<GROUPS>(tables, &run[6]), fitting::<GROUPS>(tables, &run[7]));
        let second = add(&mut twos, a, b);
        eights += add(&mut fours, first, second).count();
    }
    let mut found = 8 * eights + 4 * fours.count() + 2 * twos.count() + ones.count();
    for probe in rest {
        found += fitting::<GROUPS>(tables, probe).count();
    }
    found
}

#[inline(always)]
fn fitting<const GROUPS: usize>(tables: &Tables, probe: &u64) -> KeySet {
    // SAFETY: any `u64` is eight bytes. Loading each from memory is quicker than shifting them out of a register.
    let bytes = unsafe { &*std::ptr::from_ref(probe).cast::<[u8; 8]>() };
    let mut row = KeySet([!0; WORDS]);
    for group in 0..GROUPS {
        let offset = usize::from(bytes[if cfg!(target_endian = "little") { group } else { 7 - group }]);
        let words = tables.groups[group].0.as_flattened();
        row = row & KeySet(from_fn(|word| words[offset + word]));
    }
    row
}

/// Adds two rows to `sum`, each bit on its own, and returns the carries.
#[inline(always)]
fn add(sum: &mut KeySet, a: KeySet, b: KeySet) -> KeySet {
    let odd = a ^ b;
    let carries = (a & b) | (odd & *sum);
    *sum = *sum ^ odd;
    carries
}

/// Transposes 64 by 64 bits in each word of the rows, in two passes that each keep eight rows in registers. A block
/// that is not full is padded with keys that have every bit.
#[inline(always)]
fn turn_on_side(keys: &[u64], lacking: &mut [KeySet; 64]) {
    let (whole, rest) = keys.as_chunks::<WORDS>();
    let last = from_fn(|word| rest.get(word).copied().unwrap_or(!0));
    for first in 0..8 {
        let mut rows = [KeySet::EMPTY; 8];
        for (row, at) in rows.iter_mut().zip((0..8).map(|step| first + 8 * step)) {
            let padding = if at == whole.len() { &last } else { &[!0; WORDS] };
            *row = KeySet(*whole.get(at).unwrap_or(padding)).map(|key| !key);
        }
        let rows = transposed::<8>(rows);
        (0..8).for_each(|at| lacking[first + 8 * at] = rows[at]);
        keep_turns_apart();
    }
    for rows in lacking.as_chunks_mut().0 {
        *rows = transposed::<1>(*rows);
        keep_turns_apart();
    }
}

/// Transposes 8 by 8 cells of `BITS` bits, wherever they fit in a word, by swapping ever smaller corners.
#[inline(always)]
fn transposed<const BITS: usize>(mut rows: [KeySet; 8]) -> [KeySet; 8] {
    macro_rules! swap_corners {
        ($side:literal: $($upper:literal)*) => {$(
            let shift = $side * BITS;
            let low = u64::MAX / ((1 << shift) + 1);
            let differ = (rows[$upper].map(|word| word >> shift) ^ rows[$upper + $side]).map(|word| word & low);
            rows[$upper] = rows[$upper] ^ differ.map(|word| word << shift);
            rows[$upper + $side] = rows[$upper + $side] ^ differ;
        )*};
    }
    swap_corners!(4: 0 1 2 3);
    swap_corners!(2: 0 1 4 5);
    swap_corners!(1: 0 2 4 6);
    rows
}

/// A row is a vector already. Without this the compiler vectorises across the loop's turns, with slow gathers.
#[inline(always)]
fn keep_turns_apart() {
    std::hint::black_box(());
}
