//! Turns what is stored into what callers get.

use serde::Deserialize;
use serde_json::Value;

use crate::api::{
    Approval, Attempt, ClaimedTerms, Event, FailureDetails, Fallback, Hold, Rejection, Request, StoredFailure,
};
use crate::audit::explain::{why_denied, why_stuck};
use crate::domain::{self, Authority, Change, NEVER_REPORTED, Seat, State, own_action};
use crate::evidence::{Content, Json};
use crate::ledger::stored_request::StoredRequest;
use crate::store::StoreError;
use crate::store::log::Entry;

impl Request {
    /// `authority` is that of the request's moment, and decides what it waits for.
    pub(crate) fn new(stored: &StoredRequest, authority: &Authority) -> Self {
        let request = stored.request.as_ref();
        let (terms, text) = (request.terms.clone(), stored.terms_text().cloned().unwrap_or_default());
        let reason_at = |position| stored.text(position).and_then(|text| text.reason.clone());
        let approval = |vote: &domain::Vote| Approval {
            by: vote.by.clone(),
            at: vote.at,
            seat: vote.ballot.seat.clone(),
            on_behalf_of: vote.ballot.on_behalf_of.clone(),
            as_fallback: vote.ballot.fallback_in.is_some(),
            signed: vote.is_signed,
            reason: reason_at(vote.position),
        };
        let hold = |it: &domain::Hold| Hold { by: it.by.clone(), at: it.at, reason: reason_at(it.position) };
        let mut holds = request.holds.iter().filter(|_| !request.state.has_ended()).map(hold);
        let (attempt, error) = request.attempt().map(|attempt| attempt_of(stored, attempt)).unzip();
        Self {
            id: request.id,
            bank_reference: request.id.bank_reference(),
            version: request.version,
            state: request.state,
            action: terms.action,
            amount: terms.amount.map(|money| money.amount()),
            currency: terms.amount.map(|money| money.currency()),
            payee: text.payee,
            account: text.account,
            account_from_register: terms.account_from_register,
            reference: text.reference,
            labels: terms.labels,
            payload: text.payload,
            attachments: text.attachments,
            subject: terms.subject,
            channel: terms.channel,
            reason: text.reason,
            expires_at: terms.expires_at,
            pay_from: terms.pay_from,
            pay_on: terms.pay_on,
            run: terms.run,
            follows: terms.follows,
            session: terms.session,
            pattern_keys: text.pattern_keys,
            similar: if request.takes_similar(authority) { text.similar } else { Vec::new() },
            erased: request.erased.or(text.erased).is_some(),
            digest: request.digest,
            rule: request.routing.rule.clone(),
            controls_version: request.routing.controls,
            requested_by: request.requested_by.clone(),
            handed_to: request.handed_to.clone(),
            hold: holds.next(),
            other_holds: holds.collect(),
            amended: request.was_amended(),
            amended_only_to_attach: stored.has_only_gained_files(),
            approvals: request.votes.iter().map(approval).collect(),
            grants: request.routing.grants.clone(),
            explicitly_allowed: request.routing.explicit,
            sign_in: request.routing.sign_in,
            signed: request.routing.signed,
            waiting_for: waiting_for(request, authority),
            fallback: (request.routing.fallback.as_ref())
                .map(|fallback| Fallback { role: fallback.role.to_string(), from: request.falls_back_at() }),
            stuck: why_stuck(request, authority),
            flags: request.routing.all_flags().into_iter().collect(),
            warnings: request.routing.warnings.clone(),
            earlier_rejection: (request.routing.rejected_before).map(|request_id| Rejection {
                request_id,
                by: None,
                reason: None,
            }),
            resolved_by: request.resolution.as_ref().and_then(|resolution| resolution.by.clone()),
            resolution_reason: match &request.resolution {
                Some(resolution) => reason_at(resolution.position),
                None => (request.state == State::Rejected).then(|| why_denied(request)),
            },
            returned: attempt.as_ref().and_then(|attempt| attempt.returned.clone()),
            other_attempts: other_attempts(stored),
            attempt,
            error: error.flatten(),
            due_at: request.due_at(),
            position: request.position,
            created_at: request.created_at,
            updated_at: request.updated_at,
        }
    }
}

fn other_attempts(stored: &StoredRequest) -> Vec<Attempt> {
    let shown = stored.request.attempt().map(|attempt| attempt.id);
    let concerns_the_bank =
        |it: &&domain::Attempt| it.lease_ends_at.is_none() || it.debit.is_some() || it.returned.is_some();
    let others =
        stored.request.attempts.iter().filter(|attempt| Some(attempt.id) != shown).filter(concerns_the_bank);
    others.map(|attempt| attempt_of(stored, attempt).0).collect()
}

fn attempt_of(stored: &StoredRequest, attempt: &domain::Attempt) -> (Attempt, Option<StoredFailure>) {
    let report = attempt.report.as_ref();
    let text = report.and_then(|report| stored.text(report.position)).cloned().unwrap_or_default();
    let shown = Attempt {
        id: attempt.id,
        number: 1 + stored.request.attempts.iter().take_while(|earlier| earlier.id != attempt.id).count(),
        by: attempt.by.clone(),
        digest: attempt.digest,
        claimed_at: attempt.claimed_at,
        lease_ends_at: attempt.lease_ends_at,
        receipt: text.receipt,
        release: attempt.release,
        from: attempt.from.clone(),
        debit: attempt.debit,
        returned: attempt.returned.clone(),
        terms: (attempt.terms_position != stored.request.terms_position).then(|| {
            let Content { payee, account, reference, .. } =
                stored.text(attempt.terms_position).cloned().unwrap_or_default();
            ClaimedTerms { amount: attempt.amount, payee, account, reference }
        }),
    };
    let failure = report.and_then(|report| report.error_code.clone()).map(|code| {
        let by_the_clock =
            (code == NEVER_REPORTED).then(|| "it was released, and its outcome was never reported".into());
        StoredFailure {
            message: text.message.or(by_the_clock).unwrap_or_default(),
            code,
            error_type: text.error_type,
            retry_after: text.payload.and_then(|it| Some(it.decode::<FailureDetails>().ok()?.retry_after)),
        }
    });
    (shown, failure)
}

fn waiting_for(request: &domain::Request, authority: &Authority) -> Vec<String> {
    let open_seats = || request.open_seats(authority).into_iter().map(Seat::to_string);
    match request.state {
        State::Pending => open_seats().collect(),
        // A seat can fall open after the approval, when its voter leaves.
        State::Approved | State::Retryable => {
            open_seats().chain(authority.frozen.map(|_| own_action::UNFREEZE.into())).collect()
        }
        State::ReconciliationRequired => vec![own_action::RECONCILE.into()],
        _ => Vec::new(),
    }
}

impl Event {
    pub(crate) fn new(entry: &Entry) -> Result<Self, StoreError> {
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
    pub(crate) fn hide_totals(&mut self) -> Result<(), StoreError> {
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
