//! Mail and webhooks. The ledger's outbox says what is due to whom; this room words it and carries it.
//!
//! For each target, a follower puts events into the table `countersign.outbox`, each exactly once. A server leases a
//! row, sends it with no transaction open, and then deletes it. So nothing is lost in a crash, and two servers do not
//! both send.
//!
//! # One mail for many requests
//!
//! | requests | their message goes out |
//! |---|---|
//! | An import | When the import puts its file on record, which is its last step. If it is cut off, 10 minutes after its last row. |
//! | A run's next stage, its outcomes, or a run made through the API | Once the run has had no such event for `quiet`, or after an hour at most. |
//! | An agent's | `quiet` after the first. What its owner has answered by then is left out. |
//!
//! After a message about an agent, the next with the same news waits at least 2 minutes. After one about a run it waits
//! at least 10, unless an import has just ended. So a run that is worked through with pauses longer than `quiet` makes
//! more than one message. An agent's requests with no amount are its tool calls: they get no reminder, and their
//! outcomes no mail.

mod courier;
mod letter;
mod mailer;
mod quoting;
mod relay;
mod tokens;
mod webhook;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use courier::{Courier, Target};
pub use mailer::Mailer;
use tokio::task::JoinSet;
pub use webhook::{Webhook, distinct_webhooks};

use super::app::App;
use crate::Error;

const DISCOVERY_INTERVAL: Duration = Duration::from_secs(1);

/// Keeps a courier going for each ledger and target, until it is dropped.
pub struct Notifier {
    app: Arc<App>,
    targets: Vec<Arc<Target>>,
    /// A new target skips the history of these ledgers. One that is made later is notified from its first event.
    initial_ledgers: Option<Vec<String>>,
    served: HashSet<String>,
    couriers: JoinSet<()>,
}

impl Notifier {
    /// Records each new target's position before the server takes a call, so that it misses no later event.
    pub async fn start(
        app: &Arc<App>,
        public_url: String,
        mail: Option<Mailer>,
        webhooks: Vec<Webhook>,
    ) -> Self {
        let mail = mail.map(|mailer| Target::mail(mailer, public_url));
        let targets = mail.into_iter().chain(webhooks.into_iter().map(Target::Webhook));
        let mut notifier = Self {
            app: app.clone(),
            targets: targets.map(Arc::new).collect(),
            initial_ledgers: None,
            served: HashSet::new(),
            couriers: JoinSet::new(),
        };
        if !notifier.targets.is_empty()
            && let Err(error) = notifier.discover().await
        {
            tracing::warn!(%error, "notifications cannot start yet");
        }
        notifier
    }

    /// Never ends.
    pub async fn run(mut self) {
        while !self.targets.is_empty() {
            tokio::time::sleep(DISCOVERY_INTERVAL).await;
            // The couriers that are running already report a database that is down.
            let _ = self.discover().await;
        }
        std::future::pending().await
    }

    async fn discover(&mut self) -> Result<(), Error> {
        let names = self.app.database.ledger_names().await?;
        let initial_ledgers = self.initial_ledgers.get_or_insert_with(|| names.clone());
        for name in names {
            if self.served.contains(&name) {
                continue;
            }
            let ledger = self.app.database.ledger(&name).await?;
            let couriers =
                Vec::from_iter(self.targets.iter().filter_map(|target| Courier::new(&ledger, target)));
            if initial_ledgers.contains(&name) {
                for courier in &couriers {
                    courier.outbox.skip_the_past().await?;
                }
            }
            for courier in couriers {
                self.couriers.spawn(courier.run(self.app.pulse.listen_to(&name)));
            }
            self.served.insert(name);
        }
        Ok(())
    }
}
