//! The kernels for any processor.
//!
//! ```text
//!   merged   [ kept  kept  kept | next ]     every pair is written at `next`, which moves on only if the pair fits
//! ```

use super::block::{self, Tables};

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

pub fn select(keys: &[u64], bit: u64, wanted: u64, selected: &mut Vec<u64>) {
    selected.resize(keys.len(), 0);
    let slots = selected.as_mut_slice();
    let mut next = 0;
    for &key in keys {
        slots[next] = key;
        next += usize::from(key & bit == wanted);
    }
    selected.truncate(next);
}

pub fn probe(keys: &[u64], probes: &[u64], groups: usize, tables: &mut Tables) -> u64 {
    block::probe(keys, probes, groups, tables)
}
