//! Lists the open findings, and makes the proposals by which two people end them.

use std::collections::BTreeSet;

use super::statement::{Payment, Snapshot};
use crate::api::{Page, Proposal};
use crate::audit::books::{CLEARING_DAYS, OpenFinding};
use crate::audit::text;
use crate::client::{Client, ClientError};
use crate::domain::{EntryId, FindingKind, RequestId};

/// The findings that were open when they were read, in the order of their days.
#[derive(Debug)]
pub struct Findings(Vec<OpenFinding>);

/// What clearing does with a disputed entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Disputed {
    /// The bank never booked it. It leaves the books, and its match is undone.
    Strike,
    /// The bank did book it.
    Keep,
}

impl Findings {
    /// That takes an admin or an auditor.
    pub async fn read(client: &dyn Client) -> Result<Self, ClientError> {
        let snapshot = Snapshot::read(client, None).await?;
        let outlays = Payment::outlays(&snapshot.payments);
        Ok(Self(snapshot.books.findings(&snapshot.own_books(), &outlays, CLEARING_DAYS)))
    }

    /// Every one.
    pub fn all(&self) -> &[OpenFinding] {
        &self.0
    }

    /// Up to `limit` of them, after the one that `cursor` names.
    pub fn page(&self, cursor: Option<EntryId>, limit: usize) -> Page<OpenFinding, String> {
        let rest = &self.0[self.0.partition_point(|finding| Some(finding.id) <= cursor)..];
        let items = rest[..limit.min(rest.len())].to_vec();
        let next = items.last().filter(|_| rest.len() > limit).map(|last| last.id.to_string());
        Page { items, next }
    }

    /// The one whose id is, or starts with, this text.
    pub fn find(&self, id: &str) -> Result<&OpenFinding, ClientError> {
        let start = id.to_ascii_lowercase();
        let is_it = |finding: &&OpenFinding| !start.is_empty() && finding.id.to_string().starts_with(&start);
        match Vec::from_iter(self.0.iter().filter(is_it).take(5))[..] {
            [only] => Ok(only),
            [] => Err(ClientError::other(
                "not_found",
                format!("no open finding has an id that starts with {id:?}"),
            )),
            ref several => Err(ClientError::invalid(format!(
                "more than one finding starts with {id}; give more of it: {}",
                text::list(several.iter().map(|finding| finding.id))
            ))),
        }
    }

    /// Proposes that a finding's entry pays these requests or, if it is a credit, brings their money back.
    pub fn matching(&self, finding: &str, requests: Vec<RequestId>) -> Result<Proposal, ClientError> {
        let OpenFinding { id, entry, kind, .. } = *self.find(finding)?;
        if entry != Some(id) {
            return Err(ClientError::invalid(format!(
                "finding {id} is of the kind {kind}, and only an unexplained entry can be matched; clear it instead"
            )));
        }
        Ok(Proposal::match_entry(id, requests))
    }

    /// Proposes to end findings. The proposal needs a reason.
    pub fn clearing(
        &self,
        findings: &[impl AsRef<str>],
        disputed: Disputed,
    ) -> Result<Proposal, ClientError> {
        let (mut cleared, mut struck) = (BTreeSet::new(), BTreeSet::new());
        for finding in findings {
            let OpenFinding { id, entry, kind, .. } = *self.find(finding.as_ref())?;
            match entry.filter(|_| (kind, disputed) == (FindingKind::Disputed, Disputed::Strike)) {
                Some(entry) => struck.insert(entry),
                None => cleared.insert(id),
            };
        }
        Ok(Proposal::clear(cleared.difference(&struck).copied().collect(), struck.into_iter().collect()))
    }
}
