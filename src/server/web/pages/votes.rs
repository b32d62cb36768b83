//! Turns a click into a command that is bound to the version that was on the page.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use crate::client::{ClientError, for_each_terms};
use crate::domain::{Deed, is_a_reason};
use crate::server::web::Visitor;
use crate::{Command, Refusal, Request, RequestId, Version};

/// A request at the version that a page showed. A form carries it as `ID.VERSION`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seen {
    pub id: RequestId,
    pub version: Version,
}

impl From<&Request> for Seen {
    fn from(request: &Request) -> Self {
        Self { id: request.id, version: request.version }
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.id, self.version)
    }
}

impl FromStr for Seen {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let parse = |(id, version): (&str, &str)| {
            Some(Self { id: id.parse().ok()?, version: Version(version.parse().ok()?) })
        };
        let seen = text.split_once('.').and_then(parse);
        seen.ok_or_else(|| Refusal::invalid("row", "it names no request and version; load the page again"))
    }
}

/// The last segment of a form's address.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Approve,
    Reject,
    Withdraw,
    Delivered,
    NotDelivered,
}

impl Seen {
    /// The command's idempotency key makes a second click a replay, and not a conflict with the first.
    pub fn command(self, verb: Verb, reason: Option<&str>) -> Command {
        let target = (self.id, self.version);
        let command = match verb {
            Verb::Approve => Command::approve(target),
            Verb::Reject => Command::reject(target),
            Verb::Withdraw => Command::withdraw(target),
            Verb::Delivered | Verb::NotDelivered => Command::reconcile(target, verb == Verb::Delivered, ""),
        };
        command.optional_reason(reason).idempotency_key(format!("web:{self}"))
    }

    /// The page that says what a click on this version did.
    pub fn done_path(self) -> String {
        format!("/requests/{}?done={}", self.id, self.version.next())
    }

    /// The page that says that a click did nothing, and what has changed.
    pub fn stale_path(self) -> String {
        format!("/requests/{}?stale={}", self.id, self.version)
    }
}

/// What the visitor signs for these votes, each with its reason. It stays the same if the requests move on.
pub async fn deeds(visitor: &Visitor, votes: &[(Seen, Option<&str>)]) -> Result<Vec<Deed>, ClientError> {
    let (wanted, mut deeds) =
        (Vec::from_iter(votes.iter().map(|(seen, _)| (seen.id, seen.version))), Vec::new());
    for_each_terms(&visitor.session, &visitor.authority.origin, &wanted, |digest, _| {
        let (Seen { id, version }, reason) = votes[deeds.len()];
        deeds.push(Deed::vote(id, version, digest, is_a_reason(reason)));
        Ok(())
    })
    .await?;
    Ok(deeds)
}

/// Whether the request had moved on, perhaps by another click on the same page.
pub fn is_stale(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::Transition(_) | Refusal::IdempotencyMismatch)
}
