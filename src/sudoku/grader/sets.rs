//! Sets of digits or places, sixteen at a time. Nothing here branches, so it compiles to vector instructions.

use std::array;

const BITS: [u16; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];

pub fn is_single(set: u16) -> bool {
    (set != 0) & has_at_most(set, 1)
}

pub fn without_lowest(set: u16) -> u16 {
    set & set.wrapping_sub(1)
}

pub fn has_at_most(set: u16, members: u32) -> bool {
    (0..members).fold(set, |rest, _| without_lowest(rest)) == 0
}

pub fn union(sets: &[u16; 16]) -> u16 {
    sets.iter().fold(0, |union, set| union | set)
}

/// A bit for each of the sets that passes.
pub fn set_of(sets: &[u16; 16], passes: impl Fn(u16) -> bool) -> u16 {
    union(&array::from_fn(|index| BITS[index] & all_if(passes(sets[index]))))
}

/// All ones for each member of the set, and zero for the others.
/// Inlined, it is compiled to scalar code.
#[inline(never)]
pub fn spread(set: u16) -> [u16; 16] {
    BITS.map(|bit| all_if(set & bit == bit))
}

fn all_if(condition: bool) -> u16 {
    u16::from(condition).wrapping_neg()
}
