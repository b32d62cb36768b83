//! The requests that a principal can vote on now. The projection proposes them, and the rules are asked
//! about each.

use std::{collections::HashMap, sync::Arc};

use crate::{
    api::{Filter, Page, Request},
    domain,
    domain::{Authority, Expected, Facts, Intent, Refusal, RequestId, State, Step},
    evidence::Content,
    ledger::{Error, Session, clock, commands::prepare::Prepared, stored_request::StoredRequest},
    store::{
        log::{Entry, LIST_BYTES},
        lookup,
        lookup::Selection,
    },
};

/// How many requests are read at a time, at least. Few of them may be the caller's to vote on.
const MIN_READ: u64 = 100;

impl Session {
    /// The requests of the filter on which this principal's vote would be taken now, in the order in which
    /// they were made. So none is past its deadline, out of turn or already voted on by them. The filter's
    /// states make no difference. [`Self::watch_inbox`] says when to look again.
    pub async fn inbox(&self, filter: &Filter) -> Result<Page<Request, String>, Error> {
        let (store, ledger) = (self.ledger.store(), self.ledger.context().id);
        let authority = self.authority().await?;
        if filter.at.is_some() {
            return Err(Refusal::invalid("at", "an inbox is only of the present").into());
        }
        let standings = Some(authority.voting_standings(self.name()));
        let mut selection = Selection { states: &[State::Pending], standings, ..self.selection(filter)? };
        let (wanted, mut items, mut bytes) = (selection.limit, Vec::new(), 0);
        selection.limit = wanted.max(MIN_READ);
        loop {
            let mut listed = lookup::list(store, ledger, &selection).await?;
            let (entries, is_cut) = self.events_of(&mut listed).await?;
            let mut open = self.open_to_a_vote(entries, &authority).await?;
            for row in &listed {
                if let Some(stored) = open.remove(&row.request) {
                    if items.len() as u64 == wanted || bytes >= LIST_BYTES {
                        return Ok(Page { items, next: selection.cursor.map(|last| last.to_string()) });
                    }
                    bytes += stored.weight();
                    items.push(Request::new(&stored, &authority));
                }
                selection.cursor = Some(row.position);
            }
            if !is_cut && (listed.len() as u64) < selection.limit {
                return Ok(Page { items, next: None });
            }
        }
    }

    /// Decides a vote on each and throws the events away, so that no rule about voting is written twice.
    async fn open_to_a_vote(
        &self,
        entries: Vec<Entry>,
        authority: &Arc<Authority>,
    ) -> Result<HashMap<RequestId, StoredRequest>, Error> {
        let (store, context) = (self.ledger.store(), self.ledger.context());
        let mut stored_requests = StoredRequest::of_streams(&entries)?;
        let requests = stored_requests.iter().map(|(id, stored)| (*id, stored.request.clone())).collect();
        let mut facts = Facts { authority: authority.clone(), requests, ..Facts::default() };
        let now = clock::read(context.clock.as_ref());
        let vote = |stored: &StoredRequest| {
            let (id, expected) = (stored.request.id, Expected::Stated(stored.request.version));
            let intent = Intent::Step { id, expected, step: Step::Approve { reasoned: true } };
            Prepared::new(Some(&self.caller), intent, Content::default()).command
        };
        let questions =
            stored_requests.values().flat_map(|stored| domain::questions(&facts, &vote(stored), now));
        facts.precedents.elsewhere =
            lookup::answers(store, context.id, Vec::from_iter(questions), &[]).await?.answers;
        stored_requests.retain(|_, stored| domain::decide(&facts, &vote(stored), now).refusal.is_none());
        Ok(stored_requests)
    }
}
