//! The state that the API and the pages share.

use std::collections::BTreeMap;
use std::time::Duration;

use axum::http::Method;
use parking_lot::Mutex;
use tokio::sync::watch;
use tracing::Span;

use super::limiter::Limiter;
use super::limits::Limits;
use crate::api::Problem;
use crate::ledger::{Database, Error, Keys, Ledger, Session};

pub struct App {
    pub database: Database,
    pub keys: Keys,
    #[cfg(feature = "web")]
    pub cosigning: Option<super::cosigning::Cosigning>,
    pub limits: Limits,
    pub limiter: Limiter,
    pub pulse: super::pulse::Pulse,
    pub catching_up: super::catch_up::Turns,
    /// By status: how many answers, and how long they took in all.
    pub answers: Mutex<BTreeMap<u16, (u64, Duration)>>,
    pub stopping: watch::Receiver<bool>,
}

impl App {
    /// Names the caller in the log and counts the call against their limits.
    pub fn admit(&self, session: &Session, method: &Method) -> Result<(), Box<Problem>> {
        Span::current()
            .record("ledger", session.ledger().name())
            .record("principal", session.name().as_str());
        self.limiter.admit(session, method)?;
        if !method.is_safe() {
            self.catching_up.note_command();
        }
        Ok(())
    }

    /// A checkpoint with whatever cosignatures can be had now.
    #[cfg_attr(not(feature = "web"), expect(unused_variables))]
    pub async fn witnessed_checkpoint(&self, ledger: &Ledger, anew: bool) -> Result<String, Error> {
        #[cfg(feature = "web")]
        if let Some(cosigning) = &self.cosigning {
            return cosigning.checkpoint(ledger, &self.keys, anew).await;
        }
        ledger.checkpoint(&self.keys).await
    }

    /// Ends when the server starts to shut down.
    pub fn stopped(&self) -> impl Future<Output = ()> + use<> {
        let mut stopping = self.stopping.clone();
        async move { drop(stopping.wait_for(|is_stopping| *is_stopping).await) }
    }
}
