//! The kernel on NEON, 8 boards at once. It is compiled only for targets that always have NEON, which is what makes
//! every intrinsic below safe.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::intrinsics::{methods, operators};
use super::kernel;
use super::schedule::{LaneSolver, run};
use super::vector::Vector;

pub const SOLVER: LaneSolver = |puzzles, goal| run(puzzles, goal, kernel::round::<8, Neon>);

#[derive(Clone, Copy)]
struct Neon(uint16x8_t);

operators!(Neon: Add add vaddq_u16, BitAnd bitand vandq_u16, BitOr bitor vorrq_u16);

impl Vector<8> for Neon {
    methods! {
        fn load(lanes: &[u16; 8]) -> Self { transmute::<[u16; 8], Self>(*lanes) }
        fn lanes(self) -> [u16; 8] { transmute::<Self, [u16; 8]>(self) }
        fn without(self, other: Self) -> Self { Self(vbicq_u16(self.0, other.0)) }
        fn where_zero(self, test: Self) -> Self { self & Self(vceqzq_u16(test.0)) }
        fn min(self, other: Self) -> Self { Self(vminq_u16(self.0, other.0)) }
        fn shift_left(self, bits: u16) -> Self { Self(vshlq_u16(self.0, vdupq_n_s16(bits as i16))) }
        fn count_ones(self) -> Self { Self(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u16(self.0)))) }
        fn zeros(self) -> u32 { vaddvq_u16(Self::load(&[1, 2, 4, 8, 16, 32, 64, 128]).where_zero(self).0).into() }
    }
}
