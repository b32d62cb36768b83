//! Keys, signed notes and checkpoints, against another implementation and the published examples.

use crate::domain::Digest;
use crate::evidence::{Checkpoint, NoteError, SigningKey, VerifierKey};

fn checkpoint() -> Checkpoint {
    Checkpoint { origin: "example/log".into(), size: 7, root: Digest::of(b"root") }
}

#[test]
fn a_checkpoint_opens_only_unchanged_and_with_its_own_key() {
    let (key, other) = (SigningKey::new("example/log", [1; 32]), SigningKey::new("example/log", [2; 32]));
    let note = checkpoint().sign(&key);

    assert_eq!(Checkpoint::open(&note, key.verifier()), Ok(checkpoint()));
    assert_eq!(Checkpoint::open(&note, other.verifier()), Err(NoteError::OtherKey));
    assert_eq!(
        Checkpoint::open(&note.replace("\n7\n", "\n6\n"), key.verifier()),
        Err(NoteError::BadSignature)
    );
    assert_eq!(Checkpoint::open(note.trim_end(), key.verifier()), Err(NoteError::Malformed));
}

#[test]
fn keys_and_notes_agree_with_an_independent_implementation() {
    for seed in 0..40 {
        let key = SigningKey::new("example/log", [seed; 32]);
        let signer = signed_note::StandardSigner::new(&key.to_secret_text()).unwrap();
        let mut theirs = signed_note::Note::new(b"some text\n", &[]).unwrap();
        theirs.add_sigs(&[&signer]).unwrap();

        assert_eq!(key.sign("some text\n").as_bytes(), theirs.to_bytes());
        assert_eq!(key.verifier().to_string().parse().as_ref(), Ok(key.verifier()));
        assert_eq!(SigningKey::from_secret_text(&key.to_secret_text()).unwrap().verifier(), key.verifier());
    }
}

#[test]
#[ignore = "needs the public data set"]
fn the_published_example_notes_open() {
    let path = std::env::var("COUNTERSIGN_TEST_DATA").unwrap() + "/vectors/signed-note.json";
    let vectors: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let examples = vectors["examples"].as_array().unwrap();
    assert_eq!(examples.len(), 2);
    for example in examples {
        let key: VerifierKey = example["verifier_key"].as_str().unwrap().parse().unwrap();
        assert_eq!(key.to_string().split('+').nth(1).unwrap(), example["key_id_hex"]);
        assert_eq!(key.open(example["note"].as_str().unwrap()).unwrap(), example["text"]);
    }
}
