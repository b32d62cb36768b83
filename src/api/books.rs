//! The books, as callers read and add to them: the bank's entries and statements, and what was made of each.

use serde::{Deserialize, Serialize};

use crate::domain::{
    self, Basis, Booking, Change, Coverage, EntryId, FindingKind, Name, Position, Posting, RequestId, Stream,
    Timestamp,
};
use crate::evidence::Content;

/// One thing that a statement adds to the books.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Post {
    pub(crate) posting: Posting,
    /// For an entry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) text: Option<EntryText>,
    /// For a finding or a dispute, why; for an exclusion, the text that covers the debit; for a statement, why it is not whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) reason: Option<String>,
}

/// What the bank says of an entry, in words. It can be erased.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EntryText {
    /// That of the file which brought it, such as `camt.053`.
    pub format: String,
    /// Where it was in that file.
    pub line: u32,
    /// The other party's name, if the bank gives it apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party: Option<String>,
    /// The other party's account.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
    /// Its references and descriptions.
    pub text: String,
    /// What the bank says of its batch as a whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub batch: Option<String>,
    /// The bank's own id for its booking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bank_id: Option<String>,
    /// The id that the payer gave it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end_to_end_id: Option<String>,
    /// The bank's code for why it came back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub return_reason: Option<String>,
}

/// What the books hold under one id.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BookRecord {
    /// An entry.
    Entry(Box<BookedEntry>),
    /// A statement.
    Statement(Box<LoadedStatement>),
    /// A finding that is no entry, and that two people have cleared.
    #[non_exhaustive]
    Cleared {
        /// The finding.
        finding: EntryId,
        /// The request in which they did.
        proposal: RequestId,
    },
}

/// A bank's entry, kept once whichever statements brought it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct BookedEntry {
    /// Its id.
    pub id: EntryId,
    /// That of the event which booked it.
    pub position: Position,
    /// Its figures.
    pub booking: Booking,
    /// Its words, unless they were erased.
    pub text: Option<EntryText>,
    /// The first statement that had it.
    pub statement: EntryId,
    /// What explains it. A debit with nothing here is a finding.
    pub disposition: Option<Disposition>,
    /// The latest word on why it is not matched.
    pub doubt: Option<Doubt>,
    /// The first statement that covers its day and lacks it, or says that it went to somebody else.
    pub disputed_by: Option<EntryId>,
    /// What that statement says of it, if it has it.
    pub contradiction: Option<String>,
}

/// What explains an entry.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Disposition {
    /// It pays these requests or, if it is a credit, brings their money back.
    #[non_exhaustive]
    Matched {
        /// The requests.
        requests: Vec<RequestId>,
        /// What that rests on.
        by: Basis,
        /// The request in which two people said so, if they did.
        proposal: Option<RequestId>,
    },
    /// It and another entry undo each other.
    #[non_exhaustive]
    Reversed {
        /// The other.
        with: EntryId,
    },
    /// One admin said that it needs no request.
    #[non_exhaustive]
    Excluded {
        /// Who.
        by: Name,
        /// The text that covered it, unless that was erased.
        text: Option<String>,
    },
    /// Two people gave a reason for it.
    #[non_exhaustive]
    Cleared {
        /// The request in which they did.
        proposal: RequestId,
    },
    /// Two people found that the bank never booked it. It counts in no sum.
    #[non_exhaustive]
    Struck {
        /// The request in which they did.
        proposal: RequestId,
    },
}

/// Why an entry is not matched.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Doubt {
    /// What kind of finding it is.
    pub kind: FindingKind,
    /// The requests that it may be meant for.
    pub requests: Vec<RequestId>,
    /// For people.
    pub reason: Option<String>,
}

/// A statement of one book that is on record.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LoadedStatement {
    /// Its id.
    pub id: EntryId,
    /// That of its event.
    pub position: Position,
    /// What it says as a whole.
    pub coverage: Coverage,
    /// Who loaded it.
    pub by: Name,
    /// When.
    pub at: Timestamp,
    /// Why it is not whole, if it is not.
    pub gaps: Option<String>,
}

impl BookRecord {
    /// Its id.
    pub fn id(&self) -> EntryId {
        match self {
            Self::Entry(entry) => entry.id,
            Self::Statement(statement) => statement.id,
            Self::Cleared { finding, .. } => *finding,
        }
    }

    /// The record after one more of the events under its id, which come in the order of the log.
    pub(crate) fn fold(
        before: Option<Self>,
        event: &domain::Event,
        content: Option<&Content>,
    ) -> Option<Self> {
        let Stream::Bank(id, position) = event.stream else { return before };
        let reason = content.and_then(|content| content.reason.clone());
        match (before, event.change.clone()) {
            (Some(Self::Entry(mut entry)), change) => {
                entry.evolve(change, event.actor.clone(), reason);
                Some(Self::Entry(entry))
            }
            (_, Change::EntryBooked { booking, statement }) => {
                let text = content.and_then(|content| content.payload.as_ref()?.decode().ok());
                let entry = BookedEntry::new(*booking, text, statement, position);
                Some(Self::Entry(entry.into()))
            }
            (_, Change::StatementLoaded(coverage)) => {
                let (coverage, by) = (*coverage, event.actor.clone()?);
                Some(Self::Statement(
                    LoadedStatement { id, position, coverage, by, at: event.at, gaps: reason }.into(),
                ))
            }
            (None, Change::FindingCleared { request }) => {
                Some(Self::Cleared { finding: id, proposal: request })
            }
            (before, _) => before,
        }
    }
}

impl BookedEntry {
    pub(crate) fn new(
        booking: Booking,
        text: Option<EntryText>,
        statement: EntryId,
        position: Position,
    ) -> Self {
        let (disposition, doubt, disputed_by, contradiction) = Default::default();
        Self {
            id: booking.id(),
            position,
            booking,
            text,
            statement,
            disposition,
            doubt,
            disputed_by,
            contradiction,
        }
    }

    fn evolve(&mut self, change: Change, actor: Option<Name>, reason: Option<String>) {
        match change {
            Change::EntryMatched(matching) => {
                let requests = matching.requests().collect();
                self.disposition = Some(Disposition::Matched { requests, by: matching.by, proposal: None });
            }
            Change::EntryMatchedByHand { request, requests } => {
                self.disposition =
                    Some(Disposition::Matched { requests, by: Basis::Hand, proposal: Some(request) })
            }
            Change::EntryReverses { debit, .. } => {
                self.disposition = Some(Disposition::Reversed { with: debit.id() })
            }
            Change::EntryReversed { by } => self.disposition = Some(Disposition::Reversed { with: by }),
            Change::EntryStruck { request } => {
                self.disposition = Some(Disposition::Struck { proposal: request })
            }
            // These two explain only what nothing else does.
            Change::EntryExcluded {} if self.disposition.is_none() => {
                self.disposition = actor.map(|by| Disposition::Excluded { by, text: reason })
            }
            Change::FindingCleared { request } if self.disposition.is_none() => {
                self.disposition = Some(Disposition::Cleared { proposal: request })
            }
            Change::FindingRaised { kind, requests } => self.doubt = Some(Doubt { kind, requests, reason }),
            Change::EntryDisputed { statement } if self.disputed_by.is_none() => {
                (self.disputed_by, self.contradiction) = (Some(statement), reason)
            }
            _ => {}
        }
    }
}
