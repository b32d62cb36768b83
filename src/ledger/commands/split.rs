//! Checks a body, and parts it into what the rules may read and the free text that they may not.

use std::collections::HashSet;

use chrono::Datelike;
use uuid::Uuid;

use super::payee::split_payee;
use crate::api::bodies::{Approve, Proposed, VoteBody};
use crate::api::command::Body;
use crate::api::{Amendment, Claim, FailureDetails, Proposal, Submission};
use crate::domain::{
    self, AttemptId, Authority, Controls, Expected, Intent, MAX_LINE_BYTES, Money, Pseudonym, Refusal,
    RequestId, Span, Terms, Transition, Version, parse_amount,
};
use crate::evidence::{Attachment, Content, Json, Pepper};

/// For what stays in the log or goes into an index: an action, a label, a run, a key.
const MAX_NAME_BYTES: usize = 255;
const MAX_REMARK_BYTES: usize = 4000;
const MAX_LABELS: usize = 64;
const MAX_PATTERN_KEYS: usize = 64;
const DEFAULT_LEASE: Span = Span::minutes(10);

/// `in_force` is the authority and the text of its controls, which a proposal needs.
pub fn split(
    id: RequestId,
    body: Body,
    pepper: &Pepper,
    in_force: Option<(&Authority, &str)>,
) -> Result<(Intent, Content), Refusal> {
    let submit = |(terms, content): (Terms, Content)| (Intent::Submit { id, terms: terms.into() }, content);
    let transition = |version: Option<Version>, transition, content| {
        let expected = version.map_or(Expected::Read(Version(0)), Expected::Stated);
        (Intent::Transition { id, expected, transition }, content)
    };
    let reason = |reason| Content { reason, ..Content::default() };
    let vote = |vote: VoteBody, kind| transition(vote.expected_version, kind, reason(vote.reason));
    Ok(match body {
        Body::Submit(submission) => submit(split_submission(*submission, pepper)?),
        Body::Propose(Proposal {
            change: Proposed::Payee,
            payee: Some(change),
            controls: None,
            replaces: None,
            principal: None,
            request: None,
            entry: None,
            requests: None,
            findings: None,
            strike: None,
            current_payee,
            reason,
            ..
        }) => submit(split_payee(*change, current_payee.map(|(id, text)| (id, *text)), reason, pepper)?),
        Body::Propose(proposal) => {
            submit(split_proposal(proposal, in_force.ok_or(Refusal::Unauthenticated)?)?)
        }
        Body::Approve(Approve { expected_version, reason: text, signature }) => {
            let reasoned = domain::is_a_reason(text.as_deref());
            transition(expected_version, Transition::Approve { reasoned, signature }, reason(text))
        }
        Body::Reject(body) => vote(body, Transition::Reject),
        Body::Withdraw(body) => vote(body, Transition::Withdraw),
        Body::Expire(body) => vote(body, Transition::Expire),
        Body::Amend(changes) => {
            ensure_well_formed(&changes, pepper)?;
            // This is what goes on record if it is refused.
            let content = Content { payload: Some(Json::holding(&changes)), ..Content::default() };
            transition(changes.expected_version, Transition::Amend { terms: None }, content)
        }
        Body::Claim(claim) => {
            let lease = match claim.lease.as_deref() {
                None => Some(DEFAULT_LEASE),
                Some("none") => None,
                Some(text) => Some(text.parse().map_err(|error| Refusal::invalid("lease", error))?),
            };
            let Claim { digest, may_go_unreported, .. } = claim;
            let kind =
                Transition::Claim { attempt: AttemptId(Uuid::new_v4()), digest, lease, may_go_unreported };
            transition(claim.expected_version, kind, Content::default())
        }
        Body::Complete(body) => {
            let content = Content { receipt: body.receipt, ..Content::default() };
            transition(body.expected_version, Transition::Complete { attempt: body.attempt_id }, content)
        }
        Body::Fail(body) => {
            ensure_name("error.code", &body.error.code)?;
            let error_type = body.error.misalignment.map(|details| details.error_type().into());
            let payload =
                body.error.retry_after.map(|retry_after| Json::holding(&FailureDetails { retry_after }));
            let content =
                Content { message: Some(body.error.message), error_type, payload, ..Content::default() };
            let kind =
                Transition::Fail { attempt: body.attempt_id, outcome: body.outcome, code: body.error.code };
            transition(body.expected_version, kind, content)
        }
        Body::Comment(body) => {
            (Intent::Comment { id }, reason(Some(remark("text", body.text, "it is blank")?)))
        }
        Body::Hold(body) => {
            let grounds = remark("reason", body.reason, "say what must be cleared up first")?;
            transition(body.expected_version, Transition::Hold, reason(Some(grounds)))
        }
        Body::Unhold(body) => vote(body, Transition::Unhold),
        Body::HandOver(body) => (Intent::HandOver { id, to: body.to }, reason(body.reason)),
        Body::Return(body) => {
            ensure_name("code", &body.code)?;
            let kind = Transition::Return { attempt: body.attempt_id, code: body.code };
            transition(body.expected_version, kind, reason(body.reason))
        }
        Body::Reconcile(body) if is_blank(&body.reason) => {
            return Err(Refusal::invalid("reason", "say how you know what happened"));
        }
        Body::Reconcile(body) => {
            let kind = Transition::Reconcile { delivered: body.delivered };
            transition(body.expected_version, kind, reason(Some(body.reason)))
        }
    })
}

/// Words for colleagues, which inboxes and mail show whole.
fn remark(field: &str, text: String, if_blank: &str) -> Result<String, Refusal> {
    ensure_storable(field, &text, MAX_REMARK_BYTES)?;
    if is_blank(&text) { Err(Refusal::invalid(field, if_blank)) } else { Ok(text) }
}

impl Submission {
    /// Finds text that no ledger would take, without asking one.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        let Self { action, payee, account, reference, labels, subject, channel, run, row, .. } = self;
        ensure_name("action", action)?;
        if self.pay_on.is_some_and(|day| !(1..=9999).contains(&day.year())) {
            return Err(Refusal::invalid("pay_on", "is out of range"));
        }
        Attachment::check_all(self.attachments.as_deref().unwrap_or_default())?;
        ensure_name_if_any("session", self.session.as_deref())?;
        match self.pattern_keys.as_deref().unwrap_or_default() {
            [_, ..] if self.session.is_none() => {
                return Err(Refusal::invalid("pattern_keys", "they need a `session`"));
            }
            keys if keys.len() > MAX_PATTERN_KEYS || keys.iter().any(String::is_empty) => {
                let rule = format!("give at most {MAX_PATTERN_KEYS}, and no empty one");
                return Err(Refusal::invalid("pattern_keys", rule));
            }
            _ => {}
        }
        for (field, text) in [("subject", subject), ("channel", channel), ("run", run), ("row", row)] {
            ensure_name_if_any(field, text.as_deref())?;
        }
        for (field, text) in [("payee", payee), ("account", account), ("reference", reference)] {
            ensure_storable(field, text.as_deref().unwrap_or_default(), MAX_LINE_BYTES)?;
        }
        if labels.as_ref().is_some_and(|labels| labels.len() > MAX_LABELS) {
            return Err(Refusal::invalid("labels", format!("there may be at most {MAX_LABELS}")));
        }
        for (name, value) in labels.iter().flatten() {
            ensure_name("labels", name)?;
            ensure_storable(&format!("labels.{name}"), value, MAX_NAME_BYTES)?;
        }
        Ok(())
    }
}

pub fn split_submission(submission: Submission, pepper: &Pepper) -> Result<(Terms, Content), Refusal> {
    submission.check()?;
    let Submission { action, payee, account, reference, payload, subject, channel, reason, run, row, .. } =
        submission;
    let labels = submission.labels.unwrap_or_default();
    let mut pattern_keys = submission.pattern_keys.unwrap_or_default();
    let mut seen = HashSet::new();
    pattern_keys.retain(|key| seen.insert(key.clone()));
    let mut terms = Terms {
        action,
        amount: money(submission.amount.as_deref(), submission.currency.as_deref())?,
        row: row.map(|row| row_key(&row, pepper)),
        labels,
        subject,
        channel,
        expires_at: submission.expires_at,
        run,
        follows: submission.follows,
        session: submission.session,
        pay_from: submission.pay_from,
        pay_on: submission.pay_on,
        ..Terms::default()
    };
    let attachments = submission.attachments.unwrap_or_default();
    let mut content = Content {
        payee,
        account,
        reference,
        pattern_keys,
        payload,
        attachments,
        reason,
        ..Content::default()
    };
    content.disguise(&mut terms, pepper);
    Ok((terms, content))
}

/// Finds what is wrong with an amendment whatever request it is for.
fn ensure_well_formed(changes: &Amendment, pepper: &Pepper) -> Result<(), Refusal> {
    let mut changes = Amendment { expected_version: None, ..changes.clone() };
    if changes == Amendment::default() {
        return Err(Refusal::invalid("body", "name at least one field to change"));
    }
    if let Some(Some(amount)) = changes.amount.take()
        && parse_amount(&amount).map_err(|error| Refusal::invalid("amount", error))?.is_zero()
    {
        return Err(Refusal::invalid("amount", "is not above zero"));
    }
    changes.currency = None;
    split_submission(Submission::new("any").amended(changes), pepper).map(drop)
}

/// What the log keeps of a row's identity.
pub fn row_key(row: &str, pepper: &Pepper) -> Pseudonym {
    pepper.derive("row", row.as_bytes())
}

fn money(amount: Option<&str>, currency: Option<&str>) -> Result<Option<Money>, Refusal> {
    match (amount, currency) {
        (None, None) => Ok(None),
        (Some(_), None) => Err(Refusal::invalid("currency", "an amount needs a currency")),
        (None, Some(_)) => Err(Refusal::invalid("amount", "a currency needs an amount")),
        (Some(amount), Some(currency)) => {
            let currency = currency.parse().map_err(|error| Refusal::invalid("currency", error))?;
            let money = parse_amount(amount).and_then(|amount| Money::new(amount, currency));
            money.map(Some).map_err(|error| Refusal::invalid("amount", error))
        }
    }
}

/// The payload is what the second admin reads. `in_force` is the text of the current controls.
fn split_proposal(
    proposal: Proposal,
    (authority, in_force): (&Authority, &str),
) -> Result<(Terms, Content), Refusal> {
    let Proposal { change, controls, replaces, principal, request, reason, backtest, payee, .. } = proposal;
    let Proposal { entry, requests, findings, strike, resolved, .. } = proposal;
    if payee.is_some() {
        return Err(Refusal::invalid(
            "payee",
            "goes with `\"change\": \"payee\"`, and no other field but `reason`",
        ));
    }
    let wrong_fields = || {
        let problem = "`controls` takes `controls` and `replaces`; `reinstate` and `token` take `principal`; \
                       `erase` takes `request` or `entry`; `payee` takes `payee`; `match` takes `entry` and \
                       `requests`; `clear` takes `findings` and `strike`";
        Refusal::invalid("change", problem)
    };
    let has_stray_fields = (entry.is_some()
        && (request.is_some() || !matches!(change, Proposed::Erase | Proposed::Match)))
        || (requests.is_some() && change != Proposed::Match)
        || (findings.or(strike).is_some() && change != Proposed::Clear);
    let (proposal, payload) = match (change, controls, replaces, principal, request) {
        _ if has_stray_fields => return Err(wrong_fields()),
        (Proposed::Clear, ..) if reason.as_deref().is_none_or(is_blank) => {
            return Err(Refusal::invalid("reason", "say why the findings need no more"));
        }
        (Proposed::Match | Proposed::Clear, None, None, None, None) => *resolved.ok_or_else(wrong_fields)?,
        (Proposed::Erase, None, None, None, None) => {
            let entry = entry.ok_or_else(wrong_fields)?;
            (domain::Proposal::EraseEntry { entry }, serde_json::json!({ "entry": entry }))
        }
        (Proposed::Controls, Some(source), replaces, None, None) => {
            let controls =
                Controls::parse(&source).map_err(|error| Refusal::invalid("controls", error))?.into();
            let replaces = replaces.unwrap_or(authority.controls_version);
            let payload = serde_json::json!({
                "controls": source, "diff": diff(in_force, &source), "replaces": replaces, "backtest": backtest,
            });
            (domain::Proposal::Controls { replaces, controls }, payload)
        }
        (Proposed::Unfreeze, None, None, None, None) => (
            domain::Proposal::Unfreeze { freeze: authority.frozen.unwrap_or_default() },
            serde_json::json!({}),
        ),
        (Proposed::Reinstate, None, None, Some(principal), None) => {
            let suspension = authority.suspended.get(&principal).copied().unwrap_or_default();
            let payload = serde_json::json!({ "principal": principal });
            (domain::Proposal::Reinstate { principal, suspension }, payload)
        }
        (Proposed::Token, None, None, Some(principal), None) => {
            let payload = serde_json::json!({ "principal": principal });
            (domain::Proposal::Token { principal }, payload)
        }
        (Proposed::Erase, None, None, None, Some(request)) => {
            (domain::Proposal::Erase { request }, serde_json::json!({ "request": request }))
        }
        _ => return Err(wrong_fields()),
    };
    let terms = Terms { action: proposal.action().into(), proposal: Some(proposal), ..Terms::default() };
    Ok((terms, Content { payload: Some(Json::holding(&payload)), reason, ..Content::default() }))
}

impl crate::api::ControlsInForce {
    /// What a proposal of this document would show.
    pub(crate) fn diff_to(&self, proposed: &str) -> String {
        diff(&self.controls, proposed)
    }
}

/// A unified diff that takes no notice of how an editor ended the lines.
fn diff(old: &str, new: &str) -> String {
    let plain = |text: &str| {
        text.trim_start_matches('\u{feff}').lines().map(|line| format!("{line}\n")).collect::<String>()
    };
    let (old, new) = (plain(old), plain(new));
    let diff =
        similar::TextDiff::configure().timeout(std::time::Duration::from_secs(1)).diff_lines(&old, &new);
    diff.unified_diff().header("in force", "proposed").to_string()
}

pub fn is_blank(text: &str) -> bool {
    domain::normalise(text).is_empty()
}

pub fn ensure_name(field: &str, text: &str) -> Result<(), Refusal> {
    if text.trim().is_empty() || text.contains(char::is_control) {
        return Err(Refusal::invalid(field, "must not be blank or hold a control character"));
    }
    ensure_storable(field, text, MAX_NAME_BYTES)
}

pub fn ensure_name_if_any(field: &str, text: Option<&str>) -> Result<(), Refusal> {
    text.map_or(Ok(()), |text| ensure_name(field, text))
}

/// PostgreSQL's text cannot hold a NUL, and one failed row would fail the whole batch.
pub fn ensure_storable(field: &str, text: &str, max_bytes: usize) -> Result<(), Refusal> {
    match text {
        _ if text.contains('\0') => Err(Refusal::invalid(field, "must not hold a NUL character")),
        _ if text.len() > max_bytes => {
            Err(Refusal::invalid(field, format!("is longer than {max_bytes} bytes")))
        }
        _ => Ok(()),
    }
}
