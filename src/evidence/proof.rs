//! RFC 6962 inclusion proofs with their C2SP `tlog-proof` text, and proofs that one tree extends another.

use std::ops::Range;
use std::{fmt, iter};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::{Checkpoint, Tree, note};
pub use crate::domain::merkle::Hash;
use crate::domain::merkle::{climb, root_of, siblings};

const HEADER: &str = "c2sp.org/tlog-proof@v1";

/// A complete subtree. Its root never changes, however the log grows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Subtree {
    first: u64,
    pub height: u32,
}

impl Subtree {
    pub fn leaves(self) -> Range<u64> {
        self.first..self.first + (1 << self.height)
    }

    /// The subtrees whose roots make up the proof for a leaf: fewer than two for each level of the tree.
    pub fn for_proof(index: u64, size: u64) -> impl Iterator<Item = Self> {
        siblings(index, size).flat_map(Self::covering)
    }

    /// The root of the node over these leaves, from those of the subtrees that cover them.
    pub fn root_over(leaves: Range<u64>, root: impl Fn(Self) -> Option<Hash>) -> Option<Hash> {
        Some(root_of(&Self::covering(leaves).map(root).collect::<Option<Vec<_>>>()?).0)
    }

    /// The fewest subtrees that hold just these leaves, from left to right: fewer than two for each level.
    pub fn covering(mut leaves: Range<u64>) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let tallest_that_fits = leaves.end.saturating_sub(leaves.start).checked_ilog2()?;
            let subtree =
                Self { first: leaves.start, height: tallest_that_fits.min(leaves.start.trailing_zeros()) };
            leaves.start = subtree.leaves().end;
            Some(subtree)
        })
    }
}

impl Tree {
    /// Whether its first leaves are those of `short`. `root` gives the roots of the subtrees that cover the rest, and
    /// need not be trusted: no other roots lead to this tree.
    pub fn extends(&self, short: &Self, root: impl Fn(Subtree) -> Option<Hash>) -> bool {
        let grow = |mut tree: Self, subtree: Subtree| {
            tree.push_subtree(subtree.height, root(subtree)?, |_, _| {});
            Some(tree)
        };
        Subtree::covering(short.size()..self.size()).try_fold(short.clone(), grow).as_ref() == Some(self)
    }
}

/// That the leaf at an index is in the log that a checkpoint signs.
#[derive(Debug, PartialEq, Eq)]
pub struct Proof<'a> {
    pub index: u64,
    path: Vec<Hash>,
    /// The signed checkpoint.
    pub note: &'a str,
}

impl<'a> Proof<'a> {
    /// `None` if the root of one of [`Subtree::for_proof`] is not known.
    pub fn new(index: u64, size: u64, note: &'a str, root: impl Fn(Subtree) -> Option<Hash>) -> Option<Self> {
        let hash = |leaves| Subtree::root_over(leaves, &root);
        Some(Self { index, path: siblings(index, size).map(hash).collect::<Option<_>>()?, note })
    }

    /// Reads a proof with no `extra` line, as a ledger writes them.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (head, note) = text.split_once("\n\n")?;
        let mut lines = head.strip_prefix(HEADER)?.strip_prefix("\nindex ")?.split('\n');
        let index = note::decimal(lines.next()?)?;
        let path = lines.map(|line| BASE64.decode(line).ok()?.try_into().ok()).collect::<Option<_>>()?;
        Some(Self { index, path, note })
    }

    pub fn leads(&self, leaf: &[u8], to: &Checkpoint) -> bool {
        climb(leaf, self.index, to.size, &self.path) == Some(to.root)
    }
}

impl fmt::Display for Proof<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}\nindex {}", self.index)?;
        self.path.iter().try_for_each(|hash| writeln!(f, "{}", BASE64.encode(hash)))?;
        write!(f, "\n{}", self.note)
    }
}

/// RFC 6962 consistency proofs, for a witness, who has only the root of the shorter tree.
pub mod consistency {
    use std::ops::Range;

    use super::Hash;
    use crate::domain::Digest;
    use crate::domain::merkle::{node_hash, root_of};

    /// The leaves under each hash of the proof, from the bottom up.
    pub fn parts(old: u64, new: u64) -> Vec<Range<u64>> {
        let (mut node, mut parts) = (0..new, Vec::new());
        while 0 < old && old < node.end {
            let middle = node.start + (1 << (node.end - node.start - 1).ilog2());
            let (left, right) = (node.start..middle, middle..node.end);
            let sibling;
            (node, sibling) = if old <= middle { (left, right) } else { (right, left) };
            parts.push(sibling);
        }
        // A node that starts at 0 is the whole of the old tree, whose root is known.
        parts.extend((node.start > 0).then_some(node));
        parts.reverse();
        parts
    }

    /// Whether a tree extends another. Each is given as its size and its root.
    pub fn holds((old, old_root): (u64, Digest), (new, new_root): (u64, Digest), proof: &[Hash]) -> bool {
        let parts = parts(old, new);
        if parts.len() != proof.len() || old > new {
            return false;
        } else if old == 0 {
            return new > 0 || new_root == root_of(&[]);
        }
        let mut steps = parts.iter().zip(proof).peekable();
        let start = steps.next_if(|(leaves, _)| leaves.end == old).map_or(old_root.0, |(_, hash)| *hash);
        let climb =
            |(short, long): (Hash, Hash), (leaves, hash): (&Range<u64>, &Hash)| match leaves.start < old {
                true => (node_hash(hash, &short), node_hash(hash, &long)),
                false => (short, node_hash(&long, hash)),
            };
        steps.fold((start, start), climb) == (old_root.0, new_root.0)
    }
}
