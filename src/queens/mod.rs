//! Counting queens for when nobody is watching: the board's two halves are listed apart and met in the middle.
//!
//! ```text
//!   . . Q . . . . . .  ┐
//!   . . . . . Q . . .  │ top half: every placement in one set of columns, the *split*
//!   . . . . . . . . Q  │
//!   . Q . . . . . . .  ┘
//!   . . . . Q . . . .    middle: the rows left over, fixed first. A small even board has none
//!   . . . . . . Q . .  ┐
//!   . . . Q . . . . .  │ bottom half: every placement in the other columns
//!   Q . . . . . . . .  │
//!   . . . . . . . Q .  ┘
//! ```
//!
//! Given a middle and a split, rows and columns cannot clash. So a placement is kept as a *key*, one bit for each
//! diagonal that it holds, and the solutions are the pairs of a top key and a bottom key that share no bit.

mod distinct;
mod half;
mod join;
mod kernels;
mod keys;
mod middle;
mod share;

use std::sync::atomic::{AtomicUsize, Ordering};

pub use distinct::distinct;
use half::{ColumnSets, Half};
use join::Join;
use kernels::Kernels;
use keys::Keys;
use middle::{Geometry, Middle};
use share::{Scatter, Share};

/// The largest board: a half's diagonals just fit in a key.
pub const LARGEST: usize = 27;

/// A half has at most this many rows, which bounds its lists, and so memory, whatever the board.
const TALLEST_HALF: usize = 10;

/// How many splits a thread takes at a time.
const BATCH: usize = 8;

/// One of several even parts of the count for a board.
pub struct Count {
    geometry: Geometry,
    sets: ColumnSets,
    splits: Vec<u32>,
    share: Share,
    kernels: Kernels,
}

impl Count {
    /// Part `index` (from 0) of `of`, for `n` from 1 to [`LARGEST`].
    pub fn new(n: usize, index: u64, of: u64) -> Self {
        Self::of(Geometry { n, half: TALLEST_HALF.min(n / 2) }, index, of, Kernels::fastest())
    }

    fn of(geometry: Geometry, index: u64, of: u64, kernels: Kernels) -> Self {
        let sets = ColumnSets::new(geometry.half);
        let mut in_order = sets.of_size(geometry.half).to_vec();
        if of > 1 {
            // Scattering splits that are sorted by kind gives every part its share of each kind.
            in_order.sort_by_cached_key(|&split| geometry.kind_of_split(split));
        }
        let scatter = Scatter::new(in_order.len() as u64);
        let splits: Vec<_> = (0..in_order.len() as u64).map(|at| in_order[scatter.at(at) as usize]).collect();
        let share = Share::new(geometry.middles(), splits.len(), index, of);
        Self { geometry, sets, splits, share, kernels }
    }

    /// What the amounts that `run` reports add up to.
    pub fn length(&self) -> u64 {
        self.share.length()
    }

    /// Counts on every thread of the current rayon pool.
    pub fn run(&self, advance: impl Fn(u64) + Sync) -> u64 {
        let mut found = 0;
        for (number, positions) in self.share.pieces() {
            match Middle::numbered(self.geometry, number) {
                Some(middle) => {
                    let splits: Vec<_> = positions.map(|position| self.splits[position]).collect();
                    found += self.around(&middle, &splits, &advance);
                }
                None => advance(positions.len() as u64),
            }
        }
        found
    }

    fn around(&self, middle: &Middle, splits: &[u32], advance: &(impl Fn(u64) + Sync)) -> u64 {
        let keys = Keys::around(middle);
        let half = |rows| Half::new(rows, keys.seam(), &self.sets, self.kernels);
        let (top, bottom) = rayon::join(|| half(&keys.top), || half(&keys.bottom));
        let next = AtomicUsize::new(0);
        let found = rayon::broadcast(|_| {
            let mut tops = Vec::new();
            let mut bottoms = Vec::new();
            let mut found = 0;
            let mut join = Join::new(keys.shared, self.kernels);
            while let Some(batch) = splits.chunks(BATCH).nth(next.fetch_add(1, Ordering::Relaxed)) {
                for &split in batch {
                    let Some(weight) = middle.weight(split) else { continue };
                    top.list(split, &mut tops);
                    bottom.list(self.geometry.other_columns(split), &mut bottoms);
                    found += weight * join.disjoint_pairs(&mut tops, &mut bottoms);
                }
                advance(batch.len() as u64);
            }
            found
        });
        found.into_iter().sum()
    }
}

#[cfg(test)]
mod tests;
