//! A command as a value, so that it can be run alone, in a batch or in the caller's transaction.

use serde::{Deserialize, Deserializer, Serialize};

use super::bodies::{
    Approve, Comment, Complete, Fail, HandOver, HoldBody, Reconcile, ReturnReport, VoteBody,
};
use super::{Amendment, Claim, Failure, Proposal, Request, Submission};
use crate::domain::{AttemptId, Digest, Name, Outcome, RequestId, Signature, Version};
use crate::evidence::Json;

/// The most commands that one call may hold.
pub const MAX_BATCH: usize = 1000;

/// The most that one command may hold.
pub const MAX_BODY_BYTES: usize = 1 << 20;

/// The request that a command is for, and the version of it that the caller saw.
///
/// Pass the `&Request` that you read, and the command is refused if it has changed since. Pass its id
/// alone, and the ledger uses the version that it finds when the call arrives.
#[derive(Debug, Clone, Copy)]
pub struct Target {
    pub(crate) id: RequestId,
    version: Option<Version>,
}

impl From<&Request> for Target {
    fn from(request: &Request) -> Self {
        (request.id, request.version).into()
    }
}

impl From<(RequestId, Version)> for Target {
    fn from((id, version): (RequestId, Version)) -> Self {
        Self { id, version: Some(version) }
    }
}

impl From<RequestId> for Target {
    fn from(id: RequestId) -> Self {
        Self { id, version: None }
    }
}

/// Something to do to a request. It serialises as one element of the body of `POST /v1/batch`.
#[derive(Debug, Clone, Serialize)]
pub struct Command {
    #[serde(flatten)]
    pub(crate) body: Body,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<RequestId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) idempotency_key: Option<String>,
    /// A hash of all the commands that were sent under one key with it.
    #[serde(skip)]
    pub(crate) group: Option<Digest>,
}

/// Declares [`Body`] and [`Verb`] from one list.
macro_rules! bodies {
    ($($verb:ident($body:ty),)*) => {
        #[derive(Debug, Clone, Serialize)]
        #[serde(tag = "command", rename_all = "snake_case")]
        pub(crate) enum Body {
            $($verb($body),)*
        }

        /// The name of a command, which says what type its body has.
        #[derive(Deserialize)]
        #[serde(variant_identifier, rename_all = "snake_case")]
        pub(super) enum Verb {
            $($verb,)*
        }

        impl Verb {
            pub(super) fn body<'de, D: Deserializer<'de>>(self, fields: D) -> Result<Body, D::Error> {
                match self {
                    $(Self::$verb => Deserialize::deserialize(fields).map(Body::$verb),)*
                }
            }
        }
    };
}

bodies! {
    Submit(Box<Submission>),
    Propose(Proposal),
    Approve(Approve),
    Reject(VoteBody),
    Withdraw(VoteBody),
    Expire(VoteBody),
    Amend(Box<Amendment>),
    Claim(Claim),
    Complete(Complete),
    Fail(Fail),
    Reconcile(Reconcile),
    HandOver(HandOver),
    Return(ReturnReport),
    Comment(Comment),
    Hold(HoldBody),
    Unhold(VoteBody),
}

impl Command {
    /// `id` is `None` exactly if the body makes a request.
    pub(crate) fn new(body: Body, id: Option<RequestId>) -> Self {
        Self { body, id, idempotency_key: None, group: None }
    }

    fn on(target: impl Into<Target>, body: impl FnOnce(Option<Version>) -> Body) -> Self {
        let Target { id, version } = target.into();
        Self::new(body(version), Some(id))
    }

    fn vote(target: impl Into<Target>, body: fn(VoteBody) -> Body) -> Self {
        Self::on(target, |expected_version| body(VoteBody { expected_version, reason: None }))
    }

    /// Makes a request. The controls route it at once.
    pub fn submit(submission: Submission) -> Self {
        Self::new(Body::Submit(submission.into()), None)
    }

    /// Makes a request for a change to the ledger itself.
    pub fn propose(proposal: Proposal) -> Self {
        Self::new(Body::Propose(proposal), None)
    }

    /// Casts a vote for it.
    pub fn approve(target: impl Into<Target>) -> Self {
        Self::on(target, |expected_version| Body::Approve(Approve { expected_version, ..Approve::default() }))
    }

    /// Turns it down, at any time before it is claimed.
    pub fn reject(target: impl Into<Target>) -> Self {
        Self::vote(target, Body::Reject)
    }

    /// Takes one's own request back.
    pub fn withdraw(target: impl Into<Target>) -> Self {
        Self::vote(target, Body::Withdraw)
    }

    /// Ends it as if its deadline had passed.
    pub fn expire(target: impl Into<Target>) -> Self {
        Self::vote(target, Body::Expire)
    }

    /// Changes it, which voids its votes and routes it again.
    pub fn amend(target: impl Into<Target>, changes: Amendment) -> Self {
        Self::on(target, |expected_version| Body::Amend(Amendment { expected_version, ..changes }.into()))
    }

    /// Takes the one licence to carry it out.
    pub fn claim(target: impl Into<Target>, claim: Claim) -> Self {
        Self::on(target, |expected_version| Body::Claim(Claim { expected_version, ..claim }))
    }

    /// Reports that an attempt succeeded.
    pub fn complete(target: impl Into<Target>, attempt_id: AttemptId, receipt: Option<Json>) -> Self {
        Self::on(target, |expected_version| {
            Body::Complete(Complete { expected_version, attempt_id, receipt })
        })
    }

    /// Reports that an attempt did not succeed, or that its outcome is unknown.
    pub fn fail(target: impl Into<Target>, attempt_id: AttemptId, outcome: Outcome, error: Failure) -> Self {
        Self::on(target, |expected_version| Body::Fail(Fail { expected_version, attempt_id, outcome, error }))
    }

    /// Says whether an attempt of unknown outcome had its effect, and how that is known.
    pub fn reconcile(target: impl Into<Target>, delivered: bool, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Self::on(target, |expected_version| {
            Body::Reconcile(Reconcile { expected_version, delivered, reason })
        })
    }

    /// Reports that the bank has brought an attempt's money back. `code` is its reason, such as `R02`.
    pub fn returned(target: impl Into<Target>, attempt_id: AttemptId, code: impl Into<String>) -> Self {
        let code = code.into();
        Self::on(target, |expected_version| {
            Body::Return(ReturnReport { expected_version, attempt_id, code, reason: None })
        })
    }

    /// Gives a row of a run to another clerk, who then amends and withdraws it in its requester's place.
    pub fn hand_over(id: RequestId, to: Name) -> Self {
        Self::new(Body::HandOver(HandOver { to, reason: None }), Some(id))
    }

    /// Asks or answers something. It moves no version, and so spoils no vote.
    pub fn comment(id: RequestId, text: impl Into<String>) -> Self {
        Self::new(Body::Comment(Comment { text: text.into() }), Some(id))
    }

    /// Keeps it from being claimed, until the caller or an admin lifts that. It takes someone who could approve it.
    pub fn hold(target: impl Into<Target>, reason: impl Into<String>) -> Self {
        Self::on(target, |expected_version| Body::Hold(HoldBody { expected_version, reason: reason.into() }))
    }

    /// Lifts the caller's hold. An admin who has none lifts everyone's.
    pub fn unhold(target: impl Into<Target>) -> Self {
        Self::vote(target, Body::Unhold)
    }

    /// Says why. A comment, a claim and a report on an attempt have no reason, and are left as they are.
    #[must_use]
    pub fn reason(mut self, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        match &mut self.body {
            Body::Submit(submission) => submission.reason = Some(reason),
            Body::Propose(proposal) => proposal.reason = Some(reason),
            Body::Approve(vote) => vote.reason = Some(reason),
            Body::Reject(vote) | Body::Withdraw(vote) | Body::Expire(vote) | Body::Unhold(vote) => {
                vote.reason = Some(reason);
            }
            Body::Amend(changes) => changes.reason = Some(Some(reason)),
            Body::Reconcile(reconcile) => reconcile.reason = reason,
            Body::HandOver(hand_over) => hand_over.reason = Some(reason),
            Body::Return(report) => report.reason = Some(reason),
            Body::Hold(hold) => hold.reason = reason,
            Body::Comment(_) | Body::Claim(_) | Body::Complete(_) | Body::Fail(_) => {}
        }
        self
    }

    pub(crate) fn optional_reason(self, reason: Option<&str>) -> Self {
        if let Some(reason) = reason { self.reason(reason) } else { self }
    }

    /// Gives a vote its signature.
    pub(crate) fn signed(mut self, signature: Option<Signature>) -> Self {
        if let Body::Approve(vote) = &mut self.body {
            vote.signature = signature.map(Box::new);
        }
        self
    }

    /// Makes it safe to send again: the same command under the same key has no second effect.
    #[must_use]
    pub fn idempotency_key(self, key: impl Into<String>) -> Self {
        Self { idempotency_key: Some(key.into()), ..self }
    }

    pub(crate) fn makes_a_request(&self) -> bool {
        self.id.is_none()
    }

    /// Derives a key from `key` for each command that has none. The fingerprint of each then covers the whole
    /// list, so `key` cannot be used again for another list.
    pub(crate) fn share_key(commands: &mut [&mut Self], key: &str) {
        let group = Digest::of(&serde_json::to_vec(commands).expect("a command has only string keys"));
        let stem = Digest::of(key.as_bytes()).shorten();
        let unkeyed = commands.iter_mut().filter(|command| command.idempotency_key.is_none());
        for (index, command) in unkeyed.enumerate() {
            let own = if index == 0 { key.into() } else { format!("batch:{stem}:{index}") };
            command.idempotency_key = Some(own);
            command.group = Some(group);
        }
    }

    /// The failure that it reports, whose details for live eyes are not in its JSON.
    #[cfg(feature = "remote")]
    pub(crate) fn failure(&self) -> Option<&Failure> {
        if let Body::Fail(fail) = &self.body { Some(&fail.error) } else { None }
    }

    /// Whether sending it twice can have no second effect. A ledger takes each row of a list once.
    #[cfg(feature = "remote")]
    pub(crate) fn is_safe_to_repeat(&self) -> bool {
        self.idempotency_key.is_some()
            || matches!(&self.body, Body::Submit(submission) if submission.row.is_some())
    }
}
