//! Merkle roots and proofs, against another implementation and the Certificate Transparency vectors.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::evidence::proof::{Hash, Proof, Subtree, consistency};
use crate::evidence::{Checkpoint, Tree};

fn vectors() -> serde_json::Value {
    let path = std::env::var("COUNTERSIGN_TEST_DATA").unwrap() + "/vectors/rfc6962.json";
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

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
    let vectors = vectors();
    let mut tree = Tree::default();
    let mut roots = vec![tree.root().to_string()];
    for leaf in vectors["leaves"].as_array().unwrap() {
        tree.push(&hex::decode(leaf.as_str().unwrap()).unwrap());
        roots.push(tree.root().to_string());
    }
    assert_eq!(serde_json::json!(roots), vectors["roots"]);
}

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

/// The hashes of a proof, as an outsider reads them from its text.
fn path_of(proof: &Proof<'_>) -> Vec<Hash> {
    let text = proof.to_string();
    let lines = text.lines().skip(2).take_while(|line| !line.is_empty());
    lines.map(|line| BASE64.decode(line).unwrap().try_into().unwrap()).collect()
}

#[test]
fn every_proof_satisfies_an_independent_implementation_and_fits_only_its_own_leaf() {
    let leaves = Vec::from_iter((0..40).map(|byte| vec![byte]));
    for (size, index) in (1..=40).flat_map(|size| (0..size).map(move |index| (size, index))) {
        let (leaf, (mut proof, checkpoint)) =
            (&leaves[index as usize], prove(&leaves[..size as usize], index));
        let path = Vec::from_iter(path_of(&proof).into_iter().map(tlog_tiles::Hash));
        let root = tlog_tiles::Hash(checkpoint.root.0);

        tlog_tiles::check_record(&path, size, root, index, tlog_tiles::record_hash(leaf)).unwrap();
        assert!(proof.leads(leaf, &checkpoint) && !proof.leads(b"another", &checkpoint));
        assert_eq!(Proof::parse(&proof.to_string()).as_ref(), Some(&proof));
        for index in [index + 1, u64::MAX] {
            proof.index = index;
            assert!(!proof.leads(leaf, &checkpoint));
        }
    }
}

#[test]
fn every_consistency_proof_satisfies_an_independent_implementation_and_no_changed_one_holds() {
    let root = |leaves: Range<u64>| {
        let mut tree = Tree::default();
        leaves.for_each(|index| tree.push(&index.to_le_bytes()));
        tree.root()
    };
    for (old, new) in (1..=34).flat_map(|new| (1..=new).map(move |old| (old, new))) {
        let proof = Vec::from_iter(consistency::parts(old, new).into_iter().map(|leaves| root(leaves).0));
        let (short, long, other) = ((old, root(0..old)), (new, root(0..new)), root(99..100));
        let theirs = Vec::from_iter(proof.iter().copied().map(tlog_tiles::Hash));

        tlog_tiles::check_tree(&theirs, new, tlog_tiles::Hash(long.1.0), old, tlog_tiles::Hash(short.1.0))
            .unwrap();
        assert!(consistency::holds(short, long, &proof));
        assert!(
            !consistency::holds((old, other), long, &proof)
                && !consistency::holds(short, (new, other), &proof)
        );
        assert!(!consistency::holds(short, long, &[&proof[..], &[other.0]].concat()));
        assert!(old == new || !consistency::holds(long, short, &proof));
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
    let vectors = vectors();
    let leaves = vectors["leaves"].as_array().unwrap().iter();
    let leaves = Vec::from_iter(leaves.map(|leaf| hex::decode(leaf.as_str().unwrap()).unwrap()));
    let cases = vectors["inclusion"].as_array().unwrap();
    assert_eq!(cases.len(), 5);
    for case in cases {
        let (index, size) = (case["leaf_index"].as_u64().unwrap(), case["tree_size"].as_u64().unwrap());
        let (proof, checkpoint) = prove(&leaves[..size as usize], index);
        assert_eq!(serde_json::json!(Vec::from_iter(path_of(&proof).iter().map(hex::encode))), case["proof"]);
        assert!(proof.leads(&leaves[index as usize], &checkpoint));
    }
}
