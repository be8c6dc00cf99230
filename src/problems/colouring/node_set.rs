//! A set of nodes, with a bit for each, so that all of a node's neighbours are looked at in one go.

use crate::problem_kit::graph_layout::MOST_GRAPH_NODES;

#[derive(Clone, Copy, Default)]
pub struct NodeSet(u128);

const _: () = assert!(MOST_GRAPH_NODES <= u128::BITS as usize);

impl NodeSet {
    pub fn of(nodes: impl Iterator<Item = usize>) -> Self {
        let mut set = Self::default();
        for node in nodes {
            set.insert(node);
        }
        set
    }

    #[inline]
    pub fn insert(&mut self, node: usize) {
        self.0 |= 1 << node;
    }

    #[inline]
    pub fn remove(&mut self, node: usize) {
        self.0 &= !(1 << node);
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// From the first to the last.
    #[inline]
    pub fn nodes(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            if self.0 == 0 {
                return None;
            }
            let node = self.0.trailing_zeros() as usize;
            // Clears the lowest bit.
            self.0 &= self.0 - 1;
            Some(node)
        })
    }
}
