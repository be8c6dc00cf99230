//! The kernels for AVX-512. `select` packs as `merge` does, which tests eight pairs at a time:
//!
//! ```text
//!   many      [  a0    a1    a2    a3    a4    a5    a6    a7  ]
//!   few       [  b     b     b     b     b     b     b     b   ]
//!   fits         no    yes   no    no    yes   no    no    no
//!   stored    [ a1|b  a4|b   ··    ··    ··    ··    ··    ··  ]      the next store overwrites the rest
//! ```

use std::arch::x86_64::*;

use super::block::{self, Tables};

const LANES: usize = 8;

/// The variable is for measuring what a processor with AVX2 alone would do.
pub fn detected() -> bool {
    std::env::var_os("TUI_BACKTRACK_NO_AVX512").is_none()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx512f,avx512bw,popcnt")]
pub fn merge(many: &[u64], few: &[u64], keep: u64, merged: &mut Vec<u64>) {
    merged.reserve(many.len() * few.len() + LANES);
    let slots = merged.as_mut_ptr();
    let mut next = merged.len();
    let keep = _mm512_set1_epi64(keep as i64);
    for chunk in many.chunks(LANES) {
        let present = u8::MAX >> (LANES - chunk.len());
        // SAFETY: only the lanes that `chunk` has are read.
        let a = unsafe { _mm512_maskz_loadu_epi64(present, chunk.as_ptr().cast()) };
        for &b in few {
            let b = _mm512_set1_epi64(b as i64);
            let fits = _mm512_mask_testn_epi64_mask(present, a, b);
            let both = _mm512_and_si512(_mm512_or_si512(a, b), keep);
            // SAFETY: `next` has grown by at most one for each pair so far, and there is room for all the pairs and one
            // vector more.
            unsafe { _mm512_storeu_si512(slots.add(next).cast(), _mm512_mask_compress_epi64(both, fits, both)) };
            next += fits.count_ones() as usize;
        }
    }
    // SAFETY: every slot before `next` has been written.
    unsafe { merged.set_len(next) };
}

#[target_feature(enable = "avx512f,avx512bw,popcnt")]
pub fn select(keys: &[u64], bit: u64, wanted: u64, selected: &mut Vec<u64>) {
    selected.clear();
    selected.reserve(keys.len());
    let slots = selected.as_mut_ptr();
    let mut next = 0;
    let (chunks, rest) = keys.as_chunks::<LANES>();
    let bits = _mm512_set1_epi64(bit as i64);
    let wanteds = _mm512_set1_epi64(wanted as i64);
    for chunk in chunks {
        // SAFETY: a chunk is one vector long.
        let keys = unsafe { _mm512_loadu_si512(chunk.as_ptr().cast()) };
        let fits = _mm512_cmpeq_epi64_mask(_mm512_and_si512(keys, bits), wanteds);
        // SAFETY: there is room for all the keys, and `next` is at most the number before this chunk.
        unsafe { _mm512_storeu_si512(slots.add(next).cast(), _mm512_mask_compress_epi64(keys, fits, keys)) };
        next += fits.count_ones() as usize;
    }
    // SAFETY: every slot before `next` has been written.
    unsafe { selected.set_len(next) };
    selected.extend(rest.iter().filter(|&key| key & bit == wanted));
}

#[target_feature(enable = "avx512f,avx512bw,popcnt")]
pub fn probe(keys: &[u64], probes: &[u64], groups: usize, tables: &mut Tables) -> u64 {
    block::probe(keys, probes, groups, tables)
}
