//! Where a ledger's time comes from.

use std::sync::Arc;

use chrono::Utc;
use parking_lot::Mutex;

use crate::domain::{Span, Timestamp};

/// A clock that moves only when it is told to, for tests and for replaying old histories. Its clones
/// show the same time. A ledger that runs on one says so in its first event.
#[derive(Debug, Clone)]
pub struct Clock(Arc<Mutex<Timestamp>>);

impl Clock {
    /// A clock that stands at this time.
    pub fn at(time: Timestamp) -> Self {
        Self(Arc::new(Mutex::new(time)))
    }

    /// The time that it shows.
    pub fn now(&self) -> Timestamp {
        *self.0.lock()
    }

    /// Sets it. Setting it back does not take a ledger's time back.
    pub fn set(&self, time: Timestamp) {
        *self.0.lock() = time;
    }

    /// Moves it on.
    pub fn advance(&self, span: Span) {
        self.set(self.now() + span);
    }
}

pub(super) fn read(clock: Option<&Clock>) -> Timestamp {
    clock.map_or_else(|| Utc::now().into(), Clock::now)
}
