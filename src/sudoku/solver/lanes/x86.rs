//! The kernel on AVX2 (16 boards at once) and AVX-512 (32).
//!
//! The vector types are private, and only the two `round` functions use them. Those cannot be called on a processor
//! that lacks their instructions, which is what makes every intrinsic below safe.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::intrinsics::{methods, operators};
use super::kernel::{self, Boards, LaneReport};
use super::schedule::{LaneSolver, run};
use super::vector::Vector;

pub fn solvers() -> impl Iterator<Item = LaneSolver> {
    // SAFETY: offered below only if the processor has AVX2.
    let avx2: LaneSolver = |puzzles, goal| run(puzzles, goal, |boards, busy| unsafe { round_avx2(boards, busy) });
    // SAFETY: offered below only if the processor has AVX-512BW.
    let avx512: LaneSolver = |puzzles, goal| run(puzzles, goal, |boards, busy| unsafe { round_avx512(boards, busy) });
    // The variable is for measuring what a processor with AVX2 alone would do.
    let has_avx512 = is_x86_feature_detected!("avx512bw") && std::env::var_os("TUI_BACKTRACK_NO_AVX512").is_none();
    [has_avx512.then_some(avx512), is_x86_feature_detected!("avx2").then_some(avx2)].into_iter().flatten()
}

#[target_feature(enable = "avx2")]
fn round_avx2(boards: &mut Boards<16>, busy: u32) -> LaneReport<16> {
    kernel::round::<16, Avx2>(boards, busy)
}

#[target_feature(enable = "avx512bw")]
fn round_avx512(boards: &mut Boards<32>, busy: u32) -> LaneReport<32> {
    kernel::round::<32, Avx512>(boards, busy)
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// The number of ones in each value of four bits.
const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

operators!(Avx2: Add add _mm256_add_epi16, BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256);
operators!(Avx512: Add add _mm512_add_epi16, BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512);

impl Vector<16> for Avx2 {
    methods! {
        fn load(lanes: &[u16; 16]) -> Self { transmute::<[u16; 16], Self>(*lanes) }
        fn lanes(self) -> [u16; 16] { transmute::<Self, [u16; 16]>(self) }
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn where_zero(self, test: Self) -> Self { self & Self(_mm256_cmpeq_epi16(test.0, Self::splat(0).0)) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epu16(self.0, other.0)) }
        fn shift_left(self, bits: u16) -> Self { Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits.into()))) }
        fn count_ones(self) -> Self {
            let ones = transmute::<[[u8; 16]; 2], __m256i>([ONES; 2]);
            let low = _mm256_shuffle_epi8(ones, (self & Self::splat(0x0f0f)).0);
            let high = _mm256_shuffle_epi8(ones, (Self(_mm256_srli_epi16(self.0, 4)) & Self::splat(0x0f0f)).0);
            Self(_mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1)))
        }
        fn zeros(self) -> u32 {
            let Self(zeros) = Self::splat(u16::MAX).where_zero(self);
            _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(zeros), _mm256_extracti128_si256(zeros, 1))) as u32
        }
    }
}

impl Vector<32> for Avx512 {
    methods! {
        fn load(lanes: &[u16; 32]) -> Self { transmute::<[u16; 32], Self>(*lanes) }
        fn lanes(self) -> [u16; 32] { transmute::<Self, [u16; 32]>(self) }
        fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn where_zero(self, test: Self) -> Self { Self(_mm512_maskz_mov_epi16(test.zeros(), self.0)) }
        fn min(self, other: Self) -> Self { Self(_mm512_min_epu16(self.0, other.0)) }
        fn shift_left(self, bits: u16) -> Self { Self(_mm512_sll_epi16(self.0, _mm_cvtsi32_si128(bits.into()))) }
        fn count_ones(self) -> Self {
            let ones = transmute::<[[u8; 16]; 4], __m512i>([ONES; 4]);
            let low = _mm512_shuffle_epi8(ones, (self & Self::splat(0x0f0f)).0);
            let high = _mm512_shuffle_epi8(ones, (Self(_mm512_srli_epi16(self.0, 4)) & Self::splat(0x0f0f)).0);
            Self(_mm512_maddubs_epi16(_mm512_add_epi8(low, high), _mm512_set1_epi8(1)))
        }
        fn zeros(self) -> u32 { _mm512_testn_epi16_mask(self.0, self.0) }
    }
}
