//! An export held in memory, to be read, altered and signed again with libraries that are not ours.

use std::fs;

use countersign::{Verification, VerifierKey};
use signed_note::{Note, StandardSigner};
use tempfile::TempDir;
use tlog_tiles::{Checkpoint, Hash, HashReader};

use crate::office::Office;

#[derive(Debug, Clone, PartialEq)]
pub struct Export {
    pub events: Vec<String>,
    pub content: Vec<String>,
    pub checkpoint: String,
    pub verifier_key: VerifierKey,
    pub signing_key: String,
}

impl Export {
    pub async fn of(office: &Office) -> Self {
        let folder = TempDir::new().unwrap();
        office.ledger.export(&office.keys, &folder).await.unwrap();
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        let lines = |name| read(name).split_terminator('\n').map(String::from).collect();
        let signing_key = fs::read_to_string(office.folder.path().join("keys/main.key")).unwrap();
        Self {
            events: lines("events.jsonl"),
            content: lines("content.jsonl"),
            checkpoint: read("checkpoint"),
            verifier_key: office.verifier_key.clone(),
            signing_key: signing_key.trim_end().into(),
        }
    }

    pub fn write(&self) -> TempDir {
        let folder = TempDir::new().unwrap();
        let text = |lines: &[String]| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
        fs::write(folder.path().join("events.jsonl"), text(&self.events)).unwrap();
        fs::write(folder.path().join("content.jsonl"), text(&self.content)).unwrap();
        fs::write(folder.path().join("checkpoint"), &self.checkpoint).unwrap();
        folder
    }

    pub fn verify(&self) -> Verification {
        countersign::verify(self.write(), &self.verifier_key, None)
    }

    pub fn altered(&self, alter: impl FnOnce(&mut Self)) -> Self {
        let mut copy = self.clone();
        alter(&mut copy);
        copy
    }

    /// The position of the first event of this type.
    pub fn first(&self, kind: &str) -> usize {
        self.events.iter().position(|line| line.contains(&format!(r#""type":"{kind}""#))).unwrap()
    }

    pub fn replace(&mut self, position: usize, from: &str, to: &str) {
        assert!(self.events[position].contains(from), "no {from} in {}", self.events[position]);
        self.events[position] = self.events[position].replacen(from, to, 1);
    }

    fn hashes(&self) -> Stored {
        let mut stored = Stored(Vec::new());
        for (index, line) in (0..).zip(&self.events) {
            let hashes = tlog_tiles::stored_hashes(index, line.as_bytes(), &stored).unwrap();
            stored.0.extend(hashes);
        }
        stored
    }

    fn size(&self) -> u64 {
        self.events.len() as u64
    }

    pub fn root(&self) -> Hash {
        tlog_tiles::tree_hash(self.size(), &self.hashes()).unwrap()
    }

    /// What a holder of the signing key can do: a good checkpoint for whatever the events now are.
    pub fn signed_again(self) -> Self {
        Self { checkpoint: self.sign(self.size(), self.root()), ..self }
    }

    pub fn sign(&self, size: u64, root: Hash) -> String {
        let origin = self.signing_key.split('+').nth(2).unwrap();
        let mut note = Note::new(&Checkpoint::new(origin, size, root, "").unwrap().to_bytes(), &[]).unwrap();
        note.add_sigs(&[&StandardSigner::new(&self.signing_key).unwrap()]).unwrap();
        String::from_utf8(note.to_bytes()).unwrap()
    }

    /// What asks a witness that has seen `old` events to cosign it.
    pub fn add_checkpoint(&self, old: usize) -> String {
        let proof =
            (old > 0).then(|| tlog_tiles::prove_tree(self.size(), old as u64, &self.hashes()).unwrap());
        format!("old {old}\n{}\n{}", lines(proof.unwrap_or_default()), self.checkpoint)
    }

    pub fn proof(&self, index: usize, note: &str) -> String {
        let path = tlog_tiles::prove_record(self.size(), index as u64, &self.hashes()).unwrap();
        format!("c2sp.org/tlog-proof@v1\nindex {index}\n{}\n{note}", lines(path))
    }
}

fn lines(hashes: Vec<Hash>) -> String {
    hashes.iter().map(|hash| format!("{hash}\n")).collect()
}

struct Stored(Vec<Hash>);

impl HashReader for Stored {
    fn read_hashes(&self, indexes: &[u64]) -> Result<Vec<Hash>, tlog_tiles::Error> {
        Ok(indexes.iter().map(|index| self.0[*index as usize]).collect())
    }
}

#[track_caller]
pub fn assert_finds(report: &Verification, position: Option<usize>, problem: &str) {
    let position = position.map(|position| countersign::Position(position as u64));
    let is_found =
        report.findings.iter().any(|found| found.position == position && found.problem.contains(problem));
    assert!(is_found && !report.ok, "expected {problem:?} at {position:?}, in {report:#?}");
}
