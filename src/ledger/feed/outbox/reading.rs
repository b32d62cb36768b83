//! Reads what a lane has to say, at the time of sending.

use std::collections::HashMap;

use super::{Lease, News, Outbox, news};
use crate::api::{Event, Request};
use crate::domain::{Change, Digest, Name, Position, RequestId};
use crate::ledger::stored_request::StoredRequest;
use crate::store::{StoreError, log};

const MAX_COMMENTS: usize = 10;

/// One event for a webhook.
pub struct Announcement {
    /// The same whenever this event is sent, and for no other: not even one at its position after a restore.
    pub id: Digest,
    pub event: Event,
    /// As the event left it.
    pub request: Option<Request>,
}

/// What a person found of an attempt whose outcome was unknown.
pub struct Settlement {
    pub by: Name,
    pub delivered: bool,
    pub reason: Option<String>,
}

/// What a lane of mail is.
pub struct PendingMail<'a> {
    lease: &'a Lease,
    pub recipient: Name,
    pub news: News,
    /// The run that all of its requests were in.
    pub run: Option<&'a str>,
}

impl<'a> PendingMail<'a> {
    pub fn of(lease: &'a Lease) -> Result<Self, StoreError> {
        let lane = &lease.lane;
        let (recipient, news) = (lane.recipient.parse().ok().zip(News::of(lane)))
            .ok_or_else(|| StoreError::Corrupt("a row of the outbox is malformed".into()))?;
        Ok(Self { lease, recipient, news, run: news::run_of(lane) })
    }
}

impl Outbox {
    /// The first event of a lane.
    pub async fn announcement(&self, lease: &Lease) -> Result<Announcement, StoreError> {
        let missing = || StoreError::Corrupt("the outbox names an event that the log does not have".into());
        let position = *lease.positions.first().ok_or_else(missing)?;
        let entry = log::page(self.ledger.sql(), position, 1).await?.pop();
        let entry = entry.ok_or_else(missing)?;
        let mut request = None;
        if let Some(id) = entry.event()?.stream.about() {
            let entries = self.take_requests(&mut &[id][..], Some(position)).await?;
            let (stored_requests, authority) =
                (StoredRequest::fold_where(&entries, |_| true)?, self.ledger.authority().await?);
            request = stored_requests.get(&id).map(|stored| Request::new(stored, &authority));
        }
        let id = Digest::of_parts(&[self.ledger.name().as_bytes(), entry.leaf.as_bytes()]);
        Ok(Announcement { id, event: Event::new(&entry)?, request })
    }

    /// Hands over, a page at a time, the requests of which a pending mail's news still holds.
    pub async fn read(
        &self,
        pending: &PendingMail<'_>,
        mut each: impl FnMut(Request, Option<Settlement>),
    ) -> Result<(), StoreError> {
        let (authority, now) = (self.ledger.authority().await?, self.ledger.context().now());
        // A later outcome comes through the lane by itself, and would be told twice.
        let through = pending.lease.positions.last().copied().filter(|_| pending.news == News::Outcome);
        let ids = pending.lease.requests(self.ledger.sql()).await?;
        let mut rest = ids.as_slice();
        while !rest.is_empty() {
            let before = rest;
            let entries = self.take_requests(&mut rest, through).await?;
            let (stored_requests, mut settlements) =
                (StoredRequest::fold_where(&entries, |_| true)?, settlements(&entries)?);
            for stored in before[..before.len() - rest.len()].iter().filter_map(|id| stored_requests.get(id))
            {
                if pending.news.holds(&stored.request, &pending.recipient, &authority, now) {
                    each(Request::new(stored, &authority), settlements.remove(&stored.request.id));
                }
            }
        }
        Ok(())
    }

    /// The comments that a pending mail tells of, or the last few of very many.
    pub async fn comments(&self, pending: &PendingMail<'_>) -> Result<Vec<Event>, StoreError> {
        let mut comments = Vec::new();
        if pending.news == News::Comment {
            for position in pending.lease.positions.iter().rev().take(MAX_COMMENTS).rev() {
                for entry in log::page(self.ledger.sql(), *position, 1).await? {
                    comments.push(Event::new(&entry)?);
                }
            }
        }
        Ok(comments)
    }

    /// Takes a page of requests off `ids`, and returns their events through a position, or all of them.
    async fn take_requests(
        &self,
        ids: &mut &[RequestId],
        through: Option<Position>,
    ) -> Result<Vec<log::Entry>, StoreError> {
        let mut entries = log::take_requests(self.ledger.sql(), ids, log::LIST_BYTES).await?;
        entries.retain(|entry| through.is_none_or(|last| entry.position <= last));
        Ok(entries)
    }
}

/// Of each request whose latest attempt was settled.
fn settlements(entries: &[log::Entry]) -> Result<HashMap<RequestId, Settlement>, StoreError> {
    let mut settlements = HashMap::new();
    for entry in entries {
        let event = entry.event()?;
        match (event.stream.request(), event.change, event.actor) {
            (Some(id), Change::Reconciled { delivered }, Some(by)) => {
                let reason = entry.open()?.1.and_then(|content| content.reason);
                settlements.insert(id, Settlement { by, delivered, reason });
            }
            (Some(id), Change::Claimed { .. }, _) => drop(settlements.remove(&id)),
            _ => {}
        }
    }
    Ok(settlements)
}
