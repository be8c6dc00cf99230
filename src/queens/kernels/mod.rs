//! The three inner loops, in a version for each kind of processor. All versions give the same results.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod block;
mod portable;

pub use block::{BLOCK, Tables};

/// Only `available` makes one, so holding it proves that this processor runs its functions.
#[derive(Clone, Copy)]
pub struct Kernels {
    merge: unsafe fn(&[u64], &[u64], u64, &mut Vec<u64>),
    select: unsafe fn(&[u64], u64, u64, &mut Vec<u64>),
    probe: unsafe fn(&[u64], &[u64], usize, &mut Tables) -> u64,
}

impl Kernels {
    const PORTABLE: Self = Self { merge: portable::merge, select: portable::select, probe: portable::probe };

    /// The slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let versions = [
            Some(Self::PORTABLE),
            #[cfg(target_arch = "x86_64")]
            avx2::detected().then_some(Self { merge: avx2::merge, select: avx2::select, probe: avx2::probe }),
            #[cfg(target_arch = "x86_64")]
            avx512::detected().then_some(Self { merge: avx512::merge, select: avx512::select, probe: avx512::probe }),
        ];
        versions.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::PORTABLE)
    }

    /// Appends `(a | b) & keep` for each `a` of `many` and `b` of `few` that share no bit, in any order.
    pub fn merge(self, many: &[u64], few: &[u64], keep: u64, merged: &mut Vec<u64>) {
        // SAFETY: `available` has seen the instructions that the function needs.
        unsafe { (self.merge)(many, few, keep, merged) }
    }

    /// Replaces `selected` by the keys for which `key & bit` is `wanted`.
    pub fn select(self, keys: &[u64], bit: u64, wanted: u64, selected: &mut Vec<u64>) {
        // SAFETY: `available` has seen the instructions that the function needs.
        unsafe { (self.select)(keys, bit, wanted, selected) }
    }

    /// Counts the pairs of one of at most [`BLOCK`] `keys` and one of `probes` that share no bit. Keys and probes hold
    /// only seam bits, in their lowest `groups` bytes.
    pub fn probe(self, keys: &[u64], probes: &[u64], groups: usize, tables: &mut Tables) -> u64 {
        // SAFETY: `available` has seen the instructions that the function needs.
        unsafe { (self.probe)(keys, probes, groups, tables) }
    }
}

/// Asks for the start of a list to be brought into the cache: a fixed length, so that no branch is mispredicted.
#[cfg(target_arch = "x86_64")]
pub fn prefetch(keys: &[u64]) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    const CACHE_LINES: usize = 6;
    const KEYS_IN_A_LINE: usize = 8;
    for line in 0..CACHE_LINES {
        // SAFETY: every x86-64 processor has the instruction, and it never faults, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(keys.as_ptr().wrapping_add(KEYS_IN_A_LINE * line).cast()) };
    }
}

#[cfg(not(target_arch = "x86_64"))]
pub fn prefetch(_keys: &[u64]) {}
