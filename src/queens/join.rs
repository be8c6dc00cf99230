//! Counts the pairs of keys, one from each of two lists, that share no bit.
//!
//! The longer list is dealt into blocks, and the keys of the other probe each block. Dealing goes by the seam's
//! likeliest diagonals, so that a block's keys have several in common and most probes need not visit it.

use super::kernels::{BLOCK, Kernels};
use super::keys::{GROUP, seam_bit};

/// `shared` is the number of diagonals in the seam. Both lists are left in disorder.
pub fn disjoint_pairs(tops: &mut Vec<u64>, bottoms: &mut Vec<u64>, shared: usize, kernels: Kernels) -> u64 {
    let (keys, probes) = if tops.len() > bottoms.len() { (tops, bottoms) } else { (bottoms, tops) };
    Join { shared, kernels }.count(keys, probes, 0)
}

struct Join {
    shared: usize,
    kernels: Kernels,
}

impl Join {
    /// The diagonals before `first` have been dealt by already.
    fn count(&self, mut keys: &mut [u64], probes: &[u64], first: usize) -> u64 {
        if probes.is_empty() {
            return 0;
        }
        let (mut found, mut passing) = (0, Vec::new());
        for rank in first..self.shared {
            if keys.len() <= BLOCK {
                break;
            }
            let bit = seam_bit(rank);
            // Whole blocks only: a block costs the same however few keys it has. The odd ones stay with the rest.
            let whole = move_to_front(keys, bit) / BLOCK * BLOCK;
            if whole > 0 {
                let holders;
                (holders, keys) = keys.split_at_mut(whole);
                passing.clear();
                self.kernels.merge(probes, &[bit], !bit, &mut passing);
                found += self.count(holders, &passing, rank + 1);
            }
        }
        let groups = self.shared.div_ceil(GROUP);
        found + keys.chunks(BLOCK).map(|block| self.kernels.probe(block, probes, groups)).sum::<u64>()
    }
}

/// Puts the keys that have `bit` first, with no branch to mispredict, and says how many they are.
fn move_to_front(keys: &mut [u64], bit: u64) -> usize {
    let mut front = 0;
    for at in 0..keys.len() {
        let holds = keys[at] & bit != 0;
        keys.swap(front, at);
        front += usize::from(holds);
    }
    front
}
