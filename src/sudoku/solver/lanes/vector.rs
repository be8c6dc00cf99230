//! The few operations that the kernel asks of a vector, and the form of them that runs anywhere.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr};

/// `N` lanes of 16 bits. Addition wraps.
pub trait Vector<const N: usize>: Copy + Add<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn load(lanes: &[u16; N]) -> Self;
    fn lanes(self) -> [u16; N];
    /// `self & !other`
    fn without(self, other: Self) -> Self;
    /// All ones in the lanes that are equal, and 0 in the rest.
    fn equals(self, other: Self) -> Self;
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

/// Plain arrays, which the compiler turns into the SSE2 or NEON that every 64-bit processor has.
#[derive(Clone, Copy)]
pub struct Portable([u16; 8]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u16, u16) -> u16) -> Self {
        Self(from_fn(|lane| join(self.0[lane], other.0[lane])))
    }
}

impl Add for Portable {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_add)
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u16::bitand)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u16::bitor)
    }
}

impl Vector<8> for Portable {
    #[inline(always)]
    fn load(lanes: &[u16; 8]) -> Self {
        Self(*lanes)
    }

    #[inline(always)]
    fn lanes(self) -> [u16; 8] {
        self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { u16::MAX } else { 0 })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u16::min)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(from_fn(|lane| self.0[lane].count_ones() as u16))
    }

    #[inline(always)]
    fn shift_left(self, bits: u16) -> Self {
        Self(from_fn(|lane| self.0[lane] << bits))
    }

    #[inline(always)]
    fn zeros(self) -> u32 {
        (0..8).fold(0, |zeros, lane| zeros | u32::from(self.0[lane] == 0) << lane)
    }
}
