//! The names of streams.

use std::fmt;
use std::str::FromStr;

use uuid::Uuid;

use super::ids::as_text;
use super::{Digest, EntryId, Name, ParseError, Position, Pseudonym, ReleaseId, RequestId};

/// A sequence of events with versions of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stream {
    /// The controls, and who may act.
    Ledger,
    Request(RequestId),
    /// One refusal. The name starts with its request, so one index range finds them all.
    Refusal(Option<RequestId>, Position),
    /// One comment. Its name too starts with its request.
    Comment(RequestId, Position),
    /// One record of a file or of a key, or one download of a release's file.
    Record(Position),
    /// One grant or revocation. The name starts with a hash of the owner, so one index range finds theirs.
    Grant(Pseudonym, Position),
    Release(ReleaseId),
    /// One event about a bank's entry, a statement or a finding. The names sort by their day.
    Bank(EntryId, Position),
}

impl Stream {
    pub fn grant(owner: &Name, position: Position) -> Self {
        Self::Grant(Digest::of(owner.as_str().as_bytes()).shorten(), position)
    }

    /// What the names of one owner's grants start with.
    pub fn grants_of(owner: &Name) -> String {
        prefix(|position| Self::grant(owner, position))
    }

    /// What the names of a request's refusals start with.
    pub fn refusals_of(id: RequestId) -> String {
        prefix(|position| Self::Refusal(Some(id), position))
    }

    /// What the names of a request's comments start with.
    pub fn comments_on(id: RequestId) -> String {
        prefix(|position| Self::Comment(id, position))
    }

    /// What the names of the events about an entry, a statement or a finding start with.
    pub fn in_the_books(id: EntryId) -> String {
        prefix(|position| Self::Bank(id, position))
    }

    /// The request or the entry whose erasure removes the stream's text.
    pub fn subject(self) -> Option<Uuid> {
        match self {
            Self::Request(id) | Self::Refusal(Some(id), _) | Self::Comment(id, _) => Some(id.0),
            Self::Bank(id, _) => Some(id.0),
            _ => None,
        }
    }

    /// The request that it is the stream of, or a comment on.
    pub fn about(self) -> Option<RequestId> {
        if let Self::Comment(id, _) = self { Some(id) } else { self.request() }
    }

    pub fn request(self) -> Option<RequestId> {
        match self {
            Self::Request(id) => Some(id),
            _ => None,
        }
    }
}

/// The name of a stream of one event, less that event's position.
fn prefix(at: impl FnOnce(Position) -> Stream) -> String {
    at(Position(0)).to_string().trim_end_matches('0').into()
}

impl fmt::Display for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ledger => f.write_str("ledger"),
            Self::Request(id) => write!(f, "request:{id}"),
            Self::Refusal(Some(id), position) => write!(f, "refusal:{id}:{position}"),
            Self::Refusal(None, position) => write!(f, "refusal:ledger:{position}"),
            Self::Comment(id, position) => write!(f, "comment:{id}:{position}"),
            Self::Record(position) => write!(f, "record:{position}"),
            Self::Grant(owner, position) => write!(f, "grant:{owner}:{position}"),
            Self::Release(id) => write!(f, "release:{id}"),
            Self::Bank(id, position) => write!(f, "bank:{id}:{position}"),
        }
    }
}

impl FromStr for Stream {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let refuse = || ParseError::new(text, "is not a stream");
        let position = |digits: &str| digits.parse().map(Position).map_err(|_| refuse());
        let mut parts = text.split(':');
        match [parts.next(), parts.next(), parts.next(), parts.next()] {
            [Some("ledger"), None, ..] => Ok(Self::Ledger),
            [Some("request"), Some(id), None, _] => Ok(Self::Request(id.parse()?)),
            [Some("refusal"), Some("ledger"), Some(digits), None] => {
                Ok(Self::Refusal(None, position(digits)?))
            }
            [Some("refusal"), Some(id), Some(digits), None] => {
                Ok(Self::Refusal(Some(id.parse()?), position(digits)?))
            }
            [Some("comment"), Some(id), Some(digits), None] => {
                Ok(Self::Comment(id.parse()?, position(digits)?))
            }
            [Some("record"), Some(digits), None, _] => Ok(Self::Record(position(digits)?)),
            [Some("grant"), Some(owner), Some(digits), None] => {
                Ok(Self::Grant(owner.parse()?, position(digits)?))
            }
            [Some("release"), Some(id), None, _] => Ok(Self::Release(id.parse()?)),
            [Some("bank"), Some(id), Some(digits), None] => Ok(Self::Bank(id.parse()?, position(digits)?)),
            _ => Err(refuse()),
        }
    }
}

as_text!(Stream, "The name of a stream.");
