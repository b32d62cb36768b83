//! The checks that go from one event to the next. `verify` runs them on an export, and a witness on a log that grows.

use std::io;

use super::proposals::Proposals;
use super::signatures::{Signatures, Votes};
use super::texts::Texts;
use crate::audit::Finding;
use crate::audit::keys::KeyChain;
use crate::audit::reperform::Reperformance;
use crate::audit::replay::Entry;
use crate::domain::{Authority, Stream};
use crate::evidence::{AllowedSigners, VerifierKey};

/// Where the events come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Export,
    /// A witness's audit. It may read text that is erased later. Payments rest on its cosignature, so a recovery that
    /// no signers confirm is always a finding.
    Live,
}

/// Its two halves share nothing, so each can have a thread.
pub struct Audit {
    pub wording: Wording,
    pub(super) conduct: Conduct,
}

/// Whether the keys and the free text are what the events say.
pub struct Wording {
    pub keys: KeyChain,
    authority: Authority,
    texts: Texts,
    proposals: Proposals,
}

/// Whether the events obey the rules, and are signed where those ask for it.
pub(super) struct Conduct {
    reperformance: Reperformance,
    signatures: Signatures,
}

impl Wording {
    pub(super) fn take(&mut self, entry: &Entry) -> io::Result<Vec<Finding>> {
        let Entry { event, content, .. } = entry;
        let mut findings = Vec::from_iter(self.keys.follow(event));
        findings.extend(self.texts.check(entry, &self.authority)?);
        if !self.proposals.take(event, content.as_ref())? {
            findings.push(Finding::at(event.position, "what it shows its approvers is not what it does"));
        }
        if event.stream == Stream::Ledger {
            self.authority.evolve(event);
        }
        Ok(findings)
    }
}

impl Conduct {
    pub(super) fn take(&mut self, entry: &Entry) -> io::Result<Vec<Finding>> {
        let mut findings = Vec::from_iter(self.signatures.follow(&entry.event, &mut self.reperformance)?);
        findings.extend(self.reperformance.take(entry)?);
        Ok(findings)
    }
}

impl Audit {
    /// Each of its tables takes about `room` bytes of memory.
    pub fn new(key: &VerifierKey, signers: Option<AllowedSigners>, source: Source, room: usize) -> Self {
        let (texts, proposals) = (Texts::within(room, source), Proposals::within(room / 16));
        Self {
            wording: Wording { keys: KeyChain::new(key), authority: Authority::default(), texts, proposals },
            conduct: Conduct {
                reperformance: Reperformance::within(room),
                signatures: Signatures::new(signers, source),
            },
        }
    }

    pub fn take(&mut self, entry: &Entry) -> io::Result<Vec<Finding>> {
        Ok([self.wording.take(entry)?, self.conduct.take(entry)?].concat())
    }

    /// Why the events so far could not pass if the log ended here, though none of them is wrong.
    pub fn lack(&self) -> Option<&'static str> {
        let Self { wording, conduct } = self;
        let lacks = [
            (conduct.reperformance.is_within_a_command(), "it ends in the middle of a command"),
            (wording.texts.awaits_an_erasure(), "text is missing that no event so far has erased"),
        ];
        lacks.into_iter().find_map(|(holds, lack)| holds.then_some(lack)).or(conduct.signatures.lack())
    }

    /// The last findings, the notices, and what the votes rest on.
    pub fn finish(&mut self) -> io::Result<(Vec<Finding>, Vec<Finding>, Votes)> {
        let Self { wording, conduct } = self;
        let mut findings = Vec::from_iter(conduct.reperformance.finish()?);
        findings.extend(wording.texts.unaccounted_for(None));
        findings.extend(wording.keys.finish());
        findings.extend(conduct.signatures.lack().map(Finding::overall));
        Ok((findings, std::mem::take(&mut conduct.signatures.notices), conduct.signatures.votes))
    }
}
