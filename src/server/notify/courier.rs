//! Carries one ledger's outbox to one target. Targets share nothing, so a dead receiver slows only its own.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::letter::Letter;
use super::relay::MAX_CONNECTIONS;
use super::{Mailer, Webhook};
use crate::ledger::feed::outbox::{Delivery, Interest, Lease, Outbox, PendingMail};
use crate::server::pulse::Listener;
use crate::{Ledger, StoreError};

const POLL_INTERVAL: Duration = Duration::from_millis(250);
/// A sender that has failed waits this long, so that a long queue does not hammer a receiver that is down.
const FAILURE_PAUSE: Duration = Duration::from_secs(1);
const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
/// The seconds to wait after each failure in a row. After the last, the lane is given up.
const PAUSES: [u64; 11] =
    [1, 5, 30, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 12 * HOUR, 24 * HOUR, 24 * HOUR];
const MAX_PAUSE: Duration = Duration::from_secs(24 * HOUR);

pub enum Target {
    Mail { mailer: Mailer, public_url: String, senders: Semaphore },
    Webhook(Webhook),
}

impl Target {
    /// The notifications of all ledgers together leave one connection free, for whoever waits to sign in.
    pub fn mail(mailer: Mailer, public_url: String) -> Self {
        Self::Mail { mailer, public_url, senders: Semaphore::new(MAX_CONNECTIONS - 1) }
    }
}

/// Why a try failed.
pub struct DeliveryError {
    pub error: String,
    /// The least pause before the next try, or `None` if the receiver wants no more tries.
    pub pause: Option<Duration>,
    /// Whether the receiver meant that for every call, and not for this one alone.
    pub stops_target: bool,
}

impl<E: std::error::Error> From<E> for DeliveryError {
    fn from(error: E) -> Self {
        Self { error: error.to_string(), pause: Some(Duration::ZERO), stops_target: false }
    }
}

pub struct Courier {
    pub outbox: Outbox,
    target: Arc<Target>,
    /// How many lanes it sends at once.
    senders: usize,
}

impl Courier {
    /// None, if the target is for another ledger.
    pub fn new(ledger: &Ledger, target: &Arc<Target>) -> Option<Self> {
        let (name, interest, senders) = match &**target {
            Target::Mail { mailer, .. } => ("mail".into(), Interest::People(mailer.policy), 4),
            Target::Webhook(hook) if hook.ledger.as_ref().is_some_and(|own| own != ledger.name()) => {
                return None;
            }
            Target::Webhook(hook) => {
                (format!("webhook:{}", hook.name), Interest::Events(hook.states.clone()), 16)
            }
        };
        Some(Self { outbox: Outbox::new(ledger.clone(), name, interest), target: target.clone(), senders })
    }

    /// Never ends. It logs when the outbox starts to fail, not every time.
    pub async fn run(self, mut pulse: Listener) {
        let (courier, mut sending, mut was_failing) = (Arc::new(self), JoinSet::new(), false);
        loop {
            match courier.collect(courier.senders - sending.len()).await {
                Ok(leases) => {
                    was_failing = false;
                    for lease in leases {
                        sending.spawn(courier.clone().deliver(lease));
                    }
                }
                Err(error) if !std::mem::replace(&mut was_failing, true) => {
                    courier.warn(&error, "the outbox cannot be read");
                }
                Err(_) => {}
            }
            let rest = async {
                sleep(POLL_INTERVAL).await;
                pulse.wait(|activity| was_failing || activity.has_due_deliveries).await
            };
            tokio::select! {
                Some(_) = sending.join_next() => while sending.try_join_next().is_some() {},
                () = rest => {}
            }
        }
    }

    /// Brings the outbox up to date with the log before it leases, so that a message leaves out no event.
    async fn collect(&self, limit: usize) -> Result<Vec<Lease>, StoreError> {
        self.outbox.fill().await?;
        self.outbox.lease(limit).await
    }

    async fn deliver(self: Arc<Self>, lease: Lease) {
        let outcome = tokio::select! {
            outcome = self.send(&lease) => outcome,
            () = self.outbox.hold(&lease) => return,
        };
        let delivery = outcome.unwrap_or_else(|DeliveryError { error, pause, stops_target }| {
            self.warn(&error, "not delivered");
            let pause = pause.and_then(|least| back_off(lease.failures, least));
            Delivery::Failed { error, pause, stops_target }
        });
        if let Err(error) = self.outbox.settle(&lease, &delivery).await {
            self.warn(&error, "a delivery could not be recorded, and will be repeated");
        }
        if matches!(delivery, Delivery::Failed { .. }) {
            sleep(FAILURE_PAUSE).await;
        }
    }

    async fn send(&self, lease: &Lease) -> Result<Delivery, DeliveryError> {
        match &*self.target {
            Target::Webhook(hook) => {
                hook.send(self.outbox.ledger.name(), &self.outbox.announcement(lease).await?).await?;
            }
            Target::Mail { mailer, public_url, senders } => {
                // The wait comes first, so that the message is up to date when it goes.
                let _permit = senders.acquire().await?;
                let (pending, ledger) = (PendingMail::of(lease)?, &self.outbox.ledger);
                let directory = ledger.directory().await?;
                // The directory has no address for someone who is suspended.
                let Some(address) = directory.address(&pending.recipient) else {
                    return Ok(Delivery::Needless);
                };
                let mut letter = Letter::quoting(&self.outbox.comments(&pending).await?);
                self.outbox.read(&pending, |request, settlement| letter.add(request, settlement)).await?;
                let Some((subject, body)) = letter.words(&pending, public_url, ledger.name()) else {
                    return Ok(Delivery::Needless);
                };
                mailer.send(address, &subject, &body).await?;
            }
        }
        Ok(Delivery::Sent)
    }

    fn warn(&self, error: &dyn std::fmt::Display, what: &str) {
        tracing::warn!(ledger = self.outbox.ledger.name(), to = self.outbox.target, %error, "{what}");
    }
}

/// A random tenth on top keeps what failed together from coming back together.
fn back_off(failures: usize, least: Duration) -> Option<Duration> {
    let pause = Duration::from_secs(*PAUSES.get(failures)?).max(least.min(MAX_PAUSE));
    Some(pause.mul_f64(1.0 + rand::random::<f64>() / 10.0))
}
