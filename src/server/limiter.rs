//! Gives each principal a share of the server, so that nobody can fill the log or crowd others out.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::http::Method;
use futures_util::{Stream, StreamExt};
use parking_lot::Mutex;

use super::limits::Limits;
use crate::{Name, Session, api::Problem, ledger::admin::metrics::REFUSALS_FORGIVEN_PER_SECOND};

/// A principal may spend this much of their allowance ahead of time.
const BURST: Duration = Duration::from_secs(1);

pub struct Limiter {
    per_second: u32,
    limits: Limits,
    /// When the calls that each account has made are paid off.
    paid_until: Mutex<HashMap<Account, Instant>>,
    streams: Arc<Mutex<Streams>>,
}

/// A principal of a ledger, or all who have not signed in.
type Account = Option<(String, Name)>;

#[derive(Default)]
struct Streams {
    in_all: u32,
    of: HashMap<Account, u32>,
}

/// Counts as an open stream or wait for as long as it lives.
pub struct StreamPermit {
    streams: Arc<Mutex<Streams>>,
    account: Account,
}

fn account(session: &Session) -> Account {
    Some((session.ledger().name().into(), session.name().clone()))
}

impl Limiter {
    /// A rate of 0 is no limit, on calls or on refusals.
    pub fn new(per_second: u32, limits: Limits) -> Self {
        Self { per_second, limits, paid_until: Mutex::default(), streams: Arc::default() }
    }

    /// Counts a call, or returns the answer that turns it away.
    pub fn turn_away(&self, session: &Session, method: &Method) -> Option<Problem> {
        let name = session.name();
        if !self.spend(account(session), BURST) {
            return Some(self.too_fast(name.as_str()));
        }
        // A refused read is no event.
        let may_be_recorded = self.per_second > 0 && !method.is_safe();
        (may_be_recorded && session.unforgiven_refusals() > f64::from(self.limits.refusals)).then(|| {
            Problem::rate_limited(format!(
                "{name} has had more than {} commands refused; {REFUSALS_FORGIVEN_PER_SECOND} are forgiven each second",
                self.limits.refusals
            ))
        })
    }

    /// Strangers share one allowance, since behind a proxy they cannot be told apart.
    pub fn turn_away_stranger(&self) -> Option<Problem> {
        (!self.spend(None, BURST)).then(|| self.too_fast("those who have not signed in"))
    }

    fn too_fast(&self, who: &str) -> Problem {
        Problem::rate_limited(format!("{who} may make {} calls a second", self.per_second))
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
        let account = account(session);
        let mut open = self.streams.lock();
        let Streams { in_all, of } = &mut *open;
        let theirs = of.entry(account.clone()).or_default();
        let full = |who, most| {
            Err(Problem::rate_limited(format!("{who} may have {most} streams and waits open")).into())
        };
        if *theirs >= streams_per_principal {
            return full(session.name().as_str(), streams_per_principal);
        } else if *in_all >= streams {
            return full("this server", streams);
        }
        *in_all += 1;
        *theirs += 1;
        Ok(StreamPermit { streams: self.streams.clone(), account })
    }

    pub fn open_streams(&self) -> u32 {
        self.streams.lock().in_all
    }
}

impl StreamPermit {
    pub fn held_by<S: Stream>(self, stream: S) -> impl Stream<Item = S::Item> {
        stream.inspect(move |_| {
            let _held = &self;
        })
    }
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        let mut open = self.streams.lock();
        open.in_all -= 1;
        open.of.entry(self.account.take()).and_modify(|theirs| *theirs -= 1);
    }
}
