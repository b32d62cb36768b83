//! Asks the rules whether they would accept a transition, and throws the events away. What an inbox lists and what a
//! page offers comes from here, so that no rule is written twice.

use std::collections::HashSet;
use std::sync::Arc;

use crate::domain::{self, Authority, Expected, Facts, Intent, Request, RequestId, Transition};
use crate::evidence::Content;
use crate::ledger::commands::prepare::Prepared;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::lookup;

impl Session {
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

    /// Keeps the transitions that would be accepted, each decided as if it were the only one.
    pub(super) async fn accepted(
        &self,
        mut transitions: Vec<(Arc<Request>, Transition)>,
        authority: Arc<Authority>,
    ) -> Result<Vec<(Arc<Request>, Transition)>, Error> {
        let context = self.ledger.context();
        let requests = transitions.iter().map(|(request, _)| (request.id, request.clone())).collect();
        let mut facts = Facts { authority, requests, ..Facts::default() };
        // The last vote on an erasure also changes the request that is erased.
        for target in HashSet::<RequestId>::from_iter(transitions.iter().filter_map(|it| it.0.terms.erases()))
        {
            let found = StoredRequest::load(context.sql(), target).await?;
            facts.requests.extend(found.map(|stored| (target, stored.request)));
        }
        let now = context.now();
        let command = |(request, transition): &(Arc<Request>, Transition)| {
            let (id, expected) = (request.id, Expected::Stated(request.version));
            let intent = Intent::Transition { id, expected, transition: transition.clone() };
            Prepared::new(Some(&self.caller), intent, Content::default()).command
        };
        let queries =
            Vec::from_iter(transitions.iter().flat_map(|it| domain::queries(&facts, &command(it), now)));
        facts.index.elsewhere = lookup::answers(context.sql(), queries, &[]).await?.answers;
        transitions.retain(|transition| domain::decide(&facts, &command(transition), now).refusal.is_none());
        Ok(transitions)
    }
}
