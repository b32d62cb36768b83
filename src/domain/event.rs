//! What happened: the events of the log, and their one format.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::routing::{Review, Routing};
use super::{
    Abandoned, AdminCommand, AttemptId, Basis, Booking, Command, Controls, Cover, Coverage, CredentialId,
    Digest, EntryId, Expected, FindingKind, Idempotency, Intent, Matching, Name, Outcome, Position, Posting,
    Pseudonym, PublicKey, Record, Release, ReleaseId, RequestId, Rules, Seat, SignIn, Signature, Span, State,
    Stream, Terms, Timestamp, Transition, TransitionError, Version,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub format: u32,
    pub rules: u32,
    pub position: Position,
    pub stream: Stream,
    pub version: Version,
    pub at: Timestamp,
    pub actor: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub credential: Option<CredentialId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sign_in: Option<SignIn>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<Expected>,
    #[serde(flatten)]
    pub change: Change,
    /// In a request's stream, the state that this event left it in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content: Option<Digest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub idempotency: Option<Idempotency>,
    /// The next event comes from the same command.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub continued: bool,
}

/// Every variant has braces, so that every event has `data`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", content = "data", rename_all = "snake_case", deny_unknown_fields)]
pub enum Change {
    // In a request's stream.
    Submitted {
        terms: Box<Terms>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        owner: Option<Name>,
        digest: Digest,
        routing: Routing,
    },
    Amended {
        terms: Box<Terms>,
        digest: Digest,
        routing: Routing,
    },
    Voted {
        seat: Name,
        digest: Digest,
        reasoned: bool,
        /// Whose deputy the voter was.
        #[serde(default, rename = "for", skip_serializing_if = "Option::is_none")]
        on_behalf_of: Option<Name>,
        /// The seat that the voter filled as the fallback. `seat` is then the fallback's role.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fallback_in: Option<Seat>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        signature: Option<Box<Signature>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        review: Option<Review>,
    },
    Rejected {},
    Withdrawn {},
    Expired {},
    Rerouted(Review),
    Claimed {
        attempt: AttemptId,
        digest: Option<Digest>,
        lease: Option<Span>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        may_go_unreported: bool,
        /// The release that made the claim.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        release: Option<ReleaseId>,
        /// The number of our account that is to pay it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        review: Option<Review>,
    },
    Completed {
        attempt: AttemptId,
    },
    Failed {
        attempt: AttemptId,
        outcome: Outcome,
        code: String,
    },
    LeaseLapsed {},
    /// A claim was stopped by the refusal at `report`: a late report that an earlier attempt had succeeded.
    Doubted {
        report: Position,
    },
    /// It was open when the database was restored, at `restore`, so a claim may have been forgotten.
    Unsettled {
        restore: Position,
    },
    Reconciled {
        delivered: bool,
    },
    /// The content of its earlier events and refusals, or of an entry's, was removed, as the proposal `request` asked.
    Erased {
        request: RequestId,
    },
    /// Its row came again with this other account. Earlier votes are void.
    Contested {
        account: Pseudonym,
        routing: Routing,
    },
    /// Another clerk now amends and withdraws it.
    HandedOver {
        to: Name,
    },
    /// Its actor keeps it from being claimed.
    Held {},
    Unheld {
        holders: Vec<Name>,
    },
    /// It was a payee's version in force, and `request` has taken its place.
    Superseded {
        request: RequestId,
    },
    /// It came back from an attempt and needs its votes again, because of `release_again` or because they were signed.
    SentBack {
        routing: Routing,
    },
    /// A debit pays the attempt.
    Booked {
        attempt: AttemptId,
        entry: EntryId,
        date: NaiveDate,
        by: Basis,
    },
    /// The bank reported that the attempt's money has come back.
    Returned {
        attempt: AttemptId,
        code: String,
    },
    /// A credit brings that money back.
    ReturnBooked {
        attempt: AttemptId,
        entry: EntryId,
        date: NaiveDate,
    },
    /// The proposal `request` struck an entry that it was matched to.
    Unmatched {
        entry: EntryId,
        request: RequestId,
    },

    // In the ledger's stream.
    LedgerCreated(Genesis),
    ControlsChanged {
        request: RequestId,
        controls: Arc<Controls>,
    },
    Unfrozen {
        request: RequestId,
    },
    Reinstated {
        request: RequestId,
        principal: Name,
    },
    EnrolmentGranted {
        request: RequestId,
        principal: Name,
        collector: Name,
    },
    EnrolmentCollected {
        request: RequestId,
        credential: CredentialId,
    },
    Suspended {
        principal: Name,
    },
    Frozen {},
    TokenRevoked {
        credential: CredentialId,
    },
    TokenRotated {
        credential: CredentialId,
    },
    /// An admin made their half of an invitation.
    Invited {
        principal: Name,
        credential: CredentialId,
    },
    /// An invitation was exchanged for a token, which replaces every other that its person had.
    Joined {
        other_half: Option<CredentialId>,
        credential: CredentialId,
    },
    Recovered {
        credentials: BTreeMap<CredentialId, Name>,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        keys: BTreeMap<Name, PublicKey>,
        signature: String,
    },
    KeyRotated {
        replaces: String,
        verifier_key: String,
        signature: String,
    },
    Restored {
        abandoned: Option<Abandoned>,
    },
    Delegated {
        principal: Name,
        deputy: Name,
        from: Timestamp,
        until: Timestamp,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        signature: Option<Box<Signature>>,
    },
    DelegationEnded {
        principal: Name,
    },
    /// Nothing is paid to these names and accounts. It takes the place of any block by `replaces`.
    PayeeBlocked {
        request: RequestId,
        replaces: Option<RequestId>,
        keys: Vec<Pseudonym>,
    },
    PayeeUnblocked {
        request: RequestId,
        replaces: RequestId,
    },
    /// A payee no longer has these accounts. The open payments to them need their votes again.
    AccountsDropped {
        request: RequestId,
        keys: Vec<Pseudonym>,
    },

    // Each in a stream of its own.
    Granted {
        cover: Cover,
        keys: Vec<Pseudonym>,
    },
    GrantRevoked {
        cover: Cover,
        keys: Vec<Pseudonym>,
    },
    /// `clerk` is who amends and withdraws the request, and so whom a question is for.
    Commented {
        clerk: Name,
    },
    Recorded(Record),
    Released(Box<Release>),
    Downloaded {
        release: ReleaseId,
    },
    StatementLoaded(Box<Coverage>),
    EntryBooked {
        booking: Box<Booking>,
        statement: EntryId,
    },
    EntryMatched(Box<Matching>),
    EntryMatchedByHand {
        request: RequestId,
        requests: Vec<RequestId>,
    },
    EntryReverses {
        debit: Box<Booking>,
        credit: Box<Booking>,
    },
    EntryReversed {
        by: EntryId,
    },
    EntryExcluded {},
    EntryDisputed {
        statement: EntryId,
    },
    EntryStruck {
        request: RequestId,
    },
    FindingRaised {
        kind: FindingKind,
        requests: Vec<RequestId>,
    },
    FindingCleared {
        request: RequestId,
    },
    Refused {
        code: String,
        command: Box<Intent>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        transition: Option<TransitionError>,
    },
}

/// What a ledger starts with.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Genesis {
    /// The first line of every checkpoint. No two ledgers share it.
    pub origin: String,
    pub verifier_key: String,
    /// Times come from the application, not from the machine.
    pub supplied_clock: bool,
    pub controls: Arc<Controls>,
    pub credentials: BTreeMap<CredentialId, Name>,
    /// The credentials are enrolment codes, and not tokens.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub enrols: bool,
}

impl Event {
    pub(super) fn new(
        rules: Rules,
        position: Position,
        stream: Stream,
        version: Version,
        at: Timestamp,
        change: Change,
    ) -> Self {
        Self {
            format: rules.version,
            rules: rules.version,
            position,
            stream,
            version,
            at,
            actor: None,
            credential: None,
            sign_in: None,
            expected: None,
            change,
            state: None,
            content: None,
            idempotency: None,
            continued: false,
        }
    }

    /// Event 0. `source` commits to the text of the controls.
    pub fn genesis(genesis: Genesis, source: Digest, at: Timestamp) -> Self {
        let event = Self::new(
            Rules::CURRENT,
            Position(0),
            Stream::Ledger,
            Version(1),
            at,
            Change::LedgerCreated(genesis),
        );
        Self { content: Some(source), ..event }
    }

    /// The command that this event records, or `None` if the event is a side effect of another's command.
    pub fn command(&self) -> Option<Command> {
        Some(Command {
            intent: self.intent()?,
            actor: self.actor.clone(),
            credential: self.credential,
            sign_in: self.sign_in,
            idempotency: self.idempotency.clone(),
            content: self.content,
        })
    }

    fn intent(&self) -> Option<Intent> {
        let transition = |transition| {
            Some(Intent::Transition { id: self.stream.request()?, expected: self.expected?, transition })
        };
        let admin = |command| Some(Intent::Admin(command));
        let post = |posting| Some(Intent::Post(Box::new(posting)));
        let entry = || if let Stream::Bank(entry, _) = self.stream { Some(entry) } else { None };
        match self.change.clone() {
            Change::Submitted { terms, .. } => Some(Intent::Submit { id: self.stream.request()?, terms }),
            Change::Amended { terms, .. } => transition(Transition::Amend { terms: Some(terms) }),
            Change::Voted { reasoned, signature, .. } => {
                transition(Transition::Approve { reasoned, signature })
            }
            Change::Rejected {} => transition(Transition::Reject),
            Change::Withdrawn {} => transition(Transition::Withdraw),
            Change::Expired {} => transition(Transition::Expire),
            Change::Claimed { attempt, digest, lease, may_go_unreported, .. } => {
                transition(Transition::Claim { attempt, digest, lease, may_go_unreported })
            }
            Change::Completed { attempt } => transition(Transition::Complete { attempt }),
            Change::Failed { attempt, outcome, code } => {
                transition(Transition::Fail { attempt, outcome, code })
            }
            Change::Reconciled { delivered } => transition(Transition::Reconcile { delivered }),
            Change::EnrolmentCollected { request, credential } => {
                admin(AdminCommand::Collect { request, credential })
            }
            Change::Suspended { principal } => admin(AdminCommand::Suspend { principal }),
            Change::Frozen {} => admin(AdminCommand::Freeze),
            Change::TokenRevoked { credential } => admin(AdminCommand::Revoke { credential }),
            Change::TokenRotated { credential } => admin(AdminCommand::Rotate { credential }),
            Change::Invited { principal, credential } => {
                admin(AdminCommand::Invite { principal, credential })
            }
            Change::Joined { other_half, credential } => admin(AdminCommand::Join { other_half, credential }),
            Change::Recovered { credentials, keys, signature } => {
                admin(AdminCommand::Recover { credentials, keys, signature })
            }
            Change::KeyRotated { replaces, verifier_key, signature } => {
                admin(AdminCommand::RotateKey { replaces, verifier_key, signature })
            }
            Change::Restored { abandoned } => admin(AdminCommand::Restore { abandoned }),
            Change::Delegated { principal, from, until, signature, .. } => {
                admin(AdminCommand::Delegate { principal, from, until, signature })
            }
            Change::DelegationEnded { principal } => admin(AdminCommand::EndDelegation { principal }),
            Change::HandedOver { to } => Some(Intent::HandOver { id: self.stream.request()?, to }),
            Change::Held {} => transition(Transition::Hold),
            Change::Unheld { .. } => transition(Transition::Unhold),
            Change::Commented { .. } => Some(Intent::Comment { id: self.stream.about()? }),
            Change::Granted { cover, .. } => Some(Intent::Grant(cover)),
            Change::GrantRevoked { cover, .. } => Some(Intent::RevokeGrant(cover)),
            Change::Recorded(record) => Some(Intent::Record(record)),
            Change::Returned { attempt, code } => transition(Transition::Return { attempt, code }),
            Change::Released(release) => Some(Intent::Release(release)),
            Change::Downloaded { release } => Some(Intent::Download { release }),
            Change::StatementLoaded(coverage) => post(Posting::Statement(*coverage)),
            Change::EntryBooked { booking, statement } => {
                post(Posting::Entry { booking: *booking, statement })
            }
            Change::EntryMatched(matching) => post(Posting::Match(*matching)),
            Change::EntryReverses { debit, credit } => {
                post(Posting::Reversal { debit: *debit, credit: *credit })
            }
            Change::EntryExcluded {} => post(Posting::Exclusion { entry: entry()? }),
            Change::EntryDisputed { statement } => post(Posting::Dispute { entry: entry()?, statement }),
            Change::FindingRaised { kind, requests } => {
                post(Posting::Finding { entry: entry()?, kind, requests })
            }
            Change::Refused { command, .. } => Some(*command),
            Change::Rerouted(_)
            | Change::LeaseLapsed {}
            | Change::Doubted { .. }
            | Change::Unsettled { .. }
            | Change::Erased { .. }
            | Change::Contested { .. }
            | Change::Superseded { .. }
            | Change::SentBack { .. }
            | Change::Booked { .. }
            | Change::ReturnBooked { .. }
            | Change::Unmatched { .. }
            | Change::EntryMatchedByHand { .. }
            | Change::EntryReversed { .. }
            | Change::EntryStruck { .. }
            | Change::FindingCleared { .. }
            | Change::PayeeBlocked { .. }
            | Change::PayeeUnblocked { .. }
            | Change::AccountsDropped { .. }
            | Change::LedgerCreated(_)
            | Change::ControlsChanged { .. }
            | Change::Unfrozen { .. }
            | Change::Reinstated { .. }
            | Change::EnrolmentGranted { .. } => None,
        }
    }
}
