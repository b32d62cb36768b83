//! Asks the rules whether they would accept a command, and throws the events away. What an inbox lists and what a
//! page offers comes from here, so that no rule is written twice.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::api::{self, Command, DryRun, Submission};
use crate::domain::{
    self, Answer, Authority, Expected, Facts, Intent, Refusal, ReleaseId, Request, RequestId, Seat,
    Transition, Verdict,
};
use crate::evidence::Content;
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::session::only;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::writer::{Applied, rehearse};
use crate::ledger::{Error, Session};
use crate::store::log::LIST_BYTES;
use crate::store::lookup;

impl Session {
    /// Who would have to approve this, if it were submitted now? Nothing is written, not even a refusal.
    pub async fn dry_run(&self, submission: Submission) -> Result<DryRun, Error> {
        self.authority().await?;
        let context = self.ledger.context();
        let prepared = Prepared::prepare(Command::submit(submission), &self.caller, &context.pepper, None)?;
        let mut prepared = [prepared];
        self.find_uploads(self.ledger.store(), &mut prepared).await?;
        let Applied { stored, authority, .. } = only(rehearse(context, &prepared).await?)?;
        let (stored, now) = (stored.ok_or(Refusal::NotFound)?, context.now());
        let (request, verdict) = (&stored.request, &stored.request.routing.verdict);
        let people = authority.controls.principals.keys();
        let could_approve =
            people.filter(|name| request.has_a_seat_for(name, &authority, now)).cloned().collect();
        let api::Request {
            state,
            rule,
            resolution_reason,
            fallback,
            stuck,
            account,
            flags,
            warnings,
            earlier_rejection,
            ..
        } = self.in_full(&stored, &authority).await?;
        Ok(DryRun {
            state,
            rule,
            resolution_reason,
            seats: verdict.seats().iter().map(Seat::to_string).collect(),
            ordered: matches!(verdict, Verdict::Vote { ordered: true, .. }),
            fallback,
            could_approve,
            stuck,
            account,
            flags,
            warnings,
            earlier_rejection,
        })
    }

    /// Why this principal could not have a release's file now, if they could not.
    pub(crate) async fn objection_to_download(&self, release: ReleaseId) -> Result<Option<Refusal>, Error> {
        let prepared = Prepared::new(Some(&self.caller), Intent::Download { release }, Content::default());
        Ok(rehearse(self.ledger.context(), &[prepared]).await?.pop().and_then(Result::err))
    }

    /// Whether this principal has the right to report on a payment of a release, whatever its state.
    pub(crate) async fn may_report(&self, release: ReleaseId, id: RequestId) -> Result<bool, Error> {
        let (_, stored, authority) = self.stream(id).await?;
        let report = Transition::Complete { attempt: release.attempt(id) };
        Ok(stored.request.entitles(self.name(), &report, &authority, self.ledger.now()))
    }

    /// Those of the requests on which this principal could not take a transition now.
    pub(crate) async fn closed_to(
        &self,
        transition: &Transition,
        ids: &[RequestId],
    ) -> Result<BTreeSet<RequestId>, Error> {
        let (authority, mut closed, mut rest) =
            (self.authority().await?, BTreeSet::from_iter(ids.iter().copied()), ids);
        while !rest.is_empty() {
            let found = StoredRequest::take(self.ledger.sql(), &mut rest, LIST_BYTES).await?;
            let asked =
                Vec::from_iter(found.into_values().map(|stored| (stored.request, transition.clone())));
            for (request, _) in self.accepted(asked, authority.clone()).await? {
                closed.remove(&request.id);
            }
        }
        Ok(closed)
    }

    /// Those of the transitions that this principal could take on a request now.
    pub(crate) async fn open_transitions(
        &self,
        id: RequestId,
        transitions: &[Transition],
    ) -> Result<Vec<Transition>, Error> {
        let (_, stored, authority) = self.stream(id).await?;
        let transitions =
            transitions.iter().map(|transition| (stored.request.clone(), transition.clone())).collect();
        let accepted = self.accepted(transitions, authority).await?;
        Ok(accepted.into_iter().map(|(_, transition)| transition).collect())
    }

    /// Keeps the transitions that would be accepted, if need be with a signature, each decided as if it were the only one.
    pub(super) async fn accepted(
        &self,
        mut transitions: Vec<(Arc<Request>, Transition)>,
        authority: Arc<Authority>,
    ) -> Result<Vec<(Arc<Request>, Transition)>, Error> {
        let context = self.ledger.context();
        let requests = transitions.iter().map(|(request, _)| (request.id, request.clone())).collect();
        let mut facts = Facts { authority, requests, ..Facts::default() };
        let now = context.now();
        let command = |(request, transition): &(Arc<Request>, Transition)| {
            let (id, expected) = (request.id, Expected::Stated(request.version));
            let intent = Intent::Transition { id, expected, transition: transition.clone() };
            Prepared::new(Some(&self.caller), intent, Content::default()).command
        };
        let mut queries = Vec::new();
        let mut ask = |query| {
            queries.push(query);
            Answer::default()
        };
        let affected = transitions.iter().flat_map(|it| domain::needs(&facts, &command(it), now, &mut ask));
        let affected = Vec::from_iter(BTreeSet::from_iter(affected));
        let mut rest = affected.as_slice();
        while !rest.is_empty() {
            let found = StoredRequest::take(context.sql(), &mut rest, LIST_BYTES).await?;
            facts.requests.extend(found.into_iter().map(|(id, stored)| (id, stored.request)));
        }
        facts.index.elsewhere = lookup::answers(context.sql(), queries, &[]).await?.answers;
        let refusal = |transition: &_| domain::decide(&facts, &command(transition), now).refusal;
        transitions
            .retain(|transition| matches!(refusal(transition), None | Some(Refusal::SignatureRequired)));
        Ok(transitions)
    }
}
