//! Gives each principal a share of the server, so that nobody can fill the log or crowd others out.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::Method;
use futures_util::{Stream, StreamExt};
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::limits::Limits;
use crate::api::Problem;
use crate::ledger::admin::metrics::REFUSALS_FORGIVEN_PER_SECOND;
use crate::{Name, Session};

/// A principal may spend this much of their allowance ahead of time.
const BURST: Duration = Duration::from_secs(1);

pub struct Limiter {
    per_second: u32,
    limits: Limits,
    /// When the calls that each account has made are paid off.
    paid_until: Mutex<HashMap<Account, Instant>>,
    streams: Arc<Semaphore>,
    streams_by_account: Mutex<HashMap<Account, Arc<Semaphore>>>,
}

/// A principal of a ledger, or all who have not signed in.
type Account = Option<(String, Name)>;

/// Counts as an open stream or wait for as long as it lives.
pub struct StreamPermit {
    _permits: [OwnedSemaphorePermit; 2],
}

fn account(session: &Session) -> Account {
    Some((session.ledger().name().into(), session.name().clone()))
}

impl Limiter {
    /// A rate of 0 is no limit, on calls or on refusals.
    pub fn new(per_second: u32, limits: Limits) -> Self {
        let streams = Semaphore::new(limits.streams as usize).into();
        let (paid_until, streams_by_account) = Default::default();
        Self { per_second, limits, paid_until, streams, streams_by_account }
    }

    /// Counts a call. Fails if the principal calls too often, or has had too many commands refused.
    pub fn admit(&self, session: &Session, method: &Method) -> Result<(), Box<Problem>> {
        let (name, most) = (session.name(), self.limits.refusals);
        self.count_call(account(session), name.as_str())?;
        // A refused read is no event.
        let may_be_recorded = self.per_second > 0 && !method.is_safe();
        if may_be_recorded && session.unforgiven_refusals() > f64::from(most) {
            let forgiven = format!("{REFUSALS_FORGIVEN_PER_SECOND} are forgiven each second");
            return Err(limited(format!("{name} has had more than {most} commands refused; {forgiven}")));
        }
        Ok(())
    }

    /// Strangers share one allowance, since behind a proxy they cannot be told apart.
    pub fn admit_stranger(&self) -> Result<(), Box<Problem>> {
        self.count_call(None, "those who have not signed in")
    }

    fn count_call(&self, account: Account, who: &str) -> Result<(), Box<Problem>> {
        let too_fast = || limited(format!("{who} may make {} calls a second", self.per_second));
        if self.spend(account, BURST) { Ok(()) } else { Err(too_fast()) }
    }

    /// Counts something that has already happened as one more call.
    pub fn charge(&self, session: &Session) {
        self.spend(account(session), Duration::MAX);
    }

    fn spend(&self, account: Account, credit: Duration) -> bool {
        let Some(cost) = Duration::from_secs(1).checked_div(self.per_second) else { return true };
        let now = Instant::now();
        let mut accounts = self.paid_until.lock();
        let paid_until = accounts.entry(account).or_insert(now);
        let debt = paid_until.saturating_duration_since(now) + cost;
        if debt <= credit {
            *paid_until = now + debt;
        }
        debt <= credit
    }

    /// Admits one more stream or wait.
    pub fn open_stream(&self, session: &Session) -> Result<StreamPermit, Box<Problem>> {
        let Limits { streams, streams_per_principal, .. } = self.limits;
        let take = |room: &Arc<Semaphore>, who: &str, most: u32| {
            let full = |_| limited(format!("{who} may have {most} streams and waits open"));
            room.clone().try_acquire_owned().map_err(full)
        };
        let mut accounts = self.streams_by_account.lock();
        let share = || Semaphore::new(streams_per_principal as usize).into();
        let theirs = accounts.entry(account(session)).or_insert_with(share);
        let theirs = take(theirs, session.name().as_str(), streams_per_principal)?;
        Ok(StreamPermit { _permits: [theirs, take(&self.streams, "this server", streams)?] })
    }

    pub fn open_streams(&self) -> usize {
        self.limits.streams as usize - self.streams.available_permits()
    }
}

fn limited(detail: String) -> Box<Problem> {
    Problem::rate_limited(detail).into()
}

impl StreamPermit {
    pub fn held_by<S: Stream>(self, stream: S) -> impl Stream<Item = S::Item> {
        stream.inspect(move |_| {
            let _held = &self;
        })
    }
}
