//! The kernels for any processor.
//!
//! ```text
//!   merged   [ kept  kept  kept | next ]     every pair is written at `next`, which moves on only if the pair fits
//! ```

use super::block;

pub fn merge(many: &[u64], few: &[u64], keep: u64, merged: &mut Vec<u64>) {
    let mut next = merged.len();
    merged.resize(next + many.len() * few.len(), 0);
    let slots = merged.as_mut_slice();
    for b in few {
        for a in many {
            slots[next] = (a | b) & keep;
            next += usize::from(a & b == 0);
        }
    }
    merged.truncate(next);
}

pub fn probe(keys: &[u64], probes: &[u64], groups: usize) -> u64 {
    block::probe(keys, probes, groups)
}
