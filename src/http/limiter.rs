//! Limits how fast each principal may call, so that nobody can fill the log or crowd others out.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use axum::http::StatusCode;

use super::Problem;
use crate::{Name, Session};

/// A principal may spend this much of their allowance ahead of time.
const BURST: Duration = Duration::from_secs(1);

pub struct Limiter {
    per_second: u32,
    /// When the calls that each account has made are paid off.
    paid_until: Mutex<HashMap<Account, Instant>>,
}

/// A principal of a ledger, or all who have not signed in.
type Account = Option<(String, Name)>;

fn account(session: &Session) -> Account {
    Some((session.ledger().name().into(), session.name().clone()))
}

impl Limiter {
    /// 0 is no limit.
    pub fn new(per_second: u32) -> Self {
        Self { per_second, paid_until: Mutex::default() }
    }

    /// Counts a call, or returns the answer that turns it away.
    pub fn turn_away(&self, session: &Session) -> Option<Problem> {
        (!self.spend(account(session), BURST)).then(|| self.too_fast(session.name().as_str()))
    }

    /// Strangers share one allowance, since behind a proxy they cannot be told apart.
    pub fn turn_away_stranger(&self) -> Option<Problem> {
        (!self.spend(None, BURST)).then(|| self.too_fast("those who have not signed in"))
    }

    fn too_fast(&self, who: &str) -> Problem {
        let detail = format!("{who} may make {} calls a second", self.per_second);
        Problem::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", detail)
    }

    /// Counts something that has already happened as one more call.
    pub fn charge(&self, session: &Session) {
        self.spend(account(session), Duration::MAX);
    }

    fn spend(&self, account: Account, credit: Duration) -> bool {
        let Some(cost) = Duration::from_secs(1).checked_div(self.per_second) else { return true };
        let now = Instant::now();
        let mut accounts = self.paid_until.lock().unwrap_or_else(PoisonError::into_inner);
        let paid_until = accounts.entry(account).or_insert(now);
        let debt = paid_until.saturating_duration_since(now) + cost;
        if debt <= credit {
            *paid_until = now + debt;
        }
        debt <= credit
    }
}
