//! Exports, as someone with the signing key could forge them: one that passes is what its checkpoint signs,
//! and the memory that the verifier is given changes no result.
//!
//! An input holds the signing key, the checkpoint, the events and the content, with form feeds between them.
//! With the key inside, an input that fails can be run again without the ledger that it came from.
#![no_main]

use std::fs;

use countersign::{
    Verifier,
    fuzzing::{Checkpoint, SigningKey, Tree},
};
use countersign_fuzz::Choices;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((mut choices, rest)) = Choices::split_off(input) else { return };
    let parts = Vec::from_iter(rest.splitn(4, |&byte| byte == 0x0C));
    let [key, kept, events, content] = parts[..] else { return };
    let key = SigningKey::from_secret_text(&String::from_utf8_lossy(key))
        .unwrap_or_else(|_| SigningKey::new("example/log", [1; 32]));
    let kept = String::from_utf8_lossy(kept);

    let mut leaves = Vec::from_iter(events.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::to_vec));
    if !choices.flag() {
        for line in content.split(|&byte| byte == b'\n') {
            commit_to(line, &mut leaves);
        }
    }
    let checkpoint = checkpoint_of(&leaves, &key);
    let note = if choices.flag() { kept.to_string() } else { checkpoint.sign(&key) };
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("checkpoint"), &note).unwrap();
    fs::write(folder.path().join("events.jsonl"), leaves.concat()).unwrap();
    fs::write(folder.path().join("content.jsonl"), content).unwrap();

    let since = choices.flag().then_some(&*kept);
    let verifier = || since.into_iter().fold(Verifier::new(key.verifier()), Verifier::since);
    let report = verifier().verify(folder.path());
    if report.ok {
        assert_eq!(report.events, checkpoint.size);
        assert_eq!(Checkpoint::unverified(&note), Ok(checkpoint));
    }
    if choices.flag() {
        assert_eq!(verifier().memory(4096).verify(folder.path()), report);
    }
});

/// Mends the commitment of the event that a line of content belongs to, if there is one.
fn commit_to(line: &[u8], leaves: &mut [Vec<u8>]) -> Option<()> {
    #[derive(serde::Deserialize)]
    struct Line {
        position: usize,
        content: Box<RawValue>,
    }

    const FIELD: &[u8] = br#""content":""#;
    let Line { position, content } = serde_json::from_slice(line).ok()?;
    let leaf = leaves.get_mut(position).filter(|_| !content.get().starts_with(r#"{"erased":"#))?;
    let start = leaf.windows(FIELD.len()).rposition(|bytes| bytes == FIELD)? + FIELD.len();
    // Its line end stays, so that the file has the leaves that are signed.
    let digits = leaf.get_mut(start..start + 64).filter(|digits| !digits.contains(&b'\n'))?;
    hex::encode_to_slice(Sha256::digest(content.get()), digits).ok()
}

fn checkpoint_of(leaves: &[Vec<u8>], key: &SigningKey) -> Checkpoint {
    let mut tree = Tree::default();
    for leaf in leaves {
        tree.push(leaf.strip_suffix(b"\n").unwrap_or(leaf));
    }
    let origin = key.verifier().to_string().split('+').next().unwrap().to_owned();
    Checkpoint { origin, size: tree.size(), root: tree.root() }
}
