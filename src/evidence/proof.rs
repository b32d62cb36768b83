//! RFC 6962 inclusion proofs with their C2SP `tlog-proof` text, and proofs that one tree extends another.

use std::ops::Range;
use std::{fmt, iter};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

pub use super::tree::Hash;
use super::tree::{leaf_hash, node_hash, root_of};
use super::{Checkpoint, Tree};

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

/// The leaves under each sibling on the way from a leaf up to the root. The last node of a level may have none.
fn siblings(index: u64, size: u64) -> impl Iterator<Item = Range<u64>> {
    (0..u64::BITS).filter_map(move |height| {
        let first = ((index >> height) ^ 1) << height;
        (first < size).then(|| first..size.min(first.saturating_add(1 << height)))
    })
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
        let hash =
            |leaves| Some(root_of(&Subtree::covering(leaves).map(&root).collect::<Option<Vec<_>>>()?).0);
        Some(Self { index, path: siblings(index, size).map(hash).collect::<Option<_>>()?, note })
    }

    /// Reads a proof with no `extra` line, as a ledger writes them.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (head, note) = text.split_once("\n\n")?;
        let mut lines = head.strip_prefix(HEADER)?.strip_prefix("\nindex ")?.split('\n');
        let digits = lines.next()?;
        let index = digits.parse().ok().filter(|index: &u64| index.to_string() == digits)?;
        let path = lines.map(|line| BASE64.decode(line).ok()?.try_into().ok()).collect::<Option<_>>()?;
        Some(Self { index, path, note })
    }

    pub fn leads(&self, leaf: &[u8], to: &Checkpoint) -> bool {
        let siblings = || siblings(self.index, to.size);
        let climb = |hash, (leaves, sibling): (Range<u64>, _)| {
            if leaves.start < self.index { node_hash(sibling, &hash) } else { node_hash(&hash, sibling) }
        };
        self.index < to.size
            && siblings().count() == self.path.len()
            && siblings().zip(&self.path).fold(leaf_hash(leaf), climb) == to.root.0
    }
}

impl fmt::Display for Proof<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}\nindex {}", self.index)?;
        self.path.iter().try_for_each(|hash| writeln!(f, "{}", BASE64.encode(hash)))?;
        write!(f, "\n{}", self.note)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prove(leaves: &[Vec<u8>], index: u64) -> (Proof<'static>, Checkpoint) {
        let root = |range: Range<u64>| {
            let mut tree = Tree::default();
            range.for_each(|index| tree.push(&leaves[index as usize]));
            tree.root()
        };
        let size = leaves.len() as u64;
        let proof = Proof::new(index, size, "note\n", |subtree| Some(root(subtree.leaves()).0)).unwrap();
        (proof, Checkpoint { origin: "log".into(), size, root: root(0..size) })
    }

    #[test]
    fn every_proof_satisfies_an_independent_implementation_and_fits_only_its_own_leaf() {
        let leaves = Vec::from_iter((0..40).map(|byte| vec![byte]));
        for (size, index) in (1..=40).flat_map(|size| (0..size).map(move |index| (size, index))) {
            let (leaf, (proof, checkpoint)) =
                (&leaves[index as usize], prove(&leaves[..size as usize], index));
            let path = Vec::from_iter(proof.path.iter().copied().map(tlog_tiles::Hash));
            let root = tlog_tiles::Hash(checkpoint.root.0);

            tlog_tiles::check_record(&path, size, root, index, tlog_tiles::record_hash(leaf)).unwrap();
            assert!(proof.leads(leaf, &checkpoint) && !proof.leads(b"another", &checkpoint));
            assert_eq!(Proof::parse(&proof.to_string()).as_ref(), Some(&proof));
            for index in [index + 1, u64::MAX] {
                assert!(!Proof { index, path: proof.path.clone(), note: "" }.leads(leaf, &checkpoint));
            }
        }
    }

    #[test]
    fn a_tree_extends_its_own_past_and_no_other() {
        let tree = |leaves: Range<u64>| {
            let mut tree = Tree::default();
            leaves.for_each(|index| tree.push(&index.to_be_bytes()));
            tree
        };
        let root = |subtree: Subtree| Some(tree(subtree.leaves()).root().0);
        for (long, short) in (0..40).flat_map(|long| (0..40).map(move |short| (long, short))) {
            assert_eq!(tree(0..long).extends(&tree(0..short), root), short <= long);
            assert!(!tree(0..long).extends(&tree(1..short + 2), root));
        }
    }

    #[test]
    fn a_proof_needs_fewer_than_two_subtrees_for_each_level() {
        for bits in [10, 30, 63] {
            assert_eq!(Subtree::for_proof(0, (1 << bits) - 1).count(), 2 * (bits - 1));
        }
    }

    #[test]
    #[ignore = "needs the public data set"]
    fn the_proofs_are_those_of_the_certificate_transparency_vectors() {
        let path = std::env::var("COUNTERSIGN_TEST_DATA").unwrap() + "/vectors/rfc6962.json";
        let vectors: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let leaves = vectors["leaves"].as_array().unwrap().iter();
        let leaves = Vec::from_iter(leaves.map(|leaf| hex::decode(leaf.as_str().unwrap()).unwrap()));
        let cases = vectors["inclusion"].as_array().unwrap();
        assert_eq!(cases.len(), 5);
        for case in cases {
            let (index, size) = (case["leaf_index"].as_u64().unwrap(), case["tree_size"].as_u64().unwrap());
            let (proof, checkpoint) = prove(&leaves[..size as usize], index);
            assert_eq!(serde_json::json!(Vec::from_iter(proof.path.iter().map(hex::encode))), case["proof"]);
            assert!(proof.leads(&leaves[index as usize], &checkpoint));
        }
    }
}
