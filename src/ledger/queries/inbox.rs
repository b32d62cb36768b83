//! The requests that a principal can vote on, reconcile or release now. The projection proposes them, and
//! the rules are asked about each.

use std::collections::HashSet;
use std::sync::Arc;

use crate::api::{Filter, Page, Request};
use crate::domain::{Authority, PAYMENT, Refusal, RequestId, State, Transition};
use crate::ledger::commands::release::a_claim;
use crate::ledger::stored_request::StoredRequest;
use crate::ledger::{Error, Session};
use crate::store::list::{self, Selection};
use crate::store::log::LIST_BYTES;

/// How many requests are read at a time, at least. Few of them may be the caller's to vote on.
const MIN_READ: u64 = 100;

impl Session {
    /// The requests of the filter on which this principal's vote would be taken now, in the order in which
    /// they were made. So none is past its deadline, out of turn or already voted on by them. The filter's
    /// states make no difference. [`Self::watch_inbox`] says when to look again.
    pub async fn inbox(&self, filter: &Filter) -> Result<Page<Request, String>, Error> {
        self.inbox_outside(&[], filter).await
    }

    /// The same, without the requests of these runs.
    pub(crate) async fn inbox_outside(
        &self,
        outside_runs: &[String],
        filter: &Filter,
    ) -> Result<Page<Request, String>, Error> {
        let authority = self.authority().await?;
        if filter.at.is_some() {
            return Err(Refusal::invalid("at", "an inbox is only of the present").into());
        }
        let standings = Some(authority.voting_standings(self.name(), self.ledger.now()));
        let selection =
            Selection { states: &[State::Pending], standings, outside_runs, ..self.selection(filter)? };
        self.open_to(Transition::Approve { reasoned: true, signature: None }, selection, authority).await
    }

    /// The oldest requests of unknown outcome that this principal may reconcile.
    pub(crate) async fn to_reconcile(&self, limit: u64) -> Result<Page<Request, String>, Error> {
        let authority = self.authority().await?;
        let standings = authority.standings(self.name(), self.ledger.now());
        let selection =
            Selection { states: &[State::ReconciliationRequired], standings, limit, ..Selection::default() };
        self.open_to(Transition::Reconcile { delivered: true }, selection, authority).await
    }

    /// The oldest payments that this principal may claim now.
    pub(crate) async fn to_release(&self, limit: u64) -> Result<Page<Request, String>, Error> {
        let authority = self.authority().await?;
        let selection = Selection {
            states: &[State::Approved, State::Retryable],
            action: Some(PAYMENT),
            standings: authority.standings(self.name(), self.ledger.now()),
            limit,
            ..Selection::default()
        };
        self.open_to(a_claim(), selection, authority).await
    }

    /// The selected requests on which the ledger would accept this transition.
    async fn open_to(
        &self,
        transition: Transition,
        mut selection: Selection<'_>,
        authority: Arc<Authority>,
    ) -> Result<Page<Request, String>, Error> {
        let (wanted, mut items, mut bytes) = (selection.limit, Vec::new(), 0);
        selection.limit = wanted.max(MIN_READ);
        let next = 'reading: loop {
            let mut listed = list::requests(self.ledger.sql(), &selection).await?;
            let (entries, is_cut) = self.events_of(&mut listed).await?;
            let found = StoredRequest::of_streams(&entries)?;
            let tried = found.values().map(|it| (it.request.clone(), transition.clone())).collect();
            let accepted = self.accepted(tried, authority.clone()).await?;
            let open: HashSet<RequestId> = accepted.iter().map(|(request, _)| request.id).collect();
            for row in &listed {
                if let Some(stored) = found.get(&row.request).filter(|_| open.contains(&row.request)) {
                    if items.len() as u64 == wanted || bytes >= LIST_BYTES {
                        break 'reading selection.cursor.map(|last| last.to_string());
                    }
                    bytes += stored.weight();
                    items.push(Request::new(stored, &authority));
                }
                selection.cursor = Some(row.position);
            }
            if !is_cut && (listed.len() as u64) < selection.limit {
                break None;
            }
        };
        self.tell_rejections(self.ledger.store(), &mut items, &authority).await?;
        Ok(Page { items, next })
    }
}
