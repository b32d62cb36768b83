//! A row for each vote and each rejection.

use std::sync::Arc;

use super::{SCREENING, TERMS, counted_votes, is_erased, reason, screening_at, terms};
use crate::audit::replay::{AppliedEvent, RequestHistory};
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::survey::{Bars, Plot};
use crate::audit::text::word;
use crate::domain::{Authority, Change, Controls, CredentialSource, Name, Position, RequestId, Seat};

#[derive(Default)]
pub struct Decisions(Vec<Cast>);

/// What must be noted when a vote is cast. Whether the vote counted is known only at the end of the log.
struct Cast {
    request: RequestId,
    position: Position,
    controls: Arc<Controls>,
    token: Option<CredentialSource>,
}

impl Fold for Decisions {
    const PLOTS: &[Plot] = &[
        Plot("Votes by voter", "voter", Bars::Counts),
        Plot("Amounts by voter", "voter", Bars::Amounts),
        Plot("Votes by kind", "vote", Bars::Counts),
        Plot("Votes by sign-in", "sign_in", Bars::Counts),
        Plot("Votes over time", "at", Bars::OverTime),
    ];

    fn columns() -> Vec<&'static str> {
        let vote = ["request", "position", "at", "voter", "vote", "counted"];
        let proof = ["reason", "seat", "roles", "sign_in", "credential", "digest", "state", "erased"];
        [&vote[..], TERMS, &proof, SCREENING, &["on_behalf_of", "fallback_in", "proof", "key"]].concat()
    }

    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let AppliedEvent { event, after, .. } = applied;
        let is_a_decision = matches!(event.change, Change::Voted { .. } | Change::Rejected {});
        if let Some(request) = after.as_ref().filter(|_| is_a_decision && context.period.holds(event.at)) {
            let Authority { controls, credentials, .. } = context.replay.authority().as_ref();
            let token = event.credential.and_then(|id| Some(credentials.get(&id)?.source));
            let controls = controls.clone();
            self.0.push(Cast { request: request.id, position: event.position, controls, token });
        }
        Ok(())
    }

    fn finish(self, context: &mut Context<'_>) -> Outcome {
        for cast in &self.0 {
            context.step(self.0.len());
            let history = context.history(cast.request)?;
            if context.selects(&history.request)
                && let Some(row) = row(cast, &history, context.replay.authority())
            {
                context.rows.put(cast.position, &row)?;
            }
        }
        context.note("A request with several votes is in the totals once for each.");
        Ok(())
    }
}

fn row(cast: &Cast, history: &RequestHistory, authority: &Authority) -> Option<Vec<Cell>> {
    let request = history.request.as_ref();
    let (event, content) = history.events.iter().find(|(event, _)| event.position == cast.position)?;
    let voter = event.actor.as_ref()?;
    let stands = counted_votes(request, authority).iter().any(|vote| vote.position == cast.position);
    let (vote, counted, seat, digest) = match &event.change {
        Change::Voted { seat, digest, .. } => ("approve", stands, Some(seat), digest),
        _ => ("reject", true, None, &request.digest),
    };
    let stand_in = match &event.change {
        Change::Voted { on_behalf_of, fallback_in, .. } => {
            cells![on_behalf_of.as_ref(), fallback_in.as_ref().map(Seat::to_string)]
        }
        _ => cells![Cell::Empty, Cell::Empty],
    };
    let sign_in = match (event.sign_in, cast.token) {
        (Some(sign_in), _) => sign_in.to_string(),
        (None, Some(source)) => format!("{}_token", word(&source)),
        (None, None) => "library".into(),
    };
    let roles = cast.controls.principals.get(voter).into_iter().flat_map(|principal| &principal.roles);
    let proof = cells![
        reason(content.as_ref()),
        seat,
        Vec::from_iter(roles.map(Name::to_string)),
        Cell::Word(sign_in),
        event.credential.map(|id| id.to_string()),
        *digest,
        request.state,
        is_erased(history),
    ];
    let vote = cells![request.id, event.position, event.at, voter, vote, counted];
    // The signature is checked here, since a report can be made from an export that nobody has verified.
    let signer = event.signer(&authority.origin);
    let rests_on = if signer.is_some() { "signed" } else { "servers_word" };
    let signed = cells![Cell::Word(rests_on.into()), signer.map(|key| key.fingerprint())];
    Some(
        [
            vote,
            terms(history, event.position),
            proof,
            screening_at(history, event.position),
            stand_in,
            signed,
        ]
        .concat(),
    )
}
