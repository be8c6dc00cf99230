//! The functions of `mod.rs` in this folder, for processors with AVX2.
//!
//! A key has a bit for each diagonal that its queens take, so two keys fit together if they share no bit. `merge` tests
//! four pairs at a time, and stores those that fit side by side. `select` stores its keys in the same way.
//!
//! ```text
//!   many      [  a0    a1    a2    a3  ]
//!   few       [  b     b     b     b   ]
//!   fits         no    yes   no    yes        → 0b1010, which picks a shuffle from `PACK`
//!   stored    [ a1|b  a3|b   ··    ··  ]      the next store overwrites the rest
//! ```

use std::arch::x86_64::*;

use super::block::{self, Tables};

const LANES: usize = 4;

/// For each set of lanes, the 32-bit shuffle that brings them to the front.
static PACK: [[u32; 2 * LANES]; 1 << LANES] = {
    let mut shuffles = [[0; 2 * LANES]; 1 << LANES];
    let mut set = 0;
    while set < shuffles.len() {
        let mut lanes_left = set;
        let mut to = 0;
        while lanes_left != 0 {
            // A lane of 64 bits is moved as two halves.
            let lane = lanes_left.trailing_zeros();
            shuffles[set][to] = 2 * lane;
            shuffles[set][to + 1] = 2 * lane + 1;
            lanes_left &= !(1 << lane);
            to += 2;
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
    let slots = merged.as_mut_ptr();
    let mut next = merged.len();
    let keep = _mm256_set1_epi64x(keep as i64);
    for chunk in many.chunks(LANES) {
        let present = _mm256_cmpgt_epi64(_mm256_set1_epi64x(chunk.len() as i64), _mm256_setr_epi64x(0, 1, 2, 3));
        // SAFETY: only the lanes that `chunk` has are read.
        let a = unsafe { _mm256_maskload_epi64(chunk.as_ptr().cast(), present) };
        // A pair fits where `a & b` equals this. It is zero in the lanes that the chunk fills. In the others it is all ones,
        // while `a` is zero, so they never fit.
        let no_clash = _mm256_cmpeq_epi64(present, _mm256_setzero_si256());
        for &b in few {
            let b = _mm256_set1_epi64x(b as i64);
            let fits = _mm256_cmpeq_epi64(_mm256_and_si256(a, b), no_clash);
            let both = _mm256_and_si256(_mm256_or_si256(a, b), keep);
            // SAFETY: `next` has grown by at most one for each pair so far, and there is room for all the pairs and one
            // vector more.
            next += unsafe { pack(both, fits, slots.add(next)) };
        }
    }
    // SAFETY: every slot before `next` has been written.
    unsafe { merged.set_len(next) };
}

#[target_feature(enable = "avx2,popcnt")]
pub fn select(keys: &[u64], bit: u64, wanted: u64, selected: &mut Vec<u64>) {
    selected.clear();
    selected.reserve(keys.len());
    let slots = selected.as_mut_ptr();
    let mut next = 0;
    let (chunks, rest) = keys.as_chunks::<LANES>();
    let bits = _mm256_set1_epi64x(bit as i64);
    let wanteds = _mm256_set1_epi64x(wanted as i64);
    for chunk in chunks {
        // SAFETY: a chunk is one vector long.
        let keys = unsafe { _mm256_loadu_si256(chunk.as_ptr().cast()) };
        let fits = _mm256_cmpeq_epi64(_mm256_and_si256(keys, bits), wanteds);
        // SAFETY: there is room for all the keys, and `next` is at most the number before this chunk.
        next += unsafe { pack(keys, fits, slots.add(next)) };
    }
    // SAFETY: every slot before `next` has been written.
    unsafe { selected.set_len(next) };
    selected.extend(rest.iter().filter(|&key| key & bit == wanted));
}

/// Writes the lanes of `keys` that `fits` marks, and says how many they are.
///
/// # Safety
/// There must be room for a whole vector at `to`.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn pack(keys: __m256i, fits: __m256i, to: *mut u64) -> usize {
    let fits = _mm256_movemask_pd(_mm256_castsi256_pd(fits)) as usize;
    // SAFETY: a shuffle is one vector long, and the caller has made room.
    unsafe {
        let shuffle = _mm256_loadu_si256(PACK[fits].as_ptr().cast());
        _mm256_storeu_si256(to.cast(), _mm256_permutevar8x32_epi32(keys, shuffle));
    }
    fits.count_ones() as usize
}

#[target_feature(enable = "avx2,popcnt")]
pub fn probe(keys: &[u64], probes: &[u64], groups: usize, tables: &mut Tables) -> u64 {
    block::probe(keys, probes, groups, tables)
}
