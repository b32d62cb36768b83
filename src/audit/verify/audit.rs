//! The checks that go from one event to the next. `verify` runs them on an export, and a witness on a log that grows.

use std::io;

use super::proposals::Proposals;
use super::signatures::{Signatures, Votes};
use super::texts::Texts;
use crate::audit::Finding;
use crate::audit::keys::KeyChain;
use crate::audit::reperform::Reperformance;
use crate::audit::replay::Entry;
use crate::evidence::{AllowedSigners, VerifierKey};

/// Where the events come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Export,
    /// Text is read before it is erased. Payments rest on the result, so no break is only a notice.
    Live,
}

pub struct Audit {
    pub keys: KeyChain,
    texts: Texts,
    proposals: Proposals,
    reperformance: Reperformance,
    signatures: Signatures,
}

impl Audit {
    /// Each of its tables takes about `room` bytes of memory.
    pub fn new(key: &VerifierKey, signers: Option<AllowedSigners>, source: Source, room: usize) -> Self {
        Self {
            keys: KeyChain::new(key),
            texts: Texts::within(room, source),
            proposals: Proposals::within(room / 16),
            reperformance: Reperformance::within(room),
            signatures: Signatures::new(signers, source),
        }
    }

    pub fn take(&mut self, entry: &Entry) -> io::Result<Vec<Finding>> {
        let mut findings = Vec::from_iter(self.keys.follow(&entry.event));
        findings.extend(self.texts.check(entry, self.reperformance.authority())?);
        if !self.proposals.take(&entry.event, entry.content.as_ref())? {
            findings
                .push(Finding::at(entry.event.position, "what it shows its approvers is not what it does"));
        }
        findings.extend(self.signatures.follow(&entry.event, &mut self.reperformance)?);
        findings.extend(self.reperformance.take(entry)?);
        Ok(findings)
    }

    /// Why the events so far could not pass if the log ended here, though none of them is wrong.
    pub fn lack(&self) -> Option<&'static str> {
        let lacks = [
            (self.reperformance.is_within_a_command(), "it ends in the middle of a command"),
            (self.texts.awaits_an_erasure(), "text is missing that no event so far has erased"),
        ];
        lacks.into_iter().find_map(|(holds, lack)| holds.then_some(lack)).or(self.signatures.lack())
    }

    /// The last findings, the notices, and what the votes rest on.
    pub fn finish(&mut self) -> io::Result<(Vec<Finding>, Vec<Finding>, Votes)> {
        let mut findings = Vec::from_iter(self.reperformance.finish()?);
        findings.extend(self.texts.unaccounted_for(None));
        findings.extend(self.keys.finish());
        findings.extend(self.signatures.lack().map(Finding::overall));
        Ok((findings, std::mem::take(&mut self.signatures.notices), self.signatures.votes))
    }
}
