//! The kernel on plain arrays, for any processor. The compiler finds some vector instructions for it.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr};

use super::kernel;
use super::schedule::{LaneSolver, run};
use super::vector::Vector;

pub const SOLVER: LaneSolver = |puzzles, goal| run(puzzles, goal, kernel::round::<16, Portable>);

#[derive(Clone, Copy)]
struct Portable([u16; 16]);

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

impl Vector<16> for Portable {
    #[inline(always)]
    fn load(lanes: &[u16; 16]) -> Self {
        Self(*lanes)
    }

    #[inline(always)]
    fn lanes(self) -> [u16; 16] {
        self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn where_zero(self, test: Self) -> Self {
        self.zip(test, |a, test| if test == 0 { a } else { 0 })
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
        (0..16).fold(0, |zeros, lane| zeros | u32::from(self.0[lane] == 0) << lane)
    }
}
