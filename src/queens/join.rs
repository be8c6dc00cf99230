//! Counts the pairs of keys, one from each of two lists, that share no bit.
//!
//! The longer list is dealt into blocks, and the keys of the other probe each block. Dealing goes by the seam's
//! likeliest diagonals, so that a block's keys have several in common and most probes need not visit it.

use super::kernels::{BLOCK, Kernels, Tables};
use super::keys::{GROUP, seam_bit};

/// One thread's working memory.
pub struct Join {
    /// The number of diagonals in the seam.
    shared: usize,
    kernels: Kernels,
    tables: Box<Tables>,
    spare_lists: Vec<[Vec<u64>; 3]>,
}

impl Join {
    pub fn new(shared: usize, kernels: Kernels) -> Self {
        Self { shared, kernels, tables: Box::default(), spare_lists: Vec::new() }
    }

    /// Uses up the lists.
    pub fn disjoint_pairs(&mut self, tops: &mut Vec<u64>, bottoms: &mut Vec<u64>) -> u64 {
        if tops.len() > bottoms.len() { self.count(tops, bottoms, 0) } else { self.count(bottoms, tops, 0) }
    }

    /// The diagonals before `first` have been dealt by already.
    fn count(&mut self, keys: &mut Vec<u64>, probes: &[u64], first: usize) -> u64 {
        if probes.is_empty() {
            return 0;
        }
        let [mut holders, mut others, mut passing] = self.spare_lists.pop().unwrap_or_default();
        let mut found = 0;
        for rank in first..self.shared {
            if keys.len() <= BLOCK {
                break;
            }
            let bit = seam_bit(rank);
            self.kernels.select(keys, bit, bit, &mut holders);
            // Whole blocks only: a block costs the same however few keys it has. The odd ones stay with the others.
            let whole = holders.len() / BLOCK * BLOCK;
            if whole == 0 {
                break;
            }
            self.kernels.select(keys, bit, 0, &mut others);
            others.extend(holders.drain(whole..));
            std::mem::swap(keys, &mut others);
            self.kernels.select(probes, bit, 0, &mut passing);
            found += self.count(&mut holders, &passing, rank + 1);
        }
        self.spare_lists.push([holders, others, passing]);
        let groups = self.shared.div_ceil(GROUP);
        found + keys.chunks(BLOCK).map(|block| self.kernels.probe(block, probes, groups, &mut self.tables)).sum::<u64>()
    }
}
