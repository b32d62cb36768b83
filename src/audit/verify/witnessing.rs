//! Applies the auditor's policy to the cosignatures of an export, and compares their times with those of the events.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use super::text;
use crate::audit::replay::Entry;
use crate::audit::{COSIGNED_FILE, Finding};
use crate::bounded;
use crate::domain::{Digest, Position, Span, Timestamp};
use crate::evidence::{Checkpoint, Tree, WitnessPolicy};

/// Far more than clocks differ, or than the cosignatures that a server keeps are apart.
const TOLERANCE: Span = Span::minutes(60);

pub struct Witnessing {
    /// By their size, the roots that a witness of the policy has cosigned, and that the log has not reached yet.
    roots: BTreeMap<u64, Vec<Digest>>,
    /// By their size, when checkpoints had a quorum.
    quorums: BTreeMap<u64, Timestamp>,
    needs_a_quorum: bool,
    tree: Tree,
    /// Stretches of events that are dated too far from their first quorum.
    stretches: Vec<Stretch>,
    findings: Vec<Finding>,
}

struct Stretch {
    first: Position,
    last: Position,
    dated: Timestamp,
    witnessed: Timestamp,
}

impl Witnessing {
    /// `note` is the export's checkpoint. What cannot be read is a finding, and hides no other.
    pub fn of_export(folder: &Path, note: &str, policy: &WitnessPolicy) -> Self {
        let origin = Checkpoint::unverified(note).map(|last| last.origin).ok();
        let (mut notes, flaw) = read(folder);
        let mut findings =
            Vec::from_iter(flaw.map(|flaw| Finding::overall(format!("{COSIGNED_FILE}: {flaw}"))));
        if origin.as_ref().is_some_and(|origin| !policy.is_for(origin)) {
            findings.push(Finding::overall("the policy names other logs, and not this ledger"));
        }
        notes.extend(Checkpoint::unverified(note).map(|last| (last, note.to_owned())));
        let (mut roots, mut times) =
            (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, BTreeMap<_, Timestamp>>::new());
        for (checkpoint, note) in notes {
            for witness in policy.witnesses().filter(|_| Some(&checkpoint.origin) == origin.as_ref()) {
                let Some(cosignature) = witness.key.cosignature(&note) else { continue };
                roots.entry(checkpoint.size).or_default().push(checkpoint.root);
                let earliest =
                    times.entry(checkpoint.size).or_default().entry(&witness.name).or_insert(cosignature.at);
                *earliest = cosignature.at.min(*earliest);
            }
        }
        // A witness that has cosigned a log has seen all of its events, so its word counts for every shorter one.
        let (mut quorums, mut so_far) = (BTreeMap::new(), BTreeMap::<_, Timestamp>::new());
        for (size, cosigned) in times.into_iter().rev() {
            for (name, at) in cosigned {
                so_far.entry(name).and_modify(|earliest| *earliest = at.min(*earliest)).or_insert(at);
            }
            quorums.extend(policy.met_at(|witness| so_far.get(&witness.name).copied()).map(|at| (size, at)));
        }
        let needs_a_quorum = policy.asks_for_a_witness();
        Self { roots, quorums, needs_a_quorum, tree: Tree::default(), stretches: Vec::new(), findings }
    }

    pub fn take(&mut self, entry: &Entry) -> Option<Finding> {
        let (position, dated) = (entry.event.position, entry.event.at);
        self.tree.push(entry.leaf().as_bytes());
        if let Some((_, &witnessed)) = self.quorums.range(self.tree.size()..).next()
            && !(witnessed - TOLERANCE..=witnessed + TOLERANCE).contains(&dated)
        {
            let goes_on = |it: &&mut Stretch| {
                it.last.next() == position && (it.dated < it.witnessed) == (dated < witnessed)
            };
            match self.stretches.last_mut().filter(goes_on) {
                Some(stretch) => stretch.last = position,
                None => self.stretches.push(Stretch { first: position, last: position, dated, witnessed }),
            }
        }
        let is_another = self.roots.remove(&self.tree.size())?.iter().any(|root| *root != self.tree.root());
        is_another.then(|| Finding::at(position, "a witness cosigned another log of this length"))
    }

    /// The last findings, and the notices.
    pub fn finish(self) -> (Vec<Finding>, Vec<Finding>) {
        let longer = self.roots.keys().next_back().filter(|size| **size > 0);
        let mut findings = self.findings;
        findings.extend(longer.map(|size| {
            Finding::overall(format!("a witness cosigned {size} events, and the export has fewer"))
        }));
        let witnessed = self.quorums.keys().next_back().copied().unwrap_or(0);
        if self.needs_a_quorum && witnessed < self.tree.size() {
            findings.push(Finding::at(
                Position(witnessed),
                "from here on, the log lacks the cosignatures that the policy asks for",
            ));
        }
        let no_quorum = "your policy's quorum is `none`, so no witness need have seen this log";
        let no_quorum = (!self.needs_a_quorum).then(|| Finding::overall(no_quorum));
        (findings, no_quorum.into_iter().chain(self.stretches.iter().map(Stretch::notice)).collect())
    }
}

/// The export's earlier checkpoints, each with its note, and the first thing that is wrong with their file.
fn read(folder: &Path) -> (Vec<(Checkpoint, String)>, Option<String>) {
    let bytes = match bounded::read_file(folder.join(COSIGNED_FILE), bounded::MAX_DATA_BYTES) {
        Ok(bytes) => bytes,
        Err(error) => return (Vec::new(), (error.kind() != ErrorKind::NotFound).then(|| error.to_string())),
    };
    let (mut notes, mut flaw) = (Vec::new(), None);
    for (number, line) in (1..).zip(bytes.split_inclusive(|byte| *byte == b'\n')) {
        let note = serde_json::from_slice::<String>(line).ok();
        match note.and_then(|note| Some((Checkpoint::unverified(&note).ok()?, note))) {
            Some(note) => notes.push(note),
            None => _ = flaw.get_or_insert_with(|| format!("line {number} is no checkpoint")),
        }
    }
    (notes, flaw)
}

impl Stretch {
    fn notice(&self) -> Finding {
        let (dated, witnessed) = (text::time(self.dated), text::time(self.witnessed));
        let others =
            (self.last > self.first).then(|| format!("; the events up to {} are as far off", self.last));
        let words = format!(
            "it is dated {dated}, and was first witnessed at {witnessed}{}",
            others.unwrap_or_default()
        );
        Finding::at(self.first, words)
    }
}
