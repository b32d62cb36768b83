//! The server's own chores: recording what time has done, saving each log's head outside the database, and having it
//! cosigned.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::sleep;

use super::app::App;
use crate::ledger::Activity;
use crate::{Error, Ledger};

const SWEEP_INTERVAL: Duration = Duration::from_millis(500);
/// The most history that someone who can write to the tables could rewrite unnoticed.
const HEAD_INTERVAL: Duration = Duration::from_secs(5);
const UPLOADS_INTERVAL: Duration = Duration::from_secs(60);

/// Never ends. Each ledger has tasks of its own, so one that is held does not hold up the others.
pub async fn run(app: &Arc<App>) {
    let (mut known, mut tasks) = (HashSet::new(), JoinSet::new());
    loop {
        for ledger in ledgers(app).await {
            if known.insert(ledger.name().to_owned()) {
                for chore in [Chore::Sweep, Chore::SweepUploads, Chore::SaveHead, Chore::Cosign] {
                    tasks.spawn(repeat(ledger.clone(), app.clone(), chore));
                }
            }
        }
        sleep(2 * SWEEP_INTERVAL).await;
    }
}

/// Saves each head once more, as the server stops.
pub async fn save_heads(app: &App) {
    let save = async {
        for ledger in ledgers(app).await {
            if let Err(error) = Chore::SaveHead.run(&ledger, app).await {
                tracing::warn!(ledger = ledger.name(), %error, "the head could not be saved");
            }
        }
    };
    let _ = tokio::time::timeout(HEAD_INTERVAL, save).await;
}

/// Empty while the database is down. The running chores already log that.
async fn ledgers(app: &App) -> Vec<Ledger> {
    let mut ledgers = Vec::new();
    for name in app.database.ledger_names().await.unwrap_or_default() {
        ledgers.extend(app.database.ledger(&name).await);
    }
    ledgers
}

#[derive(Debug, Clone, Copy)]
enum Chore {
    Sweep,
    SweepUploads,
    SaveHead,
    Cosign,
}

impl Chore {
    async fn run(self, ledger: &Ledger, app: &App) -> Result<(), Error> {
        let keys = &app.keys;
        match self {
            Self::Sweep => ledger.sweep().await.map(drop),
            Self::SweepUploads => ledger.sweep_uploads().await,
            Self::SaveHead if keys.has_key_of(ledger.name()) => ledger.save_head(keys).await.map(drop),
            #[cfg(feature = "web")]
            Self::Cosign if let Some(cosigning) = &app.cosigning => cosigning.keep_up(ledger, keys).await,
            Self::SaveHead | Self::Cosign => Ok(()),
        }
    }

    /// Whether the chore must run even though the log has not moved.
    #[cfg_attr(not(feature = "web"), expect(unused_variables))]
    fn has_work(self, activity: &Activity, ledger: &Ledger, app: &App) -> bool {
        match self {
            Self::Sweep => activity.has_due_requests,
            Self::SweepUploads => true,
            #[cfg(feature = "web")]
            Self::Cosign if let Some(cosigning) = &app.cosigning => cosigning.is_failing(ledger),
            Self::SaveHead | Self::Cosign => false,
        }
    }

    fn interval(self) -> Duration {
        match self {
            Self::Sweep => SWEEP_INTERVAL,
            Self::SweepUploads => UPLOADS_INTERVAL,
            Self::SaveHead | Self::Cosign => HEAD_INTERVAL,
        }
    }
}

/// Logs when a chore starts to fail and when it works again, not every time.
async fn repeat(ledger: Ledger, app: Arc<App>, chore: Chore) {
    let (mut pulse, mut last_error) = (app.pulse.listen_to(ledger.name()), None);
    loop {
        let error = chore.run(&ledger, &app).await.err().map(|error| error.to_string());
        match (&last_error, &error) {
            (last, Some(error)) if last.as_ref() != Some(error) => {
                tracing::warn!(ledger = ledger.name(), ?chore, error, "failing")
            }
            (Some(_), None) => tracing::info!(ledger = ledger.name(), ?chore, "working again"),
            _ => {}
        }
        last_error = error;
        sleep(chore.interval()).await;
        pulse.wait(|activity| last_error.is_some() || chore.has_work(activity, &ledger, &app)).await;
    }
}
