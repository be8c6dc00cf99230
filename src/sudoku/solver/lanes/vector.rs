//! The few operations that the kernel asks of a vector.

use std::ops::{Add, BitAnd, BitOr};

/// `N` lanes of 16 bits. Addition wraps.
pub trait Vector<const N: usize>: Copy + Add<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn load(lanes: &[u16; N]) -> Self;
    fn lanes(self) -> [u16; N];
    /// `self & !other`
    fn without(self, other: Self) -> Self;
    /// Keeps the lanes where `test` holds 0, and clears the rest.
    fn where_zero(self, test: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn count_ones(self) -> Self;
    fn shift_left(self, bits: u16) -> Self;
    /// A bit for each lane that holds 0.
    fn zeros(self) -> u32;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::load(&[value; N])
    }
}
