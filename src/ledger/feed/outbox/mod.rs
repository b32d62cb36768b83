//! What is still to be sent to one target. A follower fills it, so each event enters once. Senders lease
//! its lanes, so they hold neither a transaction nor a connection while they talk to a receiver.

mod news;
mod reading;
mod undelivered;

use std::time::Duration;

pub use news::{MailPolicy, News};
pub use reading::{Announcement, PendingMail, Settlement};

use crate::domain::{Event, Position, State};
use crate::ledger::Ledger;
use crate::store::log::Entry;
use crate::store::outbox::{Additions, Lane, Timing};
pub use crate::store::outbox::{Lease, Remedy, Undelivered};
use crate::store::{Connection, Scoped, StoreError, followers, outbox};

/// How many events, or requests, are read at a time.
const PAGE: u64 = 1000;
/// How long the lanes of a sender that died stay untouched. One that lives renews its leases.
const LEASE_TERM: Duration = Duration::from_secs(15);
const RENEWAL_INTERVAL: Duration = Duration::from_secs(3);

/// What a target is told.
#[derive(Debug, Clone)]
pub enum Interest {
    /// Each event, in a lane for each stream. If states are named, only the events that leave a request in one.
    Events(Vec<State>),
    /// What each person needs to know.
    People(MailPolicy),
}

pub struct Outbox {
    pub ledger: Ledger,
    pub target: String,
    interest: Interest,
}

impl Outbox {
    pub fn new(ledger: Ledger, target: String, interest: Interest) -> Self {
        Self { ledger, target, interest }
    }

    /// No follower of a library user's has a colon in its name.
    fn follower(&self) -> String {
        format!("outbox:{}", self.target)
    }

    /// Has a target that the ledger has never had pass over the events so far.
    pub async fn skip_the_past(&self) -> Result<(), StoreError> {
        let (_, end) = followers::progress(self.ledger.sql(), &self.follower()).await?;
        followers::enrol(self.ledger.sql(), &self.follower(), end).await
    }

    /// Takes in the events up to the log's present end.
    pub async fn fill(&self) -> Result<(), StoreError> {
        let (mut next, end) = followers::progress(self.ledger.sql(), &self.follower()).await?;
        while next < end {
            let mut connection = self.ledger.store().follower().await?;
            connection.begin().await?;
            outbox::limit_silence(&connection).await?;
            let sql = self.ledger.context().id.on(&connection);
            let entries = followers::take(sql, &self.follower(), PAGE).await?;
            let events: Vec<Event> = entries.iter().map(Entry::event).collect::<Result<_, _>>()?;
            match &self.interest {
                Interest::Events(states) => self.add_events(sql, &events, states).await?,
                Interest::People(policy) => self.add_news(sql, &events, *policy).await?,
            }
            connection.commit().await?;
            next = events.last().map(|event| event.position).map_or(end, Position::next);
        }
        Ok(())
    }

    async fn add_events(
        &self,
        sql: Scoped<'_, Connection>,
        events: &[Event],
        states: &[State],
    ) -> Result<(), StoreError> {
        let mut additions = Additions::default();
        for event in events {
            if states.is_empty() || event.state.is_some_and(|state| states.contains(&state)) {
                let lane = Lane { about: event.stream.to_string(), ..Lane::default() };
                additions.push(lane, Timing::After(Duration::ZERO), event.position);
            }
        }
        additions.write(sql, &self.target).await
    }

    /// Takes up to `limit` of the lanes that are due.
    pub async fn lease(&self, limit: usize) -> Result<Vec<Lease>, StoreError> {
        let connection = self.ledger.store().follower().await?;
        outbox::lease(self.ledger.context().id.on(&connection), &self.target, limit as u64, LEASE_TERM).await
    }

    /// Renews a lease, and ends only if another sender has taken the lane.
    pub async fn hold(&self, lease: &Lease) {
        loop {
            tokio::time::sleep(RENEWAL_INTERVAL).await;
            if let Ok(connection) = self.ledger.store().follower().await
                && let Ok(false) = lease.renew(&connection, LEASE_TERM).await
            {
                return;
            }
        }
    }

    /// Records what came of a lease, and ends it.
    pub async fn settle(&self, lease: &Lease, delivery: &Delivery) -> Result<(), StoreError> {
        let sql = &self.ledger.store().follower().await?;
        match (delivery, &self.interest) {
            (Delivery::Failed { error, pause, stops_target }, _) => {
                lease.fail(sql, error, *pause, *stops_target).await
            }
            (Delivery::Sent, Interest::Events(_)) => lease.finish(sql, 1, Duration::ZERO).await,
            (Delivery::Sent, Interest::People(_)) => {
                lease.finish(sql, lease.positions.len(), news::rest_after(&lease.lane)).await
            }
            (Delivery::Needless, _) => lease.finish(sql, lease.positions.len(), Duration::ZERO).await,
        }
    }
}

/// What came of a lease.
#[derive(Debug)]
pub enum Delivery {
    /// A webhook took the lane's first event, or the relay took one message about all of them.
    Sent,
    /// There is nothing left to say, or nobody to say it to.
    Needless,
    /// With no pause, the lane is given up. If it stops its target, the other lanes wait for it.
    Failed { error: String, pause: Option<Duration>, stops_target: bool },
}
