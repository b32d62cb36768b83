//! What `decide` is asked. Every input, ids included, is in the command, so that it can be run again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    AttemptId, Cover, CredentialId, Digest, Name, Posting, Pseudonym, PublicKey, Release, ReleaseId,
    RequestId, Signature, Span, State, Terms, Timestamp, Version,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Command {
    /// `None` is the ledger itself.
    pub actor: Option<Name>,
    /// `None` for a library user, whose credential is access to the database.
    pub credential: Option<CredentialId>,
    /// Set, in place of a credential, for someone on the web pages.
    pub sign_in: Option<SignIn>,
    pub idempotency: Option<Idempotency>,
    /// The commitment to the free text that came with the command.
    pub content: Option<Digest>,
    pub intent: Intent,
}

impl Command {
    /// A command with no caller, such as a sweep.
    pub fn by_the_ledger(intent: Intent) -> Self {
        Self { actor: None, credential: None, sign_in: None, idempotency: None, content: None, intent }
    }
}

/// How someone signed in to the web pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SignIn {
    /// Through the operator's OpenID Connect provider.
    Oidc,
    /// With a one-time link.
    Link,
}

impl std::fmt::Display for SignIn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Idempotency {
    pub key: String,
    /// A keyed hash of the command, its target and its body.
    pub fingerprint: Pseudonym,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Intent {
    Submit {
        id: RequestId,
        terms: Box<Terms>,
    },
    // The stored format calls a transition a step, and an admin command a measure.
    #[serde(rename = "step")]
    Transition {
        id: RequestId,
        expected: Expected,
        #[serde(rename = "step")]
        transition: Transition,
    },
    /// Records whatever time, or new controls, have done to a request.
    Sweep {
        id: RequestId,
    },
    /// Gives a row of a run to another clerk.
    HandOver {
        id: RequestId,
        to: Name,
    },
    /// Says something of a request. The words are in the content.
    Comment {
        id: RequestId,
    },
    #[serde(rename = "measure")]
    Admin(AdminCommand),
    Record(Record),
    Grant(Cover),
    RevokeGrant(Cover),
    Release(Box<Release>),
    /// Asks for another copy of a release's file.
    Download {
        release: ReleaseId,
    },
    Post(Box<Posting>),
}

impl Intent {
    pub fn request(&self) -> Option<RequestId> {
        match self {
            Self::Submit { id, .. }
            | Self::Transition { id, .. }
            | Self::Sweep { id }
            | Self::Comment { id }
            | Self::HandOver { id, .. } => Some(*id),
            Self::Admin(_) | Self::Record(_) | Self::Grant(_) | Self::RevokeGrant(_) => None,
            Self::Release(_) | Self::Download { .. } | Self::Post(_) => None,
        }
    }

    /// The other requests that it names. [`super::needs`] finds those that it does not.
    pub fn other_requests(&self) -> Vec<RequestId> {
        match (self, self.terms()) {
            (_, Some(terms)) => terms.follows.into_iter().chain(terms.affects()).collect(),
            (Self::Grant(cover) | Self::RevokeGrant(cover), _) => Vec::from_iter(cover.request()),
            (Self::Release(release), _) => release.requests().collect(),
            (Self::Post(posting), _) => match &**posting {
                Posting::Match(matching) => matching.requests().collect(),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    pub fn terms(&self) -> Option<&Terms> {
        match self {
            Self::Submit { terms, .. }
            | Self::Transition { transition: Transition::Amend { terms: Some(terms) }, .. } => Some(terms),
            _ => None,
        }
    }
}

/// The version of the request that a command expects, and where that number came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expected {
    /// The caller gave it.
    Stated(Version),
    /// The caller gave none, and the ledger read it when the call arrived.
    Read(Version),
}

/// A command on a request that exists.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Transition {
    Approve {
        reasoned: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        signature: Option<Box<Signature>>,
    },
    Reject,
    Withdraw,
    Expire,
    /// `None` when the changes do not add up to valid terms. Only someone who may amend is told so.
    Amend {
        terms: Option<Box<Terms>>,
    },
    /// With no lease, the attempt stands until somebody reports on it.
    Claim {
        attempt: AttemptId,
        digest: Option<Digest>,
        lease: Option<Span>,
        /// If the lease runs out, the request ends, and nobody is asked what happened.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        may_go_unreported: bool,
    },
    Complete {
        attempt: AttemptId,
    },
    Fail {
        attempt: AttemptId,
        outcome: Outcome,
        code: String,
    },
    Reconcile {
        delivered: bool,
    },
    /// The bank reports that an attempt's money has come back.
    Return {
        attempt: AttemptId,
        code: String,
    },
    /// Keeps it from being claimed.
    Hold,
    /// Lifts the caller's hold or, for an admin who has none, everyone's.
    Unhold,
}

impl Transition {
    /// The state that the caller is asking for, of a request that is in the state `from`.
    pub fn asks_for(&self, from: State) -> State {
        match self {
            Self::Hold | Self::Unhold => from,
            Self::Approve { .. } => State::Approved,
            Self::Reject => State::Rejected,
            Self::Withdraw => State::Withdrawn,
            Self::Expire => State::Expired,
            Self::Amend { .. } => State::Pending,
            Self::Claim { .. } => State::Executing,
            Self::Complete { .. } | Self::Reconcile { delivered: true } => State::Done,
            Self::Reconcile { delivered: false } => State::Retryable,
            Self::Return { .. } => State::Failed,
            Self::Fail { code, .. } if code == POLICY_VIOLATION => State::Failed,
            Self::Fail { outcome: Outcome::Terminal, .. } => State::Failed,
            Self::Fail { outcome: Outcome::Retryable, .. } => State::Retryable,
            Self::Fail { outcome: Outcome::Unknown, .. } => State::ReconciliationRequired,
        }
    }
}

/// An upstream's refusal on grounds of policy. Trying again would be an attempt to get round it.
const POLICY_VIOLATION: &str = "misalignment_policy_violation";

/// What an executor knows about an attempt that did not succeed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It certainly had no effect, and another attempt may work.
    Retryable,
    /// It had no effect, and no other attempt will work.
    Terminal,
    /// It may have had its effect.
    Unknown,
}

/// A change to who may act, which needs no second admin.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum AdminCommand {
    Suspend {
        principal: Name,
    },
    Freeze,
    Revoke {
        credential: CredentialId,
    },
    /// Replaces the credential that the command came with.
    Rotate {
        credential: CredentialId,
    },
    /// Takes the enrolment code that an approved request granted.
    Collect {
        request: RequestId,
        credential: CredentialId,
    },
    /// Makes the caller's half of an invitation.
    Invite {
        principal: Name,
        credential: CredentialId,
    },
    /// Exchanges the half that the command came with, and another admin's, for a token.
    Join {
        other_half: Option<CredentialId>,
        credential: CredentialId,
    },
    /// Reinstates people and gives them new tokens, on the authority of the ledger's signing key.
    Recover {
        credentials: BTreeMap<CredentialId, Name>,
        /// Each can sign until the controls next change.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        keys: BTreeMap<Name, PublicKey>,
        signature: String,
    },
    /// Hands over to a new signing key, on the authority of the one that it replaces.
    RotateKey {
        replaces: String,
        verifier_key: String,
        signature: String,
    },
    /// Records that the database was restored from a backup, and so may have lost claims.
    Restore {
        abandoned: Option<Abandoned>,
    },
    /// Lets the deputy whom the controls name vote for a principal, from one instant until just before another.
    Delegate {
        principal: Name,
        from: Timestamp,
        until: Timestamp,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        signature: Option<Box<Signature>>,
    },
    EndDelegation {
        principal: Name,
    },
}

/// The last known checkpoint of the history that a restore lost.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Abandoned {
    pub size: u64,
    pub root: Digest,
}

/// Something that is noted, and that no rule reads. The details, such as a file's name, are in the event's content.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Record {
    /// A payment list was imported as a run.
    Run { run: String, sha256: Digest },
    /// A bank statement was compared with the ledger.
    Statement { sha256: Digest },
    /// The answers for one source's files were saved.
    Profile { kind: FileKind, name: String },
    /// Its actor asks for this key to be put in the controls as theirs.
    Key { key: PublicKey },
}

/// A kind of file that is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FileKind {
    /// A payment list.
    List,
    /// A bank statement.
    Statement,
}
