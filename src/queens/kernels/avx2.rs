//! The kernels for AVX2. `merge` tests four pairs at a time:
//!
//! ```text
//!   many      [  a0    a1    a2    a3  ]
//!   few       [  b     b     b     b   ]
//!   fits         no    yes   no    yes        → 0b1010, which picks a shuffle from `PACK`
//!   stored    [ a1|b  a3|b   ··    ··  ]      the next store overwrites the rest
//! ```

use std::arch::x86_64::*;

use super::block;

const LANES: usize = 4;

/// For each set of lanes, the 32-bit shuffle that brings them to the front.
static PACK: [[u32; 2 * LANES]; 1 << LANES] = {
    let mut shuffles = [[0; 2 * LANES]; 1 << LANES];
    let mut set = 0;
    while set < shuffles.len() {
        let (mut left, mut to) = (set, 0);
        while left != 0 {
            shuffles[set][to] = 2 * left.trailing_zeros();
            shuffles[set][to + 1] = 2 * left.trailing_zeros() + 1;
            (left, to) = (left & (left - 1), to + 2);
        }
        set += 1;
    }
    shuffles
};

pub fn detected() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,popcnt")]
pub fn merge(many: &[u64], few: &[u64], keep: u64, merged: &mut Vec<u64>) {
    merged.reserve(many.len() * few.len() + LANES);
    let (slots, mut next) = (merged.as_mut_ptr(), merged.len());
    let keep = _mm256_set1_epi64x(keep as i64);
    for chunk in many.chunks(LANES) {
        let present = _mm256_cmpgt_epi64(_mm256_set1_epi64x(chunk.len() as i64), _mm256_setr_epi64x(0, 1, 2, 3));
        // SAFETY: only the lanes that `chunk` has are read.
        let a = unsafe { _mm256_maskload_epi64(chunk.as_ptr().cast(), present) };
        // Zero in the lanes that are present. In the others it has bits that `a & b`, being zero, cannot equal.
        let no_clash = _mm256_cmpeq_epi64(present, _mm256_setzero_si256());
        for &b in few {
            let b = _mm256_set1_epi64x(b as i64);
            let fits = _mm256_cmpeq_epi64(_mm256_and_si256(a, b), no_clash);
            let fits = _mm256_movemask_pd(_mm256_castsi256_pd(fits)) as usize;
            let both = _mm256_and_si256(_mm256_or_si256(a, b), keep);
            // SAFETY: a shuffle is one vector long. `next` has grown by at most one for each pair so far, and there is
            // room for all the pairs and one vector more.
            unsafe {
                let shuffle = _mm256_loadu_si256(PACK[fits].as_ptr().cast());
                _mm256_storeu_si256(slots.add(next).cast(), _mm256_permutevar8x32_epi32(both, shuffle));
            }
            next += fits.count_ones() as usize;
        }
    }
    // SAFETY: every slot before `next` has been written.
    unsafe { merged.set_len(next) };
}

#[target_feature(enable = "avx2,popcnt")]
pub fn probe(keys: &[u64], probes: &[u64], groups: usize) -> u64 {
    block::probe(keys, probes, groups)
}
