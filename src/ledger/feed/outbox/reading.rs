//! Reads what a lane has to say, at the time of sending.

use std::collections::HashMap;

use super::{Lease, News, Outbox, PAGE, news};
use crate::{
    api::{Event, Request},
    domain::{Digest, Name, Position, RequestId, Stream},
    ledger::{clock, stored_request::StoredRequest},
    store::{StoreError, log},
};

/// One event for a webhook.
pub struct Announcement {
    /// The same whenever this event is sent, and for no other: not even one at its position after a restore.
    pub id: Digest,
    pub event: Event,
    /// As the event left it.
    pub request: Option<Request>,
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
        let entry = log::page(self.ledger.store(), self.ledger.context().id, position, 1).await?.pop();
        let entry = entry.ok_or_else(missing)?;
        let mut request = None;
        if let Some(id) = entry.event()?.stream.request() {
            let (stored_requests, authority) =
                (self.stored_requests(&[id], Some(position)).await?, self.ledger.authority().await?);
            request = stored_requests.get(&id).map(|stored| Request::new(stored, &authority));
        }
        let id = Digest::of_parts(&[self.ledger.name().as_bytes(), entry.leaf.as_bytes()]);
        Ok(Announcement { id, event: Event::new(&entry)?, request })
    }

    /// Hands over, a page at a time, the requests of which a pending mail's news still holds.
    pub async fn read(
        &self,
        pending: &PendingMail<'_>,
        mut each: impl FnMut(Request),
    ) -> Result<(), StoreError> {
        let (authority, now) =
            (self.ledger.authority().await?, clock::read(self.ledger.context().clock.as_ref()));
        // A later outcome comes through the lane by itself, and would be told twice.
        let through = pending.lease.positions.last().copied().filter(|_| pending.news == News::Outcome);
        for ids in pending.lease.requests(self.ledger.store()).await?.chunks(PAGE as usize) {
            let stored_requests = self.stored_requests(ids, through).await?;
            for stored in ids.iter().filter_map(|id| stored_requests.get(id)) {
                if pending.news.holds(&stored.request, &pending.recipient, &authority, now) {
                    each(Request::new(stored, &authority));
                }
            }
        }
        Ok(())
    }

    async fn stored_requests(
        &self,
        ids: &[RequestId],
        through: Option<Position>,
    ) -> Result<HashMap<RequestId, StoredRequest>, StoreError> {
        let streams = Vec::from_iter(ids.iter().copied().map(Stream::Request));
        let mut stored_requests = HashMap::new();
        for entry in log::streams(self.ledger.store(), self.ledger.context().id, &streams).await? {
            if through.is_none_or(|last| entry.position <= last) {
                let (event, content) = entry.open()?;
                StoredRequest::fold(&mut stored_requests, &event, content)?;
            }
        }
        Ok(stored_requests)
    }
}
