//! Asks the rules whether they would accept a step, and throws the events away. What an inbox lists and what a
//! page offers comes from here, so that no rule is written twice.

use std::{collections::HashSet, sync::Arc};

use crate::{
    domain::{self, Authority, Expected, Facts, Intent, Request, RequestId, Step},
    evidence::Content,
    ledger::{Error, Session, clock, commands::prepare::Prepared, stored_request::StoredRequest},
    store::{log, lookup},
};

impl Session {
    /// Those of the steps that this principal could take on a request now.
    pub(crate) async fn open_steps(&self, id: RequestId, steps: &[Step]) -> Result<Vec<Step>, Error> {
        let (_, stored, authority) = self.stream(id).await?;
        let steps = steps.iter().map(|step| (stored.request.clone(), step.clone())).collect();
        Ok(self.accepted(steps, authority).await?.into_iter().map(|(_, step)| step).collect())
    }

    /// Keeps the steps that would be accepted, each decided as if it were the only one.
    pub(super) async fn accepted(
        &self,
        mut steps: Vec<(Arc<Request>, Step)>,
        authority: Arc<Authority>,
    ) -> Result<Vec<(Arc<Request>, Step)>, Error> {
        let (store, context) = (self.ledger.store(), self.ledger.context());
        let requests = steps.iter().map(|(request, _)| (request.id, request.clone())).collect();
        let mut facts = Facts { authority, requests, ..Facts::default() };
        // The last vote on an erasure also changes the request that is erased.
        for target in HashSet::<RequestId>::from_iter(steps.iter().filter_map(|it| it.0.terms.erases())) {
            let found = StoredRequest::of_streams(&log::request(store, context.id, target).await?)?;
            facts.requests.extend(found.into_iter().map(|(id, stored)| (id, stored.request)));
        }
        let now = clock::read(context.clock.as_ref());
        let command = |(request, step): &(Arc<Request>, Step)| {
            let (id, expected) = (request.id, Expected::Stated(request.version));
            let intent = Intent::Step { id, expected, step: step.clone() };
            Prepared::new(Some(&self.caller), intent, Content::default()).command
        };
        let questions =
            Vec::from_iter(steps.iter().flat_map(|it| domain::questions(&facts, &command(it), now)));
        facts.precedents.elsewhere = lookup::answers(store, context.id, questions, &[]).await?.answers;
        steps.retain(|step| domain::decide(&facts, &command(step), now).refusal.is_none());
        Ok(steps)
    }
}
