//! Lists the placements of a half in a given set of columns.
//!
//! A half is two bands of at most five rows. A band's placements are few enough to table for every set of columns, so
//! a half's are found with no search: for each way to deal its columns to the two bands, merge their lists.

use super::kernels::{Kernels, prefetch};
use super::keys::RowKeys;

/// How many deals ahead their lists are fetched. The tables of a large board outgrow the nearer caches.
const LOOK_AHEAD: usize = 4;

/// Sets of the `2 * half` free columns, as bits.
pub struct ColumnSets {
    /// In rising order, for the sizes from 0 to `half`.
    by_size: Vec<Vec<u32>>,
    /// Where a set that is small enough for a band stands among those of its size.
    ranks: Vec<u16>,
    /// The deals of the lowest `half` columns.
    patterns: Vec<usize>,
}

impl ColumnSets {
    pub fn new(half: usize) -> Self {
        let mut by_size = vec![Vec::new(); half + 1];
        for set in 0..1u32 << (2 * half) {
            if let Some(sets) = by_size.get_mut(set.count_ones() as usize) {
                sets.push(set);
            }
        }
        let mut ranks = vec![0; 1 << (2 * half)];
        for sets in &by_size[..=half.div_ceil(2)] {
            for (rank, &set) in (0..).zip(sets) {
                ranks[set as usize] = rank;
            }
        }
        let patterns = (0..1usize << half).filter(|pattern| pattern.count_ones() as usize == half / 2).collect();
        Self { by_size, ranks, patterns }
    }

    pub fn of_size(&self, size: usize) -> &[u32] {
        &self.by_size[size]
    }

    /// Every way to deal half of a half's `columns`, rounded down, to its short band.
    fn deals(&self, columns: u32) -> impl Iterator<Item = u32> {
        // Two small tables spread a pattern's low and high five bits over `columns`.
        let mut spread = [[0; 32]; 2];
        for (place, column) in members(columns).enumerate() {
            let table = &mut spread[place / 5];
            let bit = 1 << (place % 5);
            for pattern in 0..bit {
                table[pattern | bit] = table[pattern] | 1 << column;
            }
        }
        self.patterns.iter().map(move |&pattern| spread[0][pattern % 32] | spread[1][pattern / 32 % 32])
    }
}

/// The numbers of the bits that are set, from the lowest.
fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The keys of all the placements in some rows, set of columns after set of columns.
struct Band {
    keys: Vec<u64>,
    starts: Vec<u32>,
}

impl Band {
    fn new(rows: &[RowKeys], sets: &ColumnSets, kernels: Kernels) -> Self {
        let Some((last, others)) = rows.split_last() else { return Self { keys: vec![0], starts: vec![0, 1] } };
        let shorter = Self::new(others, sets, kernels);
        let mut keys = Vec::new();
        let mut starts = vec![0];
        for &set in sets.of_size(rows.len()) {
            for column in members(set) {
                kernels.merge(shorter.within(set ^ 1 << column, sets), last[column].as_slice(), !0, &mut keys);
            }
            starts.push(keys.len() as u32);
        }
        Self { keys, starts }
    }

    fn within(&self, columns: u32, sets: &ColumnSets) -> &[u64] {
        let rank = usize::from(sets.ranks[columns as usize]);
        &self.keys[self.starts[rank] as usize..self.starts[rank + 1] as usize]
    }
}

pub struct Half<'a> {
    tall: Band,
    short: Band,
    seam: u64,
    sets: &'a ColumnSets,
    kernels: Kernels,
}

impl<'a> Half<'a> {
    pub fn new(rows: &[RowKeys], seam: u64, sets: &'a ColumnSets, kernels: Kernels) -> Self {
        let (short, tall) = rows.split_at(rows.len() / 2);
        let (short, tall) = rayon::join(|| Band::new(short, sets, kernels), || Band::new(tall, sets, kernels));
        Self { tall, short, seam, sets, kernels }
    }

    /// Replaces `keys` by those of the placements in `columns`, cut down to the seam.
    pub fn list(&self, columns: u32, keys: &mut Vec<u64>) {
        keys.clear();
        let lists = |dealt| (self.tall.within(columns ^ dealt, self.sets), self.short.within(dealt, self.sets));
        let deals: Vec<_> = self.sets.deals(columns).map(lists).collect();
        for (at, (tall, short)) in deals.iter().enumerate() {
            if let Some((tall, short)) = deals.get(at + LOOK_AHEAD) {
                prefetch(tall);
                prefetch(short);
            }
            self.kernels.merge(tall, short, self.seam, keys);
        }
    }
}
