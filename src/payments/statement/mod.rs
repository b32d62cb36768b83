//! Marks as done the open requests that a statement shows paid.

use std::collections::HashMap;

use serde::Serialize;

use crate::{
    Command, Recorded, Request, RequestId, State, Version,
    audit::matching::Comparison,
    cli::{Console, Fault, text},
    client::{ClientError, Remote, send_all},
};

/// The requests that wait for word from the bank, each at the version that was compared.
#[derive(Default)]
pub struct Open(HashMap<RequestId, Version>);

impl Open {
    /// An attempt with a lease is still its claimant's to report on.
    pub fn note(&mut self, request: &Request) {
        let has_no_lease = request.attempt.as_ref().is_some_and(|attempt| attempt.lease_ends_at.is_none());
        if request.state == State::ReconciliationRequired
            || (request.state == State::Executing && has_no_lease)
        {
            self.0.insert(request.id, request.version);
        }
    }
}

#[derive(Default, Serialize)]
pub struct Settlement {
    /// Found paid, and left open because nobody said to settle them.
    pub to_settle: Vec<RequestId>,
    pub settled: Vec<RequestId>,
    pub not_settled: Vec<Refused>,
}

#[derive(Serialize)]
pub struct Refused {
    pub id: RequestId,
    pub code: String,
    pub detail: String,
}

pub fn commands(comparison: &Comparison, open: &Open, record: Recorded) -> Vec<(RequestId, Command)> {
    let paid =
        comparison.matched.iter().flat_map(|item| item.requests.iter().map(move |&id| (id, &item.line)));
    paid.filter_map(|(id, debit)| {
        let reason = format!(
            "booked on {}, on line {} of the statement recorded at position {}",
            debit.date, debit.line, record.position
        );
        Some((id, Command::reconcile((id, *open.0.get(&id)?), true, reason)))
    })
    .collect()
}

/// Settles them if that was asked for, or if a person says yes.
pub async fn offer(
    client: &Remote,
    commands: Vec<(RequestId, Command)>,
    is_asked_for: bool,
    console: &Console,
) -> Result<Settlement, Fault> {
    let ids = Vec::from_iter(commands.iter().map(|(id, _)| *id));
    let question = format!("It shows {} paid. Mark as done?", text::count(ids.len(), "open request"));
    let may_ask = !ids.is_empty() && !console.wants_json();
    if !(is_asked_for || (may_ask && console.confirm(question).is_ok())) {
        return Ok(Settlement { to_settle: ids, ..Settlement::default() });
    }
    let (mut settlement, mut progress) = (Settlement::default(), console.progress("settling", ids.len()));
    let note = |&(id, _): &(RequestId, Command), answer: Result<_, crate::Refusal>| {
        progress.step();
        match answer {
            Ok(_) => settlement.settled.push(id),
            Err(refusal) => settlement.not_settled.push(Refused {
                id,
                code: refusal.code().into(),
                detail: refusal.to_string(),
            }),
        }
        Ok::<_, ClientError>(())
    };
    send_all(client, &commands, |_| None::<()>, |(_, command)| command.clone(), note).await?;
    Ok(settlement)
}
