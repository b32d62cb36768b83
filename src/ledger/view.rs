//! What callers get back. These types are the library's results and the HTTP answers alike.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Failure, Misalignment, dossier::Dossier};
use crate::{
    domain::{
        self, AttemptId, Authority, Change, CredentialId, Currency, Digest, NEVER_REPORTED, Name, Position,
        RequestId, SignIn, State, Timestamp, Version, Warning,
    },
    evidence::{Content, Json},
    store::{StoreError, log::Entry},
};

/// Someone's request that an action be carried out, and where it stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Request {
    /// Chosen by the ledger.
    pub id: RequestId,
    /// 1 at first, and one more for each event of its stream.
    pub version: Version,
    /// Where it stands.
    pub state: State,
    /// What is to be done.
    pub action: String,
    /// With exactly as many decimals as its currency.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    pub amount: Option<Decimal>,
    /// An ISO 4217 code.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    pub currency: Option<Currency>,
    /// Who is paid.
    pub payee: Option<String>,
    /// Where the money goes.
    pub account: Option<String>,
    /// The payee's name for what is paid.
    pub reference: Option<String>,
    /// Strings by name, which rules can match.
    pub labels: BTreeMap<String, String>,
    /// Whatever else the approver and the executor need to know.
    pub payload: Option<Json>,
    /// The person on whose behalf it is made.
    pub subject: Option<String>,
    /// Where it came from.
    pub channel: Option<String>,
    /// Why it is asked for.
    pub reason: Option<String>,
    /// The deadline that it was submitted with.
    pub expires_at: Option<Timestamp>,
    /// The payment run that it belongs to.
    pub run: Option<String>,
    /// The request that it takes over from.
    pub follows: Option<RequestId>,
    /// The session of the agent that asked.
    pub session: Option<String>,
    /// What kind of command it is, for grants.
    pub pattern_keys: Vec<String>,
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
    /// The votes for it as it stands.
    pub approvals: Vec<Approval>,
    /// The positions of the grants that stand in for its owner's vote.
    pub grants: Vec<Position>,
    /// How its voters must have signed in, if the controls say.
    pub sign_in: Option<SignIn>,
    /// The role of each open seat; or `countersign.unfreeze` or `countersign.reconcile`, when it waits for that.
    pub waiting_for: Vec<String>,
    /// Likenesses to earlier requests.
    pub warnings: Vec<Warning>,
    /// Who cast the deciding vote, rejected or withdrew it. Nobody, when a rule or the clock decided.
    pub resolved_by: Option<Name>,
    /// The reason that they gave.
    pub resolution_reason: Option<String>,
    /// The attempt that succeeded, or else the latest.
    pub attempt: Option<Attempt>,
    /// What went wrong in that attempt.
    pub error: Option<StoredFailure>,
    /// When time alone will next change it: a deadline, or the end of a lease.
    pub due_at: Option<Timestamp>,
    /// When it was submitted.
    pub created_at: Timestamp,
    /// The time of its latest event.
    pub updated_at: Timestamp,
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
    /// Why.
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
}

impl From<StoredFailure> for Failure {
    fn from(stored: StoredFailure) -> Self {
        Self {
            code: stored.code,
            message: stored.message,
            misalignment: stored.error_type.map(Misalignment::of_type),
        }
    }
}

impl Request {
    /// `authority` is that of the request's moment, and decides what it waits for.
    pub(super) fn new(dossier: &Dossier, authority: &Authority) -> Self {
        let request = dossier.request.as_ref();
        let (terms, text) = (request.terms.clone(), dossier.terms_text().cloned().unwrap_or_default());
        let reason_at = |position| dossier.text(position).and_then(|text| text.reason.clone());
        let approval = |vote: &domain::Vote| Approval {
            by: vote.by.clone(),
            at: vote.at,
            seat: vote.seat.clone(),
            reason: reason_at(vote.position),
        };
        let (attempt, error) = request.attempt().map(|attempt| attempt_of(dossier, attempt)).unzip();
        Self {
            id: request.id,
            version: request.version,
            state: request.state,
            action: terms.action,
            amount: terms.amount.map(|money| money.amount()),
            currency: terms.amount.map(|money| money.currency()),
            payee: text.payee,
            account: text.account,
            reference: text.reference,
            labels: terms.labels,
            payload: text.payload,
            subject: terms.subject,
            channel: terms.channel,
            reason: text.reason,
            expires_at: terms.expires_at,
            run: terms.run,
            follows: terms.follows,
            session: terms.session,
            pattern_keys: text.pattern_keys,
            erased: request.erased.or(text.erased).is_some(),
            digest: request.digest,
            rule: request.routing.rule.clone(),
            controls_version: request.routing.controls,
            requested_by: request.requested_by.clone(),
            approvals: request.votes.iter().map(approval).collect(),
            grants: request.routing.grants.clone(),
            sign_in: request.routing.sign_in,
            waiting_for: waiting_for(request, authority),
            warnings: request.routing.warnings.clone(),
            resolved_by: request.resolution.as_ref().and_then(|resolution| resolution.by.clone()),
            resolution_reason: match &request.resolution {
                Some(resolution) => reason_at(resolution.position),
                None => (request.state == State::Rejected).then(|| why_denied(request)),
            },
            attempt,
            error: error.flatten(),
            due_at: request.due_at(),
            created_at: request.created_at,
            updated_at: request.updated_at,
        }
    }
}

fn attempt_of(dossier: &Dossier, attempt: &domain::Attempt) -> (Attempt, Option<StoredFailure>) {
    let report = attempt.report.as_ref();
    let text = report.and_then(|report| dossier.text(report.position)).cloned().unwrap_or_default();
    let shown = Attempt {
        id: attempt.id,
        number: 1 + dossier.request.attempts.iter().take_while(|earlier| earlier.id != attempt.id).count(),
        by: attempt.by.clone(),
        digest: attempt.digest,
        claimed_at: attempt.claimed_at,
        lease_ends_at: attempt.lease_ends_at,
        receipt: text.receipt,
    };
    let failure = report.and_then(|report| report.error_code.clone()).map(|code| {
        let by_the_clock =
            (code == NEVER_REPORTED).then(|| "it was released, and its outcome was never reported".into());
        StoredFailure {
            message: text.message.or(by_the_clock).unwrap_or_default(),
            code,
            error_type: text.error_type,
        }
    });
    (shown, failure)
}

fn waiting_for(request: &domain::Request, authority: &Authority) -> Vec<String> {
    let open_seats = || request.open_seats(authority).into_iter().map(Name::to_string);
    match request.state {
        State::Pending => open_seats().collect(),
        // A seat can fall open after the approval, when its voter leaves.
        State::Approved | State::Retryable => {
            open_seats().chain(authority.frozen.map(|_| "countersign.unfreeze".into())).collect()
        }
        State::ReconciliationRequired => vec!["countersign.reconcile".into()],
        _ => Vec::new(),
    }
}

fn why_denied(request: &domain::Request) -> String {
    match (&request.routing.rule, &request.terms.proposal) {
        (Some(rule), _) => format!("the rule {rule:?} denies it"),
        (None, Some(_)) => "what it would have changed has changed since".into(),
        (None, None) => "no rule matches it".into(),
    }
}

/// One entry of the log, with its free text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Event {
    /// Its place in the ledger.
    pub position: Position,
    /// `request:ID`, `ledger`, or a stream of its own for a refusal, a grant or a record of a file.
    pub stream: String,
    /// Its place in its stream.
    pub version: Version,
    /// What happened, such as `submitted`, `voted` or `refused`.
    #[serde(rename = "type")]
    pub kind: String,
    /// When.
    pub at: Timestamp,
    /// Who did it. Nobody, for the ledger's own acts.
    pub actor: Option<Name>,
    /// The token that they used.
    pub credential: Option<CredentialId>,
    /// How they signed in, if they used the web pages.
    pub sign_in: Option<SignIn>,
    /// In a request's stream, the state that it left the request in.
    pub state: Option<State>,
    /// For a refusal, its code.
    pub code: Option<String>,
    /// What the log holds about it, which depends on its type.
    pub data: Json,
    /// The free text that came with it.
    pub content: Option<Json>,
}

impl Event {
    pub(super) fn new(entry: &Entry) -> Result<Self, StoreError> {
        #[derive(Deserialize)]
        struct Written {
            r#type: String,
            data: Json,
        }

        let (event, content) = entry.open()?;
        let damaged = |_| StoreError::Corrupt(format!("event {} is malformed", entry.position));
        let written: Written = serde_json::from_str(&entry.leaf).map_err(damaged)?;
        let content = content.map(|content| Json::holding(&Content::without_salts(content)));
        Ok(Self {
            position: event.position,
            stream: event.stream.to_string(),
            version: event.version,
            kind: written.r#type,
            at: event.at,
            actor: event.actor,
            credential: event.credential,
            sign_in: event.sign_in,
            state: event.state,
            code: if let Change::Refused { code, .. } = event.change { Some(code) } else { None },
            data: written.data,
            content,
        })
    }

    /// Leaves out the running totals, which add up requests that the reader may not see.
    pub(super) fn hide_totals(&mut self) -> Result<(), StoreError> {
        let damaged = |_| StoreError::Corrupt(format!("event {} is malformed", self.position));
        let mut data: Value = self.data.decode().map_err(damaged)?;
        for place in ["/routing", "/review/routing"] {
            let routing = data.pointer_mut(place).and_then(Value::as_object_mut);
            if routing.and_then(|routing| routing.remove("totals")).is_some() {
                self.data = Json::holding(&data);
            }
        }
        Ok(())
    }
}

/// All that has happened to a request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct History {
    /// Its stream, in order.
    pub events: Vec<Event>,
    /// The commands on it that were refused, in order: the latest thousand. The feed has them all.
    pub refusals: Vec<Event>,
}
