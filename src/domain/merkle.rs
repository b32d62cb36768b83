//! The hashes and the paths of an RFC 6962 tree.

use std::ops::Range;

use sha2::{Digest as _, Sha256};

use super::Digest;

pub type Hash = [u8; 32];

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

/// The leaves under each sibling on the way from a leaf up to the root. The last node of a level may have none.
pub fn siblings(index: u64, size: u64) -> impl Iterator<Item = Range<u64>> {
    (0..u64::BITS).filter_map(move |height| {
        let first = ((index >> height) ^ 1) << height;
        (first < size).then(|| first..size.min(first.saturating_add(1 << height)))
    })
}

/// The root to which a path leads from a leaf. `None` if a tree of that size has no such path.
pub fn climb(leaf: &[u8], index: u64, size: u64, path: &[Hash]) -> Option<Digest> {
    let step = |hash, (leaves, sibling): (Range<u64>, _)| {
        if leaves.start < index { node_hash(sibling, &hash) } else { node_hash(&hash, sibling) }
    };
    (index < size && siblings(index, size).count() == path.len())
        .then(|| Digest(siblings(index, size).zip(path).fold(leaf_hash(leaf), step)))
}
