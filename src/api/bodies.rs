//! The bodies of all commands but `submit` and `amend`.

use serde::{Deserialize, Serialize};

use super::{Failure, PayeeChange};
use crate::domain::{self, AttemptId, Digest, EntryId, Name, Outcome, RequestId, Signature, Span, Version};
use crate::evidence::{Json, PayeeText};

/// A vote for a request.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Approve {
    /// The version that the caller saw.
    pub expected_version: Option<Version>,
    pub reason: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signature: Option<Box<Signature>>,
}

/// The body of `reject`, `withdraw`, `expire` and `unhold`.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = Remark))]
#[serde(deny_unknown_fields)]
pub struct VoteBody {
    /// The version that the caller saw.
    pub expected_version: Option<Version>,
    pub reason: Option<String>,
}

/// How an approved request is taken for execution.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The version that the caller saw.
    pub(crate) expected_version: Option<Version>,
    /// The digest of what the caller means to do.
    pub(crate) digest: Option<Digest>,
    /// How long the attempt may take: `10m` unless it is given, or `none` for no limit.
    pub(crate) lease: Option<String>,
    /// If the lease runs out, the request ends as `failed`, and nobody is asked what happened.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) may_go_unreported: bool,
}

impl Claim {
    /// A claim with a lease of ten minutes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses the claim unless this is the digest of what was approved.
    #[must_use]
    pub fn digest(self, digest: Digest) -> Self {
        Self { digest: Some(digest), ..self }
    }

    /// How long the attempt may take before its outcome counts as unknown.
    #[must_use]
    pub fn lease(self, lease: Span) -> Self {
        Self { lease: Some(lease.to_string()), ..self }
    }

    /// Leaves the request `executing` until it is reported on, as a file handed to a bank needs.
    #[must_use]
    pub fn without_lease(self) -> Self {
        Self { lease: Some("none".into()), ..self }
    }

    /// If the lease runs out, the request ends as `failed`, and nobody is asked what happened. This is only
    /// for a request with no amount that its requester claims, such as an agent's tool call.
    #[must_use]
    pub fn may_go_unreported(self) -> Self {
        Self { may_go_unreported: true, ..self }
    }
}

/// The report of an attempt that succeeded.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Complete {
    /// The version that the caller saw.
    pub expected_version: Option<Version>,
    pub attempt_id: AttemptId,
    pub receipt: Option<Json>,
}

/// The report of an attempt that did not.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Fail {
    /// The version that the caller saw.
    pub expected_version: Option<Version>,
    pub attempt_id: AttemptId,
    pub outcome: Outcome,
    pub error: Failure,
}

/// What somebody found out about an attempt whose outcome was unknown.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Reconcile {
    /// The version that the caller saw.
    pub expected_version: Option<Version>,
    pub delivered: bool,
    pub reason: String,
}

/// The bank's report that an attempt's money has come back.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ReturnReport {
    /// The version that the caller saw.
    pub expected_version: Option<Version>,
    pub attempt_id: AttemptId,
    /// The bank's reason, such as `R02`.
    pub code: String,
    pub reason: Option<String>,
}

/// A question about a request, or an answer.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Comment {
    /// Up to 4,000 bytes.
    pub text: String,
}

/// Why a request is kept from release.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct HoldBody {
    /// The version that the caller saw. With none, it is held whatever has changed.
    pub expected_version: Option<Version>,
    /// Up to 4,000 bytes.
    pub reason: String,
}

/// Who takes a row of a run over.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct HandOver {
    pub to: Name,
    pub reason: Option<String>,
}

/// A change to the ledger itself, which a second person must approve.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Proposal {
    pub(crate) change: Proposed,
    /// For `controls`: the whole new document, in TOML.
    pub(crate) controls: Option<String>,
    /// For `controls`: the version that it was written against. By default, the one in force.
    pub(crate) replaces: Option<Version>,
    /// For `reinstate` and `token`.
    pub(crate) principal: Option<Name>,
    /// For `erase`.
    pub(crate) request: Option<RequestId>,
    pub(crate) reason: Option<String>,
    /// For `payee`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) payee: Option<Box<PayeeChange>>,
    /// For `match`, and for `erase` in the place of `request`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) entry: Option<EntryId>,
    /// For `match`: those that the entry pays, or brings back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) requests: Option<Vec<RequestId>>,
    /// For `clear`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) findings: Option<Vec<EntryId>>,
    /// For `clear`: disputed entries that the bank never booked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) strike: Option<Vec<EntryId>>,
    /// What a `match` or a `clear` would do, and its payload, which the ledger adds.
    #[serde(skip)]
    pub(crate) resolved: Option<Box<(domain::Proposal, serde_json::Value)>>,
    /// That payee's version in force, which the ledger adds.
    #[serde(skip)]
    pub(crate) current_payee: Option<(RequestId, Box<PayeeText>)>,
    /// The summary of a back-test, which the ledger adds. No caller can give one.
    #[serde(skip)]
    pub(crate) backtest: Option<serde_json::Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Proposed {
    Controls,
    Unfreeze,
    Reinstate,
    Token,
    Erase,
    Payee,
    Match,
    Clear,
}

impl Proposal {
    fn of(change: Proposed) -> Self {
        Self {
            change,
            controls: None,
            replaces: None,
            principal: None,
            request: None,
            reason: None,
            payee: None,
            entry: None,
            requests: None,
            findings: None,
            strike: None,
            resolved: None,
            current_payee: None,
            backtest: None,
        }
    }

    /// Puts this TOML document in force.
    pub fn controls(source: impl Into<String>) -> Self {
        Self { controls: Some(source.into()), ..Self::of(Proposed::Controls) }
    }

    /// Lets claims through again.
    pub fn unfreeze() -> Self {
        Self::of(Proposed::Unfreeze)
    }

    /// Ends a suspension.
    pub fn reinstate(principal: Name) -> Self {
        Self { principal: Some(principal), ..Self::of(Proposed::Reinstate) }
    }

    /// Grants a one-time code that a principal can exchange for a token.
    pub fn token(principal: Name) -> Self {
        Self { principal: Some(principal), ..Self::of(Proposed::Token) }
    }

    /// Removes the free text of a request that has ended, and of its refusals.
    pub fn erase(request: RequestId) -> Self {
        Self { request: Some(request), ..Self::of(Proposed::Erase) }
    }

    /// Removes what the bank says of an entry in words.
    pub fn erase_entry(entry: EntryId) -> Self {
        Self { entry: Some(entry), ..Self::of(Proposed::Erase) }
    }

    /// Says that an entry pays these requests or, if it is a credit, brings their money back, whatever its amount.
    pub fn match_entry(entry: EntryId, requests: Vec<RequestId>) -> Self {
        Self { entry: Some(entry), requests: Some(requests), ..Self::of(Proposed::Match) }
    }

    /// Ends findings, and takes the disputed entries in `strike` out of the books. It needs a reason.
    pub fn clear(findings: Vec<EntryId>, strike: Vec<EntryId>) -> Self {
        Self { findings: Some(findings), strike: Some(strike), ..Self::of(Proposed::Clear) }
    }

    /// Adds a payee to the register, or changes one. Anyone who may submit can ask, and the controls route it.
    pub fn payee(change: PayeeChange) -> Self {
        Self { payee: Some(change.into()), ..Self::of(Proposed::Payee) }
    }

    /// The version of the controls that the new ones were written against.
    #[must_use]
    pub fn replaces(self, version: Version) -> Self {
        Self { replaces: Some(version), ..self }
    }
}
