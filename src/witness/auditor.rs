//! The continuous audit: reads the log from its server as it grows, and puts each event through the checks of `verify`.

use std::collections::VecDeque;

use chrono::Utc;

use super::MAX_SKEW;
use crate::audit::replay::{Entry, ROOM};
use crate::audit::{Audit, Exported, Finding, Source, text};
use crate::client::{ClientError, Remote};
use crate::domain::{Digest, Position, Timestamp};
use crate::evidence::{AllowedSigners, Checkpoint, Tree, VerifierKey};

/// A checkpoint that arrives after the audit has gone this many events past it is too late.
const MAX_ROOTS: usize = 100_000;

/// Nothing of it outlives the process, so each start audits from the first event.
pub struct Auditor {
    server: Remote,
    origin: String,
    has_signers: bool,
    audit: Audit,
    tree: Tree,
    /// The roots of the latest sizes, each with what the log lacked if it had ended there.
    recent: VecDeque<(Digest, Option<&'static str>)>,
    /// An event was taken only in part, so nothing after it can be checked.
    breakdown: Option<String>,
}

pub enum Objection {
    Finding(Finding),
    /// Nothing is known to be wrong.
    NotYet(String),
}

impl From<ClientError> for Objection {
    fn from(error: ClientError) -> Self {
        Self::NotYet(error.to_string())
    }
}

impl Auditor {
    /// `server` has the token of an auditor.
    pub fn new(server: Remote, log: &VerifierKey, signers: Option<AllowedSigners>) -> Self {
        let (origin, has_signers) = (log.name().into(), signers.is_some());
        let (tree, recent, breakdown) = Default::default();
        Self {
            server,
            origin,
            has_signers,
            audit: Audit::new(log, signers, Source::Live, ROOM),
            tree,
            recent,
            breakdown,
        }
    }

    pub(super) fn has_signers(&self) -> bool {
        self.has_signers
    }

    /// Audits the log as it stands.
    pub(super) async fn catch_up(&mut self) -> Result<(), Objection> {
        let note = self.server.checkpoint().await?;
        self.vouch_for(&note).await
    }

    /// Passes if the checkpoint is of just the events that have passed the audit.
    pub(super) async fn vouch_for(&mut self, note: &str) -> Result<(), Objection> {
        let not_yet = |why: &str| Objection::NotYet(why.into());
        let checkpoint = Checkpoint::unverified(note).ok().filter(|it| it.origin == self.origin);
        let Checkpoint { size, root, .. } =
            checkpoint.ok_or_else(|| not_yet("the auditor's token is for another ledger"))?;
        while self.tree.size() < size {
            let mut page = self.server.exported(self.tree.size().checked_sub(1)).await?;
            page.truncate(usize::try_from(size - self.tree.size()).unwrap_or(usize::MAX));
            if page.is_empty() {
                return Err(not_yet("the server does not give out the events that the checkpoint signs"));
            }
            tokio::task::block_in_place(|| page.into_iter().try_for_each(|event| self.take(event)))?;
        }
        let behind = usize::try_from(self.tree.size() - size).unwrap_or(usize::MAX);
        let known = self.recent.iter().nth_back(behind);
        let (audited, lack) = known.ok_or_else(|| not_yet("the audit is too far past this checkpoint"))?;
        if *audited != root {
            let problem = format!(
                "the ledger signed a log of {} that is not the one that it showed",
                text::count(size, "event")
            );
            return Err(Objection::Finding(Finding::overall(problem)));
        }
        self.audit.wording.keys.vouch_for(note).map_err(Objection::Finding)?;
        lack.map_or(Ok(()), |lack| Err(not_yet(lack)))
    }

    fn take(&mut self, exported: Exported) -> Result<(), Objection> {
        if let Some(cause) = &self.breakdown {
            return Err(Objection::NotYet(format!(
                "cannot use a temporary file: {cause}; restart the witness"
            )));
        }
        let entry = Entry::of(exported, Position(self.tree.size())).map_err(Objection::Finding)?;
        // A ledger whose time runs ahead could open a new window, or a fallback's seat, whenever it liked.
        if entry.event.at > Timestamp::from(Utc::now()) + MAX_SKEW {
            return Err(Objection::Finding(Finding::at(entry.event.position, "it is dated in the future")));
        }
        let findings = self
            .audit
            .take(&entry)
            .map_err(|error| Objection::NotYet(self.breakdown.insert(error.to_string()).clone()))?;
        self.tree.push(entry.leaf().as_bytes());
        self.recent.push_back((self.tree.root(), self.audit.lack()));
        self.recent.drain(..self.recent.len().saturating_sub(MAX_ROOTS));
        findings.into_iter().next().map_or(Ok(()), |first| Err(Objection::Finding(first)))
    }
}
