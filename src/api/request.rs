//! A request as callers get it, from the library and over HTTP alike.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{Failure, Misalignment};
use crate::domain::{
    AttemptId, Currency, Debit, Digest, Flag, Money, Name, Position, ReleaseId, RequestId, Return, SignIn,
    State, Timestamp, Version, Warning, add_to_totals, short_decimals,
};
use crate::evidence::{Attachment, Json};

/// Someone's request that an action be carried out, and where it stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Request {
    /// Chosen by the ledger.
    pub id: RequestId,
    /// What goes to the bank with its payment. It names the request wherever an id does.
    #[serde(default)]
    pub bank_reference: String,
    /// 1 at first, and one more for each event of its stream.
    pub version: Version,
    /// Where it stands.
    pub state: State,
    /// What is to be done.
    pub action: String,
    /// With exactly as many decimals as its currency.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    #[serde(default, deserialize_with = "short_decimals")]
    pub amount: Option<Decimal>,
    /// An ISO 4217 code.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    pub currency: Option<Currency>,
    /// Who is paid.
    pub payee: Option<String>,
    /// Where the money goes.
    pub account: Option<String>,
    /// Whether it came with no account, and got that of its payee in the register.
    #[serde(default)]
    pub account_from_register: bool,
    /// The payee's name for what is paid.
    pub reference: Option<String>,
    /// Strings by name, which rules can match.
    pub labels: BTreeMap<String, String>,
    /// Whatever else the approver and the executor need to know.
    pub payload: Option<Json>,
    /// The files that go with it, such as its invoice.
    #[serde(default)]
    pub attachments: Vec<Attachment>,
    /// The person on whose behalf it is made.
    pub subject: Option<String>,
    /// Where it came from.
    pub channel: Option<String>,
    /// Why it is asked for.
    pub reason: Option<String>,
    /// The deadline that it was submitted with.
    pub expires_at: Option<Timestamp>,
    /// Which of our accounts pays it. With none, any of its currency may.
    pub pay_from: Option<Name>,
    /// The first day, in UTC, on which it can be claimed.
    pub pay_on: Option<NaiveDate>,
    /// The payment run that it belongs to.
    pub run: Option<String>,
    /// The request that it takes over from.
    pub follows: Option<RequestId>,
    /// The session of the agent that asked.
    pub session: Option<String>,
    /// What kind of command it is, for grants.
    pub pattern_keys: Vec<String>,
    /// What the answer `similar` would grant. With nothing here, that answer is refused.
    #[serde(default)]
    pub similar: Vec<String>,
    /// Whether its free text has been erased.
    pub erased: bool,
    /// Covers the ledger, the id and all of the fields above that say what will be done.
    pub digest: Digest,
    /// The name of the rule that routed it.
    pub rule: Option<String>,
    /// The version of the controls that routed it.
    pub controls_version: Version,
    /// Who asked.
    pub requested_by: Name,
    /// The clerk who has taken it over.
    pub handed_to: Option<Name>,
    /// Set while it is kept from being claimed.
    pub hold: Option<Hold>,
    /// The later holds, if several people hold it.
    #[serde(default)]
    pub other_holds: Vec<Hold>,
    /// Whether its terms have changed since it was submitted.
    #[serde(default)]
    pub amended: bool,
    /// Whether all that has changed is that files were added, as when a run gets its invoices.
    #[serde(default)]
    pub amended_only_to_attach: bool,
    /// The votes for it as it stands.
    pub approvals: Vec<Approval>,
    /// The positions of the grants that stand in for its owner's vote.
    pub grants: Vec<Position>,
    /// Whether it is an agent's call that needed no vote because a grant or its rule says what it does. Skip-all
    /// does not, and nor does a rule for any action or any command.
    #[serde(default)]
    pub explicitly_allowed: bool,
    /// How its voters must have signed in, if the controls say.
    pub sign_in: Option<SignIn>,
    /// Whether only signed votes count for it.
    #[serde(default)]
    pub signed: bool,
    /// The role of each open seat; or `countersign.unfreeze` or `countersign.reconcile`, when it waits for that.
    pub waiting_for: Vec<String>,
    /// Who may fill a seat that stays open.
    pub fallback: Option<Fallback>,
    /// Says so, if it is pending and nobody can fill one of its open seats.
    pub stuck: Option<String>,
    /// What was found about it when it got its terms, warnings included.
    #[serde(default)]
    pub flags: Vec<Flag>,
    /// The flags that need a reason, each with the earlier request that it is about.
    pub warnings: Vec<Warning>,
    /// What is behind the flag `rejected_before`.
    pub earlier_rejection: Option<Rejection>,
    /// Who cast the deciding vote, rejected or withdrew it. Nobody, when a rule or the clock decided.
    pub resolved_by: Option<Name>,
    /// The reason that they gave.
    pub resolution_reason: Option<String>,
    /// The attempt that was paid or succeeded, or else the latest.
    pub attempt: Option<Attempt>,
    /// Its other attempts that went into a file, or that the bank has booked.
    #[serde(default)]
    pub other_attempts: Vec<Attempt>,
    /// Set if the money of `attempt` has come back.
    pub returned: Option<Return>,
    /// What went wrong in `attempt`.
    pub error: Option<StoredFailure>,
    /// When time alone will next change it: a deadline, or the end of a lease.
    pub due_at: Option<Timestamp>,
    /// That of its first event in the log. Lists are in this order.
    #[serde(default)]
    pub position: Position,
    /// When it was submitted.
    pub created_at: Timestamp,
    /// The time of its latest event.
    pub updated_at: Timestamp,
}

/// The most free text that is kept of each request in a list that is held in memory.
const MAX_LISTED_TEXT_BYTES: usize = 16 << 10;

impl Request {
    /// Drops the fields that have no length limit of their own, if together they are too long for a list.
    /// Says whether it did.
    pub(crate) fn abridge(&mut self) -> bool {
        let receipt = self.attempt.as_ref().and_then(|attempt| attempt.receipt.as_ref());
        let votes = self.approvals.iter().map(|vote| &vote.reason);
        let texts = (votes.chain([&self.reason, &self.resolution_reason]).flatten())
            .chain(&self.pattern_keys)
            .chain(&self.similar)
            .chain(self.error.iter().map(|error| &error.message))
            .map(String::as_str)
            .chain(self.payload.iter().chain(receipt).map(Json::as_str));
        if texts.map(str::len).sum::<usize>() <= MAX_LISTED_TEXT_BYTES {
            return false;
        }
        (self.payload, self.reason, self.resolution_reason) = (None, None, None);
        (self.pattern_keys, self.attempt, self.error) = (Vec::new(), None, None);
        self.similar.clear();
        self.approvals.iter_mut().for_each(|vote| vote.reason = None);
        true
    }

    /// Whether it ended without being carried out, or its money came back. A new request can then follow it.
    pub fn ended_unpaid(&self) -> bool {
        self.state.is_void() || (self.state == State::Done && self.returned.is_some())
    }

    /// All of its holds, the oldest first.
    pub fn holds(&self) -> impl Iterator<Item = &Hold> {
        self.hold.iter().chain(&self.other_holds)
    }

    /// Who amends and withdraws it.
    pub(crate) fn clerk(&self) -> &Name {
        self.handed_to.as_ref().unwrap_or(&self.requested_by)
    }

    /// The shell command in its payload, whatever its action.
    pub(crate) fn command_in_payload(&self) -> Option<String> {
        #[derive(Deserialize)]
        struct Payload {
            command: String,
        }

        Some(self.payload.as_ref()?.decode::<Payload>().ok()?.command)
    }

    /// Adds its amount, if it has one, to the total of its currency.
    pub(crate) fn add_to(&self, totals: &mut BTreeMap<Currency, Decimal>) {
        if let Some((currency, amount)) = self.currency.zip(self.amount) {
            add_to_totals(totals, currency, amount);
        }
    }
}

/// A vote for a request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Approval {
    /// Who voted.
    pub by: Name,
    /// When.
    pub at: Timestamp,
    /// The role of the seat that the vote took.
    pub seat: Name,
    /// Whose deputy the voter was.
    #[serde(rename = "for")]
    pub on_behalf_of: Option<Name>,
    /// Whether the voter sat as the rule's fallback.
    #[serde(default)]
    pub as_fallback: bool,
    /// Whether the voter signed it. If not, it is the server's word.
    #[serde(default)]
    pub signed: bool,
    /// Why.
    pub reason: Option<String>,
}

impl Approval {
    /// Whether this person cast it, or a deputy did for them.
    pub(crate) fn involves(&self, name: &Name) -> bool {
        self.by == *name || self.on_behalf_of.as_ref() == Some(name)
    }
}

/// That someone keeps a request from being claimed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Hold {
    /// Who.
    pub by: Name,
    /// Since when.
    pub at: Timestamp,
    /// Why.
    pub reason: Option<String>,
}

/// A comment or a hold that waits for someone's answer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Question {
    /// What it is about. Very long texts are left out.
    pub request: Request,
    /// Whose it is.
    pub by: Name,
    /// When it was made.
    pub at: Timestamp,
    /// The comment, or the reason of the hold.
    pub text: String,
    /// Whether it is a hold.
    pub is_a_hold: bool,
}

/// The role that may fill one open seat of a request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Fallback {
    /// The role.
    pub role: String,
    /// From when it may fill any seat. Until then, it fills only one that nobody else can.
    pub from: Option<Timestamp>,
}

/// An earlier request for the same payment, which was rejected or ended on hold.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Rejection {
    /// That request.
    pub request_id: RequestId,
    /// Who rejected or held it, unless the controls did.
    pub by: Option<Name>,
    /// Why. The maker of this request is told these two only if they may see that one.
    pub reason: Option<String>,
}

/// One try at carrying out a request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Attempt {
    /// What a report on it must name.
    pub id: AttemptId,
    /// 1 for the first attempt of its request.
    pub number: usize,
    /// The claimant.
    pub by: Name,
    /// The digest of what was released. If the request was amended since, it has another.
    pub digest: Digest,
    /// When it was claimed.
    pub claimed_at: Timestamp,
    /// When, with no report, its outcome counts as unknown.
    pub lease_ends_at: Option<Timestamp>,
    /// What the claimant reported with its success.
    pub receipt: Option<Json>,
    /// The release that made the claim.
    pub release: Option<ReleaseId>,
    /// The number of our account that is to pay it.
    pub from: Option<String>,
    /// The bank's entry that pays it.
    pub debit: Option<Debit>,
    /// Set if its money has come back.
    pub returned: Option<Return>,
    /// What was claimed, if the request has been amended since.
    pub terms: Option<ClaimedTerms>,
}

/// The terms of an attempt that a statement is compared with.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ClaimedTerms {
    /// Such as `250.00 GBP`.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    pub amount: Option<Money>,
    /// Who was to be paid.
    pub payee: Option<String>,
    /// Where the money was to go.
    pub account: Option<String>,
    /// The payee's name for what was paid.
    pub reference: Option<String>,
}

/// What the ledger keeps of a [`Failure`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct StoredFailure {
    /// A short, stable name.
    pub code: String,
    /// For people.
    pub message: String,
    /// The kind of a policy violation.
    pub error_type: Option<String>,
    /// How many seconds the upstream asked to be left alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u32>,
}

impl From<StoredFailure> for Failure {
    fn from(StoredFailure { code, message, error_type, retry_after }: StoredFailure) -> Self {
        Self { code, message, misalignment: error_type.map(Misalignment::of_type), retry_after }
    }
}

/// A command that was carried out, now or earlier.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Accepted {
    /// The request, as it now stands.
    pub request: Request,
    /// The idempotency key had been used for this very command, so nothing new happened. A replayed claim
    /// is no second licence to act.
    pub replayed: bool,
}
