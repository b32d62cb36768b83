//! The RFC 6962 Merkle tree, kept as its right edge.

use crate::domain::Digest;
use crate::domain::merkle::{Hash, leaf_hash, node_hash, root_of};

/// Enough of a tree to add a leaf and to work out the root: one hash for each bit set in its size.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tree {
    size: u64,
    /// The roots of its complete subtrees, the largest first.
    frontier: Vec<Hash>,
}

impl Tree {
    /// `None` if the bytes are not the frontier of a tree of that size.
    pub fn from_frontier(size: u64, bytes: &[u8]) -> Option<Self> {
        let (hashes, rest) = bytes.as_chunks();
        (rest.is_empty() && hashes.len() == size.count_ones() as usize)
            .then(|| Self { size, frontier: hashes.to_vec() })
    }

    pub fn frontier(&self) -> &[u8] {
        self.frontier.as_flattened()
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn push(&mut self, leaf: &[u8]) {
        self.push_noting(leaf, |_, _| {});
    }

    /// Also tells of each subtree that the leaf completes, from the lowest up: its height and its root.
    pub fn push_noting(&mut self, leaf: &[u8], note: impl FnMut(u32, &Hash)) {
        self.push_subtree(0, leaf_hash(leaf), note);
    }

    /// Adds a complete subtree by its root. The tree's size must be a multiple of the subtree's.
    pub fn push_subtree(&mut self, height: u32, mut hash: Hash, mut note: impl FnMut(u32, &Hash)) {
        // The addition carries through the trailing ones of the size, and each carry joins two subtrees.
        let kept = self.frontier.len() - (self.size >> height).trailing_ones() as usize;
        for (left, height) in self.frontier.drain(kept..).rev().zip(height + 1..) {
            hash = node_hash(&left, &hash);
            note(height, &hash);
        }
        self.frontier.push(hash);
        self.size += 1 << height;
    }

    pub fn root(&self) -> Digest {
        root_of(&self.frontier)
    }
}
