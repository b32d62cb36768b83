//! The RFC 6962 Merkle tree, kept as its right edge.

use sha2::{Digest as _, Sha256};

use crate::domain::Digest;

pub type Hash = [u8; 32];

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
    pub(super) fn push_subtree(&mut self, height: u32, mut hash: Hash, mut note: impl FnMut(u32, &Hash)) {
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

pub fn leaf_hash(leaf: &[u8]) -> Hash {
    Sha256::new().chain_update([0]).chain_update(leaf).finalize().into()
}

pub fn node_hash(left: &Hash, right: &Hash) -> Hash {
    Sha256::new().chain_update([1]).chain_update(left).chain_update(right).finalize().into()
}

/// The root over complete subtrees that lie side by side, the largest first.
pub fn root_of(subtrees: &[Hash]) -> Digest {
    let root = subtrees.iter().copied().rev().reduce(|right, left| node_hash(&left, &right));
    root.map_or_else(|| Digest::of(b""), Digest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_root_agrees_with_an_independent_implementation() {
        struct Stored(Vec<tlog_tiles::Hash>);

        impl tlog_tiles::HashReader for Stored {
            fn read_hashes(&self, indexes: &[u64]) -> Result<Vec<tlog_tiles::Hash>, tlog_tiles::Error> {
                Ok(indexes.iter().map(|index| self.0[*index as usize]).collect())
            }
        }

        let (mut tree, mut theirs) = (Tree::default(), Stored(Vec::new()));
        for size in 0..300 {
            let leaf = format!("leaf {size}");
            tree.push(leaf.as_bytes());
            let hashes = tlog_tiles::stored_hashes(size, leaf.as_bytes(), &theirs).unwrap();
            theirs.0.extend(hashes);

            assert_eq!(tree.root().0, tlog_tiles::tree_hash(size + 1, &theirs).unwrap().0);
            assert_eq!(Tree::from_frontier(tree.size(), tree.frontier()), Some(tree.clone()));
        }
    }

    #[test]
    #[ignore = "needs the public data set"]
    fn the_roots_are_those_of_the_certificate_transparency_vectors() {
        let path = std::env::var("COUNTERSIGN_TEST_DATA").unwrap() + "/vectors/rfc6962.json";
        let vectors: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let mut tree = Tree::default();
        let mut roots = vec![tree.root().to_string()];
        for leaf in vectors["leaves"].as_array().unwrap() {
            tree.push(&hex::decode(leaf.as_str().unwrap()).unwrap());
            roots.push(tree.root().to_string());
        }
        assert_eq!(serde_json::json!(roots), vectors["roots"]);
    }
}
